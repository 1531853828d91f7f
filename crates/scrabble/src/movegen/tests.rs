//! The generator against a brute-force twin, on random games under unlike rules.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::{Alphabet, Letter};

use super::*;
use crate::leaves::tests::random_leaves;
use crate::{BoardTile, Direction, Game, RuleSet, Square, Tile};

const SPANISH: &str = r#"
code = "xx"
name = "Spanish in brief"
letters = "a c ch e l ll o r rr"
vowels = "a e o"
[tiles]
blanks = 4
a = [9, 1]
c = [3, 3]
ch = [2, 5]
e = [9, 1]
l = [4, 1]
ll = [2, 8]
o = [6, 1]
r = [4, 1]
rr = [2, 8]
"#;

/// Lopsided, with an off-centre start and every kind of premium.
const ODD_BOARD: &str = r#"
start = "B3"
bingo_bonus = 7
exchange_limit = 1
board = """
Q..d..T.
.t...D..
..q....d
D...T...
.d....Q.
...t....
T....d.D
..D...q.
"""
"#;

/// The largest alphabet, board, points and bonus that the rules allow.
fn extreme_rules() -> Rules {
    let letters: Vec<String> = ('\u{4e00}'..).take(Letter::LIMIT).map(String::from).collect();
    let tiles = [0, 1, 15, 16, 31, 32, 33, 47, 62]
        .map(|n| format!("\"{}\" = [8, {}]\n", letters[n], if n == 33 { 0 } else { 50 - n % 51 }));
    let language = format!(
        "code = \"zz\"\nname = \"Wide\"\nletters = \"{}\"\nvowels = \"{}\"\n[tiles]\nblanks = 2\n{}",
        letters.join(" "),
        letters[0],
        tiles.concat()
    );
    let rows = (0..21).map(|row| {
        (0..21)
            .map(move |column| match (row * 8 + column) % 21 {
                0 | 2 | 5 | 11 => 'Q',
                1 | 7 | 12 | 13 => 'q',
                _ => '.',
            })
            .chain(['\n'])
    });
    let set =
        format!("bingo_bonus = 1000\nboard = \"\"\"\n{}\"\"\"", rows.flatten().collect::<String>());
    Rules::new(RuleSet::from_toml(&set).unwrap(), &Alphabet::from_toml(&language).unwrap()).unwrap()
}

pub(crate) fn small_rules() -> Rules {
    Rules::new(RuleSet::from_toml(ODD_BOARD).unwrap(), &Alphabet::from_toml(SPANISH).unwrap())
        .unwrap()
}

pub(crate) fn rules_number(number: usize) -> Rules {
    let kelimelik = || RuleSet::built_in("kelimelik").unwrap().with_bonus_square("G7").unwrap();
    match number {
        0 => Rules::english(),
        1 => Rules::new(kelimelik(), &Alphabet::turkish()).unwrap(),
        2 => small_rules(),
        _ => extreme_rules(),
    }
}

/// Words made of the set's tiles: many short ones so that boards fill, and longer ones that grow
/// out of them so that plays run through tiles.
pub(crate) fn random_words(
    rules: &Rules,
    count: usize,
    rng: &mut ChaCha8Rng,
) -> BTreeSet<Vec<Letter>> {
    let letters: Vec<Letter> = rules.tiles().all().iter().filter_map(Tile::letter).collect();
    let mut words: Vec<Vec<Letter>> = Vec::new();
    for _ in 0..count {
        let mut word =
            words.choose(rng).filter(|_| rng.random_bool(0.4)).cloned().unwrap_or_default();
        let added = *[1, 2, 2, 3, 3, 4, 5, 7].choose(rng).unwrap();
        for _ in 0..added {
            word.insert(if rng.random() { 0 } else { word.len() }, *letters.choose(rng).unwrap());
        }
        words.push(word);
    }
    words.into_iter().filter(|word| word.len() > 1).collect()
}

pub(crate) fn index_of(words: &BTreeSet<Vec<Letter>>) -> WordIndex {
    WordIndex::from_words(words.iter().map(Vec::as_slice))
}

/// Each way to lay `word` from `start` with tiles of `rack`.
fn spellings(
    board: &Board,
    start: Square,
    direction: Direction,
    word: &[Letter],
    rack: Rack,
) -> Vec<Play> {
    let mut ways = vec![(Vec::new(), rack)];
    for (offset, &letter) in word.iter().enumerate() {
        let options = match board.get(start.forward(direction, offset)) {
            Some(tile) if tile.letter() == letter => vec![None],
            Some(_) => return Vec::new(),
            None => vec![Some(BoardTile::of(letter)), Some(BoardTile::blank(letter))],
        };
        let grow = |(way, rack): &(Vec<Option<BoardTile>>, Rack), option: Option<BoardTile>| {
            let mut rack = *rack;
            option
                .is_none_or(|tile| rack.remove(tile.tile()))
                .then(|| ([way, &[option][..]].concat(), rack))
        };
        ways = ways
            .iter()
            .flat_map(|way| options.iter().filter_map(|&option| grow(way, option)))
            .collect();
        if ways.is_empty() {
            break;
        }
    }
    ways.into_iter().filter_map(|(way, _)| Play::new(start, direction, way)).collect()
}

