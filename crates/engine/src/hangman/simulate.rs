//! `hangman/simulate`: strategies against a whole list.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use wordwright_hangman::strategy::{Builtin, CountBy};
use wordwright_hangman::{
    Comparison, Finding, Limit, Player, Secrets, SecretsError, Selection, StrategyResult, Study,
    StudySettings,
};
use wordwright_host::{Blame, Error, ErrorCode, fail};
use wordwright_lexicon::Lexicon;
use wordwright_macros::{request, response};
use wordwright_report::Chart;
use wordwright_report::hangman::{Report, sentence};

use super::advisor;
use super::own::OwnStrategies;
use super::settings::{self, strategy_error};
use crate::context::Context;
use crate::fields;
use crate::operation::{Cost, Operation};
use crate::own_players::Guests;
use crate::source::{Purpose, WordSource};

/// Play strategies against every word of a list, or against random ones, and compare them.
#[request]
pub struct SimulateRequest {
    /// The strategies, such as `best,pattern:occurrences`. Default: overall, length, pattern,
    /// exclusion and consistent, by words and by occurrences unless `count_by` is given.
    #[arg(short, value_delimiter = ',')]
    pub strategies: Vec<String>,
    /// The strategy that each other is compared with. It plays too. Default: consistent if that
    /// plays, or else the first.
    pub baseline: Option<String>,
    /// What the counting strategies count, where they do not say. Default: words.
    pub count_by: Option<CountBy>,
    /// The miss with this number loses. Default: 6.
    pub lives: Option<u32>,
    /// Limit all guesses, hits included, instead of the misses.
    pub guesses: Option<u32>,
    /// Leave shorter words out, of the guesser's list too.
    pub min_length: Option<usize>,
    /// Leave longer words out, of the guesser's list too.
    pub max_length: Option<usize>,
    /// Draw this many random secrets. Default: every word once.
    pub games: Option<u64>,
    /// Draw each word as often as it is used, instead of all alike.
    pub by_frequency: bool,
    /// The seed of the draw. Default: a random one, which is reported.
    pub seed: Option<u64>,
    /// Take the secrets from this lexicon or word list instead of the guesser's.
    pub secrets: Option<String>,
    /// Of those, keep only the words that the guesser's list lacks.
    pub only_unknown: bool,
    /// How many of the hardest words to list, or 0 for all. Default: 10.
    #[arg(short = 'n', value_name = "N")]
    pub top: Option<usize>,
    /// Write a row for each game and strategy to this file.
    #[arg(value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write a self-contained page of charts to this file.
    #[arg(value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Write each chart as an SVG file into this folder.
    #[arg(value_name = "FOLDER")]
    pub svg_folder: Option<PathBuf>,
    /// Let an output replace any file. Default: only one that ends in .csv, .html or .svg, as it does.
    pub replace: bool,
    /// Put the charts into the JSON response, as SVG text.
    pub inline_charts: bool,
    /// Put the table that `csv` writes into the JSON response.
    #[no_flag]
    pub inline_csv: bool,
    /// Put the page that `report` writes into the JSON response.
    #[no_flag]
    pub inline_report: bool,
    /// The words that the guesser knows.
    #[flatten]
    pub source: WordSource,
}

/// The results of a simulation.
#[response]
pub struct SimulateResponse {
    /// The seed, if the secrets were drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The settings under which the results hold.
    pub settings: StudySettings,
    /// The games that each strategy was to play.
    pub planned_games: u64,
    /// The answer to each question whose strategies have played.
    pub findings: Vec<WrittenFinding>,
    /// Each other strategy beside the baseline.
    pub comparisons: Vec<Comparison>,
    /// One result for each strategy, in the request's order. If the work was stopped, a result may
    /// have fewer games than planned, or none. Its games are then a fair sample.
    pub results: Vec<StrategyResult>,
    /// The charts, if `inline_charts` was set.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub charts: Vec<Chart>,
    /// A row for each game and strategy, if `inline_csv` was set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub csv_text: Option<String>,
    /// The report's page, if `inline_report` was set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report_html: Option<String>,
}

/// The answer to a question about the strategies.
#[response]
pub struct WrittenFinding {
    /// The answer in English, with its figures.
    pub text: String,
    /// The question and the figures.
    #[serde(flatten)]
    pub finding: Finding,
}

impl Operation for SimulateRequest {
    const NAME: &'static str = "hangman/simulate";
    const FILES: &'static [&'static str] = &["csv", "report", "svg_folder"];
    type Response = SimulateResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn is_shared(&self) -> bool {
        self.csv.is_none() && self.report.is_none() && self.svg_folder.is_none()
    }

    fn execute(&self, context: &Context<'_>) -> Result<SimulateResponse, Error> {
        self.play(context, &Guests::default())
    }
}

