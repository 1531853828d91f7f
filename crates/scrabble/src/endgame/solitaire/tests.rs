//! The solitaire against one that tries every order of every play.

use std::collections::HashMap;

use proptest::prelude::*;
use wordwright_lexicon::Control;

use super::*;
use crate::endgame::search::Worker;
use crate::endgame::table::TranspositionTable;
use crate::endgame::tests::{Ending, PlainSearch, random_ending, rules_number};
use crate::movegen::tests::config;
use crate::{Board, MoveGenerator, Play, Rack};

struct PlainSolitaire {
    generator: MoveGenerator,
    their_points: i32,
    values: HashMap<(Board, Rack), i32>,
}

impl PlainSolitaire {
    fn value_of(&mut self, board: &Board, rack: Rack, play: &Play) -> i32 {
        let (score, mut board) = (self.generator.rules().score(board, play), board.clone());
        board.place(play);
        score + self.value(&board, rack.without(play.used()).unwrap())
    }

    fn value(&mut self, board: &Board, rack: Rack) -> i32 {
        if rack.is_empty() {
            return 2 * self.their_points;
        }
        if let Some(&value) = self.values.get(&(board.clone(), rack)) {
            return value;
        }
        let stop = self.their_points - self.generator.rules().tiles().value(rack);
        self.generator.set_board(board);
        let plays = self.generator.plays(rack);
        let value = plays
            .iter()
            .map(|found| self.value_of(board, rack, &found.play()))
            .fold(stop, i32::max);
        self.values.insert((board.clone(), rack), value);
        value
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_ceiling_is_found_exactly_where_the_plain_solitaire_falls_short(
        number in prop::sample::select(vec![0, 1, 2, 4, 5]),
        tiles in prop::sample::select(vec![2, 2, 3, 3, 3, 4, 4, 4, 5]),
        seed: u64,
    ) {
        let rules = rules_number(number);
        let (generator, game) = random_ending(&rules, 2 * RACK_SIZE, seed);
        let mut ending = Ending::of(&game.position());
        let part = |rack: Rack, count| Rack::from_tiles(rack.iter().take(count)).unwrap();
        ending.racks = [part(ending.racks[0], tiles), part(ending.racks[1], 1)];
        let their_points = rules.tiles().value(ending.racks[1]);
        let mut plain = PlainSolitaire { generator: generator.clone(), their_points, values: HashMap::new() };
        let mut worker = Worker::new(&generator);
        worker.tree.set_root(ending.root());
        worker.tree.list_plays(0);
        let plays: Vec<Play> = worker.tree.plays(0).iter().map(|choice| choice.play).collect();
        let values: Vec<i32> = plays.iter().map(|play| plain.value_of(&ending.board, ending.racks[0], play)).collect();
        if let Some(&play) = plays.first().filter(|_| tiles <= 3) {
            prop_assert!(PlainSearch::new(&generator).value_of(&ending, play.into()) <= values[0]);
        }
        let mut targets: Vec<i32> = values.iter().flat_map(|&value| [value, value + 1, value + 15]).collect();
        targets.sort_unstable_by_key(|&target| Reverse(target));
        targets.dedup();
        let (table, control) = (&TranspositionTable::new(1 << 12), &Control::new());
        let mut search = Search { worker: &mut worker, table, team: None, control, quota: u64::MAX, breadth: Breadth::FULL };
        for target in targets {
            let mut steps = Steps::default();
            for (number, &value) in values.iter().enumerate() {
                match search.solitaire_ceiling(&mut steps, number, target).unwrap() {
                    Some(ceiling) => prop_assert!(value <= ceiling && ceiling < target),
                    None => prop_assert!(value >= target),
                }
            }
        }
    }
}
