//! What a request may read, write and store, and what it is told.

mod common;

use std::sync::{Arc, OnceLock};

use common::Bench;
use serde_json::json;
use wordwright_engine::host::Memory;
use wordwright_engine::{Control, Engine, ErrorCode, Operation, lexicon, scrabble, wheel, words};

fn with_pets() -> Bench {
    let bench = Bench::new();
    bench.host.add_file("list.txt", "cat\n");
    bench.ask(json!({"op": "lexicon/add", "name": "pets", "lexicon": "list.txt"}));
    bench
}

#[test]
fn for_strangers_files_and_the_store_are_out_of_reach_but_stored_names_work() {
    let Bench { engine, host } = with_pets();
    let bench = Bench { engine: engine.without_files(), host };
    let code = |request| bench.ask(request)["error"]["code"].clone();
    assert_eq!(bench.ask(json!({"op": "words/find", "lexicon": "pets"}))["total"], 1);
    assert_eq!(code(json!({"op": "words/find", "lexicon": "list.txt"})), "not_found");
    assert_eq!(code(json!({"op": "words/find", "language": "list.txt"})), "not_found");
    assert_eq!(
        code(json!({"op": "lexicon/export", "lexicon": "pets", "output": "out.txt"})),
        "unavailable"
    );
    assert_eq!(code(json!({"op": "lexicon/remove", "name": "pets"})), "bad_request");

    let mut remove = lexicon::RemoveRequest::default();
    remove.name = "pets".into();
    assert_eq!(bench.engine.run(&remove).unwrap_err().code(), ErrorCode::Unavailable);
    assert_eq!(bench.host.file("out.txt"), None);
}

#[test]
fn a_file_is_replaced_only_when_asked_and_an_input_never() {
    let bench = Bench::new();
    bench.host.add_file("puzzles.txt", "A STITCH IN TIME\n");
    bench.host.add_file("notes.txt", "mine");
    bench.ask(json!({"op": "store/add", "kind": "archive", "name": "a", "file": "puzzles.txt"}));
    let export = |replace| {
        let mut request = json!({"op": "store/export", "kind": "archive", "name": "a"});
        (request["output"], request["replace"]) = (json!("notes.txt"), json!(replace));
        (bench.ask(request)["error"]["key"].clone(), bench.host.file("notes.txt").unwrap())
    };
    assert_eq!(export(false), (json!("output_exists"), b"mine".to_vec()));
    assert_eq!(export(true), (json!(null), b"A STITCH IN TIME\n".to_vec()));

    bench.host.add_file("list.txt", "cat\n");
    let onto_itself = json!({"op": "lexicon/export", "lexicon": "list.txt", "output": "./list.txt", "replace": true});
    assert_eq!(bench.ask(onto_itself)["error"]["key"], "output_is_input");
}

#[test]
fn a_stored_list_says_so_when_a_different_file_has_its_name() {
    let bench = with_pets();
    let find = |lexicon| bench.ask(json!({"op": "words/find", "lexicon": lexicon}));
    bench.host.add_file("pets", "cat\n");
    assert_eq!(find("pets")["warnings"], json!(null));

    bench.host.add_file("pets", "dog\n");
    let stored = find("pets");
    assert_eq!(stored["words"][0]["word"], "cat");
    assert_eq!(stored["warning_details"][0]["key"], "namesake_file");
    assert_eq!(stored["warning_details"][0]["message"], stored["warnings"][0]);
    assert_eq!(find("./pets")["words"][0]["word"], "dog");
}

#[test]
fn a_file_with_the_default_lists_name_matters_only_to_whoever_gives_that_name() {
    let bench = Bench::new();
    bench.host.add_file("english", "dog\n");
    let mut request = json!({"op": "words/check", "words": ["cat"]});
    assert_eq!(bench.ask(request.clone())["warnings"], json!(null));
    request["lexicon"] = json!("english");
    assert_eq!(bench.ask(request)["warning_details"][0]["key"], "namesake_file");
}

