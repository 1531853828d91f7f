//! Short lists as they were written, for a game that plays phrases too.

use super::headings::is_word_heading;
use super::lines::{bare_word, content_lines, is_capitals, share, with_usual_line_ends};
use crate::{Lexicon, Marks};

impl Lexicon {
    /// The most entries in a list that somebody has put together to be played whole. A longer one
    /// is a dictionary.
    pub const MAX_SHORT_LIST: usize = 5000;

    /// All the entries of a [short](Self::MAX_SHORT_LIST) list: these words, and the
    /// [`phrases`](crate::ReadReport::phrases) that were read with them.
    pub fn short_list(&self, phrases: &[String]) -> Option<Vec<String>> {
        // The phrases have such a word with its apostrophe, unless the list was stored without them.
        let is_phrase = |marks: Marks| marks.contains(Marks::APOSTROPHE) && !phrases.is_empty();
        let words = self.words().filter(|word| !is_phrase(word.marks()));
        let words = words.map(|word| self.alphabet().lowercase(word.letters()));
        (self.len() + phrases.len() <= Self::MAX_SHORT_LIST)
            .then(|| words.chain(phrases.iter().cloned()).collect())
    }
}

/// The lines of a short list that has an entry on each, if so many are phrases that
/// [`Lexicon::parse`] could take it for a table, or refuse it.
pub fn phrase_lines(text: &str) -> Option<Vec<String>> {
    let text = with_usual_line_ends(text.strip_prefix('\u{feff}').unwrap_or(text));
    let lines = content_lines(&text).take(Lexicon::MAX_SHORT_LIST + 1).map(|(_, line)| line);
    let lines = Vec::from_iter(lines.map(bare_word).filter(|line| !is_title(line)));
    let has_cells = |line: &&str| {
        line.contains(['\t', ';', '|', '=', '[', '{', '/', '(', ':', ',', '"'])
            || [" - ", " – ", " — "].iter().any(|dash| line.contains(dash))
            || line.rsplit(' ').next().is_some_and(|last| last.parse::<f64>().is_ok())
            || line.split_once(' ').is_some_and(|(head, rest)| {
                head.chars().nth(1).is_some() && is_capitals(head) && !is_capitals(rest)
            })
    };
    let is_list = (2..=Lexicon::MAX_SHORT_LIST).contains(&lines.len())
        && share(&lines, |line| line.contains(' ')) >= 0.2
        && share(&lines, has_cells) < 0.5;
    let entries = lines.iter().skip(usize::from(is_word_heading(lines.first()?)));
    is_list.then(|| entries.map(|&line| line.to_owned()).collect())
}

/// Whether a line introduces what follows, as `Week 3:` does.
pub(super) fn is_title(line: &str) -> bool {
    line.ends_with(':')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Alphabet;

    #[test]
    fn a_short_list_keeps_what_is_no_plain_word() {
        let text = "Sweets:\nfudge\ncandy cane\nToffee\ns'more\nmint\nbon-bon\n";
        let (lexicon, report) = Lexicon::parse(text, Alphabet::english()).unwrap();
        let entries = lexicon.short_list(report.phrases()).unwrap();
        assert_eq!(entries, ["mint", "fudge", "toffee", "candy cane", "s'more", "bon-bon"]);
    }

    #[test]
    fn lines_of_phrases_are_told_from_tables() {
        let lines = phrase_lines("Words\n1. ice cream\n2. rock and roll\n3. Yes, please\n");
        assert_eq!(lines.unwrap(), ["ice cream", "rock and roll", "Yes, please"]);
        for text in ["cat 12\ndog 7", "cat: a pet\ndog: a pet", "AA rough lava\nAB a muscle", "a b"]
        {
            assert_eq!(phrase_lines(text), None, "{text}");
        }
    }
}
