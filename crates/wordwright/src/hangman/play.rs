//! The terminal game in which the player guesses.

use std::io::{self, Write};

use wordwright_engine::hangman::{GameRequest, GameResponse, HintResponse, Status, Verdict};

use super::gallows::Scene;
use super::show::{complaint, fitting};
use crate::console::{Console, FAINT, Outcome, Prompt, STRONG, Show, output, percent};

const HELP: &str = "Type a letter or the whole word, ? for a hint, or Ctrl-D to leave.";

pub(super) fn run(console: &Console, mut request: GameRequest) -> anyhow::Result<Outcome> {
    let (mut prompt, mut out) = (Prompt::new()?, output());
    if request.secret.as_deref() == Some("") && !ask_secret(console, &mut prompt, &mut request)? {
        return Ok(Outcome::Found);
    }
    let mut game = console.ask(&request)?;
    let (seed, deck_size) = (game.seed, game.deck_size);
    request.seed = Some(seed);
    writeln!(out, "{FAINT}{HELP}{FAINT:#}")?;
    let Some(size) = deck_size else {
        return play(console, &mut prompt, request, game, &mut out).map(|_| Outcome::Found);
    };
    loop {
        let dealt = request.dealt.unwrap_or(0);
        let number = dealt as usize % size + 1;
        writeln!(out, "\nSecret {number} of {size}")?;
        let is_over = play(console, &mut prompt, request.clone(), game, &mut out)?;
        let next = dealt.saturating_add(u32::from(is_over));
        let question = if number == size {
            "That was the last. Start again? [Y/n] "
        } else {
            "Another? [Y/n] "
        };
        let answer = if is_over { prompt.line(question)? } else { None };
        if answer.is_none_or(|answer| answer.starts_with(['n', 'N', 'q', 'Q'])) {
            if !(next as usize).is_multiple_of(size) {
                writeln!(
                    out,
                    "{FAINT}To go on with no repeat, add --seed {seed} --dealt {next}{FAINT:#}"
                )?;
            }
            out.flush()?;
            return Ok(Outcome::Found);
        }
        (request.dealt, request.sealed, request.history) = (Some(next), None, Vec::new());
        game = console.ask(&request)?;
    }
}

/// Has the secret typed unseen. Tells whether it was, or the player left.
fn ask_secret(
    console: &Console,
    prompt: &mut Prompt,
    request: &mut GameRequest,
) -> anyhow::Result<bool> {
    while let Some(secret) = prompt.unseen_line("The secret word or phrase: ")? {
        if secret.is_empty() {
            continue;
        }
        request.secret = Some(secret);
        match console.ask(request) {
            Err(error) if error.details().field() == Some("secret") && !request.evil => {
                let mut out = output();
                writeln!(out, "{}", complaint(&error))?;
                out.flush()?;
            }
            _ => return Ok(true),
        }
    }
    Ok(false)
}

/// Plays one game. Tells whether it came to its end, or the player left.
fn play(
    console: &Console,
    prompt: &mut Prompt,
    mut request: GameRequest,
    mut game: GameResponse,
    out: &mut dyn Write,
) -> anyhow::Result<bool> {
    game.show(out)?;
    while game.status == Status::Playing {
        out.flush()?;
        let mut next = request.clone();
        match prompt.line("Your guess: ")?.as_deref() {
            None => return Ok(false),
            Some("") => continue,
            Some("?") => next.hint = true,
            Some(guess) => next.history.push(guess.to_owned()),
        }
        match console.ask(&next) {
            Err(error) => writeln!(out, "{}", complaint(&error))?,
            Ok(GameResponse { advice: Some(hint), .. }) if next.history == request.history => {
                write_hint(&hint, out)?
            }
            Ok(after) if after.verdicts.last() == Some(&Verdict::Repeat) => {
                writeln!(out, "You have tried that already. It costs nothing.")?;
            }
            Ok(after) => {
                (game, request) = (after, next);
                game.show(out)?;
            }
        }
    }
    out.flush()?;
    Ok(true)
}

impl Show for GameResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { board, missed, ruled_out, lives, lives_left, seed, .. } = self;
        Scene { board, missed, ruled_out, lives: *lives, lives_left: *lives_left, numbered: false }
            .draw(out)?;
        if let Some(clue) = &self.clue {
            writeln!(out, "Clue: {STRONG}{clue}{STRONG:#}")?;
        }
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
