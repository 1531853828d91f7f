//! The model's chances against sums over all spellings.

use proptest::prelude::*;
use wordwright_lexicon::{Letter, LetterSet};

use super::trie::{BOUNDARY, ROOT, for_each_step};
use super::{Imagined, SpellingModel};
use crate::strategy::Entropy;
use crate::tally::Scores;
use crate::testing::{config, english, lexicons, word};
use crate::{Board, Guesser};

fn chance_of(model: &SpellingModel, word: &[Letter]) -> f64 {
    let (mut node, mut chance) = (model.nodes()[ROOT as usize].child(BOUNDARY), 1.0);
    for &letter in word.iter().chain([&BOUNDARY]) {
        for_each_step(model.nodes(), node, LetterSet::EMPTY.with(letter), |step| {
            (node, chance) = (step.node, chance * f64::from(step.chance));
        });
    }
    chance
}

proptest! {
    #![proptest_config(config(20))]

    #[test]
    fn the_chances_after_any_context_add_up_to_one(lexicon in lexicons(6, 1..=12, 1..40)) {
        let model = SpellingModel::learn(&lexicon);
        for node in 0..model.nodes().len() as u32 {
            let mut total = 0.0;
            let symbols = lexicon.alphabet().letters().with(BOUNDARY);
            for_each_step(model.nodes(), node, symbols, |step| total += step.chance);
            prop_assert!((total - 1.0).abs() < 1e-4, "{total}");
        }
    }
}

#[test]
fn thinned_spellings_give_nearly_the_exact_chances() {
    let lexicon =
        english("the of and that have with this from they will would there their what about");
    let (model, alphabet) = (SpellingModel::learn(&lexicon), lexicon.alphabet());
    let board = Board::parse("_u__", "s", alphabet).unwrap();
    let open = alphabet.letters() - board.called();

    let (mut exact, mut mass) = (Scores::default(), 0.0);
    for (a, b, c) in
        open.iter().flat_map(|a| open.iter().flat_map(move |b| open.iter().map(move |c| (a, b, c))))
    {
        let chance = chance_of(&model, &[a, word("u")[0], b, c]);
        exact.add(LetterSet::of(&[a, b, c]), chance);
        mass += chance;
    }
    for (spellings, tolerance) in [(20_000, 1e-5), (1000, 0.02)] {
        let imagine = |turn: &crate::Turn<'_>| Imagined::new(&model, turn, spellings, &|_| false);
        let imagined =
            Guesser::new(&lexicon, &Entropy).with_turn(&board, None, &|_| false, imagine);
        assert!((imagined.unknown_mass / mass - 1.0).abs() < tolerance);
        for letter in open {
            assert!((imagined.chances[letter] - exact[letter] / mass).abs() < tolerance);
        }
    }
}

#[test]
fn bytes_open_only_in_their_own_alphabet() {
    let lexicon = english("cat dog");
    let bytes = SpellingModel::learn(&lexicon).bytes().clone();
    assert!(SpellingModel::from_bytes(bytes.clone(), lexicon.alphabet()).is_some());
    assert!(SpellingModel::from_bytes(bytes.slice(..25), lexicon.alphabet()).is_none());
    assert!(SpellingModel::from_bytes(bytes, &wordwright_lexicon::Alphabet::turkish()).is_none());
}
