//! A Hangman strategy of your own, measured beside a built-in one on the everyday English list.
//!
//!     cargo run --release -p wordwright-engine --example hangman_strategy

use wordwright_engine::{Engine, Error, Purpose, WordSource};
use wordwright_hangman::strategy::Frequency;
use wordwright_hangman::{Guesser, Limit, Secrets, Strategy, Turn};
use wordwright_lexicon::{Letter, LetterSet};

/// Calls vowels until one hits, as many people do, and then the letter in most of the words that fit.
struct VowelsFirst {
    vowels: LetterSet,
}

impl Strategy for VowelsFirst {
    // This is asked once for each distinct board, from any thread, so it keeps no state.
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        if !turn.board().shown().is_empty() {
            return turn.commonest_letter();
        }
        let words_with =
            |vowel| turn.words().filter(|word| word.letters().contains(&vowel)).count();
        // A vowel that no word holds would only cost a life.
        (self.vowels & turn.open_letters())
            .iter()
            .map(|vowel| (words_with(vowel), vowel))
            .filter(|&(words, _)| words > 0)
            .max()
            .map(|(_, vowel)| vowel)
            .or_else(|| turn.commonest_letter())
    }
}

fn main() -> Result<(), Error> {
    let lexicon = Engine::in_memory().lexicon(&WordSource::default(), Purpose::Guessing)?;
    let secrets = Secrets::every_word(&lexicon, 3..=12);
    let vowels_first = VowelsFirst { vowels: lexicon.alphabet().vowels() };
    let strategies: [(&str, &dyn Strategy); 2] =
        [("vowels first", &vowels_first), ("consistent", &Frequency::consistent())];
    for (name, strategy) in strategies {
        let games = Guesser::new(&lexicon, strategy).simulate(&secrets, Limit::Lives(6));
        let wins = games.iter().filter(|game| game.won()).count();
        println!("{name} wins {wins} of {}", secrets.len());
    }
    Ok(())
}
