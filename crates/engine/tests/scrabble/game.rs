use serde_json::{Value, json};

use crate::{Folder, ask, assert_refused, column, with};

/// The request that makes `entry` the next move of `game`.
fn then(game: &Value, entry: &str) -> Value {
    let mut history = game["history"].as_array().unwrap().clone();
    history.push(json!(entry));
    with(&game["setup"], json!({"history": history}))
}

fn best_entry(game: &Value) -> String {
    let moves = ask("moves", json!({"position": game["diagram"]["position"]}));
    moves["moves"][0]["text"].as_str().unwrap().to_owned()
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

#[test]
fn a_game_of_version_1_keeps_its_rules_however_it_goes_on() {
    let saved = "#player1 you you\n#player2 computer computer\n#board-layout kelimelik\n>you: AÇİMMMR 8H AR +2 2\n\
                 #wordwright-game {\"version\":1,\"seed\":1,\"rules\":\"kelimelik\",\"family\":false,\"history\":[\"8H AR\"]}\n";
    let resumed = ask("game", json!({"text": saved}));
    let later = ask("game", then(&resumed, "pass"));
    for game in [&resumed, &later, &ask("game", json!({"text": later["text"]}))] {
        let facts = json!([
            game["turns"][0]["score"],
            game["diagram"]["bonus_square"],
            game["setup"]["family"]
        ]);
        assert_eq!(facts, json!([2, null, false]));
    }
    for text in [&json!(saved), &later["text"]] {
        assert_eq!(ask("replay", json!({"text": text}))["turns"][0]["score"], 2);
    }
    let new = ask("game", json!({"rules": "kelimelik", "seed": 1, "history": ["8H AR"]}));
    assert_eq!(json!([new["turns"][0]["score"], new["setup"]["bonus_square"]]), json!([4, "M5"]));
    assert_eq!(ask("game", json!({"text": new["text"]})), new);
}

#[test]
fn a_game_is_saved_over_its_own_file_and_no_other() {
    let folder = Folder::new();
    let (file, setup) = (folder.path("a.gcg"), json!({"language": "tr", "seed": 1}));
    let save = |request: &Value| with(request, json!({"gcg": file}));
    let first = ask("game", save(&setup));
    let second = ask("game", save(&then(&first, "pass")));
    ask("game", save(&json!({"file": file})));
    assert_refused("game", save(&with(&setup, json!({"seed": 2}))), "replace");
    assert_refused("game", save(&setup), "replace");
    assert_refused(
        "game",
        with(&setup, json!({"gcg": folder.file("b.gcg", ">a: 8H AT")})),
        "replace",
    );
    assert_eq!(folder.read("a.gcg"), second["text"]);
    ask("game", save(&with(&setup, json!({"replace": true}))));
    assert_eq!(folder.read("a.gcg"), first["text"]);
}

#[test]
fn under_family_the_person_may_play_a_word_that_the_computer_does_not() {
    let folder = Folder::new();
    let rules =
        folder.file("rules.toml", "[tiles]\ns = [4, 1]\nh = [4, 4]\ni = [4, 1]\nt = [4, 1]");
    let setup = json!({"lexicon": folder.file("words.txt", "shit\nit\n"), "rules": rules, "opponent": "score"});
    let opening = |seed, family| {
        let game = ask(
            "game",
            with(&setup, json!({"seed": seed, "family": family, "computer_starts": true})),
        );
        game["turns"][0]["word"].clone()
    };
    let seed = (1..20).find(|&seed| opening(seed, false) == "SHIT").unwrap();
    assert_eq!(opening(seed, true), "IT");
    let game =
        ask("game", with(&setup, json!({"seed": seed, "family": true, "history": ["8H SHIT"]})));
    assert_eq!(game["diagram"]["phonies"], json!([]));
}
