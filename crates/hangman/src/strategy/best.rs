//! The strategy for real opponents, who favour common words and know some that the list lacks.

use wordwright_lexicon::{Letter, LetterSet, Lexicon, Word, WordGroup};

use super::player::{Profile, Strategy};
use crate::exact::WeightedSearch;
use crate::names;
use crate::spelling::{Barred, Imagined, SpellingModel};
use crate::tally::Scores;
use crate::turn::Turn;

/// The chance, before any guess, that the secret is not in the list.
const UNKNOWN_PRIOR: f64 = 0.1;
/// The same for a [name](crate::with_names) that the list lacks. At 0.05 and 0.1 it won few more
/// names, and lost 0.5 and 1.1 points on words that were drawn by frequency.
const NAME_PRIOR: f64 = 0.03;
/// The part of a known word's chance that does not depend on its frequency.
const UNIFORM_SHARE: f64 = 0.5;
/// The spellings of unknown words that are followed at once.
const SPELLINGS: usize = 200;
/// How much likelier an unknown word is to be won after a hit than after a miss.
const WORTH_OF_A_HIT: f64 = 0.3;
/// The most candidates for which the exact search is tried.
const SEARCH_WORDS: usize = 200;
/// The most letters that the search compares.
const SEARCH_LETTERS: usize = 8;
/// The chance from which the whole word is worth guessing, if a wrong guess costs a life.
const SURE_ENOUGH: f64 = 0.9;
/// The same on the last life, which a wrong guess would lose.
const SURE_ENOUGH_ON_LAST_LIFE: f64 = 0.99;

/// Weighs the list's words by frequency, mixes in spellings that the list lacks, and searches
/// exactly once few words are left. It has a letter for any board. Its choices may improve from
/// one release to the next.
#[derive(Clone, Debug)]
pub struct Best {
    model: SpellingModel,
    words: usize,
    /// Indexed by word length.
    priors: Vec<Prior>,
}

/// All that [`Best`] has to say about a board.
#[derive(Clone, Debug)]
pub(crate) struct Advice<'a> {
    /// The letter to play, unless none is open.
    pub(crate) letter: Option<Letter>,
    /// Each open letter's chance of being in the word.
    pub(crate) chances: Scores,
    /// The words that fit, each with its chance, in no particular order.
    pub(crate) words: Vec<(Word<'a>, f64)>,
    /// The chance that the secret is not in the list.
    pub(crate) unknown: f64,
    /// The word to guess whole, if one is likely enough.
    pub(crate) whole_word: Option<Word<'a>>,
}

impl Best {
    /// The strategy for a guesser who knows `lexicon`. It learns how the words are spelled, in
    /// about a second for a million words.
    pub fn new(lexicon: &Lexicon) -> Self {
        Self::with_model(lexicon, SpellingModel::learn(lexicon))
    }

    /// As [`new`](Self::new), with what was learned from `lexicon` before.
    pub fn with_model(lexicon: &Lexicon, model: SpellingModel) -> Self {
        let priors = (0..=lexicon.max_length()).map(|length| Prior::new(lexicon.of_length(length)));
        Self { model, words: lexicon.len(), priors: priors.collect() }
    }

    /// Whether an answer with this chance is worth guessing whole.
    pub(crate) fn is_sure(chance: f64, lives_left: Option<u32>) -> bool {
        chance >= if lives_left == Some(1) { SURE_ENOUGH_ON_LAST_LIFE } else { SURE_ENOUGH }
    }

