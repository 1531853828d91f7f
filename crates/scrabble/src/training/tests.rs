use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::movegen::tests::{index_of, random_words, small_rules};
use crate::{MoveGenerator, Rack, Tile};

fn small_game() -> (Rules, WordIndex) {
    let rules = small_rules();
    let index = index_of(&random_words(&rules, 300, &mut ChaCha8Rng::seed_from_u64(3)));
    (rules, index)
}

#[test]
fn the_value_of_a_rack_is_that_of_its_generated_moves() {
    let (rules, index) = small_game();
    let (kinds, control) = (Kinds::new(&rules), Control::new());
    let (self_play, estimate) = (SelfPlay::new(&rules, &index).unwrap(), Leaves::estimate(&rules));
    let boards: Vec<Board> = (0..BOARDS_PER_ROUND)
        .map(|n| sample_board(self_play.clone(), &estimate, 1, 0, n))
        .collect();
    let mut scores = Scores::new(&rules, &kinds);
    scores.fill(&boards, &rules, &index, &kinds, &control);
    assert_eq!(scores.points_per_step, 1);
    let leaves: Vec<f32> =
        (0..kinds.ranker.bags_up_to(MAX_LEAVE)).map(|rank| (rank % 23) as f32).collect();
    let means = racks::mean_equities(&kinds, &scores, &leaves, &control);

    let rank = |rack: Rack| kinds.ranker.rank(rack.iter().map(|tile| kinds.kind_of[tile.index()]));
    let tiles: Vec<Tile> = rules.tiles().all().iter().collect();
    let (mut generator, mut rng) =
        (MoveGenerator::new(&rules, &index), ChaCha8Rng::seed_from_u64(4));
    for _ in 0..20 {
        let rack = Rack::from_tiles(tiles.sample(&mut rng, RACK_SIZE).copied()).unwrap();
        let kept = (0..127).map(|slots| leaves[rank(crate::hand::part_of(rack, slots))]);
        let exchange = kept.fold(0.0, f32::max);
        let mut sum = 0.0;
        for board in &boards {
            generator.set_board(board);
            let plays = generator.plays(rack).into_iter();
            sum += plays
                .map(|play| play.score().min(255) as f32 + leaves[rank(play.leave(rack))])
                .fold(exchange, f32::max);
        }
        assert_eq!(means[rank(rack)], sum / BOARDS_PER_ROUND as f32);

        let leave = crate::hand::part_of(rack, 0b101_1111);
        let mut rest = *rules.tiles().all();
        leave.iter().for_each(|tile| assert!(rest.remove(tile)));
        let drawn = rest
            .iter()
            .map(|tile| means[rank(Rack::from_tiles(leave.iter().chain([tile])).unwrap())]);
        assert!((means[rank(leave)] - drawn.sum::<f32>() / rest.len() as f32).abs() < 1e-3);
    }
}

#[test]
fn training_is_repeatable_and_prizes_the_blank() {
    let (rules, index) = small_game();
    let train = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            Training { rounds: 2, games: 40, seed: 1 }
                .run(&rules, &index, &Control::new())
                .unwrap()
                .0
        })
    };
    let leaves = train(1);
    assert_eq!(leaves.as_bytes(), train(3).as_bytes());
    assert!(leaves.is_made_for(&rules) && leaves.evaluation().is_some());
    let value = |leave| leaves.value(rules.parse_rack(leave).unwrap());
    assert!(value("?") > value("") && value("") > value("OOOO"));
}

#[test]
fn stopped_training_gives_no_values() {
    let (rules, index) = small_game();
    let stopped = Training::default().run(&rules, &index, &Control::new().with_seconds(0.0));
    assert_eq!(stopped.unwrap_err(), LeavesError::Stopped);
}

#[test]
fn the_rarest_letters_of_a_large_set_borrow_a_like_letter() {
    let letters: Vec<String> = ('\u{4e00}'..).take(40).map(String::from).collect();
    let tile =
        |(n, letter)| format!("\"{letter}\" = [{}, {}]\n", if n < 7 { 1 } else { 2 }, n % 20);
    let language = format!(
        "code = \"zz\"\nname = \"Wide\"\nletters = \"{}\"\nvowels = \"{}\"\n[tiles]\n{}",
        letters.join(" "),
        letters[39],
        letters.iter().enumerate().map(tile).collect::<String>()
    );
    let alphabet = wordwright_lexicon::Alphabet::from_toml(&language).unwrap();
    let kinds = Kinds::new(&Rules::new(crate::RuleSet::standard(), &alphabet).unwrap());
    let trained_as = |index: usize| kinds.tiles[usize::from(kinds.kind_of[index])].index();
    assert_eq!(kinds.tiles.len(), 34);
    assert_eq!([0, 3, 8, 23].map(trained_as), [0, 23, 8, 23]);
}