/// Tries every word on every square, and asks the referee.
fn brute_force(
    rules: &Rules,
    words: &BTreeSet<Vec<Letter>>,
    board: &Board,
    rack: Rack,
) -> Vec<(Play, i32)> {
    let mut seen = BTreeSet::new();
    let mut plays = Vec::new();
    let is_mirrored = board.is_empty() && rules.layout().is_symmetric();
    for &direction in &[Direction::Across, Direction::Down][..if is_mirrored { 1 } else { 2 }] {
        for (start, word) in
            Square::all(board.size()).flat_map(|start| words.iter().map(move |word| (start, word)))
        {
            for play in spellings(board, start, direction, word, rack) {
                if board.check(&play, rules.layout()).is_ok()
                    && rules.phonies(board, &play, |word| words.contains(word)).is_empty()
                    && seen.insert(play.placements().collect::<Vec<_>>())
                {
                    plays.push((play, rules.score(board, &play)));
                }
            }
        }
    }
    plays.sort();
    plays
}

fn sorted_plays(generator: &mut MoveGenerator, rack: Rack) -> Vec<(Play, i32)> {
    let plays = generator.plays(rack);
    assert!(plays.iter().all(|found| Ok(found.leave(rack)) == rack.without(found.play().used())));
    let mut plays: Vec<_> = plays.iter().map(|found| (found.play(), found.score())).collect();
    plays.sort();
    plays
}

