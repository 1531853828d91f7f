//! `wordwright wheel play`: a prompt and a clock over the operation `wheel/game`.

mod keyboard;
mod screen;

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use wordwright_engine::ErrorCode;
use wordwright_engine::wheel::{GameRequest, GameResponse, GameSettings, Phase, Player};

use self::keyboard::{Keyboard, Timed};
use super::{advice, board};
use crate::console::{Console, FAINT, Outcome, output, say};

/// The time between two cells of a toss-up.
const TOSS_UP_BEAT: Duration = Duration::from_millis(1200);
const BONUS_TIME: Duration = Duration::from_secs(10);
/// The time between two of the host's sentences.
const PAUSE: Duration = Duration::from_millis(500);
const HELP: &str = "\
Type a letter to call or buy it, or the whole answer to solve. Enter alone spins, or waits.
The moves in full: spin, call T, buy E, wild T, solve ANSWER, pass, category 1, pick CDMA.
Also: hint, help, quit.";

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The strength of the two computer players
    #[arg(long, value_enum, default_value_t)]
    opponent: Player,
    /// Play without clocks and pauses, as when the input is a pipe
    #[arg(long)]
    untimed: bool,
    /// All three players' moves so far, with the game's seed
    #[arg(long, value_delimiter = ',', value_name = "MOVES")]
    history: Vec<String>,
    /// With --json, add the advisor's choices
    #[arg(long)]
    hint: bool,
    #[command(flatten)]
    settings: GameSettings,
}

struct Session<'a> {
    console: &'a Console,
    keyboard: Keyboard,
    request: GameRequest,
    game: GameResponse,
    timed: bool,
    /// How many of the game's events the host has told.
    told: usize,
    bonus_time_left: Duration,
    /// Whether the last thing on the screen is a toss-up's board, which the next can overwrite.
    board_is_last: bool,
}

impl Options {
    pub(super) fn run(self, console: &Console) -> anyhow::Result<Outcome> {
        let mut request = GameRequest::default();
        (request.settings, request.opponent) = (self.settings, self.opponent);
        request.history = self.history;
        if console.prints_json() {
            request.hint = self.hint;
            return console.run_for_json(&request);
        }
        let game = console.ask(&request)?;
        request.settings.seed = Some(game.seed);
        say(format_args!("{FAINT}Seed {}. Type 'help' for the moves.{FAINT:#}", game.seed))?;
        let session = Session {
            console,
            keyboard: Keyboard::new()?,
            request,
            game,
            timed: Keyboard::is_live() && !self.untimed,
            told: 0,
            bonus_time_left: BONUS_TIME,
            board_is_last: false,
        };
        session.play().map(|()| Outcome::Found)
    }
}

