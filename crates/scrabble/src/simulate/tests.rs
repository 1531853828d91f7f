use proptest::prelude::*;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::win::win_probability;
use super::*;
use crate::movegen::tests::{config, index_of, random_words};
use crate::{BoardTile, Cgp, Direction, Game, Play, Rack, Rules, Square, WordIndex};

struct Fixture {
    generator: MoveGenerator,
    leaves: Leaves,
}

impl Fixture {
    fn with_words(index: &WordIndex) -> Fixture {
        let rules = Rules::english();
        Fixture { generator: MoveGenerator::new(&rules, index), leaves: Leaves::estimate(&rules) }
    }

    fn new() -> Fixture {
        Fixture::with_words(&index_of(&random_words(
            &Rules::english(),
            3000,
            &mut ChaCha8Rng::seed_from_u64(1),
        )))
    }

    /// The first position of a static game with at most `bag_len` tiles in the bag, and the opponent's rack.
    fn position(&mut self, bag_len: usize) -> (Position, Rack) {
        let rules = Rules::english();
        let mut game = Game::new(&rules, 3, 0).unwrap();
        while game.bag_len() > bag_len {
            game.make(self.generator.best_move(&game.position(), &self.leaves).action(), |_| true)
                .unwrap();
        }
        (game.position(), game.rack(1 - game.to_move()))
    }

    fn run(&mut self, settings: &Simulation, position: &Position) -> SimulationResult {
        settings.run(&mut self.generator, position, &self.leaves, &Control::new()).unwrap()
    }
}

fn brief() -> Simulation {
    Simulation { candidates: 6, iterations: 110, ..Simulation::default() }
}

#[test]
fn results_do_not_depend_on_threads_or_on_the_opponents_rack() {
    let mut fixture = Fixture::new();
    let (position, hidden) = fixture.position(60);
    let shown = position.setup().clone().with_opponent_rack(hidden);
    let shown = Position::new(shown, &Rules::english()).unwrap();
    let mut run = |threads, position| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| fixture.run(&brief(), position))
    };
    let result = run(1, &position);
    assert_eq!(result, run(3, &shown));
    assert!(result.moves.is_sorted_by(|a, b| a.win_probability >= b.win_probability));
    assert!(result.moves.iter().all(|tried| tried.standard_error > 0.0));
}

#[test]
fn losers_are_dropped_unless_included() {
    let mut fixture = Fixture::new();
    let (position, _) = fixture.position(60);
    let result = fixture
        .run(&Simulation { candidates: 30, include: vec![Move::Pass], ..brief() }, &position);
    let pass = result.moves.iter().find(|tried| tried.ranked.action() == Move::Pass).unwrap();
    assert_eq!((result.moves.len(), pass.iterations, result.moves[0].iterations), (31, 110, 110));
    assert!(pass.win_probability < result.moves[0].win_probability);
    assert!(result.moves.iter().any(|tried| tried.iterations < 110));
}

proptest! {
    #![proptest_config(config(8))]

    #[test]
    fn dropping_losers_keeps_the_best_move(bag_len in 20..80usize, seed: u64) {
        let mut fixture = Fixture::new();
        let (position, _) = fixture.position(bag_len);
        let pruned = Simulation { candidates: 12, seed, ..brief() };
        let all = fixture.run(&Simulation { drop_losers: false, ..pruned.clone() }, &position);
        let pruned = fixture.run(&pruned, &position);
        prop_assert!(pruned.plies < all.plies);
        prop_assert_eq!(pruned.moves[0], all.moves[0]);
        for stayed in pruned.moves.iter().filter(|tried| tried.iterations == all.iterations) {
            prop_assert!(all.moves.contains(stayed));
        }
    }
}

#[test]
fn with_an_empty_bag_the_one_future_is_played_out() {
    let mut fixture = Fixture::new();
    let (position, _) = fixture.position(0);
    let result = fixture.run(&brief(), &position);
    assert_eq!(result.iterations, 1);
    for tried in result.moves {
        let spread = f64::from(position.spread()) + tried.spread_change;
        assert_eq!(
            tried.win_probability,
            if spread == 0.0 { 0.5 } else { f64::from(spread > 0.0) }
        );
    }
}

#[test]
fn no_time_still_gives_a_ranking() {
    let mut fixture = Fixture::new();
    let (position, _) = fixture.position(60);
    let result = brief()
        .run(&mut fixture.generator, &position, &fixture.leaves, &Control::new().with_seconds(0.0))
        .unwrap();
    assert_eq!((result.moves.len(), result.iterations), (6, ITERATIONS_PER_TASK));
}

