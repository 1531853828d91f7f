//! The endgame and pre-endgame solvers, on the ends of games with the built-in English words.

use criterion::{Criterion, criterion_group, criterion_main};
use wordwright_lexicon::{Bytes, Control, Lexicon};
use wordwright_scrabble::{
    Endgame, Game, Leaves, MoveGenerator, Position, PreEndgame, Rules, WordIndex,
};

const POSITIONS_PER_GROUP: usize = 10;
/// Endgames with full racks can take minutes to prove, so those are timed for a fixed amount of work.
const POSITION_LIMIT: u64 = 10_000;
const SMALL_ENDGAME_TILES: usize = 8;

fn ends_of_games(generator: &mut MoveGenerator, rules: &Rules, leaves: &Leaves) -> Vec<Position> {
    let mut positions = Vec::new();
    for deal in 0..100 {
        let mut game = Game::new(rules, 1, deal).unwrap();
        while !game.is_over() {
            let position = game.position();
            game.make(generator.best_move(&position, leaves).action(), |_| true).unwrap();
            positions.extend((position.bag_len() <= 2).then_some(position));
        }
    }
    positions
}

fn solvers(criterion: &mut Criterion) {
    let rules = Rules::english();
    let words = Bytes::from_static(wordwright_data_words::ENGLISH);
    let index = WordIndex::new(&Lexicon::from_bytes(words, rules.alphabet().clone()).unwrap());
    let leaves = Leaves::from_bytes(Bytes::from_static(wordwright_data_leaves::ENGLISH)).unwrap();
    let mut generator = MoveGenerator::new(&rules, &index);
    let (positions, control) = (ends_of_games(&mut generator, &rules, &leaves), Control::new());
    let with_tiles = |tiles: std::ops::RangeInclusive<usize>| -> Vec<&Position> {
        let fits = |position: &&Position| {
            tiles.contains(&(position.rack().len() + position.unseen().len()))
        };
        positions.iter().filter(fits).take(POSITIONS_PER_GROUP).collect()
    };

    let mut group = criterion.benchmark_group("endgame");
    group.sample_size(10);
    for (name, tiles, limit) in
        [("small", 0..=SMALL_ENDGAME_TILES, None), ("full racks", 14..=14, Some(POSITION_LIMIT))]
    {
        let (mut endgame, positions) = (Endgame::default(), with_tiles(tiles));
        (endgame.one_thread, endgame.position_limit) = (true, limit);
        let solve = |position: &&Position| endgame.solve(&generator, position, &control).unwrap();
        group.bench_function(name, |bencher| {
            bencher.iter(|| positions.iter().map(solve).collect::<Vec<_>>())
        });
    }
    for (name, tiles) in [("one in the bag", 15), ("two in the bag", 16)] {
        let (mut search, positions) = (PreEndgame::default(), with_tiles(tiles..=tiles));
        search.position_limit = Some(POSITION_LIMIT);
        let solve =
            |position: &&Position| search.solve(&generator, position, &leaves, &control).unwrap();
        group.bench_function(name, |bencher| {
            bencher.iter(|| positions.iter().map(solve).collect::<Vec<_>>())
        });
    }
    group.finish();
}

criterion_group!(benches, solvers);
criterion_main!(benches);
