//! How open a board is: about how many words of each size and score a rack could play on it.
//!
//! No word is looked up. A [window](super::window) is expected to take as many words as a rack
//! spells of its length, times a factor for each square that restricts the letter: how often the
//! language puts the board's tile, or the hooks that the rack may hold, at that place in a word.

use multiversion::multiversion;

use super::grid::{Cell, Grid};
use crate::bits::ones;
use crate::evaluation::spelling::{LONGEST, PLACE, PLACES, Spelling};
use crate::{MAX_BOARD_SIZE, RACK_SIZE, Tile};

/// Plays are counted apart by size: up to two tiles, up to four, up to six, and bingos.
const SIZES: usize = 4;
const BANDS: usize = 8;
/// A play counts in full towards each band that its score reaches, and in part towards the next.
/// They are in average tiles' points, without the bingo bonus.
const BAND_SCORES: [f32; BANDS + 1] = [-1.0, 6.0, 10.0, 14.0, 19.0, 25.0, 33.0, 45.0, 70.0];

/// The expected words by player, size and band. Counting lanes as well, or hooks apart, predicted no
/// better on 61,000 English turns.
type Counts = [[[f32; BANDS]; SIZES]; 2];

/// How many figures describe a board.
pub(crate) const OPENINGS: usize = 2 * SIZES * BANDS;

/// For each of the two players, by a letter's index: the chance that a given tile of their next
/// rack can be that letter.
pub(crate) type Supplies = [[f32; 2]; Tile::KINDS];

/// What a square's choice of letters means for each player.
#[derive(Clone, Copy)]
struct Fit {
    /// By the square's place in the word: the factor on the number of words.
    factors: [[f32; 2]; PLACES],
    /// The points of the tile that would go there if it had a premium.
    heavy: [f32; 2],
}

/// The sums that a [`Fit`] is made from, for one letter.
#[derive(Clone, Copy)]
struct Offer {
    factors: [[f32; 2]; PLACES],
    points: [f32; 2],
    squares: [f32; 2],
}

const NO_OFFER: Offer = Offer { factors: [[0.0; 2]; PLACES], points: [0.0; 2], squares: [0.0; 2] };

#[inline(always)]
fn both(value: impl Fn(usize) -> f32) -> [f32; 2] {
    [value(0), value(1)]
}

impl Fit {
    #[inline(always)]
    fn of(letters: u64, offers: &[Offer]) -> Fit {
        let mut sum = NO_OFFER;
        for offer in ones(letters).map_while(|letter| offers.get(letter)) {
            let factors = sum.factors.as_flattened_mut().iter_mut();
            factors.zip(offer.factors.as_flattened()).for_each(|(sum, own)| *sum += own);
            sum.points = both(|n| sum.points[n] + offer.points[n]);
            sum.squares = both(|n| sum.squares[n] + offer.squares[n]);
        }
        // Weighting tiles by their points stands in for a player's choice of the heaviest.
        Fit { factors: sum.factors, heavy: both(|n| sum.squares[n] / (sum.points[n] + 1e-6)) }
    }
}

/// The fourth roots of the [`Counts`]. Only the best word is played, so the first few matter most.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn measure(
    grid: &Grid,
    spelling: &Spelling,
    supplies: &Supplies,
    mean_points: f32,
) -> [f32; OPENINGS] {
    let mut offers = [NO_OFFER; Tile::KINDS - 1];
    let offers = &mut offers[..spelling.liking.len()];
    for (letter, (offer, liking)) in offers.iter_mut().zip(&spelling.liking).enumerate() {
        let (supply, points) = (supplies[letter], f32::from(grid.tile_points[letter + 1]));
        for (factors, liking) in offer.factors.iter_mut().zip(liking) {
            *factors = both(|n| liking * supply[n]);
        }
        offer.points = both(|n| supply[n] * points);
        offer.squares = both(|n| supply[n] * points * points);
    }
    let free = Fit { factors: [[1.0; 2]; PLACES], ..Fit::of(u64::MAX, offers) };
    let survey = Survey {
        grid,
        spelling,
        offers,
        free,
        mean_points,
        floors: std::array::from_fn(|band| BAND_SCORES[band] * mean_points),
        slopes: std::array::from_fn(|band| {
            1.0 / ((BAND_SCORES[band + 1] - BAND_SCORES[band]) * mean_points)
        }),
    };
    let (mut found, mut fits) = (Counts::default(), [free; MAX_BOARD_SIZE]);
    for index in (0..2 * grid.size).filter(|&index| grid.anchors(index) != 0) {
        survey.lane(index, &mut fits, &mut found);
    }
    bytemuck::cast::<_, [f32; OPENINGS]>(found).map(|words| (words + 0.01).sqrt().sqrt())
}

