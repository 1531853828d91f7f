//! Rules, notation, whole games and records, through the crate's public items.

mod computer_game;
mod game;
mod last_turns;
mod misuse;
mod notation;
mod position_file;
mod record;
mod rule_sets;

use wordwright_lexicon::Alphabet;
use wordwright_scrabble::{Board, RuleSet, Rules};

fn rules_named(name: &str, alphabet: &Alphabet) -> Rules {
    Rules::new(RuleSet::built_in(name).unwrap(), alphabet).unwrap()
}

fn english_with(rule_file: &str) -> Rules {
    Rules::new(RuleSet::from_toml(rule_file).unwrap(), &Alphabet::english()).unwrap()
}

/// A small language with letters of two characters.
fn digraphs() -> Rules {
    let file = "code = 'xx'\nname = 'Test'\nletters = 'a c ch h l ll'\n[tiles]\nblanks = 2\n\
                a = [9, 1]\nc = [4, 3]\nch = [2, 5]\nh = [2, 4]\nl = [4, 1]\nll = [2, 8]";
    rules_named("standard", &Alphabet::from_toml(file).unwrap())
}

/// One of the small files in the shapes that real ones have.
fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn hebrew() -> Rules {
    rules_named("standard", &Alphabet::from_toml(&case("caseless.toml")).unwrap())
}

/// Lays plays such as `8D WINDY` in turn, and gives the board and their scores.
fn lay(rules: &Rules, plays: &[&str]) -> (Board, Vec<i32>) {
    let mut board = Board::new(rules.layout());
    let mut scores = Vec::new();
    for play in plays {
        let (coordinate, word) = play.split_once(' ').unwrap();
        let play = rules.parse_play(coordinate, word, &board).unwrap();
        board.check(&play, rules.layout()).unwrap();
        scores.push(rules.score(&board, &play));
        board.place(&play);
    }
    (board, scores)
}
