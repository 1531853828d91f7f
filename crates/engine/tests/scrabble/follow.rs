//! `scrabble/apply` and `scrabble/follow`.

use serde_json::{Value, json};

use super::{Folder, ask, assert_refused, cgp, column, with};

#[test]
fn a_move_scores_itself_and_hands_the_turn_over() {
    let words = json!({"lexicon": Folder::new().few_words()});
    let first = json!({"rack": "ACTEINR", "move": "8g cat", "next_rack": "EINRSSO"});
    let first = ask("apply", with(&words, first));
    assert_eq!(
        [&first["played"]["text"], &first["played"]["score"]],
        [&json!("8G CAT"), &json!(10)]
    );
    assert_eq!(first["diagram"]["position"], cgp("6CAT6", "/EINORSS 0/10 0"));

    // Nothing is known of the opponent's rack, and a lone small letter is still a blank.
    let position = &first["diagram"]["position"];
    let second = ask("apply", with(&words, json!({"position": position, "move": "8G ...s"})));
    assert_eq!(second["diagram"]["position"], cgp("6CATs5", "EINORSS/ 10/5 0"));
    assert_eq!(second["over"], false);
}

#[test]
fn a_move_leaves_a_rack_that_is_partly_known() {
    let at = json!({"lexicon": Folder::new().few_words(), "position": cgp("6CAT6", "QS/E 0/10 2")});
    let after = |action: &str| ask("apply", with(&at, json!({"move": action})));
    assert_eq!(after("8F SCAT")["diagram"]["position"], cgp("5SCAT6", "E/Q 10/6 0"));
    assert_eq!(after("-QV")["diagram"]["position"], cgp("6CAT6", "E/S 10/0 3"));
    let phony = after("8G CATX");
    assert_eq!(phony["diagram"]["opponent_rack"], "QS");
    assert_eq!(phony["warning_details"][0]["key"], "phony_words");

    for (fields, cause) in [
        (json!({}), "give a move"),
        (json!({"move": "1A AT"}), "touches no tile"),
        (json!({"move": "8G CATALOGUE"}), "the rack QS has no"),
        (json!({"move": "8G CATZZ"}), "2 of the tile Z"),
        (json!({"move": "8G CATS", "rack": "ABCDEFG"}), "has no S"),
        (json!({"move": "8G CATS", "next_rack": "ABCDEFG"}), "must still have the Q"),
    ] {
        assert_refused("apply", with(&at, fields), cause);
    }
}

#[test]
fn a_followed_game_comes_to_the_referees_scores() {
    for rules in ["kelimelik", "wwf"] {
        let settings = json!({"language": "tr", "rules": rules});
        let setup = json!({"seed": 3, "opponent": "static", "computer_starts": true});
        let mut game = ask("game", with(&settings, setup));
        let settings = with(&settings, json!({"bonus_square": game["setup"]["bonus_square"]}));
        while game["over"] == false {
            let at = json!({"position": game["diagram"]["position"], "sort": "score"});
            let best = ask("moves", at)["moves"][0]["text"].clone();
            let mut history = game["history"].as_array().unwrap().clone();
            history.push(best);
            game = ask("game", with(&game["setup"], json!({"history": history})));
        }
        let turns = game["turns"].as_array().unwrap().iter().filter(|turn| turn["text"] != "");
        let entry = |turn: &Value| match (turn["seat"] == 1, turn["text"].as_str().unwrap()) {
            (true, text) => format!("{}: {text}", turn["rack"].as_str().unwrap()),
            (false, text) => text.to_owned(),
        };
        let history: Vec<String> = turns.map(entry).collect();
        let followed =
            ask("follow", with(&settings, json!({"history": history, "opponent_starts": true})));
        assert_eq!(followed["over"], true);
        assert_eq!(followed["diagram"]["scores"], game["diagram"]["scores"]);
        assert_eq!(column(&followed["turns"], "score"), column(&game["turns"], "score"));

        let replayed = ask("replay", json!({"text": followed["text"]}));
        assert_eq!(replayed["names"], json!(["opponent", "you"]));
        assert_eq!(replayed["totals"][1], game["diagram"]["scores"][0]);
        assert_eq!((replayed.get("warnings"), &replayed["is_saved_game"]), (None, &json!(false)));
    }
}

