//! How the board may open up, judged from the present belief alone.
//!
//! Running the solver on every board that could follow would cost seconds. Instead the turn is
//! taken to climb two ladders, of the best consonants and the best vowels, and doubt about the
//! answer to shrink with each rung.

use wordwright_lexicon::{Alphabet, Letter, LetterSet};

use crate::analysis::LetterOdds;
use crate::game::belief::Belief;
use crate::game::position::Position;
use crate::phrase::Phrase;

/// A first answer that is less likely than this tells nothing more about the doubt.
const LEAST_CONFIDENCE: f64 = 1e-5;
/// Later rungs are too far off to change the choice.
const MAX_RUNGS: usize = 10;
/// On a ladder, a copy counts for this much of a sure hit.
const COPY_WEIGHT: f64 = 0.25;
/// Doubt about unlisted answers shrinks as this power of the share of cells that stay hidden.
const THINNING: f64 = 4.0;
/// How much of the way to perfect hindsight a later call gets, once all doubt is gone.
const INSIGHT: f64 = 0.7;

/// A letter that could be called.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub(super) letter: Letter,
    pub(super) is_vowel: bool,
    pub(super) chance: f64,
    /// Its copies if it is there.
    pub(super) copies: f64,
    /// The share of the listed rival answers that it would not tell from the first.
    rivals_kept: f64,
}

/// A point in the turn: so many rungs up each ladder.
#[derive(Clone, Copy, Default)]
pub(super) struct Stage {
    pub(super) consonants: usize,
    pub(super) vowels: usize,
}

impl Stage {
    pub(super) fn after(self, vowel: bool) -> Self {
        let (consonants, vowels) = (usize::from(!vowel), usize::from(vowel));
        Self { consonants: self.consonants + consonants, vowels: self.vowels + vowels }
    }
}

/// The board at some stage.
#[derive(Clone, Copy)]
pub(super) struct BoardAhead {
    pub(super) doubt: f64,
    /// The share of its cells that are hidden.
    pub(super) hidden: f64,
    /// The number of different letters in them.
    pub(super) letters: usize,
}

impl BoardAhead {
    /// The first answer's chance once only `share` of the hidden cells are left.
    pub(super) fn confidence_with_hidden(self, share: f64) -> f64 {
        (-self.doubt * share.powf(THINNING)).exp()
    }
}

pub(super) struct Forecast {
    /// In the order in which they would be called.
    pub(super) consonants: Vec<Prospect>,
    pub(super) vowels: Vec<Prospect>,
    /// The expected numbers of different consonants and vowels that are hidden.
    distinct: [f64; 2],
    hidden: f64,
    share_hidden: f64,
    /// Minus the logarithm of the first answer's chance.
    doubt: f64,
    /// The listed rival answers' share of the chance that the first is wrong.
    listed: f64,
}

impl Forecast {
    pub(super) fn new(position: &Position, belief: &Belief, alphabet: &Alphabet) -> Self {
        let rivals = belief.solutions.get(1..).unwrap_or_default();
        let listed: f64 = rivals.iter().map(|&(_, chance)| chance).sum();
        let told_apart: Vec<_> = rivals
            .iter()
            .map(|(rival, chance)| (differing(&belief.solutions[0].0, rival), chance / listed))
            .filter(|(_, share)| share.is_finite())
            .collect();
        let prospect = |odds: LetterOdds| {
            let told = told_apart.iter().filter(|(letters, _)| letters.contains(odds.letter));
            Prospect {
                letter: odds.letter,
                is_vowel: alphabet.vowels().contains(odds.letter),
                chance: odds.probability.min(1.0),
                copies: (odds.expected_count / odds.probability.max(f64::MIN_POSITIVE)).max(1.0),
                rivals_kept: (1.0 - told.map(|(_, share)| share).sum::<f64>()).max(0.0),
            }
        };
        let open = position.open_letters(alphabet);
        let [consonants, vowels] = [alphabet.consonants(), alphabet.vowels()].map(|kind| {
            let mut ladder: Vec<_> = belief.ranked(open & kind).into_iter().map(prospect).collect();
            let merit = |p: &Prospect| p.chance * (1.0 + COPY_WEIGHT * p.copies);
            ladder.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            ladder
        });
        let confidence = belief.confidence().clamp(LEAST_CONFIDENCE, 1.0);
        Self {
            distinct: [&consonants, &vowels].map(|ladder| ladder.iter().map(|p| p.chance).sum()),
            consonants,
            vowels,
            hidden: position.puzzle.hidden().max(1) as f64,
            share_hidden: 1.0 - position.share_shown(),
            doubt: -confidence.ln(),
            listed: if confidence < 1.0 { (listed / (1.0 - confidence)).min(1.0) } else { 0.0 },
        }
    }

