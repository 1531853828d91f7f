use serde_json::json;
use wordwright_engine::Engine;

use crate::{Folder, ask, assert_refused, attempt_with, cgp, column, with};

#[test]
fn every_play_is_listed_with_its_score() {
    let folder = Folder::new();
    let reply = ask(
        "moves",
        json!({"position": cgp("6CAT6", "S/ 0/10 0"), "lexicon": folder.few_words(), "sort": "score", "top": 0}),
    );
    assert_eq!(reply["total"], 3);
    assert_eq!(column(&reply["moves"], "word"), json!(["SCAT", "CATS", "AS", null]));
    assert_eq!(column(&reply["moves"], "coordinate"), json!(["8F", "8G", "H8", null]));
    assert_eq!(column(&reply["moves"], "tiles"), json!(["S...", "...S", ".S", "S"]));
    assert_eq!(column(&reply["moves"], "score"), json!([6, 6, 2, 0]));
    assert_eq!(reply["moves"][3]["kind"], "exchange");
}

#[test]
fn included_moves_keep_their_true_rank() {
    let folder = Folder::new();
    let request = json!({"position": cgp("6CAT6", "S/ 0/10 0"), "lexicon": folder.few_words(), "sort": "score", "top": 1});
    let reply = ask("moves", with(&request, json!({"include": ["9H S", "G8 CS"]})));
    assert_eq!(column(&reply["moves"], "word"), json!(["SCAT", "CS", "AS"]));
    assert_eq!(column(&reply["moves"], "rank"), json!([1, 3, 4]));
    assert_eq!(reply["warnings"], json!(["include: G8 CS: not in this list: CS"]));
    assert_refused("moves", with(&request, json!({"include": ["8G CATZ"]})), "no Z");
}

#[test]
fn the_diagram_has_all_that_a_drawing_needs() {
    let folder = Folder::new();
    let diagram = &ask(
        "position",
        json!({"position": cgp("6CAz6", "?Q/ 3/10 0"), "lexicon": folder.few_words()}),
    )["diagram"];
    assert_eq!(diagram["squares"][7].as_array().unwrap()[5..9], ["", "C", "A", "z"]);
    assert_eq!(
        (&diagram["premiums"][0], &diagram["start_square"]),
        (&json!("T..d...T...d..T"), &json!("H8"))
    );
    assert_eq!(
        diagram["tile_set"][0],
        json!({"tile": "?", "blank_face": "", "points": 0, "count": 2, "unseen": 0, "held": 1})
    );
    assert_eq!((&diagram["bag"], &diagram["scores"]), (&json!(83), &json!([3, 10])));
    assert_eq!(column(&diagram["phonies"], "word"), json!(["CAz"]));
    assert_eq!(diagram["phonies"][0]["coordinate"], "8G");
    assert_eq!(diagram["phonies"][0]["placed"][2], json!({"row": 7, "column": 8, "face": "z"}));
}

#[test]
fn a_position_may_be_cgp_a_grid_or_a_game() {
    let folder = Folder::new();
    let empty_rows = "...............\n".repeat(7);
    let forms = [
        folder.file("a.cgp", format!("# mine\n{}\n", cgp("6CAT6", "S/"))),
        folder.file("a.txt", format!("{empty_rows}......CAT......\n{empty_rows}rack: s")),
        folder.file("a.gcg", "#player1 a A\n#player2 b B\n>a: CAT 8G CAT +0 0\n#rack2 S\n"),
    ];
    let request = json!({"lexicon": folder.few_words()});
    for file in &forms {
        assert_eq!(
            ask("position", with(&request, json!({"position": file})))["diagram"]["position"],
            cgp("6CAT6", "S/ 0/0 0")
        );
    }
    let first_turn = ask("position", with(&request, json!({"position": forms[2], "turn": 1})));
    assert_eq!(first_turn["diagram"]["position"], cgp("15", "ACT/ 0/0 0"));
    assert_refused("position", json!({"position": forms[2], "turn": 2}), "no turn 2");
}

#[test]
fn a_field_beats_an_operation_which_beats_the_rule_set() {
    let folder = Folder::new();
    let settled = |operations: &str, fields| {
        let reply = ask(
            "position",
            with(&fields, json!({"position": cgp("15", &format!("A/ 0/0 0 {operations}"))})),
        );
        format!(
            "{} {}",
            reply["diagram"]["rules"].as_str().unwrap(),
            reply["diagram"]["language"].as_str().unwrap()
        )
    };
    let words = folder.few_words();
    assert_eq!(settled("", json!({"rules": "kelimelik"})), "kelimelik tr");
    assert_eq!(settled("bdn kelimelik;", json!({})), "kelimelik tr");
    assert_eq!(settled("bdn kelimelik; ld english;", json!({"lexicon": words})), "kelimelik en");
    assert_eq!(
        settled("bdn kelimelik; ld english;", json!({"rules": "wwf", "language": "tr"})),
        "wwf tr"
    );
    assert_eq!(settled("bdn CrosswordGame; lex turkish;", json!({})), "standard tr");
}

