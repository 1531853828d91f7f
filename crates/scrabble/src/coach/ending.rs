//! What to say of two moves with an empty bag, from the line of play that follows each.

use super::reasons::touches;
use super::words::{Claim, Fact, MoveName};
use super::{Pair, Topic, has_the_only_bingo};
use crate::{Board, EndgameMove, Judgement, MoveGenerator, Position, Rack, Tile};

/// The topic, and one or two sentences.
pub(super) fn claims(pair: &Pair<'_>, generator: &MoveGenerator) -> (Topic, Vec<Claim>) {
    let Pair { position, ahead: own, behind: rival, judgement, .. } = *pair;
    let topic = if has_the_only_bingo(own, rival) { Topic::MissedBingo } else { Topic::Endgame };
    let (names, points) = (pair.names(), (own.spread() - rival.spread()) as i32);
    let [ahead, behind] = names.clone();
    if judgement == Judgement::Close {
        return (topic, vec![Claim::EndsLevel { ahead, behind }]);
    }
    if own.line.is_empty() || rival.line.is_empty() || points <= 0 {
        return (topic, vec![Claim::TooShortToTell { ahead, behind }]);
    }
    let [lead, other_lead] = [own, rival].map(|side| position.spread() + side.spread() as i32);
    let result = if judgement == Judgement::Unsettled {
        Claim::SeemsToEndBetter { ahead, points }
    } else if lead > 0 && other_lead < 0 {
        Claim::WinsInstead { ahead, behind, lead, deficit: -other_lead }
    } else {
        Claim::EndsBetter { ahead, behind, points }
    };
    let [better, worse] = [own, rival].map(|side| Line { position, generator, moves: &side.line });
    let reason = Lines { better, worse, names: &names, points }.reason().map(|(fact, is_fault)| {
        let ([ahead, behind], points) = (names.clone(), rival.score - own.score);
        let merit = Fact::ScoresMore { points };
        let is_put_off = own.line.get(2).is_some_and(|next| rival.is(&next.action));
        if let Fact::KeepsPlay { play, points } = &fact
            && is_put_off
            && own.to_move().play().is_some()
        {
            return Claim::PlayFirst { ahead, play: play.clone(), points: *points };
        }
        match (points > 0, is_fault) {
            (true, true) => Claim::Drawback { behind, merit, fact },
            (true, false) => Claim::Despite { behind, merit, ahead, fact },
            (false, _) => Claim::Plain { mover: if is_fault { behind } else { ahead }, fact },
        }
    });
    let claims = match (reason, result) {
        (
            Some(Claim::Plain { fact: Fact::ScoresMore { points: gain }, .. }),
            Claim::EndsBetter { ahead, behind, points },
        ) => vec![Claim::ScoresAndEndsBetter { ahead, behind, gain, points }],
        (reason, result) => reason.into_iter().chain([result]).collect(),
    };
    (topic, claims)
}

/// The rest of the game. Its even moves are the player's.
#[derive(Clone, Copy)]
struct Line<'a> {
    position: &'a Position,
    generator: &'a MoveGenerator,
    moves: &'a [EndgameMove],
}

impl Line<'_> {
    fn board_before(&self, ply: usize) -> Board {
        let mut board = self.position.board().clone();
        self.moves[..ply]
            .iter()
            .filter_map(|own| own.action.play())
            .for_each(|own| board.place(own));
        board
    }

    /// The number of the move that goes out, where that counts.
    fn out(&self) -> Option<usize> {
        let counts = !self.generator.rules().has_last_turns();
        self.moves.iter().position(|own| counts && own.leave.is_empty())
    }

    fn is_player_out(&self) -> bool {
        self.out().is_some_and(|ply| ply % 2 == 0)
    }

    fn score(&self, ply: usize) -> i32 {
        self.moves.get(ply).map_or(0, |own| own.score)
    }

    /// What a side holds at the end.
    fn left(&self, side: usize) -> Rack {
        let first = [self.position.rack(), self.position.endgame_rack().unwrap_or_default()][side];
        self.moves.iter().skip(side).step_by(2).next_back().map_or(first, |own| own.leave)
    }

    /// A play with its place, unless it makes a word that is withheld.
    fn name(&self, ply: usize) -> Option<String> {
        let (play, board) = (self.moves.get(ply)?.action.play()?, self.board_before(ply));
        let word = self.generator.rules().word_text(&board, play);
        let name = format!("{} {word}", play.start().coordinate(play.direction()));
        self.generator.index().offers(&board, play).then_some(name)
    }

    /// Whether a side has turns after the first move, and on none of them any play for `tile`.
    fn is_stuck(&self, side: usize, tile: Tile) -> bool {
        let mut generator = self.generator.unrestricted();
        let mut turns = (2 - side..self.moves.len()).step_by(2).peekable();
        turns.peek().is_some()
            && turns.all(|ply| {
                let EndgameMove { action, leave, .. } = self.moves[ply];
                generator.set_board(&self.board_before(ply));
                let rack = Rack::from_tiles(leave.iter().chain(action.used().iter()));
                let plays = generator.plays(rack.unwrap_or_default());
                plays.iter().all(|found| found.play().used().count(tile) == 0)
            })
    }

    /// The dearest tile that a side is stuck with here, and gets rid of in the other line.
    fn stuck_tile(&self, side: usize, other: &Line<'_>) -> Option<String> {
        let rules = self.generator.rules();
        let tiles = self.left(side).iter().filter(|&tile| other.left(side).count(tile) == 0);
        let stuck = tiles.filter(|&tile| !tile.is_blank() && self.is_stuck(side, tile));
        let tile = stuck.max_by_key(|&tile| rules.tiles().points(tile))?;
        (!rules.has_last_turns()).then(|| rules.tile_text(tile))
    }
}

