//! A game against the computer: a prompt over `scrabble/game`.

use std::cmp::Ordering;
use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};

use wordwright_engine::printable;
use wordwright_engine::scrabble::{
    BestRequest, Effort, ExplainRequest, GameRequest, GameResponse, GameSetup, Kind, PositionSource,
};

use super::{board, coach, moves, records};
use crate::console::{Console, FAINT, Outcome, Prompt, STRONG, Show, output, say, typed};

const HINT_SECONDS: f64 = 1.0;
const HINT_MOVES: usize = 5;

const HELP: &str = "\
8D WORD       play across from row 8, column D; D8 WORD plays down. Spell the whole word.
              A small letter among capitals is a blank, and so is [A?].
exchange ABC  swap tiles (or -ABC)
pass          do nothing
challenge     challenge the computer's last play
hint          show the best moves, and why the first is best
why 8D WORD   set a move beside the best; why alone asks about your last move
undo          take your last move back
board         draw the board again
history       show the score sheet
save FILE     save as GCG; `wordwright scrabble play FILE` goes on from there
quit          leave";

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// A saved game to go on with
    file: Option<PathBuf>,
    /// Both players' moves so far, with the game's seed
    #[arg(long, value_delimiter = ',', value_name = "MOVES", allow_hyphen_values = true)]
    history: Vec<String>,
    #[command(flatten)]
    setup: GameSetup,
}

impl Options {
    pub(super) fn run(self, console: &Console) -> anyhow::Result<Outcome> {
        let mut request = GameRequest::default();
        (request.file, request.setup) = (self.file, self.setup);
        request.history = self.history;
        if console.prints_json() {
            return console.run_for_json(&request);
        }
        let own_files = request.file.iter().flat_map(|file| file.canonicalize()).collect();
        let mut session = Session { console, game: console.ask(&request)?, own_files };
        let seed = session.game.setup.effort.seed.unwrap_or_default();
        say(format_args!(
            "{FAINT}Opponent: {}; seed {seed}. Type a move such as 8H WORD, or help.{FAINT:#}",
            typed(&session.game.setup.opponent)
        ))?;
        session.show(session.game.turns.len().saturating_sub(1))?;
        let mut prompt = Prompt::new()?;
        while let Some(line) = prompt.line("> ")? {
            let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
            let done = match word.to_ascii_lowercase().as_str() {
                "quit" | "exit" | "q" => break,
                "" => Ok(()),
                "help" | "?" => Ok(say(HELP)?),
                "hint" => session.hint(),
                "why" => session.why(rest.trim()),
                "undo" => session.undo(),
                "board" => session.show(session.game.turns.len()),
                "history" => session.history(),
                "save" => session.save(rest.trim()),
                _ => session.enter(&line),
            };
            // The engine's refusals are part of the game. Any other failure ends it.
            if let Err(error) = done {
                say(error.downcast::<wordwright_engine::Error>()?)?;
            }
        }
        Ok(Outcome::Found)
    }
}

struct Session<'a> {
    console: &'a Console,
    game: GameResponse,
    /// The files that hold this game, which alone a save may overwrite.
    own_files: Vec<PathBuf>,
}

