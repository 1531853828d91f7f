//! Weighing the language model's view of a board's solutions with the solver's.

use crate::error::NeuralError;
use crate::model::{LanguageModel, Prompt};

/// Made-up puzzles that show the model the form of a line, and the sort of thing that an answer is.
const EXAMPLES: &str = "\
Wheel of Fortune answers

Phrase: no harm in asking
Thing: dented watering can
What Are You Doing?: watching the sun come up
Food & Drink: warm blueberry muffins
Proper Name: Amelia Earhart
Place: quiet fishing village
Before & After: paper tiger Woods
Event: surprise birthday party
People: cheerful librarians
On The Map: Tartu Estonia
Fun & Games: flying a box kite
Phrase: I can't wait to see you
Title: The Wind In The Willows
Things: spare shoelaces
";
const NO_CATEGORY: &str = "Puzzle";
const MAX_CATEGORY_CHARACTERS: usize = 60;

/// What is weighed of a solution: the logarithms of the solver's probability, and of the model's
/// with the expected capitals and with the other kind, since any category may hold a name.
pub type Opinion = [f64; 3];

/// From `cargo xtask fit-neural`, on past puzzles that the solver had not seen.
const WEIGHTS: Opinion = [0.78, 0.29, 0.105];

/// A solution with less than this share of the first's probability hardly ever overtakes it.
const LEAST_SHARE: f64 = 0.005;
const MAX_SOLUTIONS: usize = 12;
/// This much text bounds the time and the memory of a board, however long its solutions are.
const MAX_TEXT_BYTES: usize = 700;

/// How an answer would be written in ordinary text, which is what the model learned from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Capitals {
    /// Only words that usually have a capital get one.
    Prose,
    /// Every word gets one, as in a name or a title.
    EveryWord,
}

/// A language model that has read the examples, once for all boards.
pub struct Reranker {
    model: LanguageModel,
    prompt: Prompt,
}

impl Reranker {
    /// Has the model read the examples.
    pub fn new(model: LanguageModel) -> Result<Self, NeuralError> {
        Ok(Self { prompt: model.prompt(EXAMPLES)?, model })
    }

    /// Scores for the first few English `solutions`, which come with the solver's probabilities,
    /// likeliest first. Their new probabilities are in proportion to the scores' exponentials.
    ///
    /// There are no scores, and the model is not run, if the first solution has no serious rival.
    pub fn scores(
        &self,
        category: &str,
        capitals: Capitals,
        solutions: &[(impl AsRef<str>, f64)],
    ) -> Result<Vec<f64>, NeuralError> {
        let contenders = &solutions[..Self::contenders(solutions)];
        if contenders.len() < 2 {
            return Ok(Vec::new());
        }
        let weigh = |opinion: &Opinion| opinion.iter().zip(WEIGHTS).map(|(a, b)| a * b).sum();
        Ok(self.opinions(category, capitals, contenders)?.iter().map(weigh).collect())
    }

    /// How many of the solutions are worth the model's time.
    pub fn contenders(solutions: &[(impl AsRef<str>, f64)]) -> usize {
        let least = solutions.first().map_or(0.0, |(_, first)| first * LEAST_SHARE);
        let mut bytes = 0;
        let is_contender = |(text, probability): &&(_, f64)| {
            bytes += AsRef::<str>::as_ref(text).len();
            *probability > least && bytes <= MAX_TEXT_BYTES
        };
        solutions.iter().take(MAX_SOLUTIONS).take_while(is_contender).count()
    }

    /// What [`scores`](Self::scores) weighs, for each of the solutions.
    pub fn opinions(
        &self,
        category: &str,
        capitals: Capitals,
        solutions: &[(impl AsRef<str>, f64)],
    ) -> Result<Vec<Opinion>, NeuralError> {
        let other = if capitals == Capitals::Prose { Capitals::EveryWord } else { Capitals::Prose };
        let (label, mut lines) = (label(category), Vec::new());
        for (text, _) in solutions {
            for capitals in [capitals, other] {
                lines.push(format!("{label}: {}\n", self.in_prose(text.as_ref(), capitals)?));
            }
        }
        let chances = self.model.log_probabilities(&self.prompt, &lines)?;
        let opinion = |((_, probability), &[expected, other]): (&(_, f64), &[f64; 2])| {
            [probability.ln(), expected, other]
        };
        Ok(solutions.iter().zip(chances.as_chunks().0).map(opinion).collect())
    }

    fn in_prose(&self, text: &str, capitals: Capitals) -> Result<String, NeuralError> {
        let mut prose = String::new();
        for piece in text.split_inclusive([' ', '-']) {
            let lower = piece.to_ascii_lowercase();
            let word = lower.split(|c: char| !c.is_ascii_lowercase()).next().unwrap_or_default();
            let is_name = capitals == Capitals::EveryWord || self.is_usually_capitalised(word)?;
            prose += &if is_name { capitalised(&lower) } else { lower };
        }
        Ok(prose)
    }

    /// The tokenizer knows which form is commoner: it has fewer tokens, or tokens that were
    /// learned earlier and so have lower numbers.
    fn is_usually_capitalised(&self, word: &str) -> Result<bool, NeuralError> {
        let rarity = |form: &str| {
            let tokens = self.model.tokens(&format!(" {form}"))?;
            Ok::<_, NeuralError>((tokens.len(), (tokens.len() == 1).then(|| tokens[0])))
        };
        Ok(rarity(&capitalised(word))? < rarity(word)?)
    }
}

/// The category as the examples write theirs, on one short line.
fn label(category: &str) -> String {
    let short: String = category.chars().take(MAX_CATEGORY_CHARACTERS).collect();
    let words = short.split_whitespace().map(|word| capitalised(&word.to_ascii_lowercase()));
    let label = words.collect::<Vec<_>>().join(" ");
    if label.is_empty() { NO_CATEGORY.to_owned() } else { label }
}

fn capitalised(word: &str) -> String {
    let mut word = word.to_owned();
    if let Some(initial) = word.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    word
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hopeless_solutions_and_overlong_lists_are_cut() {
        assert_eq!(Reranker::contenders(&[("A", 0.9), ("B", 0.05), ("C", 1e-6)]), 2);
        assert_eq!(Reranker::contenders(&[("A", 0.01); 100]), MAX_SOLUTIONS);
        assert_eq!(Reranker::contenders(&vec![("A".repeat(250), 0.1); 9]), 2);
    }

    #[test]
    fn a_category_becomes_one_short_line() {
        assert_eq!(label(" FOOD &\ndrink"), "Food & Drink");
        assert_eq!(label(""), NO_CATEGORY);
        assert_eq!(label(&"é".repeat(999)).chars().count(), MAX_CATEGORY_CHARACTERS);
    }
}
