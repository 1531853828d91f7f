//! Scores that rest on the words' frequencies, for boards that the ranker knows nothing of.

use super::softmax::softmax;
use crate::category::Kind;
use crate::search::beam::{Found, Path, WEIGHT_SHARE};
use crate::search::candidates::Candidates;
use crate::search::scene::Scene;

/// The scores of the phrases and of "none of them" where no ranker has been fitted.
pub(crate) fn plain_scores(scene: &Scene, candidates: &[Candidates], found: &Found) -> Vec<f32> {
    /// The chance that a word with hidden letters is missing from a user's list.
    const MISSING_WORD: f32 = 0.05;
    let score = |path: &Path| {
        let Some(phrasing) = &scene.model.phrasing else { return path.ln_probability };
        let chosen = candidates.iter().zip(&path.choices);
        let words: Vec<_> = chosen.map(|(slot, &choice)| slot.token(choice).word).collect();
        let shares = words.len() as f32 * WEIGHT_SHARE.ln();
        phrasing.ln_probability(&words, path.ln_probability - shares)
    };
    let scores: Vec<f32> = found.paths.iter().map(score).collect();
    let best = scores.iter().copied().reduce(f32::max).unwrap_or(0.0);
    let scores = scores.iter().map(|score| score - best);
    let total: f32 = scores.clone().map(f32::exp).sum();
    let open_slots = scene.slots.iter().filter(|slot| slot.is_open()).count();
    let found = (found.kept * (1.0 - MISSING_WORD).powi(open_slots as i32)).max(f32::MIN_POSITIVE);
    scores.chain([(total.max(1.0) * (1.0 - found)).ln() - found.ln()]).collect()
}

/// Allows that a lone word with no category comes from ordinary text, and not from the show.
///
/// No puzzle is just DON'T or WOULD, so the fitted model puts any odd name or possessive before
/// such a word. The two sources are mixed in proportion to how well each explains the board, which
/// leaves the ranker's `scores` much as they were wherever a likely puzzle fits.
pub(crate) fn hedge_lone_word(
    scene: &Scene,
    candidates: &[Candidates],
    found: &Found,
    scores: Vec<f32>,
) -> Vec<f32> {
    /// The odds of ordinary text against a puzzle, before the board is seen.
    const TEXT_ODDS: f64 = 0.25;
    let ([slot], Kind::Unspecified) = (candidates, scene.category.kind()) else { return scores };
    let as_puzzle: f64 = found.paths.iter().map(|path| f64::from(path.ln_probability).exp()).sum();
    let as_puzzle = as_puzzle / f64::from(found.kept.max(f32::MIN_POSITIVE));

    let all: f64 = slot.words.tokens.iter().map(|token| f64::from(token.prior)).sum();
    let listed = found.paths.iter().map(|path| f64::from(slot.token(path.choices[0]).prior));
    let unlisted = (all - listed.clone().sum::<f64>()).max(0.0);
    let ranked = softmax(scores.iter().copied().map(f64::from));
    let mix = |(share, as_text): (f64, f64)| (share * as_puzzle + TEXT_ODDS * as_text).ln() as f32;
    ranked.into_iter().zip(listed.chain([unlisted])).map(mix).collect()
}
