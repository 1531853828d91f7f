//! `wordwright batch`, from outside.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn answers(input: impl AsRef<[u8]>) -> Vec<Value> {
    let run = Sandbox::new().run_with_input(&["batch"], input);
    assert_eq!(run.code, Some(0), "{run:?}");
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_line_is_answered_before_the_next_is_read_and_a_changed_file_is_read_again() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(&["batch"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for word in ["cat", "dog"] {
        sandbox.file("list.txt", word);
        writeln!(stdin, "{}", json!({"op": "words/find", "lexicon": "list.txt", "id": [word]}))
            .unwrap();
        let answer: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        assert_eq!((&answer["id"], &answer["words"][0]["word"]), (&json!([word]), &json!(word)));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_wrong_request_is_named_and_the_batch_goes_on() {
    let cases: [(&[u8], &str); 8] = [
        (b"{not json", "the request is not JSON"),
        (b"[1]", "must be a JSON object"),
        (b"\xff", "not UTF-8"),
        (br#"{"pattern": "a"}"#, "op: give the operation's name"),
        (br#"{"op": "word/find"}"#, "did you mean 'words/find'?"),
        (
            br#"{"op": "words/find", "langauge": "tr"}"#,
            "no field 'langauge'; did you mean 'language'?",
        ),
        (br#"{"op": "words/find", "family": "yes"}"#, "family: invalid type"),
        (br#"{"op": "words/find", "top": -1}"#, "top: invalid value"),
    ];
    let answers = answers(cases.map(|(line, _)| line).join(&b"\r\n\n"[..]));
    assert_eq!(answers.len(), cases.len());
    for (answer, (_, cause)) in answers.iter().zip(cases) {
        assert_eq!(answer["error"]["code"], "bad_request");
        assert!(answer["error"]["message"].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[test]
fn an_overlong_line_is_refused_and_skipped() {
    let next = json!({"op": "words/check", "words": ["cat"], "lexicon": null});
    let answers = answers(format!("{}\n{next}\n", "x".repeat(17 << 20)));
    assert_eq!(
        (&answers[0]["error"]["code"], &answers[1]["valid"]),
        (&json!("limit"), &json!(true))
    );
}

#[test]
fn a_hyphen_is_no_name_for_the_conversation_itself() {
    let answers =
        answers("{\"op\": \"words/find\", \"lexicon\": \"-\"}\n{\"op\": \"lexicon/list\"}\n");
    assert_eq!((&answers[0]["error"]["code"], answers.len()), (&json!("not_found"), 2));
}
