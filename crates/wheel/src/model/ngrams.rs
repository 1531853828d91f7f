//! Runs of up to three words: a back-off language model, and plain counts.

use wordwright_lexicon::Bytes;

use super::format::{DataError, SectionWriter, Sections};
use super::rows::{Row, Rows};
use super::scale::{Cost, Count};
use super::word_id::WordId;

/// A byte for each run of three words, and one for each two words that begin such a run.
#[derive(Default)]
pub struct Triples {
    contexts: Rows,
    /// Row `n` belongs to entry `n` of `contexts`.
    followers: Rows,
}

impl Triples {
    /// Builds the table from sorted triples; `context` gives the byte for their first two words.
    pub fn from_sorted(
        triples: &[([WordId; 3], u8)],
        context: impl Fn(WordId, WordId) -> u8,
    ) -> Self {
        let groups = || triples.chunk_by(|(a, _), (b, _)| a[..2] == b[..2]);
        let contexts =
            groups().map(|group| group[0].0).map(|[a, b, _]| (a.index(), b, context(a, b)));
        let followers = groups().enumerate().flat_map(|(row, group)| {
            group.iter().map(move |&([_, _, word], value)| (row, word, value))
        });
        Self { contexts: Rows::from_sorted(contexts), followers: Rows::from_sorted(followers) }
    }

    pub(super) fn read(sections: &Sections, name: &str) -> Result<Self, DataError> {
        Ok(Self {
            contexts: Rows::read(sections, &format!("{name}.contexts"))?,
            followers: Rows::read(sections, &format!("{name}.followers"))?,
        })
    }

    pub(super) fn write(&self, writer: &mut SectionWriter, name: &str) {
        self.contexts.write(writer, &format!("{name}.contexts"));
        self.followers.write(writer, &format!("{name}.followers"));
    }

    /// The byte of two words and the row of their followers; 0 and an empty row if they have none.
    pub(crate) fn after(&self, first: WordId, second: WordId) -> (u8, Row<'_>) {
        let context = self.contexts.row(first.index()).locate(second);
        context.map_or_else(Default::default, |(row, value)| (value, self.followers.row(row)))
    }
}

/// A back-off trigram model of running English. Every byte is a [`Cost`].
pub struct Trigram {
    /// Each word's probability with no context.
    pub singles: Bytes,
    /// For each word, the factor for a follower that `pairs` lacks.
    pub backoffs: Bytes,
    /// For each word, the probabilities of its followers.
    pub pairs: Rows,
    /// The byte of a context is its back-off.
    pub triples: Triples,
}

impl Trigram {
    const NAME: &str = "trigram";

    pub(crate) fn read(sections: &Sections) -> Result<Self, DataError> {
        Ok(Self {
            singles: sections.get(Self::NAME, "singles")?,
            backoffs: sections.get(Self::NAME, "backoffs")?,
            pairs: Rows::read(sections, Self::NAME)?,
            triples: Triples::read(sections, Self::NAME)?,
        })
    }

    /// Writes two files, since one would be too large for a crate.
    pub fn write(&self, bigrams: &mut SectionWriter, trigrams: &mut SectionWriter) {
        bigrams.add(Self::NAME, "singles", &self.singles);
        bigrams.add(Self::NAME, "backoffs", &self.backoffs);
        self.pairs.write(bigrams, Self::NAME);
        self.triples.write(trigrams, Self::NAME);
    }

    /// A word's probability with no context.
    pub fn single(&self, word: WordId) -> Cost {
        self.singles.get(word.index()).map_or(Cost::NEVER, |&cost| Cost(cost))
    }

    pub(crate) fn backoff(&self, word: WordId) -> Cost {
        Cost(self.backoffs.get(word.index()).copied().unwrap_or(0))
    }

    /// The probability of `second` after `first`, if the model lists the pair.
    pub fn pair(&self, first: WordId, second: WordId) -> Option<Cost> {
        self.pairs.row(first.index()).get(second).map(Cost)
    }

    /// The logarithm of how much likelier `second` is after `first` than anywhere, if the model
    /// lists the pair.
    pub(crate) fn lift(&self, first: WordId, second: WordId) -> Option<f32> {
        Some(self.pair(first, second)?.ln() - self.single(second).ln())
    }
}

/// How often stems occur in a body of phrases: alone, in a row, and together.
#[derive(Default)]
pub struct Corpus {
    singles: Bytes,
    pairs: Rows,
    triples: Triples,
}

