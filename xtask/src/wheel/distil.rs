//! Distils SmolLM2-135M into the pairing: what it expects after each of the commoner words.
//!
//! The model reads each word once, as the start of an entry in a list of phrases. The logit of a
//! next token is then a product of two vectors of 576 numbers, and a singular value decomposition
//! finds the shorter vectors whose products come closest.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Write;

use anyhow::{Result, anyhow};
use faer::{Mat, Side};
use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};
use wordwright_lexicon::Control;
use wordwright_neural::{DEFAULT_MODEL, DEFAULT_REVISION, Hub, LanguageModel};
use wordwright_wheel::model::Model;
use wordwright_wheel::model::entry::Trait;
use wordwright_wheel::model::format::{SectionWriter, Sections};
use wordwright_wheel::model::pairing::{BIAS_SCALE, Link, Pairing, Profile, RANK, Role, SCALE};
use wordwright_wheel::model::scale::Cost;
use wordwright_wheel::model::token::{Ending, Token};

use super::sources::split_words;
use super::words::text_of;
use super::{PACKAGED_FILES, PAIRING_FILE, read_files, text, tokens};
use crate::packages::downloads_folder;

const PROMPT: &str = "\
Everyday things, activities and expressions:
- dented watering can
- watching the sun come up
- warm blueberry muffins
- no harm in asking
- quiet fishing village
- Amelia Earhart
- cheerful librarians
- breathtaking scenery
-";
/// How many words the model reads, at about 250 a second.
const LEADERS: usize = 20_000;
const FOLLOWERS: usize = 45_000;
const WORDS_IN_BATCH: usize = 128;
/// A name or a plural tells little of the next word, so it counts as this much less common.
const POOR_LEADER: f32 = 0.2;

struct Word {
    token: Token,
    /// After a space, and with a capital if it is mostly a name.
    spelling: String,
    /// Its probability, half in the written phrases and half anywhere.
    chance: f32,
    is_name: bool,
}

pub(crate) fn run() -> Result<()> {
    let words = words(&Model::read_packaged(&Sections::parse(&read_files(&PACKAGED_FILES)?)?)?)?;
    let folder = Hub::new(&downloads_folder()).fetch(DEFAULT_MODEL, &Control::new())?;
    let teacher = LanguageModel::load(&folder)?;

    let leaders = commonest(&words, LEADERS, |word| {
        let is_poor = word.is_name || matches!(word.token.ending, Ending::S | Ending::Possessive);
        word.chance * if is_poor { POOR_LEADER } else { 1.0 }
    });
    let spellings: Vec<_> = leaders.iter().map(|&id| words[id].spelling.as_str()).collect();
    let states = expectations(&teacher, &spellings)?;
    let leader_link = |(id, word): (usize, &Word)| {
        let own = leaders.binary_search(&id).map(|row| Link::new(row, false));
        let of_stem = leaders.binary_search(&word.token.stem.index());
        own.or(of_stem.map(|row| Link::new(row, true))).unwrap_or_default()
    };
    let leader_links: Vec<_> = words.iter().enumerate().map(leader_link).collect();

    let (follower_links, numbers) = follower_tokens(&teacher, &words)?;
    let table = tokens::embeddings()?;
    let outputs: Vec<_> = numbers.iter().map(|&number| table[number as usize].1.clone()).collect();
    let [of_leaders, of_followers] = profiles(&states, &outputs)?;

    let mut writer = SectionWriter::default();
    Pairing::write(Role::Leader, &leader_links, &of_leaders, &mut writer);
    Pairing::write(Role::Follower, &follower_links, &of_followers, &mut writer);
    crate::write_output(PAIRING_FILE, writer.finish())
}