impl Session<'_> {
    fn play(mut self) -> anyhow::Result<()> {
        self.tell()?;
        while self.game.phase != Phase::Over {
            if self.game.computer_move.is_some() {
                // Ctrl-C has stopped the computer's turn.
                return Ok(());
            }
            let Some(line) = self.read()? else { return Ok(()) };
            match line.to_ascii_lowercase().as_str() {
                "quit" => return Ok(()),
                "help" | "?" => say(HELP)?,
                "hint" => self.hint()?,
                _ => self.attempt(&line)?,
            }
        }
        let mut out = output();
        screen::write_result(&self.game, self.request.settings.mode, &mut out)?;
        Ok(out.flush()?)
    }

    fn attempt(&mut self, line: &str) -> anyhow::Result<()> {
        let Some(chosen) = expand(line, &self.game) else {
            return Ok(say(
                "That is no move, and does not fit the board. Type 'help' for the moves.",
            )?);
        };
        self.request.history = [&self.game.history[..], &[chosen]].concat();
        match self.console.ask(&self.request) {
            Ok(game) => self.game = game,
            Err(error) if error.code() == ErrorCode::InvalidInput => {
                // The user has typed one move, and knows of no history.
                let cause = error.message().strip_prefix("history: ");
                return Ok(say(cause.unwrap_or(error.message()))?);
            }
            Err(error) => return Err(error.into()),
        }
        Ok(self.tell()?)
    }

    fn hint(&mut self) -> anyhow::Result<()> {
        let mut request = self.request.clone();
        (request.history, request.hint) = (self.game.history.clone(), true);
        let choices = self.console.ask(&request)?.choices;
        let mut out = output();
        advice::write_choices(&choices[..choices.len().min(3)], &mut out)?;
        Ok(out.flush()?)
    }

    /// Tells what is new, and shows the board if the user is about to need it.
    fn tell(&mut self) -> io::Result<()> {
        for event in &self.game.events[self.told..] {
            say(screen::narrate(event))?;
            self.board_is_last = false;
            if self.timed {
                thread::sleep(PAUSE);
            }
        }
        self.told = self.game.events.len();
        if self.game.phase == Phase::BonusPick {
            self.bonus_time_left = BONUS_TIME;
        }
        if matches!(self.game.phase, Phase::Consonant | Phase::BonusCategory | Phase::Over) {
            return Ok(());
        }
        let mut out = output();
        let is_racing = self.timed && self.game.phase == Phase::Tossup;
        if is_racing && self.board_is_last {
            // Up over the rows, the frame and the line below it.
            write!(out, "\x1b[{}F", self.game.rows.len() + 3)?;
        }
        board::draw(&self.game.rows, &mut out)?;
        if is_racing {
            writeln!(out, "Press Enter to ring in.")?;
        } else {
            screen::write_status(&self.game, &mut out)?;
        }
        self.board_is_last = is_racing;
        out.flush()
    }

    /// What the user types, or `pass` when a clock runs out. `None` once the user has left.
    fn read(&mut self) -> anyhow::Result<Option<String>> {
        let (phase, started) = (self.game.phase, Instant::now());
        let time = match phase {
            Phase::Tossup if self.timed => TOSS_UP_BEAT,
            Phase::BonusSolve if self.timed => {
                let seconds = self.bonus_time_left.as_secs_f64();
                say(format_args!(
                    "{seconds:.0} seconds. Press Enter when you have it, to stop the clock."
                ))?;
                self.bonus_time_left
            }
            _ => return self.keyboard.line(&screen::question(&self.game)),
        };
        let line = match self.keyboard.within(time)? {
            Timed::Closed => return Ok(None),
            // What is half typed must not become the next move.
            Timed::TimeUp if phase == Phase::BonusSolve => {
                return Ok(self
                    .keyboard
                    .line("\nTime is up. Press Enter.")?
                    .map(|_| "pass".to_owned()));
            }
            Timed::TimeUp => return Ok(Some("pass".to_owned())),
            Timed::Line(line) => line,
        };
        self.board_is_last = false;
        self.bonus_time_left = self.bonus_time_left.saturating_sub(started.elapsed());
        if line.is_empty() { self.keyboard.line("Your answer> ") } else { Ok(Some(line)) }
    }
}

/// The move that a line stands for. Text is taken for an answer only if it has as many letters as
/// the board, so that a slip of the finger does not cost the turn.
fn expand(line: &str, game: &GameResponse) -> Option<String> {
    const VERBS: [&str; 8] = ["spin", "call", "buy", "wild", "solve", "pass", "category", "pick"];
    let letters = |text: &str| text.chars().filter(|&c| c.is_alphabetic() || c == '_').count();
    let first = line.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
    let fits = letters(line) == letters(&game.board) && game.phase != Phase::BonusPick;
    // An answer such as WILD GOOSE CHASE may begin like a move.
    let has_long_object = letters(line) > first.len() + 1;
    let is_move = VERBS.contains(&&*first) && (first == "solve" || !(fits && has_long_object));
    let verb = match game.phase {
        // P, C, K and I are a pick.
        Phase::BonusPick if line.eq_ignore_ascii_case("pick") => "pick",
        _ if is_move => return Some(line.to_owned()),
        Phase::Choose if line.is_empty() => "spin",
        Phase::BonusCategory => "category",
        Phase::BonusPick => "pick",
        Phase::Consonant | Phase::SpeedUpLetter => "call",
        Phase::Choose if letters(line) == 1 => "buy",
        Phase::FreePlay if letters(line) <= 1 => "call",
        _ if line.is_empty() => "pass",
        _ if fits => "solve",
        _ => return None,
    };
    Some(format!("{verb} {line}").trim_end().to_owned())
}
