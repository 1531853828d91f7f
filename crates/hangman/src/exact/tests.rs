//! The exact search against the definition of the least loss.

use std::collections::BTreeMap;

use proptest::prelude::*;
use rustc_hash::FxHashMap;
use wordwright_lexicon::{Control, Letter, LetterSet, Lexicon, WordGroup};

use super::solver::{Miss, Solver};
use super::{Tree, fewest_lives, optimum, optimum_with_trees};
use crate::candidates::Candidate;
use crate::strategy::Optimal;
use crate::testing::{config, english, lexicons};
use crate::{Guesser, Limit, Secrets};

/// The recurrence as it is defined, with no pruning.
struct Plain<'a> {
    words: WordGroup<'a>,
    weights: Vec<u32>,
    memo: FxHashMap<(Vec<usize>, u32), u32>,
}

impl<'a> Plain<'a> {
    fn new(words: WordGroup<'a>) -> Self {
        Self { words, weights: vec![1; words.len()], memo: FxHashMap::default() }
    }

    fn whole(&mut self, lives: u32) -> u32 {
        self.loss((0..self.words.len()).collect(), lives)
    }

    fn loss(&mut self, set: Vec<usize>, lives: u32) -> u32 {
        if lives == 0 {
            return set.iter().map(|&word| self.weights[word]).sum();
        }
        if let Some(&known) = self.memo.get(&(set.clone(), lives)) {
            return known;
        }
        let letters: LetterSet =
            set.iter().flat_map(|&word| self.words.spelling(word)).copied().collect();
        let least = letters.iter().filter_map(|letter| self.loss_after(&set, letter, lives)).min();
        *self.memo.entry((set, lives)).or_insert(least.unwrap_or(0))
    }

    fn loss_after(&mut self, set: &[usize], letter: Letter, lives: u32) -> Option<u32> {
        let mut classes: BTreeMap<Vec<bool>, Vec<usize>> = BTreeMap::new();
        for &word in set {
            let cells = self.words.spelling(word).iter().map(|&cell| cell == letter);
            classes.entry(cells.collect()).or_default().push(word);
        }
        let splits = classes.len() > 1;
        let loss = |(cells, class): (Vec<bool>, _)| {
            self.loss(class, lives - u32::from(!cells.contains(&true)))
        };
        splits.then(|| classes.into_iter().map(loss).sum())
    }
}

fn only_group(lexicon: &Lexicon) -> WordGroup<'_> {
    lexicon.of_length(lexicon.max_length())
}

