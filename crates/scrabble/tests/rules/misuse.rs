//! Squares, plays and setups that a program has built wrongly.

use wordwright_scrabble::{
    BoardTile, Direction, Leaves, MoveGenerator, PlacementError, Play, Position, Premium, Rules,
    Setup, Square, WordIndex,
};

use crate::lay;

fn across(rules: &Rules, start: Square, word: &str) -> Play {
    let letters = rules.alphabet().parse_word(word).unwrap();
    let tiles = letters.into_iter().map(|letter| Some(BoardTile::of(letter)));
    Play::new(start, Direction::Across, tiles).unwrap()
}

#[test]
fn a_square_off_the_board_does_not_wrap_round() {
    let rules = Rules::english();
    let (board, _) = lay(&rules, &["8H CAT"]);
    for square in [Square::new(6, 22), Square::new(263, 263), Square::new(usize::MAX, 0)] {
        assert_eq!((board.get(square), rules.layout().premium(square)), (None, Premium::NONE));
    }
    assert_eq!(Square::new(0, 0).forward(Direction::Down, 30).row(), 30);
}

#[test]
fn the_generator_refuses_a_play_that_does_not_fit() {
    let rules = Rules::english();
    let (board, _) = lay(&rules, &["8H CAT"]);
    let mut generator = MoveGenerator::new(&rules, &WordIndex::from_words([]));
    generator.set_board(&board);
    let [off, on_top] = [14, 7].map(|column| across(&rules, Square::new(7, column), "do"));
    assert_eq!(generator.place(&off), Err(PlacementError::OffBoard));
    assert!(matches!(generator.place(&on_top), Err(PlacementError::Occupied { .. })));
    assert_eq!((generator.undo(), generator.board()), (None, &board));

    let setup = Setup::new(&rules).with_board(board).with_rack(rules.parse_rack("DO").unwrap());
    let position = Position::new(setup, &rules).unwrap();
    assert_eq!(generator.evaluate(&position, &Leaves::estimate(&rules), off.into()), None);
}

#[test]
fn the_last_play_must_be_on_the_board() {
    let rules = Rules::english();
    let after = |start| {
        let setup = Setup::new(&rules).with_board(lay(&rules, &["8H CAT"]).0);
        Position::new(setup.with_last_move(Some(across(&rules, start, "cat").into())), &rules)
    };
    assert!(after(Square::new(7, 7)).is_ok());
    assert!(after(Square::new(7, 14)).unwrap_err().to_string().starts_with("O8 does not hold"));
}
