//! A ceiling on what a player's last two tiles can score after a play, without listing their plays.
//!
//! If neither tile goes on a word end of the play, they would score the same without it, and
//! [`Elsewhere`] bounds that once for all the plays of a position. Otherwise there are few squares
//! to think of, and [`most_nearby`] scores them as if nearly every string of letters were a word.

use wordwright_lexicon::Graph;

use crate::endgame::choice::Choice;
use crate::endgame::nearby::hooks;
use crate::endgame::tiles::{Factors, PLACES, Tiles, square_number};
use crate::lane::{crossing, run_end, run_start};
use crate::{MAX_BOARD_SIZE, RACK_SIZE};

/// What can follow from some one-tile plays of a position.
#[derive(Clone)]
pub(super) struct Elsewhere {
    /// By the slot of the first tile: the most that it scores with a second hooked onto it.
    pub(super) hooked: [i32; RACK_SIZE],
    /// By square: the most that a play with a word end there scores, with what it adds to the
    /// score of a tile on that square.
    links: [i32; MAX_BOARD_SIZE * MAX_BOARD_SIZE],
    linked: Vec<usize>,
}

impl Default for Elsewhere {
    fn default() -> Elsewhere {
        Elsewhere { hooked: [0; _], links: [0; _], linked: Vec::new() }
    }
}

impl Elsewhere {
    pub(super) fn clear(&mut self) {
        self.hooked = [0; _];
        self.linked.drain(..).for_each(|square| self.links[square] = 0);
    }

    /// Takes in a play of one tile, after which no tile is worth more than `points`, and none
    /// scores more than `hook` on its word ends.
    #[inline(always)]
    pub(super) fn add(&mut self, board: &Tiles, choice: &Choice, points: i32, hook: i32) {
        let slot = choice.used.trailing_zeros() as usize;
        self.hooked[slot] = self.hooked[slot].max(choice.score + hook);
        let (place, own) =
            (choice.laid.trailing_zeros() as usize, board.points_of(choice.play.tiles()[0]));
        for (number, place) in [(choice.lane(), place), crossing(choice.lane(), place)] {
            let lane = &board.lanes[number];
            let (start, end) = lane.word_through(place);
            for place in [start.wrapping_sub(1), end].into_iter().filter(|&end| end < board.size) {
                let Factors { letter, word, .. } = lane.factors[place];
                let added =
                    (lane.points(start, end) + own + points * i32::from(letter)) * i32::from(word);
                let square = square_number(number, place);
                self.links[square] = self.links[square].max(choice.score + added);
                self.linked.push(square);
            }
        }
    }
}

/// The last two tiles.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    /// The letters that they can spell, and the points of the dearer.
    pub(super) letters: u64,
    pub(super) points: i32,
    /// The best score of either alone, before the play.
    pub(super) best_alone: i32,
}

/// The word that a tile on an empty square would be part of, along one lane.
#[derive(Clone, Copy)]
struct Word {
    lane: usize,
    place: usize,
    start: usize,
    end: usize,
    /// What the word scores, which is nothing if the tile is alone in it.
    score: i32,
}

#[inline(always)]
fn word_at(board: &Tiles, (number, place): (usize, usize), points: i32) -> Word {
    let lane = &board.lanes[number];
    let (start, end) = lane.word_through(place);
    let Factors { letter, word, .. } = lane.factors[place % PLACES];
    let score = (lane.points(start, end) + points * i32::from(letter)) * i32::from(word);
    Word { lane: number, place, start, end, score: score * i32::from(end - start > 1) }
}

/// A ceiling on what one tile scores on a word end of a play that is yet to be laid, given the
/// letters that it can spell and its points. Words are looked up only where that can get it below `bar`.
#[inline(always)]
pub(super) fn most_for_a_hook(
    board: &mut Tiles,
    graph: Graph,
    play: &Choice,
    (letters, points): (u64, i32),
    bar: i32,
) -> i32 {
    let most = most_for_any_hook(board, play, points);
    if most < bar {
        return most;
    }
    board.flip(play);
    let mut most = 0;
    for (lane, place) in word_ends(board, play) {
        let squares = [crossing(lane, place), (lane, place)];
        let score = word_at(board, squares[0], points).score
            + word_at(board, squares[1], points).score
            + i32::from(board.lanes[lane].factors[place].bonus);
        if score > most
            && (score < bar
                || hooks(board, graph, squares[1], hooks(board, graph, squares[0], letters).0).0
                    != 0)
        {
            most = score;
        }
    }
    board.flip(play);
    most
}

/// The most that one tile worth `points` could score on a word end of a play that is yet to be
/// laid, if every string of letters were a word.
#[inline(always)]
fn most_for_any_hook(board: &Tiles, choice: &Choice, points: i32) -> i32 {
    let (mut most, mut laid_points) = (0, 0);
    for (place, tile) in choice.tiles() {
        let (lane, place) = crossing(choice.lane(), place);
        let word = board.lanes[lane].word_through(place);
        most =
            most.max(most_at_ends(board, lane, word, (1 << place, board.points_of(tile)), points));
        laid_points += board.points_of(tile);
    }
    most.max(most_at_ends(board, choice.lane(), choice.span(), (choice.laid, laid_points), points))
}

