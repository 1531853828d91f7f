//! What the game's operations share: the rules, the puzzles, the players and their solver.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Alphabet, Letter, Lexicon, Marks, decode_text};
use wordwright_wheel::game::{self, Entry, Format, Pool, Rules, Setup};
use wordwright_wheel::{Archive, Cell, PastPuzzle, Solver};

use crate::context::Kind;
use crate::{Context, Error, Purpose, WordSource, fields};

/// The name of the built-in rules.
pub(crate) const SHOW_RULES: &str = "show";
const MAX_ROUNDS: usize = 100;
const DRILL_PUZZLES: usize = 5;
/// A language with no built-in puzzles is played with this many of its list's commonest long words.
const WORD_PUZZLES: usize = 20_000;
const WORD_PUZZLE_LENGTHS: std::ops::RangeInclusive<usize> = 7..=14;

/// A computer player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Player {
    /// Calls common letters, and sees the answer only when 85% of it shows.
    Novice,
    /// Calls common letters, and sees the answer when 60% of it shows.
    #[default]
    Casual,
    /// Calls the solver's likeliest letters, and solves as soon as it is 90% sure.
    Standard,
    /// Follows the advisor, to win the game.
    Advisor,
}

#[doc(hidden)]
impl From<Player> for game::Player {
    fn from(player: Player) -> Self {
        match player {
            Player::Novice => Self::Novice,
            Player::Casual => Self::Casual,
            Player::Standard => Self::Standard,
            Player::Advisor => Self::Advisor,
        }
    }
}

/// Which parts of the show are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// Toss-ups, rounds with the Wild Card and a speed-up, and the bonus round.
    Show,
    /// Plain rounds and nothing else.
    Rounds,
    /// Toss-ups alone.
    Tossup,
    /// Bonus rounds alone.
    Bonus,
}

/// What is played, and on which puzzles. In JSON its fields stand beside the request's others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct GameSettings {
    /// The parts of the show. Default: show for a game, rounds for a match.
    #[cfg_attr(feature = "clap", arg(long))]
    pub mode: Option<Mode>,
    /// The number of rounds, or of puzzles in a drill. Default: the rules' rounds, or 5 puzzles.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub rounds: Option<usize>,
    /// Your own puzzles: a file or a stored archive. Default: the built-in ones.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    pub puzzles: Option<String>,
    /// The wheel and the amounts: a TOML file or a stored rule set. Default: show.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    pub rules: Option<String>,
    /// The seed of the puzzles and the spins. Default: a random one.
    #[cfg_attr(feature = "clap", arg(long))]
    pub seed: Option<u64>,
    /// The language, and the words that the computer knows.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub source: WordSource,
}

/// All that a game needs, loaded.
pub(super) struct Studio {
    pub(super) solver: Solver,
    rules: Arc<Rules>,
    pool: Arc<Pool>,
    format: Format,
    rounds: usize,
}

impl Studio {
    pub(super) fn open(
        context: &Context<'_>,
        settings: &GameSettings,
        usual: Mode,
    ) -> Result<Self, Error> {
        let rules = rules(context, settings.rules.as_deref())?;
        let (format, rounds) = match settings.mode.unwrap_or(usual) {
            Mode::Show => (Format::Show, rules.rounds()),
            Mode::Rounds => (Format::Rounds, rules.rounds()),
            Mode::Tossup => (Format::TossUps, DRILL_PUZZLES),
            Mode::Bonus => (Format::Bonus, DRILL_PUZZLES),
        };
        let rounds = fields::count("rounds", settings.rounds.unwrap_or(rounds), MAX_ROUNDS)?;
        let solver = context.wheel_solver(&settings.source, None)?;
        let pool = pool(context, settings, solver.alphabet())?;
        Ok(Self { solver, rules, pool, format, rounds })
    }

    pub(super) fn setup(&self) -> Setup<'_> {
        let Self { solver, rules, pool, format, rounds } = self;
        Setup { rules, pool, alphabet: solver.alphabet(), format: *format, rounds: *rounds }
    }
}

/// The rules that a request names.
pub(super) fn rules(context: &Context<'_>, name: Option<&str>) -> Result<Arc<Rules>, Error> {
    match name.filter(|name| !name.eq_ignore_ascii_case(SHOW_RULES)) {
        None => context.memo(SHOW_RULES, || Ok(Rules::show())),
        Some(name) => context.load_named(Kind::Rules, name, &[SHOW_RULES], "", |bytes| {
            Rules::from_toml(&decode_text(bytes)?).map_err(Error::invalid)
        }),
    }
}

fn pool(
    context: &Context<'_>,
    settings: &GameSettings,
    alphabet: &Alphabet,
) -> Result<Arc<Pool>, Error> {
    if let Some(name) = &settings.puzzles {
        return Ok(Arc::new(users_puzzles(context, name, alphabet)?));
    }
    if alphabet.code() == Alphabet::english().code() {
        return context.memo("built-in puzzles", || {
            let archive =
                Archive::parse(&String::from_utf8_lossy(&context.data("puzzles/en")?), alphabet)
                    .map_err(Error::invalid)?;
            filled(archive.puzzles().iter().map(entry).collect(), "the built-in list")
        });
    }
    let lexicon = context.lexicon(&settings.source, Purpose::Guessing)?;
    context.memo(&format!("word puzzles {:x}", lexicon.fingerprint()), || word_puzzles(&lexicon))
}

fn users_puzzles(context: &Context<'_>, name: &str, alphabet: &Alphabet) -> Result<Pool, Error> {
    let archive = context.wheel_archive(name, alphabet)?;
    let offensive: HashSet<_> = context.offensive_words(alphabet)?.into_iter().collect();
    let is_clean = |past: &&PastPuzzle| {
        let words = past.answer().cells().split(|cell| !cell.holds_letter());
        let letters =
            |word: &[Cell]| word.iter().filter_map(|c| c.letter()).collect::<Vec<Letter>>();
        !words.map(letters).any(|word| offensive.contains(&word))
    };
    let entries: Vec<_> = archive.puzzles().iter().filter(is_clean).map(entry).collect();
    if let left_out @ 1.. = archive.puzzles().len() - entries.len() {
        context.warn_text(format_args!("{name}: left out {left_out} with a slur or an obscenity"));
    }
    filled(entries, name)
}

fn word_puzzles(lexicon: &Lexicon) -> Result<Pool, Error> {
    let long = WORD_PUZZLE_LENGTHS.flat_map(|length| lexicon.of_length(length).iter());
    let mut words: Vec<_> = long.filter(|word| word.marks() == Marks::NONE).collect();
    if lexicon.has_frequencies() {
        words.sort_by(|a, b| b.frequency().unwrap_or(0.0).total_cmp(&a.frequency().unwrap_or(0.0)));
        words.truncate(WORD_PUZZLES);
    }
    let entries = words.iter().map(|word| Entry::of_word(word.letters())).collect();
    filled(entries, "a lexicon without words of 7 to 14 letters")
}

fn entry(past: &PastPuzzle) -> Entry {
    Entry { answer: past.answer().clone(), category: past.category().to_owned() }
}

fn filled(entries: Vec<Entry>, origin: &str) -> Result<Pool, Error> {
    Pool::new(entries)
        .ok_or_else(|| Error::invalid(format_args!("{origin} gives no puzzle to play")))
}
