//! `hangman/simulate`: strategies against a whole list.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use wordwright_hangman::{Guesser, Secrets, SimulationResult};
use wordwright_lexicon::{Alphabet, LetterSet, Lexicon};

use super::report::{Chart, Study};
use super::strategies::{Kind, Plan};
use super::{CountBy, StrategyResult, limit, subset};
use crate::{Context, Error, ErrorCode, Operation, Purpose, WordSource, fields};

/// Play strategies against every word of a list, or against random ones, and compare them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct SimulateRequest {
    /// The strategies, such as `best,pattern:occurrences`. Default: overall, length, pattern,
    /// exclusion and consistent, by words and by occurrences unless `count_by` is given.
    #[cfg_attr(feature = "clap", arg(long, short, value_delimiter = ','))]
    pub strategies: Vec<String>,
    /// What those five count, where they do not say. Default: words.
    #[cfg_attr(feature = "clap", arg(long))]
    pub count_by: Option<CountBy>,
    /// The miss with this number loses. Default: 6.
    #[cfg_attr(feature = "clap", arg(long))]
    pub lives: Option<u32>,
    /// Limit all guesses, hits included, instead of the misses.
    #[cfg_attr(feature = "clap", arg(long))]
    pub guesses: Option<u32>,
    /// Leave shorter words out, of the guesser's list too.
    #[cfg_attr(feature = "clap", arg(long))]
    pub min_length: Option<usize>,
    /// Leave longer words out, of the guesser's list too.
    #[cfg_attr(feature = "clap", arg(long))]
    pub max_length: Option<usize>,
    /// Draw this many random secrets. Default: every word once.
    #[cfg_attr(feature = "clap", arg(long))]
    pub games: Option<u64>,
    /// Draw each word as often as it is used, instead of all alike.
    #[cfg_attr(feature = "clap", arg(long))]
    pub by_frequency: bool,
    /// The seed of the draw. Default: a random one, which is reported.
    #[cfg_attr(feature = "clap", arg(long))]
    pub seed: Option<u64>,
    /// Take the secrets from this lexicon or word list instead of the guesser's.
    #[cfg_attr(feature = "clap", arg(long))]
    pub secrets: Option<String>,
    /// Of those, keep only the words that the guesser's list lacks.
    #[cfg_attr(feature = "clap", arg(long))]
    pub only_unknown: bool,
    /// How many of the hardest words to list, or 0 for all. Default: 10.
    #[cfg_attr(feature = "clap", arg(long, short = 'n', value_name = "N"))]
    pub top: Option<usize>,
    /// Write a row for each game and strategy to this file.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    pub csv: Option<PathBuf>,
    /// Write a self-contained page of charts to this file.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE.html"))]
    pub report: Option<PathBuf>,
    /// Write each chart as an SVG file into this folder.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FOLDER"))]
    pub svg_folder: Option<PathBuf>,
    /// Put the charts into the JSON response, as SVG text.
    #[cfg_attr(feature = "clap", arg(long))]
    pub inline_charts: bool,
    /// The words that the guesser knows.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub source: WordSource,
}

/// The results of a simulation.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SimulateResponse {
    /// The seed, if the secrets were drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// One result for each strategy, in the request's order. If the work was stopped, they hold
    /// the games that were finished.
    pub results: Vec<StrategyResult>,
    /// The charts, if `inline_charts` was set.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub charts: Vec<Chart>,
}

impl Operation for SimulateRequest {
    const NAME: &'static str = "hangman/simulate";
    type Response = SimulateResponse;

    fn execute(&self, context: &Context<'_>) -> Result<SimulateResponse, Error> {
        let limit = limit(self.lives, self.guesses)?;
        let plans = self.plans()?.into_iter().map(|plan| plan.check(limit));
        let plans = plans.collect::<Result<Vec<_>, _>>()?;
        let lengths = fields::lengths(self.min_length, self.max_length)?;
        let lexicon = context.lexicon(&self.source, Purpose::Guessing)?;
        let seed = self.games.map(|_| context.seed(self.seed));
        let secrets = self.draw(&self.secret_list(context, &lexicon)?, lengths.clone(), seed)?;
        if self.csv.is_some() && self.csv == self.report {
            return Err(Error::invalid("csv and report cannot be the same file"));
        }
        self.csv.iter().chain(&self.report).try_for_each(|path| context.check_output(path))?;
        self.svg_folder.iter().try_for_each(|folder| context.make_folder(folder))?;

        let strategies = plans.iter().map(|plan| plan.build(context, &lexicon, lengths.clone()));
        let strategies = strategies.collect::<Result<Vec<_>, _>>()?;
        let guessers = strategies.iter().map(|strategy| Guesser::new(&lexicon, &**strategy));
        let simulate = |guesser: Guesser<'_>| {
            guesser.with_control(context.control()).simulate(&secrets, limit)
        };
        let games: Vec<SimulationResult<'_>> = guessers.map(simulate).collect();

