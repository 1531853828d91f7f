use wordwright_scan::Points;

use super::*;
use crate::{Cgp, Tile};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZİÇŞ";

fn sight(faces: &[(Face, f32)], points: Points) -> Sight {
    let (mut of_faces, mut of_points) = (vec![0.0; 40], vec![0.0; Points::CLASSES]);
    faces.iter().for_each(|&(face, chance)| of_faces[face.class()] = chance);
    of_points[points.class()] = 1.0;
    Sight::new(of_faces, of_points)
}

fn face(letter: char) -> Face {
    Face::Letter(LETTERS.chars().position(|own| own == letter).unwrap())
}

fn rules(name: &str, language: &str) -> Rules {
    Rules::new(RuleSet::built_in(name).unwrap(), &Alphabet::built_in(language).unwrap()).unwrap()
}

/// A clear screen with `word` across from H8.
fn screen(rules: &Rules, word: &str, rack: &str) -> Screen {
    let tile = |letter: char| match letter {
        '?' => sight(&[(Face::Plain, 1.0)], Points::Missing),
        'a'..='z' => sight(&[(face(letter.to_ascii_uppercase()), 1.0)], Points::Missing),
        _ => {
            let own = rules.alphabet().parse_word(&letter.to_string()).unwrap()[0];
            sight(&[(face(letter), 1.0)], Points::Shown(rules.tiles().points(Tile::of(own)) as u8))
        }
    };
    let empty =
        |symbol| sight(&[(Face::EMPTY[".dtDT".find(symbol).unwrap()], 1.0)], Points::Missing);
    let mut squares: Vec<_> = rules.layout().rows().concat().chars().map(empty).collect();
    squares.splice(112..112 + word.chars().count(), word.chars().map(tile));
    let letters = LETTERS.chars().map(String::from).collect();
    Screen { letters, squares, rack: rack.chars().map(tile).collect() }
}

/// The middle row, the rack, and the doubts.
fn read(screen: Screen, rules: &Rules, words: &[&str]) -> (String, String, Vec<String>) {
    let is_word = |word: &[Letter]| words.contains(&&*rules.alphabet().uppercase(word));
    let Reading { setup, doubts, .. } = Screenshot::new(screen).read(rules, is_word);
    let row = Cgp::of_setup(&setup, rules).board().split('/').nth(7).unwrap().to_owned();
    let doubts = doubts.iter().map(|own| {
        format!(
            "{} {}",
            own.square,
            own.alternatives.iter().map(|own| &*own.text).collect::<Vec<_>>().join("|")
        )
    });
    (row, rules.rack_text(setup.racks[0]), doubts.collect())
}

#[test]
fn the_premiums_tell_the_app_and_the_points_tell_the_language() {
    for (name, language, word) in [
        ("wwf", "en", "CRYSTAL"),
        ("crossplay", "en", "CRYSTAL"),
        ("wordfeud", "en", "CRYSTAL"),
        ("wordfeud", "nl", "CRYSTAL"),
        ("wordfeud", "en", ""),
        ("kelimelik", "tr", "ÇİŞ"),
    ] {
        let shot = Screenshot::new(screen(&rules(name, language), word, "AE?"));
        let set = shot.rule_set();
        assert_eq!((set.name(), shot.language(&set).code()), (name, language));
        assert_eq!(shot.own_premiums(&set), Ok(None));
    }
}

#[test]
fn a_misread_kind_of_label_does_not_hide_the_app() {
    let set = RuleSet::built_in("crossplay").unwrap();
    let rows: Vec<_> = set.layout().rows().iter().map(|row| row.replace('D', "T")).collect();
    let misread = Rules::new(set.clone().with_premiums(&rows).unwrap(), &Alphabet::english());
    let shot = Screenshot::new(screen(&misread.unwrap(), "CAT", "E"));
    assert_eq!((shot.rule_set().name(), shot.own_premiums(&set)), ("crossplay", Ok(None)));
}

