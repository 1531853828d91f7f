//! `scrabble/analyze`: what each move of a recorded game gave away.

use std::path::{Path, PathBuf};

use wordwright_host::{Error, ErrorCode, fail, message};
use wordwright_macros::{request, response};
use wordwright_report::scrabble::{ReviewedGame, review_page};
use wordwright_scrabble::{Kit, Phony, Replay, Review, Reviewer, Summary, Verdict, WrittenTurn};

use super::effort::Effort;
use super::replay::open_record;
use super::settings::Settings;
use crate::{Context, Cost, Operation};

const DEFAULT_SECONDS: f64 = 0.25;
/// What a game's close turns may take besides, if the request sets no budget.
const SPARE_SECONDS: f64 = 5.0;

/// Compare each move of a game, or of a folder of games, with the best.
#[request]
pub struct AnalyzeRequest {
    /// A GCG file, or a folder with such files in it or in its subfolders.
    #[positional]
    pub file: Option<PathBuf>,
    /// A GCG record's text, in place of a file.
    pub text: Option<String>,
    /// A GCG file's bytes in base64, in place of a file.
    #[no_flag]
    pub file_base64: Option<String>,
    /// Judge only this turn and the later ones, as when going on with a review that was stopped.
    #[arg(value_name = "N")]
    pub from_turn: Option<usize>,
    /// Also write a self-contained page, with boards and a graph, to this file.
    #[arg(value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Overwrite that file even if it is no HTML file.
    pub replace: bool,
    /// The seed and the budget. Default: 0.25 seconds a turn, and up to 5 more for a game's close turns.
    #[flatten]
    pub effort: Effort,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

/// The answer to an [`AnalyzeRequest`].
#[response]
pub struct AnalyzeResponse {
    /// The games.
    pub records: Vec<AnalyzedGame>,
    /// Each player's figures over all the games, in the order in which they first appear.
    pub summaries: Vec<Summary>,
    /// The seed.
    pub seed: u64,
}

/// One game, analysed.
#[response]
pub struct AnalyzedGame {
    /// The file that it came from, if any.
    pub file: Option<String>,
    /// The players' full names, player 1 first.
    pub names: Vec<String>,
    /// The last totals as recorded, player 1 first.
    pub totals: Vec<i32>,
    /// The record's events.
    pub turns: Vec<AnalyzedTurn>,
    /// The numbers of the turns that were mistakes, the one that lost the most chance first.
    pub worst_turns: Vec<usize>,
    /// Each player's figures, player 1 first.
    pub summaries: Vec<Summary>,
    /// Whether the list is known to be the game's own. If not, no play is counted as a phony.
    pub has_own_list: bool,
}

/// One event of a game, analysed.
#[response]
pub struct AnalyzedTurn {
    /// The event, as `scrabble/replay` gives it.
    #[serde(flatten)]
    pub turn: WrittenTurn,
    /// The words that a play made and that are not in the lexicon.
    pub phonies: Vec<Phony>,
    /// How the move compares with the best. An event that is no move has none, nor has a move
    /// whose rack is missing or impossible.
    pub verdict: Option<Verdict>,
}

/// A game that has been read, with its file's name, and whether the list is its own.
type Subject = (Option<String>, Kit, Replay, bool);

impl Operation for AnalyzeRequest {
    const NAME: &'static str = "scrabble/analyze";
    const POSITIONAL: &'static [&'static str] = &["file"];
    const FILES: &'static [&'static str] = &["file", "report"];
    type Response = AnalyzeResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<AnalyzeResponse, Error> {
        let mut reviewer = Reviewer::new(self.effort.budget(DEFAULT_SECONDS)?);
        reviewer.seed = context.seed(self.effort.seed);
        reviewer.spare_seconds = self.effort.seconds.map_or(SPARE_SECONDS, |_| 0.0);
        reviewer.from_turn = self.from_turn.unwrap_or(1);
        let subjects = self.subjects(context)?;
        let report = self
            .report
            .as_ref()
            .map(|path| context.report(path, "html", self.replace))
            .transpose()?;

        let to_review: Vec<_> = subjects.iter().map(|(_, kit, replay, _)| (kit, replay)).collect();
        let mut reviews = reviewer.review_all(&to_review, context.control());
        reviews.iter_mut().zip(&subjects).for_each(|(review, own)| review.has_own_list = own.3);
        let games: Vec<_> = (subjects.iter().zip(&reviews))
            .map(|((file, kit, ..), review)| ReviewedGame {
                review,
                rules: &kit.rules,
                file: file.as_deref(),
            })
            .collect();
        report.iter().try_for_each(|report| report.write(review_page(&games, reviewer.seed)))?;
        Ok(AnalyzeResponse {
            records: games.iter().map(|game| AnalyzedGame::new(game, context)).collect(),
            summaries: Review::summaries_over(&reviews),
            seed: reviewer.seed,
        })
    }
}

