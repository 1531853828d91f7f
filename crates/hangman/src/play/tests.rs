//! The rules of both games.

use std::collections::BTreeSet;

use proptest::prelude::*;
use wordwright_lexicon::{Alphabet, LetterSet, Marks};

use super::*;
use crate::Layout;
use crate::testing::{config, english, lexicons, word};

fn letter(text: &str) -> Move {
    Move::Letter(word(text)[0])
}

#[test]
fn a_repeated_guess_is_free_and_a_wrong_word_is_not() {
    let mut game = Game::honest(&word("cat"), &Alphabet::english(), 3).unwrap();
    let moves =
        [letter("z"), letter("z"), letter("a"), Move::Word(word("bat")), Move::Word(word("bat"))];
    let replies = moves.map(|guess| game.play(guess).unwrap());
    assert_eq!(
        replies,
        [Verdict::Miss, Verdict::Repeat, Verdict::Hit, Verdict::Miss, Verdict::Repeat]
    );
    assert_eq!((game.position().lives_left(), game.status()), (1, Status::Playing));
    assert_eq!(game.play(Move::Word(word("cat"))), Some(Verdict::Hit));
    assert!(game.position().board().is_complete());
    assert_eq!(game.play(letter("q")), None);
}

#[test]
fn the_evil_setter_dodges_until_it_cannot() {
    let mut game = Game::evil(&english("bat cat hat"), 3, 6, 0).unwrap();
    let replies = ["b", "c", "h"].map(|text| game.play(letter(text)).unwrap());
    assert_eq!(replies, [Verdict::Miss, Verdict::Miss, Verdict::Hit]);
}

proptest! {
    #![proptest_config(config(50))]

    #[test]
    fn the_evil_setter_never_lies(lexicon in lexicons(6, 2..=5, 1..80), order in prop::collection::vec(0..6u8, 8)) {
        let mut game = Game::evil(&lexicon, lexicon.max_length(), 4, 1).unwrap();
        let mut boards = Vec::new();
        for index in order {
            game.play(Move::Letter(wordwright_lexicon::Letter::new(62 - 5 * index)));
            boards.push(game.position().board().clone());
        }
        prop_assert!(lexicon.contains(game.secret()));
        prop_assert!(boards.iter().all(|board| board.fits(game.secret())));
        prop_assert_eq!((game.position().board().called() - LetterSet::of(game.secret())).len() as u32, 4 - game.position().lives_left());
    }
}

#[test]
fn secrets_are_fair_and_follow_the_level() {
    let lexicon = english("tease seat east teas sate eats jazz fuzz quiz rude paris")
        .with_marks([word("rude")], Marks::OFFENSIVE)
        .with_marks([word("paris")], Marks::NAME);
    let picks = |level| {
        (0..60).map(|seed| pick_secret(&lexicon, 4..=5, level, seed).unwrap()).collect::<Vec<_>>()
    };
    let (easy, hard) = (picks(Difficulty::Easy), picks(Difficulty::Hard));
    assert!(
        easy.iter().chain(&hard).all(|secret| lexicon.find(secret).unwrap().marks().is_empty())
    );
    let with_z =
        |secrets: &[&[_]]| secrets.iter().filter(|secret| secret.contains(&word("z")[0])).count();
    assert!(with_z(&easy) < 3 && with_z(&hard) > 30);
    assert_eq!(pick_secret(&lexicon, 9..=9, Difficulty::Easy, 0), None);
}

fn answered(length: usize, answers: &[&str]) -> Answers {
    let mut game = Answers::new(Layout::plain(length), &Alphabet::english(), 6).unwrap();
    answers.iter().for_each(|text| game.add(text).unwrap());
    game
}

#[test]
fn a_contradiction_names_the_earlier_answer() {
    let mut game = answered(3, &["e:no", "a:2", "cat:no", "t:-at"]);
    for (earlier, text) in (1..).zip(["e:1", "o:2", "c:1", "bag:yes"]) {
        let error = game.add(text).unwrap_err();
        assert!(
            matches!(error, AnswerError::AnswersContradict { answer, .. } if answer == earlier)
        );
    }
    assert_eq!(game.add("s:4"), Err(AnswerError::NoSuchCell { cell: 4, cells: 3 }));
    assert_eq!(game.position().lives_left(), 4);
}

#[test]
fn lengths_in_an_answer_do_not_pass_for_a_miss() {
    assert_eq!(answered(8, &[]).add("a:2-6"), Err(AnswerError::AnswerWithCells));
}

#[test]
fn a_board_in_an_answer_may_have_dashes_for_hidden_cells() {
    let game = answered(3, &["c:1", "t:c-t"]);
    assert_eq!(game.position().text(&Alphabet::english()), "c_t");
}