        let (alphabet, top) = (lexicon.alphabet(), fields::top(self.top, fields::DEFAULT_TOP));
        let runs = || plans.iter().copied().zip(&games);
        let results: Vec<_> =
            runs().map(|(plan, games)| StrategyResult::new(plan, games, alphabet, top)).collect();
        if let Some(path) = &self.csv {
            let table =
                rows(runs(), alphabet).map_err(|error| Error::text(ErrorCode::Internal, error))?;
            context.write_file(path, table)?;
        }
        let study = Study {
            plans: &plans,
            games: &games,
            results: &results,
            planned: secrets.len() as u64,
            limit,
            request: self,
            seed,
        };
        let charts = self.publish(context, &study)?;
        Ok(SimulateResponse { seed, results, charts })
    }
}

impl SimulateRequest {
    /// A strategy that is named twice is played once.
    fn plans(&self) -> Result<Vec<Plan>, Error> {
        if self.strategies.is_empty() {
            let ways =
                self.count_by.map_or(vec![CountBy::Words, CountBy::Occurrences], |way| vec![way]);
            let both = |kind| ways.iter().map(move |&count_by| Plan { kind, count_by });
            return Ok(Kind::COUNTING.into_iter().flat_map(both).collect());
        }
        let mut plans = Vec::new();
        for name in &self.strategies {
            let plan = Plan::parse(name, self.count_by.unwrap_or_default())?;
            if !plans.contains(&plan) {
                plans.push(plan);
            }
        }
        Ok(plans)
    }

    fn secret_list(&self, context: &Context<'_>, known: &Lexicon) -> Result<Lexicon, Error> {
        let Some(name) = &self.secrets else {
            if self.only_unknown {
                return Err(Error::invalid("only_unknown needs another list as secrets"));
            }
            return Ok(known.clone());
        };
        let language = self.source.language.clone().or(Some(known.alphabet().code().to_owned()));
        let source = WordSource { language, lexicon: Some(name.clone()), ..self.source.clone() };
        let list =
            context.lexicon(&source, Purpose::Guessing).map_err(|error| error.about("secrets"))?;
        if list.alphabet() != known.alphabet() {
            return Err(Error::invalid(
                "the secrets are in another alphabet than the guesser's list",
            ));
        }
        if self.only_unknown { subset(&list, |word| !known.contains(word)) } else { Ok(list) }
    }

    fn draw(
        &self,
        list: &Lexicon,
        lengths: RangeInclusive<usize>,
        seed: Option<u64>,
    ) -> Result<Secrets, Error> {
        let games =
            self.games.map(|games| fields::count("games", games, fields::MAX_GAMES)).transpose()?;
        let secrets = match games.map(|games| games as usize).zip(seed) {
            None if self.by_frequency => {
                return Err(Error::invalid("by_frequency needs a number of games"));
            }
            None => Secrets::every_word(list, lengths),
            Some((games, seed)) if !self.by_frequency => {
                Secrets::uniform(list, lengths, games, seed)
            }
            Some((games, seed)) if list.has_frequencies() => {
                Secrets::by_frequency(list, lengths, games, seed)
            }
            Some(_) => return Err(Error::invalid("by_frequency needs a list with frequencies")),
        };
        if secrets.is_empty() {
            return Err(Error::invalid("no word of the list can be a secret under these settings"));
        }
        Ok(secrets)
    }

    /// Writes the page and the chart files, and returns the charts that the response is to hold.
    fn publish(&self, context: &Context<'_>, study: &Study<'_>) -> Result<Vec<Chart>, Error> {
        if !self.inline_charts && self.report.is_none() && self.svg_folder.is_none() {
            return Ok(Vec::new());
        }
        let report = study.report()?;
        if let Some(path) = &self.report {
            context.write_file(path, report.page(study))?;
        }
        if let Some(folder) = &self.svg_folder {
            for chart in report.charts() {
                context.write_file(folder.join(format!("{}.svg", chart.name)), &chart.svg)?;
            }
        }
        Ok(report.charts().filter(|_| self.inline_charts).cloned().collect())
    }
}

fn rows<'a>(
    runs: impl Iterator<Item = (Plan, &'a SimulationResult<'a>)>,
    alphabet: &Alphabet,
) -> Result<Vec<u8>, csv::Error> {
    let mut bytes = Vec::new();
    let mut table = csv::Writer::from_writer(&mut bytes);
    table.write_record([
        "word",
        "length",
        "distinct_letters",
        "strategy",
        "count_by",
        "guesses",
        "misses",
        "won",
    ])?;
    for (plan, games) in runs {
        for game in games.iter() {
            let (secret, outcome) = (game.secret(), game.outcome());
            let mut word = alphabet.lowercase(secret);
            // A spreadsheet would run a cell that starts so, and an alphabet is the user's to define.
            if word.starts_with(['=', '+', '-', '@']) {
                word.insert(0, '\'');
            }
            let (length, distinct) = (secret.len(), LetterSet::of(secret).len());
            let (guesses, misses) = (outcome.guesses(), outcome.misses());
            table.serialize((
                word,
                length,
                distinct,
                plan.kind.name(),
                plan.count_by,
                guesses,
                misses,
                game.won(),
            ))?;
        }
    }
    table.flush()?;
    drop(table);
    Ok(bytes)
}
