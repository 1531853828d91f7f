//! `wordwright words`, from outside.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_rack_gives_a_table_of_words_by_score() {
    let sandbox = Sandbox::new();
    sandbox.file("list.txt", "at\ncat\ntax\ntaxi\n");
    let run = sandbox.run(&["words", "find", "--rack", "TAX?", "--top", "3", "-l", "list.txt"]);
    assert_eq!(
        run.stdout,
        "Word  Score  Blanks\ntax      10\ntaxi     10  i\nat        2\n4 words; --top 0 lists them all\n"
    );
}

#[test]
fn a_list_can_come_down_a_pipe() {
    let args = ["words", "find", "I*", "-l", "-", "--language", "tr", "--json"];
    let run = Sandbox::new().run_with_input(&args, "ışık\nilik\n");
    assert_eq!(run.stdout, "{\"total\":1,\"words\":[{\"word\":\"ışık\",\"score\":9}]}\n");
}

#[test]
fn the_exit_code_tells_found_from_nothing_and_from_an_error() {
    let sandbox = Sandbox::new();
    let codes = ["ke_i", "zzzz_", "k3di"]
        .map(|pattern| sandbox.run(&["words", "find", pattern, "-L", "tr"]).code);
    assert_eq!(codes, [Some(0), Some(1), Some(2)]);
}

#[test]
fn a_missing_or_empty_list_is_named() {
    let sandbox = Sandbox::new();
    sandbox.file("empty.txt", "\n");
    let error = |list| sandbox.error(&["words", "find", "-l", list]);
    assert_eq!(error("empty.txt"), "error: empty.txt: the list has no words\n");
    assert_eq!(
        error("englsh"),
        "error: there is no lexicon or file called 'englsh'; did you mean 'english'?\n"
    );
}

#[test]
fn check_gives_hooks_and_fails_on_any_unknown_word() {
    let sandbox = Sandbox::new();
    sandbox.file("list.txt", "at\ncat\nbat\nate\n");
    assert_eq!(
        sandbox.json(&["words", "check", "AT", "-l", "list.txt"])["words"],
        json!([{"word": "at", "valid": true, "score": 2, "front_hooks": ["b", "c"], "back_hooks": ["e"]}])
    );
    let run = sandbox.run(&["words", "check", "at,dog", "-l", "list.txt"]);
    assert_eq!(run.code, Some(1));
    assert!(run.stdout.contains("dog   not in this list"), "{run:?}");
}

#[test]
fn names_and_contractions_count_only_when_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.file("list.txt", "Rome\ndon't\nat\nox\n");
    let check = ["words", "check", "rome", "don't", "-l", "list.txt", "--keep-names"];
    assert_eq!(sandbox.json(&check)["valid"], true);
    assert_eq!(sandbox.run(&["words", "check", "rome", "-l", "list.txt"]).code, Some(1));

    let moves = ["scrabble", "moves", "--rack", "ROMEX", "-l", "list.txt", "--keep-names"];
    assert_eq!([&sandbox.json(&moves[..6])["total"], &sandbox.json(&moves)["total"]], [2, 6]);
}
