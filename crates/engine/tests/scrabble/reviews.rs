//! Estimates, and what a review makes of them.

use serde_json::json;
use wordwright_engine::Control;
use wordwright_engine::scrabble::{Judgement, Settings};
use wordwright_scrabble::{Budget, Cgp, Reviewer};

use crate::common::Bench;
use crate::{Folder, ask, assert_refused, column, with};

/// Two tiles are in the bag. A short search gives THAN a chance, but it loses every draw.
const PRE_ENDGAME: &str = "7D3V3/4EN1A2QUOTH/4NONVIRILE2/3ADO1Y3G3/3WOK4ZO3/3AW5I4/4E5T4/3CRAAlED5/4S1XI7/5YEP1GOR3/2JIBE1EUOI4/1SAFE10/2IF2ACErBER2/GUL1TUM8/2STERILE6 ADNNOPT/ 411/446 0";

const GAME: &str = "#player1 a Ann\n#player2 b Bob\n>a: AEINRST 8H AT +4 4\n";

#[test]
fn an_unfinished_pre_endgame_blames_nobody() {
    let kit = Bench::shared().engine.scrabble_kit(&Settings::default()).unwrap();
    let position = Cgp::parse(PRE_ENDGAME).unwrap().position(&kit.rules).unwrap();
    let made = kit.rules.parse_move("12L POND", position.board(), position.rack()).unwrap();
    for iterations in [1, 20, 100] {
        let reviewer = Reviewer::new(Budget::iterations(iterations));
        let verdict = reviewer.judge(&kit, &position, made, &Control::new()).unwrap();
        assert_eq!((verdict.judgement, verdict.best.to_move()), (Judgement::Unsettled, made));
        assert!(verdict.estimated && verdict.win_probability_lost == 0.0);
    }
}

#[test]
fn every_estimate_is_marked() {
    for (op, iterations) in [("best", 1), ("best", 10), ("simulate", 10)] {
        let reply = ask(op, json!({"position": PRE_ENDGAME, "iterations": iterations, "top": 1}));
        assert_eq!(column(&reply["moves"], "estimated"), json!([true]));
    }
}

#[test]
fn a_folder_is_reviewed_with_its_subfolders() {
    let folder = Folder::new();
    folder.file("a.gcg", GAME);
    folder.file("2024/june/b.gcg", GAME);
    let reply = ask(
        "analyze",
        json!({"file": folder.path(""), "lexicon": folder.few_words(), "iterations": 40}),
    );
    assert_eq!(column(&reply["summaries"], "mistakes"), json!([2, 0]));
}

#[test]
fn a_report_replaces_only_a_page_unless_told_to() {
    let folder = Folder::new();
    let request = json!({"text": GAME, "lexicon": folder.few_words(), "iterations": 1});
    let over_game = with(&request, json!({"report": folder.file("other.gcg", GAME)}));
    assert_refused("analyze", over_game.clone(), "`replace`");
    assert_eq!(folder.read("other.gcg"), GAME);
    ask("analyze", with(&over_game, json!({"replace": true})));
    ask("analyze", with(&request, json!({"report": folder.file("page.html", "old")})));
    assert!(["other.gcg", "page.html"].iter().all(|name| folder.read(name).contains("wins ~")));
}

/// Bob's answer to [`GAME`], which comes off.
const LONGER: &str = ">b: ACEINTV 9H TAV +9 9\n>b: ACEINTV -- -9 0\n";

