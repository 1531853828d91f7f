//! The languages that come with this crate: the files of `languages/`.

use std::sync::OnceLock;

use super::Alphabet;

/// Each language's code and file, in the order of their codes.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A file is read when it is first asked for, since most programs need only one.
fn language(index: usize) -> Alphabet {
    static READ: [OnceLock<Alphabet>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let read = || Alphabet::from_toml(FILES[index].1).expect("the built-in languages are valid");
    READ[index].get_or_init(read).clone()
}

impl Alphabet {
    /// The 26 letters of English.
    pub fn english() -> Self {
        Self::built_in("en").expect("English is built in")
    }

    /// The 29 letters of Turkish, in which I goes with ı and İ with i.
    pub fn turkish() -> Self {
        Self::built_in("tr").expect("Turkish is built in")
    }

    /// The built-in language with this code or name, such as `de`, `German` or `Deutsch`.
    pub fn built_in(name: &str) -> Option<Self> {
        let by_code = FILES.iter().position(|(code, _)| code.eq_ignore_ascii_case(name));
        by_code.map(language).or_else(|| Self::all_built_in().find(|own| own.is_called(name)))
    }

    /// The built-in languages, in the order of their codes.
    pub fn all_built_in() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(language)
    }

    /// The built-in language of a tournament lexicon, by how its name starts: `FRA20` is French.
    pub fn of_tournament_lexicon(name: &str) -> Option<Self> {
        let name = name.trim().to_ascii_uppercase();
        let starts_name = |start: &String| name.starts_with(start.as_str());
        Self::all_built_in().find(|own| own.0.tournament_lexicons.iter().any(starts_name))
    }
}