/// The same for the two ends of one word, given the places and points of its new tiles.
#[inline(always)]
fn most_at_ends(
    board: &Tiles,
    number: usize,
    (start, end): (usize, usize),
    (laid, laid_points): (u32, i32),
    points: i32,
) -> i32 {
    let (lane, mut most) = (&board.lanes[number], 0);
    let filled = lane.filled | laid;
    for place in [start.wrapping_sub(1), end] {
        if place >= board.size {
            continue;
        }
        let Factors { letter, word, bonus } = lane.factors[place % PLACES];
        let own = points * i32::from(letter);
        let along = lane.points(run_start(filled, place), run_end(filled, place)) + laid_points;
        let (cross_lane, cross_place) = crossing(number, place);
        let (first, last) = board.lanes[cross_lane].word_through(cross_place);
        let across =
            (board.lanes[cross_lane].points(first, last) + own) * i32::from(last - first > 1);
        most = most.max((along + own + across) * i32::from(word) + i32::from(bonus));
    }
    most
}

#[inline(always)]
fn word_ends(board: &Tiles, play: &Choice) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (mut ends, mut count) = ([(0, 0); 2 * (RACK_SIZE + 1)], 0);
    board.for_each_word_end(play, |lane, place| {
        ends[count] = (lane as u8, place as u8);
        count += 1;
    });
    (0..count).map(move |n| (usize::from(ends[n].0), usize::from(ends[n].1)))
}

/// A ceiling below `target` on what `pair` scores with a tile on a word end of `play`, if it finds
/// one. The play must be on the board, and a first tile that goes elsewhere must be in `elsewhere`.
#[inline(always)]
pub(super) fn most_nearby(
    board: &Tiles,
    graph: Graph,
    play: &Choice,
    pair: Pair,
    elsewhere: &Elsewhere,
    target: i32,
) -> Option<i32> {
    let (mut most, mut best_alone) = (0, pair.best_alone);
    for (lane, place) in word_ends(board, play) {
        let words = [
            word_at(board, (lane, place), pair.points),
            word_at(board, crossing(lane, place), pair.points),
        ];
        let alone =
            words[0].score + words[1].score + i32::from(board.lanes[lane].factors[place].bonus);
        // The first tile went elsewhere, but changed a word through this square.
        // A link of no points adds nothing to what the other cases allow for.
        let link = elsewhere.links[square_number(lane, place)];
        let linked = if link > 0 { link + alone } else { 0 };
        let [(next, along), (beside, across)] = [
            with_a_second(board, words[0], words[1], pair),
            with_a_second(board, words[1], words[0], pair),
        ];
        // One tile goes here in a turn of its own, and the other next to its words or apart.
        let mut apart = alone + next.max(beside).max(best_alone);
        let (mut along, mut across, mut is_playable) = (along, across, true);
        if apart.max(along).max(across) >= target {
            let fits = |word: &Word| hooks(board, graph, (word.lane, word.place), pair.letters).0;
            let (first, second) = (fits(&words[0]), fits(&words[1]));
            is_playable = first & second != 0;
            // Two tiles laid together must each suit the word that crosses theirs.
            (along, across) = (along * i32::from(second != 0), across * i32::from(first != 0));
            apart *= i32::from(is_playable);
        }
        best_alone = best_alone.max(alone * i32::from(is_playable));
        most = most.max(linked).max(apart).max(along).max(across);
        if most >= target {
            return None;
        }
    }
    Some(most)
}

/// With a tile in `word`, the most that a second scores at either end of it in a later turn, and
/// the most that both score in one turn. The first tile's other word is `crossing_word`.
#[inline(always)]
fn with_a_second(board: &Tiles, word: Word, crossing_word: Word, pair: Pair) -> (i32, i32) {
    let lane = &board.lanes[word.lane];
    let first = lane.factors[word.place % PLACES];
    let (mut later, mut together) = (0, 0);
    for place in [word.start.wrapping_sub(1), word.end] {
        if place >= board.size {
            continue;
        }
        let (start, end) = lane.word_through(place);
        let second = lane.factors[place % PLACES];
        let run = lane.points(start.min(word.start), end.max(word.end))
            + pair.points * i32::from(second.letter);
        let side =
            word_at(board, crossing(word.lane, place), pair.points).score + i32::from(second.bonus);
        later = later.max((run + pair.points) * i32::from(second.word) + side);
        let main = (run + pair.points * i32::from(first.letter))
            * i32::from(first.word)
            * i32::from(second.word);
        together = together.max(main + side + crossing_word.score + i32::from(first.bonus));
    }
    (later, together)
}
