//! The solver against a plain search that goes through every order of the bag.

use std::collections::HashMap;

use proptest::prelude::*;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::{Alphabet, Letter};

use super::draws::sample;
use super::world::{Effort, Replies, weighted_sum};
use super::*;
use crate::endgame::tests::{Ending, PlainSearch, rules_with};
use crate::movegen::tests::config;
use crate::{Board, BoardTile, Cgp, RACK_SIZE, RankBy, RuleSet, Rules, Setup, Tile, WordIndex};

/// Whether a position follows a pass, and whether its mover plays no withheld word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Turn {
    is_after_pass: bool,
    is_advised: bool,
}

const FIRST: Turn = Turn { is_after_pass: false, is_advised: true };

/// The plain search of a game that still has a bag. Chances are those of the player to move.
struct PlainDraws {
    endings: PlainSearch,
    leaves: Leaves,
    choices: HashMap<(Board, Rack, i32, usize, Turn), Move>,
}

impl PlainDraws {
    fn moves(&mut self, position: &Position, turn: Turn) -> Vec<Move> {
        let ranking = self.endings.generator.rank(position, &self.leaves, RankBy::Equity, 0);
        let moves =
            ranking.moves.iter().map(RankedMove::action).filter(|&action| action != Move::Pass);
        moves
            .filter(|action| !turn.is_advised || self.endings.offers(position.board(), action))
            .chain([Move::Pass])
            .collect()
    }

    /// The mean over every way to put unseen tiles in the bag, in order.
    fn chance(&mut self, position: &Position, turn: Turn, action: Move) -> f64 {
        let unseen: Vec<Tile> = position.unseen().iter().collect();
        let bags = orders(&unseen, position.bag_len()).into_iter();
        bags.map(|(bag, share)| share * self.result(position, turn, action, &bag)).sum()
    }

    /// The first of the moves with the best chance.
    fn choice(&mut self, position: &Position, turn: Turn) -> Move {
        let key = (
            position.board().clone(),
            position.rack(),
            position.spread(),
            position.scoreless_turns(),
            turn,
        );
        if !self.choices.contains_key(&key) {
            let moves = self.moves(position, turn).into_iter().rev();
            let chances =
                moves.map(|action| (rounded(self.chance(position, turn, action)), action));
            let (_, best) = chances.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            self.choices.insert(key.clone(), best);
        }
        self.choices[&key]
    }

    fn result(&mut self, position: &Position, turn: Turn, action: Move, bag: &[Tile]) -> f64 {
        let rules = self.endings.generator.rules();
        let mut board = position.board().clone();
        let score = action.play().map_or(0, |play| rules.score(&board, play));
        action.play().inspect(|play| board.place(play));
        let mut unseen = *position.unseen();
        bag.iter().for_each(|&tile| assert!(unseen.remove(tile)));
        let (drawn, bag) = bag.split_at(action.used().len().min(bag.len()));
        let thrown = if let Move::Exchange(tiles) = action { tiles } else { Rack::EMPTY };
        let bag = &[bag, thrown.tiles()].concat();
        let kept = position.rack().without(action.used()).unwrap();
        let ours = Rack::from_tiles(kept.iter().chain(drawn.iter().copied())).unwrap();
        let theirs = Rack::from_tiles(unseen.iter()).unwrap();
        let scoreless_turns = if rules.is_scoreless(action.play().is_some(), score) {
            position.scoreless_turns() + 1
        } else {
            0
        };
        let (lead, is_pass) = (position.spread() + score, action == Move::Pass);

        let by_lead = |lead: i32| f64::from(lead.signum() + 1) / 2.0;
        let left = |rack| if rules.has_last_turns() { 0 } else { rules.tiles().value(rack) };
        if is_pass && turn.is_after_pass || scoreless_turns >= rules.scoreless_turns() {
            return by_lead(lead - left(ours) + left(theirs));
        }
        if bag.is_empty() {
            let ending = Ending {
                board,
                racks: [theirs, ours],
                scoreless_turns,
                turns_left: rules.has_last_turns().then_some(2),
                is_after_pass: false,
                is_advised: !turn.is_advised,
            };
            return by_lead(lead - self.endings.value(&ending));
        }
        let setup = Setup {
            board,
            racks: crate::ByPlayer([theirs, Rack::EMPTY]),
            scores: crate::ByPlayer([0, lead]),
            scoreless_turns,
            last_move: None,
            shown_tiles: Rack::EMPTY,
            turns_left: None,
        };
        let position = Position::new(setup, rules).unwrap();
        let turn = Turn { is_after_pass: is_pass, is_advised: !turn.is_advised };
        let reply = self.choice(&position, turn);
        // An exchange shuffles the bag.
        let bags =
            if thrown.is_empty() { vec![(bag.clone(), 1.0)] } else { orders(bag, bag.len()) };
        let each =
            |(bag, share): &(Vec<Tile>, f64)| share * self.result(&position, turn, reply, bag);
        1.0 - bags.iter().map(each).sum::<f64>()
    }
}

