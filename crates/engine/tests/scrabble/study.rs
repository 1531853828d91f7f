//! Filtered and grouped lists, the lines that end a game, and reviews in parts.

use serde_json::{Value, json};

use super::{Folder, ask, assert_refused, cgp, column, with};

fn leaders(reply: &Value) -> Vec<&str> {
    let moves = reply["moves"].as_array().unwrap().iter();
    moves.filter(|own| own["variant"].is_null()).filter_map(|own| own["word"].as_str()).collect()
}

#[test]
fn the_plays_of_one_word_count_as_one_move() {
    let at = json!({"rules": "kelimelik", "rack": "KELİME?", "top": 5, "group": true});
    for (op, more) in [("moves", json!({})), ("simulate", json!({"iterations": 8, "seed": 1}))] {
        let reply = ask(op, with(&at, more));
        let mut words: Vec<_> = leaders(&reply).iter().map(|word| word.to_uppercase()).collect();
        assert!(words.len() > 3 && reply["moves"].as_array().unwrap().len() > 5, "{op}");
        let count = words.len();
        words.sort();
        words.dedup();
        assert_eq!(words.len(), count, "{op}");
    }
}

#[test]
fn moves_are_filtered_by_square_and_by_word() {
    let at = json!({"lexicon": Folder::new().few_words(), "position": cgp("6CAT6", "AST/ 0/10 0")});
    let list = |op, more| ask(op, with(&at, more));
    assert_eq!(leaders(&list("moves", json!({"word": "sca"}))), ["SCAT", "SCAT"]);
    let mut covering = column(&list("moves", json!({"square": "f8"}))["moves"], "text");
    covering.as_array_mut().unwrap().sort_by_key(Value::to_string);
    assert_eq!(covering, json!(["8F S...", "F7 AS"]));
    assert_eq!(list("moves", json!({"square": "A1"}))["moves"], json!([]));
    let own = list(
        "moves",
        json!({"word": "scat", "square": "F8", "sort": "score", "include": ["pass"]}),
    );
    assert_eq!(column(&own["moves"], "text"), json!(["8F S...", "pass"]));
    let simulated = list("simulate", json!({"word": "scat", "iterations": 8}));
    assert!(leaders(&simulated).contains(&"SCAT") && simulated["moves"].get(3).is_none());

    assert_refused("moves", with(&at, json!({"square": "Z9"})), "not a square");
    assert_refused("moves", with(&at, json!({"word": "ş1"})), "word");
}

#[test]
fn each_draw_has_a_line_that_ends_as_the_search_said() {
    let folder = Folder::new();
    let tiles = "[tiles]\na = [5, 1]\nc = [3, 3]\ns = [4, 1]\nt = [5, 1]\nq = [1, 10]";
    let at = json!({
        "lexicon": folder.few_words(),
        "rules": folder.file("small.toml", tiles),
        "position": cgp("6CAT6", "AACSSTT/ 0/12 0"),
    });
    let search =
        ask("preendgame", with(&at, json!({"top": 3, "include": ["pass"], "seconds": 60})));
    let mut outcomes = Vec::new();
    for own in search["moves"].as_array().unwrap() {
        for draw in own["draws"].as_array().unwrap() {
            let fields = json!({"first_move": own["text"], "draw": draw["tiles"]});
            let end = ask("endgame", with(&at, fields));
            let lead = end["final_spread"].as_i64().unwrap();
            assert_eq!(end["line"][0]["text"], own["text"]);
            assert_eq!(end["proved"], own["kind"] == "play");
            if own["kind"] == "play" {
                assert_eq!(draw["win_probability"], (lead.signum() + 1) as f64 / 2.0, "{end}");
                outcomes.push(lead);
            }
            let mut totals = [0, 12];
            for (ply, made) in end["line"].as_array().unwrap().iter().enumerate() {
                totals[ply % 2] += made["score"].as_i64().unwrap();
            }
            for left in end["leftovers"].as_array().unwrap() {
                totals[usize::from(left["seat"] == 1)] += left["score"].as_i64().unwrap();
            }
            assert_eq!((&end["totals"], lead), (&json!(totals), totals[0] - totals[1]));
        }
    }
    assert!(outcomes.iter().min() < outcomes.iter().max());

    assert_refused("endgame", with(&at, json!({"draw": "Q"})), "needs `first_move`");
    for draw in ["Z", "QA", ""] {
        let fields = json!({"first_move": "pass", "draw": draw});
        assert_refused("endgame", with(&at, fields), "the draw must be 1 tile");
    }
}

#[test]
fn a_review_goes_on_from_a_turn_and_ranks_the_mistakes() {
    let text = ">a: ACEINRT 8G AT +4 4\n>b: AEINRST - +0 0\n>a: CEINRSU - +0 4\n";
    let game =
        json!({"lexicon": Folder::new().few_words(), "text": text, "iterations": 40, "seed": 1});
    let whole = &ask("analyze", game.clone())["records"][0];
    let rest = &ask("analyze", with(&game, json!({"from_turn": 2})))["records"][0];
    assert_eq!(rest["turns"][0]["verdict"], Value::Null);
    assert_eq!(rest["turns"].as_array().unwrap()[1..], whole["turns"].as_array().unwrap()[1..]);
    assert_eq!(whole["worst_turns"][0], 2);
}
