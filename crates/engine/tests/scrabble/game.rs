use serde_json::{Value, json};

use crate::{Folder, ask, assert_refused, column, with};

/// The request that makes `entry` the next move of `game`.
fn then(game: &Value, entry: &str) -> Value {
    let mut history = game["history"].as_array().unwrap().clone();
    history.push(json!(entry));
    with(&game["setup"], json!({"history": history}))
}

fn best_entry(game: &Value) -> String {
    let best = &ask("moves", json!({"position": game["diagram"]["position"], "language": "tr"}))["moves"]
        [0];
    let tiles = best["tiles"].as_str().unwrap();
    best["coordinate"]
        .as_str()
        .map_or_else(|| format!("-{tiles}"), |coordinate| format!("{coordinate} {tiles}"))
}

#[test]
fn a_whole_game_can_be_played_saved_and_taken_up_again() {
    let mut game = ask(
        "game",
        json!({"language": "tr", "opponent": "beginner", "computer_starts": true, "seed": 1}),
    );
    assert_eq!(
        (&game["seat"], &game["undo"], column(&game["turns"], "player")),
        (&json!(1), &json!(null), json!(["computer"]))
    );
    while game["over"] == false {
        game = ask("game", then(&game, &best_entry(&game)));
        assert_eq!(ask("game", json!({"text": game["text"]})), game);
    }
    let totals = &ask("replay", json!({"text": game["text"]}))["totals"];
    assert_eq!(game["diagram"]["scores"], json!([totals[1], totals[0]]));
    assert!(totals[1].as_i64() > totals[0].as_i64());
    assert_refused("game", then(&game, "pass"), "over");
}

#[test]
fn undo_goes_back_to_before_the_users_last_move() {
    let start = ask("game", json!({"language": "tr"}));
    let first = ask("game", then(&start, &best_entry(&start)));
    let second = ask("game", then(&first, "pass"));
    let kept = &second["history"].as_array().unwrap()[..second["undo"].as_u64().unwrap() as usize];
    assert_eq!(ask("game", with(&second["setup"], json!({"history": kept}))), first);
}

#[test]
fn the_computers_tiles_stay_secret() {
    // With this list it can only exchange.
    let folder = Folder::new();
    let game = ask(
        "game",
        json!({"lexicon": folder.file("words.txt", "zyzzyva"), "computer_starts": true, "seed": 1}),
    );
    let turn = &game["turns"][0];
    assert_eq!(
        [&turn["kind"], &turn["rack"], &turn["tiles"], &game["diagram"]["opponent_rack"]],
        ["exchange", "", "", ""]
    );
    assert!(!game["history"][0].as_str().unwrap().contains(char::is_alphabetic));
    assert_eq!(ask("game", json!({"text": game["text"]})), game);

    let game = ask("game", json!({"language": "tr", "computer_starts": true, "seed": 1}));
    let length = |field: &str| game["turns"][0][field].as_str().unwrap().chars().count();
    assert_eq!(length("rack"), length("tiles"));
}

#[test]
fn a_phony_is_refused_or_challenged_off() {
    let folder = Folder::new();
    let setup = json!({"lexicon": folder.few_words(), "seed": 1, "history": ["8H OOS"]});
    assert_refused("game", setup.clone(), "not in this list: OOS");
    let game = ask("game", with(&setup, json!({"challenge": "double"})));
    assert_eq!(column(&game["turns"], "kind").as_array().unwrap()[..2], ["play", "withdrawn"]);
    assert_eq!((&game["diagram"]["rack"], &game["undo"]), (&json!("AEINOOS"), &json!(0)));
}

#[test]
fn a_wrong_challenge_costs_the_user() {
    let challenged = |rule| {
        let start = ask(
            "game",
            json!({"language": "tr", "computer_starts": true, "challenge": rule, "seed": 1}),
        );
        column(&ask("game", then(&start, "challenge"))["turns"], "kind")
    };
    assert_eq!(challenged("double"), json!(["play", "pass", "play"]));
    assert_eq!(challenged("five_point"), json!(["play", "challenge_bonus"]));
}

#[test]
fn version_1_of_a_saved_game_stays_readable() {
    let saved = "#player1 you you\n#player2 computer computer\n>you: AÇİMMMR - +0 0\n>computer:  -2 +0 0\n\
                 #wordwright-game {\"version\":1,\"opponent\":\"static\",\"seed\":1,\"language\":\"tr\",\"history\":[\"pass\",\"-#13\"]}\n";
    let game = ask("game", json!({"text": saved}));
    assert_eq!(
        (&game["diagram"]["rack"], &game["setup"]["opponent"]),
        (&json!("AÇİMMMR"), &json!("static"))
    );
    assert_refused("game", json!({"text": saved.replace("-2 +0", "-3 +0")}), "changed");
    assert_refused(
        "game",
        json!({"text": saved.replace("\"version\":1", "\"version\":3")}),
        "version 3",
    );
    assert_refused("game", json!({"text": saved, "opponent": "best"}), "its own settings");
    assert_refused("game", json!({"text": ">a: CAT 8H CAT +10 10"}), "saved");
    assert_refused("game", json!({"history": ["pass"]}), "seed");
}

#[test]
fn the_user_cannot_challenge_their_own_last_play() {
    let play_out = |seed| {
        let setup = json!({"language": "tr", "opponent": "static", "challenge": "five_point", "seed": seed});
        let mut game = ask("game", setup);
        while game["over"] == false {
            game = ask("game", then(&game, &best_entry(&game)));
        }
        game
    };
    let went_out = (1..20).map(play_out).find(|game| game["diagram"]["rack"] == "").unwrap();
    assert_refused("game", then(&went_out, "challenge"), "no play to challenge");
}
