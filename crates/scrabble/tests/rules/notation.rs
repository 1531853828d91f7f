use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wordwright_lexicon::Alphabet;
use wordwright_scrabble::{BoardTile, Cgp, Move, Position, RuleSet, Rules, Setup, Square};

use crate::{digraphs, lay, rules_named};

fn line(row_8: &str, rest: &str) -> String {
    format!("{}{row_8}{} {rest}", "15/".repeat(7), "/15".repeat(7))
}

fn read(text: &str) -> Result<Position, String> {
    Cgp::parse(text)
        .and_then(|cgp| cgp.position(&Rules::english()))
        .map_err(|error| error.to_string())
}

/// The move as we would write it, or the message, with CAT at 8G.
fn retyped(text: &str, rack: &str) -> String {
    let rules = Rules::english();
    let action =
        rules.parse_move(text, &lay(&rules, &["8G CAT"]).0, rules.parse_rack(rack).unwrap());
    action.map_or_else(|error| error.to_string(), |action| rules.move_text(&action))
}

#[test]
fn a_play_may_be_typed_in_many_ways() {
    for text in ["8G CATS", "8G ...S", "8g (CAT)S", "8J S", "J8 S", " 8g  cats "] {
        assert_eq!(retyped(text, "S?"), "8G ...S", "{text}");
    }
    assert_eq!(retyped("8G ...s", "S?"), "8G ...s");
    assert_eq!(retyped("8G cats", "S"), "8G ...S");
    assert_eq!(retyped("8f scats", "S?"), "8F S...s");
    assert_eq!(retyped("exchange s?", "S?"), "-?S");
    assert_eq!(retyped("-", "S"), "pass");
}

#[test]
fn a_wrong_move_names_its_fault() {
    for (text, cause) in [
        ("8G COTS", "H8 already holds"),
        ("8G ....S", "no tile on J8"),
        ("1A AS", "touches no tile"),
        ("8N ASS", "off the board"),
        ("8Z AS", "\"8Z\""),
        ("8G CAT", "lays 0"),
        ("8G CATZ", "no Z"),
        ("8G CAT5", "'5'"),
        ("CATS", "not a move"),
        ("exchange", "not a move"),
    ] {
        assert!(retyped(text, "ASS").contains(cause), "{text}: {}", retyped(text, "ASS"));
    }
}

#[test]
fn turkish_blanks_keep_their_dots() {
    let rules = rules_named("standard", &Alphabet::turkish());
    let text = line("7İiIı4", "?Iİ/ 0/0 0");
    let position = Cgp::parse(&text).unwrap().setup(&rules).unwrap();
    assert_eq!(Cgp::of_setup(&position, &rules).to_string(), text);
}

#[test]
fn a_malformed_position_names_its_fault() {
    for (text, cause) in [
        ("15/15 ABC/ 0/0 0".to_owned(), "needs 15 rows, but has 2"),
        (line("7CAT6", "A/ 0/0 0"), "row 8 of the board needs 15 squares, but has 16"),
        (line("99999999999999999999999A", "A/ 0/0 0"), "row 8"),
        (line("7C!T5", "A/ 0/0 0"), "row 8 of the board: '!'"),
        (line("7İŞ6", "A/ 0/0 0"), "'İ' is not in the English alphabet"),
        (line("15", "ABCDEFGH/ 0/0 0"), "holds 7 tiles, but 8"),
        (line("7ZA6", "A/Z 0/0 0"), "2 of the tile Z"),
        (line("7za6", "?/ 0/0 0"), "3 of the tile ?"),
        (line("15", "A/B/C 0/0/0 0"), "3 racks"),
        (line("15", "A/ x/0 0"), "score is \"x\""),
        (line("15", "A/ -2147483648/1 0"), "limit"),
    ] {
        assert!(read(&text).unwrap_err().contains(cause), "{text}: {:?}", read(&text));
    }
}

