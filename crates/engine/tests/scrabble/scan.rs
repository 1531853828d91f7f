//! Screenshots. The picture is a drawing of a Wordfeud game on a random board.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::json;

use super::{Folder, ask, assert_refused, column};

const PICTURE: &[u8] = include_bytes!("../fixtures/random-board.png");
const BOARD: &str = "15/5J9/5A9/5V9/5e9/5L9/5I9/3WINDY7/15/15/15/15/15/15/15";

#[test]
fn a_picture_gives_its_position_with_its_own_premiums() {
    let scan = ask("scan", json!({"image_base64": BASE64_STANDARD.encode(PICTURE)}));
    let read = ["board", "rack", "rules", "language", "doubts"].map(|field| scan[field].clone());
    assert_eq!(json!(read), json!([BOARD, "?AEGLNR", "wordfeud", "en", []]));
    assert_eq!(scan["premiums"][13], ".T..d..T...tt..");

    let folder = Folder::new();
    let (lexicon, image) = (folder.file("words.txt", "jangler\n"), folder.file("shot", PICTURE));
    let own =
        json!({"position": BOARD, "rack": "?AEGLNR", "rules": "wordfeud", "lexicon": lexicon});
    let scores = |fields| column(&ask("moves", fields)["moves"], "score");
    let from_picture = scores(json!({"position": image, "lexicon": lexicon}));
    assert_eq!(from_picture, scores(json!({"position": scan["position"], "lexicon": lexicon})));
    assert_eq!(from_picture, scores(super::with(&own, json!({"premiums": scan["premiums"]}))));
    assert_ne!(from_picture, scores(own));
}

#[test]
fn a_later_picture_carries_a_followed_game_on() {
    let later = Folder::new().file("later.png", PICTURE);
    let game = ask("follow", json!({"next_rack": "ADEINWY", "later": later}));
    assert_eq!(game["diagram"]["rules"], "wordfeud");
    assert_eq!(game["diagram"]["premiums"][13], ".T..d..T...tt..");
    assert_eq!(column(&game["warning_details"], "key"), json!(["moves_uncertain"]));
    assert_eq!(game["history"], json!(["ADEINWY:8D WINDY", "F2 JAVeLI."]));
    assert_eq!((&game["diagram"]["rack"], &game["to_move"]), (&json!("?AEGLNR"), &json!(0)));
    let mut other = json!({"history": ["8D HANDY"], "later": later});
    assert_refused("follow", other.clone(), "of wordfeud, but the game is of standard");
    other["rules"] = json!("wordfeud");
    assert_refused("follow", other.clone(), "other premium squares");
    other["premiums"] = game["diagram"]["premiums"].clone();
    assert_refused("follow", other, "not the same game: D8");
}

#[test]
fn a_picture_as_a_position_asks_for_its_scores() {
    let picture = json!({"position": Folder::new().file("shot.png", PICTURE)});
    assert_eq!(
        column(&ask("position", picture.clone())["warning_details"], "key"),
        json!(["scores_not_read"])
    );
    let scored = ask("position", super::with(&picture, json!({"scores": [12, 70]})));
    assert_eq!(json!([scored["diagram"]["scores"], scored["warnings"]]), json!([[12, 70], null]));
    assert_refused("position", super::with(&picture, json!({"rack": "J"})), "shot.png: as read");
}

#[test]
fn a_wrong_picture_is_refused_by_its_name() {
    let folder = Folder::new();
    let image = folder.file("half.png", &PICTURE[..2000]);
    assert_refused("scan", json!({"image": image}), "half.png: the picture is damaged");
    assert_refused("scan", json!({"image": folder.few_words()}), "not a PNG, JPEG or WebP");
    let position = folder.file("shot.heic", b"\0\0\0\x18ftypheic");
    assert_refused("moves", json!({"position": position}), "neither text nor a PNG");
    assert_refused("scan", json!({}), "give one picture");
    assert_refused("moves", json!({"premiums": ["T"], "rack": "AT"}), "premiums");
}

#[test]
fn a_users_own_rule_set_keeps_a_name_that_is_now_built_in() {
    let own = crate::common::Bench::new();
    own.host.add_file("/mine.toml", &b"bingo_bonus = 7"[..]);
    let add = json!({"op": "store/add", "kind": "rules", "name": "wordfeud", "file": "/mine.toml"});
    own.engine.run_json(&add.to_string(), &wordwright_engine::Control::new());
    let reply = super::attempt_with(&own.engine, "position", json!({"rules": "wordfeud"}));
    assert_eq!(reply["diagram"]["premiums"][0], "T..d...T...d..T");
}
