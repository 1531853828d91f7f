//! The solver against a plain search and the referee, on small games under each rule set.

use std::collections::HashMap;

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::Alphabet;

use super::choice::Choice;
use super::order::Sorter;
use super::tree::{Next, Tree};
use super::*;
use crate::movegen::tests::{config, index_of, random_words, small_rules};
use crate::{Board, Game, Rack, RuleSet, Setup, WordIndex};

const RULE_FILES: [&str; 4] = [
    include_str!("../../rules/standard.toml"),
    include_str!("../../rules/wwf.toml"),
    include_str!("../../rules/kelimelik.toml"),
    include_str!("../../rules/crossplay.toml"),
];

/// A built-in rule set with few tiles: the blanks, then so many each of six letters, which for
/// Kelimelik are Turkish.
pub(crate) fn rules_with(number: usize, blanks: usize, counts: [usize; 6]) -> Rules {
    let is_turkish = number == 2;
    let letters = if is_turkish {
        ["ı", "i", "ş", "ç", "ö", "ğ"]
    } else {
        ["a", "e", "s", "c", "k", "q"]
    };
    let mut text = RULE_FILES[number].split("\n[tiles]").next().unwrap().to_owned();
    text += &format!("\n[tiles]\nblanks = {blanks}\n");
    for ((letter, count), points) in letters.iter().zip(counts).zip([1, 1, 2, 3, 5, 8]) {
        text += &format!("\"{letter}\" = [{count}, {points}]\n");
    }
    let set = RuleSet::from_toml(&text).unwrap();
    match is_turkish {
        true => Rules::new(set.with_bonus_square("G7").unwrap(), &Alphabet::turkish()).unwrap(),
        false => Rules::new(set, &Alphabet::english()).unwrap(),
    }
}

/// A game with an empty bag.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Ending {
    pub(crate) board: Board,
    pub(crate) racks: [Rack; 2],
    pub(crate) scoreless_turns: usize,
    pub(crate) turns_left: Option<u8>,
    pub(crate) is_after_pass: bool,
    /// Whether the player to move is the one who plays no withheld word.
    pub(crate) is_advised: bool,
}

impl Ending {
    pub(super) fn of(position: &Position) -> Ending {
        Ending {
            board: position.board().clone(),
            racks: [position.rack(), position.endgame_rack().unwrap()],
            scoreless_turns: position.scoreless_turns(),
            turns_left: position.turns_left(),
            is_after_pass: false,
            is_advised: true,
        }
    }

    pub(super) fn root(&self) -> Root<'_> {
        Root {
            board: &self.board,
            racks: self.racks,
            scoreless_turns: self.scoreless_turns,
            turns_left: self.turns_left,
            advised: usize::from(!self.is_advised),
        }
    }
}

/// Minimax over every move, with no bounds, no hashes and no lists kept between moves.
pub(crate) struct PlainSearch {
    /// It withholds nothing.
    pub(crate) generator: MoveGenerator,
    advised_words: WordIndex,
    values: HashMap<Ending, i32>,
    /// If not, only the rule set's limit of scoreless turns ends a game in which nobody goes out.
    ends_at_two_passes: bool,
}

impl PlainSearch {
    pub(crate) fn new(generator: &MoveGenerator) -> PlainSearch {
        PlainSearch {
            generator: generator.unrestricted(),
            advised_words: generator.index().clone(),
            values: HashMap::new(),
            ends_at_two_passes: true,
        }
    }

    fn moves(&mut self, ending: &Ending) -> Vec<Move> {
        self.generator.set_board(&ending.board);
        let plays = self.generator.plays(ending.racks[0]);
        let moves = plays.iter().map(|found| found.play().into()).chain([Move::Pass]);
        moves.filter(|action| !ending.is_advised || self.offers(&ending.board, action)).collect()
    }

    pub(crate) fn offers(&self, board: &Board, action: &Move) -> bool {
        action.play().is_none_or(|play| self.advised_words.offers(board, play))
    }

    pub(crate) fn value(&mut self, ending: &Ending) -> i32 {
        if let Some(&value) = self.values.get(ending) {
            return value;
        }
        let value = self
            .moves(ending)
            .into_iter()
            .map(|action| self.value_of(ending, action))
            .max()
            .unwrap();
        self.values.insert(ending.clone(), value);
        value
    }

