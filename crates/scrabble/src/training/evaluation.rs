//! Learns an evaluation by temporal differences: each round's lessons end in the evaluation of the
//! round before.

use std::ops::Range;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use wordwright_lexicon::Control;

use super::descent::Learner;
use super::lessons::{Lesson, Teacher, fit_curve, moments, outcomes};
use crate::bits::scramble;
use crate::evaluation::network::Network;
use crate::evaluation::spelling::Spelling;
use crate::evaluation::{Model, ending, midgame};
use crate::{Evaluation, Leaves, LeavesError, MoveGenerator, SelfPlay, WordIndex};

const ROUNDS: u64 = 8;
/// How often the lessons so far are gone through after a round, and after the last. On 61,000
/// English lessons, the error on others stopped falling after 12 passes.
const PASSES: (usize, usize) = (3, 12);
/// The games that the curve is fitted to, at most.
const CURVE_GAMES: u64 = 2000;

pub(super) fn learn(
    self_play: &SelfPlay,
    index: &WordIndex,
    leaves: &Leaves,
    (games, seed): (u64, u64),
    control: &Control,
) -> Result<Evaluation, LeavesError> {
    // The leave values were learned from the games of the seed itself.
    let (rules, seed) = (self_play.rules(), scramble(seed));
    let unstopped = |deals: Range<u64>| {
        let deals: Vec<u64> = deals.collect();
        deals.into_par_iter().filter(|_| !control.should_stop())
    };
    let of_game = |own: &mut SelfPlay, deal| outcomes(&moments(own, leaves, seed, deal), leaves);
    let played = unstopped(0..games.min(CURVE_GAMES)).map_init(|| self_play.clone(), of_game);
    let widths = [midgame::INPUTS, ending::INPUTS];
    let mut model = Model {
        curve: fit_curve(&played.flatten_iter().collect::<Vec<_>>()),
        spelling: Spelling::new(index.anagrams(), rules.tiles(), rules.alphabet().len()),
        midgame: Network::zero(widths[0]),
        ending: Network::zero(widths[1]),
    };

    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut learners: [Option<Learner>; 2] = [None, None];
    let mut lessons: [Vec<Lesson>; 2] = [Vec::new(), Vec::new()];
    for round in 0..ROUNDS {
        let deals = games * round / ROUNDS..games * (round + 1) / ROUNDS;
        control.report("training the evaluation", deals.start, Some(games));
        let leaves = &leaves.clone().with_evaluation(Evaluation::of(&model)?);
        let tools = || {
            let generator = MoveGenerator::new(rules, index);
            (self_play.clone(), Teacher { generator, leaves, model: &model })
        };
        let teach = |(self_play, teacher): &mut (SelfPlay, Teacher), deal| {
            teacher.lessons(&moments(self_play, leaves, seed, deal), scramble(seed ^ deal))
        };
        let new: Vec<_> = unstopped(deals).map_init(tools, teach).collect();
        // The first lessons of the middle game end in equity alone, which is blind to the board.
        if round == 1 {
            lessons[0].clear();
        }
        for of_game in new {
            lessons.iter_mut().zip(of_game).for_each(|(all, new)| all.extend(new));
        }
        let passes = if round + 1 == ROUNDS { PASSES.1 } else { PASSES.0 };
        for (n, network) in [&mut model.midgame, &mut model.ending].into_iter().enumerate() {
            if !lessons[n].is_empty() {
                let first = || Learner::new(widths[n], &lessons[n], &mut rng);
                let learner = learners[n].get_or_insert_with(first);
                learner.fit(&lessons[n], passes, &mut rng, control);
                *network = learner.network();
            }
        }
        if control.should_stop() {
            return Err(LeavesError::Stopped);
        }
    }
    control.report("training the evaluation", games, Some(games));
    Evaluation::of(&model)
}