/// Each row of `count` tiles that can be drawn from `pool`, with its chance.
fn orders(pool: &[Tile], count: usize) -> Vec<(Vec<Tile>, f64)> {
    if count == 0 {
        return vec![(Vec::new(), 1.0)];
    }
    let mut all = Vec::new();
    for (n, &tile) in pool.iter().enumerate().filter(|&(n, tile)| !pool[..n].contains(tile)) {
        let share = pool.iter().filter(|&&other| other == tile).count() as f64 / pool.len() as f64;
        let rest = orders(&[&pool[..n], &pool[n + 1..]].concat(), count - 1).into_iter();
        all.extend(rest.map(|(rest, chance)| ([vec![tile], rest].concat(), share * chance)));
    }
    all
}

/// A chance without the errors of adding thirds up, so that equal ones compare as equal.
fn rounded(chance: f64) -> f64 {
    (chance * 7e9).round() + 0.0
}

/// A close game with one tile on the board. Most tiles are in no word, which keeps it small.
pub(super) fn small_game(number: usize, bag: usize, seed: u64) -> (MoveGenerator, Position) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let blanks = usize::from(rng.random_bool(0.4));
    let rules = rules_with(number, blanks, [2, 1, 1, 1 - blanks, 1, 9 + bag]);
    let mut tiles: Vec<Tile> = rules.tiles().all().iter().collect();
    let is_live = |tile: &&Tile| rules.tiles().points(**tile) < 8;
    let letters: Vec<Letter> =
        tiles.iter().filter(is_live).filter_map(|tile| tile.letter()).collect();
    let word = |length| (0..length).map(|_| *letters.choose(&mut rng).unwrap()).collect();
    let words: Vec<Vec<Letter>> = [2, 2, 2, 3, 3].into_iter().map(word).collect();
    let withheld = words.iter().skip(1).take(usize::from(seed.is_multiple_of(2)));
    let index = WordIndex::from_words(words.iter().map(Vec::as_slice))
        .withholding(withheld.map(Vec::as_slice));

    let mut setup = Setup::new(&rules);
    let first = words[0][0];
    tiles.remove(tiles.iter().position(|&tile| tile == Tile::of(first)).unwrap());
    setup.board.set(rules.layout().start(), Some(BoardTile::of(first)));
    tiles.shuffle(&mut rng);
    setup.racks[0] = Rack::from_tiles(tiles.drain(..RACK_SIZE)).unwrap();
    let unseen_value: i32 = tiles.iter().map(|&tile| rules.tiles().points(tile)).sum();
    let their_value = unseen_value * RACK_SIZE as i32 / tiles.len() as i32;
    *setup.scores = [rules.tiles().value(setup.racks[0]) + rng.random_range(0..8), their_value + 6];
    if rules.has_last_turns() {
        setup.scores[1] = setup.scores[0] + rng.random_range(-2..6);
    }
    setup.scoreless_turns = rng.random_range(0..3);
    (MoveGenerator::new(&rules, &index), Position::new(setup, &rules).unwrap())
}

