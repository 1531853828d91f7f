//! Word search, word lists and languages.

mod common;

use common::Bench;
use serde_json::{Value, json};
use wordwright_engine::host::Memory;
use wordwright_engine::{Control, Engine};

fn found(bench: &Bench, mut request: Value) -> Vec<String> {
    request["op"] = "words/find".into();
    let reply = bench.ask(request);
    let words = reply["words"].as_array().unwrap_or_else(|| panic!("{reply}"));
    words.iter().map(|entry| entry["word"].as_str().unwrap().to_owned()).collect()
}

fn offers_obscenity(bench: &Bench, lexicon: Value, family: Value) -> bool {
    let request = json!({"pattern": "sh_t", "lexicon": lexicon, "family": family});
    found(bench, request).contains(&"shit".to_owned())
}

#[test]
fn a_marked_word_is_valid_but_is_not_offered() {
    let bench = Bench::shared();
    assert!(!offers_obscenity(bench, json!(null), json!(null)));
    assert!(offers_obscenity(bench, json!(null), json!(false)));

    let check = |family: Value| {
        bench.ask(json!({"op": "words/check", "words": ["shit", "hit"], "family": family}))
    };
    let has_hook =
        |reply: Value| reply["words"][1]["front_hooks"].as_array().unwrap().contains(&json!("s"));
    assert_eq!(check(json!(null))["valid"], true);
    assert_eq!([has_hook(check(json!(null))), has_hook(check(json!(false)))], [false, true]);
}

#[test]
fn a_word_with_a_foreign_character_has_a_verdict_of_its_own() {
    let reply = Bench::shared().ask(json!({"op": "words/check", "words": ["DON'T cat", "c4t"]}));
    let words = reply["words"].as_array().unwrap();
    let verdicts: Vec<_> = words.iter().map(|own| json!([own["word"], own["valid"]])).collect();
    assert_eq!(json!(verdicts), json!([["don't", false], ["cat", true], ["c4t", false]]));
    assert_eq!(reply["valid"], false);
    assert_eq!(reply["warning_details"][0]["values"]["found"], "'");
}

#[test]
fn a_house_list_is_family_and_an_own_list_is_whole() {
    let bench = Bench::new();
    bench.host.add_file("own.txt", "shit\nshot\n");
    for (name, lexicon) in [("house", "english-everyday"), ("copy", "house"), ("own", "own.txt")] {
        bench.ask(json!({"op": "lexicon/add", "name": name, "lexicon": lexicon}));
        let edited = bench.ask(json!({"op": "lexicon/edit", "name": name, "add_words": ["shit"]}));
        let info = bench.ask(json!({"op": "lexicon/info", "lexicon": name}));
        assert_eq!([&edited["family"], &info["family"]], [name != "own"; 2]);
        assert_eq!(offers_obscenity(&bench, json!(name), json!(null)), name == "own");
    }
    assert!(!offers_obscenity(&bench, json!("own.txt"), json!(true)));
}

#[test]
fn each_built_in_language_has_its_tiles() {
    let bench = Bench::new();
    for (language, word, points) in [
        ("fr", "kwy", 30),
        ("de", "äöü", 20),
        ("es", "ñllrr", 24),
        ("it", "hqz", 26),
        ("nl", "qxy", 26),
        ("pl", "źńć", 22),
        ("pt", "çxz", 19),
        ("sv", "åäö", 11),
        ("no", "æøå", 15),
        ("ca", "çnyl·l", 30),
    ] {
        bench.host.add_file(language, word);
        let reply =
            bench.ask(json!({"op": "words/find", "language": language, "lexicon": language}));
        assert_eq!(reply["words"], json!([{"word": word, "score": points}]));
    }
}