    /// The top of both ladders. One with any letter on it has at least one rung.
    pub(super) fn last_stage(&self) -> Stage {
        let rungs = |ladder: &[_], distinct: f64| {
            (distinct.round() as usize).clamp(1, MAX_RUNGS).min(ladder.len())
        };
        Stage {
            consonants: rungs(&self.consonants, self.distinct[0]),
            vowels: rungs(&self.vowels, self.distinct[1]),
        }
    }

    /// The doubt that is left at a stage.
    pub(super) fn doubt(&self, stage: Stage) -> f64 {
        self.doubt * self.doubt_kept(self.climbed(stage))
    }

    /// The doubt that is left if this letter is called now and is there.
    pub(super) fn doubt_after(&self, prospect: &Prospect) -> f64 {
        self.doubt * self.doubt_kept([prospect].into_iter())
    }

    pub(super) fn board(&self, stage: Stage) -> BoardAhead {
        let shown: f64 = self.climbed(stage).map(|p| p.copies).sum();
        let left = (self.hidden - shown).max(0.0);
        let letters = self.distinct.iter().sum::<f64>() - (stage.consonants + stage.vowels) as f64;
        BoardAhead {
            doubt: self.doubt(stage),
            hidden: self.share_hidden * left / self.hidden,
            letters: letters.max(1.0).min(left).round() as usize,
        }
    }

    /// The next rung from a stage. By then more is known, so its letter is likelier than it is now.
    pub(super) fn next(&self, stage: Stage, vowel: bool) -> Prospect {
        let (ladder, rung) =
            if vowel { (&self.vowels, stage.vowels) } else { (&self.consonants, stage.consonants) };
        let now = ladder[rung];
        let with_hindsight =
            (self.distinct[usize::from(vowel)] - rung as f64).clamp(now.chance, 1.0);
        let insight = INSIGHT * (1.0 - self.doubt_kept(self.climbed(stage)));
        Prospect { chance: now.chance + insight * (with_hindsight - now.chance), ..now }
    }

    /// The expected number of hidden consonant cells at a stage.
    pub(super) fn consonant_cells(&self, stage: Stage) -> f64 {
        let all: f64 = self.consonants.iter().map(|p| p.chance * p.copies).sum();
        let shown: f64 = self.consonants[..stage.consonants].iter().map(|p| p.copies).sum();
        (all - shown).max(0.0)
    }

    fn climbed(&self, stage: Stage) -> impl Iterator<Item = &Prospect> + Clone {
        self.consonants[..stage.consonants].iter().chain(&self.vowels[..stage.vowels])
    }

    /// Listed rivals fall only to letters that tell them apart. The unlisted ones thin out with
    /// the hidden cells.
    fn doubt_kept<'a>(&self, called: impl Iterator<Item = &'a Prospect> + Clone) -> f64 {
        let rivals: f64 = called.clone().map(|p| p.rivals_kept).product();
        let hidden = (1.0 - called.map(|p| p.copies).sum::<f64>() / self.hidden).max(0.0);
        self.listed * rivals + (1.0 - self.listed) * hidden.powf(THINNING)
    }
}

/// The letters whose cells differ between two answers.
fn differing(first: &Phrase, second: &Phrase) -> LetterSet {
    let pairs = first.letters().zip(second.letters());
    pairs.filter(|(a, b)| a != b).flat_map(|(a, b)| [a, b]).collect()
}