/// The boundary and the common words, by their ids.
fn words(model: &Model) -> Result<Vec<Word>> {
    let (mut uses, mut total) = (FxHashMap::<String, f32>::default(), 0.0);
    for word in text::read()?.iter().flat_map(|phrase| split_words(&phrase.text)) {
        *uses.entry(word).or_default() += 1.0;
        total += 1.0;
    }
    let start =
        Word { token: Token::BOUNDARY, spelling: String::new(), chance: 1.0, is_name: false };
    let listed = model.common.iter().map(|listing| {
        let (token, mut text) = (Token::listed(model, listing), text_of(listing.spelling));
        let chance = (token.prior + uses.get(&text).map_or(0.0, |count| count / total)) / 2.0;
        let entry = model.english.as_ref().and_then(|english| english.entry(listing.id));
        let is_name = entry.is_some_and(|entry| entry.share(Trait::Name) > 0.5);
        if is_name || text == "i" || text.starts_with("i'") {
            text[..1].make_ascii_uppercase();
        }
        Word { token, spelling: format!(" {text}"), chance, is_name }
    });
    Ok([start].into_iter().chain(listed).collect())
}

/// The ids of the `count` words of the most `worth`, in order.
fn commonest(words: &[Word], count: usize, worth: impl Fn(&Word) -> f32) -> Vec<usize> {
    let mut ids: Vec<_> = (0..words.len()).collect();
    ids.sort_by(|&a, &b| worth(&words[b]).total_cmp(&worth(&words[a])));
    ids.truncate(count);
    ids.sort_unstable();
    ids
}

/// Each word's link, and the tokens that the links name. A word is one token, or else borrows its
/// stem's if that is one, or else its first.
fn follower_tokens(teacher: &LanguageModel, words: &[Word]) -> Result<(Vec<Link>, Vec<u32>)> {
    let mut chosen = BTreeMap::new();
    for id in commonest(words, FOLLOWERS, |word| word.chance) {
        let own = teacher.tokens(&words[id].spelling)?;
        let stem = teacher.tokens(&words[words[id].token.stem.index()].spelling)?;
        match (&own[..], &stem[..]) {
            (&[token], _) => chosen.insert(id, (token, false)),
            (_, &[token]) | (&[token, ..], _) => chosen.insert(id, (token, true)),
            _ => None,
        };
    }
    let numbers = Vec::from_iter(BTreeSet::from_iter(chosen.values().map(|&(token, _)| token)));
    let mut links = vec![Link::default(); words.len()];
    for (id, (token, is_borrowed)) in chosen {
        links[id] = Link::new(numbers.partition_point(|&own| own < token), is_borrowed);
    }
    Ok((links, numbers))
}

/// What the model expects after each text. The slow work is kept beside the downloads.
fn expectations(teacher: &LanguageModel, texts: &[&str]) -> Result<Vec<Vec<f32>>> {
    let hash = Sha256::digest([DEFAULT_REVISION, PROMPT].concat());
    let name: String = hash[..6].iter().map(|byte| format!("{byte:02x}")).collect();
    let path = downloads_folder().join(format!("expectations-{name}.jsonl"));
    let kept = fs::read_to_string(&path).unwrap_or_default();
    let mut known: FxHashMap<String, Vec<f32>> =
        kept.lines().filter_map(|line| serde_json::from_str::<(_, _)>(line).ok()).collect();
    let mut missing: Vec<_> = texts.iter().filter(|&&text| !known.contains_key(text)).collect();
    // Neighbours then share their first tokens, which are read once.
    missing.sort_unstable();
    eprintln!("the language model reads {} words", missing.len());
    let mut file = fs::File::options().create(true).append(true).open(&path)?;
    let prompt = teacher.prompt(PROMPT)?;
    for batch in missing.chunks(WORDS_IN_BATCH) {
        for (&&text, state) in batch.iter().zip(teacher.expectations(&prompt, batch)?) {
            file.write_all((serde_json::to_string(&(text, &state))? + "\n").as_bytes())?;
            known.insert(text.to_owned(), state);
        }
    }
    Ok(texts.iter().map(|&text| known[text].clone()).collect())
}

