//! The terminal game in which the program guesses.

use std::io::{self, Write};

use wordwright_engine::hangman::{Doubt, GuessRequest, GuessResponse, Status};

use super::gallows::Scene;
use super::show::complaint;
use crate::console::{Console, FAINT, Outcome, Prompt, STRONG, Show, output};

const HELP: &str = "Answer with no, the cells' numbers (2 6) or the board (_a___a_). \
                    `undo` takes back the last answer, `undo 3` the third.";

pub(super) fn run(console: &Console, mut request: GuessRequest) -> anyhow::Result<Outcome> {
    let (mut prompt, mut out) = (Prompt::new()?, output());
    while request.board.is_empty() {
        let Some(board) = prompt.line("Think of a word. How many letters has it? ")? else {
            return Ok(Outcome::Found);
        };
        request.board = board;
        if let Err(error) = console.ask(&request) {
            writeln!(out, "{}", complaint(&error))?;
            out.flush()?;
            request.board.clear();
        }
    }
    let mut game = console.ask(&request)?;
    writeln!(out, "{FAINT}{HELP}{FAINT:#}")?;
    game.show(&mut out)?;
    while let Some(question) = question(&game, &request) {
        out.flush()?;
        let Some(line) = prompt.line(&question)? else { return Ok(Outcome::Found) };
        let next = match revise(&request, &game, &line) {
            Ok(Some(next)) => next,
            Ok(None) => break,
            Err(reason) => {
                writeln!(out, "{reason}")?;
                continue;
            }
        };
        match console.ask(&next) {
            Err(error) => writeln!(out, "{}", complaint(&error))?,
            Ok(after) if after.status == Status::Lost && next.secret != request.secret => {
                if after.is_listed == Some(false) {
                    writeln!(out, "That word is not in my list.")?;
                }
                write_check(&after.doubts, &mut out)?;
                break;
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

/// What to ask next, unless the game has ended.
fn question(game: &GuessResponse, request: &GuessRequest) -> Option<String> {
    let number = request.answers.len() + 1;
    match (&game.letter, &game.whole_word) {
        (Some(letter), _) => Some(format!("{number}. Where is {letter}? ")),
        (_, Some(word)) => Some(format!("{number}. Is it {word}? ")),
        _ if game.status == Status::Lost && request.secret.is_none() => {
            Some("What was it? ".to_owned())
        }
        _ => None,
    }
}

/// The request after the player's line, or none if the player will not tell the word.
fn revise(
    request: &GuessRequest,
    game: &GuessResponse,
    line: &str,
) -> Result<Option<GuessRequest>, &'static str> {
    let mut next = request.clone();
    let words: Vec<&str> = line.split_whitespace().collect();
    match (&words[..], game.letter.as_ref().or(game.whole_word.as_ref())) {
        (["undo"], _) => drop(next.answers.pop().ok_or("There is nothing to undo.")?),
        (["undo", number], _) => {
            let number =
                number.parse().ok().filter(|number| (1..=next.answers.len()).contains(number));
            next.answers.remove(number.ok_or("No answer has that number.")? - 1);
        }
        (_, Some(guess)) => next.answers.push(format!("{}:{line}", guess.replace(':', ""))),
        ([], None) => return Ok(None),
        (_, None) => next.secret = Some(line.to_owned()),
    }
    Ok(Some(next))
}

impl Show for GuessResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { board, missed, ruled_out, lives, lives_left, .. } = self;
        Scene { board, missed, ruled_out, lives: *lives, lives_left: *lives_left, numbered: true }
            .draw(out)?;
        if self.total == 0 && self.status == Status::Playing {
            writeln!(out, "No word that I know fits. Yours may simply be missing from my list.")?;
        }
        for Doubt { word, answer, said, .. } in &self.doubts {
            writeln!(
                out,
                "If your word is {word}, answer {answer} ({said}) is wrong: `undo {answer}` takes it back."
            )?;
        }
        match self.status {
            Status::Won => writeln!(out, "I win: your word is {STRONG}{board}{STRONG:#}."),
            Status::Lost => writeln!(out, "You win."),
            _ => Ok(()),
        }
    }
}

fn write_check(doubts: &[Doubt], out: &mut dyn Write) -> io::Result<()> {
    if doubts.is_empty() {
        return writeln!(out, "All your answers were right. Well played.");
    }
    doubts.iter().try_for_each(|Doubt { word, answer, said, .. }| {
        writeln!(out, "Answer {answer} ({said}) is not true of {word}.")
    })
}
