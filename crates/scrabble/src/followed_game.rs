//! A game that is played elsewhere, of whose racks only a part may be known.

use serde::Serialize;

use crate::computer_game::MAX_HISTORY;
use crate::rules::LAST_TURNS;
use crate::{
    Board, ByPlayer, Event, GameError, Header, HistoryError, Kind, MAX_SCORE, Move, NotationError,
    Position, PositionError, RACK_SIZE, Rack, Record, RecordedPlayer, Replay, ReplayedTurn, Rules,
    Setup, Turn,
};

/// What the tiles that are left on a rack do to a score at the end of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Leftover {
    /// Whose score changes: 0 for the player to move in the request's position.
    pub seat: usize,
    /// `going_out` if the tiles are the other player's, and `rack_penalty` if they are their own.
    pub kind: Kind,
    /// The tiles, as far as they are known.
    pub tiles: String,
    /// The points gained or lost.
    pub score: i32,
}

/// A game that is played elsewhere. Nothing is dealt: it scores the moves that it is told of,
/// counts the tiles, and works out a rack once the bag is empty. No word is looked up.
///
/// ```
/// use wordwright_scrabble::{FollowedGame, Position, Rules, Setup};
///
/// let rules = Rules::english();
/// let start = Position::new(Setup::new(&rules), &rules)?;
/// let mut game = FollowedGame::new(&start, &rules, false);
/// game.enter("AEDINWY: 8D WINDY")?;
/// game.enter("F2 JAVELI.")?;
/// assert_eq!(rules.rack_text(game.position_of(0).rack()), "AE");
/// assert_eq!(game.unknown_tiles(0), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct FollowedGame {
    rules: Rules,
    board: Board,
    /// What has been given of each rack. What follows from that is worked out when it is needed,
    /// so that a mistyped rack can be put right.
    given: ByPlayer<Rack>,
    /// How many tiles each player holds.
    sizes: ByPlayer<usize>,
    bag: usize,
    scores: ByPlayer<i32>,
    to_move: usize,
    scoreless_turns: usize,
    /// How many turns began with an empty bag, if the rules count them.
    late_turns: u8,
    last_move: Option<Move>,
    is_over: bool,
    turns: Vec<ReplayedTurn>,
}

impl FollowedGame {
    /// The game from `start`, which is as player 0 sees it. They move first unless `other_starts`.
    pub fn new(start: &Position, rules: &Rules, other_starts: bool) -> FollowedGame {
        let (own, bag) = (start.rack().len(), start.bag_len());
        let held = start.unseen().len() + own - bag;
        // With an empty bag, a rack that is given is taken to be whole where it can be.
        let size = match start.opponent_rack().len() {
            _ if bag > 0 => RACK_SIZE,
            _ if own > 0 && held - own <= RACK_SIZE => own,
            other => (held - other).min(RACK_SIZE),
        };
        let (scores, scoreless_turns) = (start.scores(), start.scoreless_turns());
        // What player 0's rack shows of the turn holds only if it is theirs.
        let turns_left = start.turns_left().map(|left| match start.setup().turns_left {
            None if other_starts => {
                LAST_TURNS - u8::from(held - size < RACK_SIZE || size == 0 || scoreless_turns > 0)
            }
            _ => left,
        });
        let movers_size = if other_starts { held - size } else { size };
        FollowedGame {
            rules: rules.clone(),
            board: start.board().clone(),
            given: start.setup().racks,
            sizes: ByPlayer([size, held - size]),
            bag,
            scores,
            to_move: usize::from(other_starts),
            scoreless_turns,
            late_turns: turns_left.map_or(0, |left| LAST_TURNS - left),
            last_move: start.last_move(),
            is_over: turns_left
                .map_or(size == 0 || own == held, |left| left == 0 || movers_size == 0),
            turns: Vec::new(),
        }
    }

    /// Enters both players' moves, in turn.
    ///
    /// # Errors
    /// If the history is too long, or an entry is illegal.
    pub fn play_through(&mut self, history: &[String]) -> Result<(), HistoryError> {
        if history.len() > MAX_HISTORY {
            return Err(HistoryError::HistoryTooLong { limit: MAX_HISTORY });
        }
        (1..).zip(history).try_for_each(|(entry, text)| {
            self.enter(text).map_err(|cause| match entry == history.len() {
                true => cause,
                false => HistoryError::InHistoryEntry { entry, cause: cause.into() },
            })
        })
    }

