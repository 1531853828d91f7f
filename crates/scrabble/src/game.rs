//! The referee of a two-player game.

use serde::Serialize;
use wordwright_lexicon::Letter;

use crate::bag::Bag;
use crate::{
    Board, ByPlayer, Challenge, Event, GoingOut, Move, PlacementError, Play, Position, RACK_SIZE,
    Rack, Rules, Setup, Turn,
};

/// Why the referee refuses a move or a challenge. The game is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum GameError {
    #[error("a game needs at least {least} tiles, but the set has {found}")]
    #[non_exhaustive]
    TooFewTiles { found: usize, least: usize },
    #[error("the game is over")]
    #[serde(rename = "game_over")]
    Over,
    #[error("the rack has no {tile} for that move")]
    #[non_exhaustive]
    #[serde(rename = "tile_not_held")]
    NotOnRack { tile: String },
    #[error("not in this list: {}", words.join(", "))]
    #[non_exhaustive]
    #[serde(rename = "phony_words")]
    Phony { words: Vec<String> },
    #[error("an exchange of {tiles} needs {needed} tiles in the bag, but it holds {bag}")]
    #[non_exhaustive]
    BagTooLow { tiles: usize, needed: usize, bag: usize },
    #[error("an exchange needs at least one tile")]
    EmptyExchange,
    #[error("there is no play to challenge")]
    NothingToChallenge,
    #[error("under the void rule a phony cannot be played, so there are no challenges")]
    NoChallenges,
    #[error(transparent)]
    #[serde(untagged)]
    Placement(#[from] PlacementError),
}

impl GameError {
    /// The error for a play that makes these words, which are not in the lexicon.
    pub fn phony(words: Vec<String>) -> GameError {
        GameError::Phony { words }
    }
}

impl Rules {
    /// What the last racks do to the scores, as each player, event and points. `out` went out.
    pub(crate) fn ending(
        &self,
        racks: ByPlayer<Rack>,
        out: Option<usize>,
    ) -> Vec<(usize, Event, i32)> {
        if self.has_last_turns() {
            return Vec::new();
        }
        let value = |player: usize| self.tiles().value(racks[player]);
        let penalty = |player: usize| (player, Event::RackPenalty(racks[player]), -value(player));
        let Some(out) = out else { return vec![penalty(0), penalty(1)] };
        let bonus = |times: i32| (out, Event::GoingOut(racks[1 - out]), times * value(1 - out));
        match self.going_out() {
            GoingOut::Double => vec![bonus(2)],
            GoingOut::Transfer => vec![bonus(1), penalty(1 - out)],
        }
    }

    /// Checks that the set can fill both racks.
    pub(crate) fn check_enough_tiles(&self) -> Result<(), GameError> {
        let (found, least) = (self.tiles().total(), 2 * RACK_SIZE);
        if found < least { Err(GameError::TooFewTiles { found, least }) } else { Ok(()) }
    }

    /// The words that `play` would make and that `is_word` does not accept, in upper case. The play
    /// must fit the board.
    pub fn phonies(
        &self,
        board: &Board,
        play: &Play,
        is_word: impl Fn(&[Letter]) -> bool,
    ) -> Vec<String> {
        let mut phonies = Vec::new();
        board.for_each_word_formed(play, |word| {
            if !is_word(word) {
                phonies.push(self.alphabet().uppercase(word));
            }
        });
        phonies
    }

    /// Checks that a move fits the board, the rack and a bag of `bag_len` tiles. Its words are not looked up.
    ///
    /// # Errors
    /// If the rack lacks a tile, the play is misplaced, or the exchange is not allowed.
    pub fn check(
        &self,
        action: &Move,
        board: &Board,
        rack: Rack,
        bag_len: usize,
    ) -> Result<(), GameError> {
        rack.without(action.used())
            .map_err(|tile| GameError::NotOnRack { tile: self.tile_text(tile) })?;
        match action {
            Move::Play(play) => Ok(board.check(play, self.layout())?),
            Move::Exchange(tiles) if tiles.is_empty() => Err(GameError::EmptyExchange),
            Move::Exchange(tiles) if tiles.len() > self.most_exchanged(bag_len) => {
                Err(GameError::BagTooLow {
                    tiles: tiles.len(),
                    needed: self.exchange_limit().max(tiles.len()),
                    bag: bag_len,
                })
            }
            Move::Exchange(_) | Move::Pass => Ok(()),
        }
    }
}

/// Room for the score sheet of most games.
const USUAL_TURNS: usize = 32;

/// What a challenge needs in order to take the last play back.
#[derive(Clone, Copy, Debug)]
struct LastPlay {
    play: Play,
    /// Its place in the list of turns.
    turn: usize,
    scoreless_turns: usize,
    is_phony: bool,
}

