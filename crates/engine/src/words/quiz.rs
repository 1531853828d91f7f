//! `words/quiz`: the next question of an anagram quiz, and the marks for an answer.

use web_time::{SystemTime, UNIX_EPOCH};
use wordwright_host::{Blame, Error, fail, message};
use wordwright_lexicon::quiz::{Attempt, Cards, Deck};
use wordwright_lexicon::{FoundWord, Letter, Lexicon, Matches, WordOrder, alphagram};
use wordwright_macros::{request, response};

use super::check::given_words;
use super::find::FindRequest;
use super::points::{face_values, tile_set};
use super::progress::stored_cards;
use crate::context::Context;
use crate::operation::{Cost, Operation};
use crate::source::{Purpose, WordSource};

const MAX_WORDS: usize = 100_000;
const MAX_GUESSES: usize = 1000;

/// Ask the anagrams of a search or of some words, and bring misses back on a spaced schedule.
///
/// With neither, it asks what is due from earlier quizzes.
#[request]
pub struct QuizRequest {
    /// Ask the words that fit this pattern, as in `words find`.
    #[positional]
    pub pattern: Option<String>,
    /// Ask the words that these tiles make, with `?` for a blank.
    #[arg(short)]
    pub rack: Option<String>,
    /// Use the whole rack.
    pub exact: bool,
    /// Ask the words in which this regular expression matches.
    pub regex: Option<String>,
    /// The fewest letters in a word.
    pub min_length: Option<usize>,
    /// The most letters in a word.
    pub max_length: Option<usize>,
    /// The first rank by the chance of drawing a word, among the list's words of its length.
    #[arg(value_name = "N")]
    pub min_rank: Option<usize>,
    /// The last such rank.
    #[arg(value_name = "N")]
    pub max_rank: Option<usize>,
    /// Ask these words, before those of any search.
    #[arg(short, value_delimiter = ',')]
    pub words: Vec<String>,
    /// The question that is being answered. Default: the next one is chosen.
    #[no_flag]
    pub alphagram: Option<String>,
    /// The guesses at it so far.
    #[no_flag]
    pub history: Vec<String>,
    /// Show its answers, and count it as missed.
    #[no_flag]
    pub give_up: bool,
    /// The learner's progress as CSV, which may be empty. Default: the progress that is stored.
    #[no_flag]
    pub cards: Option<String>,
    /// The time, in seconds since 1970. Default: now.
    #[no_flag]
    pub time: Option<u64>,
    /// The list whose words are the answers.
    #[flatten]
    pub source: WordSource,
}

/// A question, and where the quiz stands. Nothing has been stored.
#[response]
pub struct QuizResponse {
    /// The question, unless none is due.
    pub anagram: Option<Question>,
    /// The number of questions in the quiz.
    pub total: usize,
    /// How many have never been answered.
    pub unseen: usize,
    /// How many were missed last time, or have waited long enough.
    pub due: usize,
    /// The seconds until the first of the others is due, if there are any.
    pub wait_seconds: Option<u64>,
    /// The request's `cards`, with this answer if the question is over. Keep it, or give it to
    /// `words/progress` to store.
    pub cards: Option<String>,
}

/// An alphagram, and how the guesses at it have fared.
#[response]
pub struct Question {
    /// Its letters in alphabetical order, in capitals.
    pub alphagram: String,
    /// How many words they make.
    pub total: usize,
    /// The guesses that were right, in lower case.
    pub found_words: Vec<String>,
    /// The guesses that have these letters and are not in the list. Other guesses cost nothing.
    pub wrong_words: Vec<String>,
    /// Whether all were found, or the learner gave up.
    pub over: bool,
    /// Whether all were found with no wrong guess.
    pub solved: bool,
    /// Once it is over, the answers with their hooks.
    pub words: Vec<FoundWord>,
}

impl Operation for QuizRequest {
    const NAME: &'static str = "words/quiz";
    const POSITIONAL: &'static [&'static str] = &["pattern"];
    type Response = QuizResponse;

    fn cost(&self) -> Cost {
        Cost::long_if(self.regex.is_some() || self.words.len() > 5000)
    }

    fn execute(&self, context: &Context<'_>) -> Result<QuizResponse, Error> {
        let source = context.with_default(&self.source)?;
        let whole = context.lexicon(&source, Purpose::Tiles)?;
        let offered = context.offered(&whole, context.family(&source)?)?;
        let (alphabet, time) = (whole.alphabet(), self.time.unwrap_or_else(now));
        let given = self.cards.as_deref().map(Cards::parse).transpose().field("cards")?;
        let mut cards = given.clone().map_or_else(|| stored_cards(context), Ok)?;
        let deck = self.deck(&cards, time, &whole, &offered, context)?;

        let asked = self.alphagram.as_deref().map(|text| alphabet.parse_word(text));
        let asked = asked.transpose().field("alphagram")?;
        let is_answer = asked.is_some();
        let letters = asked.or_else(|| deck.standing(&cards, alphabet, time).next);
        let question = letters.as_ref().map(|own| self.question(own, is_answer, &whole, &offered));
        let (question, mut kept) = (question.transpose()?, given);
        if let Some((letters, question)) = letters.zip(question.as_ref().filter(|own| own.over)) {
            kept.get_or_insert_default().merge(&cards.record(
                alphabet,
                &letters,
                question.solved,
                time,
            ));
        }
        let standing = deck.standing(&cards, alphabet, time);
        Ok(QuizResponse {
            anagram: question,
            total: standing.total,
            unseen: standing.unseen,
            due: standing.due,
            wait_seconds: standing.wait_seconds,
            cards: kept.map(|cards| cards.to_string()),
        })
    }
}

