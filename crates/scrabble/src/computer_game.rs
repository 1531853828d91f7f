//! A game between a person and the computer, which is its seed and its history.

use serde::Serialize;
use wordwright_lexicon::Letter;

use crate::notation::excerpt;
use crate::saved_game;
use crate::{
    ByPlayer, Event, Game, GameError, Header, Move, NotationError, Position, Rack, Record, Replay,
    Rules,
};

const CHALLENGE: &str = "challenge";

/// Opens an exchange that is written as places on the sorted rack, which gives no tile away.
const SECRET_EXCHANGE: &str = "-#";

/// The most entries in a history. A real game has about thirty.
pub(crate) const MAX_HISTORY: usize = 1000;

/// Why a history cannot be played through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum HistoryError {
    #[error("the history is over the limit of {limit} moves")]
    HistoryTooLong { limit: usize },
    #[error("history entry {entry}: {cause}")]
    InHistoryEntry { entry: usize, cause: Box<HistoryError> },
    #[error("its moves were changed after it was saved, or these are not its rules")]
    SavedGameChanged,
    #[error(transparent)]
    #[serde(untagged)]
    Game(#[from] GameError),
    #[error(transparent)]
    #[serde(untagged)]
    Notation(#[from] NotationError),
}

/// How a challenge came out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ChallengeResult {
    /// The challenger's seat.
    pub seat: usize,
    /// The whole word of the play that was challenged.
    pub word: String,
    /// Whether all its words are good. If not, it came off.
    pub valid: bool,
    /// Whether the challenger lost their turn.
    pub turn_lost: bool,
    /// The points that the play's owner gained by it.
    pub points: i32,
}

/// A game between a person and the computer. Its rules, its seed and its
/// [history](ComputerGame::history) are all that is needed to set it up again.
///
/// ```
/// use wordwright_scrabble::{ComputerGame, Move, Rules};
///
/// let rules = Rules::english();
/// let mut game = ComputerGame::new(&rules, 1, false)?;
/// game.enter("8H NOISE", |_| true)?;
/// game.answer(|_| Move::Pass)?;
/// assert_eq!(game.history(), ["8H NOISE", "pass"]);
///
/// let mut again = ComputerGame::new(&rules, 1, false)?;
/// again.play_through(game.history(), |_| true)?;
/// assert_eq!(again.position(), game.position());
/// # Ok::<(), wordwright_scrabble::HistoryError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ComputerGame {
    game: Game,
    /// The person's.
    seat: usize,
    history: Vec<String>,
    undo: Option<usize>,
    /// The last challenge, and its place in the history.
    challenged: Option<(usize, ChallengeResult)>,
}

impl ComputerGame {
    /// Deals the game of this seed. Saved games rely on how a seed deals, so that never changes.
    ///
    /// # Errors
    /// If the set has too few tiles to fill the racks.
    pub fn new(rules: &Rules, seed: u64, computer_starts: bool) -> Result<ComputerGame, GameError> {
        let (game, seat) = (Game::new(rules, seed, 0)?, usize::from(computer_starts));
        Ok(ComputerGame { game, seat, history: Vec::new(), undo: None, challenged: None })
    }

    /// Enters both players' moves. The lexicon may have changed since the game began, so `is_word`
    /// judges only a last play that the computer has not answered. The others keep the verdicts
    /// that the history shows.
    ///
    /// # Errors
    /// If the history is too long, or an entry is illegal.
    pub fn play_through(
        &mut self,
        history: &[String],
        is_word: impl Fn(&[Letter]) -> bool,
    ) -> Result<(), HistoryError> {
        self.enter_all(history, Some(&is_word))
    }

    /// Enters the history of a saved game, in which every play has its verdict.
    ///
    /// # Errors
    /// As [`ComputerGame::play_through`], or if `record` does not show the same game.
    pub fn resume(&mut self, history: &[String], record: &Record) -> Result<(), HistoryError> {
        self.enter_all(history, None)?;
        match record.has_same_events(&self.record(&Header::default(), &())) {
            true => Ok(()),
            false => Err(HistoryError::SavedGameChanged),
        }
    }

    /// Enters a move of the player whose turn it is, as [`Rules::parse_move`] reads it, or `challenge`.
    ///
    /// # Errors
    /// If the text is no move, or the move is illegal. The game is then as it was.
    pub fn enter(
        &mut self,
        entry: &str,
        is_word: impl Fn(&[Letter]) -> bool,
    ) -> Result<(), HistoryError> {
        let (is_persons, length) = (!self.is_computers_turn(), self.history.len());
        if is_challenge(entry) {
            self.challenge()?;
        } else {
            let action = self.read(entry)?;
            // The computer plays no phony.
            self.make(action, |word| !is_persons || is_word(word))?;
        }
        self.undo = if is_persons { Some(length) } else { self.undo };
        Ok(())
    }

    /// Lets the computer take its turn, if it has one, with the move that `choose` gives. It
    /// challenges every phony and nothing else, even after the person has gone out.
    ///
    /// # Errors
    /// If the chosen move is illegal.
    pub fn answer(&mut self, choose: impl FnOnce(&Game) -> Move) -> Result<(), GameError> {
        if self.is_computers_turn() && self.game.has_phony_to_challenge() {
            self.challenge()?;
        }
        if self.is_computers_turn() && !self.game.is_over() {
            self.make(choose(&self.game), |_| true)?;
        }
        Ok(())
    }