/// A game between players 0, who starts, and 1. It depends only on its seed, its deal and its moves.
///
/// ```
/// use wordwright_scrabble::{Game, Move, Rules};
///
/// let rules = Rules::english();
/// let mut game = Game::new(&rules, 7, 0)?;
/// while !game.is_over() {
///     game.make(Move::Pass, |_| true)?;
/// }
/// assert_eq!(game.score(0), -rules.tiles().value(game.rack(0)));
/// # Ok::<(), wordwright_scrabble::GameError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    board: Board,
    bag: Bag,
    racks: ByPlayer<Rack>,
    scores: ByPlayer<i32>,
    /// The tiles of each player's withdrawn phonies that must still be on their rack.
    shown: ByPlayer<Rack>,
    is_over: bool,
    to_move: usize,
    scoreless_turns: usize,
    /// How many turns began with an empty bag.
    late_turns: u8,
    turns: Vec<Turn>,
    last_play: Option<LastPlay>,
    last_move: Option<Move>,
}

impl Game {
    /// Shuffles and deals. Each `deal` of one `seed` is an independent shuffle.
    ///
    /// # Errors
    /// If the set has too few tiles to fill the racks.
    pub fn new(rules: &Rules, seed: u64, deal: u64) -> Result<Game, GameError> {
        rules.check_enough_tiles()?;
        let mut bag = Bag::new(rules.tiles(), seed, deal);
        let mut racks = ByPlayer([Rack::EMPTY; 2]);
        racks.iter_mut().for_each(|rack| bag.fill(rack));
        let board = Board::new(rules.layout());
        Ok(Game {
            rules: rules.clone(),
            board,
            bag,
            racks,
            scores: ByPlayer::default(),
            shown: ByPlayer::default(),
            is_over: false,
            to_move: 0,
            scoreless_turns: 0,
            late_turns: 0,
            turns: Vec::with_capacity(USUAL_TURNS),
            last_play: None,
            last_move: None,
        })
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The tiles on the board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A player's rack.
    ///
    /// # Panics
    /// If the game has no such player.
    pub fn rack(&self, player: usize) -> Rack {
        self.racks[player]
    }

    /// The player whose turn it is.
    pub fn to_move(&self) -> usize {
        self.to_move
    }

    /// How many tiles are in the bag.
    pub fn bag_len(&self) -> usize {
        self.bag.len()
    }

    /// The score sheet. Once the game is over, it ends with what the racks were worth.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The score sheet as `player` knows it. Until the game is over, the opponent's racks are only
    /// the tiles that they played, and their exchanges only a number.
    pub fn turns_seen_by(&self, player: usize) -> Vec<Turn> {
        let hide = |&turn: &Turn| match turn.event {
            _ if turn.player == player || self.is_over() => turn,
            Event::Move(Move::Exchange(tiles)) => {
                Turn { rack: Rack::EMPTY, event: Event::HiddenExchange(tiles.len()), ..turn }
            }
            Event::Move(action) => Turn { rack: action.used(), ..turn },
            _ => Turn { rack: Rack::EMPTY, ..turn },
        };
        self.turns.iter().map(hide).collect()
    }

    /// A player's score. Once the game is over, it includes what the last racks were worth.
    ///
    /// # Panics
    /// If the game has no such player.
    pub fn score(&self, player: usize) -> i32 {
        self.scores()[player]
    }

    /// Both scores, player 0's first.
    pub fn scores(&self) -> ByPlayer<i32> {
        self.scores
    }

    /// Whether a player has gone out or the last turns are taken, whichever the rules ask for, or
    /// there have been too many scoreless turns in a row.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The game as `player` sees it: with their own rack, and what a withdrawn phony showed of the other.
    ///
    /// # Panics
    /// If the game has no such player.
    pub fn position_of(&self, player: usize) -> Position {
        let setup = Setup {
            board: self.board.clone(),
            racks: ByPlayer([self.racks[player], self.shown[1 - player]]),
            scores: self.scores.seen_by(player),
            shown_tiles: self.shown[1 - player],
            scoreless_turns: self.scoreless_turns,
            turns_left: self.turns_left(),
            // The tiles of an exchange are secret.
            last_move: self
                .last_move
                .filter(|action| player == self.to_move && !matches!(action, Move::Exchange(_))),
        };
        let mut unseen = self.bag.counts();
        self.racks[1 - player].iter().for_each(|tile| unseen.add(tile));
        Position::with_unseen(setup, unseen, &self.rules)
    }

    /// A seed for a computer player's thinking on this turn, which has no bearing on the draws.
    pub(crate) fn turn_seed(&self) -> u64 {
        self.bag.side_seed(self.turns.len())
    }

    /// The game as the player to move sees it.
    pub fn position(&self) -> Position {
        self.position_of(self.to_move)
    }

    /// Makes a move for the player whose turn it is, and gives its score. A phony is refused under
    /// [`Challenge::Void`]; under any other rule it stands until it is challenged.
    ///
    /// # Errors
    /// If the game is over or the move is illegal. The game is then as it was.
    pub fn make(
        &mut self,
        action: Move,
        is_word: impl Fn(&[Letter]) -> bool,
    ) -> Result<i32, GameError> {
        if self.is_over() {
            return Err(GameError::Over);
        }
        self.rules.check(&action, &self.board, self.racks[self.to_move], self.bag.len())?;
        let Move::Play(play) = action else {
            self.take_turn(action, 0);
            self.last_play = None;
            return Ok(0);
        };
        let words = self.rules.phonies(&self.board, &play, is_word);
        if self.rules.challenge() == Challenge::Void && !words.is_empty() {
            return Err(GameError::Phony { words });
        }
        self.last_play = Some(LastPlay {
            play,
            turn: self.turns.len(),
            scoreless_turns: self.scoreless_turns,
            is_phony: !words.is_empty(),
        });
        let score = self.rules.score(&self.board, &play);
        self.board.place(&play);
        self.take_turn(action, score);
        Ok(score)
    }

    /// Whether the last move was a play with a phony in it, and can still be challenged.
    pub fn has_phony_to_challenge(&self) -> bool {
        self.last_play.is_some_and(|last| last.is_phony)
    }

    /// Challenges the last play, even one that ended the game, and says whether it came off.
    ///
    /// # Errors
    /// If the rules have no challenges, or the last move was no play or has been challenged.
    pub fn challenge(&mut self) -> Result<bool, GameError> {
        if self.rules.challenge() == Challenge::Void {
            return Err(GameError::NoChallenges);
        }
        let last = self.last_play.take().ok_or(GameError::NothingToChallenge)?;
        let played = self.turns[last.turn];
        // The ending, if there was one, is worked out again afterwards.
        for ending in self.turns.drain(last.turn + 1..) {
            self.scores[ending.player] -= ending.score;
        }
        if last.is_phony {
            self.withdraw(last, played);
        } else {
            match self.rules.challenge() {
                Challenge::Double if !self.is_over() => {
                    self.take_turn(Move::Pass, 0);
                    return Ok(false);
                }
                Challenge::FivePoint => self.write(played.player, Event::ChallengeBonus, 5),
                Challenge::TenPoint => self.write(played.player, Event::ChallengeBonus, 10),
                Challenge::Void | Challenge::Single | Challenge::Double => {}
            }
        }
        self.settle_if_over();
        Ok(last.is_phony)
    }

    fn withdraw(&mut self, last: LastPlay, played: Turn) {
        let leave = played.rack.without(last.play.used()).unwrap_or_default();
        self.bag.put_back(self.racks[played.player].without(leave).unwrap_or_default());
        self.racks[played.player] = played.rack;
        self.board.lift(&last.play);
        let shown = self.shown[played.player].iter().chain(last.play.used().iter());
        self.shown[played.player] = Rack::from_tiles(shown).unwrap_or_default();
        self.scoreless_turns = last.scoreless_turns + 1;
        self.last_move = None;
        self.write(played.player, Event::Withdrawn, -played.score);
    }

    fn take_turn(&mut self, action: Move, score: i32) {
        self.write(self.to_move, Event::Move(action), score);
        self.late_turns = self.late_turns.saturating_add(u8::from(self.bag.len() == 0));
        let rack = &mut self.racks[self.to_move];
        *rack = rack.without(action.used()).unwrap_or_default();
        self.bag.fill(rack);
        let shown = &mut self.shown[self.to_move];
        *shown = shown.less(action.used());
        if let Move::Exchange(tiles) = action {
            self.bag.put_back(tiles);
            *shown = Rack::EMPTY;
        }
        let is_scoreless = self.rules.is_scoreless(action.play().is_some(), score);
        self.scoreless_turns = if is_scoreless { self.scoreless_turns + 1 } else { 0 };
        self.last_move = Some(action);
        self.to_move = 1 - self.to_move;
        self.settle_if_over();
    }

    fn turns_left(&self) -> Option<u8> {
        self.rules.turns_left(self.bag.len(), self.late_turns)
    }

    fn settle_if_over(&mut self) {
        let out = self.racks.iter().position(Rack::is_empty);
        self.is_over = self.turns_left().map_or(out.is_some(), |left| left == 0)
            || self.rules.ends_in_stalemate(self.scoreless_turns, self.scores);
        if self.is_over {
            for (player, event, score) in self.rules.ending(self.racks, out) {
                self.write(player, event, score);
            }
        }
    }

    fn write(&mut self, player: usize, event: Event, score: i32) {
        self.scores[player] += score;
        let total = self.scores[player];
        self.turns.push(Turn { player, rack: self.racks[player], event, score, total });
    }
}