struct Survey<'a> {
    grid: &'a Grid,
    spelling: &'a Spelling,
    offers: &'a [Offer],
    /// A square that takes any letter.
    free: Fit,
    mean_points: f32,
    floors: [f32; BANDS],
    slopes: [f32; BANDS],
}

impl Survey<'_> {
    #[inline(always)]
    fn lane(&self, index: usize, fits: &mut [Fit; MAX_BOARD_SIZE], found: &mut Counts) {
        let lane = &self.grid.lanes[index];
        let (empty, anchors) = (self.grid.empty_squares(index), self.grid.anchors(index));
        // A lone tile restricts its neighbours no more than its own factor says.
        let before_run = lane.filled >> 1 & lane.filled >> 2;
        let after_run = lane.filled << 1 & lane.filled << 2;
        let mut bound = lane.filled | (lane.hooked | before_run) & empty;
        for place in ones(bound & empty) {
            fits[place] = Fit::of(lane.cells[place].later_letters(), self.offers);
        }
        for place in ones(lane.filled) {
            let liking = self.spelling.liking.get(usize::from(lane.letters[place]));
            for (factors, &liking) in
                fits[place].factors.iter_mut().zip(liking.unwrap_or(&[0.0; _]))
            {
                *factors = [liking; 2];
            }
        }

        for first in ones(empty) {
            let (start, letters) = (lane.run_start(first), lane.cells[first].first_letters());
            if letters == 0 || anchors >> first & ((1 << RACK_SIZE) - 1) == 0 {
                continue;
            }
            // No later window has this square, so its fit as the first can replace the other.
            if after_run >> first & 1 != 0 {
                (fits[first], bound) = (Fit::of(letters, self.offers), bound | 1 << first);
            }
            let mut score = Score::new(&lane.cells[first]);
            let mut orders = 1.0;
            for (laid, last) in ones(empty >> first << first).take(RACK_SIZE).enumerate() {
                let (cell, end) = (&lane.cells[last], lane.run_end(last));
                if cell.later_letters() == 0 || end - start > LONGEST {
                    break;
                }
                let fit = if bound >> last & 1 != 0 { &fits[last] } else { &self.free };
                score.add(cell, fit.heavy, self.mean_points);
                orders *= (RACK_SIZE - laid) as f32;
                if (anchors & ((2 << last) - 1)) >> first == 0 {
                    continue;
                }
                let mut words = [orders * self.spelling.word_chance[end - start]; 2];
                for offset in ones((bound & ((1 << end) - 1)) >> start) {
                    let place = usize::from(PLACE[end - start][offset]) % PLACES;
                    words = both(|n| words[n] * fits[start + offset].factors[place][n]);
                }
                for ((found, words), total) in found.iter_mut().zip(words).zip(score.totals()) {
                    for (band, count) in found[laid / 2].iter_mut().enumerate() {
                        let reached = (total - self.floors[band]) * self.slopes[band];
                        *count += words * reached.clamp(0.0, 1.0);
                    }
                }
            }
        }
    }
}

/// A window's likely score for each player: average tiles, with a heavy one where it gains most.
struct Score {
    main: f32,
    word_factor: f32,
    heavy_gain: [f32; 2],
    side: [f32; 2],
}

impl Score {
    #[inline(always)]
    fn new(first: &Cell) -> Score {
        let main = f32::from(first.before_points);
        Score { main, word_factor: 1.0, heavy_gain: [0.0; 2], side: [0.0; 2] }
    }

