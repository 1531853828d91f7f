//! Several players against the same secrets.

use std::fmt;
use std::ops::RangeBounds;

use serde::Serialize;
use wordwright_lexicon::{Control, LetterSet, Lexicon};

use super::games::SimulationResult;
use super::results::StrategyResult;
use super::rounds;
use super::secrets::Secrets;
use crate::outcome::Limit;
use crate::spelling::SpellingModel;
use crate::strategy::{Builtin, Kind, Strategy, StrategyError};

/// A strategy with the name under which it takes part in a [`Study`].
pub struct Player<'a> {
    name: String,
    builtin: Option<Builtin>,
    strategy: PlayerStrategy<'a>,
    /// Its words, if they are not the study's.
    lexicon: Option<Lexicon>,
}

enum PlayerStrategy<'a> {
    Own(Box<dyn Strategy>),
    Lent(&'a dyn Strategy),
}

impl<'a> Player<'a> {
    /// A strategy of your own.
    pub fn new(name: &str, strategy: &'a dyn Strategy) -> Self {
        let strategy = PlayerStrategy::Lent(strategy);
        Self { name: name.to_owned(), builtin: None, strategy, lexicon: None }
    }

    /// A built-in strategy.
    ///
    /// # Errors
    /// As [`Builtin::build`], which takes the other arguments.
    pub fn builtin(
        builtin: Builtin,
        lexicon: &Lexicon,
        lengths: impl RangeBounds<usize>,
        model: Option<&SpellingModel>,
    ) -> Result<Self, StrategyError> {
        let strategy = PlayerStrategy::Own(builtin.build(lexicon, lengths, model)?);
        Ok(Self {
            name: builtin.kind.name().to_owned(),
            builtin: Some(builtin),
            strategy,
            lexicon: None,
        })
    }

    /// This player with the [names](crate::with_names) that `best` knows beside `lexicon`. Any other
    /// strategy goes without.
    #[must_use]
    pub fn with_names(self, lexicon: &Lexicon, names: Option<&Lexicon>) -> Self {
        let names = names.filter(|_| self.builtin.is_some_and(|own| own.kind == Kind::Best));
        Self { lexicon: names.map(|names| crate::with_names(lexicon, names, ..)), ..self }
    }

    fn strategy(&self) -> &dyn Strategy {
        match &self.strategy {
            PlayerStrategy::Own(strategy) => &**strategy,
            PlayerStrategy::Lent(strategy) => *strategy,
        }
    }
}

impl fmt::Debug for Player<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Player").field("name", &self.name).finish_non_exhaustive()
    }
}

/// The settings under which a simulation's results hold.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StudySettings {
    /// The language's code.
    pub language: String,
    /// The name of the guesser's list, without any folders. None is the language's usual list.
    pub lexicon: Option<String>,
    /// Whether slurs and obscenities were left out.
    pub family: bool,
    /// The name of the secrets' list, if that is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secrets: Option<String>,
    /// Whether the secrets are only those that the guesser's list lacks.
    pub only_unknown: bool,
    /// The limit on misses, if that was the limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives: Option<u32>,
    /// The limit on all guesses, if that was the limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guesses: Option<u32>,
    /// The length of the shortest secret.
    pub min_length: usize,
    /// The length of the longest secret.
    pub max_length: usize,
    /// The seed, if the secrets were drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// Whether each was drawn as often as it is used.
    pub by_frequency: bool,
}

/// Two sentences of English.
impl fmt::Display for StudySettings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.lexicon {
            Some(name) => write!(formatter, "The guesser knows {name}")?,
            None => write!(formatter, "The guesser knows the usual '{}' list", self.language)?,
        }
        if self.family {
            write!(formatter, ", less its offensive words,")?;
        }
        if let Some(limit) = self.lives.map(Limit::Lives).or(self.guesses.map(Limit::Guesses)) {
            write!(formatter, " and has {limit}")?;
        }
        let list = self.secrets.as_deref().unwrap_or("that list");
        let unknown = if self.only_unknown { " that the guesser lacks" } else { "" };
        write!(
            formatter,
            ". The secrets are the words of {list}{unknown}, of {}",
            self.min_length
        )?;
        if self.max_length > self.min_length {
            write!(formatter, " to {}", self.max_length)?;
        }
        let how = if self.by_frequency { "by frequency" } else { "evenly" };
        match self.seed {
            Some(seed) => write!(formatter, " letters, drawn {how} with seed {seed}."),
            None => write!(formatter, " letters, each once."),
        }
    }
}

/// One player's part in a [`Study`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run<'a> {
    /// The strategy, if it is built in.
    pub builtin: Option<Builtin>,
    /// Its games.
    pub games: SimulationResult<'a>,
    /// What they add up to.
    pub result: StrategyResult,
}

