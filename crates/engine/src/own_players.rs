//! Players that a host supplies by name, and that answer in text: a script's functions, say.

use std::sync::{Arc, OnceLock};

use serde::Serialize;
use serde_json::Value;
use wordwright_host::{Error, ErrorCode, Message, fail};
use wordwright_lexicon::Control;

use crate::operation::Operation;
use crate::route::{AnyRequest, Fields, Route, read_request};
use crate::{hangman, scrabble, wheel};

/// Players of your own, whom a request names beside the built-in ones: see [`Route::request_with`].
/// A player that is written in Rust is faster behind its game's own trait.
///
/// ```
/// use std::sync::Arc;
/// use wordwright_engine::{Control, Engine, Error, OwnPlayers, Question, parse_fields};
///
/// struct Alphabetical;
///
/// impl OwnPlayers for Alphabetical {
///     fn has(&self, name: &str) -> bool {
///         name == "abc"
///     }
///
///     fn choose(&self, _name: &str, question: Question) -> Result<Option<String>, Error> {
///         let Question::Hangman(turn) = question else { return Ok(None) };
///         Ok(Some(turn.open_letters()[0].to_owned()))
///     }
/// }
///
/// let engine = Engine::in_memory();
/// let fields = parse_fields(r#"{"secret": "face", "strategy": "abc"}"#)?;
/// let request = engine.route("hangman/trace")?.request_with(fields, Arc::new(Alphabetical))?;
/// assert!(engine.answer(&request, &Control::new())?.to_json().contains(r#""misses":2"#));
/// # Ok::<(), Error>(())
/// ```
pub trait OwnPlayers: Send + Sync {
    /// Whether one of them has this name. It then takes the place of a built-in namesake.
    fn has(&self, name: &str) -> bool;

    /// That player's move, in its game's notation. It may be asked from any thread. `None` stops the
    /// work, which gives its result so far.
    ///
    /// # Errors
    /// Any error ends the work, and becomes its answer. No report or table is then written.
    fn choose(&self, name: &str, question: Question) -> Result<Option<String>, Error>;
}

/// What a player sees when it must move.
#[derive(Clone, Debug)]
pub enum Question {
    /// The answer is a letter.
    Hangman(hangman::Question),
    /// The answer is a move such as `spin` or `call T`.
    Wheel(Box<wheel::Question>),
    /// The answer is a move such as `8D WINDY`, `-QV` or `pass`.
    Scrabble(Box<scrabble::Question>),
}

impl Route {
    /// As [`request`](Self::request), where the `strategies` of `hangman/simulate`, the `strategy` of
    /// `hangman/trace` and the `players` of `wheel/autoplay` and `scrabble/autoplay` may also name
    /// any of `players`. An illegal move ends the work with an error that names it.
    pub fn request_with(
        &self,
        mut fields: Fields,
        players: Arc<dyn OwnPlayers>,
    ) -> Result<AnyRequest, Error> {
        // A guest in a match takes the seat of a built-in player that costs nothing to set up.
        let mut take = |field, stand_in| Guests::take(&players, fields.get_mut(field), stand_in);
        match self.name {
            hangman::SimulateRequest::NAME => {
                take("strategies", None).request(fields, hangman::SimulateRequest::play)
            }
            hangman::TraceRequest::NAME => {
                take("strategy", Some("consistent")).request(fields, hangman::TraceRequest::play)
            }
            wheel::AutoplayRequest::NAME => take("players", Some("standard")).request(
                fields,
                |request: &wheel::AutoplayRequest, context, guests| {
                    request.play(context, guests, |place, player| guests.label(place, player))
                },
            ),
            scrabble::AutoplayRequest::NAME => take("players", Some("static")).request(
                fields,
                |request: &scrabble::AutoplayRequest, context, guests| {
                    request.play(context, guests, |place, player| guests.label(place, player))
                },
            ),
            op => Err(fail!(BadRequest, "no_own_players", "{op} takes no player of your own", op)),
        }
    }
}

/// The own players of one request. The default is none.
#[derive(Default)]
pub(crate) struct Guests {
    players: Option<Arc<dyn OwnPlayers>>,
    /// Each one's place in the request's list, and its name.
    places: Vec<(usize, String)>,
    fault: OnceLock<Error>,
}

impl Guests {
    /// Takes their names out of a field. In a list, one with no `stand_in` leaves no gap.
    fn take(
        players: &Arc<dyn OwnPlayers>,
        field: Option<&mut Value>,
        stand_in: Option<&str>,
    ) -> Self {
        let (mut places, mut next) = (Vec::new(), 0..);
        let mut stays = |entry: &mut Value| {
            let own = entry.as_str().filter(|name| players.has(name)).map(str::to_owned);
            let Some(guest) = next.next().zip(own) else { return true };
            places.push(guest);
            *entry = stand_in.into();
            stand_in.is_some()
        };
        match field {
            Some(Value::Array(entries)) => entries.retain_mut(stays),
            Some(entry) => _ = stays(entry),
            None => {}
        }
        Self { players: Some(Arc::clone(players)), places, fault: OnceLock::new() }
    }

    fn request<O: Operation, R: Serialize + Send + 'static>(
        self,
        fields: Fields,
        play: fn(&O, &crate::Context<'_>, &Self) -> Result<R, Error>,
    ) -> Result<AnyRequest, Error> {
        let Self { players, places, .. } = self;
        Ok(AnyRequest::answered_by(read_request::<O>(fields)?, move |request, context| {
            let (players, places) = (players.clone(), places.clone());
            play(request, context, &Self { players, places, fault: OnceLock::new() })
        }))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = (usize, &str)> {
        self.places.iter().map(|(place, name)| (*place, name.as_str()))
    }

    /// The name of the guest in this place, if there is one.
    pub(crate) fn name(&self, place: usize) -> Option<&str> {
        self.places().find(|guest| guest.0 == place).map(|guest| guest.1)
    }

    fn label(&self, place: usize, built_in: impl Serialize) -> Value {
        self.name(place).map_or_else(|| serde_json::json!(built_in), Value::from)
    }

    /// What `read` makes of a guest's answer. If there is nothing, the work has been cancelled.
    pub(crate) fn ask<M>(
        &self,
        place: usize,
        question: Question,
        control: &Control,
        read: impl FnOnce(&str) -> Result<M, Message>,
    ) -> Option<M> {
        let (players, name) = self.players.as_ref().zip(self.name(place))?;
        if control.is_cancelled() {
            return None;
        }
        let read = |text: String| read(&text).map_err(|cause| self.illegal(place, &text, cause));
        let chosen = players.choose(name, question).and_then(|text| text.map(read).transpose());
        let chosen = chosen.map_err(|error| self.fault.set(error)).ok().flatten();
        if chosen.is_none() {
            control.cancel();
        }
        chosen
    }

    /// The error for a move that the rules refuse. From a built-in player, that is our own fault.
    pub(crate) fn illegal(&self, place: usize, text: &str, cause: impl Into<Message>) -> Error {
        let Some(player) = self.name(place) else { return Error::new(ErrorCode::Internal, cause) };
        fail!(
            InvalidInput,
            "illegal_own_move",
            "{player} made the illegal move '{text}': {cause}",
            player,
            text,
            cause = cause.into().to_string()
        )
    }

    /// The first failure or illegal move of a guest, if there was one.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }
}