/// The positions of a game in which each move is one of the best few, picked at random.
fn random_game(rules: &Rules, index: &WordIndex, rng: &mut ChaCha8Rng) -> Vec<Position> {
    let (mut generator, leaves) = (MoveGenerator::new(rules, index), Leaves::estimate(rules));
    let mut game = Game::new(rules, rng.random(), 0).unwrap();
    let mut positions = Vec::new();
    while !game.is_over() {
        positions.push(game.position());
        let ranking = generator.rank(&game.position(), &leaves, RankBy::Score, 3);
        game.make(ranking.moves.choose(rng).unwrap().action(), |word| index.contains(word))
            .unwrap();
    }
    positions
}

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases,
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn all_plays_equal_brute_force(number in 0..4usize, vowels_start: bool, seed: u64) {
        let (rules, mut rng) = (rules_number(number), ChaCha8Rng::seed_from_u64(seed));
        let mut words = random_words(&rules, 150, &mut rng);
        words.retain(|word| vowels_start || !rules.alphabet().vowels().contains(word[0]));
        let index = index_of(&words);
        let mut generator = MoveGenerator::new(&rules, &index);
        let mut positions = random_game(&rules, &index, &mut rng);
        positions.shuffle(&mut rng);
        for position in positions.iter().take(3) {
            generator.set_board(position.board());
            let expected = brute_force(&rules, &words, position.board(), position.rack());
            prop_assert_eq!(sorted_plays(&mut generator, position.rack()), expected);
        }
    }

    #[test]
    fn the_pruned_best_move_is_the_best_of_all(
        number in 0..4usize,
        count in prop::sample::select(&[20, 150, 3000, 3000][..]),
        vowels_start: bool,
        seed: u64,
    ) {
        let (rules, mut rng) = (rules_number(number), ChaCha8Rng::seed_from_u64(seed));
        let mut words = random_words(&rules, count, &mut rng);
        words.retain(|word| vowels_start || !rules.alphabet().vowels().contains(word[0]));
        let index = index_of(&words);
        // Tiny values make near ties, large ones make exchanges best, and the largest test the range.
        let mut all_leaves = [1, 2000, i16::MAX].map(|most| random_leaves(&rules, most, &mut rng)).to_vec();
        all_leaves.push(Leaves::estimate(&rules));
        let mut generator = MoveGenerator::new(&rules, &index);
        let mut plain = generator.clone();
        index.prepare_for_long_work();
        for position in random_game(&rules, &index, &mut rng) {
            for leaves in all_leaves.sample(&mut rng, 2) {
                let best = plain.rank(&position, leaves, RankBy::Equity, 0).moves[0];
                prop_assert_eq!(generator.best_move(&position, leaves), best);
                prop_assert_eq!(generator.evaluate(&position, leaves, best.action()), Some(best));
            }
            let top_score = plain.plays(position.rack()).iter().map(ScoredPlay::score).max();
            prop_assert_eq!(generator.top_scoring_play(position.rack()).map(|top| top.score()), top_score);
        }
    }

    #[test]
    fn a_recalled_search_finds_the_best_of_all(number in 0..4usize, seed: u64) {
        let (rules, mut rng) = (rules_number(number), ChaCha8Rng::seed_from_u64(seed));
        let index = index_of(&random_words(&rules, 1000, &mut rng));
        let (mut generator, leaves) = (MoveGenerator::new(&rules, &index), Leaves::estimate(&rules));
        // It has an index of its own, with no anagram tables.
        let mut plain = MoveGenerator::new(&rules, &WordIndex::from_bytes(index.as_bytes().to_vec().into()).unwrap());
        index.prepare_for_long_work();
        for pair in random_game(&rules, &index, &mut rng).windows(2).step_by(4) {
            let moves = generator.rank(&pair[0], &leaves, RankBy::Equity, 30).moves;
            let (rack, mut recall) = (pair[1].rack(), Recall::default());
            for action in moves.sample(&mut rng, 6).map(RankedMove::action).chain([Move::Pass]) {
                let unseen = Unseen { bag_len: *[3, 40, 40, 41].choose(&mut rng).unwrap(), opponent_points: 0 };
                let found = generator.after(action, |generator| {
                    plain.set_board(generator.board());
                    generator.best_recalling(rack, &leaves, unseen, Some(&mut recall))
                });
                prop_assert_eq!(found, plain.best_here(rack, &leaves, unseen));
            }
        }
    }

    #[test]
    fn blanks_go_where_brute_force_puts_them(blanks in 1..4usize, seed: u64) {
        let (rules, mut rng) = (small_rules(), ChaCha8Rng::seed_from_u64(seed));
        // With three letters, most words have a letter twice or more.
        let mut letter = || Letter::new(rng.random_range(0..3));
        let words = (0..40).map(|n| (0..2 + n % 6).map(|_| letter()).collect()).collect();
        let tiles = (blanks..7).map(|_| Tile::of(letter())).chain([Tile::BLANK; 3]);
        let rack = Rack::from_tiles(tiles.take(7)).unwrap();
        let mut generator = MoveGenerator::new(&rules, &index_of(&words));
        let expected = brute_force(&rules, &words, generator.board(), rack);
        prop_assert_eq!(sorted_plays(&mut generator, rack), expected);
        let hand = Hand::new(rack);
        prop_assert!(generator.plays(rack).iter().all(|found| hand.is_canonical(found.used_slots())));
    }

    #[test]
    fn a_short_ranking_is_the_head_of_the_full_one(top in 1..9usize, seed: u64) {
        let (rules, mut rng) = (small_rules(), ChaCha8Rng::seed_from_u64(seed));
        let index = index_of(&random_words(&rules, 100, &mut rng));
        let (mut generator, leaves) = (MoveGenerator::new(&rules, &index), Leaves::estimate(&rules));
        for position in random_game(&rules, &index, &mut rng) {
            for by in [RankBy::Equity, RankBy::Score] {
                let all = generator.rank(&position, &leaves, by, 0).moves;
                prop_assert!(all.is_sorted_by(|a, b| a.order(b, by).is_lt()));
                prop_assert_eq!(generator.rank(&position, &leaves, by, top).moves, &all[..all.len().min(top)]);
            }
        }
    }

    #[test]
    fn the_anagram_tables_miss_no_word(number in 0..4usize, seed: u64) {
        let words = random_words(&rules_number(number), 500, &mut ChaCha8Rng::seed_from_u64(seed));
        let index = index_of(&words);
        for word in words.iter().filter(|word| word.len() <= crate::MAX_BOARD_SIZE) {
            let word: Vec<u8> = word.iter().map(|letter| letter.index() as u8).collect();
            let (shelf, signature) = (index.anagrams().of_length(word.len()), anagrams::signature_of(&word));
            let (first, end) = shelf.candidates(signature);
            prop_assert!(shelf.may_spell(signature) && (first..end).any(|n| shelf.word(n).starts_with(&word)));
            for &letter in &word {
                let rest = signature.wrapping_sub(anagrams::signature_of(&[letter]));
                prop_assert_eq!(shelf.completions(rest) >> letter & 1, 1);
            }
        }
    }

    #[test]
    fn placing_and_undoing_equal_a_fresh_board(number in 0..4usize, seed: u64) {
        let (rules, mut rng) = (rules_number(number), ChaCha8Rng::seed_from_u64(seed));
        let index = index_of(&random_words(&rules, 500, &mut rng));
        index.prepare_for_long_work();
        let tiles: Vec<Tile> = rules.tiles().all().iter().collect();
        let mut generator = MoveGenerator::new(&rules, &index);
        for _ in 0..30 {
            let rack = Rack::from_tiles(tiles.sample(&mut rng, 7).copied()).unwrap();
            let mut fresh = MoveGenerator::new(&rules, &index);
            fresh.set_board(generator.board());
            let plays = sorted_plays(&mut generator, rack);
            prop_assert_eq!(&plays, &sorted_plays(&mut fresh, rack));
            prop_assert_eq!(generator.top_scoring_play(rack), fresh.top_scoring_play(rack));
            match plays.choose(&mut rng) {
                Some((play, _)) if rng.random_bool(0.7) => generator.place(play).unwrap(),
                _ => drop(generator.undo()),
            }
        }
    }
}

