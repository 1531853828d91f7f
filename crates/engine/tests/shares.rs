//! Simulations and matches that several workers share.

mod common;

use serde_json::{Value, json};
use wordwright_engine::{Control, Share};

use self::common::Bench;

fn ask(request: &Value, control: &Control) -> Value {
    let reply = Bench::shared().engine.run_json(&request.to_string(), control);
    let mut reply: Value = serde_json::from_str(&reply).unwrap();
    assert!(reply.get("error").is_none(), "{reply}");
    let fields = reply.as_object_mut().unwrap();
    fields.retain(|name, _| !name.starts_with("warning"));
    for result in fields.get_mut("results").and_then(Value::as_array_mut).into_iter().flatten() {
        result.as_object_mut().unwrap().remove("seconds_per_move");
    }
    reply
}

fn notes(request: &Value, number: u64, parts: u64) -> Vec<u8> {
    let share = Share::part(number, parts);
    ask(request, &Control::new().with_share(share.clone()));
    share.to_bytes()
}

fn requests() -> [Value; 5] {
    Bench::shared()
        .host
        .add_file("puzzles.txt", "GARDEN HOSE\nTRAIN STATION\nBIG RED BUS\nHOT TEA\n");
    [
        json!({"op": "scrabble/best", "language": "tr", "rack": "AELMRTV", "iterations": 100, "seed": 1}),
        json!({"op": "scrabble/autoplay", "language": "tr", "games": 9, "seed": 1}),
        json!({"op": "hangman/simulate", "language": "tr", "max_length": 4, "inline_csv": true, "inline_report": true}),
        json!({"op": "wheel/autoplay", "puzzles": "puzzles.txt", "games": 3, "seed": 1}),
        json!({"op": "wheel/eval", "puzzles": "puzzles.txt"}),
    ]
}

#[test]
fn the_parts_merge_into_the_answer_of_the_whole() {
    for request in requests() {
        let whole = ask(&request, &Control::new());
        let parts = [0, 1, 2].map(|number| notes(&request, number, 3));
        assert!(parts.iter().all(|part| !part.is_empty()), "{request}");

        // A cancelled control does no work of its own, so this answer comes from the notes alone.
        let idle = Control::new().with_share(Share::merged(&parts).unwrap());
        idle.cancel();
        // Nor does the coach sample, since that is the work of whoever merges the parts.
        let [merged, searched] = [ask(&request, &idle), whole.clone()].map(|mut reply| {
            reply.as_object_mut().unwrap().remove("explanations");
            reply
        });
        assert_eq!(merged, searched, "{request}");

        let lacking = Control::new().with_share(Share::merged(&parts[1..]).unwrap());
        assert_eq!(ask(&request, &lacking), whole, "{request}");
    }
}

#[test]
fn a_stopped_match_ends_at_the_first_pair_that_no_part_played() {
    let [_, request, ..] = requests();
    let merged = Share::merged([notes(&request, 0, 3), notes(&request, 1, 3)]).unwrap();
    let control = Control::new().with_share(merged);
    control.cancel();
    assert_eq!(ask(&request, &control)["games"], 4);
}
