use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{english_list, seeded, spelled};

fn word(text: &str) -> Vec<Letter> {
    Alphabet::english().parse_word(text).unwrap()
}

#[test]
fn duplicates_add_their_frequencies() {
    let mut builder = LexiconBuilder::new(Alphabet::english());
    for (text, frequency) in [("dog", None), ("cat", Some(2.0)), ("cat", Some(3.0)), ("ox", None)] {
        builder.add(&word(text), Marks::NONE, frequency).unwrap();
    }
    let lexicon = builder.build();
    let frequencies: Vec<_> = lexicon.words().map(|word| word.frequency()).collect();
    assert_eq!(frequencies, [Some(0.0), Some(5.0), Some(0.0)]);
}

#[test]
fn the_builder_refuses_what_a_lexicon_cannot_hold() {
    let mut builder = LexiconBuilder::new(Alphabet::english());
    let mut add = |letters: &[Letter], frequency| builder.add(letters, Marks::NONE, frequency);
    assert_eq!(add(&[], None), Err(ListError::WordLength { found: 0 }));
    assert_eq!(add(&[Letter::new(0); 65], None), Err(ListError::WordLength { found: 65 }));
    assert_eq!(add(&[Letter::new(26)], None), Err(ListError::ForeignLetter));
    assert_eq!(add(&word("cat"), Some(f32::NAN)), Err(ListError::Frequency));
}

#[test]
fn marked_words_can_be_left_out() {
    let lexicon =
        english_list("cat\ndarn\ndog\n").with_marks([word("darn"), word("heck")], Marks::OFFENSIVE);
    let clean = lexicon.without(Marks::OFFENSIVE);
    assert_eq!(spelled(&clean), ["cat", "dog"]);
    assert_eq!(clean.max_length(), 3);
    assert_ne!(clean.fingerprint(), lexicon.fingerprint());
    assert_eq!(lexicon.without(Marks::NAME).len(), 3);
}

#[test]
fn a_fingerprint_does_not_depend_on_what_was_asked_before() {
    let [fresh, asked] = [(); 2].map(|()| english_list("cat\ndog\nRome\n"));
    asked.fingerprint();
    assert_eq!(fresh.without(Marks::NAME).fingerprint(), asked.without(Marks::NAME).fingerprint());
}

#[test]
fn bytes_round_trip() {
    let lexicon = english_list("cat 5\nRome 2\nox 1\ndon't 3\n");
    let copy = Lexicon::from_bytes(lexicon.to_bytes().into(), Alphabet::english()).unwrap();
    assert!(copy.words().eq(lexicon.words()));
    assert_eq!(copy.fingerprint(), lexicon.fingerprint());
}

#[test]
fn cut_bytes_and_another_alphabet_are_refused() {
    let bytes = english_list("cat 5\nox 1\n").to_bytes();
    for length in 0..bytes.len() {
        assert!(Lexicon::from_bytes(bytes[..length].to_vec().into(), Alphabet::english()).is_err());
    }
    let error = Lexicon::from_bytes(bytes.into(), Alphabet::turkish()).unwrap_err();
    assert_eq!(error, FormatError::LexiconAlphabet { alphabet: "Turkish".into() });
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_lexicon_is_a_set(words in prop::collection::vec("[a-c]{1,4}", 0..40), probe in "[a-c]{0,5}") {
        let lexicon = Lexicon::from_words(words.iter().map(|w| word(w)), Alphabet::english()).unwrap();
        let set = BTreeSet::from_iter(words);
        prop_assert_eq!(lexicon.contains(&word(&probe)), set.contains(&probe));
        prop_assert_eq!(spelled(&lexicon), Vec::from_iter(set));
    }
}
