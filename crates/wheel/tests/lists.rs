//! The solver on plain word lists, against brute force.

use std::collections::{BTreeMap, HashMap};

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wordwright_lexicon::{Alphabet, LetterSet, Lexicon};
use wordwright_wheel::{BonusLetters, Phrase, Puzzle, Query, Reveal, Solver};

fn solver(list: &str, alphabet: Alphabet) -> Solver {
    Solver::from_lexicon(&Lexicon::parse(list, alphabet).unwrap().0)
}

fn best(solver: &Solver, board: &str) -> String {
    let puzzle =
        Puzzle::parse(board, LetterSet::EMPTY, Reveal::AllCopies, solver.alphabet()).unwrap();
    solver.solve(&Query::new(&puzzle)).solutions()[0].phrase.text(solver.alphabet())
}

#[test]
fn frequencies_rank_the_words() {
    assert_eq!(best(&solver("cat 5\ncot 90\ncut 20\n", Alphabet::english()), "C_T"), "COT");
}

#[test]
fn a_list_s_contractions_keep_their_apostrophes() {
    let solver = solver("don't\nwon't\ngo\ncat\n", Alphabet::english());
    assert_eq!(best(&solver, "D_N'T _AT'_"), "DON'T CAT'S");
}

#[test]
fn turkish_keeps_its_two_kinds_of_i() {
    let solver = solver("ılık\nilik\nsu\nizmir\n", Alphabet::turkish());
    assert_eq!(best(&solver, "I_I_ S_"), "ILIK SU");
    assert_eq!(best(&solver, "İ_İ_ İZ_İR'DE"), "İLİK İZMİR'DE");
}

/// A list of short words with counts, and a board of some of them with some letters called.
fn games() -> impl Strategy<Value = (BTreeMap<String, u32>, Vec<prop::sample::Index>, String)> {
    (
        btree_map("[abcdefg]{2,3}", 1..500u32, 5..40),
        vec(any::<prop::sample::Index>(), 1..4),
        "[abcd]{0,2}",
    )
}

fn set_up(
    words: &BTreeMap<String, u32>,
    picks: &[prop::sample::Index],
    called: &str,
) -> (Solver, Puzzle) {
    let english = Alphabet::english();
    let list: String = words.iter().map(|(word, count)| format!("{word} {count}\n")).collect();
    let listed: Vec<_> = words.keys().map(String::as_str).collect();
    let answer: Vec<_> = picks.iter().map(|pick| *pick.get(&listed)).collect();
    let answer = Phrase::parse(&answer.join(" "), &english).unwrap();
    let puzzle = answer.after_calling(english.parse_set(called).unwrap());
    (solver(&list, english), puzzle)
}

/// Every phrase that fits, with the product of its words' counts.
fn brute_force(words: &BTreeMap<String, u32>, puzzle: &Puzzle) -> HashMap<String, f64> {
    let english = Alphabet::english();
    let mut phrases = HashMap::from([(String::new(), 1.0)]);
    for pattern in puzzle.text(&english).split(' ') {
        let slot = Puzzle::parse(pattern, puzzle.called(), Reveal::AllCopies, &english).unwrap();
        let fits: Vec<_> = words
            .iter()
            .filter(|(word, _)| slot.admits(&Phrase::parse(word, &english).unwrap()))
            .collect();
        let mut longer = HashMap::new();
        for (start, weight) in &phrases {
            for &(word, &count) in &fits {
                let text = format!("{start} {}", word.to_ascii_uppercase());
                longer.insert(text.trim().to_owned(), weight * f64::from(count));
            }
        }
        phrases = longer;
    }
    phrases
}

proptest! {
    #![proptest_config(Config {
        cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn the_beam_finds_the_best_of_all_combinations((words, picks, called) in games()) {
        let (solver, puzzle) = set_up(&words, &picks, &called);
        let query = Query::new(&puzzle).with_width(4);
        let all = brute_force(&words, &puzzle);
        prop_assert_eq!(solver.count(&query), all.len() as u64);

        let mut weights: Vec<_> = all.values().copied().collect();
        weights.sort_by(|a, b| b.total_cmp(a));
        let analysis = solver.solve(&query);
        prop_assert_eq!(analysis.solutions().len(), all.len().min(4));
        for (solution, best) in analysis.solutions().iter().zip(weights) {
            // Priors are rounded to 5%, and have a small part that goes by spelling.
            prop_assert!(all[&solution.phrase.text(solver.alphabet())] > 0.7 * best);
        }
    }

    #[test]
    fn a_pick_s_chance_is_that_of_playing_it_out((words, picks, called) in games()) {
        let (solver, puzzle) = set_up(&words, &picks[..1], &called);
        let query = Query::new(&puzzle);
        let analysis = solver.solve(&query);
        let chance = |letters: LetterSet| {
            let mut named = HashMap::new();
            for solution in analysis.solutions() {
                let board = solution.phrase.after_calling(puzzle.called() | letters);
                named.entry(board).or_insert(solution.probability);
            }
            named.values().sum::<f64>()
        };
        let pick = solver.pick_after(LetterSet::EMPTY, &query, BonusLetters::Usual);
        let letters = LetterSet::of(&pick.letters);
        prop_assert_eq!((letters.len(), (letters & solver.alphabet().vowels()).len()), (4, 1));
        prop_assert!((letters & puzzle.called()).is_empty());
        prop_assert!((pick.probability - chance(letters)).abs() < 1e-6);
        // The pick may give up a little of that chance for a fuller board.
        let rival = solver.alphabet().parse_set("bfge").unwrap();
        prop_assert!(pick.probability > chance(rival) - 0.05 - analysis.unlisted());
    }
}
