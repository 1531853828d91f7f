//! From letters to text that reads back as the same letters.

use super::{Alphabet, Case, Symbol};
use crate::Letter;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Brackets {
    WhereNeeded,
    /// Also round every letter of several characters.
    OnCompounds,
}

impl Alphabet {
    /// A letter's small form. A letter from a longer alphabet gives `?`.
    #[inline]
    pub fn lower(&self, letter: Letter) -> &str {
        self.0.lower.get(letter.index()).map_or("?", String::as_str)
    }

    /// A letter's capital. A letter from a longer alphabet gives `?`.
    #[inline]
    pub fn upper(&self, letter: Letter) -> &str {
        self.0.upper.get(letter.index()).map_or("?", String::as_str)
    }

    /// A word in small letters, with brackets only where it would be misread without them.
    pub fn lowercase(&self, letters: &[Letter]) -> String {
        self.spell(letters.iter().map(|&letter| Symbol::Letter(letter, Case::Lower)))
    }

    /// A word in capitals, with brackets only where it would be misread without them.
    pub fn uppercase(&self, letters: &[Letter]) -> String {
        self.spell(letters.iter().map(|&letter| Symbol::Letter(letter, Case::Upper)))
    }

    /// The inverse of [`symbols`](Self::symbols), with brackets only where they are needed.
    pub fn spell(&self, symbols: impl IntoIterator<Item = Symbol>) -> String {
        self.write(symbols, Brackets::WhereNeeded)
    }

    /// As [`spell`](Self::spell), with every letter of several characters in brackets, so that a
    /// reader can count the tiles of a rack or a board.
    pub fn spell_tiles(&self, symbols: impl IntoIterator<Item = Symbol>) -> String {
        self.write(symbols, Brackets::OnCompounds)
    }

    fn write(&self, symbols: impl IntoIterator<Item = Symbol>, brackets: Brackets) -> String {
        if !self.has_compounds() {
            return symbols
                .into_iter()
                .fold(String::new(), |text, symbol| self.append(text, symbol));
        }
        // Whether a letter would merge depends on the text after it, so work from the end.
        let symbols: Vec<Symbol> = symbols.into_iter().collect();
        symbols.into_iter().rev().fold(String::new(), |after, symbol| {
            let own = self.append(String::new(), symbol);
            let bare = format!("{own}{after}");
            let is_compound = own.chars().count() > 1;
            let needs_brackets = match symbol {
                Symbol::Letter(..) if brackets == Brackets::OnCompounds && is_compound => true,
                Symbol::Letter(letter, _) => !self.starts_with(&bare, letter),
                Symbol::Other(_) => false,
            };
            if needs_brackets { format!("[{own}]{after}") } else { bare }
        })
    }

    fn starts_with(&self, text: &str, letter: Letter) -> bool {
        matches!(self.symbols(text).next(), Some(Symbol::Letter(first, _)) if first == letter)
    }

    fn append(&self, mut text: String, symbol: Symbol) -> String {
        match symbol {
            Symbol::Letter(letter, Case::Lower) => text.push_str(self.lower(letter)),
            Symbol::Letter(letter, Case::Upper) => text.push_str(self.upper(letter)),
            Symbol::Other(character) => text.push(character),
        }
        text
    }
}