    pub(super) fn value_of(&mut self, ending: &Ending, action: Move) -> i32 {
        match self.make(ending, action) {
            (points, Some(after)) => points - self.value(&after),
            (points, None) => points,
        }
    }

    /// What a move gains at once, and the game after it unless that is over.
    fn make(&self, ending: &Ending, action: Move) -> (i32, Option<Ending>) {
        let rules = self.generator.rules();
        let mut board = ending.board.clone();
        let score = action.play().map_or(0, |play| rules.score(&board, play));
        action.play().inspect(|play| board.place(play));
        let racks = [ending.racks[1], ending.racks[0].without(action.used()).unwrap()];
        let [theirs, ours] = racks.map(|rack| rules.tiles().value(rack));
        let scoreless_turns = if rules.is_scoreless(action != Move::Pass, score) {
            ending.scoreless_turns + 1
        } else {
            0
        };
        let is_pass = action == Move::Pass;
        let is_deadlock = is_pass && ending.is_after_pass && self.ends_at_two_passes;
        let turns_left = ending.turns_left.map(|turns| turns - 1);
        let is_stale = is_deadlock || scoreless_turns >= rules.scoreless_turns();
        if turns_left.is_some_and(|turns| turns == 0 || is_stale) {
            (score, None)
        } else if racks[1].is_empty() && turns_left.is_none() {
            (score + 2 * theirs, None)
        } else if is_stale {
            (score + theirs - ours, None)
        } else {
            (
                score,
                Some(Ending {
                    board,
                    racks,
                    scoreless_turns,
                    turns_left,
                    is_after_pass: is_pass,
                    is_advised: !ending.is_advised,
                }),
            )
        }
    }

    /// Asserts that a line is legal, ends the game and adds up, and if proved that each move is best.
    fn check(&mut self, start: &Ending, line: &EndgameLine) {
        assert_eq!(line.moves[0].spread_change, line.spread_change);
        let (mut ending, mut rest) = (Some(start.clone()), line.spread_change);
        for made in &line.moves {
            let before = ending.expect("the game goes on");
            assert!(self.moves(&before).contains(&made.action));
            assert_eq!(
                (made.spread_change, Ok(made.leave)),
                (rest, before.racks[0].without(made.action.used()))
            );
            if line.proved {
                assert_eq!(self.value(&before), rest);
            }
            let (points, after) = self.make(&before, made.action);
            (ending, rest) = (after, points - rest);
        }
        assert!(ending.is_none() && rest == 0);
    }
}

pub(super) fn rules_number(number: usize) -> Rules {
    match number.checked_sub(RULE_FILES.len()) {
        None => rules_with(number, 2, [6, 5, 4, 3, 2, 1]),
        Some(0) => small_rules(),
        Some(_) => Rules::new(RuleSet::from_toml(TINY).unwrap(), &Alphabet::english()).unwrap(),
    }
}

/// Words often fill a row or column of this board.
const TINY: &str = r#"
board = """
T...d
.D...
..D..
...t.
d...T
"""
[tiles]
blanks = 1
a = [6, 1]
e = [5, 1]
s = [4, 2]
k = [2, 5]
"#;

/// A random game, played until the bag is empty and the racks hold at most `tiles` between them.
/// Where the rules count the last turns, it stops at either of those.
pub(super) fn random_ending(rules: &Rules, tiles: usize, seed: u64) -> (MoveGenerator, Game) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    loop {
        let mut generator =
            MoveGenerator::new(rules, &index_of(&random_words(rules, 40, &mut rng)));
        let mut game = Game::new(rules, rng.random(), 0).unwrap();
        while !game.is_over() {
            let is_small = match game.position().turns_left() {
                Some(turns) => turns == 1 || rng.random_bool(0.7),
                None => game.rack(0).len() + game.rack(1).len() <= tiles,
            };
            if game.bag_len() == 0 && is_small {
                return (generator, game);
            }
            generator.set_board(game.board());
            let plays = generator.plays(game.rack(game.to_move()));
            // Blanks are kept if possible, so that endings have them.
            let real: Vec<_> = plays
                .iter()
                .filter(|found| found.play().tiles().iter().all(|tile| !tile.is_blank()))
                .collect();
            let chosen = real.choose(&mut rng).copied().or(plays.first());
            game.make(chosen.map_or(Move::Pass, |found| found.play().into()), |_| true).unwrap();
        }
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items
}

