//! `wordwright lexicon` and `wordwright store`, from outside.

use std::fs;

use serde_json::json;

use crate::sandbox::Sandbox;

const WELSH: &str = "code = 'cy'\nname = 'Welsh'\nletters = 'a b c ch d e l ll n w'\n";

#[test]
fn an_added_list_works_by_name_once_its_file_is_gone() {
    let sandbox = Sandbox::new();
    sandbox.file("list.txt", "cat\ndog\n");
    assert_eq!(sandbox.json(&["lexicon", "add", "Pets", "list.txt"])["total"], 2);
    fs::remove_file(sandbox.path("list.txt")).unwrap();

    assert_eq!(sandbox.words("PETS"), ["cat", "dog"]);
    let listed = sandbox.json(&["lexicon", "list"]);
    let expected = json!({"name": "pets", "language": "en", "total": 2, "built_in": false, "family": false, "is_default": false, "has_meanings": false});
    assert_eq!(listed["lexicons"].as_array().unwrap().last(), Some(&expected));

    sandbox.json(&["lexicon", "remove", "pets"]);
    assert!(
        sandbox
            .error(&["words", "find", "-l", "pets"])
            .contains("no lexicon or file called 'pets'")
    );
}

#[test]
fn a_stored_lexicon_brings_its_language() {
    let sandbox = Sandbox::new();
    sandbox.file("cy.toml", WELSH);
    sandbox.file("list.txt", "llan\nbach\n");
    sandbox.json(&["lexicon", "add", "geiriau", "list.txt", "--language", "cy.toml"]);
    fs::remove_file(sandbox.path("cy.toml")).unwrap();
    assert_eq!(sandbox.json(&["words", "find", "___", "--language", "cy"])["total"], 2);
    assert!(
        sandbox.error(&["words", "find", "-l", "geiriau", "-L", "en"]).contains("letters of Welsh")
    );
}

#[test]
fn house_rules_change_a_copy() {
    let sandbox = Sandbox::new();
    sandbox.json(&[
        "lexicon",
        "add",
        "ev",
        "turkish",
        "--add-words",
        "IZZI",
        "--remove-words",
        "kedi",
    ]);
    sandbox.json(&["lexicon", "edit", "ev", "--add-words", "zzz,zzi"]);
    let diff = sandbox.json(&["lexicon", "diff", "turkish", "ev"]);
    assert_eq!(diff["removed"]["words"], json!([{"word": "kedi"}]));
    assert_eq!(
        diff["added"]["words"],
        json!(["zzi", "zzz", "ızzı"].map(|word| json!({"word": word})))
    );
    assert_eq!(sandbox.run(&["lexicon", "diff", "ev", "ev"]).code, Some(1));
}

#[test]
fn nothing_is_overwritten_unasked() {
    let sandbox = Sandbox::new();
    sandbox.file("one.txt", "one\n");
    sandbox.file("two.txt", "two\n");
    sandbox.json(&["lexicon", "add", "mine", "one.txt"]);
    assert!(sandbox.error(&["lexicon", "add", "mine", "two.txt"]).contains("exists"));
    assert!(sandbox.error(&["lexicon", "add", "english", "two.txt"]).contains("built in"));
    assert!(sandbox.error(&["lexicon", "add", "../mine", "two.txt"]).contains("cannot be a name"));
    assert!(
        sandbox.error(&["lexicon", "export", "one.txt", "-o", "./one.txt"]).contains("is an input")
    );
    assert_eq!(sandbox.words("mine"), ["one"]);

    sandbox.json(&["lexicon", "add", "mine", "two.txt", "--replace"]);
    assert_eq!(sandbox.words("mine"), ["two"]);
}