    /// The letter with the reasons for it.
    pub(crate) fn advise<'a>(&self, turn: &Turn<'a>, barred: Barred<'_>) -> Advice<'a> {
        let prior = self.priors.get(turn.length).copied().unwrap_or_default();
        // The model spreads its mass over all lengths, so the list's is spread likewise.
        let length_share = prior.words as f64 / self.words.max(1) as f64;
        let weight = |word| match names::share(word) {
            Some(share) => NAME_PRIOR * share,
            None => (1.0 - UNKNOWN_PRIOR) * length_share * prior.of(word),
        };
        let mut words: Vec<_> = turn.words().map(|word| (word, weight(word))).collect();
        let imagined = Imagined::new(&self.model, turn, SPELLINGS, barred);

        let known = words.iter().map(|(_, weight)| weight).sum::<f64>();
        let unknown = UNKNOWN_PRIOR * imagined.unknown_mass;
        let unknown = if words.is_empty() { 1.0 } else { unknown / (known + unknown) };

        let mut chances = Scores::default();
        for (word, weight) in &mut words {
            *weight *= (1.0 - unknown) / known.max(f64::MIN_POSITIVE);
            chances.add(LetterSet::of(word.letters()) & turn.open, *weight);
        }
        turn.open.iter().for_each(|letter| chances[letter] += unknown * imagined.chances[letter]);

        let letter = match certain_letters(turn) {
            LetterSet::EMPTY => {
                let bonus = |letter| WORTH_OF_A_HIT * unknown * imagined.chances[letter];
                search(turn, &words, &chances, bonus).or_else(|| chances.best(turn.open))
            }
            certain => chances.best(certain),
        };
        let sure = words.iter().find(|(_, chance)| Self::is_sure(*chance, turn.lives_left));
        let whole_word = sure.map(|(word, _)| *word);
        Advice { letter, chances, words, unknown, whole_word }
    }
}

impl Strategy for Best {
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        match certain_letters(turn) {
            only if only.len() == 1 => only.first(),
            _ => self.advise(turn, &|_| false).letter,
        }
    }

    fn profile(&self) -> Profile {
        Profile::trusting(10_000)
    }
}

/// The open letters that every candidate holds. They cost nothing if the secret is in the list.
fn certain_letters(turn: &Turn<'_>) -> LetterSet {
    let sets = turn.candidates.iter().map(|word| word.letters);
    sets.reduce(|common, letters| common & letters).unwrap_or_default() & turn.open
}

/// The letter with the best chance of winning: exactly so for the list's words, plus `bonus` for
/// the others. There is none if the position is too large to answer at once.
fn search(
    turn: &Turn<'_>,
    words: &[(Word<'_>, f64)],
    chances: &Scores,
    bonus: impl Fn(Letter) -> f64,
) -> Option<Letter> {
    // With no listed word at stake, the bonus alone would pick letters that none of them holds.
    let lives = turn.lives_at_stake()?;
    if !(2..=SEARCH_WORDS).contains(&words.len()) {
        return None;
    }
    let weights: Vec<f64> = words.iter().map(|&(_, chance)| chance).collect();
    let search = WeightedSearch::new(turn, &weights);
    let (mut best, mut best_value) = (None, f64::NEG_INFINITY);
    let held = turn.candidates.iter().fold(LetterSet::EMPTY, |all, word| all | word.letters);
    for letter in chances.ranked(held & turn.open).into_iter().take(SEARCH_LETTERS) {
        // A letter that loses more than this cannot overtake the best.
        let allowance = bonus(letter) - best_value;
        match search.loss_after(letter, lives, allowance) {
            Ok(Some(lost)) => (best, best_value) = (Some(letter), bonus(letter) - lost),
            Ok(None) => {}
            Err(_) => break,
        }
    }
    best
}

/// Turns a word's frequency into its chance of being picked among the words of its length.
#[derive(Clone, Copy, Debug, Default)]
struct Prior {
    words: usize,
    uniform: f64,
    per_familiarity: f64,
}

impl Prior {
    fn new(words: WordGroup<'_>) -> Self {
        let total: f64 = words.iter().map(familiarity).sum();
        let uniform = 1.0 / words.len() as f64;
        if total > 0.0 {
            Self {
                words: words.len(),
                uniform: UNIFORM_SHARE * uniform,
                per_familiarity: (1.0 - UNIFORM_SHARE) / total,
            }
        } else {
            Self { words: words.len(), uniform, per_familiarity: 0.0 }
        }
    }

    fn of(self, word: Word<'_>) -> f64 {
        self.uniform + self.per_familiarity * familiarity(word)
    }
}

/// People pick common words, but far less lopsidedly than running text does.
fn familiarity(word: Word<'_>) -> f64 {
    word.frequency().map_or(0.0, |frequency| f64::from(frequency).sqrt())
}