#[test]
fn going_out_counts_the_rack_that_is_left() {
    let folder = Folder::new();
    let tiles = "[tiles]\na = [2, 1]\nc = [1, 3]\ns = [1, 1]\nt = [1, 1]\nq = [1, 10]";
    let at = json!({
        "lexicon": folder.few_words(),
        "rules": folder.file("small.toml", tiles),
        "position": cgp("6CAT6", "S/ 0/12 0"),
    });
    let out = ask("apply", with(&at, json!({"move": "8G CATS"})));
    assert_eq!(
        out["leftovers"],
        json!([{"seat": 0, "kind": "going_out", "tiles": "AQ", "score": 22}])
    );
    assert_eq!([&out["totals"], &out["diagram"]["scores"]], [&json!([28, 12]), &json!([12, 6])]);
    assert_eq!([&out["over"], &out["diagram"]["rack"]], [&json!(true), &json!("AQ")]);
    assert_refused("apply", with(&at, json!({"move": "8G CATA"})), "the rack S has no A");
    assert_refused("follow", with(&at, json!({"history": ["8G CATS", "pass"]})), "game is over");
}

#[test]
fn a_game_is_followed_from_any_position_with_the_leave_kept() {
    let folder = Folder::new();
    let at = json!({
        "lexicon": folder.few_words(),
        "position": cgp("6CAT6", "DEINRSU/ 0/10 0"),
        "history": ["8G CATS"],
    });
    let game = ask("follow", at.clone());
    assert_eq!(game["diagram"]["position"], cgp("6CATS5", "DEINRU/ 6/10 0"));
    assert_eq!([&game["to_move"], &game["unknown_tiles"]], [1, 1]);
    assert_eq!(game["text"], Value::Null);
    assert_eq!(ask("follow", with(&at, json!({"next_rack": "DEINRUZ"})))["unknown_tiles"], 0);

    assert_refused("follow", with(&at, json!({"gcg": folder.path("a.gcg")})), "from its first");
    assert_refused("follow", with(&at, json!({"next_rack": "ZZ"})), "2 of the tile Z");
    assert_refused("follow", with(&at, json!({"history": ["1A SUN", "pass"]})), "history entry 1");
}

#[test]
fn a_challenge_says_how_it_came_out() {
    let start = |challenge: &str| {
        ask(
            "game",
            json!({"language": "tr", "seed": 1, "computer_starts": true, "challenge": challenge}),
        )
    };
    let then = |game: &Value, entry: &str| {
        let mut history = game["history"].as_array().unwrap().clone();
        history.push(entry.into());
        ask("game", with(&game["setup"], json!({"history": history})))
    };
    for (rule, turn_lost, points) in
        [("single", false, 0), ("double", true, 0), ("ten_point", false, 10)]
    {
        let game = start(rule);
        let after = then(&game, "challenge");
        let word = &game["turns"][0]["word"];
        assert_eq!(
            after["last_challenge"],
            json!({"seat": 1, "word": word, "valid": true, "turn_lost": turn_lost, "points": points})
        );
        assert_eq!(then(&after, "pass")["last_challenge"], Value::Null);
    }

    let game = ask("game", json!({"language": "tr", "seed": 1, "challenge": "single"}));
    let phony = game["diagram"]["rack"].as_str().unwrap().replace('?', "");
    let after = then(&game, &format!("8H {phony}"));
    assert_eq!(
        after["last_challenge"],
        json!({"seat": 1, "word": phony, "valid": false, "turn_lost": false, "points": 0})
    );
    assert_eq!(ask("replay", json!({"text": after["text"]}))["is_saved_game"], true);
}

#[test]
fn a_request_can_say_that_a_turn_is_the_last() {
    let folder = Folder::new();
    let file =
        "last_turns = true\n[tiles]\na = [1, 1]\nc = [1, 3]\ns = [1, 1]\nt = [1, 1]\nq = [8, 10]";
    let at = json!({
        "lexicon": folder.few_words(),
        "rules": folder.file("last.toml", file),
        "position": cgp("6CAT6", "QQQQQQS/ 0/12 0"),
    });
    for (last_turn, left) in [(None, 1), (Some(true), 0)] {
        let at = with(&at, json!({"last_turn": last_turn}));
        let made = ask("apply", with(&at, json!({"move": "8G CATS"})));
        assert_eq!([&made["over"], &made["totals"]], [&json!(left == 0), &json!([6, 12])]);
        assert_eq!(made["diagram"]["turns_left"], left);
        let solved = ask("endgame", at);
        assert_eq!(solved["line"].as_array().unwrap().len(), left + 1);
        assert_eq!([&solved["leftovers"], &solved["final_spread"]], [&json!([]), &json!(-6)]);
    }
}