#[test]
fn an_opponent_who_passed_up_a_far_better_play_lacks_its_tile() {
    let rules = Rules::english();
    let words = ["retain", "zretain"].map(|word| rules.alphabet().parse_word(word).unwrap());
    let fixture = Fixture::with_words(&WordIndex::from_words(words.iter().map(Vec::as_slice)));
    let cgp = "15/15/15/15/15/15/15/7RETAIN2/15/15/15/15/15/15/15 AAEEIIO/ 0/14 0 lm 8H.RETAIN;";
    let position = Cgp::parse(cgp).unwrap().position(&rules).unwrap();
    let likely = LikelyLeaves::infer(
        &fixture.generator,
        &fixture.leaves,
        &position,
        (0, 1000),
        1,
        &Control::new(),
    );
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let kept: Vec<String> = (0..2000).map(|_| rules.rack_text(likely.sample(&mut rng))).collect();
    assert!(!kept.iter().any(|leave| leave == "Z" || leave == "?"));
    assert!(kept.iter().any(|leave| leave == "Q"));
}

#[test]
fn a_lead_is_safer_the_fewer_tiles_are_left() {
    let chances = [0, 10, 70, 200].map(|bag_len| win_probability(40.0, bag_len));
    assert!(chances.is_sorted_by(|a, b| a > b) && chances[3] > 0.5, "{chances:?}");
}

#[test]
fn an_included_play_that_runs_off_the_board_is_refused() {
    let mut fixture = Fixture::new();
    let (position, _) = fixture.position(86);
    let tiles = position.rack().iter().filter_map(|tile| tile.letter()).map(BoardTile::of);
    let play = Play::new(Square::new(7, 14), Direction::Across, tiles.map(Some)).unwrap();
    let simulation = Simulation { include: vec![play.into()], ..brief() };
    let refused =
        simulation.run(&mut fixture.generator, &position, &fixture.leaves, &Control::new());
    assert_eq!(refused.unwrap_err().to_string(), "the word runs off the board");
}

#[test]
fn one_tile_is_one_candidate_whichever_way_it_is_written() {
    let rules = Rules::english();
    let word = rules.alphabet().parse_word("aa").unwrap();
    let mut fixture = Fixture::with_words(&WordIndex::from_words([&word[..]]));
    let cgp = "15/15/15/15/15/15/15/7AA6/7A7/15/15/15/15/15/15 A/ 0/0 0";
    let position = Cgp::parse(cgp).unwrap().position(&rules).unwrap();
    let down = Move::Play(rules.parse_play("I8", ".A", position.board()).unwrap());
    let moves = fixture.run(&Simulation { include: vec![down], ..brief() }, &position).moves;
    assert_eq!(moves.iter().filter(|tried| tried.ranked.action().is_same(&down)).count(), 1);
}

#[test]
fn one_thread_gives_the_same_result() {
    let mut fixture = Fixture::new();
    let (position, _) = fixture.position(60);
    let alone = fixture.run(&Simulation { one_thread: true, ..brief() }, &position);
    assert_eq!(alone, fixture.run(&brief(), &position));
    assert_eq!(alone.moves[0].gap_error, 0.0);
    assert!(alone.moves[1].gap_error > 0.0);
}

#[test]
fn the_opponent_is_dealt_the_tiles_of_a_withdrawn_play() {
    let rules = Rules::english();
    let text =
        "#player1 a A\n#player2 b B\n>a: JQXZ 8G JQXZ +72 72\n>a: JQXZ -- -72 0\n#rack2 AEINRST";
    let replay = crate::Record::parse(text).unwrap().replay(&rules).unwrap();
    let position = Position::new(replay.after, &rules).unwrap();
    for iteration in 0..20 {
        let dealt = deal(&position, &LikelyLeaves::default(), 1, iteration).game.racks[1];
        assert!(dealt.is_full() && dealt.without(rules.parse_rack("JQXZ").unwrap()).is_ok());
    }
}

#[test]
fn an_evaluation_decides_until_the_deals_outweigh_it() {
    let mut race = Race::new(2, Some(vec![0.6, 0.5]), 50);
    let mut leader_after = |deals| {
        for _ in 0..deals {
            race.record(&[0.4, 0.5].map(|win| Outcome { win, ..Outcome::default() }));
        }
        let standings = race.standings();
        usize::from(standings[1].merit() > standings[0].merit())
    };
    assert_eq!([leader_after(90), leader_after(20)], [0, 1]);
}

#[test]
fn with_an_evaluation_results_do_not_depend_on_threads() {
    let (kit, positions) = crate::evaluation::tests::random_game(0, 1);
    let simulation = Simulation { include: vec![Move::Pass], iterations: 140, ..brief() };
    for position in [&positions[2], positions.iter().rfind(|own| own.bag_len() > 2).unwrap()] {
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| {
                simulation.run(&mut kit.generator(), position, &kit.leaves, &Control::new())
            })
        });
        assert_eq!(one, three);
        let moves = one.unwrap().moves;
        assert!(moves.iter().any(|own| own.ranked.action() == Move::Pass && own.iterations == 140));
    }
}
