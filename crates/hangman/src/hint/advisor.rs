//! Hints from a word list.

use std::fmt;

use wordwright_lexicon::{Control, Letter, LetterSet, Lexicon, Word};

use super::advice::Hint;
use crate::board::Board;
use crate::guesser::Guesser;
use crate::names::with_names;
use crate::position::Position;
use crate::spelling::{Barred, SpellingModel};
use crate::strategy::{Advice, Best, Builtin, Kind, Optimal, Spelling, Strategy, StrategyError};
use crate::tally::Scores;
use crate::turn::Turn;

/// A built-in strategy that gives its reasons.
#[derive(Clone)]
pub struct Advisor<'a> {
    lexicon: &'a Lexicon,
    strategy: Builtin,
    model: Option<&'a SpellingModel>,
    names: Option<&'a Lexicon>,
    is_unwanted: Barred<'a>,
    control: Control,
}

impl<'a> Advisor<'a> {
    /// An advisor who knows `lexicon`, and has no time limit.
    pub fn new(lexicon: &'a Lexicon, strategy: Builtin) -> Self {
        let control = Control::new();
        Self { lexicon, strategy, model: None, names: None, is_unwanted: &|_| false, control }
    }

    /// Gives what was learned from the list, which a strategy that [spells](Kind::spells) must
    /// otherwise learn for each hint.
    #[must_use]
    pub fn with_model(self, model: Option<&'a SpellingModel>) -> Self {
        Self { model, ..self }
    }

    /// Gives the [names](crate::with_names) that `best` knows beside the list.
    #[must_use]
    pub fn with_names(self, names: Option<&'a Lexicon>) -> Self {
        Self { names, ..self }
    }

    /// Keeps words out of the hints, whether the list has them or not. They are not offered, no
    /// letter is likelier for being in them, and no letter is advised that would complete one.
    #[must_use]
    pub fn avoiding(self, is_unwanted: &'a dyn Fn(&[Letter]) -> bool) -> Self {
        Self { is_unwanted, ..self }
    }

    /// Puts the searches under `control`.
    #[must_use]
    pub fn with_control(self, control: &Control) -> Self {
        Self { control: control.clone(), ..self }
    }

    /// The strategy's letter, with at most `top` words. Only `best` and `spelling` have chances of
    /// their own; the others take every word that fits as equally likely.
    ///
    /// # Errors
    /// If the board has several words, or as [`Builtin::build`].
    pub fn hint(&self, position: &Position, top: usize) -> Result<Hint, StrategyError> {
        let (lexicon, board, kind) = (self.lexicon, position.board(), self.strategy.kind);
        if position.layout().has_several_words() {
            return Err(StrategyError::StrategyNeedsOneWord { strategy: kind.name() });
        }
        let barred = |word: &[Letter]| position.refuses(word) || (self.is_unwanted)(word);
        let length = board.cells().len();
        let names = self.names.filter(|_| kind == Kind::Best);
        let known = names.map(|names| with_names(lexicon, names, length..=length));
        let known = known.as_ref().unwrap_or(lexicon);
        let ask = |strategy: &dyn Strategy, look: &dyn Fn(&Turn<'_>) -> Hint| {
            let guesser = Guesser::new(known, strategy).with_control(&self.control);
            // Whoever asks with no life left is playing on, as if on the last one.
            guesser.with_turn(board, Some(position.lives_left().max(1)), &barred, look)
        };
        let explain = |advice: Advice<'_>| self.explain(advice, board, &barred, top);
        let model = || self.model.cloned().unwrap_or_else(|| SpellingModel::learn(lexicon));
        let plain = || equal_chances(board, lexicon, &barred);
        if kind.searches() {
            // The search has no steps to count, but its caller should know that it can be stopped.
            self.control.report("searching", 0, None);
        }
        Ok(match kind {
            Kind::Best => {
                let best = Best::with_model(lexicon, model());
                ask(&best, &|turn| {
                    let advice = best.advise(turn, &barred);
                    Hint { unknown_probability: Some(advice.unknown), ..explain(advice) }
                })
            }
            Kind::Spelling => {
                let spelling = Spelling::with_model(model());
                ask(&spelling, &|turn| {
                    let chances = spelling.chances(turn, &barred);
                    explain(Advice { letter: chances.best(turn.open), chances, ..plain() })
                })
            }
            Kind::Optimal if !board.is_complete() => ask(&Optimal, &|turn| {
                let (proof, words) = (Optimal::prove(turn), turn.candidates.len());
                let letter = proof.map(|(letter, _)| letter).or_else(|| turn.commonest_letter());
                Hint {
                    win_probability: proof.map(|(_, wins)| wins as f64 / words as f64),
                    is_cut_short: proof.is_none() && words > 0,
                    ..explain(Advice { letter, ..plain() })
                }
            }),
            _ => {
                let strategy = self.strategy.build(lexicon, .., None)?;
                ask(&*strategy, &|turn| {
                    let letter = (!board.is_complete()).then(|| strategy.guess(turn)).flatten();
                    let is_cut_short = kind.searches() && self.control.should_stop();
                    Hint { is_cut_short, ..explain(Advice { letter, ..plain() }) }
                })
            }
        })
    }

    fn explain(&self, advice: Advice<'_>, board: &Board, barred: Barred<'_>, top: usize) -> Hint {
        let Advice { mut letter, chances, mut words, whole_word, .. } = advice;
        // A strategy may go by a fixed order, or by words that cannot be the secret.
        let open = board.useful_letters(self.lexicon.alphabet().letters(), barred);
        if letter.is_some_and(|letter| !open.contains(letter)) {
            letter = chances.best(open);
        }
        let letters = chances.ranked(open).into_iter().filter(|&letter| chances[letter] > 0.0);
        let frequency = |word: &Word<'_>| word.frequency().unwrap_or_default();
        words.sort_by(|(a, chance_a), (b, chance_b)| {
            chance_b.total_cmp(chance_a).then(frequency(b).total_cmp(&frequency(a)))
        });
        let spell = |word: Word<'_>| word.letters().to_vec();
        Hint {
            letter,
            whole_word: whole_word.filter(|_| !board.is_complete()).map(spell),
            total: words.len() as u64,
            letters: letters.map(|letter| (letter, chances[letter].min(1.0))).collect(),
            words: words.iter().take(top).map(|&(word, chance)| (spell(word), chance)).collect(),
            ..Hint::default()
        }
    }
}

impl fmt::Debug for Advisor<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Advisor")
            .field("lexicon", self.lexicon)
            .field("strategy", &self.strategy)
            .finish_non_exhaustive()
    }
}

/// The chances if every word that fits is as likely as any other.
fn equal_chances<'a>(board: &Board, lexicon: &'a Lexicon, barred: Barred<'_>) -> Advice<'a> {
    let words: Vec<Word<'a>> =
        board.candidates(lexicon).filter(|word| !barred(word.letters())).collect();
    let total = words.len().max(1) as f64;
    let mut chances = Scores::default();
    words.iter().for_each(|word| chances.add(LetterSet::of(word.letters()), 1.0));
    lexicon.alphabet().letters().iter().for_each(|letter| chances[letter] /= total);
    let words = words.into_iter().map(|word| (word, 1.0 / total)).collect();
    Advice { letter: None, chances, words, unknown: 0.0, whole_word: None }
}