#[test]
fn an_export_reads_back_with_its_marks_and_frequencies() {
    let sandbox = Sandbox::new();
    sandbox.file("list.txt", "ox 1.125\nRome 2\ndon't 1e20\ncat 0.125\n");
    let text = sandbox.run(&["lexicon", "export", "list.txt"]).stdout;
    assert_eq!(text, "cat\t0.125\ndont'\t1e20\nox\t1.125\nRome\t2.0\n");
    assert_eq!(sandbox.run_with_input(&["lexicon", "export", "-"], &text).stdout, text);

    let info = sandbox.json(&["lexicon", "info", "list.txt"]);
    assert_eq!([&info["total"], &info["name_count"], &info["apostrophe_count"]], [4, 1, 1]);
}

#[test]
fn a_stored_rule_set_works_by_name_and_comes_back_whole() {
    let sandbox = Sandbox::new();
    let rules = include_str!("../../../scrabble/rules/wwf.toml");
    sandbox.file("club.toml", rules);
    sandbox.file("list.txt", "cat\n");
    sandbox.json(&["store", "add", "rules", "club", "club.toml"]);

    let best = |rules| {
        sandbox.json(&["scrabble", "moves", "--rack", "CAT", "-l", "list.txt", "--rules", rules])
    };
    assert_eq!(best("club")["moves"], best("club.toml")["moves"]);
    sandbox.json(&["store", "export", "rules", "club", "--output", "copy.toml"]);
    assert_eq!(fs::read_to_string(sandbox.path("copy.toml")).unwrap(), rules);

    sandbox.json(&["store", "remove", "rules", "club"]);
    let entries = sandbox.json(&["store", "list"])["entries"].clone();
    assert!(entries.as_array().unwrap().iter().all(|entry| entry["built_in"] == true));
}

#[test]
fn a_faulty_file_is_not_stored() {
    let sandbox = Sandbox::new();
    sandbox.file("empty", "");
    for kind in ["archive", "rules", "leaves"] {
        assert!(sandbox.error(&["store", "add", kind, "mine", "empty"]).contains("empty: "));
    }
}

#[test]
fn the_store_tells_which_game_a_rule_set_is_for() {
    let sandbox = Sandbox::new();
    sandbox.file("wheel.toml", include_str!("../../../wheel/rules/show.toml"));
    sandbox.file("scrabble.toml", "bingo_bonus = 40\n");
    for game in ["wheel", "scrabble"] {
        let entry = sandbox.json(&["store", "add", "rules", game, &format!("{game}.toml")]);
        assert_eq!(entry["game"], game);
    }
    assert!(sandbox.error(&["store", "add", "rules", "show", "wheel.toml"]).contains("built in"));
    assert!(sandbox.json(&["store", "list"])["entries"].to_string().contains("show-2015"));
}

#[test]
fn a_record_finds_its_stored_rules_again() {
    let sandbox = Sandbox::new();
    sandbox.file("club.toml", "name = 'Our club'\nbingo_bonus = 40\n");
    sandbox.file("list.txt", "erasion\n");
    sandbox.json(&["store", "add", "rules", "club", "club.toml"]);
    let game = sandbox.json(&["scrabble", "play", "--rules", "club", "-l", "list.txt"]);
    let record = format!("{}>you: AEINORS 8H ERASION +0 0\n", game["text"].as_str().unwrap());
    let replay = sandbox.json(&["scrabble", "replay", "--text", &record]);
    assert_eq!(replay["turns"][0]["score"], 16 + 40);
}

#[test]
fn a_faulty_tile_set_is_an_error_and_not_a_score_of_0() {
    let sandbox = Sandbox::new();
    let language = "code = 'x'\nname = 'X'\nletters = 'a b'\nvowels = 'a'\n[tiles]\nq = [1, 1]\n";
    sandbox.file("x.toml", language);
    sandbox.file("list.txt", "ab\n");
    assert!(
        sandbox.error(&["words", "find", "-L", "x.toml", "-l", "list.txt"]).contains("tile \"q\"")
    );
}

#[test]
fn neither_a_comment_nor_a_column_of_lengths_is_data() {
    for list in ["; animals\ncat\nzebra\n", "word,length\ncat,3\nzebra,5\n"] {
        let run = Sandbox::new().run_with_input(&["lexicon", "export", "-"], list);
        assert_eq!(run.stdout, "cat\nzebra\n");
    }
}
