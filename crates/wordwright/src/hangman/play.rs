//! The terminal game in which the player guesses.

use std::io::{self, Write};

use wordwright_engine::hangman::{GameRequest, GameResponse, HintResponse, Status, Verdict};

use super::gallows::Scene;
use super::show::{complaint, fitting};
use crate::console::{Console, FAINT, Outcome, Prompt, STRONG, Show, output, percent};

const HELP: &str = "Type a letter or the whole word, ? for a hint, or Ctrl-D to leave.";

pub(super) fn run(console: &Console, mut request: GameRequest) -> anyhow::Result<Outcome> {
    let (mut prompt, mut out) = (Prompt::new()?, output());
    let mut game = console.ask(&request)?;
    request.seed = Some(game.seed);
    writeln!(out, "{FAINT}{HELP}{FAINT:#}")?;
    game.show(&mut out)?;
    while game.status == Status::Playing {
        out.flush()?;
        let mut next = request.clone();
        match prompt.line("Your guess: ")?.as_deref() {
            None => return Ok(Outcome::Found),
            Some("") => continue,
            Some("?") => next.hint = true,
            Some(guess) => next.history.push(guess.to_owned()),
        }
        match console.ask(&next) {
            Err(error) => writeln!(out, "{}", complaint(&error))?,
            Ok(GameResponse { advice: Some(hint), .. }) if next.history == request.history => {
                write_hint(&hint, &mut out)?
            }
            Ok(after) if after.verdicts.last() == Some(&Verdict::Repeat) => {
                writeln!(out, "You have tried that already. It costs nothing.")?;
            }
            Ok(after) => {
                (game, request) = (after, next);
                game.show(&mut out)?;
            }
        }
    }
    out.flush()?;
    Ok(Outcome::Found)
}

impl Show for GameResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { board, missed, ruled_out, lives, lives_left, seed, .. } = self;
        Scene { board, missed, ruled_out, lives: *lives, lives_left: *lives_left, numbered: false }
            .draw(out)?;
        if let Some(secret) = &self.secret {
            let verdict = if self.status == Status::Won { "You win" } else { "You lose" };
            writeln!(
                out,
                "{verdict}. The word was {STRONG}{secret}{STRONG:#}. {FAINT}Seed {seed}{FAINT:#}"
            )?;
        }
        self.advice.as_ref().map_or(Ok(()), |hint| write_hint(hint, out))
    }
}

/// Gives the letter and keeps the words back, which would spoil the game.
fn write_hint(hint: &HintResponse, out: &mut dyn Write) -> io::Result<()> {
    let Some(letter) = &hint.letter else { return writeln!(out, "{}.", fitting(hint.total)) };
    let chance = hint.letters.iter().find(|row| row.letter == *letter);
    let chance =
        chance.map_or(String::new(), |row| format!(" ({} to hit)", percent(row.probability)));
    writeln!(out, "{}. Try {STRONG}{letter}{STRONG:#}{chance}.", fitting(hint.total))
}
