//! What can be wrong with a word list.

use serde::Serialize;

use crate::DecodeError;
use crate::table::TableError;

/// The most characters of a line that a message quotes.
const EXAMPLE_CHARACTERS: usize = 30;

/// Why words do not make a lexicon.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ListError {
    /// A word is empty or too long.
    #[error(
        "a word has {found} letters, but must have from 1 to {}",
        crate::Lexicon::MAX_WORD_LENGTH
    )]
    #[non_exhaustive]
    WordLength {
        /// The word's length.
        found: usize,
    },
    /// A word has a letter from a longer alphabet.
    #[error("a word has a letter past the end of the alphabet")]
    ForeignLetter,
    /// A frequency is negative or not finite.
    #[error("a frequency must be a number of 0 or more")]
    Frequency,
    /// There are more entries than a lexicon can hold.
    #[error("the list is over the limit of {} words", crate::Lexicon::MAX_WORDS)]
    TooManyWords,
    /// The text holds no entries.
    #[error("the list has no words")]
    NoWords,
    /// Every entry was skipped.
    #[error(
        "the list has no words in the {alphabet} alphabet: line {line} has {example:?}; if it is in another language, give that as `language`"
    )]
    NoWordsInAlphabet {
        /// The line, counted from 1.
        line: usize,
        /// How it starts.
        example: String,
        /// The language's name.
        alphabet: String,
    },
    /// A line has several words, and nothing tells which belong to the list.
    #[error(
        "line {line} has several words, and it is unclear which belong to the list: {example:?}; put one word on each line, with a colon before any definition, or head the words' column with `word`"
    )]
    SeveralWordsOnLine {
        /// The line, counted from 1.
        line: usize,
        /// How it starts.
        example: String,
    },
    /// The list is a study program's quiz, whose questions are no words.
    #[error(
        "line {line} starts an anagram quiz, whose questions are no words: {example:?}; export the answers alone, one on each line"
    )]
    AnagramQuiz {
        /// The line, counted from 1.
        line: usize,
        /// How it starts.
        example: String,
    },
    /// The words are written as a program has them.
    #[error(
        "line {line} looks like source code: {example:?}; put one word on each line, or save the list as JSON"
    )]
    SourceCode {
        /// The line, counted from 1.
        line: usize,
        /// How it starts.
        example: String,
    },
    /// A JSON record does not say which of its fields is the word.
    #[error("line {line}: this JSON record has no key `word`; give the word that key")]
    NoWordKey {
        /// The line, counted from 1.
        line: usize,
    },
    /// A file of a Hunspell dictionary cannot be read.
    #[error(
        "line {line} of the .{extension} file: {reason}; mend it, or move the .aff file away to read the stems alone"
    )]
    BrokenHunspell {
        /// Which file: `dic` or `aff`.
        extension: &'static str,
        /// The line, counted from 1.
        line: usize,
        /// What the spelling checker says is wrong there.
        reason: String,
    },
    /// A Hunspell dictionary is larger than any real one.
    #[error("the .dic and .aff files are over the limit of {limit} bytes")]
    HunspellTooLarge {
        /// The most bytes of both.
        limit: usize,
    },
    /// The work was cancelled, or its time ran out.
    #[error("reading the list was stopped")]
    ReadingStopped,
    /// A word graph is cut short, has a loop, or is none.
    #[error("the file is damaged or is no word graph, at node {node}; get it again")]
    DamagedWordGraph {
        /// Where the fault shows, counted from 0.
        node: usize,
    },
    /// A word graph has more letters than the alphabet.
    #[error(
        "the word graph has a letter number {tile}, but the {alphabet} alphabet has {letters}; if it is for another language, give that as `language`"
    )]
    WordGraphAlphabet {
        /// The letter's number.
        tile: usize,
        /// The language's name.
        alphabet: String,
        /// The number of its letters.
        letters: usize,
    },
    /// A word graph evidently numbers its letters in another order than the alphabet's.
    #[error(
        "the word graph gives nonsense in the order of the {alphabet} alphabet, and looks more like {likely}; give its language as `language`"
    )]
    WordGraphOrder {
        /// The name of the language that it was read in.
        alphabet: String,
        /// The name of the built-in language that suits it best.
        likely: String,
    },
    /// A word graph does not fit its format.
    #[error(
        "the word graph has {nodes} nodes, over the format's limit of {limit}; a .kbwg file holds four times as many as a .kwg"
    )]
    WordGraphTooLarge {
        /// The number of its nodes.
        nodes: usize,
        /// The most nodes.
        limit: usize,
    },
    /// A word to add or remove holds a character that is no letter.
    #[error("{word:?}: {found:?} is not in the {alphabet} alphabet")]
    ForeignHouseWord {
        /// The word.
        word: String,
        /// The character.
        found: char,
        /// The language's name.
        alphabet: String,
    },
    /// A word is both to be added and to be removed.
    #[error("'{word}' is in both add_words and remove_words")]
    AddedAndRemoved {
        /// The word.
        word: String,
    },
    /// No word would be left.
    #[error("remove_words would leave the list empty")]
    AllWordsRemoved,
    /// The text cannot be cut into rows.
    #[error(transparent)]
    #[serde(untagged)]
    Table(#[from] TableError),
    /// The bytes are not text.
    #[error(transparent)]
    #[serde(untagged)]
    Decode(#[from] DecodeError),
}

impl ListError {
    /// Whether the list is well formed, but over a limit.
    pub fn is_limit(&self) -> bool {
        matches!(
            self,
            Self::TooManyWords
                | Self::HunspellTooLarge { .. }
                | Self::WordGraphTooLarge { .. }
                | Self::Table(TableError::LineTooLong { .. })
        )
    }

    pub(crate) fn several_words(line: usize, text: &str) -> Self {
        Self::SeveralWordsOnLine { line, example: excerpt(text) }
    }
}

/// The start of a line, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXAMPLE_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
