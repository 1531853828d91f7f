use wordwright_lexicon::Alphabet;
use wordwright_scrabble::{GoingOut, RuleSet, Rules};

use crate::{english_with, lay, rules_named};

fn error_for(rule_file: &str) -> String {
    RuleSet::from_toml(rule_file)
        .and_then(|set| Rules::new(set, &Alphabet::english()))
        .unwrap_err()
        .to_string()
}

#[test]
fn built_in_sets_have_their_tiles() {
    let tiles = |name, alphabet| {
        let rules = rules_named(name, &alphabet);
        assert!(rules.layout().is_symmetric());
        (
            rules.tiles().total(),
            rules.tiles().all().iter().map(|tile| rules.tiles().points(tile)).sum::<i32>(),
        )
    };
    assert_eq!(tiles("standard", Alphabet::english()), (100, 187));
    assert_eq!(tiles("wwf", Alphabet::english()), (104, 220));
    assert_eq!(tiles("kelimelik", Alphabet::turkish()), (100, 201));
    assert_eq!(tiles("wwf", Alphabet::turkish()), (100, 201));
}

#[test]
fn what_a_rule_file_leaves_out_is_standard() {
    let (ours, standard) = (english_with("version = 1"), Rules::english());
    let numbers = |rules: &Rules| {
        (rules.bingo_bonus(), rules.exchange_limit(), rules.scoreless_turns(), rules.going_out())
    };
    assert_eq!(numbers(&ours), (50, 7, 6, GoingOut::Double));
    assert_eq!(
        (numbers(&ours), ours.layout(), ours.tiles()),
        (numbers(&standard), standard.layout(), standard.tiles())
    );
}

#[test]
fn premiums_count_once_and_cross_words_count_too() {
    // CAT doubled; CATS with SO down; AT beside them, with A on a double letter, makes AA and TT.
    let (_, scores) = lay(&Rules::english(), &["8G CAT", "J8 SO", "7H AT"]);
    assert_eq!(scores, [10, 6 + 2, (1 + 2) + 2 + (2 + 1)]);
}

#[test]
fn a_bingo_earns_its_bonus_and_a_blank_nothing() {
    assert_eq!(lay(&Rules::english(), &["8H JUkEBOX"]).1, [(8 + 1 + 1 + 2 * 3 + 1 + 8) * 2 + 50]);
    assert_eq!(lay(&rules_named("wwf", &Alphabet::english()), &["8H RETAINS"]).1, [8 * 2 + 35]);
}

#[test]
fn the_bonus_square_pays_once_and_is_not_multiplied() {
    let set = RuleSet::built_in("kelimelik").unwrap().with_bonus_square("J8").unwrap();
    let rules = Rules::new(set, &Alphabet::turkish()).unwrap();
    assert_eq!(lay(&rules, &["8H KALEMİ", "J7 E."]).1, [(1 + 1 + 1 + 1 + 2 + 1) * 2 * 2 + 25, 2]);
    assert!(!rules.layout().is_symmetric());
    assert!(
        RuleSet::standard()
            .with_bonus_square("J8")
            .unwrap_err()
            .to_string()
            .contains("no bonus square")
    );
}

#[test]
fn version_1_of_the_built_in_rules_differs_where_they_were_wrong() {
    let both = |name, alphabet: Alphabet| {
        let set = RuleSet::built_in(name).unwrap();
        [set.clone(), set.as_in_version_1()].map(|set| Rules::new(set, &alphabet).unwrap())
    };
    assert_eq!(
        both("kelimelik", Alphabet::turkish()).map(|rules| lay(&rules, &["8H AT"]).1),
        [[4], [2]]
    );
    assert_eq!(both("wwf", Alphabet::english()).map(|rules| rules.most_exchanged(1)), [1, 0]);
    let own = RuleSet::from_toml("name = 'kelimelik'\nexchange_limit = 2").unwrap();
    let own = Rules::new(own.as_in_version_1(), &Alphabet::english()).unwrap();
    assert_eq!((own.layout(), own.exchange_limit()), (Rules::english().layout(), 2));
}

#[test]
fn the_seed_draws_the_bonus_square() {
    let drawn = |set: &RuleSet, seed| set.draw_bonus_square(seed).map(|square| square.to_string());
    let kelimelik = RuleSet::built_in("kelimelik").unwrap();
    assert_eq!(
        [4, 5, 6, 7].map(|seed| drawn(&kelimelik, seed).unwrap()),
        ["C5", "M5", "C11", "M11"]
    );
    let one_plain = RuleSet::from_toml("square_bonus = 5\nboard = \"ddd\\nd..\\nddd\"").unwrap();
    assert_eq!(
        (drawn(&one_plain, 9).as_deref(), drawn(&RuleSet::standard(), 9)),
        (Some("C2"), None)
    );
}

#[test]
fn a_name_holds_no_control_character() {
    assert_eq!(english_with(r#"name = "a\u001b[2J\nb""#).name(), "a [2J b");
}

#[test]
fn version_1_of_the_rule_file_stays_readable() {
    let rules = english_with(
        "version = 1\nname = 'tiny'\nlanguage = 'en'\nboard = '''\nQ . .\n. q .\n. . .\n'''\nstart = 'A1'\n\
         bingo_bonus = 0\nsquare_bonus = 5\nexchange_limit = 1\nscoreless_turns = 4\ngoing_out = 'transfer'\n\
         challenge = 'five_point'\n[tiles]\nblanks = 1\nA = [3, 2]\nb = [2, 5]",
    );
    assert_eq!(lay(&rules, &["1A AB", "B1 .A"]).1, [7 * 4, 5 + 2 * 4]);
    assert_eq!((rules.name(), rules.tiles().total(), rules.most_exchanged(3)), ("tiny", 6, 3));
}

#[test]
fn a_faulty_rule_file_names_its_fault() {
    assert!(error_for("name = 'x'\nbingo = 3").starts_with("line 2: unknown field `bingo`"));
    assert!(
        error_for("board = '''\n...\n..\n...'''").starts_with("row 2 of the board has 2 squares")
    );
    assert!(error_for("board = '''\n...\n.x.\n...'''").contains("'x'"));
    assert!(error_for(&format!("board = '''\n{}'''", ".\n".repeat(22))).contains("21"));
    assert!(error_for(&format!("board = '''\n{}'''", "QQQQQ\n".repeat(5))).contains("256"));
    assert!(error_for("bingo_bonus = -1").contains("bingo_bonus must be from 0"));
    assert!(error_for("\n").contains("empty"));
    assert!(error_for(&format!("x = [{}]", "1,".repeat(200_000))).contains("limit"));
    assert!(error_for("[tiles]\na = [1, 51]").contains("points of the tile 'a'"));
    assert!(error_for("version = 2").contains("version"));
    assert!(error_for("start = 'Z1'").contains("Z1"));
    assert!(error_for("[tiles]\nch = [1, 1]").contains("\"ch\""));
    assert!(error_for("[tiles]\na = [1, 1]\nA = [1, 1]").contains("twice"));
    assert!(error_for("[tiles]\na = [200, 1]\nb = [200, 1]").contains("255"));
}
