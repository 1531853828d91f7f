//! The walk against playing each game alone, and the strategies against their definitions.

use std::collections::{BTreeMap, HashSet};
use std::sync::Mutex;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use wordwright_lexicon::{Control, Letter, LetterSet, Lexicon, Marks};

use crate::strategy::{
    Best, CountBy, Entropy, Fallible, FixedOrder, Frequency, Lookahead, Spelling,
};
use crate::testing::{config, english, lexicons, word};
use crate::{Board, Guesser, Limit, Player, Secrets, Strategy, Study, Turn};

/// Asks for a letter that is not open, and is therefore played in alphabetical order.
struct Stubborn;

impl Strategy for Stubborn {
    fn guess(&self, turn: &Turn<'_>) -> Option<Letter> {
        turn.board().called().first()
    }
}

fn quick_strategies(lexicon: &Lexicon) -> Vec<Box<dyn Strategy>> {
    let mut all: Vec<Box<dyn Strategy>> =
        vec![Box::new(Entropy), Box::new(Lookahead), Box::new(Stubborn)];
    for count_by in [CountBy::Words, CountBy::Occurrences] {
        all.push(Box::new(FixedOrder::by_length(lexicon, count_by)));
        for counter in
            [Frequency::pattern, Frequency::exclusion, Frequency::consistent, Frequency::presence]
        {
            all.push(Box::new(counter().with_count_by(count_by)));
        }
    }
    all
}

