//! `scrabble/analyze`: what each move of a recorded game gave away.

mod analyst;
mod count;
mod page;
mod response;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wordwright_scrabble::Replay;

use self::analyst::Analyst;
pub use self::response::{AnalyzeResponse, AnalyzedGame, AnalyzedTurn, Summary, Verdict};
use super::player::Effort;
use super::replay::{OpenRecord, open_record};
use super::settings::Settings;
use super::table::Table;
use crate::{Context, Error, Operation};

const DEFAULT_SECONDS: f64 = 0.25;

/// Compare each move of a game, or of a folder of games, with the best.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct AnalyzeRequest {
    /// A GCG file, or a folder of them.
    pub file: Option<PathBuf>,
    /// A GCG record's text, in place of a file.
    #[cfg_attr(feature = "clap", arg(long))]
    pub text: Option<String>,
    /// A GCG file's bytes in base64, in place of a file.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub file_base64: Option<String>,
    /// Also write a self-contained page, with boards and a graph, to this file.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE.html"))]
    pub report: Option<PathBuf>,
    /// The seed and the budget. Default: 0.25 seconds a turn.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub effort: Effort,
    /// The rules and the words.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub settings: Settings,
}

/// A game that has been read.
struct Subject {
    file: Option<String>,
    table: Table,
    replay: Replay,
}

impl Operation for AnalyzeRequest {
    const NAME: &'static str = "scrabble/analyze";
    type Response = AnalyzeResponse;

    fn execute(&self, context: &Context<'_>) -> Result<AnalyzeResponse, Error> {
        let (budget, seed) = (self.effort.budget(DEFAULT_SECONDS)?, context.seed(self.effort.seed));
        let subjects = self.subjects(context)?;
        self.report.iter().try_for_each(|path| context.check_output(path))?;
        let mut analyst = Analyst::new(&subjects, budget, seed, context);
        let records: Vec<AnalyzedGame> =
            subjects.iter().map_while(|subject| analyst.game(subject)).collect();
        let response = AnalyzeResponse { summaries: Summary::over_all(&records), records, seed };
        if let Some(path) = &self.report {
            context.write_file(
                path,
                page::Page { analysis: &response, subjects: &subjects }.to_string(),
            )?;
        }
        Ok(response)
    }
}

impl AnalyzeRequest {
    /// One bad file in a folder is a warning, so that it does not cost the rest.
    fn subjects(&self, context: &Context<'_>) -> Result<Vec<Subject>, Error> {
        let folder = self.file.as_ref().filter(|_| self.text.is_none());
        let Some(files) =
            folder.map(|path| context.list_folder(path, "gcg")).transpose()?.flatten()
        else {
            return Ok(vec![self.subject(self.file.as_deref(), context)?]);
        };
        let read = |path: &PathBuf| self.subject(Some(path), context);
        let (good, bad): (Vec<_>, Vec<_>) = files.iter().map(read).partition(Result::is_ok);
        if good.is_empty() {
            let no_files = || {
                Error::not_found(format_args!(
                    "{} holds no .gcg file",
                    self.file.clone().unwrap_or_default().display()
                ))
            };
            return Err(bad.into_iter().find_map(Result::err).unwrap_or_else(no_files));
        }
        bad.into_iter()
            .filter_map(Result::err)
            .for_each(|error| context.warn_text(format_args!("skipped {error}")));
        good.into_iter().collect()
    }

    fn subject(&self, file: Option<&Path>, context: &Context<'_>) -> Result<Subject, Error> {
        let (text, base64) = (self.text.as_deref(), self.file_base64.as_deref());
        let OpenRecord { resolved, replay, .. } =
            open_record(file, text, base64, &self.settings, context)?;
        let table = Table::open(resolved, context)?;
        Ok(Subject { file: file.map(|path| path.display().to_string()), replay, table })
    }
}
