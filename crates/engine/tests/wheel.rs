//! `wheel/solve`, `wheel/pick` and `wheel/eval`, through the batch protocol.

use std::fs;

use serde_json::{Value, json};
use wordwright_engine::{Control, Engine};

fn ask(op: &str, mut fields: Value) -> Value {
    fields["op"] = format!("wheel/{op}").into();
    serde_json::from_str(&Engine::in_memory().run_json(&fields.to_string(), &Control::new()))
        .unwrap()
}

fn error(op: &str, fields: Value) -> String {
    let error = &ask(op, fields)["error"];
    format!("{}: {}", error["code"].as_str().unwrap(), error["message"].as_str().unwrap())
}

/// A folder that holds one file, and that file's path.
fn file(contents: &str) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.csv");
    fs::write(&path, contents).unwrap();
    (folder, path.to_str().unwrap().to_owned())
}

#[test]
fn a_solve_gives_solutions_letters_and_words() {
    let reply = ask("solve", json!({"board": "w_ee_ of fo___ne", "called": "z, q", "top": 4}));
    assert_eq!(reply["board"], "W_EE_ OF FO___NE");
    assert_eq!(reply["solutions"][0]["text"], "WHEEL OF FORTUNE");
    assert!(reply["total"].as_u64().unwrap() > 4);
    assert!("HLRTU".contains(reply["letters"][3]["letter"].as_str().unwrap()));
    assert_eq!(reply["slots"][1]["offset"], 9);
    assert_eq!(reply["slots"][1]["pattern"], "FO___NE");
    assert_eq!(reply["slots"][1]["alternatives"][0]["text"], "FORTUNE");
}

#[test]
fn the_listed_solutions_and_the_others_share_all_probability() {
    let reply = ask("solve", json!({"board": "_A_E", "top": 3}));
    let solutions = reply["solutions"].as_array().unwrap();
    let listed: f64 = solutions.iter().map(|s| s["probability"].as_f64().unwrap()).sum();
    assert_eq!(solutions.len(), 3);
    assert!((listed + reply["other_probability"].as_f64().unwrap() - 1.0).abs() < 1e-9);
}

#[test]
fn only_a_toss_up_may_hide_a_shown_letter() {
    let first = |tossup| {
        ask("solve", json!({"board": "BAN_NA SPLIT", "tossup": tossup}))["solutions"][0].clone()
    };
    assert_eq!(first(true)["text"], "BANANA SPLIT");
    assert_ne!(first(false)["text"], "BANANA SPLIT");
}

#[test]
fn the_total_saturates() {
    let reply = ask("solve", json!({"board": "7 7 7 7 7", "width": 1}));
    assert_eq!(reply["total"], (1u64 << 53) - 1);
}

#[test]
fn a_solution_is_ruled_out_by_its_letters() {
    let reply = ask("solve", json!({"board": "IT'S COL_", "ruled_out": ["its cold", "no"]}));
    assert!(reply["solutions"].as_array().unwrap().iter().all(|s| s["text"] != "IT'S COLD"));
    assert_eq!(
        reply["warnings"],
        json!(["NO is not of the board's length, so it rules out nothing"])
    );
}

#[test]
fn turkish_and_a_list_of_one_s_own_are_solved() {
    let reply = ask("solve", json!({"board": "öğre_me_ oku_", "language": "tr"}));
    assert_eq!(reply["solutions"][0]["text"], "ÖĞRETMEN OKUL");
    let (_folder, list) = file("word,count\nblue,1\nglue,9\n");
    let reply = ask("solve", json!({"board": "_LUE", "lexicon": list}));
    assert_eq!((&reply["total"], &reply["solutions"][0]["text"]), (&json!(2), &json!("GLUE")));
}

#[test]
fn an_archive_is_learned_and_its_bad_lines_are_reported() {
    let (_folder, archive) = file("puzzle,category\nZorbly Quenk,Proper Name\nB*D,Thing\n");
    let reply = ask("solve", json!({"board": "__R_L_ __EN_", "archive": archive}));
    assert_eq!(reply["solutions"][0]["text"], "ZORBLY QUENK");
    assert!(reply["warnings"][0].as_str().unwrap().contains("\"B*D\" on line 3"));
}

#[test]
fn a_pick_is_legal_and_takes_rstlne_as_called() {
    for (wild_card, consonants) in [(false, 3), (true, 4)] {
        let reply = ask("pick", json!({"board": "____ T___", "wild_card": wild_card, "width": 20}));
        let (picked, vowel) = reply["pick"].as_str().unwrap().split_at(consonants);
        assert!(!picked.contains(|c| "RSTLNEAIOU".contains(c)), "{picked}");
        assert!(["A", "I", "O", "U"].contains(&vowel));
    }
}

#[test]
fn an_evaluation_counts_right_answers_by_category() {
    let (_folder, path) =
        file("category,puzzle\nFood,CHOCOLATE CAKE\nFOOD.,ORANGE JUICE\nThing,XQXQ ZVZVZ\n");
    let reply = ask("eval", json!({"puzzles": path}));
    assert_eq!(reply["boards"], 3);
    assert_eq!(reply["by_category"][0]["name"], "Food");
    assert_eq!(reply["by_category"][0]["accuracy"], 1.0);
    assert_eq!(reply["by_category"][1]["accuracy"], 0.0);

    let toss_ups =
        || ask("eval", json!({"puzzles": path, "archive": path, "tossup": true, "seed": 3}));
    assert_eq!(toss_ups(), toss_ups());
    assert!(toss_ups()["warnings"][0].as_str().unwrap().contains("holds 3 of the 3 answers"));
}

#[test]
fn faults_name_their_cause() {
    let alphabet = "abcdefghijklmnopqrstuvwxyz";
    for (op, fields, expected) in [
        ("solve", json!({"board": "_".repeat(100_000)}), "limit: board: the board is longer"),
        ("solve", json!({}), "invalid_input: board: there are no letters"),
        ("solve", json!({"board": "C*T"}), "a hidden letter is written _"),
        ("solve", json!({"board": "W_", "language": "tr"}), "'W' is not in the Turkish alphabet"),
        ("solve", json!({"board": "C_T", "called": "a3"}), "called: '3'"),
        ("solve", json!({"board": "C_T", "called": alphabet}), "every letter has been called"),
        ("solve", json!({"board": "C_T", "width": 5001}), "limit: width is 5001"),
        ("solve", json!({"board": "C_T", "ruled_out": ["C_T"]}), "ruled_out: an answer cannot"),
        ("solve", json!({"board": "C_T", "archive": "nowhere"}), "not_found"),
        ("pick", json!({"board": "C_T", "tossup": true}), "no letters are picked"),
        ("eval", json!({}), "give the puzzles"),
    ] {
        let error = error(op, fields);
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn question_marks_for_hidden_letters_get_a_warning() {
    let reply = ask("solve", json!({"board": "W?EE?"}));
    assert!(reply["warnings"][0].as_str().unwrap().contains("_ hides one"));
    assert!(ask("solve", json!({"board": "W_O?"}))["warnings"].is_null());
}
