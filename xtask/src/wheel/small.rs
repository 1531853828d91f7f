//! The small model that a browser downloads, made from the full one in a few seconds.
//!
//! It keeps the runs of words that tell the most, rounds what is stored, and packs each table so
//! that gzip does well on it. The weights stay as they were fitted, and the phrasebook stays whole.

use anyhow::{Context, Result};
use wordwright_lexicon::Bytes;
use wordwright_wheel::model::entry::{DIMENSIONS, Entry};
use wordwright_wheel::model::format::{Packing, SectionWriter, Sections};
use wordwright_wheel::model::ngrams::Trigram;
use wordwright_wheel::model::pairing::{Link, Pairing, Profile, Role};
use wordwright_wheel::model::phrasebook::Phrasebook;
use wordwright_wheel::model::rows::Rows;
use wordwright_wheel::model::scale::{Cost, Count};
use wordwright_wheel::model::vocabulary::{Flags, Vocabulary};
use wordwright_wheel::model::{Model, WordId};

use super::text::{self, Written};

// The shares of each table that stay. They were chosen for the most right answers in about 12 MB,
// on boards made of past puzzles. `cargo xtask check-wheel --small` measures a choice.
const PAIRS: f32 = 0.7;
const TRIPLES: f32 = 0.4;
const GLOSS_PAIRS: f32 = 0.25;
const GLOSS_TRIPLES: f32 = 0.02;
const COMPANY: f32 = 0.35;
const RARE_WORDS: f32 = 0.25;
const VECTORS: f32 = 0.3;
const PROFILES: f32 = 0.7;
/// How many numbers of a profile stay.
const PROFILE_RANK: usize = 112;
/// The first is rounded to multiples of this, which grows by the second figure from each to the next.
const PROFILE_STEPS: (f32, f32) = (7.0, 0.04);
/// Costs and the numbers of a vector are rounded to multiples of this.
const STEP: u8 = 7;
/// How much a run's commonness counts, beside how much it changes a word's chance.
const COMMONNESS: f32 = 0.7;

/// An entry of a sparse table: its row, its word and its value.
type Cell = (usize, WordId, u8);

/// The named pieces of built-in data, with the small model in place of the full one.
pub(crate) fn with_small_model(
    pieces: impl Iterator<Item = (&'static str, &'static [u8])>,
) -> Result<Vec<(&'static str, Bytes)>> {
    let pieces = pieces.map(|(name, bytes)| (name, Bytes::from_static(bytes)));
    let (model, others): (Vec<_>, Vec<_>) =
        pieces.partition(|(name, _)| name.starts_with("wheel/"));
    let (names, files): (Vec<_>, Vec<_>) = model.into_iter().unzip();
    Ok(names.into_iter().zip(shrink(&files, &text::read()?)?).chain(others).collect())
}

/// The small model's files, one for each of the full model's. The written phrases take the place
/// of their counts.
pub(super) fn shrink(files: &[Bytes], phrases: &[Written]) -> Result<Vec<Bytes>> {
    let full = Sections::parse(files)?;
    let model = Model::read(&full)?;
    let english = model.english.as_ref().context("the model is not the English one")?;
    let mut priors = vec![Cost(0)];
    priors.extend(model.common.iter().map(|word| word.prior));

    let mut writer = SectionWriter::default();
    running_text(&full, &english.trigram, &mut writer)?;
    glosses(&full, &priors, &mut writer)?;
    rare_words(&model, &mut writer);
    pairing(&english.pairing, &full, &priors, &mut writer)?;
    vectors(&full, &priors, &mut writer)?;
    let spelling: Vec<_> =
        full.get("spelling", "costs")?.iter().map(|&cost| rounded(cost)).collect();
    writer.add("spelling", "costs", &spelling);

    let changed = Sections::parse(&[writer.finish().into()])?;
    let pack = |file: &Bytes| {
        let mut writer = SectionWriter::default();
        let sections = Sections::parse(std::slice::from_ref(file))?;
        if sections.get("phrasebook", "singles").or(sections.get("phrasebook", "lines")).is_ok() {
            Phrasebook::write_lines(&text::lines(phrases), &mut writer);
        }
        for (owner, part) in sections.names().filter(|name| !name.0.starts_with("phrasebook")) {
            let bytes = changed.get(owner, part).or_else(|_| full.get(owner, part))?;
            match (owner, part) {
                ("common", "entries") => writer.add_packed(
                    owner,
                    part,
                    &bytes,
                    Packing::records(size_of::<Entry>() as u8),
                ),
                (_, "entries") => writer.add_packed(owner, part, &bytes, Packing::ROW_ENTRIES),
                (_, "starts") => writer.add_packed(owner, part, &bytes, Packing::RISING_NUMBERS),
                (_, "weights") => writer.add_packed(owner, part, &bytes, Packing::records(4)),
                (_, "links") => writer.add_packed(owner, part, &bytes, Packing::records(2)),
                (_, "profiles") => writer.add_packed(
                    owner,
                    part,
                    &bytes,
                    Packing::records(size_of::<Profile>() as u8),
                ),
                _ => writer.add(owner, part, &bytes),
            }
        }
        Ok(writer.finish().into())
    };
    files.iter().map(pack).collect()
}

