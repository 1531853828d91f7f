//! Learning from reviewed games: what cost most, the words to study, and the mistakes as puzzles.

use std::io::{self, Write};
use std::path::PathBuf;

use wordwright_engine::scrabble::{
    AnalyzeRequest, AnalyzeResponse, Attempt, ExplainRequest, ExplainResponse, GameLesson, Lesson,
    PositionRequest, PositionSource, Settings, Topic,
};
use wordwright_engine::{WordSource, printable};

use super::{board, chance, coach};
use crate::console::{Console, FAINT, Outcome, Prompt, STRONG, Table, output, plural};

/// The most words that a quiz's command line names.
const MOST_WORDS: usize = 40;

const HELP: &str = "Type a better move, such as 8D WORD, exchange ABC or pass. \
    ? shows the answer, and quit leaves.";

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Then set the mistakes again as puzzles, the worst first
    #[arg(long)]
    puzzles: bool,
    #[command(flatten)]
    request: AnalyzeRequest,
    /// Further files or folders
    #[arg(value_name = "MORE", help_heading = None)]
    more: Vec<PathBuf>,
}

impl Options {
    pub(super) fn run(mut self, console: &Console) -> anyhow::Result<Outcome> {
        self.request.files = self.more;
        if !self.puzzles || console.prints_json() {
            return console.run(&self.request);
        }
        let review = console.ask(&self.request)?;
        let mut out = output();
        if review.lessons.is_empty() {
            left_out(&review, &mut out)?;
            let size = if self.request.only_large { "large " } else { "" };
            let other = if review.partial_rack_mistakes > 0 { "other " } else { "" };
            writeln!(out, "No {other}{size}mistake was found, so there is no puzzle.")?;
            out.flush()?;
            return Ok(Outcome::Nothing);
        }
        costs(&review, &mut out)?;
        left_out(&review, &mut out)?;
        writeln!(out, "{FAINT}{HELP}{FAINT:#}")?;
        let (mut prompt, mut asked, mut right) = (Prompt::new()?, 0, 0);
        for own in &review.lessons {
            let puzzle = Puzzle { console, own, review: &self.request };
            puzzle.set(asked + 1, review.lessons.len(), &mut out)?;
            let Some(is_right) = puzzle.ask(&mut prompt, &mut out)? else { break };
            (asked, right) = (asked + 1, right + usize::from(is_right));
        }
        writeln!(out, "\n{right} of {asked} right at the first try.\n")?;
        words(&review, &mut out)?;
        out.flush()?;
        Ok(Outcome::Found)
    }
}

fn topic_name(topic: Topic) -> &'static str {
    match topic {
        Topic::MissedBingo => "Missed bingos",
        Topic::Score => "Missed points",
        Topic::Leave => "Leaves",
        Topic::Defence => "Defence",
        Topic::Setup => "Setups",
        Topic::Endgame => "Endgames",
        Topic::Phony => "Phonies",
        _ => "Other",
    }
}

/// What each kind of mistake cost, the dearest first.
pub(super) fn costs(review: &AnalyzeResponse, out: &mut dyn Write) -> io::Result<()> {
    let mut table = Table::new(["What cost most", "Mistakes", "Equity lost", "Chance lost"]);
    for cost in &review.costs {
        table.row([
            &topic_name(cost.topic),
            &cost.mistakes,
            &format!("{:.1}", cost.equity_lost),
            &chance(cost.win_probability_lost, cost.estimated),
        ]);
    }
    table.write(out)?;
    writeln!(out)
}

fn left_out(review: &AnalyzeResponse, out: &mut dyn Write) -> io::Result<()> {
    match review.partial_rack_mistakes {
        0 => Ok(()),
        count => {
            let mistakes = plural(count, "mistake");
            writeln!(out, "Left out, as only a part of the rack is known: {mistakes}.\n")
        }
    }
}

/// For each word list, the command that quizzes the words that were missed with it.
pub(super) fn words(review: &AnalyzeResponse, out: &mut dyn Write) -> io::Result<()> {
    let mut sources = Vec::<String>::new();
    for own in &review.lessons {
        let source = flags(&own.settings.source);
        if sources.contains(&source) {
            continue;
        }
        let same = review.lessons.iter().filter(|own| flags(&own.settings.source) == source);
        let words = Lesson::missed_words(same.map(|own| &own.lesson));
        if !words.is_empty() {
            let listed = words[..words.len().min(MOST_WORDS)].join(",");
            let count = match words.len() {
                1 => "the missed word".to_owned(),
                all @ ..=MOST_WORDS => format!("the {all} missed words"),
                all => format!("the {MOST_WORDS} dearest of {all} missed words"),
            };
            let listed = quoted(&listed);
            writeln!(out, "To study {count}: wordwright words quiz{source} --words {listed}")?;
        }
        sources.push(source);
    }
    Ok(())
}

fn flags(source: &WordSource) -> String {
    let given = [("language", &source.language), ("lexicon", &source.lexicon)];
    let flag = |(name, value): (_, &Option<String>)| {
        value.as_deref().map(|value| format!(" --{name} {}", quoted(value)))
    };
    given.into_iter().filter_map(flag).collect()
}

