//! `wordwright lexicon`.

use std::io::{self, Write};

use clap::Subcommand;
use wordwright_engine::lexicon::{
    AddRequest, DefaultRequest, DefaultResponse, DiffRequest, DiffResponse, EditRequest,
    ExportRequest, ExportResponse, InfoRequest, InfoResponse, LexiconEntry, ListRequest,
    ListResponse, RemoveRequest, RemoveResponse,
};
use wordwright_engine::printable;

use crate::console::{Console, FAINT, Outcome, Show, Table, plural, thousands};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    #[command(after_help = "\
Examples:
  wordwright lexicon add club my-words.txt
  wordwright lexicon add house english --add-words ok,zen --remove-words za")]
    Add(AddRequest),
    #[command(after_help = "Example:\n  wordwright lexicon edit house --add-words emoji")]
    Edit(EditRequest),
    #[command(after_help = "\
Examples:
  wordwright lexicon default club
  wordwright lexicon default english")]
    Default(DefaultRequest),
    #[command(after_help = "Example:\n  wordwright lexicon list")]
    List(ListRequest),
    #[command(after_help = "Example:\n  wordwright lexicon info turkish")]
    Info(InfoRequest),
    #[command(after_help = "\
Examples:
  wordwright lexicon export english --output english.txt
  wordwright lexicon export english --output english.kwg")]
    Export(ExportRequest),
    #[command(after_help = "\
Example:
  wordwright lexicon diff english house

Exits with 1 if the two have the same words.")]
    Diff(DiffRequest),
    #[command(after_help = "Example:\n  wordwright lexicon remove house")]
    Remove(RemoveRequest),
}

impl Command {
    pub(crate) fn run(self, console: &Console) -> anyhow::Result<Outcome> {
        match self {
            Self::Add(request) => console.run(&request),
            Self::Edit(request) => console.run(&request),
            Self::Default(request) => console.run(&request),
            Self::List(request) => console.run(&request),
            Self::Info(request) => console.run(&request),
            Self::Export(request) => console.run(&request),
            Self::Diff(request) => console.run(&request),
            Self::Remove(request) => console.run(&request),
        }
    }
}

impl Show for LexiconEntry {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "Stored {}. Use them with --lexicon {}",
            plural(self.total, "word"),
            self.name
        )
    }
}

impl Show for DefaultResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let language = printable(&self.language);
        writeln!(out, "Searches and Scrabble games in '{language}' now use {}.", self.name)
    }
}

impl Show for RemoveResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Removed the lexicon {}.", self.name)
    }
}

impl Show for ListResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = Table::new(["Name", "Language", "Words", "Source", "Default"]);
        for lexicon in &self.lexicons {
            let source = if lexicon.built_in { "built in" } else { "stored" };
            let default = if lexicon.is_default { "yes" } else { "" };
            table.row([
                &lexicon.name,
                &lexicon.language,
                &thousands(lexicon.total),
                &source,
                &default,
            ]);
        }
        table.write(out)
    }
}

impl Show for InfoResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let frequencies = if self.has_frequencies { "with" } else { "without" };
        writeln!(
            out,
            "{} ({}), {frequencies} frequencies",
            plural(self.total, "word"),
            self.language
        )?;
        let [names, apostrophes, offensive] =
            [self.name_count, self.apostrophe_count, self.offensive_count].map(thousands);
        writeln!(
            out,
            "Names: {names}. With an apostrophe: {apostrophes}. Offensive: {offensive}.\n"
        )?;
        let mut table = Table::new(["Length", "Words"]);
        for row in &self.by_length {
            table.row([&row.length, &thousands(row.total)]);
        }
        table.write(out)
    }
}

impl Show for ExportResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.text {
            Some(text) => out.write_all(text.as_bytes()),
            None => writeln!(out, "Wrote {}.", plural(self.total, "word")),
        }
    }
}

impl Show for DiffResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let sides = [('-', &self.removed), ('+', &self.added)];
        for (sign, side) in sides {
            side.words.iter().try_for_each(|own| writeln!(out, "{sign} {}", own.word))?;
        }
        let is_cut = sides.iter().any(|(_, side)| side.words.len() < side.total);
        let more = if is_cut { "; --top 0 lists them all" } else { "" };
        let [shared, removed, added] =
            [self.shared, self.removed.total, self.added.total].map(thousands);
        writeln!(
            out,
            "{FAINT}{shared} in both, {removed} only in the first, {added} only in the second{more}{FAINT:#}"
        )
    }

    fn found(&self) -> bool {
        self.removed.total + self.added.total > 0
    }
}
