//! The advisor, matches and games of Wheel of Fortune, through the batch protocol.

mod common;

use common::Bench;
use serde_json::{Value, json};

fn ask(op: &str, mut fields: Value) -> Value {
    fields["op"] = format!("wheel/{op}").into();
    Bench::shared().ask(fields)
}

fn first_choice(mut fields: Value) -> Value {
    fields["board"] = "W_EE_ OF FO___NE".into();
    ask("advise", fields)["choices"][0].take()
}

#[test]
fn the_advice_follows_the_money_and_the_standings() {
    assert_eq!(first_choice(json!({"money": 500}))["action"], "spin");
    let rich = first_choice(json!({"money": 20_000}));
    assert_eq!((&rich["text"], rich.get("win_probability")), (&json!("WHEEL OF FORTUNE"), None));

    let last = |banked| first_choice(json!({"money": 500, "round": 4, "banked": banked}));
    assert_eq!(last([9000, 9400, 0])["action"], "solve");
    assert_eq!(last([9000, 10_100, 0])["action"], "spin");

    let fields = json!({"board": "WH__L OF FORTUN_", "money": 500, "no_consonants": true});
    let choices = ask("advise", fields)["choices"].take();
    let actions: Vec<_> = choices.as_array().unwrap().iter().map(|c| &c["action"]).collect();
    assert_eq!(actions, ["solve", "buy"]);
}

#[test]
fn after_a_spin_the_advice_is_a_consonant_of_the_answer() {
    let choice = first_choice(json!({"wedge": 900}));
    assert!("HLRT".contains(choice["letter"].as_str().unwrap()), "{choice}");
}

#[test]
fn faults_are_named() {
    for (op, fields, cause) in [
        ("advise", json!({"board": "C_T", "round": 5}), "round is 5"),
        ("advise", json!({"board": "C_T", "banked": [1]}), "banked must have 3"),
        ("advise", json!({"board": "C_T", "money": u64::MAX}), "over the limit"),
        ("advise", json!({"board": "C_T", "speed_up": true}), "wedge"),
        ("advise", json!({"board": "C_T", "tossup": true, "free_play": true}), "only one"),
        ("advise", json!({"board": "C_T", "no_vowels": true, "no_consonants": true}), "hidden"),
        ("autoplay", json!({"players": ["novice"]}), "names 1"),
        ("autoplay", json!({"games": 0}), "games must be at least 1"),
        ("autoplay", json!({"mode": "bonus"}), "one player"),
        ("game", json!({"rounds": 101}), "rounds is 101"),
        ("game", json!({"history": ["spin"]}), "seed"),
        (
            "game",
            json!({"seed": 1, "mode": "rounds", "history": ["buy e"]}),
            "buy e: a vowel costs",
        ),
        ("solve", json!({"board": "K_D_", "language": "tr", "neural": true}), "only English"),
    ] {
        let reply = ask(op, fields);
        assert!(reply["error"]["message"].as_str().is_some_and(|m| m.contains(cause)), "{reply}");
    }
}

#[test]
fn the_neural_model_says_what_it_lacks() {
    let reply = ask("solve", json!({"board": "C_T", "neural": true}));
    let remedy = if cfg!(feature = "neural") { "neural_model" } else { "--features neural" };
    assert!(reply["error"]["message"].as_str().unwrap().contains(remedy), "{reply}");

    let bench = Bench::new();
    let bench = Bench { engine: bench.engine.without_files(), ..bench };
    let reply = bench.ask(json!({"op": "wheel/solve", "board": "C_T", "neural_model": "."}));
    assert_eq!(reply["error"]["code"], "unavailable");
}

#[test]
fn a_whole_show_can_be_played_and_never_gives_an_answer_away() {
    let play = |history: &Value| {
        ask("game", json!({"seed": 3, "rounds": 1, "history": history, "hint": true}))
    };
    let mut game = play(&json!([]));
    while game["phase"] != "over" {
        let choice = &game["choices"][0];
        let object = [&choice["text"], &choice["letter"]].into_iter().find_map(Value::as_str);
        let chosen = match (game["phase"].as_str().unwrap(), choice["action"].as_str()) {
            ("bonus_category", _) => "category 1".to_owned(),
            ("bonus_pick", _) => format!(
                "pick A{}",
                &"CDMG"[..game["consonants_to_pick"].as_u64().unwrap() as usize]
            ),
            (_, Some("spin")) => "spin".to_owned(),
            (_, action) => format!("{} {}", action.unwrap_or("pass"), object.unwrap_or_default()),
        };
        let mut history = game["history"].clone();
        history.as_array_mut().unwrap().push(chosen.into());
        let next = play(&history);

        game["choices"].take();
        let told = game["events"].as_array().unwrap().len();
        let ends = |event: &&Value| event["kind"] == "solve" || event["kind"] == "unsolved";
        for answer in next["events"].as_array().unwrap()[told..].iter().filter(ends) {
            let shown = game["board"] == answer["text"];
            assert!(shown || !game.to_string().contains(&answer["text"].to_string()), "{game}");
        }
        game = next;
    }
    assert_eq!(play(&game["history"]), game);
    assert!(game["events"].as_array().unwrap().iter().any(|event| event["kind"] == "bonus"));
}

#[test]
fn a_match_is_played_in_turkish() {
    let fields = json!({"language": "tr", "games": 9, "rounds": 1, "seed": 1});
    let reply = ask("autoplay", fields);
    let rates =
        reply["results"].as_array().unwrap().iter().map(|r| r["win_rate"].as_f64().unwrap());
    assert!(reply["games"] == 9 && (rates.sum::<f64>() - 1.0).abs() < 1e-9, "{reply}");
}

