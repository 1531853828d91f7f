//! The rules, played out on puzzles and wheels whose outcome is certain.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;
use wordwright_lexicon::{Alphabet, Control};

use super::*;
use crate::{Cell, LetterOdds, PastPuzzle, Phrase, Puzzle};

const ANSWERS: [(&str, &str); 8] = [
    ("HOT DOG", "Food"),
    ("HOT DIG", "Event"),
    ("PUMPKIN PIE", "Food"),
    ("FUDGE CAKE", "Food"),
    ("JUMP FOR JOY", "Phrase"),
    ("A PIG IN A POKE", "Phrase"),
    ("BOX OFFICE", "Place"),
    ("WIDOW'S PEAK", "Thing"),
];

pub(super) fn phrase(text: &str) -> Phrase {
    Phrase::parse(text, &Alphabet::english()).unwrap()
}

/// A guesser that knows only these answers, with their weights.
pub(super) struct Known(pub(super) Vec<(Phrase, f64)>);

impl Guesser for Known {
    fn guess(&self, puzzle: &Puzzle, _: &str, ruled_out: &[Phrase]) -> Arc<Belief> {
        let mut solutions = self.0.clone();
        solutions.retain(|(answer, _)| puzzle.admits(answer) && !ruled_out.contains(answer));
        let total: f64 = solutions.iter().map(|(_, weight)| weight).sum();
        solutions.iter_mut().for_each(|(_, weight)| *weight /= total);
        let odds = |letter| {
            let mut odds = LetterOdds { letter, probability: 0.0, expected_count: 0.0 };
            for (answer, chance) in &solutions {
                let hidden = (&Cell::Hidden, &Cell::Letter(letter));
                let copies =
                    puzzle.cells().iter().zip(answer.cells()).filter(|&p| p == hidden).count();
                odds.probability += chance * copies.min(1) as f64;
                odds.expected_count += chance * copies as f64;
            }
            odds
        };
        let open = Alphabet::english().letters() - puzzle.called();
        let mut letters: Vec<_> = open.iter().map(odds).collect();
        letters.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        Arc::new(Belief { solutions, letters })
    }
}

/// The show of 2015, with these changes. The tests of today's rules name them as their `base`.
fn setup(rules: &str, answers: &[(&str, &str)], mode: Mode, rounds: usize) -> Setup {
    let puzzle = |&(answer, category): &(&str, &str)| PastPuzzle::new(phrase(answer), category);
    let rules = Rules::show_2015().changed_by(rules).unwrap();
    let pool = Pool::new(answers.iter().map(puzzle).collect()).unwrap();
    Setup { rounds, ..Setup::new(rules.into(), pool.into(), Alphabet::english(), mode) }
}

/// HOT DOG is the only puzzle.
fn hot_dog(rules: &str, mode: Mode, rounds: usize) -> Setup {
    setup(rules, &ANSWERS[..1], mode, rounds)
}

fn start(setup: &Setup) -> Game<'_> {
    Game::new(setup, 1, 0, Seat::FIRST)
}

/// A game in which the wheel first lands on these wedges, after moves that spin no more often.
fn spinning<'a>(setup: &'a Setup, wedges: &[usize], moves: &str) -> Game<'a> {
    let games = (0..).map(|seed| Game::new(setup, seed, 0, Seat::FIRST));
    let spun =
        |event: &Event| if let Event::Spin { index, .. } = event { Some(*index) } else { None };
    let played = games.filter_map(|mut game| attempt(&mut game, moves).ok().map(|()| game));
    played
        .take(10_000)
        .find(|game| game.events().iter().filter_map(spun).eq(wedges.iter().copied()))
        .unwrap()
}

fn attempt(game: &mut Game, moves: &str) -> Result<(), MoveError> {
    moves.split(", ").try_for_each(|text| game.play(&Move::parse(text, &Alphabet::english())?))
}

/// Plays the moves, and returns the seat in turn and the round's money.
fn play(game: &mut Game, moves: &str) -> (usize, [Money; PLAYERS]) {
    attempt(game, moves).unwrap();
    (game.position().turn.index(), game.position().money)
}

fn board(game: &Game) -> String {
    game.position().puzzle.text(&Alphabet::english())
}

const NO_TOSS_UPS: &str = "opening_tossups = []\nlate_tossups = []\n";

#[test]
fn consonants_pay_by_the_copy_and_vowels_cost_the_same_however_many() {
    let setup = setup("wedges = [500]", &[ANSWERS[2]], Mode::Rounds, 1);
    let mut game = start(&setup);
    assert_eq!(play(&mut game, "spin, call p"), (0, [1500, 0, 0]));
    assert_eq!(play(&mut game, "buy i"), (0, [1250, 0, 0]));
    assert_eq!(board(&game), "P__P_I_ PI_");
}