    /// Enters a move of the player whose turn it is, as [`FollowedGame::read`] reads it. Their rack
    /// and a colon may stand before it.
    ///
    /// # Errors
    /// If the text is no move, or the move is illegal. The rack may have been taken by then.
    pub fn enter(&mut self, entry: &str) -> Result<(), HistoryError> {
        let (rack, text) = entry.split_once(':').map_or((None, entry), |(r, text)| (Some(r), text));
        if let Some(rack) = rack {
            self.set_rack(self.to_move, self.rules.parse_rack(rack)?)?;
        }
        self.make(self.read(text)?).map(drop)
    }

    /// Reads a move as [`Rules::parse_move`] does, but it may also use tiles that were not known
    /// to be on the rack.
    ///
    /// # Errors
    /// If the game is over, or the text is no move that fits the board.
    pub fn read(&self, text: &str) -> Result<Move, HistoryError> {
        if self.is_over {
            return Err(GameError::Over.into());
        }
        let may_hold = |used| self.rack_holding(used).is_ok();
        Ok(self.rules.read_move(text, &self.board, self.rack(self.to_move), may_hold)?)
    }

    /// Makes a move for the player whose turn it is, and gives its score.
    ///
    /// # Errors
    /// If the game is over, or the move is illegal. The game is then as it was.
    pub fn make(&mut self, action: Move) -> Result<i32, HistoryError> {
        if self.is_over {
            return Err(GameError::Over.into());
        }
        let (player, used) = (self.to_move, action.used());
        let rack = self.rack_holding(used)?;
        self.rules.check(&action, &self.board, rack, self.bag)?;
        let score = action.play().map_or(0, |play| self.rules.score(&self.board, play));
        self.write(player, rack, Event::Move(action), score);
        self.given[player] = self.given[player].less(used);
        self.late_turns = self.late_turns.saturating_add(u8::from(self.bag == 0));
        if let Some(play) = action.play() {
            self.board.place(play);
            let drawn = used.len().min(self.bag);
            self.bag -= drawn;
            self.sizes[player] -= used.len() - drawn;
        }
        let is_scoreless = self.rules.is_scoreless(action.play().is_some(), score);
        self.scoreless_turns = if is_scoreless { self.scoreless_turns + 1 } else { 0 };
        self.last_move = Some(action).filter(|action| !matches!(action, Move::Exchange(_)));
        self.to_move = 1 - player;
        if self.turns_left().map_or(self.sizes[player] == 0, |left| left == 0)
            || self.rules.ends_in_stalemate(self.scoreless_turns, self.scores)
        {
            self.finish();
        }
        Ok(score)
    }

    /// Says what a player holds, in place of what was known. It may be a part of their rack.
    ///
    /// # Errors
    /// If they hold fewer tiles, or the set lacks some. The game is then as it was.
    ///
    /// # Panics
    /// If the game has no such player.
    pub fn set_rack(&mut self, player: usize, rack: Rack) -> Result<(), NotationError> {
        if rack.len() > self.sizes[player] {
            return Err(NotationError::RackSize { found: rack.len(), limit: self.sizes[player] });
        }
        self.check_copies(player, rack)?;
        self.given[player] = rack;
        Ok(())
    }

    /// As [`FollowedGame::set_rack`], for a rack that must still have the tiles that were known.
    ///
    /// # Errors
    /// Also if it lacks one of those.
    pub fn refill(&mut self, player: usize, rack: Rack) -> Result<(), NotationError> {
        let kept = self.rack(player);
        rack.without(kept).map_err(|tile| NotationError::LeaveMissing {
            tile: self.rules.tile_text(tile),
            leave: self.rules.rack_text(kept),
        })?;
        self.set_rack(player, rack)
    }

    /// The player whose turn it is.
    pub fn to_move(&self) -> usize {
        self.to_move
    }

    /// Whether the game has ended, as for [`Game::is_over`](crate::Game::is_over).
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Both scores, player 0's first. Once the game is over they count the last racks.
    pub fn scores(&self) -> ByPlayer<i32> {
        self.scores
    }

    /// How many of a player's tiles are not known.
    ///
    /// # Panics
    /// If the game has no such player.
    pub fn unknown_tiles(&self, player: usize) -> usize {
        self.sizes[player] - self.rack(player).len()
    }

    /// The game as `player` sees it, with what has been given of the other rack.
    ///
    /// # Panics
    /// If the game has no such player.
    pub fn position_of(&self, player: usize) -> Position {
        Position::new(self.setup(player, self.rack(player)), &self.rules)
            .expect("every rack and move has been checked against the set")
    }

    /// The position that the last move led to, before any points for the last racks.
    pub fn next_position(&self) -> Position {
        let mut setup = self.setup(self.to_move, self.rack(self.to_move));
        for Leftover { seat, score, .. } in self.leftovers() {
            let total = &mut setup.scores[usize::from(seat != self.to_move)];
            *total = (*total - score).clamp(-MAX_SCORE, MAX_SCORE);
        }
        Position::new(setup, &self.rules).expect("only the scores differ from a checked position")
    }

