//! Telling that a word graph was read in the wrong order of letters.

use crate::{Alphabet, Lexicon, ListError};

/// The least logarithm of the odds for another order. It takes some ten words to reach it.
const EVIDENT: f64 = 15.0;
/// The same for each letter. Spanish words read as German, whose order is close, give about 0.25.
const EVIDENT_PER_LETTER: f64 = 0.15;
/// Added to each letter's tiles, so that a letter with none is rare and not impossible.
const SPARE_TILES: f64 = 0.2;

impl Lexicon {
    /// Checks that the words of a [word graph](Self::from_kwg) were read in the right alphabet.
    /// A few words are too few to tell, and so pass, as does any language with no tile set.
    ///
    /// # Errors
    /// If the letters' numbers suit the tiles of a built-in language with other letters far better
    /// than this language's.
    pub fn check_letter_order(&self) -> Result<(), ListError> {
        let mut counts = vec![0.0; self.alphabet().len()];
        for letter in self.groups().flat_map(|group| group.letters()) {
            counts[letter.index()] += 1.0;
        }
        while counts.pop_if(|count| *count == 0.0).is_some() {}
        if self.alphabet().tile_counts().iter().all(|&tiles| tiles == 0.0) {
            return Ok(());
        }
        let letters: f64 = counts.iter().sum();
        let likeliest = Alphabet::all_built_in()
            .filter(|other| other.len() >= counts.len())
            .map(|other| (fit(&counts, &other), other))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((best, other)) = likeliest else { return Ok(()) };
        // A study list of odd words suits no language, and some other one by luck a little better.
        let chance = -letters * (other.len() as f64).ln();
        let gain = best - fit(&counts, self.alphabet());
        let is_evident = best > chance && gain > EVIDENT.max(EVIDENT_PER_LETTER * letters);
        if is_evident && self.with_alphabet(&other).is_none() {
            let (alphabet, likely) = (self.alphabet().name().to_owned(), other.name().to_owned());
            return Err(ListError::WordGraphOrder { alphabet, likely });
        }
        Ok(())
    }
}

/// The logarithm of the chance of drawing letters with these counts from a language's tiles.
fn fit(counts: &[f64], alphabet: &Alphabet) -> f64 {
    let tiles = || alphabet.tile_counts().iter().map(|tiles| tiles + SPARE_TILES);
    let total: f64 = tiles().sum();
    counts.iter().zip(tiles()).map(|(count, tiles)| count * (tiles / total).ln()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::KwgFormat;

    fn read_as(words: &str, own: &str, assumed: &str) -> Result<(), ListError> {
        let (lexicon, _) = Lexicon::parse(words, Alphabet::built_in(own).unwrap()).unwrap();
        let graph = lexicon.to_kwg(KwgFormat::Kwg).unwrap();
        Lexicon::from_kwg(&graph, KwgFormat::Kwg, Alphabet::built_in(assumed).unwrap())?
            .check_letter_order()
    }

    #[test]
    fn another_order_is_refused_where_it_is_evident() {
        let german = "haus garten kinder lesen reisen sonne stern essen trinken fenster schule \
            morgen abend freund leben denken reden singen insel regen";
        let spanish = "casa perro gato mesa silla ventana escuela camino tiempo ciudad comer \
            dormir cantar amigo noche tarde verano cielo tierra estrella";
        for (words, own, assumed) in [(german, "de", "en"), (spanish, "es", "de")] {
            assert_eq!(read_as(words, own, own), Ok(()));
            let error = read_as(words, own, assumed);
            assert!(matches!(error, Err(ListError::WordGraphOrder { .. })), "{own}: {error:?}");
        }
    }

    #[test]
    fn a_study_list_of_odd_words_passes() {
        for words in [
            "qi qat qaid qoph faqir qanat tranq qindar sheqel qwerty mbaqanga",
            "jazz fuzz buzz quiz jinx zax jukebox mezuzah pizzazz xylyl zyzzyva",
            "cwm crwth nth tsk psst shh hmm brr myth lynx crypt nymph rhythm tryst",
        ] {
            assert_eq!(read_as(words, "en", "en"), Ok(()), "{words}");
        }
    }
}
