//! All the charts of a study.

use rayon::prelude::*;
use wordwright_hangman::Study;

use super::charts;
use super::comparison::Comparison;
use crate::plot::Chart;

/// The charts of a study. A player who finished no game is in none of them.
///
/// ```
/// use wordwright_hangman::strategy::Entropy;
/// use wordwright_hangman::{Limit, Player, Secrets, Study};
/// use wordwright_lexicon::{Alphabet, Control, Lexicon};
/// use wordwright_report::hangman::Report;
///
/// let (lexicon, _) = Lexicon::parse("bat\ncat\ndog\n", Alphabet::english())?;
/// let (secrets, strategy) = (Secrets::every_word(&lexicon, ..), Entropy::new());
/// let players = [Player::new("<mine>", &strategy)];
/// let study = Study::play(&lexicon, &players, &secrets, Limit::Lives(6), 5, &Control::new());
///
/// let report = Report::new(&study);
/// assert_eq!(report.charts().last().unwrap().name, "shares--mine-");
/// assert!(!report.page().contains("<mine>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Report<'a> {
    pub(super) study: &'a Study<'a>,
    pub(super) overview: Vec<Chart>,
    /// Each player's label, with its wins and losses as counts and as shares.
    pub(super) outcomes: Vec<(String, [Chart; 2])>,
    pub(super) pairs: Vec<(Comparison, [Chart; 2])>,
}

impl<'a> Report<'a> {
    /// Draws the charts, of which there are two for each pair of players.
    pub fn new(study: &'a Study<'a>) -> Self {
        let runs = &study.runs;
        let played: Vec<usize> =
            (0..runs.len()).filter(|&run| runs[run].result.games > 0).collect();
        let pairs = played.iter().flat_map(|&a| played.iter().map(move |&b| [a, b]));
        let pairs: Vec<_> = pairs.filter(|[a, b]| a < b).collect();
        let compare = |pair| {
            let comparison = Comparison::new(study, pair);
            let charts = charts::of_pair(study, &comparison);
            (comparison, charts)
        };
        let outcomes = played.iter().map(|&run| &runs[run].result);
        Self {
            study,
            overview: charts::overview(study),
            outcomes: outcomes.map(|result| (result.label(), charts::outcomes(result))).collect(),
            pairs: pairs.into_par_iter().map(compare).collect(),
        }
    }

    /// The charts: the overview, then each player's, then each pair's.
    pub fn charts(&self) -> impl Iterator<Item = &Chart> {
        let outcomes = self.outcomes.iter().flat_map(|(_, charts)| charts);
        let pairs = self.pairs.iter().flat_map(|(_, charts)| charts);
        self.overview.iter().chain(outcomes).chain(pairs)
    }
}
