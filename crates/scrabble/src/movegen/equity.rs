//! Equity: a move's score, plus what it does for the turns to come.

use crate::bits::ones;
use crate::hand::{SUBSETS, fold_subsets};
use crate::leaves::units::UNITS_PER_POINT;
use crate::{Leaves, Play, Position, RACK_SIZE, Rack, Rules};

/// What the first play loses, in points, for each vowel beside a letter premium. A heavy consonant
/// on that premium would score in both directions.
const OPEN_VOWEL_PENALTY: f32 = 0.35;

/// With the bag empty, tiles that stay on the rack are likely to count twice against their holder,
/// and not going out gives the opponent another turn, which is worth this many points.
const NOT_GOING_OUT_PENALTY: i32 = 10;

/// The points that a play gains, apart from its score and leave, by the number of tiles that it
/// leaves in a nearly empty bag. Whoever empties the bag shows the opponent both racks, and gives
/// them the first chance to go out. `cargo xtask fit` shows the effect as the mean gain.
const BAG_TIMING: [f32; 5] = [-3.0, 5.0, 4.0, 2.5, 1.0];

/// [`BAG_TIMING`] for rules with last turns, where whoever empties the bag has one turn more than the
/// other. Each is how much less than in the middle game the opponent goes on to gain, when they move
/// with that many in the bag, from four rounds of Crossplay self-play (23,000 games). Over 1,500
/// other pairs of games it gained 1.6 points a game, with a standard error of 0.5.
const LAST_TURNS_TIMING: [f32; 20] = [
    7.0, 1.5, -2.3, -4.7, -3.4, -1.8, 2.4, 3.3, 7.0, 3.8, 3.9, 0.5, -0.3, -1.4, 0.1, -0.2, 2.2,
    3.5, 2.5, 2.5,
];

/// A leave counts for this many times less after the play that empties the bag, as it has few
/// turns and draws left in which to pay.
const LAST_DRAW_DISCOUNT: i16 = 2;

/// What a player knows about the tiles still to come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unseen {
    pub(crate) bag_len: usize,
    /// The points on the opponent's rack. They are read only when the bag is empty.
    pub(crate) opponent_points: i32,
}

impl Unseen {
    pub(crate) fn of(position: &Position, rules: &Rules) -> Unseen {
        let opponent_points = position.endgame_rack().map_or(0, |rack| rules.tiles().value(rack));
        Unseen { bag_len: position.bag_len(), opponent_points }
    }
}

/// All that equity adds to a score on one turn, in 64ths of a point.
pub(super) struct Valuation<'a> {
    /// By the slots kept.
    pub(super) kept: [i16; SUBSETS],
    /// By the number of tiles played.
    pub(super) timing: [i32; RACK_SIZE + 1],
    /// Set on the first turn only.
    opening: Option<&'a Rules>,
}

impl<'a> Valuation<'a> {
    /// Equity is the score alone.
    pub(super) const SCORE_ONLY: Valuation<'static> =
        Valuation { kept: [0; SUBSETS], timing: [0; RACK_SIZE + 1], opening: None };

    #[inline(always)]
    pub(super) fn new(
        rules: &'a Rules,
        leaves: &Leaves,
        rack: Rack,
        unseen: Unseen,
        is_opening: bool,
    ) -> Valuation<'a> {
        let mut timing = [0; RACK_SIZE + 1];
        let kept = if rules.has_last_turns() {
            before_last_turns(leaves, rack, unseen.bag_len, &mut timing)
        } else if unseen.bag_len == 0 {
            timing[..rack.len()].fill(-NOT_GOING_OUT_PENALTY * UNITS_PER_POINT);
            timing[rack.len()] = 2 * unseen.opponent_points * UNITS_PER_POINT;
            stuck_values(rules, rack)
        } else {
            if unseen.bag_len < BAG_TIMING.len() + RACK_SIZE {
                for (played, gain) in timing.iter_mut().enumerate().skip(1) {
                    let left = unseen.bag_len.saturating_sub(played);
                    *gain = BAG_TIMING.get(left).map_or(0, |&points| to_units(points));
                }
            }
            leave_values(leaves, rack, unseen.bag_len)
        };
        Valuation { kept, timing, opening: is_opening.then_some(rules) }
    }

    /// The worth of playing the slots `used` out of `all`, wherever the tiles go.
    #[inline(always)]
    pub(super) fn of_playing(&self, used: u8, all: u8) -> i32 {
        self.of_keeping(all ^ used) + self.timing[used.count_ones() as usize % (RACK_SIZE + 1)]
    }

    #[inline(always)]
    pub(super) fn of_keeping(&self, slots: u8) -> i32 {
        i32::from(self.kept[usize::from(slots) % SUBSETS])
    }

    /// The worth of the play's place. It is never positive, so bounds can leave it out.
    #[inline(always)]
    pub(super) fn of_placement(&self, play: &Play) -> i32 {
        self.opening.map_or(0, |rules| -opening_penalty(rules, play))
    }
}

fn to_units(points: f32) -> i32 {
    (points * UNITS_PER_POINT as f32) as i32
}

#[inline(always)]
fn leave_values(leaves: &Leaves, rack: Rack, bag_len: usize) -> [i16; SUBSETS] {
    let mut kept = leaves.of_subsets(rack);
    if bag_len <= rack.len() {
        let most_kept = (rack.len() - bag_len) as u32;
        for (_, value) in
            (0u8..).zip(&mut kept).filter(|(slots, _)| slots.count_ones() <= most_kept)
        {
            *value /= LAST_DRAW_DISCOUNT;
        }
    }
    kept
}

/// Fills in `timing` and gives the leaves' values, under rules with last turns. On a player's last
/// turn only the score counts.
#[inline(never)]
fn before_last_turns(
    leaves: &Leaves,
    rack: Rack,
    bag_len: usize,
    timing: &mut [i32; RACK_SIZE + 1],
) -> [i16; SUBSETS] {
    if bag_len == 0 {
        return [0; SUBSETS];
    }
    // An exchange or a pass leaves the bag as it is, and has only its leave to show that in.
    let unchanged = to_units(last_turns_timing(bag_len));
    for (played, gain) in timing.iter_mut().enumerate() {
        *gain = to_units(last_turns_timing(bag_len.saturating_sub(played))) - unchanged;
    }
    leave_values(leaves, rack, bag_len).map(|value| value.saturating_add(unchanged as i16))
}

/// The points that it is worth, under rules with last turns, to leave the opponent this bag.
fn last_turns_timing(bag_len: usize) -> f32 {
    LAST_TURNS_TIMING.get(bag_len).copied().unwrap_or(0.0)
}

fn stuck_values(rules: &Rules, rack: Rack) -> [i16; SUBSETS] {
    let mut losses = [0; RACK_SIZE];
    for slot in ones((1u8 << rack.len()) - 1) {
        losses[slot] = (-2 * rules.tiles().points(rack.tiles()[slot]) * UNITS_PER_POINT) as i16;
    }
    fold_subsets(0, losses, i16::saturating_add)
}

fn opening_penalty(rules: &Rules, play: &Play) -> i32 {
    let (layout, vowels) = (rules.layout(), rules.alphabet().vowels());
    let aside = play.direction().other();
    let exposed = play
        .placements()
        .filter(|(_, tile)| vowels.contains(tile.letter()))
        .flat_map(|(square, _)| [square.back(aside), Some(square.forward(aside, 1))])
        .flatten()
        .filter(|&square| layout.premium(square).letter_factor() > 1);
    exposed.count() as i32 * to_units(OPEN_VOWEL_PENALTY)
}