#[test]
fn a_miss_a_repeat_and_a_wrong_answer_each_end_the_turn() {
    let setup = hot_dog("wedges = [500]", Mode::Rounds, 1);
    let mut game = start(&setup);
    assert_eq!(play(&mut game, "spin, call h, buy e"), (1, [250, 0, 0]));
    assert_eq!(play(&mut game, "spin, call h"), (2, [250, 0, 0]));
    assert_eq!(play(&mut game, "solve hot dig"), (0, [250, 0, 0]));
    assert_eq!(game.position().ruled_out, [phrase("HOT DIG")]);
    assert_eq!(play(&mut game, "spin, call z"), (1, [250, 0, 0]));
}

#[test]
fn only_the_solver_banks_and_the_next_seat_opens() {
    let setup = hot_dog("wedges = ['top']\ntop = [100, 700]", Mode::Rounds, 2);
    let mut game = start(&setup);
    let moves = "spin, call h, pass, pass, spin, call t, spin, call d, solve hot-dog!";
    assert_eq!(play(&mut game, moves), (1, [0; 3]));
    play(&mut game, "spin, call h, solve hot dog");
    assert_eq!((game.position().banked, game.position().phase), ([0, 700, 200], Phase::Over));
}

#[test]
fn refused_moves_name_their_cause_and_change_nothing() {
    let setup = hot_dog("wedges = [200]", Mode::Rounds, 1);
    for (before, refused, cause) in [
        ("spin, call h", "buy o", "costs 250, and you have 200"),
        ("spin, call h, spin, call t", "buy d", "D is a consonant"),
        ("spin, call h, spin, call t, buy o", "buy e", "no vowels remain"),
        ("spin", "call o", "O is a vowel"),
        ("spin", "solve hot dog", "must call a consonant"),
        ("spin, call h", "wild t", "Wild Card"),
        ("spin, call h, spin, call t, spin, call d, spin, call g", "spin", "no consonants"),
        ("solve hot dog", "spin", "over"),
    ] {
        let mut game = start(&setup);
        play(&mut game, before);
        let untouched = game.clone();
        let message = attempt(&mut game, refused).unwrap_err().to_string();
        assert!(message.contains(cause), "{refused}: {message}");
        assert_eq!((game.position(), game.events()), (untouched.position(), untouched.events()));
    }
}

#[test]
fn bankrupt_takes_the_money_and_the_wild_card_and_lose_a_turn_neither() {
    let wheel = "wedges = [500, 'bankrupt', 'lose_a_turn']\nwild_card_wedge = 1";
    let setup = hot_dog(&format!("{NO_TOSS_UPS}{wheel}"), Mode::Show, 2);
    for (wedge, money, card) in [(1, 0, None), (2, 500, Some(Seat::FIRST))] {
        let game = spinning(&setup, &[0, wedge], "spin, call h, spin");
        let position = game.position();
        assert_eq!(
            (position.turn.index(), position.money[0], position.wild_card),
            (1, money, card)
        );
    }
}

#[test]
fn the_wild_card_buys_one_consonant_at_the_last_value() {
    let setup =
        hot_dog(&format!("{NO_TOSS_UPS}wedges = [900]\nwild_card_wedge = 1"), Mode::Show, 2);
    let mut game = start(&setup);
    assert_eq!(play(&mut game, "spin, call h, wild t"), (0, [1800, 0, 0]));
    assert_eq!(attempt(&mut game, "spin, call d, wild g"), Err(MoveError::NoWildCard));

    let rounds = Setup { mode: Mode::Rounds, ..setup.clone() };
    let mut plain = start(&rounds);
    assert_eq!(attempt(&mut plain, "spin, call h, wild t"), Err(MoveError::NoWildCard));
}

#[test]
fn free_play_never_costs_the_turn() {
    let setup = hot_dog("wedges = ['free_play', 900]", Mode::Rounds, 2);
    let moves = "spin, call z, spin, call o, spin, solve hot cog, spin, call t";
    let game = spinning(&setup, &[0; 4], moves);
    assert_eq!((game.position().turn, game.position().money), (Seat::FIRST, [500, 0, 0]));
    assert_eq!(board(&game), "_OT _O_");
}

#[test]
fn the_speed_up_gives_one_letter_and_one_chance_a_turn() {
    let setup =
        hot_dog(&format!("{NO_TOSS_UPS}wedges = [600]\nspeed_up_after_turns = 1"), Mode::Show, 1);
    let mut game = start(&setup);
    play(&mut game, "spin, call h, pass");
    assert_eq!(game.position().phase, Phase::SpeedUpLetter);
    assert_eq!(game.position().amount, Some(1600));
    assert_eq!(play(&mut game, "call t, pass, call o, solve hot cog"), (0, [600, 1600, 0]));
    play(&mut game, "call d, solve hot dog");
    assert_eq!(game.position().banked, [2200, 0, 0]);
}

