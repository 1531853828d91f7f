use serde_json::{Value, json};
use wordwright_engine::host::Host;

use crate::common::Bench;
use crate::{Folder, ask, assert_refused, column, with};

/// The CSV's rows, as their cells.
fn rows(request: &Value) -> Vec<Vec<String>> {
    let folder = Folder::new();
    ask("autoplay", with(request, json!({"csv": folder.path("games.csv")})));
    folder
        .read("games.csv")
        .lines()
        .skip(1)
        .map(|row| row.split(',').map(str::to_owned).collect())
        .collect()
}

#[test]
fn shards_add_up_to_the_whole_match() {
    let request =
        json!({"language": "tr", "players": ["static", "beginner"], "games": 11, "seed": 5});
    let mut sharded: Vec<_> = (1..=3)
        .flat_map(|part| rows(&with(&request, json!({"shard": format!("{part}/3")}))))
        .collect();
    sharded.sort_by_key(|row| row[1].parse::<u32>().unwrap());
    assert_eq!(sharded.len(), 11);
    assert_eq!(sharded, rows(&request));
}

#[test]
fn the_full_player_is_fixed_by_the_seed_at_any_thread_count() {
    let request = json!({"language": "tr", "players": ["best", "static"], "games": 2, "iterations": 8, "seed": 2});
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| rows(&request))
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn a_pair_is_one_deal_from_both_seats() {
    let rows =
        rows(&json!({"language": "tr", "players": ["static", "static"], "games": 4, "seed": 1}));
    let scores = |game: usize| [&rows[game][5], &rows[game][6]];
    assert_eq!(scores(0), [scores(1)[1], scores(1)[0]]);
    assert_ne!(scores(0), scores(2));
}

#[test]
fn each_level_beats_the_one_below() {
    for players in [["casual", "beginner"], ["score", "casual"]] {
        let results = &ask(
            "autoplay",
            json!({"language": "tr", "players": players, "games": 100, "seed": 1}),
        )["results"];
        assert_eq!(column(results, "player"), json!(players));
        assert!(results[0]["mean_spread_interval"][0].as_f64() > Some(0.0), "{results}");
    }
}

#[test]
fn saved_games_replay_by_their_own_rules() {
    let folder = Folder::new();
    let request = json!({"rules": "kelimelik", "bonus_square": "H9", "games": 2, "seed": 1, "gcg_folder": folder.path("games")});
    let row = &rows(&request)[1];
    let replay = ask("replay", json!({"file": folder.path("games/game-000002.gcg")}));
    assert_eq!(column(&replay["turns"], "score"), column(&replay["turns"], "recorded_score"));
    assert_eq!(replay["names"], json!(["score", "static"]));
    assert_eq!(replay["totals"].to_string(), format!("[{},{}]", row[6], row[5]));
}

#[test]
fn a_wrong_match_names_its_cause() {
    for (fields, cause) in [
        (json!({"players": ["static"]}), "2 players"),
        (json!({"players": ["static", "psychic"]}), "psychic"),
        (json!({"games": 0}), "at least 1"),
        (json!({"games": 1_000_000_000_u64}), "limit"),
        (json!({"shard": "1/2"}), "seed"),
        (json!({"shard": "3/2", "seed": 1}), "K/N"),
        (json!({"language": "tr", "csv": "no/such/folder.csv"}), "no folder"),
    ] {
        assert_refused("autoplay", fields, cause);
    }
}

#[test]
fn a_folder_never_holds_two_matches() {
    let folder = Folder::new();
    let request =
        json!({"language": "tr", "games": 4, "seed": 1, "gcg_folder": folder.path("games")});
    let files =
        || Bench::shared().host.files().unwrap().list(folder.path("games").as_ref()).unwrap().len();
    ask("autoplay", with(&request, json!({"shard": "1/2"})));
    assert_refused("autoplay", with(&request, json!({"shard": "2/2", "seed": 2})), "earlier match");
    ask("autoplay", with(&request, json!({"shard": "2/2"})));
    assert_refused("autoplay", request.clone(), "earlier match");
    assert_eq!(files(), 4);

    folder.file("games/mine.gcg", "kept");
    ask("autoplay", with(&request, json!({"games": 2, "replace": true})));
    assert_eq!((files(), folder.read("games/mine.gcg").as_str()), (3, "kept"));
}

#[test]
fn the_table_of_games_replaces_only_a_table() {
    let folder = Folder::new();
    let request = |name| json!({"language": "tr", "games": 1, "csv": folder.file(name, "old")});
    assert_refused("autoplay", request("game.gcg"), "`replace`");
    ask("autoplay", request("games.csv"));
    assert!(folder.read("games.csv").starts_with("seed,game,"));
}
