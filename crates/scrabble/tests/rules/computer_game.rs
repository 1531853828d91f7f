use serde_json::{Value, json};
use wordwright_scrabble::{ComputerGame, Header, HistoryError, Move, Record, Rules, SavedGame};

use crate::english_with;

/// The person holds AEINOOS, and the computer throws its whole rack back.
fn after_one_round(rules: &Rules, entry: &str, is_good: bool) -> ComputerGame {
    let mut game = ComputerGame::new(rules, 1, false).unwrap();
    game.enter(entry, |_| is_good).unwrap();
    game.answer(|game| Move::Exchange(game.position().rack())).unwrap();
    game
}

#[test]
fn a_saved_game_has_only_common_pragmas_and_hides_the_computers_tiles() {
    let rules = Rules::english();
    let game = after_one_round(&rules, "8h noise", true);
    let text = game
        .record(&Header::new(&rules, Some("house")), &json!({"seed": 1, "unset": null}))
        .to_string();
    let (heading, rack) = text.split_once("#rack1 ").unwrap();
    assert_eq!(
        heading,
        "#character-encoding UTF-8\n#player1 you you\n#player2 computer computer\n\
         #tile-distribution english\n>you: AEINOOS 8H NOISE +12 12\n>computer:  -7 +0 0\n\
         #note wordwright lexicon house\n#note wordwright game {\"history\":[\"8H NOISE\",\"-#1234567\"],\"seed\":1,\"version\":2}\n"
    );
    assert_eq!(rack.trim(), rules.rack_text(game.position().rack()));

    let record = Record::parse(&text).unwrap();
    let saved = SavedGame::<Value>::read(&record).unwrap();
    assert_eq!((saved.setup, &saved.history[..]), (json!({"seed": 1}), game.history()));
    assert_eq!(record.header().lexicon.as_deref(), Some("house"));
    assert_eq!(record.replay(&rules).unwrap().turns[1].note, "");
    let mut again = ComputerGame::new(&rules, 1, false).unwrap();
    again.resume(game.history(), &record).unwrap();
    assert_eq!((again.position(), again.undo()), (game.position(), Some(0)));
    let mut other = ComputerGame::new(&rules, 1, false).unwrap();
    assert_eq!(other.resume(&game.history()[..1], &record), Err(HistoryError::SavedGameChanged));
}

#[test]
fn an_answered_play_keeps_its_verdict() {
    let rules = english_with("challenge = 'double'");
    for is_good in [true, false] {
        let game = after_one_round(&rules, "8H NOISE", is_good);
        assert_eq!(game.history().contains(&"challenge".to_owned()), !is_good);
        let mut again = ComputerGame::new(&rules, 1, false).unwrap();
        again.play_through(game.history(), |_| !is_good).unwrap();
        assert_eq!(again.replay(), game.replay());
    }
}

#[test]
fn a_fault_in_an_older_entry_is_numbered() {
    let fault = |history: &[&str]| {
        let history: Vec<String> = history.iter().map(|&entry| entry.to_owned()).collect();
        let mut game = ComputerGame::new(&Rules::english(), 1, false).unwrap();
        game.play_through(&history, |_| true).unwrap_err().to_string()
    };
    assert!(fault(&["pass", "-#9", "pass"]).starts_with("history entry 2: \"-#9\" is not a move"));
    assert!(fault(&["8H ZOO"]).starts_with("the rack AEINOOS has no Z"));
    assert!(fault(&["pass"; 1001]).contains("limit"));
}

#[test]
fn a_game_with_no_move_yet_has_no_note() {
    let rules = Rules::english();
    let record = ComputerGame::new(&rules, 1, false)
        .unwrap()
        .record(&Header::new(&rules, Some("house")), &());
    assert!(!record.to_string().contains("#note"));
    assert_eq!(
        (SavedGame::<()>::read(&record).unwrap().version, record.header().lexicon),
        (2, Some("house".into()))
    );
}