impl QuizRequest {
    fn deck(
        &self,
        cards: &Cards,
        time: u64,
        whole: &Lexicon,
        offered: &Lexicon,
        context: &Context<'_>,
    ) -> Result<Deck, Error> {
        let alphabet = offered.alphabet();
        let Self {
            pattern, rack, exact, regex, min_length, max_length, min_rank, max_rank, ..
        } = self;
        let search = FindRequest {
            pattern: pattern.clone(),
            rack: rack.clone(),
            exact: *exact,
            regex: regex.clone(),
            min_length: *min_length,
            max_length: *max_length,
            min_rank: *min_rank,
            max_rank: *max_rank,
            sort: tile_set(alphabet)?.map(|_| WordOrder::Probability),
            ..FindRequest::default()
        };
        let has_search = [pattern, rack, regex].iter().any(|text| text.is_some())
            || [min_length, max_length, min_rank, max_rank].iter().any(|limit| limit.is_some());
        if !has_search && self.words.is_empty() {
            let deck = Deck::of_cards(cards, offered);
            let count = deck.due_outside(cards, alphabet, time);
            if count > 0 {
                context.warn(message!(
                    "quiz_due_elsewhere",
                    "questions that are due but have no answer in this list: {count}; choose the list and the family setting with which they were asked",
                    count
                ));
            }
            return Ok(deck);
        }
        let given = (!self.words.is_empty()).then(|| given_words(&self.words, MAX_WORDS));
        let (mut listed, mut absent, mut withheld) = (Vec::new(), Vec::new(), Vec::new());
        for text in given.transpose()?.unwrap_or_default() {
            let letters = alphabet.parse_word(text).ok();
            let letters = letters.filter(|letters| whole.find(letters).is_some());
            match letters.map(|letters| offered.find(&letters)) {
                Some(Some(word)) => listed.push(word.letters()),
                Some(None) => withheld.push(text),
                None => absent.push(text),
            }
        }
        if let Some(example) = absent.first() {
            let count = absent.len();
            context.warn(message!(
                "quiz_words_skipped",
                "words that are not in this list are not asked: {count}, such as '{example}'",
                count,
                example
            ));
        }
        if let Some(example) = withheld.first() {
            let count = withheld.len();
            context.warn(message!(
                "quiz_words_withheld",
                "words that the family setting withholds are not asked: {count}, such as '{example}'",
                count,
                example
            ));
        }
        let found = has_search.then(|| search.matches(&search.query(alphabet)?, offered, context));
        let found = found.transpose()?;
        Ok(Deck::of(listed.into_iter().chain(found.iter().flat_map(Matches::words))))
    }

    fn question(
        &self,
        letters: &[Letter],
        is_answer: bool,
        whole: &Lexicon,
        offered: &Lexicon,
    ) -> Result<Question, Error> {
        let alphabet = whole.alphabet();
        let answers = Matches::anagrams(letters, offered, face_values(alphabet)?);
        let (words, alphagram) =
            (Vec::from_iter(answers.words()), alphabet.uppercase(&alphagram(letters)));
        if words.is_empty() {
            let error = fail!(
                InvalidInput,
                "no_anagram",
                "no word in this list has the letters {alphagram}",
                alphagram
            );
            return Err(error.at("alphagram"));
        }
        let typed = self.history.iter().filter(|_| is_answer).flat_map(|own| own.split([' ', ',']));
        let guesses = Vec::from_iter(typed.filter_map(|text| alphabet.parse_word(text).ok()));
        crate::fields::count("history", guesses.len().max(1), MAX_GUESSES)?;
        let attempt = Attempt::new(&guesses, &words, whole);
        let over = attempt.left == 0 || is_answer && self.give_up;
        let spell =
            |words: &[Vec<Letter>]| words.iter().map(|own| alphabet.lowercase(own)).collect();
        Ok(Question {
            alphagram,
            total: words.len(),
            found_words: spell(&attempt.found),
            wrong_words: spell(&attempt.wrong),
            over,
            solved: attempt.is_right(),
            words: answers.spell(if over { usize::MAX } else { 0 }, false, Some(offered)).words,
        })
    }
}

/// The seconds since 1970.
pub(super) fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
