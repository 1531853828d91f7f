//! What a hint must never advise.

use wordwright_lexicon::{Control, Letter, LetterSet, Lexicon};

use super::{Advisor, Hint};
use crate::strategy::{Builtin, CountBy, Kind};
use crate::testing::{english, word};
use crate::{Layout, Position};

fn position(lexicon: &Lexicon, board: &str, refused: &[&str]) -> Position {
    let layout = Layout::parse(board, lexicon.alphabet()).unwrap();
    let refused = refused.iter().map(|text| word(text)).collect();
    Position::new(&layout, LetterSet::EMPTY, refused, None, lexicon.alphabet()).unwrap()
}

fn strategy(name: &str) -> Builtin {
    Builtin::parse(name, CountBy::Words).unwrap()
}

fn mentions(hint: &Hint, letter: Letter) -> bool {
    hint.letter == Some(letter)
        || hint.letters.iter().any(|&(listed, _)| listed == letter)
        || hint
            .words
            .iter()
            .map(|(word, _)| word)
            .chain(&hint.whole_word)
            .any(|word| word.contains(&letter))
}

#[test]
fn no_strategy_spells_a_refused_or_an_unwanted_word() {
    let lexicon = english("dark darn dart barn earn yarn warn nine noon");
    let (n, is_darn) = (word("n")[0], |letters: &[Letter]| letters == word("darn"));
    let (open, refused) = (position(&lexicon, "dar_", &[]), position(&lexicon, "dar_", &["darn"]));
    assert_eq!((open.lives_left(), refused.lives_left()), (6, 5));
    for &(_, name) in Kind::ALL {
        let advisor = Advisor::new(&lexicon, strategy(name));
        assert!(mentions(&advisor.hint(&open, 9).unwrap(), n), "{name}");
        for hint in [advisor.hint(&refused, 9), advisor.clone().avoiding(&is_darn).hint(&open, 9)] {
            let hint = hint.unwrap();
            assert!(hint.letter.is_some() && hint.total == 2 && !mentions(&hint, n), "{name}");
        }
    }
}

#[test]
fn the_spelling_model_does_not_work_towards_an_unwanted_word_that_the_list_lacks() {
    let lexicon = english("walking talking stalking balking walked talked barked");
    let position = position(&lexicon, "ba__ed", &["barked"]);
    let chance_of_l = |advisor: Advisor<'_>| {
        let letters = advisor.hint(&position, 1).unwrap().letters;
        letters.iter().find(|row| row.0 == word("l")[0]).map_or(0.0, |row| row.1)
    };
    let advisor = Advisor::new(&lexicon, strategy("spelling"));
    let avoiding = chance_of_l(advisor.clone().avoiding(&|letters| letters == word("balked")));
    assert!(chance_of_l(advisor) > 2.0 * avoiding);
}

#[test]
fn a_stopped_search_says_so_and_still_has_a_letter() {
    let lexicon = english("bat cat hat mat rat sat vat fat pat oat bit kit");
    let advisor = Advisor::new(&lexicon, strategy("optimal"));
    let position = position(&lexicon, "___", &[]);
    assert!(!advisor.hint(&position, 1).unwrap().is_cut_short);
    let hint = advisor.with_control(&Control::new().with_seconds(0.0)).hint(&position, 1).unwrap();
    assert!(hint.is_cut_short && hint.letter.is_some() && hint.win_probability.is_none());
}
