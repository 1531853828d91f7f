//! The names and new words that Hangman's `best` strategy knows beside a language's everyday list.
//!
//! A name's weight is the square root of its frequency, as `best` weighs words, plus points for
//! where a language model wrote it. The points were set by eye, on the scale of those roots:
//! LONDON's is about 250, and that of a name that is heard once in ten million words is 10.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result};
use wordwright_hangman::play::Theme;
use wordwright_lexicon::{Alphabet, Lexicon, Marks};

use crate::offensive::Offensive;
use crate::packages::SCOWL;
use crate::sphinx::Sphinx;
use crate::wordnet::WordNet;

/// SCOWL's files of names, up to the level at which few are known to most people.
const SCOWL_NAMES: [&str; 9] = [
    "english-upper.10",
    "english-upper.35",
    "english-upper.40",
    "english-upper.50",
    "english-upper.60",
    "english-proper-names.35",
    "english-proper-names.40",
    "english-proper-names.50",
    "english-proper-names.60",
];
const ENGLISH_TEXT: [&str; 4] = ["proper-name", "character", "on-the-map", "new-words"];

/// The points for a word of a longer name, which grow with the root of the number of those.
const PART: f32 = 12.0;
/// The points for a name that was written alone.
const WHOLE: f32 = 40.0;
/// The points for one that is in a theme or in the labels.
const FAMOUS: f32 = 150.0;
/// A lighter name is left out. It would only crowd the hints.
const LEAST: f32 = 20.0;

/// Writes `crates/data-languages/data/names`.
pub(crate) fn rebuild() -> Result<()> {
    let mut english = Names::new(Alphabet::english());
    for file in SCOWL_NAMES {
        SCOWL.read_text(file)?.lines().for_each(|name| english.add(name, 0.0));
    }
    let text = ENGLISH_TEXT.map(|name| read(&format!("xtask/text/en/{name}.txt")));
    english.add_text(&text.into_iter().collect::<Result<String>>()?);
    english.add_famous(&read("xtask/labels/names-en.txt")?)?;
    let sphinx = Sphinx::read()?;
    let heard = sphinx.frequencies();
    for (name, weight) in &mut english.weights {
        *weight += heard.get(name.as_str()).map_or(0.0, |uses| uses.sqrt());
    }
    let offensive = Offensive::english(&WordNet::read()?);
    english.write("crates/data-words/data/english-everyday.lexicon", &offensive)?;

    let mut turkish = Names::new(Alphabet::turkish());
    turkish.add_text(&read("xtask/text/tr/adlar.txt")?);
    turkish.add_famous("")?;
    let everyday = "crates/data-languages/data/words/turkish-everyday.lexicon";
    turkish.write(everyday, &Offensive::turkish())
}

fn read(relative: &str) -> Result<String> {
    fs::read_to_string(crate::root().join(relative))
        .with_context(|| format!("cannot read {relative}"))
}

struct Names {
    alphabet: Alphabet,
    /// By their spelling in lower case.
    weights: BTreeMap<String, f32>,
}

impl Names {
    fn new(alphabet: Alphabet) -> Self {
        Self { alphabet, weights: BTreeMap::new() }
    }

    /// Gives a name at least so many points. Initials and abbreviations are no names.
    fn add(&mut self, name: &str, points: f32) {
        let is_word = name.chars().count() > 2 && name.contains(char::is_lowercase);
        if let Some(letters) = self.alphabet.parse_word(name).ok().filter(|_| is_word) {
            let weight = self.weights.entry(self.alphabet.lowercase(&letters)).or_default();
            *weight = weight.max(points);
        }
    }

    /// Adds text with a name on each line. A name with a hyphen is often written without, as WIFI is.
    fn add_text(&mut self, text: &str) {
        let mut parts = BTreeMap::<&str, f32>::new();
        for line in BTreeSet::from_iter(text.lines().filter(|line| !line.starts_with('#'))) {
            if !line.contains(' ') && (line.starts_with(char::is_uppercase) || !line.contains('-'))
            {
                self.add(&line.replace('-', ""), WHOLE);
            }
            let words = line.split(' ').filter_map(|word| word.split('\'').next());
            for word in words.filter(|word| word.starts_with(char::is_uppercase)) {
                *parts.entry(word).or_default() += 1.0;
            }
        }
        parts.into_iter().for_each(|(word, count)| self.add(word, PART * count.sqrt()));
    }

    /// Adds the words of `labels`, and the single words of the language's themes.
    fn add_famous(&mut self, labels: &str) -> Result<()> {
        let themes =
            read(&format!("crates/data-languages/data/themes/{}.toml", self.alphabet.code()))?;
        let themes = Theme::parse_all(&themes)?;
        let labels = labels.lines().filter(|line| !line.starts_with('#'));
        let labels = labels.flat_map(str::split_whitespace);
        themes
            .iter()
            .flat_map(Theme::entries)
            .chain(labels)
            .for_each(|name| self.add(name, FAMOUS));
        Ok(())
    }

    /// Writes the names that the list at `everyday` lacks, with weights that add up to 1.
    fn write(mut self, everyday: &str, offensive: &Offensive) -> Result<()> {
        let bytes = fs::read(crate::root().join(everyday))?;
        let everyday = Lexicon::from_bytes(bytes.into(), self.alphabet.clone())?;
        let is_listed =
            |name: &str| self.alphabet.parse_word(name).is_ok_and(|own| everyday.contains(&own));
        self.weights.retain(|name, weight| {
            *weight >= LEAST && !is_listed(name) && !offensive.is_word(name)
        });
        let total: f32 = self.weights.values().sum();
        let names = self
            .weights
            .iter()
            .map(|(name, weight)| (&name[..], Marks::NAME, Some(weight / total)));
        let path = format!("crates/data-languages/data/names/{}.lexicon", self.alphabet.code());
        crate::words::write_list(&path, &self.alphabet, names)
    }
}
