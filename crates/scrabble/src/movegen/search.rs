//! Finds the best play without listing the others.
//!
//! Windows are tried from the highest [bound](super::window_bounds) down, until none can match the
//! best play so far. In each, the parts of the rack that could still win are [looked
//! up](super::lookup) as anagrams together with the tiles played through. A bound prunes only when it
//! is strictly lower, so ties are settled by the same order as in a full ranking. A [`Recall`] can rule
//! out most windows before that.

use std::ops::Range;

use multiversion::multiversion;

use super::anagrams::Anagrams;
use super::changes::Changes;
use super::equity::Valuation;
use super::grid::Grid;
use super::lookup::{Lookups, Site};
use super::ranking::Candidate;
use super::recall::Recall;
use super::sieve::{Fan, Sieve, count_members, members};
use super::subracks::{IMPOSSIBLE, MEETING, Subracks, rounded_up};
use super::vector::{Vector, WIDTH};
use super::window::{Spelling, Spellings, Window};
use super::window_bounds::{Block, Demands, UNBOUNDED};
use crate::bits::ones;
use crate::hand::Hand;
use crate::lane::MAX_LANES;
use crate::leaves::units::UNITS_PER_POINT;
use crate::{MAX_BOARD_SIZE, RACK_SIZE};

/// Windows are taken in bands of bounds, which is cheaper than sorting them. These are the bands'
/// widths in points, after which the rest are taken at once. In English self-play, first widths from 1
/// to 8 and later ones from 3 to 6 were all as fast.
const BANDS: &[i16] = &[6, 5, 5, 5, 5, 5, 6, 7, 8, 10, 14, 20, 30];
/// The same for bingos with a blank. With none, so few are words that they need no order.
const BINGO_BANDS: &[i16] = &[1];
/// The first band also has the windows above it in about so many lanes, whose bounds may be far higher.
const OUTLIERS: usize = 4;

/// The bounds of so many first squares in a row make one set of windows.
const GROUP: usize = 64 / WIDTH;
const GROUPS: usize = MAX_BOARD_SIZE.div_ceil(GROUP);
const BLOCKS: usize = MAX_LANES.div_ceil(WIDTH);

/// The tables of bounds, which are kept from turn to turn, and working memory.
#[derive(Clone)]
pub(super) struct Search {
    blocks: Vec<Block>,
    subracks: Box<Subracks>,
    chosen: Sieve<Fan<Group>>,
    /// The windows of the bands so far, with the parts of the rack that are still to be tried.
    open: Sieve<Fan<Open>>,
    sites: Sieve<Fan<Site>>,
    lookups: Lookups,
    spellings: Box<Spellings>,
}

impl Default for Search {
    fn default() -> Search {
        Search {
            blocks: Vec::new(),
            subracks: Box::default(),
            chosen: Sieve::default(),
            open: Sieve::default(),
            sites: Sieve::default(),
            lookups: Lookups::default(),
            spellings: Box::new([Spelling::default(); _]),
        }
    }
}

/// The windows of `row + 1` tiles in one block that start on [`GROUP`] squares from `first`.
#[derive(Clone, Copy, Default)]
struct Group {
    block: u8,
    row: u8,
    first: u8,
}

/// A window in play.
#[derive(Clone, Copy, Default)]
struct Open {
    site: Site,
    /// Its bound if the best part of the rack could be laid there.
    bound: i16,
    /// The word factor less one.
    factor: u8,
}

/// One search in progress.
struct Turn<'a> {
    grid: &'a Grid,
    anagrams: &'a Anagrams,
    hand: &'a Hand,
    valuation: &'a Valuation<'a>,
    search: &'a mut Search,
    /// Only windows that touch these squares can beat the play that the search began with.
    scope: Changes,
    /// The windows of the bands so far, by row, block and group.
    taken: [[[u64; GROUPS]; BLOCKS]; RACK_SIZE],
    best: Candidate,
    /// The least bound that could match `best`.
    bar: i16,
}