impl AnalyzeRequest {
    /// One bad file in a folder is a warning, so that it does not cost the rest.
    fn subjects(&self, context: &Context<'_>) -> Result<Vec<Subject>, Error> {
        let folder =
            self.file.as_ref().filter(|_| self.text.is_none() && self.file_base64.is_none());
        let Some(files) =
            folder.map(|path| context.list_folder(path, "gcg")).transpose()?.flatten()
        else {
            return Ok(vec![self.subject(self.file.as_deref(), context)?]);
        };
        let (mut good, mut bad) = (Vec::new(), Vec::new());
        for file in files.iter().take_while(|_| !context.control().should_stop()) {
            match self.subject(Some(file), context) {
                Ok(subject) => good.push(subject),
                Err(error) if error.code() == ErrorCode::Unavailable => return Err(error),
                Err(error) => bad.push(error),
            }
        }
        if good.is_empty() && !context.control().should_stop() {
            let folder = folder.map(|path| path.display().to_string()).unwrap_or_default();
            let no_files =
                || fail!(NotFound, "no_records_in_folder", "{folder} holds no .gcg file", folder);
            return Err(bad.into_iter().next().unwrap_or_else(no_files));
        }
        bad.iter()
            .for_each(|cause| context.warn(message!("record_skipped", "skipped {cause}", cause)));
        Ok(good)
    }

    fn subject(&self, file: Option<&Path>, context: &Context<'_>) -> Result<Subject, Error> {
        let (text, base64) = (self.text.as_deref(), self.file_base64.as_deref());
        let open = open_record(file, text, base64, &self.settings, context)?;
        let (kit, is_own) =
            (open.resolved.kit(context)?, open.resolved.has_list_of(&open.record, context));
        Ok((file.map(|path| path.display().to_string()), kit, open.replay, is_own))
    }
}

impl AnalyzedGame {
    fn new(
        &ReviewedGame { review, rules, file }: &ReviewedGame<'_>,
        context: &Context<'_>,
    ) -> Self {
        let (replay, mut turns) = (&review.replay, Vec::new());
        for (turn, reviewed) in replay.written_turns(rules).into_iter().zip(review.turns.clone()) {
            if let Some(cause) = &reviewed.fault {
                let line = replay.turns[turns.len()].line;
                let warning =
                    message!("turn_not_judged", "line {line} is not judged: {cause}", line, cause);
                context.warn(warning.about(file.unwrap_or("text")));
            }
            turns.push(AnalyzedTurn { turn, phonies: reviewed.phonies, verdict: reviewed.verdict });
        }
        let names = replay.players.iter().map(|player| player.name.clone()).collect();
        let (file, totals) = (file.map(str::to_owned), replay.totals.clone());
        AnalyzedGame {
            file,
            names,
            totals,
            turns,
            worst_turns: review.worst_turns(),
            summaries: review.summaries(),
            has_own_list: review.has_own_list,
        }
    }
}
