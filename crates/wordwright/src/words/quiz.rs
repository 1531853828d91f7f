//! The quiz in the terminal.

use std::io::{self, Write};

use wordwright_engine::words::{
    DefineRequest, ProgressRequest, ProgressResponse, Question, QuizRequest, QuizResponse,
};

use super::define::write_meanings;
use crate::console::{Console, FAINT, Outcome, Prompt, STRONG, Show, output, plural, thousands};

const HELP: &str = "Type every word that the letters make, ? to give up, or quit to leave.";

pub(super) fn run(console: &Console, request: &QuizRequest) -> anyhow::Result<Outcome> {
    let (mut prompt, mut out) = (Prompt::new()?, output());
    let (mut quiz, mut asked, mut right) = (console.ask(request)?, 0, 0);
    if quiz.anagram.is_some() {
        writeln!(out, "{FAINT}{HELP}{FAINT:#}")?;
    }
    while let Some(question) = &quiz.anagram {
        let (letters, words) = (&question.alphagram, plural(question.total, "word"));
        writeln!(out, "\n{STRONG}{letters}{STRONG:#}  {words}  {FAINT}{}{FAINT:#}", left(&quiz))?;
        let answered = answer(console, request, question, &mut prompt, &mut out)?;
        let Some(QuizResponse { anagram: Some(question), cards, .. }) = answered else { break };
        // It is stored before it is shown, so an answer that was seen survives a kill.
        let mut progress = ProgressRequest::default();
        progress.cards = cards;
        console.ask(&progress)?;
        (asked, right) = (asked + 1, right + usize::from(question.solved));
        reveal(console, request, &question, &mut out)?;
        quiz = console.ask(request)?;
    }
    if asked > 0 {
        writeln!(out, "\n{right} of {asked} right. Your progress is stored.")?;
    }
    if quiz.anagram.is_none() {
        writeln!(out, "{}", ending(&quiz))?;
    }
    out.flush()?;
    Ok(if quiz.total > 0 { Outcome::Found } else { Outcome::Nothing })
}

/// The response that ends a question, unless the learner leaves.
fn answer(
    console: &Console,
    request: &QuizRequest,
    question: &Question,
    prompt: &mut Prompt,
    out: &mut dyn Write,
) -> anyhow::Result<Option<QuizResponse>> {
    let (mut request, mut before) = (request.clone(), question.clone());
    request.alphagram = Some(question.alphagram.clone());
    loop {
        out.flush()?;
        let Some(line) = prompt.line("> ")? else { return Ok(None) };
        match line.as_str() {
            "" => continue,
            "?" => request.give_up = true,
            guess => request.history.push(guess.to_owned()),
        }
        let quiz = console.ask(&request)?;
        let Some(now) = quiz.anagram.clone().filter(|own| !own.over) else {
            return Ok(Some(quiz));
        };
        // A command is one only if it is no new answer, and it is never held against the learner.
        if now.found_words.len() == before.found_words.len() {
            match line.to_ascii_lowercase().as_str() {
                "quit" | "exit" => return Ok(None),
                "help" => {
                    request.history.pop();
                    writeln!(out, "{HELP}")?;
                    continue;
                }
                _ => {}
            }
        }
        let wrong = &now.wrong_words[before.wrong_words.len()..];
        wrong.iter().try_for_each(|word| writeln!(out, "{word} is not in this list."))?;
        if now.found_words.len() > before.found_words.len() {
            writeln!(out, "Yes. {} to go.", now.total - now.found_words.len())?;
        } else if wrong.is_empty() {
            writeln!(out, "That is no new anagram of {}. It costs nothing.", now.alphagram)?;
        }
        before = now;
    }
}

fn reveal(
    console: &Console,
    request: &QuizRequest,
    question: &Question,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    match (question.solved, &question.wrong_words[..]) {
        (true, _) => writeln!(out, "Right.")?,
        (_, []) => writeln!(out, "Missed. It will come back.")?,
        (_, wrong) => writeln!(out, "Not in this list: {}. It will come back.", wrong.join(", "))?,
    }
    let mut define = DefineRequest::default();
    define.source = request.source.clone();
    define.words = question.words.iter().map(|own| own.word.clone()).collect();
    for (word, defined) in question.words.iter().zip(&console.ask(&define)?.words) {
        let hooks = |side: &str, hooks: &Option<Vec<String>>| {
            let hooks = hooks.as_ref().filter(|own| !own.is_empty());
            hooks.map_or(String::new(), |own| format!("  {side} hooks: {}", own.join(" ")))
        };
        let hooks = hooks("front", &word.front_hooks) + &hooks("back", &word.back_hooks);
        let missed = if question.found_words.contains(&word.word) { "" } else { " (missed)" };
        writeln!(out, "{STRONG}{}{STRONG:#}{missed}{FAINT}{hooks}{FAINT:#}", word.word)?;
        write_meanings(defined, 1, out)?;
    }
    Ok(())
}

fn left(quiz: &QuizResponse) -> String {
    format!("({} due, {} new)", thousands(quiz.due), thousands(quiz.unseen))
}

fn ending(quiz: &QuizResponse) -> String {
    let Some(seconds) = quiz.wait_seconds else {
        return "There is nothing to ask. Try: wordwright words quiz --max-length 2".to_owned();
    };
    let wait = match seconds.div_ceil(3600) {
        hours @ ..=36 => plural(hours, "hour"),
        hours => plural((hours + 12) / 24, "day"),
    };
    format!("Nothing is due now. The next question is due in {wait}.")
}

impl Show for ProgressResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} answered, {} due.", plural(self.total, "question"), thousands(self.due))
    }
}
