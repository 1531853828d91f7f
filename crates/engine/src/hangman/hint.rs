//! `hangman/hint`: the letter to play on a board, and why.

use serde::{Deserialize, Serialize};
use wordwright_hangman::strategy::{Advice, Optimal, Spelling};
use wordwright_hangman::{Board, Guesser, Layout, Scores};
use wordwright_lexicon::{Letter, LetterSet, Lexicon, Word};

use super::strategies::{self, Kind, Plan};
use super::{DEFAULT_LIVES, allowance, board_error, phrase};
use crate::error::Invalid;
use crate::{Context, Error, Operation, Purpose, WordSource, fields};

/// Get the best letter for a board, with each letter's chance and the words that fit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct HintRequest {
    /// The board, with `_`, `.` or `?` for a hidden cell, or just the word's length.
    pub board: String,
    /// The letters that were guessed and are not in the word.
    #[cfg_attr(feature = "clap", arg(long, short))]
    pub missed: Option<String>,
    /// The misses that would lose the game. Default: 6 less the misses so far.
    #[cfg_attr(feature = "clap", arg(long))]
    pub lives_left: Option<u32>,
    /// best, optimal, lookahead, entropy, spelling, presence, consistent, exclusion, pattern,
    /// length or overall. Default: best.
    #[cfg_attr(feature = "clap", arg(long, short))]
    pub strategy: Option<String>,
    /// The most time for the search of `optimal`. Default: no limit.
    #[cfg_attr(feature = "clap", arg(long))]
    pub seconds: Option<f64>,
    /// How many letters and words to list, or 0 for all. Default: 10.
    #[cfg_attr(feature = "clap", arg(long, short = 'n', value_name = "N"))]
    pub top: Option<usize>,
    /// The words that the guesser knows.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub source: WordSource,
}

/// Advice on a board.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HintResponse {
    /// The letter to play, in lower case. There is none if the board is complete, or if the
    /// strategy needs a word that fits and the list has none.
    pub letter: Option<String>,
    /// The word to guess whole, once `best` is sure enough of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub whole_word: Option<String>,
    /// How many words of the list fit, whatever `top` is. For a phrase the count saturates.
    pub total: u64,
    /// The chance that `best` gives to the secret not being in the list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unknown_probability: Option<f64>,
    /// The share of the words that fit which `optimal` wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_probability: Option<f64>,
    /// The likeliest letters. A strategy that looks ahead need not play the first.
    pub letters: Vec<LetterChance>,
    /// The likeliest words. Of equally likely ones, the commoner come first.
    pub words: Vec<WordChance>,
}

/// A letter that may be in the word.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LetterChance {
    /// The letter, in lower case.
    pub letter: String,
    /// The chance that it hits.
    pub probability: f64,
}

/// A word that fits the board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WordChance {
    /// The word or phrase, in lower case.
    pub word: String,
    /// The chance that it is the secret.
    pub probability: f64,
}

impl Operation for HintRequest {
    const NAME: &'static str = "hangman/hint";
    type Response = HintResponse;

    fn execute(&self, context: &Context<'_>) -> Result<HintResponse, Error> {
        let plan = Plan::of_field(self.strategy.as_deref())?;
        let alphabet = context.alphabet(&self.source)?;
        let layout = Layout::parse(&self.board, &alphabet).map_err(board_error("board"))?;
        let missed = alphabet.parse_set(self.missed.as_deref().unwrap_or("")).invalid("missed")?;
        let board = layout.board(missed, &alphabet).map_err(board_error("missed"))?;
        let lives_left = match self.lives_left {
            Some(given) => allowance("lives_left", given)?,
            // A game that is still going on after so many misses began with more lives.
            None => DEFAULT_LIVES.saturating_sub(missed.len() as u32).max(1),
        };
        let question = Question {
            source: &self.source,
            layout: &layout,
            board: &board,
            rejected: &[],
            lives_left,
            plan,
            seconds: fields::seconds(self.seconds)?,
            top: fields::top(self.top, fields::DEFAULT_TOP),
        };
        question.answer(context)
    }
}

/// A request for advice, once it has been read. The games ask it too.
pub(super) struct Question<'a> {
    pub(super) source: &'a WordSource,
    pub(super) layout: &'a Layout,
    pub(super) board: &'a Board,
    /// Whole words that were guessed and are wrong.
    pub(super) rejected: &'a [Vec<Letter>],
    pub(super) lives_left: u32,
    pub(super) plan: Plan,
    pub(super) seconds: Option<f64>,
    pub(super) top: usize,
}