#[test]
fn a_position_cannot_name_a_file_and_a_missing_lexicon_is_a_warning() {
    let folder = Folder::new();
    let position = cgp("15", &format!("KALEM/ 0/0 0 ld turkish; lex {};", folder.few_words()));
    let reply = ask("moves", json!({"position": position}));
    assert!(
        reply["total"].as_u64() > Some(0)
            && reply["warnings"][0].as_str().unwrap().contains("so the default is used")
    );

    let file = folder.file("a.cgp", cgp("15", "A/"));
    let reply =
        attempt_with(&Engine::in_memory().without_files(), "moves", json!({"position": file}));
    assert_eq!(reply["error"]["code"], "unavailable");
}

#[test]
fn the_bonus_square_and_a_rule_file_change_the_score() {
    let folder = Folder::new();
    let top_score = |fields| {
        ask("moves", with(&fields, json!({"sort": "score"})))["moves"][0]["score"].as_i64().unwrap()
    };
    let kelimelik = json!({"rules": "kelimelik", "rack": "at"});
    assert_eq!(
        top_score(with(&kelimelik, json!({"bonus_square": "H9"}))),
        top_score(kelimelik) + 25
    );
    let rules = folder.file("house.toml", "bingo_bonus = 7");
    assert_eq!(
        top_score(json!({"rules": rules, "rack": "retains", "lexicon": folder.few_words()})),
        16 + 7
    );
}

#[test]
fn a_klv_file_sets_the_leave_values() {
    // A root, and the one leave S (tile 19), worth 8.5 points.
    let words = [2, 1 << 22 | 1, 19 << 24 | 3 << 22, 1, 8.5_f32.to_bits()];
    let folder = Folder::new();
    let leaves = folder.file("s.klv2", words.map(u32::to_le_bytes).concat());
    let reply = ask(
        "moves",
        json!({"position": cgp("6CAT6", "SS/"), "lexicon": folder.few_words(), "leaves": leaves}),
    );
    assert_eq!(reply["moves"][0]["equity"], 6.0 + 8.5);
}

#[test]
fn a_wrong_request_names_its_cause() {
    for (fields, cause) in [
        (json!({}), "no rack"),
        (json!({"rack": "ABCDEFGH"}), "7"),
        (json!({"rack": "ZZ"}), "2 of the tile Z"),
        (json!({"rack": "q", "language": "tr"}), "'q'"),
        (json!({"position": "15/15 ABC/ 0/0 0"}), "rows"),
        (json!({"position": "missing.gcg"}), "missing.gcg"),
        (json!({"rack": "A", "rules": "kelimlik"}), "did you mean 'kelimelik'"),
        (json!({"rack": "A", "bonus_square": "C5"}), "no bonus square"),
        (json!({"rack": "A", "last_play": "8H CAT"}), "H8"),
        (json!({"rack": "A", "language": "tr", "leaves": "mine"}), "mine"),
    ] {
        assert_refused("moves", fields, cause);
    }
    assert_refused("best", json!({"rack": "A", "seconds": 0}), "seconds");
    assert_refused("simulate", json!({"rack": "A", "iterations": 0}), "iterations");
}

#[test]
fn a_simulation_is_fixed_by_its_seed_and_blind_to_the_other_rack() {
    let simulate = |racks: &str| {
        let fields = json!({"position": cgp("15", racks), "language": "tr", "iterations": 12, "seed": 1, "top": 2, "include": ["pass"]});
        ask("simulate", fields)["moves"].clone()
    };
    let moves = simulate("KELİMEŞ/");
    assert_eq!(moves, simulate("KELİMEŞ/??AAİLR"));
    assert_eq!(column(&moves, "kind"), json!(["play", "play", "pass"]));
    assert!(moves[0]["win_probability"].as_f64() > moves[2]["win_probability"].as_f64());
}

#[test]
fn best_picks_its_method_by_the_position_and_the_budget() {
    let folder = Folder::new();
    let best = |more_tiles: &str, racks: &str, iterations: u64| {
        let rules = folder.file(
            "rules.toml",
            format!("[tiles]\na = [1, 1]\nc = [1, 3]\ns = [1, 1]\nt = [1, 1]\n{more_tiles}"),
        );
        ask(
            "best",
            json!({"position": cgp("7AT6", racks), "rules": rules, "lexicon": folder.few_words(), "iterations": iterations, "seed": 1}),
        )
    };
    assert_eq!(best("q = [40, 1]", "CSQQQQQ/", 1)["method"], "static");
    assert_eq!(best("q = [40, 1]", "CSQQQQQ/", 20)["method"], "simulation");
    assert_eq!(best("q = [13, 1]", "CSQQQQQ/", 5000)["method"], "pre_endgame");
    // The opponent is stuck with the Q, so CAT and then CATS earn more than going out at once.
    let endgame = best("q = [1, 10]", "CS/", 20);
    assert_eq!((&endgame["method"], &endgame["proved"]), (&json!("endgame"), &json!(true)));
    assert_eq!(
        (&endgame["moves"][0]["word"], &endgame["moves"][0]["mean_spread_change"]),
        (&json!("CAT"), &json!(5.0 + 6.0 + 20.0))
    );
    assert_eq!(endgame["moves"][0]["win_probability"], 1.0);
}
