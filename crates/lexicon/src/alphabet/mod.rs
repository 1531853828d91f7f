//! Alphabets: the one place where text becomes letters and letters become text.

mod built_in;
mod definition;
mod error;
mod reading;
#[cfg(test)]
mod tests;
mod writing;

use std::fmt;
use std::sync::Arc;

use encoding_rs::Encoding;
use rustc_hash::FxHashMap;

pub use error::AlphabetError;
pub use reading::{Symbol, TextError};

use crate::{Letter, LetterSet};

/// Whether a letter is written small or as a capital.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Case {
    /// A small letter.
    Lower,
    /// A capital.
    Upper,
}

/// A language's letters, with their order and their capitals. Clones are free.
///
/// A letter may be several characters, like Spanish CH. Text is read longest letter first, and
/// brackets settle any doubt: `[CH]` is one letter and `[C]H` two.
///
/// ```
/// use wordwright_lexicon::Alphabet;
///
/// let welsh = Alphabet::from_toml(r#"
///     code = "cy"
///     name = "Welsh"
///     letters = "a b c ch d dd e f ff g ng h i j l ll m n o p ph r rh s t th u w y"
///     vowels = "a e i o u w y"
/// "#)?;
/// let word = welsh.parse_word("Llech")?;
/// assert_eq!(word.len(), 3);
/// assert_eq!(welsh.uppercase(&word), "LLECH");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Alphabet(Arc<Language>);

/// A letter of several characters, after its small characters.
type Compound = (Vec<char>, Letter);

struct Language {
    definition: String,
    code: String,
    name: String,
    other_names: Vec<String>,
    capitalises_nouns: bool,
    tournament_lexicons: Vec<String>,
    lower: Vec<String>,
    upper: Vec<String>,
    vowels: LetterSet,
    tile_counts: Vec<f64>,
    encoding: Option<&'static Encoding>,
    /// Each character of a letter, in either case, with its small form and its case.
    characters: FxHashMap<char, (char, Case)>,
    /// The letters of one character, by their small form.
    singles: FxHashMap<char, Letter>,
    /// The letters of several characters, longest first.
    compounds: Vec<Compound>,
    /// Foreign characters, small, and the text that stands for each.
    folds: FxHashMap<char, String>,
}

impl Alphabet {
    /// The language's short code, such as `en`.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// The code's letters and digits in lower case, which are fit for a file's name or a table's cell.
    pub fn plain_code(&self) -> String {
        let plain = self.code().replace(|c: char| !c.is_alphanumeric(), "").to_ascii_lowercase();
        if plain.is_empty() { "other".to_owned() } else { plain }
    }

    /// The language's name, such as `English`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Whether `name` is the language's code or one of its names, in any case.
    pub fn is_called(&self, name: &str) -> bool {
        let name = name.to_lowercase();
        let mut names = [&self.0.code, &self.0.name].into_iter().chain(&self.0.other_names);
        names.any(|own| own.to_lowercase() == name)
    }

    /// Whether a letter's capital differs from its small form. In Hebrew or Persian none does, nor
    /// does that of ß, so the [`Case`] in which such a letter is read tells nothing.
    #[inline]
    pub fn has_capital(&self, letter: Letter) -> bool {
        self.lower(letter) != self.upper(letter)
    }

    /// Whether every noun has a capital, as in German, so that a capital tells no name.
    pub(crate) fn capitalises_nouns(&self) -> bool {
        self.0.capitalises_nouns
    }

    /// The code as a top-level domain, which is how chardetng takes a hint of the language.
    pub(crate) fn domain(&self) -> Option<&[u8]> {
        Some(self.code().as_bytes()).filter(|code| code.iter().all(u8::is_ascii_lowercase))
    }

    /// The language file, from which a game reads its own table.
    pub fn definition(&self) -> &str {
        &self.0.definition
    }

    /// The number of letters, which is never 0.
    #[inline]
    #[expect(clippy::len_without_is_empty, reason = "an alphabet is never empty")]
    pub fn len(&self) -> usize {
        self.0.lower.len()
    }

    /// All the letters.
    #[inline]
    pub fn letters(&self) -> LetterSet {
        LetterSet::from_bits((1 << self.len()) - 1)
    }

    /// How many tiles each letter has, which tells how common it is. All are 0 with no tile set.
    pub(crate) fn tile_counts(&self) -> &[f64] {
        &self.0.tile_counts
    }

    /// The vowels.
    #[inline]
    pub fn vowels(&self) -> LetterSet {
        self.0.vowels
    }

    /// The letters that are not vowels.
    #[inline]
    pub fn consonants(&self) -> LetterSet {
        self.letters() - self.vowels()
    }

    /// Whether any letter is several characters long.
    pub(crate) fn has_compounds(&self) -> bool {
        !self.0.compounds.is_empty()
    }

    /// The encoding of this language's files from before Unicode, if the definition names one.
    pub(crate) fn legacy_encoding(&self) -> Option<&'static Encoding> {
        self.0.encoding
    }

    /// The letters in order, which is all that the meaning of a [`Letter`] depends on.
    pub(crate) fn signature(&self) -> String {
        self.0.lower.join(" ")
    }
}

/// Alphabets are equal when they have the same letters in the same order.
impl PartialEq for Alphabet {
    fn eq(&self, other: &Self) -> bool {
        self.0.lower == other.0.lower
    }
}

impl Eq for Alphabet {}

impl fmt::Debug for Alphabet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Alphabet({}: {})", self.name(), self.signature())
    }
}