/// A run is worth its room if it is common, and the shorter runs would misjudge it.
fn running_text(full: &Sections, trigram: &Trigram, writer: &mut SectionWriter) -> Result<()> {
    let worth = |chance: f32, gain: f32| COMMONNESS * chance + gain.abs().max(0.01).ln();
    let alone = |word| trigram.single(word).ln();
    let unlisted = |first: WordId, word| Cost(trigram.backoffs[first.index()]).ln() + alone(word);
    let after =
        |first, word| trigram.pair(first, word).map_or_else(|| unlisted(first, word), Cost::ln);
    let round = |(row, word, cost): Cell| (row, word, rounded(cost));

    let pairs = best(cells(full, "trigram")?, PAIRS, |&(row, word, cost)| {
        let (first, listed) = (WordId(row as u32), Cost(cost).ln());
        worth(alone(first) + listed, listed - unlisted(first, word))
    });
    Rows::from_sorted(pairs.into_iter().map(round)).write(writer, "trigram");

    let contexts = cells(full, "trigram.contexts")?;
    let triples = best(cells(full, "trigram.followers")?, TRIPLES, |&(row, word, cost)| {
        let (first, second, listed) =
            (WordId(contexts[row].0 as u32), contexts[row].1, Cost(cost).ln());
        worth(alone(first) + after(first, second) + listed, listed - after(second, word))
    });
    write_triples(&contexts, triples.into_iter().map(round).collect(), "trigram", writer);
    Ok(())
}

/// Of WordNet's prose, the runs and pairs stay that it repeats or whose words are common.
fn glosses(full: &Sections, priors: &[Cost], writer: &mut SectionWriter) -> Result<()> {
    // Past this, a word is so common that its runs tell little.
    const COMMONEST: f32 = -9.0;
    let chance = |word: usize| priors[word].ln().min(COMMONEST);
    let repeats = |count| 3.0 * Count(count).value().ln();
    let of_pair = |&(row, word, count): &Cell| repeats(count) + chance(row) + chance(word.index());
    for (name, share) in [("glosses", GLOSS_PAIRS), ("company", COMPANY)] {
        Rows::from_sorted(best(cells(full, name)?, share, of_pair)).write(writer, name);
    }
    let contexts = cells(full, "glosses.contexts")?;
    let triples = best(cells(full, "glosses.followers")?, GLOSS_TRIPLES, |&(row, word, count)| {
        let (first, second, _) = contexts[row];
        2.0 * repeats(count) + chance(first) + chance(second.index()) + chance(word.index())
    });
    write_triples(&contexts, triples, "glosses", writer);
    Ok(())
}

/// The likelier rare words stay, with those that are flagged.
fn rare_words(model: &Model, writer: &mut SectionWriter) {
    let kept = best(model.rare.iter().collect(), RARE_WORDS, |word| {
        if word.flags.has(Flags::OFFENSIVE) { 0.0 } else { word.prior.ln() }
    });
    let words = kept.iter().map(|word| (word.spelling, word.prior, word.flags));
    Vocabulary::new(model.common.end(), words.collect()).write(writer, "rare");
}

/// A profile stays if its words are common, or puzzles use them. Its later numbers matter less, so
/// they are rounded more, and the last are dropped.
fn pairing(
    pairing: &Pairing,
    full: &Sections,
    priors: &[Cost],
    writer: &mut SectionWriter,
) -> Result<()> {
    /// What a word gains in probability for each puzzle that uses it.
    const PER_PUZZLE: f32 = 2e-5;
    let mut chances: Vec<_> = priors.iter().map(|prior| prior.probability()).collect();
    for (word, count) in Rows::read(full, "usage")?.row(0).iter() {
        chances[word.index()] += PER_PUZZLE * Count(count).value();
    }
    for role in Role::BOTH {
        let (links, profiles) = pairing.tables(role);
        let mut uses = vec![0.0; profiles.len()];
        for (link, chance) in links.iter().zip(&chances) {
            link.get().into_iter().for_each(|(row, _)| uses[row] += chance);
        }
        let kept = best((0..profiles.len()).collect(), PROFILES, |&row| uses[row]);
        let relink = |link: &Link| {
            let (row, is_borrowed) = link.get()?;
            Some(Link::new(kept.binary_search(&row).ok()?, is_borrowed))
        };
        let round = |&row: &usize| {
            let mut profile = profiles[row];
            for (at, number) in profile.vector.iter_mut().enumerate() {
                let step = (PROFILE_STEPS.0 + PROFILE_STEPS.1 * at as f32).round();
                let rounded = (f32::from(*number) / step).round() * step;
                *number = if at < PROFILE_RANK { rounded as i8 } else { 0 };
            }
            profile
        };
        let links: Vec<_> = links.iter().map(|link| relink(link).unwrap_or_default()).collect();
        Pairing::write(role, &links, &Vec::from_iter(kept.iter().map(round)), writer);
    }
    Ok(())
}