    /// What the last racks were worth, once the game is over.
    pub fn leftovers(&self) -> Vec<Leftover> {
        let leftover = |ReplayedTurn { turn, .. }: &ReplayedTurn| {
            let (kind, tiles) = match turn.event {
                Event::GoingOut(tiles) => (Kind::GoingOut, tiles),
                Event::RackPenalty(tiles) => (Kind::RackPenalty, tiles),
                _ => return None,
            };
            let tiles = self.rules.rack_text(tiles);
            Some(Leftover { seat: turn.player, kind, tiles, score: turn.score })
        };
        self.turns.iter().filter_map(leftover).collect()
    }

    /// The score sheet, with these names for players 0 and 1.
    pub fn replay(&self, names: [&str; 2]) -> Replay {
        Replay {
            players: RecordedPlayer::pair(names),
            turns: self.turns.clone(),
            totals: self.scores.to_vec(),
            after: self.setup(self.to_move, self.rack(self.to_move)),
            warnings: Vec::new(),
        }
    }

    /// The game as GCG, if it has a move and was followed from its start.
    pub fn record(&self, names: [&str; 2], header: &Header) -> Option<Record> {
        let ReplayedTurn { turn: first, before, .. } = self.turns.first()?;
        // In a record, player 1 is the one who started.
        let seated =
            |own: &ReplayedTurn| Turn { player: own.turn.player ^ first.player, ..own.turn };
        let turns: Vec<Turn> = self.turns.iter().map(seated).collect();
        let names = ByPlayer(names).seen_by(first.player).0;
        (before.board.is_empty() && before.scores == [0, 0])
            .then(|| Record::of_game(names, header, &turns, &self.rules))
    }

    /// Ends the game, and counts the last racks.
    pub(crate) fn finish(&mut self) {
        if std::mem::replace(&mut self.is_over, true) {
            return;
        }
        let racks = ByPlayer([self.rack(0), self.rack(1)]);
        let out = self.sizes.iter().position(|&size| size == 0);
        for (player, event, score) in self.rules.ending(racks, out) {
            if !matches!(event, Event::RackPenalty(Rack::EMPTY)) {
                self.write(player, racks[player], event, score);
            }
        }
    }

    /// All that is known of a player's rack.
    pub(crate) fn rack(&self, player: usize) -> Rack {
        let other = self.given[1 - player];
        if self.bag > 0 || other.len() < self.sizes[1 - player] {
            return self.given[player];
        }
        let mut rest = *self.rules.tiles().all();
        let seen = self.board.tiles().map(|(_, tile)| tile.tile()).chain(other.iter());
        seen.for_each(|tile| _ = rest.remove(tile));
        Rack::from_tiles(rest.iter()).unwrap_or(self.given[player])
    }

    fn turns_left(&self) -> Option<u8> {
        self.rules.turns_left(self.bag, self.late_turns)
    }

    /// The mover's rack, given that it has `used`.
    fn rack_holding(&self, used: Rack) -> Result<Rack, NotationError> {
        let (player, known) = (self.to_move, self.rack(self.to_move));
        let limit = self.sizes[player];
        match (known.union(used).filter(|rack| rack.len() <= limit), known.without(used)) {
            (Some(rack), _) => Ok(self.check_copies(player, rack).map(|()| rack)?),
            (None, Err(tile)) if !known.is_empty() => Err(NotationError::NotOnRack {
                tile: self.rules.tile_text(tile),
                rack: self.rules.rack_text(known),
            }),
            (None, _) => Err(NotationError::TilesLaid { found: used.len(), limit }),
        }
    }

    fn check_copies(&self, player: usize, rack: Rack) -> Result<(), PositionError> {
        Position::new(self.setup(player, rack), &self.rules).map(drop)
    }

    fn setup(&self, player: usize, rack: Rack) -> Setup {
        Setup {
            board: self.board.clone(),
            racks: ByPlayer([rack, self.given[1 - player]]),
            scores: self.scores.seen_by(player),
            scoreless_turns: self.scoreless_turns,
            last_move: self.last_move.filter(|_| player == self.to_move),
            shown_tiles: Rack::EMPTY,
            turns_left: self.turns_left(),
        }
    }

    fn write(&mut self, player: usize, rack: Rack, event: Event, score: i32) {
        let before = self.setup(player, rack);
        let total = (self.scores[player] + score).clamp(-MAX_SCORE, MAX_SCORE);
        self.scores[player] = total;
        let turn = Turn { player, rack, event, score, total };
        let note = String::new();
        self.turns.push(ReplayedTurn { turn, recorded_score: score, line: 0, before, note });
    }
}