impl SimulateRequest {
    pub(crate) fn play(
        &self,
        context: &Context<'_>,
        guests: &Guests,
    ) -> Result<SimulateResponse, Error> {
        let limit = settings::limit(self.lives, self.guesses)?;
        let mut strategies = Builtin::parse_all(&self.strategies, self.count_by, limit)
            .map_err(strategy_error("strategies"))?;
        if self.strategies.is_empty() && !guests.is_empty() {
            strategies.clear();
        }
        let is_guest = |name: &str| guests.places().any(|(_, own)| own == name);
        let built_in_baseline = self.baseline.as_deref().filter(|name| !is_guest(name));
        let built_in_baseline =
            built_in_baseline.map(|name| self.join(name, &mut strategies, limit)).transpose()?;
        let lengths = fields::lengths(self.min_length, self.max_length)?;
        let lexicon = context.study_lexicon(&self.source, Purpose::Guessing)?;
        let secrets = self.secrets(context, &lexicon, lengths.clone())?;
        if self.csv.is_some() && self.csv == self.report {
            let error =
                fail!(InvalidInput, "same_output", "csv and report cannot be the same file");
            return Err(error.at("csv"));
        }
        let output = |path: &Path, extension| context.report(path, extension, self.replace);
        let csv = self.csv.as_deref().map(|path| output(path, "csv")).transpose()?;
        let page = self.report.as_deref().map(|path| output(path, "html")).transpose()?;
        self.svg_folder.iter().try_for_each(|folder| context.make_folder(folder))?;

        let model = advisor::spelling_model(context, &lexicon, &strategies)?;
        let names = advisor::names(context, &self.source, &strategies)?;
        let player = |&own: &Builtin| {
            let player = Player::builtin(own, &lexicon, lengths.clone(), model.as_deref());
            player.map(|player| player.with_names(&lexicon, names.as_deref()))
        };
        let players =
            strategies.iter().map(player).collect::<Result<Vec<_>, _>>().field("strategies")?;
        let own = OwnStrategies::new(guests, &lexicon);
        let players = own.among(players);
        let top = fields::top(self.top, fields::DEFAULT_TOP);
        let mut study = Study::play(&lexicon, &players, &secrets, limit, top, context.control());
        guests.check()?;
        self.name_lists(&mut study.settings);
        let mut names = study.runs.iter().map(|run| run.result.strategy.as_str()).enumerate();
        let baseline = match built_in_baseline {
            Some(place) => names.filter(|(_, name)| !is_guest(name)).nth(place),
            None => names.find(|&(_, name)| Some(name) == self.baseline.as_deref()),
        };
        study.baseline = baseline.map_or(study.baseline, |(place, _)| place);

        csv.iter().try_for_each(|file| file.write(study.to_csv()))?;
        let csv_text = self.inline_csv.then(|| String::from_utf8_lossy(&study.to_csv()).into());
        let (mut charts, mut report_html) = (Vec::new(), None);
        if self.inline_charts || self.inline_report || page.is_some() || self.svg_folder.is_some() {
            let report = Report::new(&study);
            page.iter().try_for_each(|file| file.write(report.page()))?;
            if let Some(folder) = &self.svg_folder {
                for Chart { name, svg, .. } in report.charts() {
                    output(&folder.join(format!("{name}.svg")), "svg")?.write(svg)?;
                }
            }
            charts.extend(report.charts().filter(|_| self.inline_charts).cloned());
            report_html = self.inline_report.then(|| report.page());
        }
        let written = |finding| WrittenFinding { text: sentence(&finding), finding };
        let findings = study.findings().into_iter().map(written).collect();
        let comparisons = study.comparisons();
        let Study { runs, settings, planned_games, .. } = study;
        let results = runs.into_iter().map(|run| run.result).collect();
        Ok(SimulateResponse {
            seed: settings.seed,
            settings,
            planned_games,
            findings,
            comparisons,
            results,
            charts,
            csv_text,
            report_html,
        })
    }

    /// The place of the baseline `name` among `strategies`, which it joins if need be.
    fn join(
        &self,
        name: &str,
        strategies: &mut Vec<Builtin>,
        limit: Limit,
    ) -> Result<usize, Error> {
        let baseline = Builtin::parse(name, self.count_by.unwrap_or_default())
            .and_then(|strategy| strategy.check(limit))
            .map_err(strategy_error("baseline"))?;
        Ok(strategies.iter().position(|&own| own == baseline).unwrap_or_else(|| {
            strategies.push(baseline);
            strategies.len() - 1
        }))
    }

    fn secrets(
        &self,
        context: &Context<'_>,
        known: &Lexicon,
        lengths: RangeInclusive<usize>,
    ) -> Result<Secrets, Error> {
        let open = |name: &String| {
            let language = self.source.language.clone().or(Some(known.alphabet().code().into()));
            let source =
                WordSource { language, lexicon: Some(name.clone()), ..self.source.clone() };
            context.study_lexicon(&source, Purpose::Guessing).map_err(|error| error.at("secrets"))
        };
        let games = self.games.map(|games| fields::count("games", games, fields::MAX_GAMES));
        let selection = Selection {
            other_list: self.secrets.as_ref().map(open).transpose()?,
            only_unknown: self.only_unknown,
            games: games.transpose()?.map(|games| games as usize),
            by_frequency: self.by_frequency,
            seed: context.seed(self.seed),
        };
        Secrets::select(known, lengths, selection).map_err(|cause| {
            let error = Error::new(ErrorCode::InvalidInput, &cause);
            match cause {
                SecretsError::NeedsSecrets => error.at("only_unknown"),
                SecretsError::SecretsInAnotherAlphabet => error.at("secrets"),
                SecretsError::NoSecrets => error,
                _ => error.at("by_frequency"),
            }
        })
    }

    /// Results may be passed on, so they name files without their folders.
    fn name_lists(&self, settings: &mut StudySettings) {
        let name =
            |path: &str| Path::new(path).file_name().unwrap_or_default().display().to_string();
        settings.lexicon = self.source.lexicon.as_deref().map(name);
        settings.secrets = self.secrets.as_deref().map(name);
        settings.family = self.source.family == Some(true);
    }
}
