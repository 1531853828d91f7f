//! The computer's levels of strength, and the words that the weaker ones know.

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Letter, Lexicon, Marks, Word};

use crate::{Budget, Style};

/// How many of the most frequent words count as everyday ones.
const EVERYDAY_WORDS: usize = 20_000;

/// A word that is too odd to be a secret counts only among this many, as Turkish VE and İLE do.
const COMMONEST_WORDS: usize = 4_000;

/// Where no frequencies are known, short words stand in for everyday ones.
const SHORT_WORD: usize = 6;

/// A computer player, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Player {
    /// Low scores with everyday words.
    Beginner,
    /// The top score with everyday words.
    #[default]
    Casual,
    /// The top score with the whole lexicon.
    Score,
    /// The best equity: score plus leave.
    Static,
    /// The best chance to win by the learned evaluation, which also sees the board and the lead.
    Value,
    /// Full strength: simulation, and exact search near the end.
    Best,
}

impl Player {
    /// Its name in requests and records.
    pub fn name(self) -> &'static str {
        match self {
            Player::Beginner => "beginner",
            Player::Casual => "casual",
            Player::Score => "score",
            Player::Static => "static",
            Player::Value => "value",
            Player::Best => "best",
        }
    }

    /// How its [`Bot`](crate::Bot) picks a move. Only the strongest uses the budget.
    pub fn style(self, budget: Budget) -> Style {
        match self {
            Player::Beginner => Style::LowScore,
            Player::Casual | Player::Score => Style::Score,
            Player::Static => Style::Static,
            Player::Value => Style::Value,
            Player::Best => Style::Best(budget),
        }
    }

    /// Whether its bot is to be given only the [`everyday_words`].
    pub fn knows_few_words(self) -> bool {
        matches!(self, Player::Beginner | Player::Casual)
    }
}

/// The inoffensive words of `lexicon` that a newcomer would know: the most frequent by the figures
/// of `guide`, which may be the lexicon itself, or with no guide the short ones.
pub fn everyday_words<'a>(lexicon: &'a Lexicon, guide: Option<&'a Lexicon>) -> Vec<&'a [Letter]> {
    let is_playable = |word: &Word<'_>| {
        !word.marks().intersects(Marks::OFFENSIVE | Marks::NAME | Marks::APOSTROPHE)
            && lexicon.contains(word.letters())
    };
    let mut words: Vec<Word<'a>> = guide.unwrap_or(lexicon).words().filter(is_playable).collect();
    if guide.is_some() {
        words.sort_by(|a, b| b.frequency().unwrap_or(0.0).total_cmp(&a.frequency().unwrap_or(0.0)));
        words.truncate(EVERYDAY_WORDS);
        let rarer = words.split_off(words.len().min(COMMONEST_WORDS));
        words.extend(rarer.into_iter().filter(|word| !word.marks().contains(Marks::GUESS_ONLY)));
    } else {
        words.retain(|word| word.letters().len() <= SHORT_WORD);
    }
    words.iter().map(Word::letters).collect()
}
