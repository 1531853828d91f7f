//! Folding a list's entries into words, whatever the layout that they came in.

use super::headings::is_truth_value;
use super::phrases::is_title;
use super::report::{ReadReport, Remark};
use crate::list::excerpt;
use crate::{Alphabet, Case, Letter, Lexicon, LexiconBuilder, ListError, Marks, Symbol, TextError};

const APOSTROPHES: [char; 5] = ['\'', '’', '‘', 'ʼ', '`'];
/// How a list of strings starts or ends in a program.
const CODE: [&str; 14] =
    ["[\"", "['", "(\"", "('", "{\"", "{'", "\"]", "']", "\")", "')", "\"}", "= \"", "= '", "= `"];

pub(super) struct Entries {
    alphabet: Alphabet,
    builder: LexiconBuilder,
    /// The entries with a capital that may make them names.
    capitalised: usize,
    /// The letter `s`, which after an apostrophe ends a possessive.
    possessive: Option<Letter>,
    letters: Vec<Letter>,
    pub(super) report: ReadReport,
}

impl Alphabet {
    /// Reads a word as a list keeps it: `don't` as `dont`, and `cat's` as `cat`.
    ///
    /// # Errors
    /// If the text holds anything but letters and apostrophes.
    pub fn parse_entry(&self, text: &str) -> Result<Vec<Letter>, TextError> {
        let stem = text.strip_suffix(['s', 'S']).and_then(|rest| rest.strip_suffix(APOSTROPHES));
        self.parse_word(&stem.unwrap_or(text).replace(APOSTROPHES, ""))
    }
}

impl Entries {
    pub(super) fn new(alphabet: Alphabet) -> Self {
        Self {
            builder: LexiconBuilder::new(alphabet.clone()),
            capitalised: 0,
            possessive: alphabet.parse_word("s").ok().and_then(|word| word.first().copied()),
            letters: Vec::new(),
            report: ReadReport::default(),
            alphabet,
        }
    }

    pub(super) fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// How many first letters may be capitals in a plain word. Where nouns have one, NATO and GmbH
    /// still stand out.
    pub(super) fn free_capitals(&self) -> usize {
        usize::from(self.alphabet.capitalises_nouns())
    }

    /// Adds an entry that is all letters, and so needs no folding.
    #[inline]
    pub(super) fn add_letters(
        &mut self,
        letters: &[Letter],
        is_capitalised: bool,
    ) -> Result<(), ListError> {
        self.capitalised += usize::from(is_capitalised);
        self.builder.add_read(letters, if is_capitalised { Marks::NAME } else { Marks::NONE }, None)
    }

    /// Adds an entry, or records why it is no word. `line` is counted from 1.
    pub(super) fn add(
        &mut self,
        line: usize,
        text: &str,
        frequency: Option<f32>,
    ) -> Result<(), ListError> {
        self.add_defined(line, text, frequency, "")
    }

    /// As [`add`](Self::add), with what the list says that the entry means.
    pub(super) fn add_defined(
        &mut self,
        line: usize,
        text: &str,
        frequency: Option<f32>,
        definition: &str,
    ) -> Result<(), ListError> {
        let text = text.trim();
        let folded = self.fold(text);
        let is_phrase = match folded {
            Ok(marks) => marks.contains(Marks::APOSTROPHE),
            Err(skip) => matches!(skip, Remark::SeveralWords | Remark::Character),
        };
        if is_phrase && !is_title(text) && self.report.phrases.len() <= Lexicon::MAX_SHORT_LIST {
            self.report.phrases.push(Vec::from_iter(text.split_whitespace()).join(" "));
        }
        match folded {
            Ok(marks) => {
                if definition.contains(char::is_alphabetic) {
                    self.report.definitions.push((self.letters.clone(), definition.to_owned()));
                }
                let marks = if is_truth_value(text) { Marks::NONE } else { marks };
                self.capitalised += usize::from(marks.contains(Marks::NAME));
                self.builder.add_read(&self.letters, marks, frequency)
            }
            Err(_) if CODE.iter().any(|code| text.contains(code)) => {
                Err(ListError::SourceCode { line, example: excerpt(text) })
            }
            Err(skip) => {
                self.report.remark(skip, line, text);
                Ok(())
            }
        }
    }

    /// Leaves the word's letters in `self.letters`.
    fn fold(&mut self, text: &str) -> Result<Marks, Remark> {
        // No letter takes this many bytes, even in brackets or with its accents apart.
        const MAX_LETTER_BYTES: usize = 32;
        if text.len() > MAX_LETTER_BYTES * Lexicon::MAX_WORD_LENGTH {
            return Err(Remark::TooLong);
        }
        self.letters.clear();
        let mut marks = Marks::NONE;
        let mut last_apostrophe = None;
        for symbol in self.alphabet.symbols(text) {
            match symbol {
                Symbol::Letter(letter, case) => {
                    self.letters.push(letter);
                    if case == Case::Upper && self.letters.len() > self.free_capitals() {
                        marks |= Marks::NAME;
                    }
                }
                Symbol::Other(other) if APOSTROPHES.contains(&other) => {
                    last_apostrophe = Some(self.letters.len());
                    marks |= Marks::APOSTROPHE;
                }
                Symbol::Other(other) if other.is_whitespace() => return Err(Remark::SeveralWords),
                Symbol::Other(_) => return Err(Remark::Character),
            }
        }
        if let (Some(end), Some(s)) = (last_apostrophe, self.possessive)
            && self.letters[end..] == [s]
        {
            self.letters.truncate(end);
        }
        match self.letters.len() {
            0 => Err(Remark::NoWord),
            1..=Lexicon::MAX_WORD_LENGTH => Ok(marks),
            _ => Err(Remark::TooLong),
        }
    }

    pub(super) fn finish(mut self) -> Result<(Lexicon, ReadReport), ListError> {
        if self.builder.entries() == 0 {
            let alphabet = self.alphabet.name().to_owned();
            return Err(self.report.remarks.pop_first().map_or(
                ListError::NoWords,
                |(_, first)| ListError::NoWordsInAlphabet {
                    line: first.line,
                    example: first.example,
                    alphabet,
                },
            ));
        }
        // A capital only tells a name where most words have none.
        if 2 * self.capitalised >= self.builder.entries() {
            self.builder.clear_marks(Marks::NAME);
        }
        Ok((self.builder.build(), self.report))
    }
}