impl Session<'_> {
    fn request(&self) -> GameRequest {
        let mut request = GameRequest::default();
        (request.setup, request.history) = (self.game.setup.clone(), self.game.history.clone());
        request
    }

    fn enter(&mut self, entry: &str) -> anyhow::Result<()> {
        let mut request = self.request();
        request.history.push(entry.to_owned());
        let before = std::mem::replace(&mut self.game, self.console.ask(&request)?);
        if let Some(challenge) = &self.game.last_challenge {
            say(match (challenge.valid, challenge.turn_lost) {
                (true, false) => "The play is good.",
                (true, true) => "The play is good. The challenge costs you your turn.",
                (false, _) => "The computer challenges your play, and it comes off.",
            })?;
        }
        self.show(before.turns.len().min(self.game.turns.len()))
    }

    fn undo(&mut self) -> anyhow::Result<()> {
        let Some(length) = self.game.undo else { return Ok(say("You have made no move yet.")?) };
        let mut request = self.request();
        request.history.truncate(length);
        self.game = self.console.ask(&request)?;
        self.show(self.game.turns.len())
    }

    fn hint(&self) -> anyhow::Result<()> {
        if self.game.over {
            return Ok(say("The game is over.")?);
        }
        let mut request = BestRequest::default();
        (request.moves.at, request.effort) = (position_of(&self.game), self.effort());
        (request.moves.settings, request.moves.top) =
            (self.game.setup.settings.clone(), Some(HINT_MOVES));
        let (advice, mut out) = (self.console.ask(&request)?, output());
        moves::list(&advice.moves, &mut out)?;
        coach::why_not(&advice, &mut out)?;
        Ok(out.flush()?)
    }

    /// Explains a move in this position, or with none the user's last move.
    fn why(&self, entry: &str) -> anyhow::Result<()> {
        let mut request = ExplainRequest::default();
        (request.settings, request.effort) = (self.game.setup.settings.clone(), self.effort());
        let entry = entry.strip_prefix("not ").unwrap_or(entry);
        match self.game.undo {
            _ if !entry.is_empty() && self.game.over => return Ok(say("The game is over.")?),
            _ if !entry.is_empty() => {
                (request.at, request.r#move) = (position_of(&self.game), Some(entry.to_owned()));
            }
            Some(length) if !self.game.history[length].eq_ignore_ascii_case("challenge") => {
                let mut before = self.request();
                request.r#move = before.history.drain(length..).next();
                request.at = position_of(&self.console.ask(&before)?);
            }
            _ => return Ok(say("Name the move, as in: why 8D WORD")?),
        }
        let mut out = output();
        self.console.ask(&request)?.show(&mut out)?;
        Ok(out.flush()?)
    }

    fn effort(&self) -> Effort {
        let mut effort = self.game.setup.effort;
        if effort.iterations.is_none() {
            effort.seconds.get_or_insert(HINT_SECONDS);
        }
        effort
    }

    fn history(&self) -> anyhow::Result<()> {
        let mut out = output();
        records::score_sheet(&self.game.turns, &mut out)?;
        Ok(out.flush()?)
    }

    fn save(&mut self, path: &str) -> anyhow::Result<()> {
        if path.is_empty() {
            return Ok(say("Name the file, as in: save game.gcg")?);
        }
        let file = with_home_expanded(path);
        if file.canonicalize().is_ok_and(|existing| !self.own_files.contains(&existing)) {
            let path = printable(path);
            return Ok(say(format_args!(
                "{path} exists and is not this game; choose another name."
            ))?);
        }
        let mut request = self.request();
        (request.gcg, request.replace) = (Some(file.clone()), true);
        self.console.ask(&request)?;
        self.own_files.extend(file.canonicalize());
        Ok(say(format_args!("Saved to {}.", printable(path)))?)
    }

    /// Draws the board, and tells the turns from `first_new` on.
    fn show(&self, first_new: usize) -> anyhow::Result<()> {
        let mut out = output();
        writeln!(out)?;
        let new_turns = &self.game.turns[first_new..];
        let fresh: Vec<_> = new_turns.iter().flat_map(|turn| turn.action.placed.clone()).collect();
        board::draw(&self.game.diagram, &fresh, &mut out)?;
        writeln!(out)?;
        for turn in new_turns {
            writeln!(
                out,
                "{:8}  {STRONG}{}{STRONG:#}  {:+}",
                turn.player, turn.action, turn.score
            )?;
        }
        if self.game.over {
            let (ours, theirs) = (self.game.diagram.scores[0], self.game.diagram.scores[1]);
            let result = match ours.cmp(&theirs) {
                Ordering::Greater => "You win",
                Ordering::Equal => "A tie",
                Ordering::Less => "You lose",
            };
            writeln!(
                out,
                "{STRONG}{result}, {ours} to {theirs}.{STRONG:#} You can still save, undo or quit."
            )?;
        }
        Ok(out.flush()?)
    }
}

/// The position that the user faces in a game.
fn position_of(game: &GameResponse) -> PositionSource {
    let last = game.turns.last().map(|turn| &turn.action).filter(|own| own.kind == Kind::Play);
    let mut at = PositionSource::default();
    (at.position, at.last_play) =
        (Some(game.diagram.position.clone()), last.map(|play| play.text.clone()));
    at
}

/// No shell reads the prompt's line, so `~/` is expanded here.
fn with_home_expanded(path: &str) -> PathBuf {
    match (Path::new(path).strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
