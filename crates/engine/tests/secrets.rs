//! What Hangman sets from the built-in lists is fit for a family.

mod common;

use common::Bench;
use serde_json::json;

/// Stores, as `house`, what is left of the everyday list when only `kept` stay among its words of
/// that length.
fn keep_only(bench: &Bench, kept: &[&str]) {
    let find = json!({
        "op": "words/find", "lexicon": "english-everyday", "family": false, "top": 0,
        "pattern": "_".repeat(kept[0].len()),
    });
    let found = bench.ask(find);
    let words = found["words"].as_array().unwrap().iter().map(|w| w["word"].as_str().unwrap());
    let others: Vec<_> = words.filter(|word| !kept.contains(word)).collect();
    let add = json!({
        "op": "lexicon/add", "name": "house", "lexicon": "english-everyday", "remove_words": others,
    });
    assert_eq!(bench.ask(add)["name"], "house");
}

#[test]
fn no_setter_takes_an_unsuitable_word_even_from_a_house_list_without_family() {
    let bench = Bench::new();
    keep_only(&bench, &["penis", "raped", "booze", "lynch", "queer", "bitch", "apple"]);
    for seed in 0..5 {
        for difficulty in ["easy", "medium", "hard"] {
            for evil in [false, true] {
                let game = json!({
                    "op": "hangman/game", "lexicon": "house", "family": false, "seed": seed,
                    "difficulty": difficulty, "evil": evil, "min_length": 5, "max_length": 5,
                    "lives": 1, "history": ["zzzzz"],
                });
                assert_eq!(bench.ask(game.clone())["secret"], "apple", "{game}");
            }
        }
    }
}

#[test]
fn a_length_with_only_unsuitable_words_has_no_secret() {
    let bench = Bench::new();
    keep_only(&bench, &["sex", "gun"]);
    let game = json!({"op": "hangman/game", "lexicon": "house", "min_length": 3, "max_length": 3});
    assert_eq!(bench.ask(game)["error"]["code"], "invalid_input");
}

#[test]
fn an_unsuitable_word_is_still_a_hint() {
    let hint = json!({"op": "hangman/hint", "board": "suicid_", "family": true});
    assert_eq!(Bench::shared().ask(hint)["words"][0]["word"], "suicide");
}