#[test]
fn a_wrong_answer_locks_a_player_out_of_a_toss_up() {
    let setup = hot_dog("", Mode::Tossup, 2);
    let mut game = start(&setup);
    assert_eq!(game.position().puzzle.hidden(), 5);
    assert_eq!(play(&mut game, "solve hot cog, pass, pass").0, 1);
    assert_eq!(game.position().puzzle.hidden(), 4);
    play(&mut game, "pass, solve hot dog");
    assert_eq!(game.position().banked, [0, 0, 1000]);
    play(&mut game, "solve a, solve b, solve c");
    assert_eq!(game.events().last(), Some(&Event::Unsolved { text: "HOT DOG".into() }));
}

#[test]
fn the_leader_plays_the_bonus_round_with_a_fourth_consonant_for_the_wild_card() {
    let setup =
        hot_dog(&format!("{NO_TOSS_UPS}wedges = [500]\nwild_card_wedge = 1"), Mode::Show, 1);
    let mut game = start(&setup);
    assert_eq!(play(&mut game, "pass, spin, call h, solve hot dog, category 3").0, 1);
    assert_eq!(board(&game), "__T ___");
    for picks in ["pick cdma", "pick cdmta", "pick cdmgh", "pick cdmgao"] {
        assert!(matches!(attempt(&mut game, picks), Err(MoveError::BadPick { .. })), "{picks}");
    }
    play(&mut game, "pick cdmga, solve hit dig, solve hot dog");
    assert_eq!(game.position().banked, [0, 40_500, 0]);
}

#[test]
fn a_stalemate_ends_in_a_free_play() {
    let setup = setup("wedges = [10]", &[("TO", "")], Mode::Rounds, 1);
    let mut game = start(&setup);
    play(&mut game, "spin, call t, pass, pass, pass, pass, pass, pass, call o");
    assert_eq!(board(&game), "TO");
}

#[test]
fn the_show_runs_in_order_and_repeats_no_puzzle() {
    let answers: Vec<_> = (1..40).map(|n| ("AB".repeat(n), ["Odd", "Even"][n % 2])).collect();
    let answers: Vec<_> = answers.iter().map(|(answer, category)| (&**answer, *category)).collect();
    let setup = setup("", &answers, Mode::Show, 4);
    let mut game = start(&setup);
    let mut seen = Vec::new();
    while game.position().phase != Phase::BonusCategory {
        assert!(!seen.contains(game.entry));
        seen.push(game.entry.clone());
        game.play(&Move::Solve(game.entry.answer().clone())).unwrap();
    }
    let name = |event: &Event| match event {
        Event::Tossup { amount, .. } => Some(*amount),
        Event::Round { round, .. } => Some(*round as Money),
        _ => None,
    };
    let order: Vec<_> = game.events().iter().filter_map(name).collect();
    assert_eq!(order, [1000, 2000, 1, 2, 3, 2000, 2000, 2000, 4]);
    assert!(seen[5..8].iter().all(|entry| entry.category() == seen[5].category()));
}

const TODAY: &str = "base = 'show'\nwedges = [500]\n";

#[test]
fn a_solved_round_pays_at_least_the_minimum() {
    let setup = hot_dog(TODAY, Mode::Rounds, 2);
    let mut game = start(&setup);
    play(&mut game, "spin, call h, solve hot dog");
    play(&mut game, "spin, call h, spin, call t, spin, call d, solve hot dog");
    assert_eq!(game.position().banked, [1000, 1500, 0]);
}

#[test]
fn the_second_toss_up_s_winner_starts_and_the_next_seat_follows() {
    let moves = "pass, solve hot dog, pass, pass, solve hot dog";
    let today = hot_dog(TODAY, Mode::Show, 4);
    let mut game = start(&today);
    assert_eq!(play(&mut game, moves).0, 2);
    assert_eq!(play(&mut game, "solve hot dog").0, 0);
    assert_eq!(play(&mut start(&hot_dog("", Mode::Show, 4)), moves).0, 0);
}

#[test]
fn a_sweep_of_the_late_toss_ups_pays_more() {
    let setup = hot_dog(&format!("{TODAY}opening_tossups = []"), Mode::Show, 1);
    let (first, second) = ("solve hot dog", "pass, solve hot dog");
    for (moves, banked) in
        [([second; 3], [0, 10_000, 0]), ([first, second, second], [2000, 4000, 0])]
    {
        let mut game = start(&setup);
        assert_eq!(play(&mut game, &moves.join(", ")).0, 1);
        assert_eq!(game.position().banked, banked);
    }
}

