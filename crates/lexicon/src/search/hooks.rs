//! The letters that make a word into another.

use serde::Serialize;

use crate::{Alphabet, Letter, LetterSet, Lexicon, Symbol};

/// The letters that make a word when they are put before or after some letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hooks {
    /// Those that go before.
    pub front: LetterSet,
    /// Those that go after.
    pub back: LetterSet,
}

impl Hooks {
    /// The hooks of `letters`, which need not be a word themselves.
    pub fn of(letters: &[Letter], lexicon: &Lexicon) -> Self {
        let hooks = |join: fn(&[Letter], Letter) -> Vec<Letter>| {
            let all = lexicon.alphabet().letters().iter();
            all.filter(|&hook| lexicon.contains(&join(letters, hook))).collect()
        };
        Self {
            front: hooks(|letters, hook| [&[hook], letters].concat()),
            back: hooks(|letters, hook| [letters, &[hook]].concat()),
        }
    }

    /// The front hooks and the back hooks, in lower case.
    pub(super) fn spell(self, alphabet: &Alphabet) -> (Vec<String>, Vec<String>) {
        let spell =
            |hooks: LetterSet| hooks.iter().map(|hook| alphabet.lower(hook).to_owned()).collect();
        (spell(self.front), spell(self.back))
    }
}

/// The verdict on one word.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CheckedWord {
    /// The word, in lower case.
    pub word: String,
    /// Whether it is in the list, whatever `family` is. Another list may well differ.
    pub valid: bool,
    /// The sum of its tiles' values.
    pub score: i32,
    /// The letters that make a word when put before it.
    pub front_hooks: Vec<String>,
    /// The letters that make a word when put after it.
    pub back_hooks: Vec<String>,
}

impl CheckedWord {
    /// Looks a word up in `lexicon`, and its hooks in `offered`, which may hold fewer words.
    pub fn new(letters: &[Letter], lexicon: &Lexicon, offered: &Lexicon, score: i32) -> Self {
        let alphabet = lexicon.alphabet();
        let (front_hooks, back_hooks) = Hooks::of(letters, offered).spell(alphabet);
        Self {
            word: alphabet.lowercase(letters),
            valid: lexicon.contains(letters),
            score,
            front_hooks,
            back_hooks,
        }
    }

    /// The verdict on text with a character outside `alphabet`, which no list of it can hold.
    pub fn foreign(text: &str, alphabet: &Alphabet) -> Self {
        let mut word = String::new();
        for symbol in alphabet.symbols(text) {
            match symbol {
                Symbol::Letter(letter, _) => word.push_str(alphabet.lower(letter)),
                Symbol::Other(character) => word.push(character),
            }
        }
        Self { word, valid: false, score: 0, front_hooks: Vec::new(), back_hooks: Vec::new() }
    }
}