    /// Both players' moves and challenges so far. They do not give the computer's tiles away.
    pub fn history(&self) -> &[String] {
        &self.history
    }

    /// How much of the history to keep in order to take the person's last move back.
    pub fn undo(&self) -> Option<usize> {
        self.undo
    }

    /// The challenge that was the person's last move, or that answered it.
    pub fn last_challenge(&self) -> Option<&ChallengeResult> {
        let (place, result) = self.challenged.as_ref()?;
        (Some(*place) >= self.undo).then_some(result)
    }

    /// The person's seat: 0 if they started.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Whether the game is over.
    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// The game as the person sees it.
    pub fn position(&self) -> Position {
        self.game.position_of(self.seat)
    }

    /// The score sheet. Until the game is over it hides the computer's tiles.
    pub fn replay(&self) -> Replay {
        Replay::of_game(self.names(), &self.game.turns_seen_by(self.seat), self.game.rules())
    }

    /// The game as GCG, which hides what the score sheet does. [`SavedGame::read`](crate::SavedGame::read)
    /// gives `setup` and the history back.
    ///
    /// # Panics
    /// If `setup` does not serialise as a struct.
    pub fn record(&self, header: &Header, setup: &impl Serialize) -> Record {
        let (turns, rules) = (self.game.turns_seen_by(self.seat), self.game.rules());
        let mut record = Record::of_game(self.names(), header, &turns, rules);
        // Other programs take a note only before the racks.
        record.add_private_note("game", &saved_game::to_json(setup, &self.history));
        if !self.is_over() {
            let rack = rules.rack_text(self.game.rack(self.seat));
            record.add_pragma(&format!("rack{}", self.seat + 1), &rack);
        }
        record
    }

    fn names(&self) -> [&'static str; 2] {
        ByPlayer(["you", "computer"]).seen_by(self.seat).0
    }

    fn is_computers_turn(&self) -> bool {
        self.game.to_move() != self.seat
    }

    fn enter_all(
        &mut self,
        history: &[String],
        lexicon: Option<IsWord<'_>>,
    ) -> Result<(), HistoryError> {
        if history.len() > MAX_HISTORY {
            return Err(HistoryError::HistoryTooLong { limit: MAX_HISTORY });
        }
        for (number, entry) in (1..).zip(history) {
            let later = &history[number..];
            // The computer challenges only phonies.
            let stood = !later.first().is_some_and(|next| is_challenge(next));
            let lexicon = lexicon.filter(|_| later.len() == usize::from(!stood));
            let entered = self.enter(entry, |word| lexicon.map_or(stood, |is_word| is_word(word)));
            // The newest entry is the one that has just been typed, and needs no pointing out.
            entered.map_err(|cause| match later {
                [] => cause,
                _ => HistoryError::InHistoryEntry { entry: number, cause: cause.into() },
            })?;
        }
        Ok(())
    }

    fn read(&self, entry: &str) -> Result<Move, HistoryError> {
        let rack = self.game.rack(self.game.to_move());
        match entry.strip_prefix(SECRET_EXCHANGE) {
            _ if self.is_over() => Err(GameError::Over.into()),
            Some(places) => {
                let unknown = || NotationError::NotAMove { found: excerpt(entry) };
                Ok(Move::Exchange(tiles_at(places, rack).ok_or_else(unknown)?))
            }
            None => Ok(self.game.rules().parse_move(entry, self.game.board(), rack)?),
        }
    }

    fn challenge(&mut self) -> Result<(), GameError> {
        // Any other challenge on the computer's turn would be the person's, of their own play, for
        // the bonus.
        if self.is_computers_turn() && !self.game.has_phony_to_challenge() {
            return Err(GameError::NothingToChallenge);
        }
        let mut turns = self.game.turns().iter().rev();
        let play = turns.find_map(|turn| match turn.event {
            Event::Move(Move::Play(play)) => Some(play),
            _ => None,
        });
        let word = play.map(|play| self.game.rules().word_text(self.game.board(), &play));
        let seat = self.game.to_move();
        let valid = !self.game.challenge()?;
        let since = self.game.turns().iter().rev();
        let bonus = since
            .take_while(|turn| !matches!(turn.event, Event::Move(_)))
            .find(|turn| turn.event == Event::ChallengeBonus);
        let result = ChallengeResult {
            seat,
            word: word.unwrap_or_default(),
            valid,
            turn_lost: self.game.to_move() != seat,
            points: bonus.map_or(0, |turn| turn.score),
        };
        self.challenged = Some((self.history.len(), result));
        self.history.push(CHALLENGE.to_owned());
        Ok(())
    }

    fn make(&mut self, action: Move, is_word: impl Fn(&[Letter]) -> bool) -> Result<(), GameError> {
        let entry = match action {
            Move::Exchange(tiles) if self.is_computers_turn() => {
                let rack = self.game.rack(self.game.to_move());
                format!("{SECRET_EXCHANGE}{}", places_of(tiles, rack))
            }
            _ => self.game.rules().move_text(&action),
        };
        self.game.make(action, is_word)?;
        self.history.push(entry);
        Ok(())
    }
}

type IsWord<'a> = &'a dyn Fn(&[Letter]) -> bool;

fn is_challenge(entry: &str) -> bool {
    entry.trim().eq_ignore_ascii_case(CHALLENGE)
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