/// The best play, or [`Candidate::NONE`]. The rack has at most two blanks.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn best_play(
    search: &mut Search,
    grid: &mut Grid,
    anagrams: &Anagrams,
    hand: &Hand,
    valuation: &Valuation,
    mut recall: Option<&mut Recall>,
) -> Candidate {
    search.blocks.resize_with((2 * grid.size).div_ceil(WIDTH), Block::default);
    let stale = grid.take_stale();
    for lane in ones(stale.lanes) {
        search.blocks[lane / WIDTH].refresh(grid, lane, stale.places[lane]);
    }
    let is_known = recall.as_mut().is_some_and(|recall| {
        std::mem::swap(&mut search.subracks, &mut recall.subracks);
        recall.knows(hand.rack, valuation)
    });
    if !is_known {
        search.subracks.read(hand, valuation, grid, anagrams);
    }
    for block in &mut search.blocks {
        block.bound(grid.size, hand, &search.subracks);
    }
    let head_start = recall.as_ref().and_then(|recall| recall.head_start(&grid.changes()));
    let (best, scope) = head_start.unwrap_or((Candidate::NONE, Changes::all(grid.size)));
    // The lanes outside the scope count as taken from the start.
    let outside =
        |block: usize| u64::from(!(scope.lanes >> (WIDTH * block)) as u16) * 0x0001_0001_0001_0001;
    let taken = [std::array::from_fn(|block| [outside(block); GROUPS]); RACK_SIZE];
    let bar = bar_of(&best);
    let mut turn = Turn { grid, anagrams, hand, valuation, search, scope, taken, best, bar };
    // Bingos have by far the highest bounds but seldom fit, so they have bands of their own.
    let bingos = (RACK_SIZE - 1..RACK_SIZE, if hand.blanks == 0 { &[] } else { BINGO_BANDS });
    for (rows, widths) in [bingos, (0..RACK_SIZE - 1, BANDS)] {
        turn.try_bands(rows, widths);
    }
    let best = turn.best;
    if let Some(recall) = recall {
        std::mem::swap(&mut search.subracks, &mut recall.subracks);
        recall.note(best, &grid.changes());
    }
    best
}

/// The least bound that could match a play. Bounds are trusted only well below where they saturate,
/// and a lower bar only prunes less.
#[inline(always)]
fn bar_of(best: &Candidate) -> i16 {
    rounded_up(best.equity).clamp((IMPOSSIBLE + 1).into(), (UNBOUNDED / 2).into()) as i16
}