#[test]
fn a_slip_is_suspected_only_if_no_word_fits_and_never_by_an_unwanted_word() {
    let game = answered(3, &["e:no", "a:2", "cat:no", "t:3"]);
    let slip = |words, unwanted| {
        let doubt = game.likely_slip(&english(words), &|letters| letters == word(unwanted));
        doubt.map(|doubt| (doubt.word, doubt.answer))
    };
    assert_eq!(slip("cat dog eat", "dog"), Some(("eat".into(), 1)));
    assert_eq!(slip("cat dog eat", "eat"), None);
    assert_eq!(slip("cat eat rat", "rat"), None);
}

fn deck(entries: &[&str]) -> Deck {
    Deck::new(entries, &Alphabet::english(), &|letters| letters == word("rude")).0
}

#[test]
fn a_deck_deals_all_before_any_again_and_none_twice_running() {
    let entries = ["fig", "Paris", "candy cane", "jack-o'-lantern", "pomegranates", "a"];
    for (size, seed) in (2..=entries.len()).flat_map(|size| (0..20).map(move |seed| (size, seed))) {
        let deck = deck(&entries[..size]);
        let dealt = (0..4 * size as u32).map(|dealt| deck.deal(seed, dealt).unwrap().letters());
        let dealt = Vec::from_iter(dealt);
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(dealt.chunks(size).all(|pass| BTreeSet::from_iter(pass).len() == size));
    }
    assert_eq!(deck(&["fig", "FIG", "so rude", "", "ß?#"]).len(), 1);
    assert_eq!(deck(&[]).deal(0, 0), None);
}

#[test]
fn a_deck_hints_from_entries_of_the_boards_shape_and_names_none() {
    let (deck, english) = (deck(&["hot dog", "top hat", "banana"]), Alphabet::english());
    let position = |text| {
        let secret = Layout::parse_secret(text, &english).unwrap();
        Game::with_secret(&secret, &english, 6).unwrap().position()
    };
    let hint = deck.hint(&position("hot dog")).unwrap();
    assert_eq!((hint.total, hint.letter, hint.words.len()), (2, Some(word("h")[0]), 0));
    assert_eq!(deck.hint(&position("ab cdef")), None);
}

#[test]
fn a_seal_of_version_1_opens_and_a_changed_one_does_not() {
    let (english, kept) = (Alphabet::english(), "1ebe9a60d77aec1b7e9a7b34348a10010a8");
    let seal = Seal::parse(kept, &english).unwrap();
    assert_eq!(seal.secret, Layout::parse_secret("candy cane", &english).unwrap());
    assert_eq!(seal.write(&english), kept);
    for cut in 0..kept.len() {
        let changed = format!("{}{}", &kept[..cut], &kept[cut + 1..]);
        for text in [&kept[..cut], &changed, &format!("{changed}é")] {
            assert_eq!(Seal::parse(text, &english), Err(SealError::SecretDamaged));
        }
    }
    let spaced = Seal { secret: Layout::parse_secret("a  b", &english).unwrap(), moves: 0 };
    assert_eq!(Seal::parse(&spaced.write(&english), &english), Ok(spaced));
}

proptest! {
    #![proptest_config(config(50))]

    #[test]
    fn a_resumed_evil_game_answers_as_it_did_with_any_list(old in lexicons(6, 3..=3, 1..60), new in lexicons(6, 2..=4, 1..60), order in prop::collection::vec(0..6u8, 1..7)) {
        let letters = order.iter().map(|index| Move::Letter(wordwright_lexicon::Letter::new(62 - 5 * index)));
        let whole = Move::Word(old.words().next().unwrap().letters().to_vec());
        let moves = Vec::from_iter([whole].into_iter().chain(letters));
        let play = |game: &mut Game, moves: &[Move]| Vec::from_iter(moves.iter().map(|own| game.play(own.clone())));
        let mut game = Game::evil(&old, 3, 4, 1).unwrap();
        let (last, earlier) = moves.split_last().unwrap();
        let verdicts = play(&mut game, earlier);
        let resume = |list| Game::resume(&game.seal(), old.alphabet(), Some(list), 4, 1).unwrap();
        let (mut same, mut other) = (resume(&old), resume(&new));
        for resumed in [&mut same, &mut other] {
            prop_assert_eq!(&play(resumed, earlier), &verdicts);
            prop_assert_eq!((resumed.secret(), resumed.status()), (game.secret(), game.status()));
        }
        prop_assert_eq!(same.play(last.clone()), game.play(last.clone()));
    }
}