#[test]
fn the_built_in_puzzles_are_many_and_fit_the_board_and_none_is_offensive() {
    use wordwright_wheel::Archive;
    use wordwright_wheel::game::{Rules, fits};

    let solver = Bench::shared().engine.wheel_solver(&Default::default()).unwrap();
    let archive = Archive::parse(wordwright_data_wheel::PUZZLES, solver.alphabet()).unwrap();
    let rules = Rules::show();
    assert!(archive.puzzles().len() > 2000 && archive.warnings().is_empty());
    for answer in archive.puzzles().iter().map(|puzzle| puzzle.answer()) {
        let text = answer.text(solver.alphabet());
        assert!(fits(answer.cells(), rules.rows()) && !solver.is_offensive(answer), "{text}");
    }
    let main = archive.puzzles().iter().filter(|puzzle| puzzle.round() == "main");
    let letters: Vec<_> = main.map(|puzzle| puzzle.answer().letters().count()).collect();
    assert_eq!(letters.iter().sum::<usize>() / letters.len(), 21);
}

#[test]
fn each_kind_of_round_is_dealt_its_own_puzzles() {
    for (mode, round, history) in [
        ("rounds", "main", json!([])),
        ("tossup", "tossup", json!([])),
        ("bonus", "bonus", json!(["category 1"])),
    ] {
        let game = ask("game", json!({"mode": mode, "seed": 1, "history": history}));
        let dealt = wordwright_lexicon::unseal(game["sealed"].as_str().unwrap()).unwrap();
        assert_eq!(dealt.lines().count(), if mode == "bonus" { 3 } else { 1 });
        for line in dealt.replace("  ", " ").lines() {
            let [_, category, answer] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
            let row = format!("\n{answer}\t{category}\t{round}\n");
            assert!(wordwright_data_wheel::PUZZLES.contains(&row), "{row}");
        }
    }
}

/// The puzzles of this seal are none of the built-in ones.
#[test]
fn a_sealed_game_goes_on_with_its_own_puzzles_and_spins() {
    const SEALED: &str =
        "1bb3ebfe311e8c41d3759e076b6e596c2e8bb4a536b38229ddd93fffdb8c1ea10ffdc3bec4315";
    let history = ["spin", "call T", "solve A B C", "spin"];
    let mut fields = json!({"mode": "rounds", "seed": 1, "history": history, "sealed": SEALED});
    fields["stepwise"] = true.into();
    let game = ask("game", fields.clone());
    let events = game["events"].as_array().unwrap().iter();
    let spins: Vec<_> = events.filter_map(|event| event["index"].as_u64()).collect();
    assert_eq!((&game["recap"][0]["text"], &game["sealed"]), (&json!("A B C"), &json!(SEALED)));
    assert_eq!(spins, [9, 12]);

    fields["sealed"] = SEALED[..SEALED.len() - 2].into();
    assert_eq!(ask("game", fields)["error"]["key"], "deal_damaged");
}

#[test]
fn the_advice_is_against_people_unless_told_otherwise() {
    let comeback = |rivals: Value| {
        let advice = ask("advise", json!({"board": "W_EE_ __ ______E", "rivals": rivals}));
        advice["choices"][0]["reason"]["comeback"].as_f64().unwrap()
    };
    assert_eq!(comeback(json!(null)), comeback(json!("people")));
    assert!(comeback(json!("people")) > comeback(json!("solver")));
}

#[test]
fn a_certain_solve_beats_a_hopeless_call_and_an_idle_vowel() {
    for money in [0, 500] {
        let best = ask("advise", json!({"board": "WHEEL OF FORT_NE", "money": money}))["choices"]
            [0]
        .take();
        assert_eq!((&best["action"], &best["expected_money"]), (&json!("solve"), &json!(1000.0)));
    }
}

#[test]
fn a_stepwise_game_is_the_same_game_a_move_at_a_time() {
    let mut fields = json!({"seed": 1, "mode": "rounds", "history": ["pass"]});
    let at_once = ask("game", fields.clone());
    fields["stepwise"] = true.into();
    let mut step = ask("game", fields.clone());
    assert_eq!((&step["seat"], &step["history"]), (&json!(1), &json!(["pass"])));
    while let Some(next) = step.get("computer_move") {
        fields["history"].as_array_mut().unwrap().push(next.clone());
        step = ask("game", fields.clone());
    }
    assert_eq!(step, at_once);
}

#[test]
fn a_puzzle_is_centred_on_the_shows_board() {
    let reply = ask("layout", json!({"board": "th_ end"}));
    let rows: Vec<Vec<String>> = serde_json::from_value(reply["rows"].clone()).unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(Vec::len)), [12, 14, 14, 12]);
    assert_eq!(rows[1].concat(), "   TH_ END    ");
}

#[test]
fn a_drill_says_who_is_locked_out_and_how_each_puzzle_ended() {
    let play = |mode: &str, history: Value| {
        let fields =
            json!({"mode": mode, "rounds": 2, "seed": 1, "stepwise": true, "history": history});
        ask("game", fields)
    };
    assert_eq!(play("tossup", json!([]))["locked_out"], json!([]));
    assert_eq!(play("tossup", json!(["solve zzz"]))["locked_out"], json!([0]));

    let given_up = play("bonus", json!(["category 1", "pick CDMA", "pass", "category 1"]));
    let (category, text) = (&given_up["events"][0]["category"], &given_up["events"][2]["text"]);
    let ended = |seat: Value| json!([{"category": category, "text": text, "solved_by": seat}]);
    assert_eq!(given_up["recap"], ended(json!(null)));
    let answer = format!("solve {}", text.as_str().unwrap());
    assert_eq!(play("bonus", json!(["category 1", "pick CDMA", answer]))["recap"], ended(json!(0)));
}
