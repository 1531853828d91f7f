//! The Wheel of Fortune model: its tables from the pinned packages, and its fitted weights.

mod algebra;
#[cfg(feature = "neural")]
pub(crate) mod distil;
pub(crate) mod fit;
mod grammar;
mod phrases;
pub(crate) mod small;
mod sources;
pub(crate) mod text;
mod tokens;
mod vectors;
mod words;

use std::fs;

use anyhow::{Context, Result};
use wordwright_lexicon::Bytes;
use wordwright_wheel::model::format::SectionWriter;

use self::words::Words;
use crate::offensive::Offensive;
use crate::sphinx::Sphinx;
use crate::wordnet::WordNet;

const WORDS_FILE: &str = "crates/data-wheel-words/data/words.bin";
const BIGRAMS_FILE: &str = "crates/data-wheel-bigrams/data/bigrams.bin";
const TRIGRAMS_FILE: &str = "crates/data-wheel-trigrams/data/trigrams.bin";
const VECTORS_FILE: &str = "crates/data-wheel-vectors/data/vectors.bin";
const PHRASES_FILE: &str = "crates/data-wheel/data/phrases.bin";
const WEIGHTS_FILE: &str = "crates/data-wheel/data/weights.bin";
const TEXT_FILE: &str = "crates/data-wheel-text/data/text.bin";
const RUNS_FILE: &str = "crates/data-wheel-runs/data/runs.bin";
const PAIRING_FILE: &str = "crates/data-wheel-pairing/data/pairing.bin";
/// The files that are made from the pinned packages.
const PACKAGED_FILES: [&str; 5] =
    [WORDS_FILE, BIGRAMS_FILE, TRIGRAMS_FILE, VECTORS_FILE, PHRASES_FILE];

/// The files of all tables, which need no puzzles.
fn read_tables() -> Result<Vec<Bytes>> {
    read_files(&[&PACKAGED_FILES[..], &[TEXT_FILE, RUNS_FILE, PAIRING_FILE]].concat())
}

fn read_files(paths: &[&str]) -> Result<Vec<Bytes>> {
    let read = |path: &&str| {
        let bytes = fs::read(crate::root().join(path));
        Ok(bytes.with_context(|| format!("cannot read {path}"))?.into())
    };
    paths.iter().map(read).collect()
}

/// Rebuilds the tables. The pairing and the weights name words by their ids, so they must be made
/// again if a word comes or goes. Marking a word as offensive changes no id.
pub(crate) fn rebuild() -> Result<()> {
    let (sphinx, wordnet, places) = (Sphinx::read()?, WordNet::read()?, sources::places()?);
    let offensive = Offensive::english(&wordnet);
    let mut words = Words::gather(&sphinx, &wordnet, &places, &offensive)?;
    let trigram = sphinx.convert(|text| words.id(text));

    let [mut listed, mut bigrams, mut trigrams, mut meanings, mut phrases] =
        std::array::from_fn(|_| SectionWriter::default());
    trigram.write(&mut bigrams, &mut trigrams);
    phrases::write(&words, &wordnet, &places, &offensive, &mut phrases);
    meanings.add("common", "vectors", &vectors::build(&mut words, &wordnet, &trigram)?);
    words.write(&mut listed);

    let files = PACKAGED_FILES.into_iter().zip([listed, bigrams, trigrams, meanings, phrases]);
    files.into_iter().try_for_each(|(path, writer)| crate::write_output(path, writer.finish()))
}
