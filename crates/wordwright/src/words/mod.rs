//! `wordwright words`.

mod define;
mod quiz;

use std::io::{self, Write};

use clap::Subcommand;
use wordwright_engine::words::{
    CheckRequest, CheckResponse, DefineRequest, FindRequest, FindResponse, ProgressRequest,
    QuizRequest,
};

use crate::console::{Console, FAINT, Outcome, Show, Table, plural, thousands};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    #[command(after_help = "\
Examples:
  wordwright words find --rack 'retina?' --exact
  wordwright words find 'bel__' --rack GE --language tr
  wordwright words find --regex '^q[^u]' --max-length 5 --sort score
  wordwright words find 'c[ao]t' --hooks
  wordwright words find _______ --min-rank 101 --max-rank 150")]
    Find(FindRequest),
    #[command(after_help = "\
Example:
  wordwright words check qi za horn

Exits with 1 unless every word is in the list.")]
    Check(CheckRequest),
    #[command(after_help = "\
Example:
  wordwright words define qi geese

Exits with 1 unless every word has a meaning.")]
    Define(DefineRequest),
    #[command(after_help = "\
Examples:
  wordwright words quiz _______ --max-rank 100
  wordwright words quiz --words retains,qi,zax
  wordwright words quiz")]
    Quiz(QuizRequest),
    #[command(after_help = "\
Examples:
  wordwright words progress --output progress.csv
  wordwright words progress progress.csv")]
    Progress(ProgressRequest),
}

impl Command {
    pub(crate) fn run(self, console: &Console) -> anyhow::Result<Outcome> {
        match self {
            Self::Find(request) => console.run(&request),
            Self::Check(request) => console.run(&request),
            Self::Define(request) => console.run(&request),
            Self::Quiz(request) if console.prints_json() => console.run_for_json(&request),
            Self::Quiz(request) => quiz::run(console, &request),
            Self::Progress(request) => console.run(&request),
        }
    }
}

impl Show for FindResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.total == 0 {
            return writeln!(out, "No word in this list fits.");
        }
        let mut table = Table::new([
            "Rank",
            "Alphagram",
            "Word",
            "Score",
            "Blanks",
            "1 draw in",
            "Front hooks",
            "Back hooks",
        ]);
        for found in &self.words {
            let hooks = |hooks: &Option<Vec<String>>| hooks.as_deref().unwrap_or(&[]).join(" ");
            let chance = found.probability.filter(|&chance| chance > 0.0);
            table.row([
                &found.rank.map(thousands).unwrap_or_default(),
                &found.alphagram.as_deref().unwrap_or(""),
                &found.word,
                &found.score,
                &found.blanks,
                &chance.map(|chance| thousands(chance.recip().round())).unwrap_or_default(),
                &hooks(&found.front_hooks),
                &hooks(&found.back_hooks),
            ]);
        }
        table.write(out)?;
        let more = if self.words.len() < self.total { "; --top 0 lists them all" } else { "" };
        writeln!(out, "{FAINT}{}{more}{FAINT:#}", plural(self.total, "word"))
    }

    fn found(&self) -> bool {
        self.total > 0
    }
}

impl Show for CheckResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = Table::new(["Word", "Verdict", "Score", "Front hooks", "Back hooks"]);
        for word in &self.words {
            let verdict = if word.valid { "valid" } else { "not in this list" };
            table.row([
                &word.word,
                &verdict,
                &word.score,
                &word.front_hooks.join(" "),
                &word.back_hooks.join(" "),
            ]);
        }
        table.write(out)
    }

    fn found(&self) -> bool {
        self.valid
    }
}