fn solve(endgame: &Endgame, generator: &MoveGenerator, position: &Position) -> EndgameLine {
    endgame.solve(generator, position, &Control::new()).unwrap()
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn the_line_is_that_of_plain_search(number in 0..6usize, scoreless in 0..6usize, seed: u64) {
        let rules = rules_number(number);
        let (generator, game) = random_ending(&rules, 6, seed);
        let scoreless_turns = scoreless % rules.scoreless_turns();
        let position = Position::new(Setup { scoreless_turns, ..game.position().setup().clone() }, &rules).unwrap();
        let (mut plain, ending) = (PlainSearch::new(&generator), Ending::of(&position));
        let line = solve(&Endgame::default(), &generator, &position);
        prop_assert!(line.proved);
        plain.check(&ending, &line);

        for action in plain.moves(&ending).into_iter().rev().take(3) {
            let line = solve(&Endgame { first_move: Some(action), ..Endgame::default() }, &generator, &position);
            prop_assert_eq!((line.moves[0].action, line.spread_change, line.proved), (action, plain.value_of(&ending, action), true));
        }
        for limit in [0, 5, 40] {
            plain.check(&ending, &solve(&Endgame { position_limit: Some(limit), ..Endgame::default() }, &generator, &position));
        }
    }

    #[test]
    fn only_the_opponent_plays_withheld_words(number in 0..5usize, seed: u64) {
        let rules = rules_number(number);
        let (mut generator, game) = random_ending(&rules, 6, seed);
        generator.set_board(game.board());
        let plays = [0, 1].map(|player| generator.plays(game.rack(player))).concat();
        let words = plays.iter().step_by(3).flat_map(|found| game.board().words_formed(&found.play()));
        let words: Vec<_> = words.take(3).map(|word| word.letters()).collect();
        let generator = MoveGenerator::new(&rules, &generator.index().withholding(words.iter().map(Vec::as_slice)));
        let (mut plain, ending) = (PlainSearch::new(&generator), Ending::of(&game.position()));
        let line = solve(&Endgame::default(), &generator, &game.position());
        prop_assert!(line.proved);
        plain.check(&ending, &line);

        // One table serves endgames in which the players' roles differ.
        let mut solver = Solver::new(&generator, Limits::new(None, true, 1 << 12), &Control::new());
        for is_advised in [true, false] {
            let ending = Ending { is_advised, ..ending.clone() };
            solver.set_root(ending.root());
            let value = plain.value(&ending);
            prop_assert_eq!([value, value + 1].map(|target| solver.test(target, Breadth::FULL).unwrap().value), [value; 2]);
        }
    }

    #[test]
    fn no_move_is_dismissed_that_beats_its_ceiling(number in 0..5usize, scoreless in 0..6usize, seed: u64) {
        let rules = rules_number(number);
        let (generator, game) = random_ending(&rules, 6, seed);
        let ending = Ending { scoreless_turns: scoreless % rules.scoreless_turns(), ..Ending::of(&game.position()) };
        // The very last turn needs no sifting.
        prop_assume!(ending.turns_left != Some(1));
        let (mut plain, mut tree) = (PlainSearch::new(&generator), Tree::new(&generator));
        tree.set_root(ending.root());
        (0..2).for_each(|player| tree.list_plays(player));
        let moves = tree.plays(0).iter().map(|choice| Move::Play(choice.play)).chain([Move::Pass]);
        let staying_in = (0..).zip(moves).filter(|(_, action)| action.used() != ending.racks[0] || ending.turns_left.is_some());
        let values: Vec<_> = staying_in.map(|(number, action)| (number, plain.value_of(&ending, action))).collect();
        let (mut sorter, mut kept) = (Sorter::new(), Vec::new());
        for target in values.iter().flat_map(|&(_, value)| [value, value + 1]) {
            let ceiling = sorter.sift(&tree, target, &mut kept);
            let dismissed = values.iter().filter(|(number, _)| kept.iter().all(|candidate| candidate.number != *number));
            prop_assert!(dismissed.map(|&(_, value)| value).max() <= ceiling && ceiling < Some(target));
        }
    }

    #[test]
    fn what_a_narrow_search_calls_proved_is_true(number in 0..5usize, seed: u64) {
        let rules = rules_number(number);
        let (generator, game) = random_ending(&rules, 6, seed);
        let ending = Ending::of(&game.position());
        let value = PlainSearch::new(&generator).value(&ending);
        // One table serves all the breadths, so the wider searches meet the narrower ones' guesses.
        let mut solver = Solver::new(&generator, Limits::new(None, true, 1 << 12), &Control::new());
        solver.set_root(ending.root());
        for breadth in [Breadth::GREEDY, Breadth(1), Breadth::FULL] {
            for target in [value + 9, value - 8, value, value + 1] {
                let verdict = solver.test(target, breadth).unwrap();
                let is_true = if verdict.value >= target { value >= verdict.value } else { value <= verdict.value };
                prop_assert!(is_true || !verdict.is_proved);
                prop_assert!(verdict.is_proved || breadth != Breadth::FULL);
            }
        }
    }

    #[test]
    fn the_table_tells_counts_of_scoreless_turns_apart(number in 0..5usize, seed: u64) {
        let rules = rules_number(number);
        let (generator, game) = random_ending(&rules, 5, seed);
        let mut plain = PlainSearch::new(&generator);
        let mut solver = Solver::new(&generator, Limits::new(None, true, 1 << 12), &Control::new());
        for scoreless_turns in [rules.scoreless_turns() - 1, 0] {
            let ending = Ending { scoreless_turns, ..Ending::of(&game.position()) };
            solver.set_root(ending.root());
            let value = plain.value(&ending);
            let found = [value, value + 1].map(|target| solver.test(target, Breadth::FULL).unwrap().value);
            prop_assert_eq!(found, [value; 2]);
        }
    }

    #[test]
    fn inherited_and_cached_plays_equal_fresh_ones(number in 0..7usize, seed: u64) {
        let (rules, mut rng) = (rules_number(number), ChaCha8Rng::seed_from_u64(seed));
        let (mut generator, game) = random_ending(&rules, 2 * RACK_SIZE, seed);
        let (ending, mut tree) = (Ending::of(&game.position()), Tree::new(&generator));
        tree.set_root(ending.root());
        generator.set_board(&ending.board);
        for _ in 0..40 {
            let state = tree.state();
            // As in a search, the other player's list is not made in every position.
            for player in [state.mover, rng.random_range(0..2)] {
                tree.list_plays(player);
                let listed = tree.plays(player).iter().map(|choice| (choice.play, choice.score, tree.tiles(player, choice.used)));
                let fresh = generator.plays(tree.tiles(player, state.held[player]));
                let fresh = fresh.iter().map(|found| (found.play(), found.score(), found.play().used()));
                prop_assert_eq!(sorted(listed), sorted(fresh));
            }
            let choice = tree.plays(state.mover).choose(&mut rng).copied();
            match tree.next(choice.as_ref()) {
                Next::Turn(state) if rng.random_bool(0.8) => {
                    tree.push(choice.as_ref(), state);
                    choice.inspect(|choice| generator.place(&choice.play).unwrap());
                }
                _ => {
                    tree.rewind();
                    generator.set_board(&ending.board);
                }
            }
        }
    }

    #[test]
    fn ending_at_two_passes_changes_no_value(number in 0..4usize, seed: u64) {
        let rules = rules_with(number, 2, [6, 5, 4, 3, 2, 1]);
        let (generator, game) = random_ending(&rules, 5, seed);
        let mut plain = PlainSearch { ends_at_two_passes: false, ..PlainSearch::new(&generator) };
        let line = solve(&Endgame::default(), &generator, &game.position());
        prop_assert_eq!(line.spread_change, plain.value(&Ending::of(&game.position())));
    }

    #[test]
    fn the_referee_gives_the_same_spread(number in 0..5usize, seed: u64) {
        let rules = rules_number(number);
        let (generator, mut game) = random_ending(&rules, 7, seed);
        let (player, position) = (game.to_move(), game.position());
        let line = solve(&Endgame::default(), &generator, &position);
        let mut moves = line.moves.iter().map(|made| made.action);
        while !game.is_over() {
            game.make(moves.next().unwrap_or(Move::Pass), |word| generator.index().contains(word)).unwrap();
        }
        prop_assert_eq!(moves.next(), None);
        prop_assert_eq!(game.position_of(player).spread(), position.spread() + line.spread_change);
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn threads_and_a_full_table_change_nothing(number in 0..5usize, seed: u64) {
        let rules = rules_number(number);
        let (generator, game) = random_ending(&rules, 9, seed);
        let (endgame, position, control) = (Endgame::default(), game.position(), Control::new());
        let alone = solve(&Endgame { one_thread: true, ..endgame.clone() }, &generator, &position);
        let limits = Limits { threads: 3, positions: u64::MAX, table_entries: 1 << 10 };
        let solver = Solver::with_first_table(4, &generator, limits, &control);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(limits.threads).build().unwrap();
        let root = endgame.root(&position, &rules).unwrap();
        prop_assert_eq!(pool.install(|| endgame.widen(solver, root, &control)), alone);
    }
}

#[test]
fn a_search_that_is_stopped_gives_a_whole_line_and_no_proof() {
    let rules = rules_number(0);
    let (generator, game) = random_ending(&rules, 2 * RACK_SIZE, 1);
    let line = Endgame::default()
        .solve(&generator, &game.position(), &Control::new().with_seconds(0.0))
        .unwrap();
    assert!(!line.proved);
    PlainSearch::new(&generator).check(&Ending::of(&game.position()), &line);
}

#[test]
fn a_word_that_fills_its_row_blocks_the_other_plays_there() {
    let tiles = "[tiles]\nblanks = 0\na = [14, 1]\nq = [5, 10]\ns = [1, 1]\nt = [1, 1]";
    let rules = Rules::new(RuleSet::from_toml(tiles).unwrap(), &Alphabet::english()).unwrap();
    let run = "A".repeat(14);
    let words =
        ["", "S", "T"].map(|end| rules.alphabet().parse_word(&format!("{run}{end}")).unwrap());
    let index = WordIndex::from_words(words.iter().map(Vec::as_slice));
    let cgp = format!("15/15/15/15/15/15/15/{run}1/15/15/15/15/15/15/15 QS/ 0/0 0");
    let position = crate::Cgp::parse(&cgp).unwrap().position(&rules).unwrap();
    let line = solve(&Endgame::default(), &MoveGenerator::new(&rules, &index), &position);
    assert_eq!((line.spread_change, line.proved), (76, true));
}

#[test]
fn a_tag_is_the_same_on_every_machine() {
    let rules = Rules::english();
    let play = rules.parse_play("8D", "WINdY", &Board::new(rules.layout())).unwrap();
    assert_eq!(Choice::new(play, 0, 0).tag, 14408);
}

#[test]
fn the_table_fits_the_memory_that_is_allowed() {
    let entries = |memory| Limits::new(None, true, MOST_TABLE_ENTRIES).within(memory).table_entries;
    assert_eq!([usize::MAX, 256 << 20, 0].map(entries), [1 << 24, 1 << 23, 1 << 12]);
}

/// A position with BE on the board and an empty bag, under the rules of Words With Friends.
fn wwf_ending(racks_scores_and_turns: &str) -> (MoveGenerator, Position) {
    let file = RULE_FILES[1].split("\n[tiles]").next().unwrap().to_owned();
    let tiles = "\n[tiles]\nblanks = 0\na = [1, 0]\nb = [1, 0]\ne = [1, 0]\nq = [1, 10]\nv = [1, 5]\nz = [1, 1]";
    let rules =
        Rules::new(RuleSet::from_toml(&(file + tiles)).unwrap(), &Alphabet::english()).unwrap();
    let words = ["abe", "abez"].map(|word| rules.alphabet().parse_word(word).unwrap());
    let index = WordIndex::from_words(words.iter().map(Vec::as_slice));
    let cgp = format!("15/15/15/15/15/15/15/7BE6/15/15/15/15/15/15/15 {racks_scores_and_turns}");
    let position = crate::Cgp::parse(&cgp).unwrap().position(&rules).unwrap();
    (MoveGenerator::new(&rules, &index), position)
}

#[test]
fn a_game_goes_on_after_a_play_for_no_points_and_at_nil_nil() {
    let moves_after = |first: &str, rest| {
        let (generator, position) = wwf_ending(rest);
        let first_move =
            generator.rules().parse_move(first, position.board(), position.rack()).ok();
        solve(&Endgame { first_move, ..Endgame::default() }, &generator, &position).moves.len()
    };
    assert_eq!(moves_after("pass", "AQ/VZ 9/9 2"), 1);
    assert!(moves_after("8G ABE", "AQ/VZ 9/9 2") > 1);
    assert!(moves_after("pass", "AQ/VZ 0/0 2") > 1);
}