/// Text as one word of a shell's command.
fn quoted(text: &str) -> String {
    let is_plain = text.chars().all(|sign| sign.is_alphanumeric() || "_-.,/".contains(sign));
    printable(&if is_plain {
        text.to_owned()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    })
}

struct Puzzle<'a> {
    console: &'a Console,
    own: &'a GameLesson,
    review: &'a AnalyzeRequest,
}

impl Puzzle<'_> {
    fn place(&self) -> (PositionSource, Settings) {
        let (mut at, lesson) = (PositionSource::default(), &self.own.lesson);
        (at.position, at.last_play) = (Some(lesson.position.clone()), lesson.last_play.clone());
        (at, self.own.settings.clone())
    }

    fn set(&self, number: usize, total: usize, out: &mut dyn Write) -> anyhow::Result<()> {
        let (mut request, Lesson { player, turn, .. }) =
            (PositionRequest::default(), &self.own.lesson);
        (request.at, request.settings) = self.place();
        let file = self.own.file.iter().map(|file| format!(" of {file}")).collect::<String>();
        let source = printable(&format!("{player}, turn {turn}{file}"));
        writeln!(
            out,
            "\n{STRONG}Puzzle {number} of {total}{STRONG:#}  {FAINT}{source}{FAINT:#}\n"
        )?;
        Ok(board::draw(&self.console.ask(&request)?.diagram, &[], out)?)
    }

    /// Whether the first move that was tried was good, unless the learner leaves.
    fn ask(&self, prompt: &mut Prompt, out: &mut dyn Write) -> anyhow::Result<Option<bool>> {
        let mut misses = 0;
        let is_solved = loop {
            out.flush()?;
            let Some(line) = prompt.line("> ")? else { return Ok(None) };
            match line.to_ascii_lowercase().as_str() {
                "" => {}
                "quit" | "exit" | "q" => return Ok(None),
                "help" => writeln!(out, "{HELP}")?,
                "?" => break false,
                _ => match self.judge(line) {
                    Ok(answer) if self.tell(&answer, out)? => break true,
                    Ok(_) => misses += 1,
                    Err(refusal) => {
                        // A slip in the notation is free, but a guess at a word is not.
                        misses += usize::from(refusal.details().key() == "phony_words");
                        writeln!(out, "{}", refusal.to_string().trim_start_matches("move: "))?
                    }
                },
            }
        };
        let Lesson { best, played, explanation, .. } = &self.own.lesson;
        let [best, played] = [best, played].map(|own| format!("{} for {}", own.action, own.score));
        let (best, played) = (printable(&best), printable(&played));
        writeln!(out, "The review found {STRONG}{best}{STRONG:#}. In the game: {played}.")?;
        coach::paragraph("", &explanation.text, out)?;
        Ok(Some(is_solved && misses == 0))
    }

    fn judge(&self, action: String) -> Result<ExplainResponse, wordwright_engine::Error> {
        let mut request = ExplainRequest::default();
        (request.at, request.settings) = self.place();
        (request.r#move, request.against) =
            (Some(action), Some(self.own.lesson.best.action.text.clone()));
        request.instead_of = Some(self.own.lesson.explanation.behind.text.clone());
        (request.effort.seed, request.effort.iterations) =
            (self.review.effort.seed, self.review.effort.iterations);
        self.console.ask(&request)
    }

    /// Says how a try stands without giving the answer away, and whether it solves the puzzle.
    fn tell(&self, answer: &ExplainResponse, out: &mut dyn Write) -> io::Result<bool> {
        let remark = match answer.attempt {
            Some(Attempt::Right) => "Right!",
            Some(Attempt::AsGood) => "Right: that is about as good.",
            Some(Attempt::MayBeAsGood) => "That may be as good; the search could not tell.",
            Some(Attempt::SlightlyWorse) => "Good: the best move is only slightly better.",
            Some(Attempt::Repeat) if self.own.lesson.topic != Topic::Phony => {
                "That is the move of the game."
            }
            Some(Attempt::SeemsWorse) => "There seems to be a better move.",
            _ => "There is a better move.",
        };
        let is_good = answer.is_solved;
        let tried = format!("{} scores {}.", answer.played.action, answer.played.score);
        let next = if is_good { "" } else { " Try again, or type ? for the answer." };
        writeln!(out, "{} {remark}{next}", printable(&tried))?;
        Ok(is_good)
    }
}

/// What follows the games of a review.
pub(super) fn advice(review: &AnalyzeResponse, out: &mut dyn Write) -> io::Result<()> {
    if review.costs.iter().map(|own| own.mistakes).sum::<usize>() > 1 {
        costs(review, out)?;
    }
    left_out(review, out)?;
    if review.lessons.is_empty() {
        return Ok(());
    }
    words(review, out)?;
    let mistakes = match review.lessons.len() {
        1 => "mistake".to_owned(),
        count => plural(count, "mistake"),
    };
    let players = review.summaries.iter().filter(|own| own.mistakes > 0).count();
    let whose = if players > 1 { ", and --player NAME for one player's alone" } else { "" };
    writeln!(out, "To try the {mistakes} again, add --puzzles{whose}.\n")
}
