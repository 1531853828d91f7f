//! Fits the weights with which the neural model's opinions are joined to the solver's.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use wordwright_lexicon::Control;
use wordwright_neural::{Capitals, DEFAULT_MODEL, Hub, LanguageModel, Opinion, Reranker};
use wordwright_wheel::rank::softmax;
use wordwright_wheel::{Category, Query};

use super::held_out;
use crate::packages::downloads_folder;
use crate::wheel::text;

/// The model's opinions, one board a line, for trying other ways to weigh them.
const OPINIONS_FILE: &str = "target/wheel-opinions.jsonl";

/// The opinions on a board's contenders, and which is right.
type Contest = (Vec<Opinion>, usize);

/// Prints the likeliest weights on at most `most` held-out boards whose answer has rivals.
pub(crate) fn run(archive: &Path, most: usize) -> Result<()> {
    let (boards, others) = held_out::split(archive)?;
    let solver = held_out::solver(&text::read()?, false)?.with_archive(&others);
    let folder = Hub::new(&downloads_folder()).fetch(DEFAULT_MODEL, &Control::new())?;
    let reranker = Reranker::new(LanguageModel::load(&folder)?)?;

    // A puzzle's boards differ little, so only the first that is in doubt counts.
    let mut doubtful = BTreeMap::new();
    for (at, board) in boards.iter().enumerate().rev() {
        let category = Category::new(&board.category);
        let analysis = solver.solve(&Query::new(&board.puzzle).with_category(&category));
        let solutions: Vec<_> = (analysis.solutions().iter())
            .map(|own| (own.phrase.text(solver.alphabet()), own.probability))
            .collect();
        let answer = board.answer.text(solver.alphabet());
        let contenders = &solutions[..Reranker::contenders(&solutions)];
        let place = contenders.iter().position(|(text, _)| *text == answer);
        if let Some(place) = place.filter(|_| contenders.len() > 1) {
            doubtful.insert(answer, (at, contenders.to_vec(), place));
        }
    }
    let mut doubtful: Vec<_> = doubtful.into_values().collect();
    eprintln!("{} puzzles are in doubt", doubtful.len());
    // The closest contests teach the most.
    doubtful.sort_by(|a, b| a.1[0].1.total_cmp(&b.1[0].1));

    let (mut contests, mut lines) = (Vec::new(), String::new());
    for (at, contenders, place) in doubtful.into_iter().take(most) {
        let category = &boards[at].category;
        let is_name = Category::new(category).kind().is_name();
        let capitals = if is_name { Capitals::EveryWord } else { Capitals::Prose };
        let opinions = reranker.opinions(category, capitals, &contenders)?;
        lines += &(serde_json::to_string(&(category, &contenders, &opinions, place))? + "\n");
        contests.push((opinions, place));
    }
    crate::write_output(OPINIONS_FILE, lines)?;

    let (even, odd): (Vec<_>, Vec<_>) =
        (contests.iter().step_by(2).collect(), contests.iter().skip(1).step_by(2).collect());
    let right = right_with(&fit(&even), &odd) + right_with(&fit(&odd), &even);
    let before = contests.iter().filter(|(_, place)| *place == 0).count();
    println!("of {} boards, {before} are right before and {right} after", contests.len());
    println!("weights: {:.3?}", fit(&Vec::from_iter(&contests)));
    Ok(())
}

fn chances(weights: &Opinion, opinions: &[Opinion]) -> Vec<f64> {
    softmax(opinions.iter().map(|own| own.iter().zip(weights).map(|(a, b)| a * b).sum()))
}

fn right_with(weights: &Opinion, contests: &[&Contest]) -> usize {
    let is_right = |(opinions, place): &&&Contest| {
        let chances = chances(weights, opinions);
        chances.iter().all(|&chance| chance <= chances[*place])
    };
    contests.iter().filter(is_right).count()
}

/// Gradient ascent on the likelihood of the right answers, which has one peak.
fn fit(contests: &[&Contest]) -> Opinion {
    const STEPS: usize = 3_000;
    const RATE: f64 = 0.03;
    let mut weights = Opinion::default();
    for _ in 0..STEPS {
        let before = weights;
        for (opinions, place) in contests {
            for (at, (opinion, chance)) in
                opinions.iter().zip(chances(&before, opinions)).enumerate()
            {
                let step = RATE * (f64::from(at == *place) - chance) / contests.len() as f64;
                weights.iter_mut().zip(opinion).for_each(|(weight, own)| *weight += step * own);
            }
        }
    }
    weights
}
