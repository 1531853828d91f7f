//! From an inflected form to its dictionary form.

use rustc_hash::FxHashMap;

use super::sources::Sources;
use super::suffixes::{VOWELS, softened, verb_stem};

/// The dictionary's words by the stems that they have before a suffix.
pub(super) struct Bases<'a> {
    sources: &'a Sources,
    stems: FxHashMap<String, Vec<Base>>,
}

struct Base {
    word: String,
    is_verb: bool,
    /// Whether the stem has changed, as it does only before a vowel.
    needs_vowel: bool,
}

impl<'a> Bases<'a> {
    /// Takes each word with whether it is a verb.
    pub(super) fn new<'b>(
        sources: &'a Sources,
        words: impl Iterator<Item = (&'b str, bool)>,
    ) -> Self {
        let mut stems = FxHashMap::<_, Vec<_>>::default();
        for (word, is_verb) in words {
            let stem = verb_stem(word).filter(|_| is_verb).unwrap_or(word);
            let softens = sources.has_tag(word, "Voicing") || (!is_verb && stem.ends_with('k'));
            // Burun has burnu, and başla has başlıyor.
            let drops =
                sources.has_tag(word, "LastVowelDrop") || (is_verb && stem.ends_with(['a', 'e']));
            let last_vowel = stem.rmatch_indices(VOWELS).next().filter(|_| drops);
            let short =
                last_vowel.map(|(at, vowel)| [&stem[..at], &stem[at + vowel.len()..]].concat());
            let changed = [softened(stem).filter(|_| softens), short].into_iter().flatten();
            for (stem, needs_vowel) in changed.map(|own| (own, true)).chain([(stem.into(), false)])
            {
                stems.entry(stem).or_default().push(Base {
                    word: word.into(),
                    is_verb,
                    needs_vowel,
                });
            }
        }
        Self { sources, stems }
    }

    /// The words of which `form` may be an inflection, those with the longest stem first.
    pub(super) fn all(&self, form: &str) -> impl Iterator<Item = (usize, &str)> {
        let cuts = form.char_indices().rev().map(|(at, _)| (at, form.split_at(at)));
        let cuts = cuts.filter(|(_, (_, ending))| self.sources.speller.is_suffix(ending));
        cuts.flat_map(|(at, (stem, ending))| {
            let bases = self.stems.get(stem).into_iter().flatten();
            bases.filter(|base| base.takes(stem, ending)).map(move |base| (at, base.word.as_str()))
        })
    }

    /// Of those with the longest stem, the commonest.
    pub(super) fn likeliest(&self, form: &str) -> Option<&str> {
        let rank = |&(at, word): &(usize, &str)| (at, self.sources.frequency(word).to_bits());
        self.all(form).max_by_key(rank).map(|(_, word)| word)
    }

    /// The verb of which `form` is a form, unless another word explains it better.
    pub(super) fn verb(&self, form: &str) -> Option<&str> {
        self.all(form).map(|(_, word)| word).take(2).find(|word| verb_stem(word).is_some())
    }
}

impl Base {
    fn takes(&self, stem: &str, ending: &str) -> bool {
        let is_progressive =
            ["ıyor", "iyor", "uyor", "üyor"].iter().any(|own| ending.starts_with(own));
        let has_lost_vowel = self.is_verb && self.needs_vowel && !stem.ends_with('d');
        match ending.starts_with(VOWELS) {
            true if has_lost_vowel => is_progressive,
            true => !stem.ends_with(VOWELS),
            false => !self.needs_vowel,
        }
    }
}
