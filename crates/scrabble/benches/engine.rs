//! Move generation, self-play and simulation on the built-in English words and leaves.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use wordwright_lexicon::{Bytes, Control, Lexicon};
use wordwright_scrabble::{
    Game, Leaves, MoveGenerator, Position, Rules, SelfPlay, Simulation, Tile, WordIndex,
};

/// Enough games to meet a few dozen racks with both blanks.
const GAMES: u64 = 200;
const POSITIONS_PER_GROUP: usize = 200;

struct English {
    rules: Rules,
    lexicon: Lexicon,
    index: WordIndex,
    leaves: Leaves,
}

impl English {
    fn new() -> English {
        let rules = Rules::english();
        let words = Bytes::from_static(wordwright_data_words::ENGLISH);
        let lexicon = Lexicon::from_bytes(words, rules.alphabet().clone()).unwrap();
        let index = WordIndex::new(&lexicon);
        index.prepare_for_long_work();
        let leaves =
            Leaves::from_bytes(Bytes::from_static(wordwright_data_leaves::ENGLISH)).unwrap();
        English { rules, lexicon, index, leaves }
    }

    fn positions(&self) -> Vec<Position> {
        let mut generator = MoveGenerator::new(&self.rules, &self.index);
        let mut positions = Vec::new();
        for deal in 0..GAMES {
            let mut game = Game::new(&self.rules, 1, deal).unwrap();
            while !game.is_over() {
                positions.push(game.position());
                game.make(generator.best_move(&game.position(), &self.leaves).action(), |_| true)
                    .unwrap();
            }
        }
        positions
    }
}

fn moves(criterion: &mut Criterion, english: &English, positions: &[Position]) {
    let mut generator = MoveGenerator::new(&english.rules, &english.index);
    for blanks in 0..=2 {
        let chosen =
            positions.iter().filter(|position| position.rack().count(Tile::BLANK) == blanks);
        let chosen: Vec<&Position> = chosen.take(POSITIONS_PER_GROUP).collect();
        let mut group = criterion.benchmark_group(format!("{blanks} blanks"));
        group.throughput(Throughput::Elements(chosen.len() as u64));
        group.bench_function("all moves", |bencher| {
            bencher.iter(|| {
                for position in &chosen {
                    generator.set_board(position.board());
                    generator.for_each_play(position.rack(), |play| _ = black_box(play));
                }
            });
        });
        group.bench_function("best move", |bencher| {
            bencher.iter(|| {
                chosen
                    .iter()
                    .map(|position| generator.best_move(position, &english.leaves).score())
                    .sum::<i32>()
            });
        });
    }
}

fn long_work(criterion: &mut Criterion, english: &English, position: &Position) {
    let mut self_play = SelfPlay::new(&english.rules, &english.index).unwrap();
    let mut deals = 0..;
    criterion.bench_function("self-play game", |bencher| {
        bencher.iter(|| self_play.play([&english.leaves; 2], 2, deals.next().unwrap(), |_| {}));
    });

    let mut generator = MoveGenerator::new(&english.rules, &english.index);
    let mut simulation = Simulation::default();
    (simulation.candidates, simulation.iterations) = (10, 100);
    (simulation.infer, simulation.drop_losers) = (false, false);
    let mut simulate = || {
        simulation.run(&mut generator, position, &english.leaves, &Control::new()).unwrap().plies
    };
    let mut group = criterion.benchmark_group("simulation");
    group.throughput(Throughput::Elements(simulate()));
    group.bench_function("plies", |bencher| bencher.iter(&mut simulate));
}

fn engine(criterion: &mut Criterion) {
    let english = English::new();
    let positions = english.positions();
    moves(criterion, &english, &positions);
    long_work(criterion, &english, &positions[6]);

    let mut group = criterion.benchmark_group("index");
    group.sample_size(10);
    group.bench_function("graph", |bencher| bencher.iter(|| WordIndex::new(&english.lexicon)));
    let graph = Bytes::from(english.index.as_bytes().to_vec());
    group.bench_function("anagram tables", |bencher| {
        bencher.iter(|| WordIndex::from_bytes(graph.clone()).unwrap().prepare_for_long_work());
    });
}

criterion_group!(benches, engine);
criterion_main!(benches);
