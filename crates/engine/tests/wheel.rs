//! `wheel/solve`, `wheel/pick` and `wheel/eval`, through the batch protocol.

mod common;

use std::sync::atomic::{AtomicU32, Ordering};

use common::Bench;
use serde_json::{Value, json};
use wordwright_engine::wheel::SolveRequest;
use wordwright_engine::{Cost, Operation};

fn ask(op: &str, mut fields: Value) -> Value {
    fields["op"] = format!("wheel/{op}").into();
    Bench::shared().ask(fields)
}

fn error(op: &str, fields: Value) -> String {
    let error = &ask(op, fields)["error"];
    format!("{}: {}", error["code"].as_str().unwrap(), error["message"].as_str().unwrap())
}

/// The path of a new file.
fn file(contents: &str) -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let path = format!("puzzles{}.csv", COUNT.fetch_add(1, Ordering::Relaxed));
    Bench::shared().host.add_file(&path, contents);
    path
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
    let reply = ask("solve", json!({"board": "öğre_me_ oku_u", "language": "tr"}));
    assert_eq!(reply["solutions"][0]["text"], "ÖĞRETMEN OKULU");
    let list = file("word,count\nblue,1\nglue,9\n");
    let reply = ask("solve", json!({"board": "_LUE", "lexicon": list}));
    assert_eq!((&reply["total"], &reply["solutions"][0]["text"]), (&json!(2), &json!("GLUE")));
}

#[test]
fn an_archive_is_learned_and_its_bad_lines_are_reported() {
    let archive = file("puzzle,category\nZorbly Quenk,Proper Name\nB*D,Thing\n");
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
    let path = file("category,puzzle\nFood,CHOCOLATE CAKE\nFOOD.,ORANGE JUICE\nThing,XQXQ ZVZVZ\n");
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
fn dashes_are_hidden_letters_in_every_operation() {
    let board = json!({"board": "W-EE- OF FO---NE"});
    assert_eq!(ask("solve", board.clone())["solutions"][0]["text"], "WHEEL OF FORTUNE");
    let layout = ask("layout", board);
    assert_eq!([&layout["board"], &layout["bonus_letters"]], ["W_EE_ OF FO___NE", "RSTLNE"]);
    assert_eq!(ask("layout", json!({"board": "FORT-NE", "solved": true}))["board"], "FORT-NE");
}

#[test]
fn a_pick_and_its_solutions_take_the_given_letters_as_called() {
    let pick = |called: Value| ask("pick", json!({"board": "T____ __R___T", "called": called}));
    assert_eq!(pick("".into()), pick("RSTLNE".into()));
    assert_eq!(pick("Z".into()), pick("RSTLNEZ".into()));
}

#[test]
fn nothing_marked_is_offered_unless_family_is_off() {
    let archive = file("Douchebag\n");
    for op in ["solve", "pick", "advise"] {
        for archive in [json!(null), json!(archive)] {
            let offers = |family: Value| {
                let fields = json!({"board": "DO_CHEBAG", "archive": archive, "family": family});
                ask(op, fields).to_string().contains("DOUCHEBAG")
            };
            assert!(!offers(json!(null)) && offers(json!(false)), "{op} {archive}");
        }
    }
    let list = file("shit\nshut\n");
    let total = |family: Value| {
        ask("solve", json!({"board": "SH_T", "lexicon": list, "family": family}))["total"].take()
    };
    assert_eq!([total(json!(null)), total(json!(true))], [2, 1]);
}

#[test]
fn a_study_uses_every_word_and_puzzle() {
    let path = file("Bullshit\n");
    let fields = json!({"puzzles": path, "called": "bullshto"});
    assert_eq!(ask("eval", fields)["accuracy"], 1.0);
    assert_eq!(ask("autoplay", json!({"puzzles": path, "games": 1}))["games"], 1);
    assert!(error("game", json!({"puzzles": path})).contains("left out 1"));
    assert_eq!(ask("game", json!({"puzzles": path, "family": false}))["phase"], "tossup");
}

#[test]
fn a_wide_or_neural_search_is_long_work() {
    let cost = |fields| serde_json::from_value::<SolveRequest>(fields).unwrap().cost();
    assert_eq!(cost(json!({"board": "7 4 3 6 2 8 5 10"})), Cost::Quick);
    for fields in [
        json!({"board": "7 4", "width": 5000}),
        json!({"board": "7", "neural": true}),
        json!({"board": "__ ".repeat(85)}),
    ] {
        assert_eq!(cost(fields), Cost::Long);
    }
}