struct Lines<'a> {
    better: Line<'a>,
    worse: Line<'a>,
    names: &'a [MoveName; 2],
    /// The difference in final spread.
    points: i32,
}

/// A fact, and whether it is said of the worse move.
type Reason = Option<(Fact, bool)>;

impl Lines<'_> {
    fn reason(&self) -> Reason {
        let Lines { better, worse, .. } = self;
        let is_by_score = better.score(0) - worse.score(0) >= self.points;
        (self.score().filter(|_| is_by_score && better.out() == worse.out()))
            .or_else(|| self.out_at_once())
            .or_else(|| Some((Fact::SticksOpponent { tile: better.stuck_tile(1, worse)? }, false)))
            .or_else(|| Some((Fact::SticksPlayer { tile: worse.stuck_tile(0, better)? }, true)))
            .or_else(|| self.slow_play())
            .or_else(|| self.out_first())
            .or_else(|| self.by_points())
    }

    /// Whether so many points are at least half of the difference.
    fn counts(&self, points: i32) -> bool {
        2 * points >= self.points
    }

    fn score(&self) -> Reason {
        let points = self.better.score(0) - self.worse.score(0);
        self.is_kept(points).then_some((Fact::ScoresMore { points }, false))
    }

    /// Whether a gain counts and lasts. One that the other line makes up is only an order of play.
    fn is_kept(&self, points: i32) -> bool {
        self.counts(points) && points <= 3 * self.points
    }

    /// More plays, against an opponent who has none.
    fn slow_play(&self) -> Reason {
        let plays = |line: &Line<'_>| {
            line.moves.iter().step_by(2).filter_map(|own| own.action.play()).count()
        };
        let (better, turns) = (&self.better, plays(&self.better));
        let is_stuck =
            better.moves.iter().skip(1).step_by(2).all(|own| own.action.play().is_none())
                && better.left(1).iter().all(|tile| better.is_stuck(1, tile));
        (is_stuck && turns > plays(&self.worse).max(1))
            .then_some((Fact::TakesTime { turns }, false))
    }

    fn out_at_once(&self) -> Reason {
        match (self.better.out() == Some(0), self.worse.out() == Some(0)) {
            (true, false) => {
                let tiles = self.better.generator.rules().rack_text(self.better.left(1));
                Some((Fact::GoesOutNow { tiles }, false))
            }
            (false, true) => Some((Fact::GoesOutTooSoon { rival: self.names[0].clone() }, true)),
            _ => None,
        }
    }

    fn out_first(&self) -> Reason {
        let Lines { better, worse, .. } = self;
        if worse.out() == Some(1) && better.out() != Some(1) {
            let play = worse.name(1)?;
            return Some(match self.is_reply_blocked() {
                true => (Fact::BlocksOut { play }, false),
                false => (Fact::LetsOut { play }, true),
            });
        }
        if better.out() == Some(2) && worse.out() != Some(2) {
            return Some((Fact::GoesOutNext { play: better.name(2)? }, false));
        }
        (better.is_player_out() && !worse.is_player_out())
            .then(|| (Fact::GoesOutFirst { rival: self.names[1].clone() }, false))
    }

    /// Whether the reply to the worse move can be played now, but not after the better one.
    fn is_reply_blocked(&self) -> bool {
        let Lines { better, worse, .. } = self;
        let Some(reply) = worse.moves.get(1).and_then(|own| own.action.play()) else {
            return false;
        };
        let mut generator = better.generator.unrestricted();
        let mut is_open = |ply| {
            generator.set_board(&better.board_before(ply));
            let plays = generator.plays(reply.used());
            plays.iter().any(|found| found.play().placements().eq(reply.placements()))
        };
        is_open(0) && !is_open(1)
    }

    /// The one of the next three moves that gains the most.
    fn by_points(&self) -> Reason {
        let Lines { better, worse, .. } = self;
        let gain = |ply: usize| (better.score(ply) - worse.score(ply)) * [1, -1][ply % 2];
        let mut plies = [0, 1, 2];
        plies.sort_by_key(|&ply| -gain(ply));
        plies.into_iter().filter(|&ply| self.counts(gain(ply))).find_map(|ply| match ply {
            0 => self.score(),
            1 => self.reply(),
            _ if !self.is_kept(gain(2)) && gain(0) >= 0 => None,
            _ => Some((Fact::KeepsPlay { play: better.name(2)?, points: better.score(2) }, false)),
        })
    }

    fn reply(&self) -> Reason {
        let (play, points) = (self.worse.name(1)?, self.worse.score(1));
        if self.is_reply_blocked() {
            return Some((Fact::BlocksReply { play, points }, false));
        }
        let [first, reply] = [0, 1].map(|ply| self.worse.moves[ply].action.play());
        touches(reply?, first?).then_some((Fact::AllowsReply { play, points }, true))
    }
}
