//! The Hangman operations, through the batch protocol.

mod common;

use serde_json::{Value, json};

const WORDS: &str =
    "bat 50\ncat 9000\nhat 40\nmat 30\nbit 20\ndog 10\njazz 5\nfuzz 5\nbuzz 5\nhangman 1\n";

/// An engine whose host has `WORDS` as `words.txt`.
struct Bench(common::Bench);

impl Bench {
    fn new() -> Self {
        let bench = Self(common::Bench::new());
        bench.write("words.txt", WORDS);
        bench
    }

    fn write(&self, name: &str, text: &str) {
        self.0.host.add_file(name, text.to_owned());
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8(self.0.host.file(name).unwrap().to_vec()).unwrap()
    }

    /// The request uses `WORDS` unless it has a `lexicon`, which may be null.
    fn ask(&self, operation: &str, mut request: Value) -> Value {
        let fields = request.as_object_mut().unwrap();
        fields.insert("op".into(), format!("hangman/{operation}").into());
        fields.entry("lexicon").or_insert("words.txt".into());
        self.0.ask(request)
    }

    fn error(&self, operation: &str, request: Value) -> String {
        let reply = self.ask(operation, request);
        reply["error"]["message"]
            .as_str()
            .unwrap_or_else(|| panic!("no error in {reply}"))
            .to_owned()
    }
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn a_consistent_hint_counts_the_words_that_fit() {
    let request = json!({"board": "_ _ T", "missed": "M", "strategy": "consistent", "top": 2});
    assert_eq!(
        Bench::new().ask("hint", request),
        json!({
            "board": "__t",
            "misses": 1,
            "lives_left": 5,
            "letter": "a",
            "total": 4,
            "letters": [{"letter": "a", "probability": 0.75}, {"letter": "b", "probability": 0.5}],
            "words": [{"word": "cat", "probability": 0.25}, {"word": "bat", "probability": 0.25}],
        })
    );
}

#[test]
fn best_prefers_common_words_and_never_runs_out() {
    let bench = Bench::new();
    assert_eq!(bench.ask("hint", json!({"board": "_at", "lives_left": 1}))["letter"], "c");
    assert_eq!(bench.ask("hint", json!({"board": "ha__ma_"}))["whole_word"], "hangman");
    let unknown = bench.ask("hint", json!({"board": "wuz_"}));
    assert_eq!((&unknown["total"], &unknown["unknown_probability"]), (&json!(0), &json!(1.0)));
    assert!(unknown["letter"].is_string());
    assert!(
        bench.ask("hint", json!({"board": "wuz_", "strategy": "consistent"}))["letter"].is_null()
    );
    assert!(bench.ask("hint", json!({"board": "cat"}))["letter"].is_null());
}

#[test]
fn a_phrase_or_a_contraction_goes_to_the_phrase_solver() {
    let bench = Bench::new();
    let hint = |board| bench.ask("hint", json!({"board": board, "lexicon": null}));
    assert_eq!(hint("w_ee_ of fo___ne")["words"][0]["word"], "wheel of fortune");
    assert_eq!(hint("d_n'_")["words"][0]["word"], "don't");
    assert!(
        bench
            .error("hint", json!({"board": "__ __", "strategy": "entropy"}))
            .contains("several words")
    );
}

#[test]
fn turkish_keeps_its_two_letters_i_apart() {
    let request =
        json!({"board": "I_IK", "language": "tr", "lexicon": null, "strategy": "consistent"});
    let words = column(&Bench::new().ask("hint", request)["words"], "word");
    assert!(words.as_array().unwrap().contains(&json!("ışık")), "{words}");
    assert!(!words.as_array().unwrap().contains(&json!("ilik")));
}

#[test]
fn wrong_requests_name_their_cause() {
    let bench = Bench::new();
    for (operation, request, cause) in [
        ("hint", json!({"board": "_z__", "missed": "z"}), "'z' is on the board"),
        ("hint", json!({"board": "___", "missed": "3"}), "'3'"),
        ("hint", json!({"board": "_".repeat(100_000)}), "limit of 64"),
        ("hint", json!({"board": "___", "strategy": "optimall"}), "did you mean 'optimal'"),
        ("hint", json!({"board": "___", "lives_left": 0}), "lives_left"),
        ("hint", json!({"board": "___", "lives": 6, "lives_left": 2}), "not both"),
        ("simulate", json!({"baseline": "patern"}), "baseline: there is no strategy"),
        ("simulate", json!({"lives": 6, "guesses": 11}), "not both"),
        ("simulate", json!({"strategies": ["optimal"], "guesses": 11}), "needs lives"),
        ("simulate", json!({"strategies": ["entropy:text"]}), "cannot count by text"),
        ("simulate", json!({"min_length": 30}), "no word"),
        ("simulate", json!({"games": 1_000_000_000}), "limit"),
        ("simulate", json!({"csv": "words.txt"}), "is an input"),
        ("game", json!({"history": ["e"]}), "needs the seed"),
        ("game", json!({"secret": "cat", "history": ["ca"]}), "'ca'"),
        ("game", json!({"secret": "cat", "history": ["cat", "x"]}), "over"),
        ("guess", json!({"board": "3", "answers": ["a:4"]}), "no cell 4"),
    ] {
        let message = bench.error(operation, request);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_simulation_reports_by_length_and_writes_its_games() {
    let bench = Bench::new();
    let request = json!({"strategies": ["consistent"], "lives": 2, "top": 1, "csv": "games.csv"});
    let result = &bench.ask("simulate", request)["results"][0];
    assert_eq!(column(&result["by_length"], "games"), json!([6, 3, 1]));
    assert_eq!(column(&result["by_length"], "wins"), json!([4, 3, 1]));
    assert_eq!(result["hardest"], json!([{"word": "mat", "misses": 3}]));
    let table = bench.read("games.csv");
    assert!(
        table.starts_with("word,length,distinct_letters,strategy,count_by,guesses,misses,won\n")
    );
    assert!(table.contains("\nmat,3,3,consistent,words,6,3,false\n"), "{table}");
    assert_eq!(table.lines().count(), 11);
}

#[test]
fn secrets_can_be_drawn_or_come_from_another_list() {
    let bench = Bench::new();
    let drawn = |seed: &Value| {
        bench.ask("simulate", json!({"games": 50, "by_frequency": true, "seed": seed}))
    };
    let first = drawn(&Value::Null);
    assert_eq!(first["results"][0]["games"], 50);
    assert_eq!(drawn(&first["seed"]), first);

    bench.write("other.txt", "cat\nrat\nzebra\n");
    let request = json!({"strategies": ["best"], "secrets": "other.txt", "only_unknown": true});
    assert_eq!(
        column(&bench.ask("simulate", request)["results"][0]["by_length"], "games"),
        json!([1, 1])
    );
}

#[test]
fn charts_come_in_the_response_as_files_and_as_a_page() {
    let bench = Bench::new();
    bench.write("a&b.txt", WORDS);
    let request = json!({
        "lexicon": "a&b.txt", "strategies": ["overall", "length", "length:occurrences"],
        "inline_charts": true, "svg_folder": "charts", "report": "report.html",
        "inline_report": true, "inline_csv": true, "csv": "games.csv",
    });
    let reply = bench.ask("simulate", request);
    let charts = reply["charts"].as_array().unwrap();
    let page = bench.read("report.html");
    assert_eq!(charts.len(), 4 + 3 + 2 * 2);
    assert_eq!(reply["report_html"], page);
    assert_eq!(reply["csv_text"], bench.read("games.csv"));
    assert_eq!(charts[7]["name"], "difference-length-vs-overall");
    for chart in charts {
        let file = format!("charts/{}.svg", chart["name"].as_str().unwrap());
        assert_eq!(bench.read(&file), chart["svg"]);
        assert!(chart["svg"].as_str().unwrap().contains("10 games"), "{file}");
        assert!(page.contains(chart["svg"].as_str().unwrap()));
    }
    for text in ["a&#38;b.txt", "The way of counting", "Knowing the length", "against overall</h2>"]
    {
        assert!(page.contains(text), "{text}");
    }
    assert!(!page.contains("<script") && !page.contains("Using the pattern"));
}

#[test]
fn a_study_answers_its_questions_with_the_figures_of_its_results() {
    let request = json!({"lexicon": null, "min_length": 5, "max_length": 6});
    let reply = Bench::new().ask("simulate", request);
    let (results, findings) = (reply["results"].as_array().unwrap(), &reply["findings"]);
    assert_eq!(
        column(findings, "question"),
        json!(["winner", "counting", "length", "pattern", "misses", "copies", "hard_words"])
    );
    let wins: Vec<u64> = results.iter().map(|result| result["wins"].as_u64().unwrap()).collect();
    assert_eq!(findings[0]["wins"], *wins.iter().max().unwrap());
    let widest = wins.chunks(2).map(|pair| pair[0].abs_diff(pair[1])).max();
    let counted = ["wins", "baseline_wins"].map(|own| findings[1]["comparison"][own].as_u64());
    assert_eq!(widest, Some(counted[0].unwrap().abs_diff(counted[1].unwrap())));
    for step in 0..4 {
        let comparison = &findings[2 + step]["comparison"];
        assert_eq!(comparison["baseline_wins"], wins[2 * step]);
        assert_eq!(comparison["wins"], wins[2 * step + 2]);
    }
    let text = findings[3]["text"].as_str().unwrap();
    assert!(text.starts_with("Using the pattern of shown letters helps: pattern wins"), "{text}");
    assert_eq!(findings[6]["hardest_length"]["length"], 5);
    assert_eq!(column(&reply["comparisons"], "baseline"), json!(vec!["consistent"; 9]));
}

#[test]
fn a_named_baseline_plays_too_and_a_small_draw_proves_nothing() {
    let request =
        json!({"strategies": ["entropy"], "baseline": "consistent", "games": 9, "seed": 1});
    let reply = Bench::new().ask("simulate", request);
    assert_eq!(column(&reply["results"], "strategy"), json!(["entropy", "consistent"]));
    assert_eq!(column(&reply["comparisons"], "effect"), json!(["unclear"]));
    assert!(reply["findings"][0]["text"].as_str().unwrap().ends_with("may be chance."));
}

#[test]
fn a_hints_lives_count_down_and_it_advises_past_the_last() {
    let bench = Bench::new();
    for (lives, left) in [(8, 5), (3, 0), (2, 0)] {
        let request = json!({"board": "_at", "missed": "hm", "ruled_out": ["bat"], "lives": lives});
        let hint = bench.ask("hint", request);
        assert_eq!((&hint["lives_left"], &hint["letter"]), (&json!(left), &json!("c")));
    }
}

#[test]
fn both_games_list_their_wrong_words_and_the_guesser_its_answers() {
    let bench = Bench::new();
    let game = bench.ask("game", json!({"secret": "it's", "history": ["hes", "z", "hes"]}));
    assert_eq!(game["ruled_out"], json!(["he's"]));
    let request = json!({"board": "3", "answers": ["a:2", "cat:no"], "secret": "zap"});
    let guess = bench.ask("guess", request);
    assert_eq!((&guess["ruled_out"], &guess["is_listed"]), (&json!(["cat"]), &json!(false)));
    assert_eq!(
        guess["claims"],
        json!([{"letter": "A", "cells": [2]}, {"word": "cat", "is_secret": false}])
    );
}

#[test]
fn the_optimum_comes_with_the_fewest_lives_and_its_tree() {
    let bench = Bench::new();
    let reply = bench.ask("optimal", json!({"lives": 2, "fewest_lives": true}));
    assert_eq!((&reply["wins"], &reply["proved"]), (&json!(8), &json!(true)));
    assert_eq!(reply["by_length"][0]["lives_needed"], json!({"at_least": 4, "at_most": 4}));

    // Users keep this file, so its format must not drift.
    bench
        .ask("optimal", json!({"lives": 1, "min_length": 4, "max_length": 4, "tree": "tree.json"}));
    assert_eq!(
        bench.read("tree.json"),
        concat!(
            r#"{"version":1,"lives":1,"trees":[{"board":"____","letter":"u","branches":["#,
            r#"{"board":"_u__","letter":"b","branches":[{"board":"bu__","word":"buzz"},"#,
            r#"{"board":"_u__","lost_words":["fuzz"]}]},{"board":"____","lost_words":["jazz"]}]}]}"#,
            "\n"
        )
    );
}

#[test]
fn a_trace_ends_with_the_game() {
    let reply =
        Bench::new().ask("trace", json!({"secret": "MAT", "strategy": "consistent", "lives": 2}));
    assert_eq!(column(&reply["steps"], "board"), json!(["__t", "_at", "_at", "_at"]));
    assert_eq!(column(&reply["steps"], "total"), json!([5, 4, 3, 2]));
    assert_eq!((&reply["won"], &reply["misses"]), (&json!(false), &json!(3)));
}

#[test]
fn a_game_shows_its_punctuation_and_keeps_its_secret_until_the_end() {
    let bench = Bench::new();
    let game =
        |moves| bench.ask("game", json!({"secret": "It's on!", "lives": 2, "history": moves}));
    let going = game(json!(["T", "z", "z"]));
    assert_eq!((&going["board"], &going["lives_left"]), (&json!("_t'_ __!"), &json!(1)));
    assert_eq!(going["verdicts"], json!(["hit", "miss", "repeat"]));
    assert!(going.get("secret").is_none());
    assert_eq!(game(json!(["z", "q"]))["secret"], "it's on!");
    assert_eq!(game(json!(["its on"]))["status"], "won");
}

#[test]
fn a_game_is_its_seed_and_its_moves() {
    let bench = Bench::new();
    let lose = |seed| {
        bench.ask("game", json!({"seed": seed, "max_length": 4, "lives": 1, "history": ["q"]}))["secret"].clone()
    };
    let secrets: Vec<Value> = (0..12).map(lose).collect();
    assert_eq!(secrets, (0..12).map(lose).collect::<Vec<_>>());
    assert!(secrets.iter().any(|secret| *secret != secrets[0]));

    let evil = bench.ask(
        "game",
        json!({"evil": true, "seed": 1, "max_length": 3, "history": ["cat", "b", "h"], "hint": true}),
    );
    assert_eq!(evil["verdicts"], json!(["miss", "miss", "miss"]));
    assert!(!column(&evil["advice"]["words"], "word").as_array().unwrap().contains(&json!("cat")));
}

#[test]
fn the_guesser_points_at_the_answer_that_cannot_be_right() {
    let bench = Bench::new();
    let request = |answers| json!({"board": "7", "answers": answers});
    assert_eq!(bench.ask("guess", request(json!(["a:2 6", "n:_an__an"])))["whole_word"], "hangman");
    assert_eq!(
        bench.error("guess", request(json!(["e:no", "a:2 6", "o:6"]))),
        "answers: o:6: O in cell 6 contradicts answer 2, A in cells 2 and 6"
    );
    assert_eq!(
        bench.error("guess", request(json!(["e:no", "a:ea___a_"]))),
        "answers: a:ea___a_: E in cell 1 contradicts answer 1, no E"
    );
    assert_eq!(
        bench.ask("guess", request(json!(["a:2 6", "n:3"])))["doubts"],
        json!([{"word": "hangman", "answer": 2, "said": "N in cell 3"}])
    );
    assert_eq!(bench.ask("guess", request(json!(["hangman:yes"])))["status"], "won");
}

#[test]
fn a_built_in_list_offers_no_obscenity_unless_asked() {
    let bench = Bench::new();
    for (board, strategy, word, letter) in [
        ("_uck", "best", "fuck", "f"),
        ("_uck", "consistent", "fuck", "f"),
        ("fuc_", "spelling", "fuck", "k"),
        ("oh shi_", "best", "oh shit", "t"),
    ] {
        let hint = |family: Option<bool>| {
            let request = json!({"board": board, "strategy": strategy, "lexicon": null, "family": family, "top": 0});
            bench.ask("hint", request)
        };
        let has = |rows: &Value, field, text: &str| {
            rows.as_array().unwrap().iter().any(|row| row[field] == text)
        };
        let (usual, whole) = (hint(None), hint(Some(false)));
        assert!(
            has(&whole["words"], "word", word) && !has(&usual["words"], "word", word),
            "{board}"
        );
        assert!(usual["letter"] != letter && !has(&usual["letters"], "letter", letter), "{usual}");
    }
}

#[test]
fn a_marked_word_stays_valid_for_a_person_and_in_a_study() {
    let bench = Bench::new();
    let ask = |operation, mut request: Value| {
        request["lexicon"] = Value::Null;
        bench.ask(operation, request)
    };
    assert_eq!(ask("hint", json!({"board": "fuck"}))["total"], 1);
    assert_eq!(ask("game", json!({"secret": "fuck", "history": ["fuck"]}))["status"], "won");
    let stuck = ask("guess", json!({"board": "4", "answers": ["f:1", "u:2", "c:3"]}));
    assert!(stuck.get("doubts").is_none() && stuck.get("whole_word").is_none(), "{stuck}");
    assert_eq!(ask("guess", json!({"board": "4", "answers": ["fuck:yes"]}))["status"], "won");

    let games = |family: Option<bool>| {
        let request = json!({"strategies": ["length"], "max_length": 4, "family": family});
        ask("simulate", request)["planned_games"].as_u64().unwrap()
    };
    assert!(games(None) == games(Some(false)) && games(Some(true)) < games(None));

    bench.write("own.txt", "duck\nfuck\n");
    let own = |family: Option<bool>| {
        bench.ask("hint", json!({"board": "_uck", "lexicon": "own.txt", "family": family}))
    };
    assert_eq!((&own(None)["total"], &own(Some(true))["total"]), (&json!(2), &json!(1)));
}

#[test]
fn dashes_are_hidden_cells_unless_the_words_read_as_they_stand() {
    let bench = Bench::new();
    for (board, read, answer) in [
        ("ba-k-t", "ba_k_t", "basket"),
        ("-a--ma-", "_a__ma_", "hangman"),
        ("c-t", "c_t", "cat"),
        ("w-ee- of fo---ne", "w_ee_ of fo___ne", "wheel of fortune"),
        ("mo__er-in-law", "mo__er-in-law", "mother-in-law"),
        ("u-turn", "u-turn", "u-turn"),
        ("re-enter", "re-enter", "re-enter"),
    ] {
        let hint = bench.ask("hint", json!({"board": board, "lexicon": null, "top": 0}));
        assert_eq!(hint["board"], read);
        assert!(
            column(&hint["words"], "word").as_array().unwrap().contains(&json!(answer)),
            "{board}"
        );
    }
}

#[test]
fn a_refused_word_or_phrase_is_not_recommended_again() {
    let bench = Bench::new();
    for board in ["hang_an", "w_ee_ of fo___ne"] {
        let first =
            bench.ask("hint", json!({"board": board, "lexicon": null}))["whole_word"].clone();
        let again =
            bench.ask("hint", json!({"board": board, "lexicon": null, "ruled_out": [first]}));
        assert!(!again.to_string().contains(first.as_str().unwrap()), "{again}");
    }
    let slip = bench.ask("hint", json!({"board": "_at", "ruled_out": ["cats"]}));
    assert_eq!(slip["warning_details"][0]["key"], "rules_out_nothing");
}

#[test]
fn a_result_names_its_settings_and_marks_an_estimate() {
    let reply = Bench::new()
        .ask("simulate", json!({"games": 50, "seed": 4, "max_length": 4, "guesses": 9}));
    let settings = json!({
        "language": "en", "lexicon": "words.txt", "family": false, "only_unknown": false, "guesses": 9,
        "min_length": 3, "max_length": 4, "seed": 4, "by_frequency": false,
    });
    assert_eq!((&reply["settings"], &reply["planned_games"]), (&settings, &json!(50)));
    assert!(reply["results"][0]["win_rate_interval"].is_array());
}

#[test]
fn only_a_result_of_its_own_kind_is_replaced_unasked() {
    let bench = Bench::new();
    for (operation, field, name, is_replaced) in [
        ("simulate", "csv", "games.csv", true),
        ("simulate", "csv", "list.txt", false),
        ("simulate", "report", "page.html", true),
        ("simulate", "report", "games.csv", false),
        ("optimal", "tree", "tree.json", false),
    ] {
        for replace in [false, true] {
            bench.write(name, "mine");
            bench.ask(operation, json!({field: name, "replace": replace}));
            assert_eq!(bench.read(name) != "mine", is_replaced || replace, "{field} {name}");
        }
    }
}

/// The secrets that one seed deals in turn.
fn dealt(bench: &Bench, request: &Value, games: u32) -> Vec<String> {
    let secret = |dealt: u32| {
        let mut request = request.clone();
        (request["seed"], request["dealt"], request["lives"]) = (5.into(), dealt.into(), 1.into());
        request["history"] = json!(["q"]);
        let reply = bench.ask("game", request);
        assert!(reply.get("warnings").is_none(), "{reply}");
        reply["secret"].as_str().unwrap_or_else(|| panic!("{reply}")).to_owned()
    };
    let mut secrets = Vec::from_iter((0..games).map(secret));
    secrets.sort();
    secrets
}

#[test]
fn a_users_list_is_played_whole_from_a_file_or_the_store() {
    let bench = Bench::new();
    bench.write("mixed.txt", "apple\nfig\nParis\ncandy cane\npomegranate\ndon't\n");
    bench.write("phrases.txt", "rock and roll\nice cream\nhide and seek\n");
    bench.0.ask(json!({"op": "lexicon/add", "name": "mixed", "lexicon": "mixed.txt"}));
    for list in ["mixed.txt", "mixed"] {
        let all = ["apple", "candy cane", "don't", "fig", "paris", "pomegranate"];
        assert_eq!(dealt(&bench, &json!({"lexicon": list}), 6), all);
    }
    let phrases = dealt(&bench, &json!({"lexicon": "phrases.txt"}), 3);
    assert_eq!(phrases, ["hide and seek", "ice cream", "rock and roll"]);

    let export = bench.0.ask(json!({"op": "lexicon/export", "lexicon": "mixed"}));
    assert!(export["text"].as_str().unwrap().ends_with("\ncandy cane\ndon't\n"), "{export}");
    let gone = ["Candy Cane", "dont"];
    bench.0.ask(json!({"op": "lexicon/edit", "name": "mixed", "remove_words": gone}));
    let left = dealt(&bench, &json!({"lexicon": "mixed"}), 4);
    assert_eq!(left, ["apple", "fig", "paris", "pomegranate"]);
}

#[test]
fn every_entry_of_every_theme_is_set_and_the_theme_is_the_clue() {
    let bench = Bench::new();
    for language in ["en", "tr"] {
        let themes = bench.0.ask(json!({"op": "hangman/themes", "language": language}));
        let themes = themes["themes"].as_array().unwrap();
        assert!(themes.len() >= 12);
        for theme in themes {
            let request = json!({"language": language, "lexicon": null, "theme": theme["name"]});
            let game = bench.ask("game", request);
            assert_eq!((&game["clue"], &game["deck_size"]), (&theme["clue"], &theme["total"]));
            assert!((60..=150).contains(&theme["total"].as_u64().unwrap()));
        }
    }
    assert!(bench.error("game", json!({"theme": "animal"})).contains("animals"));
}

#[test]
fn a_sealed_game_is_the_same_with_another_list() {
    let bench = Bench::new();
    for evil in [false, true] {
        let mut request = json!({"seed": 2, "evil": evil, "history": ["a", "t", "z"]});
        let before = bench.ask("game", request.clone());
        (request["lexicon"], request["sealed"]) = (Value::Null, before["sealed"].clone());
        let after = bench.ask("game", request);
        assert_eq!((&after["board"], &after["verdicts"]), (&before["board"], &before["verdicts"]));
    }
    assert!(bench.error("game", json!({"sealed": "1abc"})).contains("damaged"));
}

#[test]
fn only_best_knows_names_and_only_with_the_everyday_list() {
    let bench = Bench::new();
    let words = |lexicon: Value, strategy| {
        let request = json!({"board": "jan_ary", "lexicon": lexicon, "strategy": strategy});
        column(&bench.ask("hint", request)["words"], "word")
    };
    assert_eq!(words(Value::Null, "best"), json!(["january"]));
    assert_eq!(words("english-everyday".into(), "best"), json!(["january"]));
    assert_eq!(words(Value::Null, "consistent"), json!([]));
    assert_eq!(words("words.txt".into(), "best"), json!([]));

    bench.write("names.txt", "monday\njanuary\nhalloween\n");
    let study = json!({"lexicon": null, "secrets": "names.txt", "strategies": ["best"]});
    assert_eq!(bench.ask("simulate", study)["results"][0]["wins"], 3);
}