fn assert_walk_equals_traces(
    lexicon: &Lexicon,
    strategy: &dyn Strategy,
    secrets: &Secrets,
    step: usize,
) {
    let (guesser, limit) = (Guesser::new(lexicon, strategy), Limit::Lives(3));
    let games = guesser.simulate(secrets, limit);
    assert_eq!(games.iter().count(), secrets.len());
    for game in games.iter().step_by(step) {
        assert_eq!(game.outcome(), guesser.trace(game.secret(), limit).outcome);
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn a_walk_equals_playing_each_game(lexicon in lexicons(7, 1..=19, 1..400)) {
        let (all, some) = (Secrets::every_word(&lexicon, ..), Secrets::uniform(&lexicon, .., 30, 1));
        for strategy in quick_strategies(&lexicon) {
            assert_walk_equals_traces(&lexicon, &*strategy, &all, 29);
            assert_walk_equals_traces(&lexicon, &*strategy, &some, 5);
        }
    }

    #[test]
    fn so_it_does_for_unknown_secrets(lexicon in lexicons(6, 3..=4, 1..60), others in lexicons(7, 3..=3, 1..12)) {
        let mut strategies = quick_strategies(&lexicon);
        strategies.push(Box::new(Best::new(&lexicon)));
        for strategy in &strategies {
            assert_walk_equals_traces(&lexicon, &**strategy, &Secrets::every_word(&others, ..), 3);
            assert_walk_equals_traces(&lexicon, &**strategy, &Secrets::every_word(&lexicon, ..), 19);
        }
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn counts_and_entropy_follow_their_definitions(lexicon in lexicons(12, 2..=20, 1..300), called in 0..4u8) {
        let secret = lexicon.words().next().unwrap().letters();
        let board = Board::of_secret(secret, (0..called).map(|n| Letter::new(7 + 10 * n)).collect());
        let fits: Vec<_> = board.candidates(&lexicon).map(|word| word.letters()).collect();
        let holders = |letter: &Letter| fits.iter().filter(|word| word.contains(letter)).count();
        let open = lexicon.alphabet().letters() - board.called();
        let mut letters: Vec<Letter> = open.iter().filter(|letter| holders(letter) > 0).collect();
        letters.sort_by_key(|letter| std::cmp::Reverse(holders(letter)));
        let doubt = |letter: &Letter| {
            let mut classes = BTreeMap::new();
            for word in &fits {
                *classes.entry(Vec::from_iter(word.iter().map(|cell| cell == letter))).or_insert(0.0) += 1.0;
            }
            classes.values().map(|&n: &f64| (65536.0 * n * n.log2()).round() as u64).sum::<u64>()
        };
        let guess = |strategy: &dyn Strategy| Guesser::new(&lexicon, strategy).guess(&board, Some(6));
        prop_assert_eq!(guess(&Frequency::consistent()), letters.first().copied());
        prop_assert_eq!(guess(&Entropy), letters.iter().copied().min_by_key(doubt));
        prop_assert!(fits.contains(&secret));
    }
}

#[test]
fn each_scope_sees_its_own_words() {
    let lexicon = english("aba abb abc aca ada adb cab dab");
    let board = Board::parse("a__", "c", lexicon.alphabet()).unwrap();
    let seen = |strategy: Frequency| {
        Guesser::new(&lexicon, &strategy)
            .with_turn(&board, None, &|_| false, |turn| turn.words().len())
    };
    let strategies =
        [Frequency::pattern, Frequency::exclusion, Frequency::consistent, Frequency::presence];
    assert_eq!(strategies.map(|strategy| seen(strategy())), [6, 4, 2, 5]);
}

#[test]
fn each_way_of_counting_has_its_own_favourite() {
    let alphabet = wordwright_lexicon::Alphabet::english();
    let (lexicon, _) = Lexicon::parse("abb 1\nacd 1\naef 1\nbbg 1\nxyz 50\n", alphabet).unwrap();
    let board = Board::of_secret(&word("abb"), LetterSet::EMPTY);
    let favourite = |count_by| {
        let overall = FixedOrder::overall(&lexicon, .., count_by);
        Guesser::new(&lexicon, &overall).guess(&board, None).unwrap()
    };
    assert_eq!(
        [CountBy::Words, CountBy::Occurrences, CountBy::Text].map(favourite)[..],
        word("abx")
    );
}

#[test]
fn spelling_finishes_a_word_that_the_list_lacks() {
    let lexicon = english("walk walking talk talking jump jumped sing singing read reading");
    let spelling = Spelling::new(&lexicon);
    let board = Board::parse("jumpin_", "", lexicon.alphabet()).unwrap();
    assert_eq!(Guesser::new(&lexicon, &spelling).guess(&board, Some(1)), Some(word("g")[0]));
}

#[test]
fn draws_follow_the_seed_and_the_frequencies_over_the_whole_list() {
    let alphabet = wordwright_lexicon::Alphabet::english();
    let (lexicon, _) = Lexicon::parse("bad 50\ncat 40\nzebu 10\n", alphabet).unwrap();
    let lexicon = lexicon.with_marks([word("bad")], Marks::OFFENSIVE);
    let counts = |secrets: Secrets| {
        let games = Guesser::new(&lexicon, &Entropy).simulate(&secrets, Limit::Lives(6));
        ["bad", "cat", "zebu"]
            .map(|text| games.iter().filter(|game| game.secret() == word(text)).count())
    };
    let weighted = counts(Secrets::by_frequency(&lexicon, .., 1000, 5));
    assert!(matches!(weighted, [440..560, 340..460, 60..140]), "{weighted:?}");
    assert_eq!(weighted, counts(Secrets::by_frequency(&lexicon, .., 1000, 5)));
    assert!(matches!(
        counts(Secrets::uniform(&lexicon, .., 1000, 5)),
        [280..390, 280..390, 280..390]
    ));
}

#[test]
fn a_stopped_simulation_leaves_its_games_out() {
    let lexicon = english("cat dog");
    let secrets = Secrets::every_word(&lexicon, ..);
    let guesser = Guesser::new(&lexicon, &Entropy).with_control(&Control::new().with_seconds(0.0));
    assert_eq!(guesser.simulate(&secrets, Limit::Lives(6)).iter().count(), 0);
}

fn everyday() -> Lexicon {
    let bytes = wordwright_lexicon::Bytes::from_static(wordwright_data_words::ENGLISH_EVERYDAY);
    Lexicon::from_bytes(bytes, wordwright_lexicon::Alphabet::english()).unwrap()
}

#[test]
fn a_stopped_study_is_a_fair_sample_for_every_player() {
    let (lexicon, limit) = (everyday(), Limit::Lives(6));
    let secrets = Secrets::every_word(&lexicon, ..);
    let (pattern, consistent) = (Frequency::pattern(), Frequency::consistent());
    let own = Fallible::<_, ()>::new(|turn| Ok(turn.commonest_letter()));
    let players = [&own as &dyn Strategy, &pattern, &consistent, &Entropy]
        .map(|strategy| Player::new("any", strategy));
    let whole = Study::play(&lexicon, &players, &secrets, limit, 0, &Control::new());
    assert!(!whole.is_partial() && whole.runs[0].result.win_rate_interval.is_none());

    let button = Control::new();
    let (pressed, enough) = (button.clone(), 3 * secrets.len() as u64 + 1500);
    let control = button.with_progress(move |progress| {
        if progress.done >= enough {
            pressed.cancel();
        }
    });
    let stopped = Study::play(&lexicon, &players, &secrets, limit, 0, &control);
    assert!(stopped.is_partial());
    for (part, all) in stopped.runs.iter().zip(&whole.runs) {
        let rate = all.result.wins as f64 / all.result.games as f64;
        let [low, high] = part.result.win_rate_interval.unwrap_or([rate; 2]);
        assert!(part.result.games > 1000 && (low..=high).contains(&rate), "{:?}", part.result);
        let mut pairs = part.games.beside(&all.games).flat_map(|(_, pairs)| pairs);
        assert!(pairs.all(|[early, late]| early == late));
    }
}

#[test]
fn a_player_is_asked_once_for_each_board_over_all_the_rounds() {
    let lexicon = everyday();
    let secrets = Secrets::uniform(&lexicon, .., 500, 1);
    let seen = Mutex::new(HashSet::new());
    let player = Fallible::new(|turn| match seen.lock().unwrap().insert(turn.board()) {
        true => Ok(turn.commonest_letter()),
        false => Err(turn.board()),
    });
    let games = Guesser::new(&lexicon, &player).simulate(&secrets, Limit::Lives(6));
    assert_eq!((games.iter().count(), player.into_error()), (500, None));
}
