//! Hunspell dictionaries: a `.dic` file of stems with flags, and an `.aff` file of affixes.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use spellbook::{Dictionary, ParseDictionaryErrorSource};

use super::affixes::Affixes;
use super::entries::Entries;
use super::lines::{content_lines, is_one_word, share};
use super::report::{ReadReport, Remark};
use crate::{Alphabet, Control, Lexicon, ListError, decode};

/// The largest real dictionaries are a third of this, and the checker takes several times its size.
const MAX_BYTES: usize = 64 << 20;
/// The most affixes to try, which is several times what the largest real dictionaries need.
const MAX_TRIES: usize = 1 << 30;

impl Lexicon {
    /// Reads every form of a Hunspell dictionary's stems, less the words that it forbids.
    /// Compounds, and forms whose affix has an apostrophe or a hyphen, are left out.
    ///
    /// # Errors
    /// If either file cannot be read, the forms are too many, or `control` stops the work.
    pub fn from_hunspell(
        dic: &[u8],
        aff: &[u8],
        alphabet: Alphabet,
        control: &Control,
    ) -> Result<(Self, ReadReport), ListError> {
        if dic.len() + aff.len() > MAX_BYTES {
            return Err(ListError::HunspellTooLarge { limit: MAX_BYTES });
        }
        let header = String::from_utf8_lossy(aff);
        let label = header
            .split(['\n', '\r'])
            .find_map(|line| line.strip_prefix("SET")?.split_whitespace().next());
        let label = label.map(|label| label.trim_start_matches("microsoft-"));
        let (dic, aff) =
            (decode(dic, label, Some(&alphabet))?, decode(aff, label, Some(&alphabet))?);
        let (dic, aff) = (with_line_feeds(dic), with_line_feeds(aff));
        let checker = Dictionary::new(&aff, &dic).map_err(|error| ListError::BrokenHunspell {
            extension: if matches!(error.source, ParseDictionaryErrorSource::Aff) {
                "aff"
            } else {
                "dic"
            },
            line: error.line_number.unwrap_or(1),
            reason: error.kind.to_string(),
        })?;
        let (affixes, mut entries) = (Affixes::parse(&aff), Entries::new(alphabet));
        let (mut tries, mut proposed) = (0, 0);
        for (line, stem, flags) in stems(&dic) {
            if affixes.is_empty() && !flags.is_empty() {
                entries.report.remark(Remark::StemsOnly, line, stem);
            }
            let mut seen: FxHashSet<String> = FxHashSet::default();
            affixes.forms(stem, flags, &mut |form| {
                tries += 1;
                if tries > MAX_TRIES || proposed > 2 * Self::MAX_WORDS {
                    return Err(ListError::TooManyWords);
                }
                if tries % 1024 == 0 && control.should_stop() {
                    return Err(ListError::ReadingStopped);
                }
                let Some(form) = form.filter(|form| seen.insert((*form).to_owned())) else {
                    return Ok(());
                };
                proposed += 1;
                if checker.check(form) { entries.add(line, form, None) } else { Ok(()) }
            })?;
        }
        entries.finish()
    }
}

/// The spelling checker takes no CR alone for the end of a line.
fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// Whether a list is a `.dic` file or an aspell dump. Flags, unlike the second half of `and/or`,
/// are seldom all small letters.
pub(super) fn has_flags(sample: &[(usize, &str)]) -> bool {
    let flags =
        || sample.iter().filter_map(|(_, line)| line.split_whitespace().next()?.split_once('/'));
    let is_flagged =
        |(stem, flags): (&str, &str)| is_one_word(stem) && !flags.chars().all(char::is_lowercase);
    let has_cells =
        |line: &str| line.split('/').next().is_some_and(|stem| stem.contains([',', ';']));
    let has_fields = || sample.iter().any(|(_, line)| fields_start(line).is_some());
    match sample {
        [(_, count), ..] if is_count(count) => {
            flags().any(|(stem, _)| is_one_word(stem)) || has_fields()
        }
        _ => {
            10 * flags().count() > sample.len()
                && share(flags(), is_flagged) > 0.5
                && share(sample, |(_, line)| has_cells(line)) < 0.1
        }
    }
}

pub(super) fn is_count(line: &str) -> bool {
    line.parse::<u64>().is_ok()
}

/// Reads the stems alone, for want of the affixes.
pub(super) fn read_stems(text: &str, entries: &mut Entries) -> Result<(), ListError> {
    stems(text).try_for_each(|(line, stem, flags)| {
        if !flags.is_empty() {
            entries.report.remark(Remark::StemsOnly, line, stem);
        }
        entries.add(line, stem, None)
    })
}

/// Where a line's morphological fields start, such as ` po:noun`.
fn fields_start(line: &str) -> Option<usize> {
    line.as_bytes().windows(4).position(|window| window[0] == b' ' && window[3] == b':')
}

/// Each stem with its line and its flags.
fn stems(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    // A line that starts with a tab is a comment.
    let is_indented =
        |line: &str| text[..crate::table::lines::offset_in(text, line)].ends_with('\t');
    let lines = content_lines(text).skip_while(|(_, line)| is_count(line));
    lines.filter(move |(_, line)| !is_indented(line)).map(|(number, line)| {
        let entry = &line[..line.find('\t').or_else(|| fields_start(line)).unwrap_or(line.len())];
        let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
        (number, stem.trim_end(), flags.split_whitespace().next().unwrap_or(""))
    })
}