impl Question<'_> {
    pub(super) fn answer(&self, context: &Context<'_>) -> Result<HintResponse, Error> {
        if phrase::is_needed(self) {
            return phrase::answer(self, context);
        }
        let whole = context.lexicon(self.source, Purpose::Guessing)?;
        let lexicon = match self.rejected {
            [] => whole.clone(),
            rejected => super::subset(&whole, |word| !rejected.iter().any(|own| own == word))?,
        };
        let (board, lives) = (self.board, Some(self.lives_left));
        if self.plan.kind == Kind::Best {
            let best = strategies::best(context, &whole)?;
            return Ok(Guesser::new(&lexicon, &best).with_turn(board, lives, |turn| {
                let advice = best.advise(turn);
                let unknown_probability = Some(advice.unknown);
                HintResponse { unknown_probability, ..self.respond(advice, &lexicon) }
            }));
        }

        let mut advice = equal_chances(board, &lexicon);
        let mut win_probability = None;
        match self.plan.kind {
            Kind::Spelling => {
                let spelling = Spelling::with_model(strategies::spelling_model(context, &whole)?);
                let guesser = Guesser::new(&lexicon, &spelling);
                advice.chances = guesser.with_turn(board, lives, |turn| spelling.chances(turn));
                advice.letter = advice.chances.best(lexicon.alphabet().letters() - board.called());
            }
            Kind::Optimal if !advice.words.is_empty() && !board.is_complete() => {
                let control = context.control().with_seconds(self.seconds.unwrap_or(f64::INFINITY));
                // The search has no steps to count, but its caller should know that it can be stopped.
                control.report("searching", 0, None);
                let optimal = Optimal::new();
                let guesser = Guesser::new(&lexicon, &optimal).with_control(&control);
                let proof = guesser.with_turn(board, lives, Optimal::prove);
                win_probability = proof.map(|(_, wins)| wins as f64 / advice.words.len() as f64);
                advice.letter = proof.map(|(letter, _)| letter).or_else(|| {
                    context.warn_text(
                        "the search was cut short, so this is the commonest letter and may not be optimal",
                    );
                    advice.chances.best(lexicon.alphabet().letters() - board.called())
                });
            }
            _ => {
                let strategy = self.plan.build(context, &lexicon, 0..=usize::MAX)?;
                advice.letter = Guesser::new(&lexicon, &*strategy).guess(board, lives);
            }
        }
        Ok(HintResponse { win_probability, ..self.respond(advice, &lexicon) })
    }

    /// With one cell left, the letter that would complete a refused word cannot hit, however
    /// likely its spelling makes it.
    fn rule_out_refused(&self, advice: &mut Advice<'_>, open: LetterSet) {
        if self.board.cells().iter().filter(|cell| cell.is_none()).count() != 1 {
            return;
        }
        let refused = self.rejected.iter().filter(|word| self.board.fits(word));
        let dead = refused.flatten().copied().collect::<LetterSet>() & open;
        dead.iter().for_each(|letter| advice.chances[letter] = 0.0);
        if advice.letter.is_some_and(|letter| dead.contains(letter)) {
            advice.letter = advice.chances.best(open - dead).or(advice.letter);
        }
    }

    fn respond(&self, mut advice: Advice<'_>, lexicon: &Lexicon) -> HintResponse {
        let alphabet = lexicon.alphabet();
        let is_open = !self.board.is_complete();
        self.rule_out_refused(&mut advice, alphabet.letters() - self.board.called());
        let letters = advice.chances.ranked(alphabet.letters() - self.board.called()).into_iter();
        let letters =
            letters.filter(|&letter| advice.chances[letter] > 0.0).map(|letter| LetterChance {
                letter: alphabet.lower(letter).to_owned(),
                probability: advice.chances[letter].min(1.0),
            });
        let frequency = |word: &Word<'_>| word.frequency().unwrap_or_default();
        advice.words.sort_by(|(a, chance_a), (b, chance_b)| {
            chance_b.total_cmp(chance_a).then(frequency(b).total_cmp(&frequency(a)))
        });
        let spell = |word: Word<'_>| self.layout.spell(word.letters(), alphabet);
        let words = advice
            .words
            .iter()
            .map(|&(word, probability)| WordChance { word: spell(word), probability });
        HintResponse {
            letter: advice
                .letter
                .filter(|_| is_open)
                .map(|letter| alphabet.lower(letter).to_owned()),
            whole_word: advice.whole_word.filter(|_| is_open).map(spell),
            total: advice.words.len() as u64,
            letters: letters.take(self.top).collect(),
            words: words.take(self.top).collect(),
            ..HintResponse::default()
        }
    }
}

/// The chances if every word that fits is as likely as any other.
fn equal_chances<'a>(board: &Board, lexicon: &'a Lexicon) -> Advice<'a> {
    let words: Vec<Word<'a>> = board.candidates(lexicon).collect();
    let total = words.len().max(1) as f64;
    let mut chances = Scores::default();
    words.iter().for_each(|word| chances.add(LetterSet::of(word.letters()), 1.0));
    lexicon.alphabet().letters().iter().for_each(|letter| chances[letter] /= total);
    let words = words.into_iter().map(|word| (word, 1.0 / total)).collect();
    Advice { letter: None, chances, words, unknown: 0.0, whole_word: None }
}