#[test]
fn a_stored_language_comes_before_a_built_in_one_and_can_be_replaced() {
    let bench = Bench::new();
    bench.host.add_file("list.txt", "kiwi\n");
    bench.host.add_file("es.toml", "code = 'es'\nname = 'Mine'\nletters = 'i k w'");
    let add = json!({"op": "lexicon/add", "name": "es", "lexicon": "list.txt", "language": "es.toml", "replace": true});
    assert_eq!([bench.ask(add.clone())["total"].clone(), bench.ask(add)["total"].clone()], [1, 1]);
    for language in ["es", "Spanish"] {
        assert_eq!(found(&bench, json!({"language": language})), ["kiwi"]);
    }
}

#[test]
fn a_dictionary_is_expanded_once_its_affixes_are_beside_it() {
    let bench = Bench::new();
    bench.host.add_file("en.dic", "1\ncat/S\n");
    let stems = bench.ask(json!({"op": "words/find", "lexicon": "en.dic"}));
    assert_eq!(
        (&stems["total"], &stems["warning_details"][0]["key"]),
        (&json!(1), &json!("stems_only"))
    );
    bench.host.add_file("en.aff", "SFX S Y 1\nSFX S 0 s .\n");
    assert_eq!(found(&bench, json!({"lexicon": "en.dic"})), ["cat", "cats"]);
}

#[test]
fn a_dictionary_finds_its_affixes_in_capitals_or_when_gzipped() {
    let bench = Bench::new();
    for (dic, aff) in [("G.DIC", "G.AFF"), ("H.dic.gz", "H.aff"), ("I.dic", "I.aff.gz")] {
        bench.host.add_file(dic, "1\ncat/S\n");
        bench.host.add_file(aff, "SFX S Y 1\nSFX S 0 s .\n");
        assert_eq!(found(&bench, json!({"lexicon": dic})), ["cat", "cats"], "{dic}");
    }
}

#[test]
fn a_word_graph_says_which_letters_are_assumed_and_refuses_the_wrong_ones() {
    let bench = Bench::new();
    bench.host.add_file("few.txt", "cat\ndog\n");
    bench.ask(json!({"op": "lexicon/export", "lexicon": "few.txt", "output": "few.kwg"}));
    let find = |lexicon: &str, language: Value| {
        bench.ask(json!({"op": "words/find", "lexicon": lexicon, "language": language}))
    };
    let assumed = find("few.kwg", json!(null));
    assert_eq!(assumed["total"], 2);
    assert_eq!(assumed["warning_details"][0]["key"], "word_graph_taken_as_english");
    assert!(find("few.kwg", json!("en"))["warning_details"][0].is_null());

    bench.ask(json!({"op": "lexicon/export", "lexicon": "english", "output": "all.kwg"}));
    assert!(find("all.kwg", json!(null))["total"].as_u64() > Some(100_000));
    assert_eq!(find("all.kwg", json!("de"))["error"]["key"], "word_graph_order");
}

#[test]
fn an_exported_word_graph_reads_back_and_replaces_nothing_unasked() {
    let bench = Bench::new();
    bench.host.add_file("de.txt", "Haus\nüben\n");
    let export = |replace: bool| {
        bench.ask(json!({"op": "lexicon/export", "lexicon": "de.txt", "language": "de", "output": "RD1.kwg", "replace": replace}))
    };
    assert_eq!(export(false)["total"], 2);
    assert_eq!(found(&bench, json!({"lexicon": "RD1.kwg"})), ["haus", "üben"]);
    assert_eq!(export(false)["error"]["key"], "output_exists");
    assert_eq!(export(true)["total"], 2);
}

#[test]
fn the_built_in_lists_are_listed_rightly_without_their_data() {
    let bare =
        Engine::with_host(Memory::new()).run_json(r#"{"op": "lexicon/list"}"#, &Control::new());
    let listed: Value = serde_json::from_str(&bare).unwrap();
    assert_eq!(listed["lexicons"][0]["name"], "english");
    for entry in listed["lexicons"].as_array().unwrap() {
        let info = Bench::shared().ask(json!({"op": "lexicon/info", "lexicon": entry["name"]}));
        assert_eq!([&entry["total"], &entry["language"]], [&info["total"], &info["language"]]);
    }
}
