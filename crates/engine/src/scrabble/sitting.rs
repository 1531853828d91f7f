//! Playing a game's history through, and the pragma from which a saved game is taken up again.

use serde::{Deserialize, Serialize};
use wordwright_lexicon::Letter;
use wordwright_scrabble::{ChallengeRule, Game, Move, Rack, Record};

use super::diagram::Diagram;
use super::game::{GameResponse, GameSetup};
use super::replay::Turn;
use super::settings::Hints;
use super::table::Table;
use crate::error::Invalid;
use crate::{Context, Error, fields};

const DEFAULT_SECONDS: f64 = 1.0;

/// The pragma of a saved game, and the version of the JSON that it holds.
const SAVED_PRAGMA: &str = "wordwright-game";
const SAVED_VERSION: u32 = 1;

const CHALLENGE: &str = "challenge";

/// Opens an exchange that is written as places on the sorted rack, which gives no tile away.
const SECRET_EXCHANGE: &str = "-#";

/// The most entries in a history. A real game has about thirty.
const MAX_HISTORY: usize = 1000;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    #[serde(flatten)]
    setup: GameSetup,
    history: Vec<String>,
}

/// Takes up a saved game. Its tiles are dealt again from its seed, so how a seed deals is part of
/// the saved format.
pub(super) fn resume(record: &Record, context: &Context<'_>) -> Result<GameResponse, Error> {
    let foreign = || Error::invalid("only a game that Wordwright saved can be taken up again");
    let pragma = record.pragma(SAVED_PRAGMA).ok_or_else(foreign)?;
    let saved: Saved = serde_json::from_str(pragma).invalid(format_args!("#{SAVED_PRAGMA}"))?;
    if saved.version != SAVED_VERSION {
        let found = saved.version;
        return Err(Error::invalid(format_args!(
            "the game has version {found}, but this program reads {SAVED_VERSION}"
        )));
    }
    play(saved.setup, &saved.history, Some(record), context)
}

/// `saved` is the record that the history came from, with which it must agree.
pub(super) fn play(
    mut setup: GameSetup,
    history: &[String],
    saved: Option<&Record>,
    context: &Context<'_>,
) -> Result<GameResponse, Error> {
    if history.len() > MAX_HISTORY {
        return Err(Error::limit(format_args!("history is over the limit of {MAX_HISTORY} moves")));
    }
    if setup.effort.seed.is_none() && !history.is_empty() {
        return Err(Error::invalid("a history needs the `seed` of its game"));
    }
    let seed = *setup.effort.seed.insert(fields::seed(setup.effort.seed));
    let resolved = setup
        .settings
        .resolve(Hints::of_challenge(setup.challenge.map(ChallengeRule::from)), context)?;
    let table = Table::open(resolved, context)?;
    let game = Game::new(&table.rules, seed, 0).map_err(Error::invalid)?;
    let mut sitting = Sitting {
        table: &table,
        game,
        seat: usize::from(setup.computer_starts),
        setup,
        history: Vec::new(),
        undo: None,
    };
    for (number, entry) in (1..).zip(history) {
        let judge = match &history[number..] {
            [] if saved.is_none() => Judge::Lexicon,
            [next] if saved.is_none() && is_challenge(next) => Judge::Lexicon,
            [next, ..] if is_challenge(next) => Judge::CameOff,
            _ => Judge::Stood,
        };
        // The newest entry is the one that the user has just typed, and needs no pointing out.
        sitting.enter(entry, judge).map_err(|error| {
            if number == history.len() {
                error
            } else {
                error.about(format_args!("history entry {number}"))
            }
        })?;
    }
    if saved.is_some_and(|saved| !saved.has_same_events(&sitting.record())) {
        return Err(Error::invalid("its moves were changed after it was saved"));
    }
    sitting.let_computer_move(context)?;
    sitting.into_response()
}

fn is_challenge(entry: &str) -> bool {
    entry.trim().eq_ignore_ascii_case(CHALLENGE)
}

/// What decides whether a play is good. The lexicon may have changed since a game began, so a play
/// that the computer has answered keeps the verdict that the history shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Judge {
    Lexicon,
    Stood,
    /// The computer challenged it, which it does only to a phony.
    CameOff,
}

/// A game being played through.
struct Sitting<'a> {
    table: &'a Table,
    game: Game,
    setup: GameSetup,
    /// The user's.
    seat: usize,
    history: Vec<String>,
    undo: Option<usize>,
}

