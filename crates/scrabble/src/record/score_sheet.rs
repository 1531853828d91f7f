//! The position before each turn of a game, from what a score sheet shows.

use crate::{Board, ByPlayer, Event, Move, RACK_SIZE, Rack, Rules, Setup, Turn};

/// One event of a game, with the position before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayedTurn {
    /// The event, with its score as computed and the player's total as recorded. The rules do not
    /// fix a challenge bonus or a time penalty, so those scores are as recorded too.
    pub turn: Turn,
    /// The score that the record gives, or the computed one if it gives none.
    pub recorded_score: i32,
    /// The record's line, from 1, or 0 if the game does not come from a record.
    pub line: usize,
    /// The game just before the event, as its player saw it.
    pub before: Setup,
    /// The comment after the event and the notes that follow it, on separate lines.
    pub note: String,
}

/// What is known of one player.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    pub(super) total: i32,
    /// The rack that a pragma has given since the player's last move.
    pub(super) rack: Rack,
    /// The tiles of a withdrawn phony that must still be on the rack.
    shown: Rack,
}

/// A game of any number of players, followed turn by turn.
pub(super) struct ScoreSheet<'r> {
    rules: &'r Rules,
    pub(super) board: Board,
    pub(super) seats: Vec<Seat>,
    pub(super) to_move: usize,
    scoreless_turns: usize,
    /// How many turns began with an empty bag.
    late_turns: u8,
    last_move: Option<Move>,
    pub(super) turns: Vec<ReplayedTurn>,
}

impl<'r> ScoreSheet<'r> {
    pub(super) fn new(rules: &'r Rules, players: usize) -> ScoreSheet<'r> {
        ScoreSheet {
            rules,
            board: Board::new(rules.layout()),
            seats: vec![Seat::default(); players.max(2)],
            to_move: 0,
            scoreless_turns: 0,
            late_turns: 0,
            last_move: None,
            turns: Vec::new(),
        }
    }

    /// The last turn, if it is a play of `player`'s, which could be withdrawn.
    pub(super) fn last_play_of(&self, player: usize) -> Option<&ReplayedTurn> {
        let is_play = |turn: Turn| matches!(turn.event, Event::Move(Move::Play(_)));
        self.turns.last().filter(|last| last.turn.player == player && is_play(last.turn))
    }

    /// Writes a turn down. A play must fit the board.
    pub(super) fn enter(&mut self, turn: Turn, recorded_score: i32, line: usize, note: String) {
        let (player, before) = (turn.player, self.seen_by(turn.player, turn.rack));
        match turn.event {
            Event::Move(action) => self.make(turn, Some(action)),
            Event::HiddenExchange(_) => self.make(turn, None),
            Event::Withdrawn => self.withdraw(player),
            _ => {}
        }
        self.seats[player].total = turn.total;
        self.turns.push(ReplayedTurn { turn, recorded_score, line, before, note });
    }

    /// The game as it stands, as the player to move sees it, with the racks that pragmas gave.
    pub(super) fn setup(&self) -> Setup {
        let mut setup = self.seen_by(self.to_move, self.seats[self.to_move].rack);
        let given = self.seats[self.after(self.to_move)].rack;
        setup.racks[1] = given.union(setup.shown_tiles).unwrap_or(given);
        setup
    }

    /// `action` is `None` for an exchange of unknown tiles.
    fn make(&mut self, turn: Turn, action: Option<Move>) {
        self.late_turns = self.late_turns.saturating_add(u8::from(self.bag_len() == 0));
        // Nobody sees which tiles are exchanged.
        let seen = action.filter(|action| !matches!(action, Move::Exchange(_)));
        let play = seen.and_then(|action| action.play().copied());
        play.iter().for_each(|play| self.board.place(play));
        let is_scoreless = self.rules.is_scoreless(play.is_some(), turn.score);
        self.scoreless_turns = if is_scoreless { self.scoreless_turns + 1 } else { 0 };
        self.last_move = seen;
        self.to_move = self.after(turn.player);
        let seat = &mut self.seats[turn.player];
        let is_still_held = seat.shown.union(turn.rack).is_some();
        seat.shown = seen
            .filter(|_| is_still_held)
            .map_or(Rack::EMPTY, |action| seat.shown.less(action.used()));
        seat.rack = Rack::EMPTY;
    }

    fn withdraw(&mut self, player: usize) {
        let Some(last) = self.last_play_of(player) else { return };
        let Event::Move(Move::Play(play)) = last.turn.event else { return };
        self.scoreless_turns = last.before.scoreless_turns + 1;
        self.board.lift(&play);
        self.last_move = None;
        let shown = &mut self.seats[player].shown;
        *shown = Rack::from_tiles(shown.iter().chain(play.used().iter())).unwrap_or(play.used());
    }

    fn bag_len(&self) -> usize {
        let dealt = self.board.tile_count() + RACK_SIZE * self.seats.len();
        self.rules.tiles().total().saturating_sub(dealt)
    }

    fn after(&self, player: usize) -> usize {
        (player + 1) % self.seats.len()
    }

    /// With more than two players, the opponent has the best score of the others, and the rack of
    /// the next.
    fn seen_by(&self, player: usize, rack: Rack) -> Setup {
        let others = self.seats.iter().enumerate().filter(|&(seat, _)| seat != player);
        let best_other = others.map(|(_, seat)| seat.total).max().unwrap_or(0);
        let (own, shown_tiles) = (self.seats[player], self.seats[self.after(player)].shown);
        Setup {
            board: self.board.clone(),
            racks: ByPlayer([rack.union(own.shown).unwrap_or(rack), shown_tiles]),
            scores: ByPlayer([own.total, best_other]),
            scoreless_turns: self.scoreless_turns,
            last_move: self.last_move.filter(|_| player == self.to_move),
            shown_tiles,
            turns_left: self.rules.turns_left(self.bag_len(), self.late_turns),
        }
    }
}
