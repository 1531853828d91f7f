//! Trying one letter: the searches of its misses and of its classes of hits. The facts that are
//! named by number are those of [`search`](super::search).

use wordwright_lexicon::{Letter, LetterSet};

use super::frame::{BLOCK, Frame, Narrow, Set, Size, Wide, Width};
use super::hits::{Class, Split};
use super::ranking::Choice;
use super::search::{Node, Query, loss, recall, search};
use super::solver::{Stopped, Worker};
use super::table::Knowledge;

// These change only the speed. They were tuned on the words of 4 to 9 letters of
// `american-english`, with 4 to 6 lives.

/// The misses go before the hits once the loss that is still wanted is at most this many 1024ths of
/// their weight, by their lives. They then usually reach the bound alone, and more cheaply.
const MISSES_SUFFICE: [u64; 8] = [0, 600, 400, 250, 150, 90, 54, 32];
/// A set moves to a smaller frame if it has at most this many words for each block saved, times
/// the square of the lives.
const WORTH_A_BLOCK: u32 = 4;
/// A class of hits asks its [path](super::path) for a bound from this weight.
const WORTH_A_PATH: u32 = 6;

/// What trying a letter showed.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    /// The loss after the letter.
    pub(super) loss: u32,
    /// The part of it among the hits, for fact 5.
    pub(super) among_hits: u32,
}

/// The loss after a letter whose miss costs no life, for fact 5.
#[inline(never)]
pub(super) fn loss_if_free<W: Width>(
    worker: &mut Worker<'_>,
    node: &Node<'_, W>,
    choice: Choice,
    bound: u32,
) -> Result<u32, Stopped> {
    let (set, lives, letter) = (node.set, node.lives, choice.letter());
    let (roster, open) = (worker.roster(), node.open.without(letter));
    let mut hits = worker.hits.split((roster, worker.table()), set, letter, lives);
    while hits.loss < bound && improve_hits(worker, node, letter, &mut hits, bound)? {}
    let (among_hits, misses) = (hits.loss, hits.rest_of(set.size, choice.weight()));
    worker.hits.release(hits);
    let (misses, path) = (set.without(letter, misses, open), node.path.after_miss(letter, roster));
    Ok(among_hits + loss(worker, &misses, path, lives, bound.saturating_sub(among_hits))?)
}

/// [`try_letter`] for callers outside the hot loop.
#[inline(never)]
pub(super) fn try_one_letter<W: Width>(
    worker: &mut Worker<'_>,
    node: &Node<'_, W>,
    choice: Choice,
    bound: u32,
) -> Result<Trial, Stopped> {
    try_letter(worker, node, choice, bound)
}

/// The loss after playing a letter.
#[inline(always)]
pub(super) fn try_letter<W: Width>(
    worker: &mut Worker<'_>,
    node: &Node<'_, W>,
    choice: Choice,
    bound: u32,
) -> Result<Trial, Stopped> {
    let (set, lives, letter) = (node.set, node.lives, choice.letter());
    let open = node.open.without(letter);
    let (roster, table) = (worker.roster(), worker.table());
    let mut hits = worker.hits.split((roster, table), set, letter, lives);
    let misses = hits.rest_of(set.size, choice.weight());
    let floor = node.miss_floor(choice);
    let mut known = Knowledge::default();
    if hits.loss + floor < bound {
        known = recall(table, misses, lives - 1);
    }
    known.loss = known.loss.max(floor);
    let miss_path = node.path.after_miss(letter, roster);
    if hits.loss + known.loss < bound {
        if !known.is_exact {
            known.loss = known.loss.max(miss_path.floor(table, lives - 1, misses.weight));
        }
        worker.hits.raise_floors(
            roster,
            &mut hits,
            #[inline(always)]
            |answer, weight| {
                if weight < WORTH_A_PATH {
                    return 0;
                }
                node.path.after_hit(letter, answer).floor(table, lives, weight)
            },
        );
    }
    let share = MISSES_SUFFICE[(lives as usize - 1).min(MISSES_SUFFICE.len() - 1)];
    let misses_suffice = (u64::from(misses.weight) * share / 1024) as u32;

    // As a rule the hits come first: they are smaller, and narrow the bound for the misses.
    while hits.loss + known.loss < bound {
        let wanted = bound - hits.loss;
        if !known.is_exact && (hits.unsolved.is_empty() || wanted <= misses_suffice) {
            let query =
                Query { path: miss_path, lives: lives - 1, floor: known.loss, bound: wanted };
            let loss = search_misses(worker, &set.without(letter, misses, open), query)?;
            known = Knowledge { loss, is_exact: loss < wanted };
        } else if !improve_hits(worker, node, letter, &mut hits, bound - known.loss)? {
            break;
        }
    }
    let trial = Trial { loss: hits.loss + known.loss, among_hits: hits.loss };
    worker.hits.release(hits);
    Ok(trial)
}

/// Searches one more class of `hits`, whose loss is below `bound` so far, unless all are solved.
#[inline(always)]
fn improve_hits<W: Width>(
    worker: &mut Worker<'_>,
    node: &Node<'_, W>,
    letter: Letter,
    hits: &mut Split,
    bound: u32,
) -> Result<bool, Stopped> {
    let Some(class) = worker.hits.next_class(hits) else { return Ok(false) };
    hits.loss -= class.floor;
    let (path, open) = (node.path.after_hit(letter, class.answer), node.open.without(letter));
    let query = Query { path, lives: node.lives, floor: class.floor, bound: bound - hits.loss };
    hits.loss += if class.words as usize <= BLOCK {
        search_class::<Narrow>(worker, class, open, query)?
    } else {
        search_class::<Wide>(worker, class, open, query)?
    };
    Ok(true)
}

/// Searches a class of hits in a frame of its own.
#[inline(always)]
fn search_class<W: Width>(
    worker: &mut Worker<'_>,
    class: Class,
    open: LetterSet,
    query: Query,
) -> Result<u32, Stopped> {
    let mut frame = Frame::<W>::new(class.words);
    let set = frame.fill(worker.roster(), worker.hits.members(class), class.key, open);
    search(worker, &set, query)
}

/// Searches a set in its frame, or in a smaller one if that pays.
#[inline(always)]
fn search_misses<W: Width>(
    worker: &mut Worker<'_>,
    set: &Set<'_, W>,
    query: Query,
) -> Result<u32, Stopped> {
    let (Size { key, words, .. }, lives) = (set.size, query.lives);
    let saved = (set.blocks() - (words as usize).div_ceil(BLOCK)) as u32;
    if set.blocks() == 1
        || words > saved.saturating_mul(WORTH_A_BLOCK).saturating_mul(lives.saturating_pow(2))
    {
        search(worker, set, query)
    } else if words as usize <= BLOCK {
        let mut frame = Frame::<Narrow>::new(words);
        let set = frame.fill(worker.roster(), set.members(), key, set.open);
        search(worker, &set, query)
    } else {
        let mut frame = Frame::<Wide>::new(words);
        let set = frame.fill(worker.roster(), set.members(), key, set.open);
        search(worker, &set, query)
    }
}
