//! What is counted in a large body of phrases that were written in the show's categories.
//!
//! The full model stores the counts. The small one stores the phrases, which take a tenth of the
//! room, and counts them when it is opened.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::fitted::Usage;
use super::format::{DataError, SectionWriter, Sections};
use super::language::Model;
use super::ngrams::{Corpus, tally};
use super::pattern::APOSTROPHE;
use super::rows::Rows;
use super::tally::{Run, Tally};
use super::token::Token;
use super::vocabulary::Vocabulary;
use super::word_id::WordId;
use crate::category::Kind;
use crate::search::fits::Lists;
use crate::search::past::{neighbours, new_words};

const NAME: &str = "phrasebook";
/// The symbol between two words of a [`Line`].
pub const SPACE: u8 = APOSTROPHE + 1;
/// In stored lines, a byte from this one on begins a line. What it has over this is the number of
/// symbols that the line shares with the one before.
const LINE_START: u8 = 128;
/// A stem keeps this many of its commonest partners on each side.
const MOST_PARTNERS: usize = 40;

/// A phrase's category, and its words' symbols with [`SPACE`] between them.
pub type Line = (Kind, Vec<u8>);

/// Counts from written phrases. The default is that of none.
#[derive(Default)]
pub struct Phrasebook {
    /// Its words that are not common words. Their ids follow those of the rare words.
    pub(crate) words: Vocabulary,
    pub(crate) usage: Usage,
    pub(crate) runs: Corpus,
    pub(crate) tally: Tally,
    /// For each stem of a content word, those of the content words that come next after it.
    pub(crate) followers: Rows,
    /// Likewise, those that come before it.
    pub(crate) leaders: Rows,
}

impl Phrasebook {
    /// Counts phrases, for a model that has no phrasebook yet.
    pub fn count(model: &Model, lines: &[Line]) -> Self {
        let (mut numbers, mut numbered, mut ends) = (FxHashMap::default(), Vec::new(), vec![0]);
        for (_, symbols) in lines {
            for word in symbols.split(|&symbol| symbol == SPACE).filter(|word| !word.is_empty()) {
                let next = numbers.len();
                numbered.push(*numbers.entry(word).or_insert(next));
            }
            ends.push(numbered.len());
        }
        let words = new_words(model, &Vocabulary::default(), numbers.keys().copied());
        let lists = Lists { model, archive: &words, marked: None };
        let mut distinct = vec![Token::OPEN; numbers.len()];
        numbers.into_iter().for_each(|(spelling, at)| distinct[at] = lists.identify(spelling));
        let tokens: Vec<Token> = numbered.into_iter().map(|at| distinct[at]).collect();
        let stems: Vec<WordId> = tokens.iter().map(|token| token.stem).collect();
        let spans = || ends.array_windows().map(|&[start, end]| start..end);
        let phrases = || lines.iter().zip(spans()).map(|(line, span)| (line.0, &tokens[span]));

        let (mut hashes, mut pairs) = (Vec::new(), Vec::new());
        for (kind, phrase) in phrases() {
            hash_runs(kind, phrase, &mut hashes);
            let content = phrase.iter().filter(|token| token.is_content && token.is_known());
            pairs.extend(content.clone().zip(content.skip(1)).map(|(a, b)| [a.stem, b.stem]));
        }
        Self {
            usage: Usage::count(phrases(), 1),
            runs: Corpus::count(spans().map(|span| &stems[span])),
            tally: Tally::count(hashes),
            leaders: partners(pairs.iter().map(|&[a, b]| [b, a]).collect()),
            followers: partners(pairs),
            words,
        }
    }

    pub(crate) fn read(sections: &Sections, model: &Model) -> Result<Self, DataError> {
        if let Ok(stored) = sections.get(NAME, "lines") {
            let lines = read_lines(&stored, &sections.get(NAME, "kinds")?);
            return Ok(Self::count(model, &lines.ok_or(DataError::Damaged)?));
        }
        let rows = |part| Rows::read(sections, &format!("{NAME}.{part}"));
        Ok(Self {
            words: Vocabulary::read(sections, &format!("{NAME}.words"))?,
            usage: Usage(rows("usage")?),
            runs: Corpus::read(sections, NAME)?,
            tally: Tally::read(sections, NAME)?,
            followers: rows("after")?,
            leaders: rows("before")?,
        })
    }

    /// Writes the counts to two files, since one would be too large for a crate.
    pub fn write(&self, text: &mut SectionWriter, runs: &mut SectionWriter) {
        self.words.write(text, &format!("{NAME}.words"));
        self.usage.0.write(text, &format!("{NAME}.usage"));
        self.runs.write(text, NAME);
        self.followers.write(text, &format!("{NAME}.after"));
        self.leaders.write(text, &format!("{NAME}.before"));
        self.tally.write(runs, NAME);
    }