/// The words won and lost, after checking that each fits the boards on its way.
fn replay<'a>(tree: &Tree<'a>, lives: u32) -> [Vec<&'a [Letter]>; 2] {
    match tree {
        Tree::Won(word) => {
            assert!(lives > 0);
            [vec![word], vec![]]
        }
        Tree::Lost(words) => [vec![], words.clone()],
        Tree::Guess(letter, branches) => {
            let mut all = [vec![], vec![]];
            for (board, next) in branches {
                let [won, lost] = replay(next, lives - u32::from(board.missed().contains(*letter)));
                assert!(won.iter().chain(&lost).all(|word| board.fits(word)));
                all[0].extend(won);
                all[1].extend(lost);
            }
            all
        }
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn the_optimum_is_the_plain_one_and_is_played(lexicon in lexicons(9, 1..=4, 1..70), lives in 1..5u32) {
        let words = only_group(&lexicon);
        let wins = words.len() - Plain::new(words).whole(lives) as usize;
        let (found, tree) = optimum_with_trees(&lexicon, .., lives, &Control::new()).remove(0);
        prop_assert_eq!(found.wins.proved(), Some(wins));

        let [won, lost] = replay(&tree.unwrap(), lives);
        prop_assert_eq!((won.len(), lost.len()), (wins, words.len() - wins));

        let secrets = Secrets::every_word(&lexicon, ..);
        let games = Guesser::new(&lexicon, &Optimal).simulate(&secrets, Limit::Lives(lives));
        prop_assert_eq!(games.iter().filter(|game| game.won()).count(), wins);
    }

    #[test]
    fn weights_and_bounds_are_respected(
        lexicon in lexicons(9, 2..=4, 2..50),
        weights in prop::collection::vec(1..40u32, 50),
        lives in 1..4u32,
        bound in 1..300u32,
        // The larger makes losses that do not fit in the table's entries.
        scale in prop::sample::select(vec![1, 2000]),
    ) {
        let words = only_group(&lexicon);
        let least = Plain { weights: weights.clone(), ..Plain::new(words) }.whole(lives);
        // A table of one bucket forgets nearly everything, which must cost only time.
        for bytes in [0, 1 << 16] {
            let all = Candidate::all(words);
            let solver = Solver::new(words, &all, bytes, Control::new());
            let solver = solver.with_weights(|index| weights[index] * scale);
            let (bound, least) = (bound * scale, least * scale);
            let found = solver.loss((&all, lexicon.alphabet().letters()), lives, bound).unwrap();
            prop_assert!((bound.min(least)..=least).contains(&found));
        }
    }

    /// Each question finds in the table the bounds that the paths of the earlier ones left.
    #[test]
    fn questions_that_share_a_table_get_the_plain_answers(
        lexicon in lexicons(10, 2..=3, 30..90),
        questions in prop::collection::vec((1..7u32, prop_oneof![Just(1), 1..90u32], 1..4usize), 12),
    ) {
        let words = only_group(&lexicon);
        let (mut plain, all) = (Plain::new(words), Candidate::all(words));
        let solver = Solver::new(words, &all, 1 << 18, Control::new());
        for (lives, bound, step) in questions {
            let subset: Vec<_> = all.iter().copied().step_by(step).collect();
            let least = plain.loss((0..all.len()).step_by(step).collect(), lives);
            let found = solver.loss((&subset, lexicon.alphabet().letters()), lives, bound).unwrap();
            prop_assert!((bound.min(least)..=least).contains(&found));
        }
    }

    #[test]
    fn long_words_lose_what_the_plain_search_says(stems in lexicons(9, 3..=3, 2..60), lives in 1..4u32) {
        let repeated = stems.words().map(|word| word.letters().repeat(3 + lives as usize));
        let lexicon = Lexicon::from_words(repeated, stems.alphabet().clone()).unwrap();
        let words = only_group(&lexicon);
        let wins = words.len() - Plain::new(words).whole(lives) as usize;
        prop_assert_eq!(optimum(&lexicon, .., lives, &Control::new())[0].wins.proved(), Some(wins));
    }

    #[test]
    fn the_fewest_lives_are_the_first_that_lose_nothing(lexicon in lexicons(9, 1..=4, 1..50)) {
        let mut plain = Plain::new(only_group(&lexicon));
        let fewest = (1..).find(|&lives| plain.whole(lives) == 0).map(|lives| lives as usize);
        prop_assert_eq!(fewest_lives(&lexicon, .., &Control::new())[0].lives.proved(), fewest);
    }
}

proptest! {
    #![proptest_config(config(3))]

    #[test]
    fn threads_wide_frames_and_stopped_searches_agree(lexicon in lexicons(9, 4..=4, 1500..1600)) {
        let (words, lives) = (only_group(&lexicon), 3);
        let least = Plain::new(words).whole(lives);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
        let found = pool.install(|| optimum(&lexicon, 4..=4, lives, &Control::new()))[0];
        prop_assert_eq!(found.wins.proved(), Some(words.len() - least as usize));

        let (mut all, open) = (Candidate::all(words), lexicon.alphabet().letters());
        let solver = Solver::new(words, &all, 1 << 20, Control::new());
        solver.allow(1024);
        prop_assert!(solver.loss((&all, open), lives, u32::MAX).is_err());
        let [low, high] = [Miss::Free, Miss::CostsLife].map(|miss| solver.estimate(&mut all, open, lives, miss));
        prop_assert!(0 < low && low <= least && least <= high);
    }
}

#[test]
fn a_search_with_no_time_gives_bounds() {
    let lexicon = english("bat cat hat mat bit kit sit dog fog log");
    let wins = optimum(&lexicon, 3..=3, 2, &Control::new().with_seconds(0.0))[0].wins;
    let proved = optimum(&lexicon, 3..=3, 2, &Control::new())[0].wins.proved().unwrap();
    assert_eq!(wins.proved(), None);
    assert!((wins.at_least..=wins.at_most).contains(&proved));
}
