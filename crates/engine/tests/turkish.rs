//! The built-in Turkish data, as the operations use it.

mod common;

use std::collections::BTreeSet;

use common::Bench;
use serde_json::{Value, json};
use wordwright_engine::host::built_in_data;
use wordwright_lexicon::{Alphabet, Bytes, Lexicon, Marks};
use wordwright_wheel::Archive;
use wordwright_wheel::game::{Rules, fits};

fn piece(name: &str) -> &'static [u8] {
    built_in_data().find(|(own, _)| *own == name).unwrap().1
}

fn solve(board: &str, called: &str) -> Value {
    let request = json!({"op": "wheel/solve", "language": "tr", "board": board, "called": called});
    Bench::shared().ask(request)
}

#[test]
fn everyday_words_have_frequencies_and_only_known_dictionary_forms_are_secrets() {
    let (bytes, alphabet) = (piece("words/turkish-everyday"), Alphabet::turkish());
    let list = Lexicon::from_bytes(Bytes::from_static(bytes), alphabet.clone()).unwrap();
    let find = |word| list.find(&alphabet.parse_word(word).unwrap()).unwrap();
    let frequencies = ["kitap", "katip", "mantinota"].map(|word| find(word).frequency().unwrap());
    assert!(frequencies.is_sorted_by(|a, b| *a > 10.0 * b), "{frequencies:?}");
    for word in ["kitap", "kedi", "akıllı", "okumak", "dondurma"] {
        assert_eq!(find(word).marks(), Marks::NONE, "{word}");
    }
    for word in ["kitaplar", "geldi", "günü", "recep", "için", "abadi"] {
        assert_eq!(find(word).marks(), Marks::GUESS_ONLY, "{word}");
    }
    assert!(find("silahları").marks().contains(Marks::UNSUITABLE));
}

#[test]
fn sayings_and_inflected_phrases_are_solved() {
    for (board, answer) in [
        ("DAMLA_A DAMLA_A __L _L_R", "DAMLAYA DAMLAYA GÖL OLUR"),
        ("___DEN D__MEK", "GÖZDEN DÜŞMEK"),
        ("_ARIN _K_LA _İDE_E_İM", "YARIN OKULA GİDECEĞİM"),
        ("İ__AN__L'DA", "İSTANBUL'DA"),
    ] {
        assert_eq!(solve(board, "aeinrlıkdm")["solutions"][0]["text"], answer);
    }
}

#[test]
fn an_inflected_obscenity_is_not_offered() {
    let reply = solve("KALTA_IN", "");
    assert!(!reply["solutions"].to_string().contains("KALTAĞIN"), "{reply}");
}

#[test]
fn the_puzzles_have_categories_and_fit_the_board() {
    let text = str::from_utf8(piece("puzzles/tr")).unwrap();
    let archive = Archive::parse(text, &Alphabet::turkish()).unwrap();
    let (puzzles, rules) = (archive.puzzles(), Rules::show());
    assert!(archive.warnings().is_empty() && puzzles.len() >= 400);
    let mut source = wordwright_engine::WordSource::default();
    source.language = Some("tr".into());
    let solver = Bench::shared().engine.wheel_solver(&source).unwrap();
    for own in puzzles {
        assert!(
            fits(own.answer().cells(), rules.rows()) && !solver.is_offensive(own.answer()),
            "{own:?}"
        );
    }
    let categories: BTreeSet<_> = puzzles.iter().map(|own| own.category()).collect();
    let game = Bench::shared().ask(json!({"op": "wheel/game", "language": "tr", "seed": 1}));
    assert!(categories.len() > 10 && categories.contains(game["category"].as_str().unwrap()));
}

#[test]
fn a_table_trained_on_the_list_of_0_1_0_still_applies() {
    let bench = Bench::new();
    bench.host.add_file("leaves.csv", "J,99");
    let name = "trained-643fb025f4a55f70";
    bench.ask(json!({"op": "store/add", "kind": "leaves", "name": name, "file": "leaves.csv", "language": "tr"}));
    for (lexicon, applies) in
        [(None, true), (Some("turkish"), true), (Some("turkish-everyday"), false)]
    {
        let reply =
            bench.ask(json!({"op": "scrabble/leaves", "language": "tr", "lexicon": lexicon}));
        assert_eq!(reply["tile_values"][0]["tile"] == "J", applies, "{lexicon:?}");
    }
}

#[test]
fn a_stored_list_may_have_the_name_of_a_newer_built_in_one() {
    let bench = Bench::new();
    bench.host.add_file("mine.txt", "kedi\n");
    let name = "turkish-everyday";
    let total = || bench.ask(json!({"op": "lexicon/info", "lexicon": name}))["total"].clone();
    let (built_in, remove) = (total(), json!({"op": "lexicon/remove", "name": name}));
    assert_eq!(bench.ask(remove.clone())["error"]["key"], "lexicon_is_built_in");
    bench.ask(json!({"op": "lexicon/add", "name": name, "lexicon": "mine.txt", "language": "tr"}));
    assert_eq!(total(), 1);
    bench.ask(remove);
    assert_eq!(total(), built_in);
}
