//! The word lists that come with Wordwright.

use wordwright_lexicon::Alphabet;

/// What is known of a list without opening it, which in a browser is a download.
pub(crate) struct List {
    pub(crate) name: &'static str,
    pub(crate) language: &'static str,
    pub(crate) total: usize,
    /// The hashes of its spellings in earlier releases, under which users may have trained leaves.
    pub(crate) earlier: &'static [u64],
    pub(crate) meanings: Option<&'static str>,
}

/// A language's first list is its default for tile games, and its last for guessing games.
pub(crate) const LISTS: &[List] = &[
    List {
        name: "english",
        language: "en",
        total: 255_739,
        earlier: &[0x94e2_3509_a1d7_bd43],
        meanings: Some("meanings/en"),
    },
    List { name: "english-everyday", language: "en", total: 63_704, earlier: &[], meanings: None },
    List { name: "turkish", language: "tr", total: 26_512, earlier: &[], meanings: None },
];

impl List {
    pub(crate) fn find(name: &str) -> Option<&'static Self> {
        LISTS.iter().find(|list| list.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn of_language(alphabet: &Alphabet) -> impl Iterator<Item = &'static Self> {
        LISTS.iter().filter(|list| list.language.eq_ignore_ascii_case(alphabet.code()))
    }

    pub(crate) fn exists_for(alphabet: &Alphabet) -> bool {
        Self::of_language(alphabet).next().is_some()
    }

    pub(crate) fn alphabet(&self) -> Alphabet {
        Alphabet::built_in(self.language).expect("a built-in list's language is built in")
    }
}