impl Corpus {
    /// Counts phrases, each between two boundaries. No run reaches across an unknown word.
    pub fn count<'a>(phrases: impl IntoIterator<Item = &'a [WordId]>) -> Self {
        let (mut singles, mut pairs, mut triples) = (Vec::new(), Vec::new(), Vec::new());
        let known = |run: &[WordId]| !run.contains(&WordId::UNKNOWN);
        for phrase in phrases {
            let words = [&[WordId::BOUNDARY], phrase, &[WordId::BOUNDARY]].concat();
            for word in words[1..].iter().filter(|&&word| word != WordId::UNKNOWN) {
                singles.resize(singles.len().max(word.index() + 1), 0);
                singles[word.index()] += 1;
            }
            pairs.extend(words.array_windows::<2>().filter(|run| known(&run[..])));
            triples.extend(words.array_windows::<3>().filter(|run| known(&run[..])));
        }
        let mut corpus = Self {
            singles: singles.into_iter().map(|count| Count::of(count).0).collect::<Vec<_>>().into(),
            pairs: pair_counts(pairs),
            triples: Triples::default(),
        };
        corpus.triples = Triples::from_sorted(&tally(triples), |a, b| corpus.pair(a, b).0);
        corpus
    }

    pub(crate) fn read(sections: &Sections, name: &str) -> Result<Self, DataError> {
        Ok(Self {
            singles: sections.get(name, "singles")?,
            pairs: Rows::read(sections, name)?,
            triples: Triples::read(sections, name)?,
        })
    }

    /// Adds the counts to a file, under `name`.
    pub fn write(&self, writer: &mut SectionWriter, name: &str) {
        writer.add(name, "singles", &self.singles);
        self.pairs.write(writer, name);
        self.triples.write(writer, name);
    }

    /// A stem's count. The boundary's is the number of phrases.
    pub(crate) fn single(&self, stem: WordId) -> Count {
        Count(self.singles.get(stem.index()).copied().unwrap_or(0))
    }

    pub(crate) fn pair(&self, first: WordId, second: WordId) -> Count {
        Count(self.after(first).get(second).unwrap_or(0))
    }

    pub(crate) fn triple(&self, first: WordId, second: WordId, third: WordId) -> Count {
        Count(self.after_both(first, second).1.get(third).unwrap_or(0))
    }

    /// The counts of the stems that follow one stem.
    pub(crate) fn after(&self, stem: WordId) -> Row<'_> {
        self.pairs.row(stem.index())
    }

    /// The count of two stems in a row, and the counts of the stems that follow them.
    pub(crate) fn after_both(&self, first: WordId, second: WordId) -> (Count, Row<'_>) {
        let (count, row) = self.triples.after(first, second);
        (Count(count), row)
    }
}

/// How often two stems occur near each other, in either order.
#[derive(Default)]
pub struct Company(Rows);

impl Company {
    /// Counts pairs of stems.
    pub fn count(mut pairs: Vec<[WordId; 2]>) -> Self {
        pairs.retain(|[a, b]| a != b && ![*a, *b].contains(&WordId::UNKNOWN));
        pairs.iter_mut().for_each(|pair| pair.sort_unstable());
        Self(pair_counts(pairs))
    }

    pub(crate) fn read(sections: &Sections) -> Result<Self, DataError> {
        Rows::read(sections, "company").map(Self)
    }

    /// Adds the counts to a file.
    pub fn write(&self, writer: &mut SectionWriter) {
        self.0.write(writer, "company");
    }

    pub(crate) fn get(&self, a: WordId, b: WordId) -> Count {
        Count(self.0.row(a.min(b).index()).get(a.max(b)).unwrap_or(0))
    }
}

/// The distinct items in order, each with the byte of its [`Count`].
pub(super) fn tally<T: Ord + Copy>(mut items: Vec<T>) -> Vec<(T, u8)> {
    items.sort_unstable();
    items.chunk_by(|a, b| a == b).map(|run| (run[0], Count::of(run.len() as u32).0)).collect()
}

fn pair_counts(pairs: Vec<[WordId; 2]>) -> Rows {
    Rows::from_sorted(tally(pairs).into_iter().map(|([a, b], count)| (a.index(), b, count)))
}

/// A set of whole phrases, kept as sorted hashes of their words.
#[derive(Default)]
pub struct PhraseSet(Bytes);

impl PhraseSet {
    /// The set of those phrases that hold no unknown word.
    pub fn new<'a>(phrases: impl IntoIterator<Item = &'a [WordId]>) -> Self {
        let known = phrases.into_iter().filter(|phrase| !phrase.contains(&WordId::UNKNOWN));
        let mut hashes: Vec<_> = known.map(|phrase| Self::hash(phrase.iter().copied())).collect();
        hashes.sort_unstable();
        hashes.dedup();
        Self(hashes.into_flattened().into())
    }

    pub(crate) fn read(sections: &Sections, name: &str) -> Result<Self, DataError> {
        sections.get(name, "phrases").map(Self)
    }

    /// Adds the set to a file, under `name`.
    pub fn write(&self, writer: &mut SectionWriter, name: &str) {
        writer.add(name, "phrases", &self.0);
    }

    pub(crate) fn contains(&self, words: impl IntoIterator<Item = WordId>) -> bool {
        self.0.as_chunks().0.binary_search(&Self::hash(words)).is_ok()
    }

    /// The hashes are stored, so this is a fixed function and not a library's.
    fn hash(words: impl IntoIterator<Item = WordId>) -> [u8; 6] {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, word: WordId| {
            (hash.rotate_left(29) ^ u64::from(word.0)).wrapping_mul(GOLDEN_RATIO)
        };
        let [high @ .., _, _] = words.into_iter().fold(GOLDEN_RATIO, mix).to_be_bytes();
        high
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corpus_counts_runs_and_their_boundaries() {
        let [a, b, c] = [1, 2, 3].map(WordId);
        let corpus = Corpus::count([&[a, b][..], &[a, b, c], &[c, WordId::UNKNOWN, a]]);
        assert_eq!(corpus.single(WordId::BOUNDARY), Count::of(3));
        assert_eq!(corpus.pair(a, b), Count::of(2));
        assert_eq!(corpus.pair(c, a), Count::of(0));
        assert_eq!(corpus.triple(WordId::BOUNDARY, a, b), Count::of(2));
        assert_eq!(corpus.triple(a, b, WordId::BOUNDARY), Count::of(1));
    }

    #[test]
    fn a_phrase_set_minds_order_and_length() {
        let [a, b] = [1, 2].map(WordId);
        let set = PhraseSet::new([&[a, b][..]]);
        assert!(set.contains([a, b]) && !set.contains([b, a]) && !set.contains([a]));
    }
}