#[test]
fn the_best_of_hundreds_of_anagrams_is_found() {
    let rules = Rules::english();
    let digits =
        |n: usize| (0..6).map(|place| Letter::new((n / 6usize.pow(place) % 6) as u8)).collect();
    let is_anagram = |word: &Vec<Letter>| word.iter().collect::<BTreeSet<_>>().len() == 6;
    let index = index_of(&(0..6usize.pow(6)).map(digits).filter(is_anagram).collect());
    let (mut generator, rack) =
        (MoveGenerator::new(&rules, &index), rules.parse_rack("ABCDEF").unwrap());
    let plain = generator.top_scoring_play(rack);
    index.prepare_for_long_work();
    assert_eq!((generator.top_scoring_play(rack), plain.map(|top| top.score())), (plain, Some(36)));
}

#[test]
fn each_exchange_is_listed_once() {
    let rules = Rules::english();
    let mut setup = crate::Setup::new(&rules);
    setup.racks[0] = rules.parse_rack("AAABBC?").unwrap();
    let position = Position::new(setup, &rules).unwrap();
    let mut generator = MoveGenerator::new(&rules, &WordIndex::from_words([]));
    let ranking = generator.rank(&position, &Leaves::estimate(&rules), RankBy::Equity, 0);
    assert_eq!((ranking.plays, ranking.moves.len()), (0, 4 * 3 * 2 * 2 - 1));
}

/// The equity of `action`, less its score and the value of its leave, with `bag_len` tiles left.
fn adjustment(rack: &str, action: &str, bag_len: usize) -> f64 {
    let tiles = format!("[tiles]\na = [{}, 1]\nt = [4, 2]", 10 + bag_len);
    let rules = Rules::new(RuleSet::from_toml(&tiles).unwrap(), &Alphabet::english()).unwrap();
    let mut setup = crate::Setup::new(&rules);
    setup.racks[0] = rules.parse_rack(rack).unwrap();
    let position = Position::new(setup, &rules).unwrap();
    let action = rules.parse_move(action, position.board(), position.rack()).unwrap();
    let (generator, leaves) =
        (MoveGenerator::new(&rules, &WordIndex::from_words([])), Leaves::estimate(&rules));
    let ranked = generator.evaluate(&position, &leaves, action).unwrap();
    let leave = if bag_len == 0 { 0.0 } else { leaves.value(ranked.leave()) };
    ranked.equity() - f64::from(ranked.score()) - leave
}

#[test]
fn equity_is_adjusted_for_the_opening_and_the_end_of_the_bag() {
    assert_eq!(adjustment("AAATTTT", "8H AT", 50), 0.0);
    // Both I7 and I9 double a letter.
    assert_eq!(adjustment("AAATTTT", "8H TA", 50), -44.0 / 64.0);
    assert_eq!(adjustment("AAATTTT", "8H AT", 3), 5.0);
    // The opponent holds seven tiles of one point; AATTT is worth eight.
    assert_eq!(adjustment("AAATTTT", "8H AT", 0), -10.0 - 16.0);
    assert_eq!(adjustment("AAATTTT", "8H ATAATTT", 0), 14.0);
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn withheld_words_give_the_plays_of_a_list_without_them(number in 0..4usize, seed: u64) {
        let (rules, mut rng) = (rules_number(number), ChaCha8Rng::seed_from_u64(seed));
        let words = random_words(&rules, 300, &mut rng);
        let (withheld, rest): (BTreeSet<_>, _) = words.iter().cloned().partition(|_| rng.random_bool(0.3));
        let index = index_of(&words).withholding(withheld.iter().map(Vec::as_slice));
        prop_assert!(withheld.iter().all(|word| word.len() > rules.layout().size() || index.contains(word)));
        let mut generators = [&index, &index_of(&rest)].map(|index| MoveGenerator::new(&rules, index));
        let leaves = Leaves::estimate(&rules);
        // The boards hold withheld words.
        for position in random_game(&rules, &index.whole(), &mut rng) {
            let [found, expected] = generators.each_mut().map(|generator| {
                let ranking = generator.rank(&position, &leaves, RankBy::Equity, 0);
                (ranking, generator.best_move(&position, &leaves), generator.top_scoring_play(position.rack()))
            });
            prop_assert_eq!(found, expected);
        }
    }
}
