//! The committed files hold what `docs/data.md` says of them.

use wordwright_data_words::{
    ENGLISH, ENGLISH_EVERYDAY, ENGLISH_MEANINGS, OFFENSIVE_ENGLISH, OFFENSIVE_TURKISH, TURKISH,
};
use wordwright_lexicon::{Alphabet, Bytes, Glossary, Lexicon, Marks, Word};

fn open(bytes: &'static [u8], alphabet: Alphabet) -> Lexicon {
    Lexicon::from_bytes(Bytes::from_static(bytes), alphabet).unwrap()
}

fn find<'a>(lexicon: &'a Lexicon, word: &str) -> Option<Word<'a>> {
    lexicon.find(&lexicon.alphabet().parse_word(word).unwrap())
}

#[test]
fn the_tile_list_has_short_words_and_no_symbols_or_names() {
    let english = open(ENGLISH, Alphabet::english());
    for word in
        ["aa", "qi", "is", "max", "colour", "color", "epee", "muzjiks", "gi", "umami", "tasing"]
    {
        assert!(find(&english, word).is_some(), "{word}");
    }
    for entry in ["a", "bs", "kb", "csc", "london"] {
        assert!(find(&english, entry).is_none(), "{entry}");
    }
}

#[test]
fn meanings_follow_inflections_and_keep_slurs_from_a_family() {
    let glossary = Glossary::from_bytes(Bytes::from_static(ENGLISH_MEANINGS)).unwrap();
    let all = |word, family| format!("{:?}", glossary.meanings(word, family).unwrap());
    for (word, part) in
        [("qis", "life force"), ("geese", "goose"), ("goes", "Verb"), ("gay", "homo")]
    {
        assert!(all(word, true).contains(part), "{word}");
    }
    for (word, part) in
        [("hated", "\"hat\""), ("as", "Samoa"), ("his", "\"hi\""), ("ki", "goddess")]
    {
        assert!(!all(word, false).contains(part), "{word}");
    }
    for (word, slur) in [("spade", "slur"), ("fairy", "offensive"), ("colored", "offensive")] {
        assert!(all(word, false).contains(slur) && !all(word, true).contains(slur), "{word}");
    }
}

#[test]
fn everyday_frequencies_are_those_of_running_text() {
    let everyday = open(ENGLISH_EVERYDAY, Alphabet::english());
    let frequencies = ["the", "favorite", "zebra", "abash"]
        .map(|word| find(&everyday, word).unwrap().frequency().unwrap());
    assert!(frequencies.is_sorted_by(|a, b| a > b), "{frequencies:?}");
    assert!(everyday.words().all(|word| word.frequency() > Some(0.0)));
}

#[test]
fn turkish_keeps_dotted_and_dotless_i_apart() {
    let turkish = open(TURKISH, Alphabet::turkish());
    assert!(["ılık", "ilik", "kağıt"].iter().all(|word| find(&turkish, word).is_some()));
    assert!(find(&turkish, "işik").is_none());
}

#[test]
fn inflections_numbers_and_words_of_grammar_are_poor_secrets() {
    let everyday = open(ENGLISH_EVERYDAY, Alphabet::english());
    let marks = |word| find(&everyday, word).unwrap().marks();
    for word in ["turns", "conducted", "responding", "longest", "least", "because", "eighty"] {
        assert_eq!(marks(word), Marks::POOR_SECRET, "{word}");
    }
    assert_eq!(["island", "building", "number", "happy"].map(marks), [Marks::NONE; 4]);
}

#[test]
fn turkish_has_derived_words_with_the_marks_of_their_roots_and_no_inflections() {
    let turkish = open(TURKISH, Alphabet::turkish());
    let marks = |word| find(&turkish, word).map(|word| word.marks());
    for word in ["akıllı", "atlı", "çaycı", "kitapçı", "okuma", "ulusal", "gelebilmek"] {
        assert_eq!(marks(word), Some(Marks::NONE), "{word}");
    }
    assert_eq!(
        ["rakıcı", "gerzeklik"].map(marks),
        [Some(Marks::UNSUITABLE), Some(Marks::OFFENSIVE)]
    );
    assert_eq!(["kitaplar", "evde", "geldi"].map(marks), [None; 3]);
    let is_listed = |word| OFFENSIVE_TURKISH.lines().any(|line| line == word);
    assert!(is_listed("kaltağın") && !["götür", "boğuyor", "amca"].into_iter().any(is_listed));
}

#[test]
fn compounds_of_obscenities_are_marked_and_look_alikes_are_not() {
    let english = open(ENGLISH, Alphabet::english());
    let is_marked = |word| find(&english, word).unwrap().marks() == Marks::OFFENSIVE;
    assert!(["ratshit", "bullshat", "faggery", "superbitch", "bewhore"].into_iter().all(is_marked));
    assert!(
        !["mishit", "shittimwood", "whorl", "snigger", "winegrower"].into_iter().any(is_marked)
    );
}

#[test]
fn words_unfit_to_be_secrets_are_marked_in_every_form_and_look_alikes_are_not() {
    let english = "suicide suicidal penis penises raped rapists orgasm cocaine overdosed stabbings \
                   gunmen queerest midgets";
    let innocent = "apple grape therapist heroines butter hoses robed sextet skills";
    let turkish = "intihar tecavüz eroin fahişe katliam boğazlamak zenci";
    for (bytes, alphabet, unsuitable, innocent) in [
        (ENGLISH, Alphabet::english(), english, innocent),
        (ENGLISH_EVERYDAY, Alphabet::english(), english, innocent),
        (TURKISH, Alphabet::turkish(), turkish, "elma seksen esrarengiz sıkmak"),
    ] {
        let lexicon = open(bytes, alphabet);
        for (words, marks) in [(unsuitable, Marks::UNSUITABLE), (innocent, Marks::NONE)] {
            for word in words.split(' ') {
                let found = find(&lexicon, word).unwrap().marks() | Marks::POOR_SECRET;
                assert_eq!(found, marks | Marks::POOR_SECRET, "{word}");
            }
        }
    }
}

#[test]
fn the_plain_lists_hold_compounds_and_expressions_that_no_lexicon_does() {
    let english = open(ENGLISH, Alphabet::english());
    for word in ["clusterfuck", "dickweed", "junglebunny"] {
        assert!(find(&english, word).is_none(), "{word}");
        assert!(OFFENSIVE_ENGLISH.lines().any(|line| line == word), "{word}");
    }
    assert!(OFFENSIVE_TURKISH.lines().any(|line| line == "orospuçocuğu"));
}

#[test]
fn the_marks_agree_with_the_plain_lists() {
    for (bytes, alphabet, plain) in [
        (ENGLISH, Alphabet::english(), OFFENSIVE_ENGLISH),
        (ENGLISH_EVERYDAY, Alphabet::english(), OFFENSIVE_ENGLISH),
        (TURKISH, Alphabet::turkish(), OFFENSIVE_TURKISH),
    ] {
        let lexicon = open(bytes, alphabet);
        let listed: Vec<_> = plain.lines().filter_map(|word| find(&lexicon, word)).collect();
        let marked = lexicon.words().filter(|word| word.marks() == Marks::OFFENSIVE);
        assert!(!listed.is_empty() && listed.iter().all(|word| word.marks() == Marks::OFFENSIVE));
        assert_eq!(marked.count(), listed.len());
    }
}
