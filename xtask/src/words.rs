//! The built-in English word lists: one for tile games, and the everyday one.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};
use wordwright_lexicon::{Alphabet, LexiconBuilder, Marks};

use crate::offensive::{self, Offensive};
use crate::packages::SCOWL;
use crate::secrets::{PoorSecrets, Unsuitable};
use crate::sphinx::Sphinx;
use crate::wordnet::WordNet;
use crate::written::{ADDITIONS, Written};

const CORRECTIONS: &str = include_str!("../labels/corrections-en.txt");

/// SCOWL's levels, from the commonest words on. Level 95 is left out: much of it is not words.
const LEVELS: [u8; 9] = [10, 20, 35, 40, 50, 55, 60, 70, 80];
const TILE_SPELLINGS: [&str; 7] =
    ["english", "american", "british", "british_z", "variant_1", "variant_2", "variant_3"];
const EVERYDAY_SPELLINGS: [&str; 2] = ["english", "american"];

/// Words up to this level are everyday words.
const EVERYDAY_LEVEL: u8 = 50;
/// So are words up to this one, if the speech model knows them.
const EVERYDAY_LEVEL_IF_HEARD: u8 = 60;
/// Uses in a billion words, for a word that is too rare for the speech model.
const RARE_FREQUENCY: f32 = 10.0;

/// Writes the English files of `crates/data-words`.
pub(crate) fn rebuild() -> Result<()> {
    let tiles = tile_words()?;
    let everyday = everyday_words(&tiles)?;
    let wordnet = WordNet::read()?;
    let english = Language {
        alphabet: Alphabet::english(),
        offensive: Offensive::english(&wordnet),
        unsuitable: Unsuitable::english(),
        words: tiles,
    };
    english.write("english", english.words.iter().map(|word| (word, Marks::NONE, None)))?;
    let poor = PoorSecrets::english(&wordnet);
    let mark = |word| if poor.covers(word) { Marks::POOR_SECRET } else { Marks::NONE };
    let everyday = everyday.iter().map(|(word, &uses)| (word, mark(word), Some(uses)));
    english.write("english-everyday", everyday)?;
    crate::meanings::write(&english.words, &wordnet, &english.offensive)?;
    offensive::write_lists(&english.offensive)
}

/// A language's labels, and the words of its largest list.
struct Language {
    alphabet: Alphabet,
    offensive: Offensive,
    unsuitable: Unsuitable,
    words: BTreeSet<String>,
}

impl Language {
    fn marks(&self, word: &str) -> Marks {
        if self.offensive.is_word(word) {
            Marks::OFFENSIVE
        } else if self.unsuitable.covers(word, &|base| self.words.contains(base)) {
            Marks::UNSUITABLE
        } else {
            Marks::NONE
        }
    }

    fn write<'a>(
        &self,
        name: &str,
        words: impl Iterator<Item = (&'a String, Marks, Option<f32>)>,
    ) -> Result<()> {
        let words = words.map(|(word, marks, frequency)| {
            let labelled = self.marks(word);
            (word.as_str(), if labelled.is_empty() { marks } else { labelled }, frequency)
        });
        write_list(&format!("crates/data-words/data/{name}.lexicon"), &self.alphabet, words)
    }
}

/// Writes a list of words, each with its marks and perhaps its frequency.
pub(crate) fn write_list<'a>(
    path: &str,
    alphabet: &Alphabet,
    words: impl Iterator<Item = (&'a str, Marks, Option<f32>)>,
) -> Result<()> {
    let mut builder = LexiconBuilder::new(alphabet.clone());
    for (word, marks, frequency) in words {
        builder.add(&alphabet.parse_word(word)?, marks, frequency)?;
    }
    let lexicon = builder.build();
    let hash = wordwright_scrabble::TrainedNames::new(&lexicon).hash();
    eprintln!("{} words, with the spelling hash {hash:016x}", lexicon.len());
    crate::write_output(path, lexicon.to_bytes())
}

/// An entry's spelling in the alphabet, unless it is a name or holds more than letters.
fn plain_word(entry: &str, alphabet: &Alphabet) -> Option<String> {
    let letters = entry.chars().all(char::is_lowercase).then(|| alphabet.parse_word(entry))?;
    Some(alphabet.lowercase(&letters.ok()?))
}

