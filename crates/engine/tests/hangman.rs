//! The Hangman operations, through the batch protocol.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use wordwright_engine::{Control, Engine};

const WORDS: &str =
    "bat 50\ncat 9000\nhat 40\nmat 30\nbit 20\ndog 10\njazz 5\nfuzz 5\nbuzz 5\nhangman 1\n";

/// An engine, and a folder with `WORDS` in it.
struct Bench {
    engine: Engine,
    folder: TempDir,
}

impl Bench {
    fn new() -> Self {
        let bench = Self { engine: Engine::in_memory(), folder: tempfile::tempdir().unwrap() };
        fs::write(bench.path("words.txt"), WORDS).unwrap();
        bench
    }

    fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    /// The request uses `WORDS` unless it has a `lexicon`, which may be null.
    fn ask(&self, operation: &str, mut request: Value) -> Value {
        let fields = request.as_object_mut().unwrap();
        fields.insert("op".into(), format!("hangman/{operation}").into());
        fields.entry("lexicon").or_insert(self.path("words.txt").into());
        serde_json::from_str(&self.engine.run_json(&request.to_string(), &Control::new())).unwrap()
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
        ("simulate", json!({"lives": 6, "guesses": 11}), "not both"),
        ("simulate", json!({"strategies": ["optimal"], "guesses": 11}), "needs lives"),
        ("simulate", json!({"strategies": ["entropy:text"]}), "cannot count by text"),
        ("simulate", json!({"min_length": 30}), "no word"),
        ("simulate", json!({"games": 1_000_000_000}), "limit"),
        ("simulate", json!({"csv": bench.path("words.txt")}), "is an input"),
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
    let request =
        json!({"strategies": ["consistent"], "lives": 2, "top": 1, "csv": bench.path("games.csv")});
    let result = &bench.ask("simulate", request)["results"][0];
    assert_eq!(column(&result["by_length"], "games"), json!([6, 3, 1]));
    assert_eq!(column(&result["by_length"], "wins"), json!([4, 3, 1]));
    assert_eq!(result["hardest"], json!([{"word": "mat", "misses": 3}]));
    let table = fs::read_to_string(bench.path("games.csv")).unwrap();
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

    fs::write(bench.path("other.txt"), "cat\nrat\nzebra\n").unwrap();
    let request =
        json!({"strategies": ["best"], "secrets": bench.path("other.txt"), "only_unknown": true});
    assert_eq!(
        column(&bench.ask("simulate", request)["results"][0]["by_length"], "games"),
        json!([1, 1])
    );
}

#[test]
fn charts_come_in_the_response_as_files_and_as_a_page() {
    let bench = Bench::new();
    fs::write(bench.path("a&b.txt"), WORDS).unwrap();
    let request = json!({
        "lexicon": bench.path("a&b.txt"), "strategies": ["overall", "length", "length:occurrences"],
        "inline_charts": true, "svg_folder": bench.path("charts"), "report": bench.path("report.html"),
    });
    let reply = bench.ask("simulate", request);
    let charts = reply["charts"].as_array().unwrap();
    let page = fs::read_to_string(bench.path("report.html")).unwrap();
    assert_eq!(charts.len(), 4 + 3 * 2 + 3 * 2);
    for chart in charts {
        let file = bench.path(&format!("charts/{}.svg", chart["name"].as_str().unwrap()));
        assert_eq!(fs::read_to_string(file).unwrap(), chart["svg"]);
        assert!(page.contains(chart["svg"].as_str().unwrap()));
    }
    for text in
        ["a&#38;b.txt", "Does the way of counting matter?", "What does knowing the length give?"]
    {
        assert!(page.contains(text), "{text}");
    }
    assert!(!page.contains("<script") && !page.contains("What does the pattern give?"));
}

#[test]
fn the_optimum_comes_with_the_fewest_lives_and_its_tree() {
    let bench = Bench::new();
    let reply = bench.ask("optimal", json!({"lives": 2, "fewest_lives": true}));
    assert_eq!((&reply["wins"], &reply["proved"]), (&json!(8), &json!(true)));
    assert_eq!(reply["by_length"][0]["lives_needed"], json!({"at_least": 4, "at_most": 4}));

    // Users keep this file, so its format must not drift.
    bench.ask(
        "optimal",
        json!({"lives": 1, "min_length": 4, "max_length": 4, "tree": bench.path("tree.json")}),
    );
    assert_eq!(
        fs::read_to_string(bench.path("tree.json")).unwrap(),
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
        "answer 3: O in cell 6 contradicts answer 2, A in cells 2 and 6"
    );
    assert_eq!(
        bench.error("guess", request(json!(["e:no", "a:ea___a_"]))),
        "answer 2: E in cell 1 contradicts answer 1, no E"
    );
    assert_eq!(
        bench.ask("guess", request(json!(["a:2 6", "n:3"])))["doubts"],
        json!([{"word": "hangman", "answer": 2, "said": "N in cell 3"}])
    );
    assert_eq!(bench.ask("guess", request(json!(["hangman:yes"])))["status"], "won");
}