#[test]
fn one_players_mistakes_are_summed_over_files_despite_a_bad_one() {
    let folder = Folder::new();
    let files = [
        folder.file("a.gcg", format!("{GAME}{LONGER}")),
        folder.file("bad.gcg", "no game"),
        folder.file("b.gcg", GAME),
        folder.file("c.gcg", GAME.replace("Ann", "Cy")),
    ];
    let request =
        json!({"files": files, "lexicon": folder.few_words(), "iterations": 40, "seed": 1});
    let reply = ask("analyze", with(&request, json!({"player": "ANN", "only_large": true})));
    assert_eq!(column(&reply["summaries"], "player"), json!(["Ann"]));
    assert_eq!(column(&reply["records"], "listed_turns"), json!([[1], [1]]));
    assert!(reply["records"][0]["turns"][1]["verdict"].is_null());
    assert_eq!(column(&reply["costs"], "topic"), json!(["missed_bingo"]));
    assert_eq!(reply["costs"][0]["equity_lost"], reply["summaries"][0]["equity_lost"]);
    assert_eq!(reply["missed_words"], json!(["RETAINS"]));
    let keys = column(&reply["warning_details"], "key");
    assert!(
        ["record_skipped", "games_without_player"].iter().all(|key| keys.to_string().contains(key))
    );
    assert_refused(
        "analyze",
        with(&request, json!({"player": "Anne"})),
        "choose from Ann, Bob, Cy",
    );

    let lesson = &reply["lessons"][0];
    let puzzle = json!({"position": lesson["position"], "against": lesson["best"]["text"], "iterations": 40});
    for (own, judgement) in [("played", "mistake"), ("best", "best")] {
        let tried =
            with(&with(&lesson["settings"], puzzle.clone()), json!({"move": lesson[own]["text"]}));
        assert_eq!(ask("explain", tried)["judgement"], judgement);
    }
}

#[test]
fn a_review_that_goes_on_can_judge_earlier_turns_again() {
    let (text, lexicon) = (format!("{GAME}{LONGER}"), Folder::new().few_words());
    let request = json!({"text": text, "lexicon": lexicon, "iterations": 1, "from_turn": 2});
    for (turns, is_judged) in [(json!([]), false), (json!([1]), true)] {
        let reply = ask("analyze", with(&request, json!({"also_turns": turns})));
        assert_eq!(reply["records"][0]["turns"][0]["verdict"].is_object(), is_judged);
    }
}

#[test]
fn a_partial_rack_teaches_only_by_its_phonies() {
    let lexicon = Folder::new().few_words();
    let review = |moves: &str| {
        let text = format!("#player1 a Ann\n#player2 b Bob\n{moves}");
        ask("analyze", json!({"text": text, "lexicon": lexicon, "iterations": 200, "seed": 1}))
    };
    let reply = review(">a: ATZ 8H ZTA +24 24\n>a: ATZ -- -24 0\n");
    let said = |reply: &serde_json::Value| {
        reply["records"][0]["turns"][0]["verdict"]["explanation"]["text"].clone()
    };
    assert_eq!(said(&reply), "The play was challenged off, which cost the turn.");
    assert_eq!(column(&reply["costs"], "topic"), json!(["phony"]));
    assert_eq!(reply["partial_rack_mistakes"], 0);

    let reply = review(">a: ATZ - +0 0\n");
    assert!(said(&reply).as_str().unwrap().starts_with("Of the tiles known, "));
    assert_eq!((&reply["costs"], &reply["partial_rack_mistakes"]), (&json!([]), &json!(1)));
}

#[test]
fn the_costs_count_the_small_mistakes_too() {
    let text = "#player1 a Ann\n#player2 b Bob\n>a: ACEINRT 8H AT +4 4\n";
    let request =
        json!({"text": text, "lexicon": Folder::new().few_words(), "iterations": 200, "seed": 1});
    let [all, large] =
        [false, true].map(|only| ask("analyze", with(&request, json!({"only_large": only}))));
    assert_eq!(column(&all["lessons"], "is_large"), json!([false]));
    assert_eq!((&large["lessons"], &large["costs"]), (&json!([]), &all["costs"]));
}

#[test]
fn a_move_set_against_itself_is_said_to_be_the_same() {
    let request = json!({"rack": "AEINRVW", "move": "8H WINE", "iterations": 1});
    for (against, is_same) in [("8H WINE", true), ("8H WIN", false)] {
        let reply = ask("explain", with(&request, json!({"against": against})));
        assert_eq!(reply["is_same_move"], is_same);
    }
}