/// A vector stays if one of the words that share it is common.
fn vectors(full: &Sections, priors: &[Cost], writer: &mut SectionWriter) -> Result<()> {
    let mut entries: Vec<Entry> = bytemuck::pod_collect_to_vec(&full.get("common", "entries")?);
    let table = full.get("common", "vectors")?;
    let rows = table.as_chunks::<DIMENSIONS>().0;
    let mut uses = vec![0.0; rows.len()];
    for (entry, prior) in entries.iter().zip(&priors[WordId::FIRST.index()..]) {
        entry.vector().into_iter().for_each(|row| uses[row] += prior.probability());
    }
    let kept = best((0..rows.len()).collect(), VECTORS, |&row| uses[row]);
    for entry in &mut entries {
        entry.set_vector(entry.vector().and_then(|row| kept.binary_search(&row).ok()));
    }
    let step = f32::from(STEP);
    let round = |&number: &u8| ((f32::from(number as i8) / step).round() * step) as i8 as u8;
    writer.add("common", "entries", bytemuck::cast_slice(&entries));
    writer.add(
        "common",
        "vectors",
        &Vec::from_iter(kept.iter().flat_map(|&row| &rows[row]).map(round)),
    );
    Ok(())
}

/// Writes triples, whose rows are places in `contexts`, with the contexts that they still need.
fn write_triples(contexts: &[Cell], triples: Vec<Cell>, name: &str, writer: &mut SectionWriter) {
    let groups = || triples.chunk_by(|a, b| a.0 == b.0);
    Rows::from_sorted(groups().map(|group| contexts[group[0].0]))
        .write(writer, &format!("{name}.contexts"));
    let followers = groups()
        .enumerate()
        .flat_map(|(row, group)| group.iter().map(move |&(_, word, value)| (row, word, value)));
    Rows::from_sorted(followers).write(writer, &format!("{name}.followers"));
}

fn cells(sections: &Sections, name: &str) -> Result<Vec<Cell>> {
    Ok(Rows::read(sections, name)?.cells())
}

/// About `share` of the items, those that are worth the most, in their order.
fn best<T>(items: Vec<T>, share: f32, worth: impl Fn(&T) -> f32) -> Vec<T> {
    // A sample finds the threshold well enough, and much sooner.
    let mut sample: Vec<_> = items.iter().step_by(items.len() / 10_000 + 1).map(&worth).collect();
    sample.sort_by(|a, b| b.total_cmp(a));
    let least = sample.get((share * sample.len() as f32) as usize).copied().unwrap_or(f32::MIN);
    items.into_iter().filter(|item| worth(item) >= least).collect()
}

fn rounded(cost: u8) -> u8 {
    cost.saturating_add(STEP / 2) / STEP * STEP
}

#[cfg(test)]
mod tests {
    use wordwright_lexicon::LetterSet;
    use wordwright_wheel::{Query, Reveal, Solver};

    use super::*;
    use crate::wheel::{WEIGHTS_FILE, read_files, read_tables};

    #[test]
    fn the_small_model_solves_as_the_full_one_does() {
        let full = [read_tables().unwrap(), read_files(&[WEIGHTS_FILE]).unwrap()].concat();
        let titles = text::read().unwrap().into_iter().filter(|own| own.label == "tv-title");
        let small = shrink(&full, &Vec::from_iter(titles)).unwrap();
        let size = |files: &[Bytes]| files.iter().map(|file| file.len()).sum::<usize>();
        assert!(size(&small) < size(&full) * 6 / 10);

        let solver = Solver::from_files(&small).unwrap();
        for (board, answer) in [
            ("W_EE_ OF FO___NE", "WHEEL OF FORTUNE"),
            ("_ETTER LATE T_AN NE_ER", "BETTER LATE THAN NEVER"),
            ("A PL_MBER'_ WRENCH", "A PLUMBER'S WRENCH"),
        ] {
            let puzzle = solver.read_board(board, LetterSet::EMPTY, Reveal::AllCopies).unwrap();
            let analysis = solver.solve(&Query::new(&puzzle));
            assert_eq!(analysis.solutions()[0].phrase.text(solver.alphabet()), answer);
        }
    }
}
