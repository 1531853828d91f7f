//! What the network sees of a move once the bag is empty and both racks are known.
//!
//! Each rack's plays are listed once, on the board before the move. A move is then described by
//! which of them it leaves standing: it is never laid, so the plays that it would open are not seen.

use super::midgame::mean_points;
use crate::hand::{Hand, SUBSETS, part_of};
use crate::{Board, MAX_BOARD_SIZE, MoveGenerator, Play, RACK_SIZE, Rack, RankedMove, Square};

/// The opponent can go out, or else the mover can next turn, or neither. Each has its own inputs.
const CASES: usize = 3;
const FIGURES: usize = 24;
pub(crate) const INPUTS: usize = CASES * FIGURES + 2 * (RACK_SIZE + 1);

/// The most plays that are kept for each part of a rack.
const PLAYS_PER_PART: usize = 12;

/// A set of squares, by row.
#[derive(Clone, Copy, Default)]
struct Squares([u32; MAX_BOARD_SIZE]);

impl Squares {
    fn add(&mut self, square: Square) {
        self.0.get_mut(square.row()).into_iter().for_each(|row| *row |= 1 << square.column());
    }
}

/// A play that is open now.
pub(crate) struct Threat {
    pub(crate) play: Play,
    pub(crate) score: i32,
    used: u8,
    /// Its squares, and those at the ends of its words. A tile on any of them is taken to stop it.
    ground: Squares,
}

impl Threat {
    pub(crate) fn new(play: Play, score: i32, used: u8, board: &Board) -> Threat {
        let (mut ground, along) = (Squares::default(), play.direction());
        ground.add(play.start().forward(along, play.word_len()));
        play.start().back(along).into_iter().for_each(|square| ground.add(square));
        for (square, _) in play.placements() {
            let across = along.other();
            let after = board.run_from(square.forward(across, 1), across).count();
            let before = board.run_start(square, across).back(across);
            let ends = before.into_iter().chain([square, square.forward(across, after + 1)]);
            ends.for_each(|square| ground.add(square));
        }
        Threat { play, score, used, ground }
    }

    pub(crate) fn survives(&self, laid: &[Square]) -> bool {
        laid.iter().all(|square| self.ground.0[square.row()] >> square.column() & 1 == 0)
    }

    /// `laid` and this play's squares.
    fn after(&self, laid: &[Square]) -> Vec<Square> {
        laid.iter().copied().chain(self.play.placements().map(|(square, _)| square)).collect()
    }
}

/// One rack's plays.
struct Side {
    hand: Hand,
    /// By the slots used, highest score first.
    plays: Vec<Vec<Threat>>,
    /// The points on each set of slots.
    points: [i32; SUBSETS],
    /// The slots whose tile has no play at all.
    stuck: u8,
}

impl Side {
    fn new(generator: &mut MoveGenerator, rack: Rack) -> Side {
        let (hand, mut found) = (Hand::new(rack), generator.plays(rack));
        found.sort_unstable_by_key(|found| (-found.score(), found.play()));
        let mut plays: Vec<Vec<Threat>> = (0..SUBSETS).map(|_| Vec::new()).collect();
        let mut playable = 0;
        for found in found {
            let (play, used) = (found.play(), found.used_slots());
            let own = &mut plays[usize::from(used)];
            let is_alike = |other: &Threat| {
                other.play.start() == play.start() && other.play.direction() == play.direction()
            };
            if own.len() < PLAYS_PER_PART && !own.iter().any(is_alike) {
                own.push(Threat::new(play, found.score(), used, generator.board()));
            }
            playable |= used;
        }
        let is_playable = |slot: &usize| part_of(rack, playable).count(rack.tiles()[*slot]) > 0;
        let stuck = (0..rack.len()).filter(|slot| !is_playable(slot)).map(|slot| 1 << slot).sum();
        let tiles = generator.rules().tiles();
        let points = std::array::from_fn(|slots| tiles.value(part_of(rack, slots as u8)));
        Side { hand, plays, points, stuck }
    }

    /// The slots by which the plays of these tiles are filed.
    fn slots(&self, tiles: Rack) -> u8 {
        self.hand.slots_of(tiles).unwrap_or(0)
    }

    /// The best play of just these slots that stands once tiles are on `laid`.
    fn best_of(&self, slots: u8, laid: &[Square]) -> Option<&Threat> {
        self.plays[usize::from(slots)].iter().find(|threat| threat.survives(laid))
    }

    /// The best play that keeps some of `slots`, by its score and the points that it sheds.
    fn best_within(&self, slots: u8, laid: &[Square]) -> Option<&Threat> {
        let parts = (1..slots).filter(|part| part & !slots == 0);
        let worth = |threat: &&Threat| threat.score + self.points[usize::from(threat.used)];
        parts.filter_map(|part| self.best_of(part, laid)).max_by_key(worth)
    }

