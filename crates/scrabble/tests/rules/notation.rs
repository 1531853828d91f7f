use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wordwright_lexicon::Alphabet;
use wordwright_scrabble::{BoardTile, Cgp, Move, Position, RuleSet, Rules, Setup, Square};

use crate::{digraphs, hebrew, lay, rules_named};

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
    let text = line("7İiIı4", "?Iİ/ 0/0 0 ld turkish;");
    let position = Cgp::parse(&text).unwrap().setup(&rules).unwrap();
    assert_eq!(Cgp::of_setup(&position, &rules).to_string(), text);
}

#[test]
fn a_script_with_no_capitals_marks_its_blanks() {
    let rules = hebrew();
    let (board, scores) = lay(&rules, &["8H ש[ל?]ג"]);
    assert_eq!(scores, [(3 + 5) * 2]);
    let setup = Setup::new(&rules).with_board(board);
    let text = Cgp::of_setup(&setup, &rules).to_string();
    assert_eq!(text, line("7ש[ל?]ג5", "/ 0/0 0 ld hebrew; own;"));
    assert_eq!(Cgp::parse(&text).unwrap().setup(&rules).unwrap(), setup);
    let empty_rows = "...............\n".repeat(7);
    assert_eq!(
        rules.parse_grid(&format!("{empty_rows}.......ש[ל?]ג.....\n{empty_rows}")).unwrap(),
        setup
    );
    let blank = setup.board.get(Square::new(7, 8)).unwrap();
    assert_eq!((rules.face_text(blank).as_str(), rules.parse_face("ל?")), ("ל?", Ok(blank)));

    let retyped = |text, rack| {
        rules.move_text(
            &rules.parse_move(text, &setup.board, rules.parse_rack(rack).unwrap()).unwrap(),
        )
    };
    assert_eq!(retyped("8h שלגי", "י?"), "8H ...י");
    assert_eq!(retyped("8H שלגי", "?"), "8H ...[י?]");
    assert_eq!(retyped("8h שלג[י?]", "י?"), "8H ...[י?]");
}

#[test]
fn tiles_laid_in_any_order_make_a_play() {
    let rules = Rules::english();
    let board = lay(&rules, &["8G CAT"]).0;
    let play = |tiles: &[(usize, usize, &str)]| {
        let tile = |&(row, column, face): &(_, _, _)| {
            (Square::new(row, column), rules.parse_face(face).unwrap())
        };
        let play = rules.play_from_tiles(&tiles.iter().map(tile).collect::<Vec<_>>(), &board);
        play.map_or_else(|error| error.to_string(), |play| rules.marked_word_text(&board, &play))
    };
    assert_eq!(play(&[(7, 9, "s"), (7, 5, "S")]), "S(CAT)s");
    assert_eq!(play(&[(8, 7, "S")]), "(A)S");
    for crooked in [(8, 10, "A"), (7, 11, "A"), (7, 9, "A"), (99, 999, "A")] {
        assert!(play(&[(7, 9, "S"), crooked]).contains("one row or column"), "{crooked:?}");
    }
    assert!(play(&[(7, 7, "S")]).contains("H8 already holds"));
}

#[test]
fn a_position_names_its_rules() {
    let kelimelik = RuleSet::built_in("kelimelik").unwrap();
    let club = RuleSet::from_toml("name = 'a;b'\nbingo_bonus = 40\nchallenge = 'double'").unwrap();
    let operations = |set, alphabet| {
        let rules = Rules::new(set, &alphabet).unwrap();
        let text = Cgp::of_setup(&Setup::new(&rules), &rules).to_string();
        let header = Cgp::parse(&text).unwrap().header();
        let named = header.rules.as_deref().and_then(RuleSet::built_in);
        let again = header.amend(named.unwrap_or_else(RuleSet::standard)).unwrap();
        assert_eq!(&again.with_name(rules.name()), rules.rule_set());
        text.split_once("0/0 0").unwrap().1.to_owned()
    };
    assert_eq!(operations(RuleSet::standard(), Alphabet::english()), "");
    assert_eq!(
        operations(club, Alphabet::english()),
        " ld english; bdn a_b; own; cr double; bb 40;"
    );
    assert_eq!(
        operations(kelimelik.clone().with_bonus_square("C5").unwrap(), Alphabet::turkish()),
        " ld turkish; bdn kelimelik; bsq C5;"
    );
    assert_eq!(
        operations(kelimelik.as_in_version_1(), Alphabet::english()),
        " ld english; bdn kelimelik; rv 1;"
    );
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
    let rules =
        Rules::new(cgp.header().amend(RuleSet::standard()).unwrap(), &Alphabet::english()).unwrap();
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
    let after_phony = read(&line("7CAT5", "A/V 0/0 1 lm phony.8h.CATQz;")).unwrap();
    let racks = [after_phony.shown_tiles(), after_phony.opponent_rack()];
    assert_eq!(racks.map(|rack| Rules::english().rack_text(rack)), ["?Q", "?QV"]);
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
