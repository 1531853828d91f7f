use proptest::prelude::*;
use regex_automata::nfa::thompson::pikevm::PikeVM;

use super::*;
use crate::testing::{english_list, seeded, spanish, spelled};

/// Each word found, with the letters of its blanks in order.
fn search(lexicon: &Lexicon, query: &Query) -> Vec<(String, String)> {
    let alphabet = lexicon.alphabet();
    let mut found = Vec::new();
    let keep = |word: Found| {
        let mut blanks = word.blanks.to_vec();
        blanks.sort();
        found.push((alphabet.lowercase(word.letters), alphabet.lowercase(&blanks)));
    };
    query.search(&Dawg::build(lexicon.alphabetical()), keep).unwrap();
    found
}

fn words(lexicon: &Lexicon, query: Result<Query, QueryError>) -> Vec<String> {
    search(lexicon, &query.unwrap()).into_iter().map(|(word, _)| word).collect()
}

fn matches(regex: &str, word: &str) -> bool {
    let engine = PikeVM::new(regex).unwrap();
    engine.is_match(&mut engine.create_cache(), word)
}

/// The plain twin of the rack's part: crosses the word's letters off the tiles.
fn letters_lacking(word: &str, tiles: &str) -> String {
    let mut lacking: Vec<char> = word.chars().collect();
    for tile in tiles.chars() {
        if let Some(index) = lacking.iter().position(|&letter| letter == tile) {
            lacking.remove(index);
        }
    }
    lacking.sort();
    lacking.into_iter().collect()
}

#[test]
fn a_regex_is_folded_like_the_words() {
    let turkish = Alphabet::turkish();
    let (lexicon, _) = Lexicon::parse("ılık\nilik\nkağıt\n", turkish.clone()).unwrap();
    let find = |regex| words(&lexicon, Query::new(&turkish).regex(regex));
    assert_eq!(find("^IL"), ["ılık"]);
    assert_eq!(find("^[İQ]L"), ["ilik"]);
    assert_eq!(find(r"^KÂ\w{3}$"), ["kağıt"]);
    assert_eq!(find("^[a-z]+$"), ["ılık", "ilik", "kağıt"]);
    assert_eq!(find("^[A-I]"), ["ılık"]);
    assert_eq!(find(r"\W"), [""; 0]);
}

#[test]
fn a_letter_of_several_characters_is_one_tile_and_one_cell() {
    let (lexicon, _) = Lexicon::parse("ocho\noso\nhoco\n", spanish()).unwrap();
    assert_eq!(words(&lexicon, Query::new(&spanish()).pattern("o_o")), ["ocho", "oso"]);
    assert_eq!(words(&lexicon, Query::new(&spanish()).pattern("o[ch]o")), ["ocho"]);
    assert_eq!(words(&lexicon, Query::new(&spanish()).pattern("o[[ch]s]o")), ["ocho", "oso"]);
    assert_eq!(words(&lexicon, Query::new(&spanish()).pattern("[c,h]*")), ["hoco"]);
    assert_eq!(words(&lexicon, Query::new(&spanish()).rack("o[ch]o", true)), ["ocho"]);
    assert_eq!(words(&lexicon, Query::new(&spanish()).rack("o c h o", true)), ["hoco"]);
}

#[test]
fn a_faulty_query_names_its_fault() {
    let query = || Query::new(&Alphabet::english());
    let message = |query: Result<Query, QueryError>| query.unwrap_err().to_string();
    assert_eq!(message(query().rack("ab3", false)), "'3' is not in the English alphabet");
    assert_eq!(message(query().pattern("c3t")), "'3' is not in the English alphabet");
    for set in ["c[ao", "c[]t", "[z-a]", "[a-]", "[^]", "[a*]"] {
        assert_eq!(query().pattern(set).unwrap_err(), QueryError::LetterSetSyntax, "{set}");
    }
    assert_eq!(message(query().regex("^c3")), "'3' is not in the English alphabet");
    assert_eq!(message(query().regex("(ab")), "cannot read '(ab': unclosed group");
    assert!(message(query().regex(r"(.)\1")).contains("backreferences"));
    assert!(message(query().regex(r"\bcat")).contains("^ and $"));
    assert!(message(query().pattern(&"_".repeat(128))).contains("limit of 127"));
    assert!(message(query().rack(&"a".repeat(65), false)).contains("limit of 64"));
    assert!(message(query().regex(&"a".repeat(1001))).contains("limit of 1000"));
}

#[test]
fn hooks_are_found_on_both_sides() {
    let lexicon = english_list("at\nbat\ncat\nate\ncats\n");
    let english = lexicon.alphabet();
    let hooks = Hooks::of(&english.parse_word("at").unwrap(), &lexicon);
    assert_eq!(
        (hooks.front, hooks.back),
        (english.parse_set("bc").unwrap(), english.parse_set("e").unwrap())
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_walk_agrees_with_a_filter(
        list in prop::collection::vec("[a-c]{1,5}", 1..80),
        pattern in prop::option::of(r"([a-c_*]|\[(ac|\^b|b-c)\]){1,4}"),
        regex in prop::option::of(r"\^?(\.|[a-c]|\[ab\]|\(a\|bc\)|\.\*|c\+){1,3}\$?(\|b\$)?"),
        rack in prop::option::of("[a-c?]{0,5}"),
        exact in any::<bool>(),
        (min, max) in (0..4usize, 2..7usize),
    ) {
        let lexicon = english_list(&list.join("\n"));
        let mut query = Query::new(lexicon.alphabet()).lengths(min..=max);
        let mut expected: Vec<_> = spelled(&lexicon).into_iter().map(|word| (word, String::new())).collect();
        expected.retain(|(word, _)| (min..=max).contains(&word.len()));
        if let Some(pattern) = &pattern {
            query = query.pattern(pattern).unwrap();
            let regex = format!("^{}$", pattern.replace('_', ".").replace('*', ".*"));
            expected.retain(|(word, _)| matches(&regex, word));
        }
        if let Some(regex) = &regex {
            query = query.regex(regex).unwrap();
            expected.retain(|(word, _)| matches(regex, word));
        }
        if let Some(rack) = &rack {
            query = query.rack(rack, exact).unwrap();
            let pattern = pattern.unwrap_or_default().replace(['_', '*'], "");
            let tiles = rack.clone() + &String::from_iter(pattern.split(['[', ']']).step_by(2));
            expected.retain_mut(|(word, blanks)| {
                *blanks = letters_lacking(word, &tiles);
                blanks.len() <= rack.matches('?').count() && (!exact || word.len() == tiles.len())
            });
        }
        prop_assert_eq!(search(&lexicon, &query), expected);
    }
}
