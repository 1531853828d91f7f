use super::{Attempt, Cards, CardsError, Deck};
use crate::{Alphabet, Letter, Lexicon};

const DAY: u64 = 24 * 3600;
/// Written by the first release of its version, and never to be made anew.
const VERSION_1: &str = include_str!("../../tests/fixtures/quiz-v1.csv");

fn word(text: &str) -> Vec<Letter> {
    Alphabet::english().parse_word(text).unwrap()
}

fn list(words: &str) -> Lexicon {
    Lexicon::from_words(words.split(' ').map(word), Alphabet::english()).unwrap()
}

#[test]
fn a_miss_comes_back_in_the_sitting_and_a_right_answer_waits_ever_longer() {
    let (english, words) = (Alphabet::english(), ["cat", "act", "emu", "yak"].map(word));
    let (deck, mut cards) = (Deck::of(words.iter().map(|own| &own[..])), Cards::default());
    let mut answer = |now, is_right| {
        let next = deck.standing(&cards, &english, now).next?;
        cards.record(&english, &next, is_right, now);
        Some(english.lowercase(&next))
    };
    let sitting = [(0, false), (10, true), (70, true), (80, false), (90, true), (100, true)];
    let asked = sitting.map(|(now, is_right)| answer(now, is_right).unwrap_or_default());
    assert_eq!(asked, ["act", "emu", "act", "aky", "aky", ""]);
    let is_emu_asked = |day: &u64| {
        let sitting = Vec::from_iter(std::iter::from_fn(|| answer(day * DAY, true)));
        sitting.contains(&"emu".to_owned())
    };
    assert_eq!(Vec::from_iter((1..60).filter(is_emu_asked)), [1, 4, 11, 25, 55]);
}

#[test]
fn a_right_answer_that_is_sent_twice_counts_once_in_the_schedule() {
    let (english, mut cards) = (Alphabet::english(), Cards::default());
    let [first, second] = [0, 5].map(|now| cards.record(&english, &word("cat"), true, now));
    assert_eq!(first.iter().next().unwrap().due, second.iter().next().unwrap().due);
}

#[test]
fn only_an_anagram_that_is_no_word_is_wrong() {
    let (lexicon, answers) = (list("act cat tac"), ["act", "cat"].map(word));
    let answers = [&answers[0][..], &answers[1]];
    let mark = |guesses: &str| {
        Attempt::new(&Vec::from_iter(guesses.split(' ').map(word)), &answers, &lexicon)
    };
    assert_eq!((mark("cat cat").left, mark("cat").is_right()), (1, false));
    assert!(mark("cat cart tac act").is_right());
    assert_eq!(
        (mark("cat atc act").wrong, mark("cat atc act").is_right()),
        (vec![word("atc")], false)
    );
}

#[test]
fn version_1_opens_also_from_a_spreadsheet_and_is_written_again_as_it_was() {
    let cards = Cards::parse(VERSION_1).unwrap();
    assert_eq!(cards.to_string(), VERSION_1);
    let saved = format!("\u{feff}{}", VERSION_1.replace(',', ";").replace('\n', ";;\r\n"));
    assert_eq!(Cards::parse(&saved).unwrap(), cards);
    let moved = "Note,Due,Last,Missed,Asked,Streak,Alphagram,Language\n,2060,2000,1,1,0,IIKŞ,tr\n";
    assert_eq!(Cards::parse(&format!("{moved}{VERSION_1}")).unwrap(), cards);
    let (english, lexicon) = (Alphabet::english(), list("cat emu"));
    let standing = Deck::of_cards(&cards, &lexicon).standing(&cards, &english, 238_000);
    assert_eq!((standing.total, standing.next, standing.wait_seconds), (1, None, Some(600)));
}

#[test]
fn the_later_answer_wins_a_merge_and_other_text_is_refused() {
    let (old, mut new) = (Cards::parse(VERSION_1).unwrap(), Cards::parse(VERSION_1).unwrap());
    new.record(&Alphabet::english(), &word("cat"), false, 500);
    assert_eq!(Cards::parse(&format!("{new}{old}")).unwrap(), new);
    assert_eq!(Cards::parse(&format!("{old}{new}")).unwrap(), new);
    for text in ["cat", "en,ACT,1,1,1,1", "en,=ACT,1,1,1,1,1", "en,ACT,1,1,1,1,-1"] {
        assert!(matches!(Cards::parse(text), Err(CardsError::NotACard { line: 1, .. })), "{text}");
    }
    assert!(Cards::parse(r#"en,ACT,1,1,1,"1,798,615,970","1,798,680,770""#).is_err());
    assert_eq!(Cards::parse(r#""en,ACT,1,1,1,1,1""#).unwrap().iter().len(), 1);
    let later = Cards::parse(&VERSION_1.replace("version 1", "version 2"));
    assert_eq!(later, Err(CardsError::CardsVersion { found: 2, known: 1 }));
}
