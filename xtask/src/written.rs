//! The words and meanings that are written out in `xtask/labels`, in the notation that the head of
//! `additions-en.txt` describes.

use anyhow::{Context, Result};
use wordwright_lexicon::PartOfSpeech;

pub(crate) const ADDITIONS: &str = include_str!("../labels/additions-en.txt");
pub(crate) const MEANINGS: &str = include_str!("../labels/meanings-en.txt");

/// One line of such a file.
pub(crate) struct Written {
    pub(crate) word: String,
    pub(crate) inflections: Vec<String>,
    pub(crate) part: PartOfSpeech,
    pub(crate) meaning: String,
}

impl Written {
    pub(crate) fn all(text: &str) -> Result<Vec<Self>> {
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.map(|line| Self::parse(line).with_context(|| format!("bad entry: {line}"))).collect()
    }

    fn parse(line: &str) -> Option<Self> {
        let (forms, rest) = line.split_once(' ')?;
        let (part, meaning) = rest.split_once(' ')?;
        let mut whole = forms.split(',');
        let mut endings = whole.next()?.split('/');
        let word = endings.next()?.to_owned();
        let regular = endings.map(|ending| format!("{word}{ending}"));
        let inflections = regular.chain(whole.map(str::to_owned)).collect();
        let part = PartOfSpeech::from_abbreviation(part)?;
        Some(Self { word, inflections, part, meaning: meaning.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_endings_and_whole_forms() {
        let entry = Written::parse("tase/s/d,tasing v to stun, with a weapon").unwrap();
        assert_eq!(entry.inflections, ["tases", "tased", "tasing"]);
        assert_eq!((&*entry.word, &*entry.meaning), ("tase", "to stun, with a weapon"));
        assert!(Written::all("tase to stun").is_err());
        assert!([ADDITIONS, MEANINGS].iter().all(|text| Written::all(text).is_ok()));
    }
}
