//! The line editor of the terminal games.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};

use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::DefaultHistory;
use rustyline::{ColorMode, Config, DefaultEditor, Editor};

/// Reads the player's lines: with editing and history on a terminal, and plainly from a pipe.
pub(crate) struct Prompt {
    editor: Option<DefaultEditor>,
}

impl Prompt {
    pub(crate) fn new() -> anyhow::Result<Self> {
        Ok(Self { editor: io::stdin().is_terminal().then(DefaultEditor::new).transpose()? })
    }

    /// The next line, trimmed, or `None` once the player has left with Ctrl-C or Ctrl-D.
    pub(crate) fn line(&mut self, question: &str) -> anyhow::Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return Ok(piped_line(question)?) };
        match editor.readline(question) {
            Ok(line) => {
                editor.add_history_entry(&line)?;
                Ok(Some(line.trim().to_owned()))
            }
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// As [`line`](Self::line), but shown as stars and kept out of the history.
    pub(crate) fn unseen_line(&mut self, question: &str) -> anyhow::Result<Option<String>> {
        if self.editor.is_none() {
            writeln!(io::stdout(), "{question}")?;
            return Ok(io::stdin().lines().next().transpose()?.map(|line| line.trim().to_owned()));
        }
        // The stars are drawn as highlighting, which is off without colour.
        let config = Config::builder().color_mode(ColorMode::Forced).build();
        let mut editor = Editor::<Stars, DefaultHistory>::with_config(config)?;
        editor.set_helper(Some(Stars));
        match editor.readline(question) {
            Ok(line) => Ok(Some(line.trim().to_owned())),
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

/// Shows a star for each character.
struct Stars;

impl Highlighter for Stars {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        "*".repeat(unicode_width::UnicodeWidthStr::width(line)).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

impl rustyline::completion::Completer for Stars {
    type Candidate = String;
}

impl rustyline::hint::Hinter for Stars {
    type Hint = String;
}

impl rustyline::validate::Validator for Stars {}

impl rustyline::Helper for Stars {}

/// Echoes the line, so that the output reads like a game on a terminal.
fn piped_line(question: &str) -> io::Result<Option<String>> {
    let line = io::stdin().lines().next().transpose()?.map(|line| line.trim().to_owned());
    writeln!(
        io::stdout(),
        "{question}{}",
        wordwright_engine::printable(line.as_deref().unwrap_or(""))
    )?;
    Ok(line)
}
