//! Which candidates go in the list for tile games, and the fit that decides it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::candidates::{Candidates, LONGEST};
use super::evidence::{Evidence, SHORT};
use super::network::Network;
use super::sources::{HEADWORD, Sources};
use super::suffixes::length;

const WEIGHTS: &str = "xtask/weights/words-tr.txt";
const ADDITIONS: &str = include_str!("../../labels/additions-tr.txt");
const FOLDS: u8 = 5;

/// How likely a word must be to be in the dictionary. A wrong short word does more harm, since it
/// gets played. The figures balance the coverage and the share right in cross-validation.
fn least_probability(word: &str) -> f32 {
    if length(word) <= SHORT { 0.73 } else { 0.66 }
}

/// The words that are in the list whatever the network says.
fn certain(sources: &Sources) -> BTreeSet<&str> {
    let added = ADDITIONS.lines().filter(|line| !line.starts_with('#'));
    let headwords = sources.roots.keys().filter(|word| sources.has_tag(word, HEADWORD));
    headwords.map(String::as_str).chain(added.flat_map(str::split_whitespace)).collect()
}

/// Those, and the other candidates that the fitted network accepts.
pub(super) fn chosen(sources: &Sources, candidates: &Candidates) -> Result<BTreeSet<String>> {
    let network = Network::parse(&fs::read_to_string(crate::root().join(WEIGHTS))?)?;
    let evidence = Evidence::new(sources, candidates)?;
    let is_chosen = |word: &&str| {
        length(word) <= LONGEST
            && network.probability(&evidence.inputs(word)) > least_probability(word)
    };
    Ok(candidates.words().filter(is_chosen).chain(certain(sources)).map(str::to_owned).collect())
}

/// Fits the network on the half of the dictionary whose SHA-256 begins with an even byte, and
/// prints how it does on words that it was not fitted on.
pub(crate) fn fit(headwords: &Path) -> Result<()> {
    let text = fs::read_to_string(headwords).context("cannot read the dictionary's words")?;
    let theirs: BTreeSet<&str> = text.lines().collect();
    let sources = Sources::read()?;
    let candidates = Candidates::derive(&sources);
    let evidence = Evidence::new(&sources, &candidates)?;
    let is_in_half = |word: &&str| Sha256::digest(word)[0] % 2 == 0 && length(word) <= LONGEST;
    let mut ours: BTreeSet<&str> = certain(&sources).into_iter().filter(is_in_half).collect();
    let open =
        candidates.words().filter(is_in_half).filter(|word| !sources.has_tag(word, HEADWORD));
    let row = |word| (word, Sha256::digest(word)[1] % FOLDS, evidence.inputs(word));
    let rows: Vec<(&str, u8, Vec<f32>)> = open.map(row).collect();
    let fit_without = |held_out: Option<u8>| {
        let kept = rows.iter().filter(|(_, fold, _)| Some(*fold) != held_out);
        Network::fit(&Vec::from_iter(kept.map(|(word, _, own)| (&own[..], theirs.contains(word)))))
    };
    for fold in 0..FOLDS {
        let network = fit_without(Some(fold));
        for (word, _, inputs) in rows.iter().filter(|row| row.1 == fold) {
            ours.extend((network.probability(inputs) > least_probability(word)).then_some(word));
        }
    }
    for longest in [LONGEST, SHORT] {
        let offered = ours.iter().filter(|word| length(word) <= longest);
        let both = 100.0 * offered.clone().filter(|word| theirs.contains(*word)).count() as f64;
        let held = both / theirs.iter().filter(|word| length(word) <= longest).count() as f64;
        let right = both / offered.count() as f64;
        println!("up to {longest} letters, cross-validated: holds {held:.1}%, {right:.1}% right");
    }
    let head = "# Which derived Turkish words the dictionary lists. `cargo xtask fit-turkish` wrote this.\n";
    crate::write_output(WEIGHTS, head.to_owned() + &fit_without(None).text())
}