impl Turn<'_> {
    /// Tries the windows of `row + 1` tiles, for each of `rows`.
    #[inline(always)]
    fn try_bands(&mut self, rows: Range<usize>, widths: &[i16]) {
        let Some(mut floor) = self.ordinary_top(rows.clone()) else { return };
        let mut widths = widths.iter();
        self.search.open.clear();
        loop {
            let lower = widths.next().map_or(i32::MIN, |&width| floor - i32::from(width));
            floor = lower.max(self.bar.into());
            self.choose_windows(rows.clone(), floor as i16);
            self.open_windows();
            self.choose_parts(floor as i16);
            self.try_sites();
            if floor <= self.bar.into() {
                return;
            }
        }
    }

    /// The highest bound but for those of the [`OUTLIERS`], or `None` if no window reaches the bar.
    #[inline(always)]
    fn ordinary_top(&self, rows: Range<usize>) -> Option<i32> {
        let none = Vector::splat(IMPOSSIBLE);
        let mut lanes = [none; BLOCKS];
        for (lanes, block) in lanes.iter_mut().zip(&self.search.blocks) {
            *lanes = block.greatest[rows.clone()].iter().copied().fold(none, Vector::max);
        }
        let highest =
            |lanes: [Vector; BLOCKS]| lanes.into_iter().fold(none, Vector::max).greatest();
        let mut top = highest(lanes);
        if top < self.bar {
            return None;
        }
        for _ in 0..OUTLIERS {
            for lanes in &mut lanes {
                *lanes = Vector::splat(top).above(*lanes).select(*lanes, none);
            }
            let next = highest(lanes);
            top = if next == IMPOSSIBLE { top } else { next };
        }
        Some(top.into())
    }

    /// Chooses the new windows whose bounds reach `floor`.
    #[inline(always)]
    fn choose_windows(&mut self, rows: Range<usize>, floor: i16) {
        let Search { blocks, chosen, .. } = self.search;
        let groups = self.grid.size.div_ceil(GROUP);
        let mut chosen = chosen.refill(RACK_SIZE * BLOCKS * GROUPS);
        for row in rows {
            for (number, (block, taken)) in blocks.iter().zip(&mut self.taken[row]).enumerate() {
                let in_groups = block.equities[row].as_chunks::<GROUP>().0.iter().zip(taken);
                for (n, (equities, taken)) in in_groups.enumerate().take(groups) {
                    let reached = !Vector::places_below(equities, floor);
                    let group =
                        Group { block: number as u8, row: row as u8, first: (n * GROUP) as u8 };
                    chosen.push_fan(reached & !*taken, group);
                    *taken |= reached;
                }
            }
        }
    }

    /// Gives each chosen window the parts of the rack that could be laid in it.
    #[inline(always)]
    fn open_windows(&mut self) {
        let Search { blocks, subracks, chosen, open, .. } = self.search;
        let mut open = open.append(count_members(chosen));
        for (group, place) in members(chosen) {
            let (block, column) = (&blocks[usize::from(group.block)], place % WIDTH);
            let (row, first) = (usize::from(group.row), usize::from(group.first) + place / WIDTH);
            let (from, to) = (block.reaches[column][first], block.reaches[column][first + row]);
            let length = to.end - from.start;
            // With nothing to play through, the tiles must be a word by themselves.
            let through = usize::from(length > group.row + 1);
            let Demands { factor, slots } = block.demands(row, first, column);
            let worths = &subracks.best_worth[row];
            let gap = worths[1][factor] - worths[through][factor];
            let bound = block.equities[row][first].0[column].saturating_add(gap);
            let site = Site {
                lane: group.block * WIDTH as u8 + column as u8,
                start: from.start,
                length,
                row: group.row,
                signature: to.to_end.wrapping_sub(from.to_start),
            };
            // A part with no tile for one of the squares cannot be laid.
            let placeable = MEETING[row][slots[0]] & MEETING[row][slots[1]];
            let parts = subracks.families[row][through] & placeable;
            let is_in_scope = self.scope.touch(site.lane.into(), site.start.into(), length.into());
            let item = Open { site, bound, factor: factor as u8 };
            open.push_if(is_in_scope & (parts != 0), Fan { set: parts, item });
        }
    }

    /// Takes from each open window the parts whose own bounds reach `floor`. The window's bound holds
    /// for each part, with that part's worth in place of the best.
    #[inline(always)]
    fn choose_parts(&mut self, floor: i16) {
        let Search { subracks, open, sites, .. } = self.search;
        let mut sites = sites.refill(open.len());
        open.retain(
            #[inline(always)]
            |Fan { set, item: Open { site, bound, factor } }| {
                let slack = i32::from(*bound) - i32::from(floor);
                let worthy = subracks.within(usize::from(site.row), usize::from(*factor), slack);
                sites.push_fan(*set & worthy, *site);
                *set &= !worthy;
                *set != 0
            },
        );
    }

    #[inline(always)]
    fn try_sites(&mut self) {
        let Turn { grid, anagrams, hand, valuation, ref mut best, .. } = *self;
        let Search { subracks, sites, lookups, spellings, .. } = self.search;
        for found in lookups.run(sites, grid, anagrams, subracks, hand.blanks) {
            let (lane, start) = (usize::from(found.lane), usize::from(found.start));
            let end = start + usize::from(found.length);
            if grid.is_counted_across(lane, start, end) {
                continue;
            }
            let window = Window::new(grid, lane, start, end);
            let letters = window.letters_laid(found.word(anagrams));
            // Blanks only lower the score, so no spelling with these slots can match the best. One
            // with other slots has a look-up of its own.
            let most = window.score(grid, letters) * UNITS_PER_POINT;
            if most + valuation.of_playing(found.used, hand.all) >= best.equity {
                window.spell(grid, hand, letters, spellings, &mut |found| {
                    best.improve(Candidate::play(found, hand, valuation))
                });
            }
        }
        self.bar = bar_of(best);
    }
}