/// The games of several players against the same secrets.
///
/// ```
/// use wordwright_hangman::strategy::{Entropy, Frequency};
/// use wordwright_hangman::{Limit, Player, Secrets, Study};
/// use wordwright_lexicon::{Alphabet, Control, Lexicon};
///
/// let (lexicon, _) = Lexicon::parse("bat\ncat\ncot\ndog\nhat\nham\n", Alphabet::english())?;
/// let (greedy, curious) = (Frequency::consistent(), Entropy::new());
/// let players = [Player::new("greedy", &greedy), Player::new("curious", &curious)];
/// let secrets = Secrets::every_word(&lexicon, ..);
///
/// let study = Study::play(&lexicon, &players, &secrets, Limit::Lives(2), 5, &Control::new());
/// assert_eq!(study.runs[0].result.wins, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Study<'a> {
    /// A run for each player, in their order.
    pub runs: Vec<Run<'a>>,
    /// The place of the run that the others are compared with. It starts as that of `consistent`,
    /// or else of the first that has played a game.
    pub baseline: usize,
    /// The games that each was to play.
    pub planned_games: u64,
    /// What ended a game in a loss.
    pub limit: Limit,
    /// The settings. Those that tell where the lists came from are the caller's to fill in.
    pub settings: StudySettings,
}

impl<'a> Study<'a> {
    /// Lets `players`, who know `lexicon`, play all the secrets, and lists the `hardest` words for
    /// each. If `control` stops the work, each has a fair sample of its games, or none. A quicker
    /// player has a larger sample, which holds the smaller ones.
    ///
    /// # Panics
    /// If the secrets are in another alphabet than `lexicon`.
    pub fn play(
        lexicon: &Lexicon,
        players: &[Player<'_>],
        secrets: &'a Secrets,
        limit: Limit,
        hardest: usize,
        control: &Control,
    ) -> Self {
        let strategies: Vec<_> = players.iter().map(Player::strategy).collect();
        let lexicons =
            Vec::from_iter(players.iter().map(|own| own.lexicon.as_ref().unwrap_or(lexicon)));
        let games = rounds::simulate(&lexicons, &strategies, secrets, limit, control);
        let runs = players.iter().zip(games).map(|(player, games)| {
            let count_by = player.builtin.unwrap_or_default().count_by;
            let result = StrategyResult::new(&player.name, count_by, &games, hardest);
            Run { builtin: player.builtin, games, result }
        });
        let lengths = || secrets.groups().map(|(words, _)| words.word_length());
        let settings = StudySettings {
            language: lexicon.alphabet().code().to_owned(),
            lives: limit.lives(),
            guesses: if let Limit::Guesses(guesses) = limit { Some(guesses) } else { None },
            min_length: lengths().min().unwrap_or(0),
            max_length: lengths().max().unwrap_or(0),
            only_unknown: secrets.are_unknown,
            seed: secrets.seed,
            by_frequency: secrets.is_by_frequency,
            ..StudySettings::default()
        };
        let runs: Vec<_> = runs.collect();
        let is_usual = |run: &Run<'_>| run.builtin.is_some_and(|own| own.kind == Kind::Consistent);
        let baseline = (0..runs.len())
            .min_by_key(|&run| (runs[run].result.games == 0, !is_usual(&runs[run])))
            .unwrap_or(0);
        Self { runs, baseline, planned_games: secrets.len() as u64, limit, settings }
    }

    /// Whether the work was stopped before every player had played all its games.
    pub fn is_partial(&self) -> bool {
        self.runs.iter().any(|run| run.result.games < self.planned_games)
    }

    /// A table with a row for each game and player.
    pub fn to_csv(&self) -> Vec<u8> {
        const HEADING: [&str; 8] = [
            "word",
            "length",
            "distinct_letters",
            "strategy",
            "count_by",
            "guesses",
            "misses",
            "won",
        ];
        const INFALLIBLE: &str = "rows of one length can be written to memory";
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record(HEADING).expect(INFALLIBLE);
        for Run { games, result, .. } in &self.runs {
            let (alphabet, name) =
                (games.secrets.lexicon().alphabet(), inert(result.strategy.clone()));
            for game in games.iter() {
                let (secret, outcome) = (game.secret(), game.outcome());
                let (word, distinct) =
                    (inert(alphabet.lowercase(secret)), LetterSet::of(secret).len());
                let (guesses, misses) = (outcome.guesses(), outcome.misses());
                let row = (
                    word,
                    secret.len(),
                    distinct,
                    &name,
                    result.count_by,
                    guesses,
                    misses,
                    game.won(),
                );
                table.serialize(row).expect(INFALLIBLE);
            }
        }
        table.into_inner().expect(INFALLIBLE)
    }
}

/// A spreadsheet would run a cell that starts like a formula, and an alphabet is the user's to define.
fn inert(mut cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) {
        cell.insert(0, '\'');
    }
    cell
}
