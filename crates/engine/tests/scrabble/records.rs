use base64::prelude::{BASE64_STANDARD, Engine as _};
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
    assert_eq!(reply["turns"][3]["position"], cgp("7AT6", "C/Q 4/0 1 seen Q;"));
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
fn a_replay_replaces_another_file_only_when_told_to() {
    let folder = Folder::new();
    let request = json!({"text": GAME, "gcg": folder.file("other.gcg", "mine")});
    assert_refused("replay", request.clone(), "replace");
    assert_eq!(folder.read("other.gcg"), "mine");
    ask("replay", with(&request, json!({"replace": true})));
    assert_eq!(folder.read("other.gcg"), GAME);
}

#[test]
fn a_record_sent_as_bytes_names_its_settings_and_is_decoded_in_its_language() {
    let bytes = b"#board-layout Kelimelik\n#bonus-square C5\n>\xfeule: 8H A\xde\n";
    let base64 = BASE64_STANDARD.encode(bytes);
    let reply = ask("replay", json!({"file_base64": base64}));
    assert_eq!((&reply["names"][0], &reply["turns"][0]["text"]), (&json!("şule"), &json!("8H AŞ")));
    let named = ["rules", "language", "bonus_square"].map(|field| reply["settings"][field].clone());
    assert_eq!(named, ["kelimelik", "tr", "C5"]);
    assert_eq!(ask("replay", json!({"text": reply["text"]})), reply);
    assert_refused("replay", json!({"file_base64": "%"}), "base64");
}

#[test]
fn a_tournament_lexicon_gives_its_tiles() {
    let text = include_str!("../../../scrabble/tests/cases/lexicon-only.gcg");
    assert_eq!(ask("replay", json!({"text": text}))["turns"][0]["score"], 26);
    assert_eq!(ask("replay", json!({"text": text, "language": "en"}))["turns"][0]["score"], 14);
    // There is no French list to find phonies with, but the board can be shown.
    let diagram = &ask("position", json!({"position": text}))["diagram"];
    assert_eq!((&diagram["language"], &diagram["phonies"]), (&json!("fr"), &json!([])));
}

#[test]
fn an_unknown_board_or_tile_set_is_named() {
    let text = include_str!("../../../scrabble/tests/cases/unknown-board.gcg");
    assert_refused("replay", json!({"text": text}), "ClubGrid, club_tiles");
    let warnings =
        ask("replay", json!({"text": text.replace("11K", "8H")}))["warnings"].to_string();
    assert!(warnings.contains("ClubGrid") && warnings.contains("club_tiles"), "{warnings}");
}

#[test]
fn a_position_that_we_write_reads_back_as_the_same_game() {
    for fields in [
        json!({"rules": "kelimelik", "bonus_square": "C5", "rack": "KELİMEŞ"}),
        json!({"rules": "kelimelik", "rules_version": 1, "lexicon": "turkish"}),
        json!({"rules": "wwf", "language": "tr", "scores": [3, 4], "scoreless_turns": 2, "opponent_rack": "Ş"}),
    ] {
        let diagram = &ask("position", fields)["diagram"];
        assert_eq!(&ask("position", json!({"position": diagram["position"]}))["diagram"], diagram);
    }
}

#[test]
fn what_we_write_under_a_rule_file_is_refused_without_it() {
    let folder = Folder::new();
    let tiles = "[tiles]\na = [20, 5]\nt = [20, 7]";
    for (file, name) in [("plain.toml", ""), ("copied.toml", "name = 'standard'\n")] {
        let rules = json!({"rules": folder.file(file, format!("{name}{tiles}"))});
        let diagram = &ask("position", with(&rules, json!({"rack": "AT"})))["diagram"];
        let position = json!({"position": diagram["position"]});
        assert_refused("position", position.clone(), "give their file as `rules`");
        assert_eq!(&ask("position", with(&rules, position))["diagram"], diagram);

        let game = ask("game", with(&rules, json!({"lexicon": folder.few_words(), "seed": 1})));
        let record = json!({"text": game["text"]});
        assert_refused("replay", record.clone(), "give their file as `rules`");
        ask("replay", with(&rules, record));
    }
}

#[test]
fn what_we_write_with_a_language_file_is_refused_without_it() {
    let definition =
        "code = 'x'\nname = 'Ours'\nletters = 'a t'\n[tiles]\na = [20, 5]\nt = [20, 7]";
    let language = json!({"language": Folder::new().file("x.toml", definition)});
    let position = json!({"position": ask("position", language.clone())["diagram"]["position"]});
    assert_refused("position", position.clone(), "as `language`");
    ask("position", with(&language, position));
}

#[test]
fn a_page_needs_no_notation() {
    let start = ask("position", json!({"position": cgp("7AT6", ""), "language": "tr"}));
    let placed =
        json!([{"row": 7, "column": 9, "face": "ı"}, {"row": 7, "column": 6, "face": "K"}]);
    let reply = ask(
        "position",
        json!({"squares": start["diagram"]["squares"], "language": "tr", "placed": placed}),
    );
    assert_eq!(reply["diagram"], start["diagram"]);
    let played = &reply["played"];
    assert_eq!(
        json!([played["text"], played["marked_word"], played["score"]]),
        json!(["8G K..ı", "K(AT)ı", 3])
    );
    assert_eq!(played["placed"], json!([placed[1], placed[0]]));
    assert_refused("position", json!({"squares": [["A"]]}), "15 rows");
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
        json!({"text": GAME, "lexicon": folder.few_words(), "iterations": 64, "seed": 1}),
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
    assert_eq!(column(&turns[1]["phonies"], "word"), json!(["ATQ"]));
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
fn a_word_is_counted_as_a_phony_only_by_the_games_own_list() {
    let folder = Folder::new();
    let own = folder.few_words();
    let stem = std::path::Path::new(&own).file_stem().unwrap().to_str().unwrap();
    for (header, lexicon, phonies) in [
        (String::new(), json!(null), 0),
        (String::new(), json!("english"), 0),
        ("#lexicon NWL23\n".to_owned(), json!(null), 0),
        ("#lexicon NWL23\n".to_owned(), json!(own), 0),
        (format!("#lexicon {stem}\n"), json!(own), 1),
        ("#lexicon English\n".to_owned(), json!(null), 1),
    ] {
        let request = json!({"text": header.clone() + GAME, "lexicon": lexicon, "from_turn": 9});
        let game = &ask("analyze", request)["records"][0];
        assert_eq!(column(&game["turns"][1]["phonies"], "word"), json!(["ATQ"]));
        assert_eq!(game["summaries"][1]["phony_plays"], phonies, "{header} {lexicon}");
        assert_eq!(game["has_own_list"], phonies == 1);
    }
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
