//! The model-written phrases in `xtask/text/en`, and the phrasebook that is counted from them.

use std::fs;

use anyhow::{Context, Result};
use wordwright_wheel::Category;
use wordwright_wheel::model::Model;
use wordwright_wheel::model::format::{SectionWriter, Sections};
use wordwright_wheel::model::phrasebook::{Line, Phrasebook, SPACE};
use wordwright_wheel::model::token::english_word;

use super::sources::split_words;
use super::{PACKAGED_FILES, RUNS_FILE, TEXT_FILE, read_files};

const FOLDER: &str = "xtask/text/en";

/// A phrase, with the category that its file is named for.
#[derive(Clone)]
pub(super) struct Written {
    pub(super) label: String,
    pub(super) category: Category,
    pub(super) text: String,
}

/// All phrases, in the order of their files' names.
pub(super) fn read() -> Result<Vec<Written>> {
    let folder = crate::root().join(FOLDER);
    let files = fs::read_dir(&folder).with_context(|| format!("cannot read {FOLDER}"))?;
    let mut paths = files.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    let mut phrases = Vec::new();
    for path in paths {
        let label = path.file_stem().unwrap_or_default().to_string_lossy();
        let category = Category::new(&label);
        let text = fs::read_to_string(&path);
        let text = text.with_context(|| format!("cannot read {}", path.display()))?;
        let lines = text.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('#'));
        phrases.extend(lines.map(|line| Written {
            label: label.to_string(),
            category: category.clone(),
            text: line.into(),
        }));
    }
    Ok(phrases)
}

/// The distinct phrases of each kind as the solver reads them, in the order of their symbols.
pub(super) fn lines(phrases: &[Written]) -> Vec<Line> {
    let line = |phrase: &Written| {
        let words = split_words(&phrase.text.replace('&', " and "));
        let words: Vec<_> = words.iter().map(|word| english_word(word)).collect();
        (phrase.category.kind(), words.join(&SPACE))
    };
    let mut lines: Vec<_> = phrases.iter().map(line).filter(|line| !line.1.is_empty()).collect();
    lines.sort_unstable_by(|a, b| (&a.1, a.0).cmp(&(&b.1, b.0)));
    lines.dedup();
    lines
}

/// Rebuilds the phrasebook. The weights name none of its words, so they need no new fit.
pub(crate) fn rebuild() -> Result<()> {
    let model = Model::read_packaged(&Sections::parse(&read_files(&PACKAGED_FILES)?)?)?;
    let lines = lines(&read()?);
    eprintln!("counting {} phrases", lines.len());
    let [mut text, mut runs] = std::array::from_fn(|_| SectionWriter::default());
    Phrasebook::count(&model, &lines).write(&mut text, &mut runs);
    crate::write_output(TEXT_FILE, text.finish())?;
    crate::write_output(RUNS_FILE, runs.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_counts_once_in_each_category_however_it_is_written() {
        let written = |(category, text): (&str, &str)| Written {
            label: category.into(),
            category: Category::new(category),
            text: text.into(),
        };
        let phrases = [
            ("thing", "Salt & pepper"),
            ("things", "salt-and-pepper!"),
            ("food", "salt and pepper"),
        ];
        let lines = lines(&phrases.map(written));
        assert_eq!(lines.len(), 2);
        assert_eq!(lines[0].1, ["salt", "and", "pepper"].map(english_word).join(&SPACE));
    }
}