    /// Writes phrases in place of their counts. They pack best in the order of their symbols.
    pub fn write_lines(lines: &[Line], writer: &mut SectionWriter) {
        let (mut stored, mut last) = (Vec::new(), &[][..]);
        for (_, symbols) in lines {
            let shared = symbols.iter().zip(last).take_while(|(a, b)| a == b);
            let shared = shared.take(usize::from(u8::MAX - LINE_START)).count();
            stored.push(LINE_START + shared as u8);
            stored.extend(&symbols[shared..]);
            last = symbols;
        }
        writer.add(NAME, "lines", &stored);
        writer.add(NAME, "kinds", &Vec::from_iter(lines.iter().map(|line| line.0 as u8)));
    }
}

fn read_lines(stored: &[u8], kinds: &[u8]) -> Option<Vec<Line>> {
    let mut lines: Vec<Line> = Vec::with_capacity(kinds.len());
    for (bytes, &kind) in stored.chunk_by(|_, &next| next < LINE_START).zip(kinds) {
        let last = lines.last().map_or(&[][..], |line| &line.1);
        let shared = last.get(..usize::from(bytes[0].checked_sub(LINE_START)?))?;
        let is_symbol = |&symbol: &u8| symbol < 26 || [APOSTROPHE, SPACE].contains(&symbol);
        bytes[1..].iter().all(is_symbol).then_some(())?;
        lines.push((Kind::numbered(kind)?, [shared, &bytes[1..]].concat()));
    }
    Some(lines)
}

/// Appends the hash of each run of a phrase that the tally counts.
fn hash_runs(kind: Kind, phrase: &[Token], hashes: &mut Vec<u64>) {
    let stems = || phrase.iter().map(|token| token.stem);
    let edge = [WordId::BOUNDARY];
    let pairs = edge.into_iter().chain(stems()).zip(stems().chain(edge));
    let mut add = |run: Run, words: &[WordId]| {
        if !words.contains(&WordId::UNKNOWN) {
            hashes.push(run.hash(words.iter().copied()));
        }
    };
    pairs.for_each(|(a, b)| add(Run::PairIn(kind), &[a, b]));
    phrase.array_windows().for_each(|[a, b]| add(Run::Pair, &[a.word, b.word]));
    phrase.array_windows::<4>().for_each(|run| add(Run::Four, &run.map(|token| token.stem)));
    neighbours(phrase).into_iter().for_each(|[a, b]| add(Run::Near, &[a.min(b), a.max(b)]));
    if phrase.iter().all(Token::is_known) {
        let gist = phrase.iter().filter(|token| token.is_content).map(|token| token.stem);
        hashes.extend([
            Run::Phrase.hash(phrase.iter().map(|token| token.word)),
            Run::Stems.hash(stems()),
            Run::StemsIn(kind).hash(stems()),
        ]);
        hashes.extend((gist.clone().count() > 1).then(|| Run::Gist.hash(gist)));
    }
}

/// For the first stem of each pair, the counts of its commonest second ones.
fn partners(pairs: Vec<[WordId; 2]>) -> Rows {
    let (mut counts, mut cells) = (tally(pairs), Vec::new());
    for row in counts.chunk_by_mut(|a, b| a.0[0] == b.0[0]) {
        // Ids go by length, so ties are broken by a hash: the lowest would all be short words.
        row.sort_unstable_by_key(|&(pair, count)| (Reverse(count), Run::Pair.hash(pair)));
        let kept = row.len().min(MOST_PARTNERS);
        row[..kept].sort_unstable();
        cells.extend(row[..kept].iter().map(|&([a, b], count)| (a.index(), b, count)));
    }
    Rows::from_sorted(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_lines_come_back_and_damaged_ones_do_not() {
        let lines = [
            (Kind::Headline, vec![0, 1, SPACE, 2]),
            (Kind::Thing, vec![0, 1, SPACE, 2]),
            (Kind::Food, vec![0, APOSTROPHE, 25]),
        ];
        let mut writer = SectionWriter::default();
        Phrasebook::write_lines(&lines, &mut writer);
        let sections = Sections::parse(&[writer.finish().into()]).unwrap();
        let [stored, kinds] = ["lines", "kinds"].map(|part| sections.get(NAME, part).unwrap());
        assert_eq!(read_lines(&stored, &kinds).unwrap(), lines);
        assert_eq!(read_lines(&stored[1..], &kinds), None);
        assert_eq!(read_lines(&stored, &[200; 3]), None);
    }
}