    /// What is left of `slots` after a play.
    fn rest(&self, slots: u8, threat: Option<&Threat>) -> u8 {
        self.slots(part_of(self.hand.rack, slots & !threat.map_or(0, |threat| threat.used)))
    }
}

/// Both racks' plays.
pub(crate) struct Threats {
    ours: Side,
    theirs: Side,
    /// The points that count as 1 in an input.
    unit: f32,
}

impl Threats {
    pub(crate) fn new(generator: &mut MoveGenerator, ours: Rack, theirs: Rack) -> Threats {
        let unit = 5.0 * mean_points(generator.rules());
        Threats { ours: Side::new(generator, ours), theirs: Side::new(generator, theirs), unit }
    }

    pub(crate) fn inputs(&self, made: &RankedMove) -> [f32; INPUTS] {
        let (Threats { ours, theirs, unit }, action) = (self, made.action());
        let laid = action.play().into_iter().flat_map(Play::placements);
        let laid: Vec<Square> = laid.map(|(square, _)| square).collect();
        let (kept, all) = (ours.slots(made.leave()), theirs.hand.all);

        let their_out = theirs.best_of(all, &laid);
        let reply = theirs.best_within(all, &laid);
        let replied = reply.map_or(laid.clone(), |reply| reply.after(&laid));
        let our_out = ours.best_of(kept, &laid);
        let spare_out = our_out.and_then(|out| ours.best_of(kept, &out.after(&laid)));
        let next = ours.best_within(kept, &replied);
        let (our_rest, their_rest) = (ours.rest(kept, next), theirs.rest(all, reply));
        let followed = next.map_or(replied.clone(), |next| next.after(&replied));
        let our_outs = [our_out, spare_out, ours.best_of(kept, &replied)];
        let later_outs = [theirs.best_of(their_rest, &replied), ours.best_of(our_rest, &followed)];

        let score = |threat: Option<&Threat>| threat.map_or(0.0, |own| own.score as f32 / unit);
        let stands = |threat: Option<&Threat>| f32::from(u8::from(threat.is_some()));
        let points = |side: &Side, slots: u8| side.points[usize::from(slots)] as f32 / unit;
        let figures: [f32; FIGURES] = [
            1.0,
            score(their_out),
            score(reply),
            score(next),
            score(our_outs[0]),
            score(our_outs[1]),
            score(our_outs[2]),
            score(later_outs[0]),
            score(later_outs[1]),
            stands(our_outs[0]),
            stands(our_outs[1]),
            stands(our_outs[2]),
            stands(later_outs[0]),
            stands(later_outs[1]),
            points(ours, kept),
            points(ours, our_rest),
            points(ours, kept & ours.stuck),
            points(theirs, all),
            points(theirs, their_rest),
            points(theirs, theirs.stuck),
            our_rest.count_ones() as f32 / 2.0,
            their_rest.count_ones() as f32 / 2.0,
            laid.len() as f32 / 2.0,
            made.leave().count(crate::Tile::BLANK) as f32,
        ];
        let case = if their_out.is_some() { 0 } else { 1 + usize::from(our_out.is_none()) };
        let mut inputs = [0.0; INPUTS];
        inputs[case * FIGURES..][..FIGURES].copy_from_slice(&figures);
        inputs[CASES * FIGURES + made.leave().len()] = 1.0;
        inputs[CASES * FIGURES + RACK_SIZE + 1 + theirs.hand.rack.len()] = 1.0;
        inputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evaluation::tests::random_game;

    #[test]
    fn a_play_that_survives_a_move_is_still_legal_and_scores_the_same() {
        let (kit, positions) = random_game(0, 3);
        let (mut generator, mut survivors) = (kit.generator(), 0);
        for pair in positions[2..].windows(2) {
            let Some(crate::Move::Play(made)) = pair[1].last_move() else { continue };
            let laid: Vec<Square> = made.placements().map(|(square, _)| square).collect();
            generator.set_board(pair[0].board());
            let (was_empty, side) =
                (pair[0].board().is_empty(), Side::new(&mut generator, pair[1].rack()));
            generator.set_board(pair[1].board());
            let legal = generator.plays(pair[1].rack());
            for threat in
                side.plays.iter().flatten().filter(|own| !was_empty && own.survives(&laid))
            {
                assert!(
                    legal
                        .iter()
                        .any(|own| (own.play(), own.score()) == (threat.play, threat.score))
                );
                survivors += 1;
            }
        }
        assert!(survivors > 50, "{survivors}");
    }
}