fn solve(search: PreEndgame, generator: &MoveGenerator, position: &Position) -> PreEndgameResult {
    search
        .solve(generator, position, &Leaves::estimate(generator.rules()), &Control::new())
        .unwrap()
}

proptest! {
    #![proptest_config(config(18))]

    #[test]
    fn a_move_is_given_up_only_if_it_falls_short(number in 0..4usize, seed: u64) {
        let (generator, position) = small_game(number, 1, seed);
        let (leaves, draws) = (Leaves::estimate(generator.rules()), draws(&position));
        let mut judge = Judge::new(&generator, &leaves, Limits::new(None, true, 1 << 12), &Control::new());
        let view = View::root(&position, generator.rules());
        for ranked in judge.moves(view).into_iter().take(3) {
            let mut needing = |sum| judge.chances(view, &draws, &ranked, sum).unwrap();
            let all = needing(0).unwrap();
            let sum = weighted_sum(&draws, &all);
            prop_assert_eq!(all.len(), draws.len());
            prop_assert_eq!((needing(sum), needing(sum + 1)), (Some(all), None));
        }
    }

    #[test]
    fn the_chances_are_those_of_plain_search(number in 0..4usize, bag in 1..=4usize, seed: u64) {
        // Exchanges with so many tiles in the bag would take the plain search too long.
        let bag = if matches!(number, 1 | 3) { bag.div_ceil(2) } else { bag };
        let (generator, position) = small_game(number, bag, seed);
        let leaves = Leaves::estimate(generator.rules());
        let mut plain = PlainDraws { endings: PlainSearch::new(&generator), leaves, choices: HashMap::new() };
        let moves = plain.moves(&position, FIRST).into_iter();
        let mut expected: Vec<_> = moves.map(|action| (action, rounded(plain.chance(&position, FIRST, action)))).collect();
        expected.sort_by(|a, b| b.1.total_cmp(&a.1));

        for (top, count) in [(0, expected.len()), (1, 1), (3, expected.len().min(3))] {
            let result = solve(PreEndgame { top, ..PreEndgame::default() }, &generator, &position);
            let found: Vec<_> = result.moves.iter().map(|found| (found.ranked.action(), rounded(found.win_probability))).collect();
            prop_assert_eq!(&found[..], &expected[..count]);
            prop_assert!(result.proved && result.moves.iter().all(|found| found.proved));
        }
        let hurried = solve(PreEndgame { position_limit: Some(30), ..PreEndgame::default() }, &generator, &position);
        for found in hurried.moves.iter().filter(|found| found.proved) {
            prop_assert!(expected.contains(&(found.ranked.action(), rounded(found.win_probability))));
        }
    }
}

#[test]
fn a_search_that_is_stopped_still_gives_the_included_moves() {
    let (generator, position) = small_game(0, 2, 3);
    let search = PreEndgame {
        top: 1,
        include: vec![Move::Pass],
        position_limit: Some(0),
        ..PreEndgame::default()
    };
    let result = solve(search, &generator, &position);
    assert!(!result.proved);
    assert!(result.moves.iter().any(|found| found.ranked.action() == Move::Pass));
}