#[test]
fn a_tie_for_the_lead_goes_to_a_toss_up_between_the_leaders() {
    let setup = hot_dog(&format!("{TODAY}{NO_TOSS_UPS}"), Mode::Show, 2);
    let mut game = start(&setup);
    assert_eq!(play(&mut game, "pass, pass, solve hot dog, solve hot dog").0, 1);
    assert!(game.events().contains(&Event::Tie { leaders: vec![1, 2] }));
    // Both are wrong, so another is played.
    assert_eq!(play(&mut game, "solve a, solve b, pass, solve hot dog").0, 2);
    let position = game.position();
    assert_eq!((position.phase, position.banked), (Phase::BonusCategory, [0, 1000, 1000]));
    assert_eq!(position.leaders(), [Seat::FIRST.after(2)]);
}

/// Plays as the standard player does, and stops the match after so many moves.
struct Impatient<'a>(AtomicU32, &'a Control);

impl Contestant for Impatient<'_> {
    fn choose(
        &self,
        seen: &Position,
        guesser: &dyn Guesser,
        rules: &Rules,
        alphabet: &Alphabet,
    ) -> Move {
        if self.0.fetch_sub(1, Ordering::Relaxed) == 0 {
            self.1.cancel();
        }
        Player::Standard.choose(seen, guesser, rules, alphabet)
    }
}

#[test]
fn a_stopped_match_is_a_shorter_one_of_whole_rotations() {
    let (setup, guesser, control) =
        (&setup("", &ANSWERS, Mode::Rounds, 1), &guesser(), Control::new());
    let impatient = Impatient(AtomicU32::new(5000), &control);
    let contest = Match { setup, players: [&impatient; 3], guesser, seed: 5 };
    let stopped = contest.play(100_000, &control).unwrap();
    let games = stopped[0].games;
    assert!(games < 9 || games.is_multiple_of(9));
    assert_eq!(Ok(stopped), contest.play(games, &Control::new()));
}

#[test]
fn an_illegal_move_names_its_player() {
    struct Spinner;
    impl Contestant for Spinner {
        fn choose(&self, _: &Position, _: &dyn Guesser, _: &Rules, _: &Alphabet) -> Move {
            Move::Spin
        }
    }
    let (setup, guesser) = (&hot_dog("", Mode::Tossup, 1), &guesser());
    let contest =
        Match { setup, players: [&Spinner, &Player::Novice, &Player::Novice], guesser, seed: 1 };
    let error = contest.play(1, &Control::new()).unwrap_err();
    assert_eq!(error.to_string(), "player 1 chose 'spin': now you must solve or pass");
}

/// It knows half of the answers, so players also meet boards that they cannot solve.
fn guesser() -> Known {
    Known(ANSWERS[..4].iter().map(|(answer, _)| (phrase(answer), 1.0)).collect())
}

#[test]
fn a_match_is_the_same_on_any_number_of_threads_and_with_a_memo() {
    let setup = &setup("", &ANSWERS, Mode::Rounds, 2);
    let results = |threads, guesser: &dyn Guesser| {
        let players: [&dyn Contestant; 3] = [&Player::Advisor, &Player::Standard, &Player::Novice];
        let contest = Match { setup, players, guesser, seed: 5 };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| contest.play(27, &Control::new())).unwrap()
    };
    let standings = results(1, &guesser());
    assert_eq!(standings, results(3, &Memoised::new(guesser(), 1 << 20)));
    assert!((standings.iter().map(Standing::win_rate).sum::<f64>() - 1.0).abs() < 1e-9);
}

proptest! {
    #![proptest_config(crate::seeded_cases(48))]

    #[test]
    fn computer_players_finish_any_game_with_legal_moves(
        seed: u64,
        mode in prop::sample::select(&[Mode::Show, Mode::Rounds, Mode::Tossup, Mode::Bonus][..]),
        rules in prop::sample::select(&["", "base = 'show'", "wedges = [1, 'free_play']", "vowel_cost = 0"][..]),
        players in prop::array::uniform3(prop::sample::select(
            &[Player::Novice, Player::Casual, Player::Standard, Player::Advisor][..]
        )),
    ) {
        let (setup, guesser) = (setup(rules, &ANSWERS, mode, 2), guesser());
        let mut game = Game::new(&setup, seed, 0, Seat::FIRST);
        for _ in 0..2000 {
            let position = game.position();
            if position.phase == Phase::Over {
                break;
            }
            let player = players[position.turn.index()];
            let chosen = player.choose(position, &guesser, &setup.rules, &setup.alphabet);
            prop_assert_eq!(game.play(&chosen), Ok(()), "{:?}", chosen);
        }
        prop_assert_eq!(game.position().phase, Phase::Over);
        let won = |event: &Event| match event { Event::Solve { amount, .. } | Event::Sweep { amount, .. } => *amount, _ => 0 };
        let banked: Money = game.position().banked.iter().sum();
        prop_assert_eq!(banked, game.events().iter().map(won).sum::<Money>());
    }
}