#[test]
fn a_file_of_one_endless_line_is_refused_before_it_is_cut_up() {
    let bench = Bench::new();
    bench.host.add_file("word", "a".repeat(9 << 20));
    bench.host.add_file("row", format!("S,8\n{}", ",".repeat(9 << 20)));
    for request in [
        json!({"op": "words/find", "lexicon": "word"}),
        json!({"op": "scrabble/leaves", "leaves": "row"}),
    ] {
        assert_eq!(bench.ask(request)["error"]["key"], "line_too_long");
    }
}

/// The command line catches Ctrl-C only once work has reported progress.
#[test]
fn long_work_can_be_stopped_for_a_result_from_its_start() {
    fn stop_at_first_report<O: Operation + serde::de::DeserializeOwned>(fields: serde_json::Value) {
        let (button, first) = (Control::new(), Arc::new(OnceLock::new()));
        let control = button.with_progress({
            let (button, first) = (button.clone(), first.clone());
            move |progress| {
                first.get_or_init(|| progress.done);
                button.cancel();
            }
        });
        let request: O = serde_json::from_value(fields).unwrap();
        let reply = Engine::in_memory().run_with(&request, &control).unwrap();
        assert_eq!(first.get(), Some(&0), "{}", O::NAME);
        assert!(reply.warnings.iter().any(|text| text.contains("stopped early")), "{}", O::NAME);
    }
    stop_at_first_report::<scrabble::BestRequest>(
        json!({"rack": "KALEMİN", "language": "tr", "iterations": 1000}),
    );
    stop_at_first_report::<scrabble::AutoplayRequest>(json!({"language": "tr"}));
    stop_at_first_report::<wheel::AutoplayRequest>(json!({}));
    stop_at_first_report::<wheel::SolveRequest>(json!({"board": "5 2 7", "width": 5000}));
}

#[test]
fn each_kind_of_input_is_refused_past_its_own_limit() {
    let bench = Bench::new();
    bench.host.add_file("big", "cat\n".repeat(300_000));
    assert_eq!(bench.ask(json!({"op": "words/find", "lexicon": "big"}))["total"], 1);
    for request in [
        json!({"op": "words/find", "language": "big"}),
        json!({"op": "scrabble/replay", "file": "big"}),
        json!({"op": "scrabble/position", "position": "big"}),
        json!({"op": "scrabble/position", "rules": "big"}),
        json!({"op": "wheel/advise", "board": "A_", "rules": "big"}),
        json!({"op": "words/find", "pattern": vec![json!({"": 0}); 200_000]}),
    ] {
        assert_eq!(bench.ask(request)["error"]["code"], "limit");
    }
}

#[test]
fn an_error_has_a_key_its_values_and_the_field_at_fault() {
    let error = |request| Bench::shared().ask(request)["error"].clone();
    assert_eq!(
        error(json!({"op": "words/find", "min_length": 5, "max_length": 3})),
        json!({
            "code": "invalid_input",
            "message": "min_length is 5, which is more than max_length, 3",
            "key": "lengths_crossed",
            "values": {"min": 5, "max": 3},
            "field": "min_length",
        })
    );
    assert_eq!(error(json!({"op": "words/find", "top": "x"}))["field"], "top");
    assert_eq!(error(json!({"op": "words/find", "rak": "a"}))["values"]["suggestion"], "rack");
}

#[test]
fn a_message_carries_no_escape_code_and_keeps_both_ends_of_overlong_input() {
    let name = format!("a\x1b[2J{}z", "ş".repeat(5000));
    let error = &Bench::shared().ask(json!({"op": "words/find", "lexicon": name}))["error"];
    let message = error["message"].as_str().unwrap();
    assert!(message.contains("'a\\u{1b}[2Jş") && message.contains("şz'"), "{message}");
    assert!(error.to_string().chars().count() < 2000);
}

#[test]
fn data_that_the_host_lacks_is_an_error_that_names_it() {
    let error = Engine::with_host(Memory::new()).run(&words::FindRequest::default()).unwrap_err();
    assert_eq!(error.details().key(), "missing_data");
    assert_eq!(error.details().values()["name"], "words/english");
}

#[test]
fn work_that_was_stopped_says_so() {
    let control = Control::new();
    control.cancel();
    let request = json!({"op": "hangman/simulate", "language": "tr"}).to_string();
    assert!(Bench::shared().engine.run_json(&request, &control).contains("stopped_early"));
}