impl Sitting<'_> {
    fn enter(&mut self, entry: &str, judge: Judge) -> Result<(), Error> {
        if self.game.to_move() == self.seat {
            self.undo = Some(self.history.len());
        }
        if is_challenge(entry) {
            return self.challenge();
        }
        let rack = self.game.rack(self.game.to_move());
        let action = match entry.strip_prefix(SECRET_EXCHANGE) {
            _ if self.game.is_over() => return Err(Error::invalid("the game is over")),
            Some(places) => Move::Exchange(
                tiles_at(places, rack)
                    .ok_or_else(|| Error::invalid(format_args!("'{entry}' is not a move")))?,
            ),
            None => self
                .table
                .rules
                .parse_move(entry, self.game.board(), rack)
                .map_err(Error::invalid)?,
        };
        // The computer plays no phony.
        self.make(action, if self.game.to_move() == self.seat { judge } else { Judge::Stood })
    }

    fn challenge(&mut self) -> Result<(), Error> {
        // The computer challenges only phonies. Any other challenge on its turn would be the
        // user's, of their own play, for the bonus.
        if self.game.to_move() != self.seat && !self.game.has_phony_to_challenge() {
            return Err(Error::invalid("there is no play to challenge"));
        }
        self.game.challenge().map_err(Error::invalid)?;
        self.history.push(CHALLENGE.to_owned());
        Ok(())
    }

    fn make(&mut self, action: Move, judge: Judge) -> Result<(), Error> {
        let mover = self.game.to_move();
        let entry = match action {
            Move::Exchange(tiles) if mover != self.seat => {
                format!("{SECRET_EXCHANGE}{}", places_of(tiles, self.game.rack(mover)))
            }
            _ => self.table.rules.move_text(&action),
        };
        let is_word = |word: &[Letter]| match judge {
            Judge::Lexicon => self.table.words.contains(word),
            Judge::Stood => true,
            Judge::CameOff => false,
        };
        self.game.make(action, is_word).map_err(Error::invalid)?;
        self.history.push(entry);
        Ok(())
    }

    /// The computer challenges every phony and nothing else, even after the user has gone out.
    fn let_computer_move(&mut self, context: &Context<'_>) -> Result<(), Error> {
        let mut bot = self.setup.opponent.bot(
            self.table,
            self.setup.effort.budget(DEFAULT_SECONDS)?,
            context,
        )?;
        if self.game.to_move() != self.seat && self.game.has_phony_to_challenge() {
            self.challenge()?;
        }
        if self.game.to_move() != self.seat && !self.game.is_over() {
            self.make(bot.move_in(&self.game, context.control()), Judge::Stood)?;
        }
        Ok(())
    }

    fn record(&self) -> Record {
        let mut names = ["you", "computer"];
        names.swap(0, self.seat);
        Record::of_game(
            names,
            &self.table.pragmas,
            &self.game.turns_seen_by(self.seat),
            &self.table.rules,
        )
    }

    fn into_response(self) -> Result<GameResponse, Error> {
        let (rules, over) = (&self.table.rules, self.game.is_over());
        let mut record = self.record();
        let turns = Turn::all(&record.replay(rules)?, rules);
        if !over {
            record.add_pragma(
                &format!("rack{}", self.seat + 1),
                &rules.rack_text(self.game.rack(self.seat)),
            );
        }
        let saved = Saved { version: SAVED_VERSION, setup: self.setup, history: self.history };
        record.add_pragma(SAVED_PRAGMA, &serde_json::to_string(&saved).invalid("setup")?);
        let diagram = Diagram::of(&self.game.position_of(self.seat), self.table);
        Ok(GameResponse {
            setup: saved.setup,
            history: saved.history,
            undo: self.undo,
            seat: self.seat,
            over,
            turns,
            diagram,
            text: record.to_string(),
        })
    }
}

/// The places of `tiles` on `rack`, as digits from 1. Of equal tiles it names the first.
fn places_of(mut tiles: Rack, rack: Rack) -> String {
    ('1'..)
        .zip(rack.iter())
        .filter(|&(_, tile)| tiles.remove(tile))
        .map(|(place, _)| place)
        .collect()
}

fn tiles_at(places: &str, rack: Rack) -> Option<Rack> {
    let tiles = Rack::from_tiles(
        ('1'..).zip(rack.iter()).filter(|&(place, _)| places.contains(place)).map(|(_, tile)| tile),
    )?;
    (tiles.len() == places.len()).then_some(tiles)
}