#[test]
fn operations_survive_and_amend_the_rules() {
    let text = line("7CAT5", "A/B -3/10 2 lex NWL20; bb 35; oru; lm -2; gid x-1;");
    let cgp = Cgp::parse(&text).unwrap();
    assert_eq!(cgp.to_string(), text);
    let rules = Rules::new(cgp.amend(RuleSet::standard()).unwrap(), &Alphabet::english()).unwrap();
    assert_eq!(rules.bingo_bonus(), 35);
    assert!(cgp.position(&rules).unwrap().opponent_rack().is_empty());
    assert_eq!(
        Cgp::parse(&line("15", "A/ 0/0 0 -lex CSW21 -ld english")).unwrap().operation("ld"),
        Some("english")
    );
}

#[test]
fn the_last_move_is_read_only_where_it_is_certain() {
    let laid = |operand: &str| {
        read(&line("7CATS4", &format!("A/ 0/0 0 lm {operand};")))
            .unwrap()
            .last_move()
            .map(|action| action.used().len())
    };
    assert_eq!(
        [laid("8h.CATS"), laid("8h....S"), laid("ex.QV"), laid("ex.3"), laid("8h.DOGS")],
        [Some(4), Some(1), Some(2), None, None]
    );
    assert_eq!(read(&line("15", "A/ 0/0 1 lm pass;")).unwrap().last_move(), Some(Move::Pass));
}

#[test]
fn the_bag_does_not_depend_on_how_much_of_the_racks_is_given() {
    for racks in ["AB/", "ABCDEFG/HI"] {
        let position = read(&line("7CAT5", racks)).unwrap();
        assert_eq!((position.bag_len(), position.endgame_rack()), (83, None));
    }
}

#[test]
fn a_grid_may_be_bare_or_framed() {
    let rules = Rules::english();
    let rows = |row_8: &str| {
        [vec![".".repeat(15); 7], vec![row_8.to_owned()], vec![".".repeat(15); 7]].concat()
    };
    let spaced = |row: &String| row.chars().map(|c| format!("{c} ")).collect::<String>();
    let framed: String = (1..)
        .zip(rows("=..'..CAt..'..="))
        .map(|(n, row)| format!("{n:2}|{}|\r\n", spaced(&row)))
        .collect();
    let framed = format!(
        "# mine\n   A B C D E F G H I J K L M N O\n  +{}+\n{framed}Rack: s?\n",
        "-".repeat(30)
    );
    let setup = rules.parse_grid(&framed).unwrap();
    assert_eq!(Cgp::of_setup(&setup, &rules).to_string(), line("6CAt6", "?S/ 0/0 0"));
    assert_eq!(
        rules.parse_grid(&rows("......cat......").join("\n")).unwrap().board,
        lay(&rules, &["8G CAT"]).0
    );
    assert!(
        rules.parse_grid(&rows("......CAT").join("\n")).unwrap_err().to_string().contains("row 8")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 100, ..ProptestConfig::default() })]

    #[test]
    fn cgp_round_trips_letters_of_two_characters(
        squares in prop::collection::vec(prop::option::weighted(0.7, (0..6_usize, any::<bool>())), 45),
        rack in "(A|\\[C\\]|CH|H|\\[L\\]|LL|\\?){0,7}",
    ) {
        let rules = digraphs();
        let letters: Vec<_> = rules.alphabet().letters().iter().collect();
        let mut setup = Setup::new(&rules);
        for (square, tile) in Square::all(15).zip(squares) {
            let laid = |(letter, is_blank)| if is_blank { BoardTile::blank(letters[letter]) } else { BoardTile::of(letters[letter]) };
            setup.board.set(square, tile.map(laid));
        }
        setup.racks[0] = rules.parse_rack(&rack).unwrap();
        let text = Cgp::of_setup(&setup, &rules).to_string();
        prop_assert_eq!(Cgp::parse(&text).unwrap().setup(&rules).unwrap(), setup);
    }

    #[test]
    fn no_typed_move_panics(text in "[0-9A-Pa-p]{0,3} ?[-A-Za-z.()?\\[\\]ş]{0,24}") {
        prop_assert!(!retyped(&text, "AEST??").is_empty());
    }
}
