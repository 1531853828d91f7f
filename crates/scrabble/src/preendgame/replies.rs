//! The few replies that a short search tries while the bag still has tiles.
//!
//! The best reply by equity often leaves a bingo standing that a play for six points would block.
//! Against such replies alone, any move that keeps a threat looks far better than it is. So each
//! reply is charged with the best play that it leaves to the other player.

use rustc_hash::FxHashMap;

use crate::evaluation::ending::Threat;
use crate::{Board, MoveGenerator, Play, Rack, RankedMove, Square};

/// The most places on the board at which a rack's plays are looked at.
const MOST_THREATS: usize = 48;
/// The points by which a reply falls back for each chosen one with the same leave. It is not tuned.
const SAME_LEAVE_COST: f64 = 4.0;
/// About 3 MiB.
const MOST_RACKS: usize = 400;

/// The best plays of the racks that have come up, by board and rack.
#[derive(Default)]
pub(super) struct Threats(FxHashMap<(Board, Rack), Vec<Threat>>);

impl Threats {
    /// Keeps the `count` of `replies` that gain the most, if the other player holds one of `racks`.
    /// The generator is that player's.
    pub(super) fn shortlist(
        &mut self,
        generator: &mut MoveGenerator,
        board: &Board,
        racks: &[Rack],
        replies: &mut Vec<RankedMove>,
        count: usize,
    ) {
        if self.0.len() >= MOST_RACKS {
            self.0.clear();
        }
        for &rack in racks {
            self.0
                .entry((board.clone(), rack))
                .or_insert_with(|| best_plays(generator, board, rack));
        }
        let threats: Vec<_> = racks.iter().map(|&rack| &self.0[&(board.clone(), rack)]).collect();
        let rules = generator.rules();
        let mut laid: Vec<Square> = Vec::new();
        let mut gain = |reply: &RankedMove| {
            laid.clear();
            let action = reply.action();
            laid.extend(
                action.play().into_iter().flat_map(Play::placements).map(|(square, _)| square),
            );
            // A bingo empties the rack, and by then the bag is mostly empty too.
            let going_out = 2 * rules.leftover_value(reply.leave());
            let worth =
                |threat: &Threat| threat.score + going_out * i32::from(threat.play.is_bingo());
            let left = |own: &&Vec<Threat>| {
                own.iter().find(|threat| threat.survives(&laid)).map_or(0, worth)
            };
            reply.equity() - f64::from(threats.iter().map(left).sum::<i32>()) / racks.len() as f64
        };
        let mut rated: Vec<_> = replies.iter().map(|reply| (gain(reply), *reply)).collect();
        replies.clear();
        while replies.len() < count
            && let Some(best) =
                (0..rated.len()).rev().max_by(|&a, &b| rated[a].0.total_cmp(&rated[b].0))
        {
            let (_, reply) = rated.remove(best);
            replies.push(reply);
            // Replies that keep the same tiles tend to win and lose together.
            for (gain, _) in rated.iter_mut().filter(|(_, other)| other.leave() == reply.leave()) {
                *gain -= SAME_LEAVE_COST;
            }
        }
    }
}

/// The best play at each place, highest score first.
fn best_plays(generator: &mut MoveGenerator, board: &Board, rack: Rack) -> Vec<Threat> {
    generator.set_board(board);
    let mut plays = generator.plays(rack);
    plays.sort_unstable_by_key(|found| (-found.score(), found.play()));
    let place = |play: Play| (play.start(), play.direction(), play.word_len());
    let mut threats: Vec<Threat> = Vec::new();
    for found in plays {
        if threats.iter().all(|known| place(known.play) != place(found.play())) {
            threats.push(Threat::new(found.play(), found.score(), found.used_slots(), board));
        }
        if threats.len() == MOST_THREATS {
            break;
        }
    }
    threats
}