/// SCOWL's plain words in the given spellings, each with its lowest level.
fn scowl_levels(spellings: &[&str]) -> Result<BTreeMap<String, u8>> {
    let (alphabet, mut levels) = (Alphabet::english(), BTreeMap::new());
    for level in LEVELS {
        for spelling in spellings {
            for entry in SCOWL.read_text(&format!("{spelling}-words.{level}"))?.lines() {
                if let Some(word) = plain_word(entry, &alphabet) {
                    levels.entry(word).or_insert(level);
                }
            }
        }
    }
    Ok(levels)
}

fn tile_words() -> Result<BTreeSet<String>> {
    let is_letter = |word: &str| word.len() == 1 || (word.len() == 2 && word.ends_with('s'));
    let scowl = scowl_levels(&TILE_SPELLINGS)?.into_keys();
    let mut words = scowl.filter(|word| !is_letter(word)).collect();
    correct(&mut words, CORRECTIONS)?;
    for Written { word, inflections, .. } in Written::all(ADDITIONS)? {
        let before = words.len();
        words.extend(inflections.into_iter().chain([word.clone()]));
        ensure!(words.len() > before, "the addition \"{word}\" changes nothing");
    }
    Ok(words)
}

/// Applies a file of corrections. One that changes nothing is an error, so that none goes stale.
fn correct(words: &mut BTreeSet<String>, corrections: &str) -> Result<()> {
    for line in corrections.lines() {
        let mut fields = line.split_whitespace().take_while(|field| !field.starts_with('#'));
        let Some(sign) = fields.next() else { continue };
        for word in fields {
            let changed = match sign {
                "+" => words.insert(word.to_owned()),
                "-" => words.remove(word),
                _ => bail!("a correction must start with + or -: {line}"),
            };
            ensure!(changed, "the correction \"{sign} {word}\" changes nothing");
        }
    }
    Ok(())
}

/// The common words, with their uses in a billion words of running text.
fn everyday_words(tiles: &BTreeSet<String>) -> Result<BTreeMap<String, f32>> {
    let sphinx = Sphinx::read()?;
    let heard = sphinx.frequencies();
    let mut words = BTreeMap::new();
    for (word, level) in scowl_levels(&EVERYDAY_SPELLINGS)? {
        let frequency = heard.get(word.as_str()).copied();
        let limit = if frequency.is_some() { EVERYDAY_LEVEL_IF_HEARD } else { EVERYDAY_LEVEL };
        if level <= limit && (tiles.contains(&word) || word == "a") {
            words.insert(word, frequency.map_or(RARE_FREQUENCY, |f| f.max(RARE_FREQUENCY)));
        }
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use wordwright_lexicon::{Bytes, Lexicon};

    use super::*;

    fn committed(name: &str, alphabet: Alphabet) -> BTreeMap<String, Marks> {
        let path = crate::root().join(format!("crates/data-words/data/{name}.lexicon"));
        let bytes = Bytes::from(std::fs::read(path).unwrap());
        let lexicon = Lexicon::from_bytes(bytes, alphabet.clone()).unwrap();
        lexicon.words().map(|word| (alphabet.lowercase(word.letters()), word.marks())).collect()
    }

    /// Hangman sets only words without marks, so no secret is a labelled word.
    #[test]
    fn the_committed_lists_mark_the_labelled_words() {
        let english = committed("english", Alphabet::english());
        let everyday = committed("english-everyday", Alphabet::english());
        assert!(everyday.iter().all(|(word, &marks)| word == "a"
            || english[word] == if marks == Marks::POOR_SECRET { Marks::NONE } else { marks }));
        let labels = Unsuitable::english();
        for (word, &marks) in english.iter().filter(|(_, marks)| **marks != Marks::OFFENSIVE) {
            let is_labelled = labels.covers(word, &|base| english.contains_key(base));
            assert_eq!(marks == Marks::UNSUITABLE, is_labelled, "{word}");
        }
        // A Turkish word may also have a mark from the word that it is derived from.
        let labels = Unsuitable::turkish();
        for (word, marks) in committed("turkish", Alphabet::turkish()) {
            assert!(!(marks.is_empty() && labels.covers(&word, &|_| true)), "{word}");
        }
    }

    #[test]
    fn corrections_add_and_remove_and_never_go_stale() {
        let mut words = BTreeSet::from(["kb".to_owned()]);
        correct(&mut words, "# head\n\n+ aa oe # two\n- kb").unwrap();
        assert_eq!(Vec::from_iter(&words), ["aa", "oe"]);
        assert!(correct(&mut words, "+ aa").is_err());
    }
}
