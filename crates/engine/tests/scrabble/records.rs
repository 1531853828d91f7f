use serde_json::json;

use crate::{Folder, ask, assert_refused, cgp, column, with};

/// A missed bingo, a phony that comes off, and a wrong score.
const GAME: &str = "\
#player1 a Ann <script>
#player2 b Bob
>a: AEINRST 8H AT +4 4
>b: CQSUVVW 8H ATQ +12 12
#note <b>bold</b>
>b: CQSUVVW -- -12 0
>a: C 8G CAT +99 103
";

#[test]
fn a_replay_gives_each_turn_and_its_position() {
    let reply = ask("replay", json!({"text": GAME}));
    assert_eq!(column(&reply["turns"], "kind"), json!(["play", "play", "withdrawn", "play"]));
    assert_eq!(column(&reply["turns"], "player"), json!(["a", "b", "b", "a"]));
    assert_eq!(column(&reply["turns"], "score"), json!([4, 12, -12, 5]));
    assert_eq!(
        (&reply["turns"][3]["recorded_score"], &reply["totals"]),
        (&json!(99), &json!([103, 0]))
    );
    assert_eq!(reply["turns"][3]["position"], cgp("7AT6", "C/Q 4/0 1"));
    assert_eq!(reply["text"], GAME);
}

#[test]
fn a_replay_never_overwrites_its_input() {
    let folder = Folder::new();
    let file = folder.file("game.gcg", GAME.replace('\n', "\r\n"));
    assert_refused("replay", json!({"file": file, "gcg": file}), "is an input");
    ask("replay", json!({"file": file, "gcg": folder.path("tidy.gcg")}));
    assert_eq!(folder.read("tidy.gcg"), GAME);
}

#[test]
fn a_faulty_record_is_refused_and_a_misplaced_play_is_a_warning() {
    assert_refused(
        "replay",
        json!({"text": "#player1 a A\n#player2 b B\n>a: CAT 8Z CAT +10 10\n"}),
        "line 3",
    );
    assert_refused("replay", json!({}), "`file`");
    assert_eq!(
        ask("replay", json!({"text": ">a: CAT 1A CAT +15 15"}))["warnings"],
        json!(["text: line 1: the first play must cover H8"])
    );
}

#[test]
fn an_analysis_finds_missed_bingos_and_phonies() {
    let folder = Folder::new();
    let reply = ask(
        "analyze",
        json!({"text": GAME, "lexicon": folder.few_words(), "iterations": 16, "seed": 1}),
    );
    let turns = &reply["records"][0]["turns"];
    let missed = &turns[0]["verdict"];
    assert_eq!(
        (&missed["best"]["word"], &missed["missed_bingo"]["score"]),
        (&json!("RETAINS"), &json!(66))
    );
    assert!(
        missed["equity_lost"].as_f64() > Some(20.0)
            && missed["win_probability_lost"].as_f64() > Some(0.0)
    );
    assert_eq!(turns[1]["phonies"], json!([{"coordinate": "8H", "word": "ATQ"}]));
    assert_eq!(
        (&turns[1]["verdict"]["is_best"], &turns[2]["verdict"]),
        (&json!(false), &json!(null))
    );
    assert_eq!(turns[3]["verdict"]["partial_rack"], true);
    let summaries =
        ["judged", "missed_bingos", "phony_plays"].map(|field| column(&reply["summaries"], field));
    assert_eq!(json!(summaries), json!([[1, 1], [1, 0], [0, 1]]));
}

#[test]
fn a_folder_is_summed_by_player_and_a_bad_file_is_skipped() {
    let folder = Folder::new();
    let request = json!({"file": folder.path(""), "lexicon": folder.few_words(), "iterations": 1});
    assert_refused("analyze", request.clone(), "no .gcg file");
    for (name, text) in [("1.gcg", GAME), ("2.GCG", GAME), ("3.gcg", "junk")] {
        folder.file(name, text);
    }
    let reply = ask("analyze", with(&request, json!({"report": folder.path("page.html")})));
    assert_eq!(column(&reply["summaries"], "missed_bingos"), json!([2, 0]));
    assert!(reply["warnings"].to_string().contains("3.gcg"));

    let page = folder.read("page.html");
    assert_eq!(
        (page.matches("class=\"board\"").count(), page.matches("class=\"graph\"").count()),
        (6, 2)
    );
    assert!(
        page.contains("Ann &#60;script&#62;")
            && !page.contains("<script")
            && !page.contains("<b>bold")
            && !page.contains("http")
    );
}