    #[inline(always)]
    fn add(&mut self, cell: &Cell, heavy: [f32; 2], mean_points: f32) {
        let factor = f32::from(cell.letter_factor);
        self.main += factor * mean_points + f32::from(cell.after_points);
        self.word_factor *= f32::from(cell.word_factor);
        self.heavy_gain = both(|n| self.heavy_gain[n].max(factor * (heavy[n] - mean_points)));
        let (points, factor) = (f32::from(cell.side_points), f32::from(cell.side_factor));
        self.side = both(|n| self.side[n] + points + factor * heavy[n]);
    }

    #[inline(always)]
    fn totals(&self) -> [f32; 2] {
        both(|n| (self.main + self.heavy_gain[n]) * self.word_factor + self.side[n])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evaluation::tests::random_game;
    use crate::lane::square_at;

    /// The count of one player's words of each size, whatever they score, square by square.
    fn plain_words(grid: &Grid, spelling: &Spelling, supply: &[f32]) -> [f32; SIZES] {
        let mut words = [0.0; SIZES];
        for (index, lane) in grid.lanes[..2 * grid.size].iter().enumerate() {
            let tile = |place: usize| grid.board.get(square_at(index, place).0);
            let is_filled = |place: usize| place < grid.size && tile(place).is_some();
            let run_at = |place: usize| is_filled(place) && is_filled(place + 1);
            for start in (0..grid.size).filter(|&start| start == 0 || !is_filled(start - 1)) {
                for end in
                    (start + 2..=grid.size.min(start + LONGEST)).filter(|&end| !is_filled(end))
                {
                    let laid: Vec<usize> =
                        (start..end).filter(|&place| !is_filled(place)).collect();
                    if laid.len() > RACK_SIZE
                        || laid.iter().all(|place| grid.anchors(index) >> place & 1 == 0)
                    {
                        continue;
                    }
                    let factor = |place: usize| {
                        let liking = |letter: usize| {
                            spelling.liking[letter][usize::from(PLACE[end - start][place - start])]
                        };
                        if let Some(tile) = tile(place) {
                            return liking(tile.letter().index());
                        }
                        let (cell, is_first) = (&lane.cells[place], place == laid[0]);
                        let follows_run = is_first && place >= 2 && run_at(place - 2);
                        let letters =
                            if follows_run { cell.first_letters() } else { cell.later_letters() };
                        if letters == 0 || is_first && cell.first_letters() == 0 {
                            0.0
                        } else if follows_run || run_at(place + 1) || lane.hooked >> place & 1 != 0
                        {
                            ones(letters).map(|letter| liking(letter) * supply[letter]).sum()
                        } else {
                            1.0
                        }
                    };
                    let orders: usize = (0..laid.len()).map(|n| RACK_SIZE - n).product();
                    let fit: f32 = (start..end).map(factor).product();
                    words[(laid.len() - 1) / 2] +=
                        orders as f32 * spelling.word_chance[end - start] * fit;
                }
            }
        }
        words
    }

    #[test]
    fn the_counts_equal_those_of_a_plain_pass_over_every_stretch() {
        let supplies: Supplies = std::array::from_fn(|n| [0.03, (n % 5) as f32 / 50.0]);
        for rules in 0..4 {
            let (kit, positions) = random_game(rules, 7);
            let (mut generator, model) = (kit.generator(), &kit.leaves.evaluation().unwrap().0);
            for position in positions.iter().step_by(3) {
                generator.set_board(position.board());
                // With so small a unit, every play reaches the lowest band.
                let found = generator.openings(&model.spelling, &supplies, 1e-3);
                for (player, found) in found.chunks(SIZES * BANDS).enumerate() {
                    let supply = supplies.map(|both| both[player]);
                    let plain = plain_words(&generator.grid, &model.spelling, &supply);
                    for (bands, plain) in found.chunks(BANDS).zip(plain) {
                        assert!(
                            (bands[0] / (plain + 0.01).powf(0.25) - 1.0).abs() < 1e-3,
                            "{bands:?} {plain}"
                        );
                        assert!(bands.is_sorted_by(|a, b| a >= b));
                    }
                }
            }
        }
    }
}