/// The rows less their mean, and the mean.
fn centred(rows: &[Vec<f32>]) -> (Mat<f32>, Vec<f32>) {
    let mean = |at: usize| rows.iter().map(|row| row[at]).sum::<f32>() / rows.len() as f32;
    let mean: Vec<_> = (0..rows[0].len()).map(mean).collect();
    (Mat::from_fn(rows.len(), mean.len(), |row, at| rows[row][at] - mean[at]), mean)
}

/// The matrices of [`RANK`] columns whose product is closest to that of `left` and `right`
/// transposed. Both are centred.
fn factorise(left: &Mat<f32>, right: &Mat<f32>) -> Result<[Mat<f32>; 2]> {
    let root = |rows: &Mat<f32>| -> Result<Mat<f64>> {
        let (scatter, size) = (rows.transpose() * rows, rows.ncols());
        let covariance = |a, b| f64::from(scatter[(a, b)]) / rows.nrows() as f64;
        let ridged = |a, b| covariance(a, b) * if a == b { 1.001 } else { 1.0 };
        Ok(Mat::from_fn(size, size, ridged).llt(Side::Lower)?.L().to_owned())
    };
    let (of_left, of_right) = (root(left)?, root(right)?);
    let parts = (of_left.transpose() * &of_right).svd().map_err(|error| anyhow!("{error:?}"))?;
    let project = |rows: &Mat<f32>, axes: Mat<f64>| {
        rows * Mat::from_fn(axes.nrows(), RANK, |a, b| (axes[(a, b)] / parts.S()[b].sqrt()) as f32)
    };
    Ok([project(left, &of_right * parts.V()), project(right, &of_left * parts.U())])
}

/// The profiles of leaders and of followers. The biases turn a product of vectors into the
/// logarithm of a follower's probability after a leader, over its mean probability.
fn profiles(states: &[Vec<f32>], outputs: &[Vec<f32>]) -> Result<[Vec<Profile>; 2]> {
    const ROWS_AT_ONCE: usize = 256;
    let ((states, mean_state), (outputs, _)) = (centred(states), centred(outputs));
    let [leaders, followers] = factorise(&states, &outputs)?;
    let mean_logits: Vec<f32> = (outputs.row_iter())
        .map(|row| row.iter().zip(&mean_state).map(|(a, b)| a * b).sum())
        .collect();

    let (mut ln_totals, mut means) = (Vec::new(), vec![0.0; followers.nrows()]);
    for start in (0..leaders.nrows()).step_by(ROWS_AT_ONCE) {
        let block = leaders.subrows(start, ROWS_AT_ONCE.min(leaders.nrows() - start));
        for logits in (&followers * block.transpose()).col_iter() {
            let weights = logits.iter().zip(&mean_logits).map(|(own, mean)| (own + mean).exp());
            let weights: Vec<f32> = weights.collect();
            let total: f32 = weights.iter().sum();
            super::algebra::add_scaled(
                &mut means,
                1.0 / (total * leaders.nrows() as f32),
                &weights,
            );
            ln_totals.push(total.ln());
        }
    }
    // Only the sum of two biases matters, so this centres both on the range of a byte.
    let shift = ln_totals.iter().sum::<f32>() / ln_totals.len() as f32;
    let profile = |vectors: &Mat<f32>, row: usize, bias: f32, chance: f32| Profile {
        vector: std::array::from_fn(|at| (vectors[(row, at)] * SCALE).round() as i8),
        bias: (bias * BIAS_SCALE).round() as i8,
        cost: Cost::of(chance).0,
    };
    let leader = |row| profile(&leaders, row, shift - ln_totals[row], 1.0);
    let follower = |row: usize| {
        profile(&followers, row, mean_logits[row] - means[row].ln() - shift, means[row])
    };
    Ok([(0..leaders.nrows()).map(leader).collect(), (0..means.len()).map(follower).collect()])
}