#[test]
fn a_shuffled_board_is_wordfeuds_and_keeps_its_premiums() {
    let mut rows = vec![".".repeat(15); 15];
    (rows[0], rows[3]) = ("TTT..dd.......t".into(), ".D....tt..d..D.".into());
    let set = RuleSet::built_in("wordfeud").unwrap().with_premiums(&rows).unwrap();
    let rules = Rules::new(set, &Alphabet::english()).unwrap();
    let shot = Screenshot::new(screen(&rules, "CAT", "E"));
    assert_eq!(shot.rule_set().name(), "wordfeud");
    assert_eq!(shot.own_premiums(&shot.rule_set()), Ok(Some(rows)));

    let cgp = Cgp::of_setup(&shot.read(&rules, |_| true).setup, &rules).to_string();
    let again = Cgp::parse(&cgp).unwrap().header().amend(shot.rule_set()).unwrap();
    assert_eq!(again.layout(), rules.layout());
}

#[test]
fn words_settle_a_doubtful_letter_but_not_a_clear_one() {
    let rules = rules("wwf", "en");
    let with_middle = |chance: f32| {
        let mut screen = screen(&rules, "CAt", "E?");
        screen.squares[113] =
            sight(&[(face('A'), 1.0 - chance), (face('R'), chance)], Points::Shown(1));
        screen
    };
    let settled = read(with_middle(0.2), &rules, &["CAT"]);
    assert_eq!(settled, ("7CAt5".into(), "?E".into(), vec![]));
    assert_eq!(read(with_middle(0.7), &rules, &["CAT"]).0, "7CAt5");
    assert_eq!(read(with_middle(0.7), &rules, &[]).2, ["I8 R|A"]);
    assert_eq!(read(with_middle(0.995), &rules, &["CAT"]).0, "7CRt5");
}

#[test]
fn too_many_copies_are_read_as_they_are_and_doubted() {
    let rules = rules("wwf", "en");
    let (row, _, doubts) = read(screen(&rules, "JAZZ", "E"), &rules, &["JAZZ"]);
    assert_eq!((&*row, doubts), ("7JAZZ4", vec!["J8 Z|z".to_owned(), "K8 Z|z".to_owned()]));
}

#[test]
fn a_covered_corner_is_a_blank_when_the_set_has_no_such_tile_left() {
    let rules = rules("wwf", "en");
    let mut screen = screen(&rules, "JAZZ", "E");
    screen.squares[115] = sight(&[(face('Z'), 1.0)], Points::Covered);
    assert_eq!(read(screen, &rules, &["JAZZ"]).0, "7JAZz4");
}

#[test]
fn a_logo_in_the_centre_is_no_tile() {
    let rules = rules("crossplay", "en");
    assert_eq!(read(screen(&rules, "t", "AB"), &rules, &[]), ("15".into(), "AB".into(), vec![]));
}

#[test]
fn points_of_another_set_and_a_missing_rack_are_reported() {
    let shot = Screenshot::new(screen(&rules("wordfeud", "nl"), "CRYSTI", ""));
    let warnings = shot.read(&rules("wordfeud", "en"), |_| true).warnings;
    assert_eq!(warnings, [ReadingWarning::NoRackSeen, ReadingWarning::OtherPointsSeen]);
}

#[test]
fn a_short_rack_and_tiles_that_are_cut_off_from_the_centre_are_reported() {
    let rules = rules("wwf", "en");
    let warnings = |screen| Screenshot::new(screen).read(&rules, |_| true).warnings;
    let mut whole = screen(&rules, "CRYSTAL", "AEINRST");
    assert_eq!(warnings(whole.clone()), []);
    whole.squares[114] = sight(&[(Face::Plain, 1.0)], Points::Missing);
    assert_eq!(warnings(whole), [ReadingWarning::LooseTilesSeen]);
    assert_eq!(
        warnings(screen(&rules, "CAT", "AEINR")),
        [ReadingWarning::ShortRackSeen { tiles: 5 }]
    );
}
