use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::movegen::tests::{config, index_of, random_words, rules_number};
use crate::{Adviser, Game, Kit, Leaves, Listing, Move, Position, RankBy, Rules, WordIndex};

/// An evaluation with small random weights.
pub(crate) fn random_evaluation(rules: &Rules, words: &WordIndex, seed: u64) -> Evaluation {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let [midgame, ending] = [midgame::INPUTS, ending::INPUTS].map(|inputs| {
        let mut network = Network::zero(inputs);
        network.rows.as_flattened_mut().fill_with(|| rng.random_range(-0.2..0.2));
        network
    });
    let curve = Curve { drift: -20.0, variance: [1200.0, 90.0], leave: [3.0, 100.0] };
    let spelling = Spelling::new(words.anagrams(), rules.tiles(), rules.alphabet().len());
    Evaluation::of(&Model { curve, spelling, midgame, ending }).unwrap()
}

/// A kit of made-up words under one of the unlike rules, and the positions of a game with it.
pub(crate) fn random_game(rules: usize, seed: u64) -> (Kit, Vec<Position>) {
    let rules = rules_number(rules);
    let words = index_of(&random_words(&rules, 600, &mut ChaCha8Rng::seed_from_u64(seed)));
    let leaves = Leaves::estimate(&rules).with_evaluation(random_evaluation(&rules, &words, seed));
    let kit = Kit::new(rules, words, leaves);
    let (mut game, mut generator) = (Game::new(&kit.rules, seed, 0).unwrap(), kit.generator());
    let mut positions = Vec::new();
    while !game.is_over() {
        positions.push(game.position());
        let best = generator.best_move(&game.position(), &kit.leaves);
        game.make(best.action(), |_| true).unwrap();
    }
    (kit, positions)
}

proptest! {
    #![proptest_config(config(6))]

    #[test]
    fn a_short_ranking_is_the_start_of_the_whole_one(rules in 0..3usize, seed: u64) {
        let (kit, positions) = random_game(rules, seed);
        let mut adviser = Adviser::new(&kit);
        for position in positions.iter().rev().step_by(5) {
            let mut rank = |top| {
                let listing = Listing { top, sort: RankBy::Value, ..Listing::default() };
                adviser.rank(position, &listing).unwrap().0
            };
            let (short, whole) = (rank(2), rank(0));
            prop_assert_eq!(&short[..], &whole[..whole.len().min(2)]);
            prop_assert!(whole.iter().all(|own| (0.0..=1.0).contains(&own.win_probability.unwrap())));
            prop_assert!(whole.is_sorted_by(|a, b| a.win_probability >= b.win_probability));
        }
    }
}

#[test]
fn going_out_is_exact_and_a_sure_win_comes_first() {
    let rules = Rules::new(
        crate::RuleSet::from_toml("[tiles]\na = [6, 1]\nt = [5, 1]").unwrap(),
        &wordwright_lexicon::Alphabet::english(),
    )
    .unwrap();
    let words = ["at", "ta", "tat"].map(|word| rules.alphabet().parse_word(word).unwrap());
    let words = WordIndex::from_words(words.iter().map(Vec::as_slice));
    let leaves = Leaves::estimate(&rules).with_evaluation(random_evaluation(&rules, &words, 1));
    let mut adviser = Adviser::new(&Kit::new(rules.clone(), words, leaves));
    let mut best = |theirs: i32| {
        let cgp = format!("15/15/15/15/15/15/15/7AT6/15/15/15/15/15/15/15 AT/ 0/{theirs} 0");
        let position = crate::Cgp::parse(&cgp).unwrap().position(&rules).unwrap();
        let listing = Listing { top: 0, sort: RankBy::Value, ..Listing::default() };
        let moves = adviser.rank(&position, &listing).unwrap().0;
        let out = moves.iter().find(|own| own.leave.is_empty()).unwrap();
        (out.rank == Some(1), out.win_probability, out.estimated)
    };
    assert_eq!(best(10), (true, Some(1.0), false));
    assert_eq!(best(400).1, Some(0.0));
}

#[test]
fn with_no_evaluation_the_order_is_that_of_equity() {
    let (kit, positions) = random_game(0, 1);
    let (mut generator, leaves) = (kit.generator(), Leaves::estimate(&kit.rules));
    let mut rank = |by| generator.rank(&positions[3], &leaves, by, 8);
    assert_eq!(rank(RankBy::Value), rank(RankBy::Equity));
}

#[test]
fn an_included_pass_is_valued_below_the_best_move() {
    let (kit, positions) = random_game(0, 2);
    let listing = Listing { sort: RankBy::Value, include: vec![Move::Pass], ..Listing::default() };
    let moves = Adviser::new(&kit).rank(&positions[4], &listing).unwrap().0;
    let pass = moves.iter().find(|own| own.included).unwrap();
    assert!(pass.win_probability.unwrap() < moves[0].win_probability.unwrap());
}

#[test]
fn a_quiet_board_helps_the_leader_and_hurts_the_trailer() {
    let chance = |lead, calm| Forecast::corrected(lead, 40.0, [0.0, calm]).chance();
    assert!(chance(50.0, 1.0) > chance(50.0, 0.0) && chance(-50.0, 1.0) < chance(-50.0, 0.0));
    assert!(chance(500.0, -30.0) > chance(100.0, -30.0) && chance(100.0, -30.0) > 0.5);
}

#[test]
fn the_stored_form_reads_back_and_damage_is_refused() {
    let (kit, _) = random_game(2, 1);
    let evaluation = kit.leaves.evaluation().unwrap();
    let bytes = evaluation.to_bytes();
    assert_eq!(&Evaluation::from_bytes(&bytes).unwrap(), evaluation);
    for place in (0..bytes.len()).step_by(397) {
        let mut changed = bytes.clone();
        changed[place] ^= 0x10;
        assert!(Evaluation::from_bytes(&changed).is_err(), "byte {place}");
        assert!(Evaluation::from_bytes(&bytes[..place]).is_err(), "{place} bytes");
    }
    let newer = [b"WWVALUES\x02\x00", &bytes[10..]].concat();
    assert_eq!(Evaluation::from_bytes(&newer), Err(LeavesError::TooNew { found: 2, newest: 1 }));
}
