//! All the charts of a study.

use wordwright_hangman::Study;

use super::charts;
use super::differences::Differences;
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
    /// Each player's label, with its wins and losses.
    pub(super) outcomes: Vec<(String, Chart)>,
    pub(super) against_baseline: Vec<(Differences, [Chart; 2])>,
}

impl<'a> Report<'a> {
    /// Draws four charts of all the players, one of each, and two of each beside the baseline.
    pub fn new(study: &'a Study<'a>) -> Self {
        let runs = &study.runs;
        let has_played = |run: usize| runs.get(run).is_some_and(|run| run.result.games > 0);
        let played = || (0..runs.len()).filter(|&run| has_played(run));
        let others = played().filter(|&run| run != study.baseline && has_played(study.baseline));
        let compare = |run| {
            let differences = Differences::new(study, [run, study.baseline]);
            let charts = charts::of_differences(study, &differences);
            (differences, charts)
        };
        let outcomes = played().map(|run| &runs[run].result);
        Self {
            study,
            overview: charts::overview(study),
            outcomes: outcomes.map(|result| (result.label(), charts::outcomes(result))).collect(),
            against_baseline: others.map(compare).collect(),
        }
    }

    /// The charts: the overview, then each player's, then each player's beside the baseline.
    pub fn charts(&self) -> impl Iterator<Item = &Chart> {
        let outcomes = self.outcomes.iter().map(|(_, chart)| chart);
        let compared = self.against_baseline.iter().flat_map(|(_, charts)| charts);
        self.overview.iter().chain(outcomes).chain(compared)
    }
}
