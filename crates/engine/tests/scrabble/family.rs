//! What `family` keeps out of the searches, and what it leaves valid.

use serde_json::{Value, json};

use crate::{Folder, ask, cgp, column, with};

fn mentions(reply: &Value, word: &str) -> bool {
    reply.to_string().contains(&format!("\"{word}\""))
}

#[test]
fn a_marked_word_is_not_offered_but_stays_valid() {
    let request = json!({"rack": "SHIT", "top": 0});
    assert!(!mentions(&ask("moves", request.clone()), "SHIT"));
    assert!(!mentions(&ask("best", with(&request, json!({"iterations": 8}))), "SHIT"));
    assert!(mentions(&ask("moves", with(&request, json!({"family": false}))), "SHIT"));

    let own = ask("moves", with(&request, json!({"include": ["8H SHIT"]})));
    assert!(mentions(&own, "SHIT") && own["warnings"].is_null());
    let on_board = ask("moves", json!({"position": cgp("7SHIT4", "AKE/"), "top": 0}));
    assert!(mentions(&on_board, "SHITAKE") && on_board["diagram"]["phonies"] == json!([]));
}

#[test]
fn no_play_makes_a_marked_word_across_its_line() {
    let hooks = |family: bool| {
        let request = json!({"position": cgp("7HIT5", "SO/"), "top": 0, "family": family});
        let moves = ask("moves", request)["moves"].clone();
        moves.as_array().unwrap().iter().any(|own| own["coordinate"] == "G8" && own["word"] == "SO")
    };
    assert!(hooks(false) && !hooks(true));
}

#[test]
fn the_opponent_may_play_a_marked_word() {
    let folder = Folder::new();
    let tiles = "[tiles]\nh = [1, 4]\ni = [1, 1]\nq = [1, 10]\ns = [1, 1]\nt = [1, 1]";
    let request = json!({
        "rules": folder.file("rules.toml", tiles),
        "lexicon": folder.file("words.txt", "hit\nshit\n"),
        "family": true,
    });
    let line = |racks| {
        ask("endgame", with(&request, json!({"position": cgp("7HIT5", racks)})))["line"].clone()
    };
    assert_eq!(column(&line("S/"), "kind"), json!(["pass", "pass"]));
    assert_eq!(column(&line("Q/"), "word"), json!([null, "SHIT"]));
    assert_eq!(column(&line("Q/"), "offensive"), json!([null, true]));
}

#[test]
fn a_match_uses_the_whole_list_unless_asked() {
    let folder = Folder::new();
    let tiles = "[tiles]\nf = [5, 4]\nu = [5, 1]\nc = [5, 3]\nk = [5, 5]";
    let request = json!({"rules": folder.file("rules.toml", tiles), "players": ["score", "score"], "games": 2, "seed": 1});
    let scores = |more| column(&ask("autoplay", with(&request, more))["results"], "mean_score");
    assert_eq!(scores(json!({})), scores(json!({"family": false})));
    assert_ne!(scores(json!({})), scores(json!({"family": true})));
}