#[test]
fn a_sample_weighs_as_much_as_all_the_draws_and_is_not_listed() {
    let cgp = "M2J3H7/O2o1ZOA7/N2V3O7/I2I3L1W5/s2AT2ETAS4/H2LI3OXO4/E1N1G3PIN4/DOURER1SPEAK2F/\
               2C1R3ERN3U/2L1SQUAD1C3E/2I4N2E3L/2D4U3TIME/2E3TRABEATED/7I7/7A7 FGGOWYY/ 335/325 0";
    let rules = Rules::english();
    let position = Cgp::parse(cgp).unwrap().position(&rules).unwrap();
    let all = draws(&position);
    let few = sample(&all, 16);
    let ways = |draws: &[Draw]| draws.iter().map(|draw| draw.ways).sum::<u32>();
    assert_eq!((few.len(), ways(&few), ways(&all)), (16, 330, 330));
    assert!(few.iter().all(|own| all.iter().any(|draw| draw.bag == own.bag)));

    let word = rules.alphabet().parse_word("ow").unwrap();
    let generator = MoveGenerator::new(&rules, &WordIndex::from_words([word.as_slice()]));
    let (leaves, no_time) = (Leaves::estimate(&rules), Control::new().with_seconds(0.0));
    let result = PreEndgame::default().solve(&generator, &position, &leaves, &no_time).unwrap();
    let first = &result.moves[0];
    assert!(!first.proved && first.draws.is_empty());
}

#[test]
fn tiles_known_to_be_the_opponents_are_not_in_the_bag() {
    let (generator, position) = small_game(0, 1, 3);
    let unseen: Vec<Tile> = position.unseen().iter().collect();
    let mut setup = position.setup().clone();
    setup.racks[1] = Rack::from_tiles(unseen[1..].iter().copied()).unwrap();
    let position = Position::new(setup, generator.rules()).unwrap();
    let draws = &solve(PreEndgame::default(), &generator, &position).moves[0].draws;
    assert_eq!((draws.len(), draws[0].bag.tiles(), draws[0].probability), (1, &unseen[..1], 1.0));
}

/// After ABE, the opponent's best play by equity is ABEG, which loses to CDZ. CDF blocks that.
#[test]
fn a_first_estimate_sees_a_block_that_is_not_the_best_reply_by_equity() {
    let tiles = "[tiles]\na = [1, 1]\nb = [1, 1]\nc = [1, 1]\nd = [1, 1]\ne = [1, 1]\nf = [1, 1]\n\
                 g = [1, 10]\nq = [12, 1]\nz = [1, 30]";
    let rules = Rules::new(RuleSet::from_toml(tiles).unwrap(), &Alphabet::english()).unwrap();
    let words =
        ["abe", "abeg", "cdf", "cdz"].map(|word| rules.alphabet().parse_word(word).unwrap());
    let index = WordIndex::from_words(words.iter().map(Vec::as_slice));
    let (generator, leaves) = (MoveGenerator::new(&rules, &index), Leaves::estimate(&rules));
    let cgp = "4CD9/15/15/15/15/15/15/7AB6/15/15/15/15/15/15/15 EQQQQQZ/FGQQQQQ 0/0 0";
    let position = Cgp::parse(cgp).unwrap().position(&rules).unwrap();
    let abe = rules.parse_move("8H ABE", position.board(), position.rack()).unwrap();

    let mut judge =
        Judge::new(&generator, &leaves, Limits::new(None, true, 1 << 12), &Control::new());
    judge.begin(Effort { replies: Replies::Peeking(1), ..Effort::FULL });
    let ranked = generator.evaluate(&position, &leaves, abe).unwrap();
    let view = View::root(&position, generator.rules());
    assert_eq!(judge.chances(view, &draws(&position), &ranked, 0).unwrap(), Some(vec![0]));

    for position_limit in [Some(0), None] {
        let search = PreEndgame { include: vec![abe], position_limit, ..PreEndgame::default() };
        let moves = solve(search, &generator, &position).moves;
        let found = moves.iter().find(|found| found.ranked.action() == abe).unwrap();
        assert_eq!((found.win_probability, found.proved), (0.0, position_limit.is_none()));
    }
}

#[test]
fn exchanges_are_searched_where_the_rules_allow_them_with_one_tile_in_the_bag() {
    let (generator, position) = small_game(1, 1, 3);
    let result = solve(PreEndgame { top: 0, ..PreEndgame::default() }, &generator, &position);
    assert!(result.proved);
    assert!(result.moves.iter().any(|found| matches!(found.ranked.action(), Move::Exchange(_))));
}
