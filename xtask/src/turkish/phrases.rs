//! The Turkish model for Wheel of Fortune, from Zemberek's corpora and the phrases of `xtask/text/tr`.
//!
//! The figures in `prior` and `runs` were tuned on the tenth of the phrases that [`check`] holds out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use wordwright_lexicon::{Alphabet, Marks};
use wordwright_wheel::model::WordId;
use wordwright_wheel::model::format::SectionWriter;
use wordwright_wheel::model::scale::Cost;
use wordwright_wheel::model::spelling::Spelling;
use wordwright_wheel::model::vocabulary::{Flags, Vocabulary};
use wordwright_wheel::{Phrase, Query, Solver};

use super::Dictionary;
use super::pairs;
use super::prior::{Prior, priors};
use super::runs::phrasing;
use super::sources::{Sources, lower_case, plain};

const LETTERS_OF_HISTORY: u32 = 2;
/// The letters that are called on the boards of [`check`].
const CALLED: &str = "aeinrlıkdm";

/// Writes the model.
pub(crate) fn rebuild() -> Result<()> {
    let sources = Sources::read()?;
    let model = build(&sources, &Dictionary::new(&sources)?, &written()?)?;
    crate::write_output("crates/data-languages/data/phrases/tr.bin", model)
}

/// Builds a model without a tenth of the phrases, and prints how many of those it solves.
pub(crate) fn check() -> Result<()> {
    let is_held_out = |phrase: &Vec<String>| Sha256::digest(phrase.join(" "))[0] % 10 == 0;
    let (held_out, kept): (Vec<_>, Vec<_>) = written()?.into_iter().partition(is_held_out);
    let sources = Sources::read()?;
    let dictionary = Dictionary::new(&sources)?;
    let solver = Solver::from_files(&[build(&sources, &dictionary, &kept)?.into()])?;
    let (alphabet, mut right) = (solver.alphabet(), 0);
    for words in &held_out {
        let answer = Phrase::parse(&words.join(" "), alphabet)?;
        let puzzle = answer.after_calling(alphabet.parse_set(CALLED)?);
        let analysis = solver.solve(&Query::new(&puzzle));
        right += usize::from(analysis.solutions().first().is_some_and(|own| own.phrase == answer));
    }
    println!("the first answer is right on {right} of {} held-out phrases", held_out.len());
    Ok(())
}

/// The distinct written phrases, as their words.
fn written() -> Result<Vec<Vec<String>>> {
    let mut phrases = BTreeSet::new();
    for file in fs::read_dir(crate::root().join("xtask/text/tr"))? {
        let text = fs::read_to_string(file?.path())?;
        for line in text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
            let words: Option<_> = lower_case(line).split_whitespace().map(plain).collect();
            phrases.insert(words.with_context(|| format!("'{line}' holds more than letters"))?);
        }
    }
    Ok(Vec::from_iter(phrases))
}

fn build(sources: &Sources, dictionary: &Dictionary, phrases: &[Vec<String>]) -> Result<Vec<u8>> {
    let alphabet = Alphabet::turkish();
    let priors = priors(sources, dictionary, phrases);
    let mut ranked: Vec<(&str, &Prior)> =
        priors.iter().map(|(word, own)| (&word[..], own)).collect();
    ranked.sort_by(|a, b| b.1.probability.total_cmp(&a.1.probability));
    let words: Vec<&str> = ranked.iter().map(|(word, _)| *word).collect();

    let spell = |word: &&str| Ok(bytemuck::cast_slice(&alphabet.parse_word(word)?).to_vec());
    let spellings: Vec<Vec<u8>> = words.iter().map(spell).collect::<Result<_>>()?;
    let listed = spellings.iter().zip(&ranked).map(|(spelling, (word, prior))| {
        let is_offensive = dictionary.marks_of(word).contains(Marks::OFFENSIVE);
        let flags = Flags::default().with(Flags::OFFENSIVE, is_offensive);
        (&spelling[..], Cost::of(prior.probability), flags)
    });
    let vocabulary = Vocabulary::new(WordId::FIRST, listed.collect());
    let id = |spelling: &Vec<u8>| vocabulary.find(spelling).map_or(WordId::UNKNOWN, |own| own.id);
    let ids: Vec<WordId> = spellings.iter().map(id).collect();
    let by_word: BTreeMap<&str, WordId> = words.iter().copied().zip(ids.iter().copied()).collect();
    let identify = |phrase: &Vec<String>| phrase.iter().map(|word| by_word[&word[..]]).collect();
    let phrases: Vec<Vec<WordId>> = phrases.iter().map(identify).collect();

    let followers = pairs::followers(sources, dictionary, &words)?;
    let known = ids.iter().zip(&ranked).map(|(&id, &(_, prior))| (id, prior));
    let mut writer = SectionWriter::default();
    vocabulary.write(&mut writer, "common");
    let spellings = spellings.iter().map(Vec::as_slice);
    Spelling::train(spellings, alphabet.len(), LETTERS_OF_HISTORY).write(&mut writer);
    phrasing(&Vec::from_iter(known), &followers, &phrases).write(&mut writer, &alphabet);
    Ok(writer.finish())
}
