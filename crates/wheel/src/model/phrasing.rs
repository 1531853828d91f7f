//! A phrase model that suits any language: which words follow which, and which end a phrase.
//!
//! It is a back-off trigram model in a form that suits the search. There a word's chance is a
//! share of its prior plus the boosts that the tables list. The back-off weights are the same for
//! every word after a context, so they are left out of the search and applied to what it finds.

use wordwright_lexicon::{Alphabet, Bytes};

use super::format::{DataError, SectionWriter, Sections};
use super::ngrams::{PhraseSet, Triples};
use super::rows::Rows;
use super::scale::Cost;
use super::word_id::WordId;

const NAME: &str = "phrasing";
/// The chance of one of the phrases that the model was made from, beside what its words give it.
/// That is a third of all boards, spread over about 20,000 phrases.
const WRITTEN_PHRASE: f32 = 2e-5;
/// The chance that a word of which nothing is known ends its phrase.
const UNKNOWN_ENDS: f32 = 0.3;

/// The tables. Every byte is a [`Cost`].
pub struct Phrasing {
    /// For each word, the chance that a phrase ends with it.
    pub ends: Bytes,
    /// For each word, the chance that the phrase goes on, times the word's back-off weight.
    pub onwards: Bytes,
    /// For each word, what its followers get beyond their priors, over the back-off weight and
    /// [`BOOST_SCALE`](Self::BOOST_SCALE).
    pub pairs: Rows,
    /// Likewise after two words, over both back-off weights. A context's byte is its own weight.
    pub triples: Triples,
    /// The phrases that the model was made from.
    pub written: PhraseSet,
}

impl Phrasing {
    /// Boosts are stored this many times smaller, since a [`Cost`] is at most 1.
    pub const BOOST_SCALE: f32 = 100.0;

    /// The language of a model's files, if they hold such tables.
    pub(crate) fn language(sections: &Sections) -> Option<Alphabet> {
        Alphabet::built_in(str::from_utf8(&sections.get(NAME, "language").ok()?).ok()?)
    }

    pub(crate) fn read(sections: &Sections) -> Result<Self, DataError> {
        Ok(Self {
            ends: sections.get(NAME, "ends")?,
            onwards: sections.get(NAME, "onwards")?,
            pairs: Rows::read(sections, NAME)?,
            triples: Triples::read(sections, NAME)?,
            written: PhraseSet::read(sections, NAME)?,
        })
    }

    /// Adds the tables to a file, which also needs the vocabulary `common` and a spelling model.
    pub fn write(&self, writer: &mut SectionWriter, alphabet: &Alphabet) {
        writer.add(NAME, "language", alphabet.code().as_bytes());
        writer.add(NAME, "ends", &self.ends);
        writer.add(NAME, "onwards", &self.onwards);
        self.pairs.write(writer, NAME);
        self.triples.write(writer, NAME);
        self.written.write(writer, NAME);
    }

    /// The logarithm of a phrase's probability, from that of its words' priors and boosts.
    pub(crate) fn ln_probability(&self, words: &[WordId], ln_boosted: f32) -> f32 {
        let Some((last, leading)) = words.split_last() else { return ln_boosted };
        let ln_of = |table: &[u8], word: &WordId, unknown: f32| {
            table.get(word.index()).map_or(unknown.ln(), |&cost| Cost(cost).ln())
        };
        let mut ln = ln_boosted + ln_of(&self.ends, last, UNKNOWN_ENDS);
        for (&earlier, word) in [WordId::BOUNDARY].iter().chain(leading).zip(leading) {
            ln += ln_of(&self.onwards, word, 1.0 - UNKNOWN_ENDS);
            ln += Cost(self.triples.after(earlier, *word).0).ln();
        }
        match self.written.contains(words.iter().copied()) {
            true => (ln.exp() + WRITTEN_PHRASE).ln(),
            false => ln,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_pays_for_going_on_and_for_ending_and_gains_by_being_written() {
        let ([a, b], start) = ([1, 2].map(WordId), WordId::BOUNDARY);
        let phrasing = Phrasing {
            ends: vec![0, 30, 1].into(),
            onwards: vec![0, 2, 40].into(),
            pairs: Rows::default(),
            triples: Triples::from_sorted(&[([start, a, b], 9)], |_, _| 5),
            written: PhraseSet::new([&[a, a][..]]),
        };
        let ln = |words: &[WordId]| phrasing.ln_probability(words, -30.0);
        assert!((ln(&[a, b]) + 30.8).abs() < 1e-4, "0.2 and 0.5 to go on, and 0.1 to end");
        assert!((ln(&[b, a]) + 37.0).abs() < 1e-4);
        assert!((ln(&[a, a]) - WRITTEN_PHRASE.ln()).abs() < 1e-4);
        assert!((ln(&[WordId::UNKNOWN]) + 30.0 - UNKNOWN_ENDS.ln()).abs() < 1e-4);
    }
}
