//! The built-in Turkish data: the list for tile games, the everyday list and the phrase model.
//!
//! Zemberek lists roots, and leaves their regular derivations to its grammar. The dictionary by which
//! tile games go lists many of those derivations, but far from all. So every plausible one becomes a
//! [candidate](candidates), and a small network [chooses](choice) among them.

mod bases;
mod candidates;
pub(crate) mod choice;
mod corpus;
mod everyday;
mod evidence;
mod network;
mod pairs;
pub(crate) mod phrases;
mod prior;
mod runs;
mod sources;
mod suffixes;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use wordwright_lexicon::{Alphabet, Marks};

use self::bases::Bases;
use self::candidates::Candidates;
use self::sources::Sources;
use crate::offensive::Offensive;
use crate::secrets::Unsuitable;
use crate::words::write_list;

/// Writes the two word lists, and the plain list of offensive words.
pub(crate) fn rebuild_words() -> Result<()> {
    let sources = Sources::read()?;
    let dictionary = Dictionary::new(&sources)?;
    let alphabet = Alphabet::turkish();
    let tiles = dictionary.marks.iter().map(|(word, &marks)| (word.as_str(), marks, None));
    write_list("crates/data-words/data/turkish.lexicon", &alphabet, tiles)?;
    let everyday = everyday::words(&sources, &dictionary);
    let everyday = everyday.into_iter().map(|(word, marks, uses)| (word, marks, Some(uses)));
    write_list("crates/data-languages/data/words/turkish-everyday.lexicon", &alphabet, everyday)?;

    let known = sources.uses.keys().chain(dictionary.marks.keys());
    let marked = known.filter(|word| dictionary.marks_of(word).contains(Marks::OFFENSIVE));
    let mut plain: BTreeSet<String> = marked.map(|word| format!("{word}\n")).collect();
    plain.extend(dictionary.offensive.plain_list([]).split_inclusive('\n').map(str::to_owned));
    crate::write_output("crates/data-words/data/offensive-tr.txt", String::from_iter(plain))
}

/// The words of the list for tile games, and what can be told from them of any other word.
struct Dictionary<'a> {
    marks: BTreeMap<String, Marks>,
    candidates: Candidates,
    bases: Bases<'a>,
    offensive: Offensive,
    unsuitable: Unsuitable,
}

impl<'a> Dictionary<'a> {
    fn new(sources: &'a Sources) -> Result<Self> {
        let candidates = Candidates::derive(sources);
        let words = choice::chosen(sources, &candidates)?;
        let is_verb = |word: &str| candidates.get(word).is_some_and(|own| own.is_verb);
        let mut this = Self {
            marks: BTreeMap::new(),
            bases: Bases::new(sources, words.iter().map(|word| (word.as_str(), is_verb(word)))),
            candidates,
            offensive: Offensive::turkish(),
            unsuitable: Unsuitable::turkish(),
        };
        this.marks = words.iter().map(|word| (word.clone(), this.inherited(word))).collect();
        Ok(this)
    }

    /// The marks of any word. An inflected form has those of its dictionary form.
    fn marks_of(&self, word: &str) -> Marks {
        let of_base = || Some(self.inherited(self.bases.likeliest(word)?));
        self.marks
            .get(word)
            .copied()
            .or_else(|| self.labelled(word))
            .or_else(of_base)
            .unwrap_or_default()
    }

    /// A derived word has the marks of the word that it is derived from.
    fn inherited(&self, word: &str) -> Marks {
        let parent = self.candidates.get(word).and_then(|own| own.parent.as_deref());
        let of_parent = parent.map_or(Marks::NONE, |parent| self.inherited(parent));
        match self.labelled(word) {
            Some(Marks::UNSUITABLE) if of_parent == Marks::OFFENSIVE => of_parent,
            own => own.unwrap_or(of_parent),
        }
    }

    /// What the labels say of this very word.
    fn labelled(&self, word: &str) -> Option<Marks> {
        if self.offensive.is_word(word) {
            Some(Marks::OFFENSIVE)
        } else if self.unsuitable.covers(word, &|_| true) {
            Some(Marks::UNSUITABLE)
        } else {
            self.offensive.is_innocent(word).then_some(Marks::NONE)
        }
    }
}
