//! What a learner has answered and when to ask it again, and the CSV that keeps it.

use std::collections::BTreeMap;
use std::fmt;

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::list::excerpt;
use crate::table::lines::Lines;
use crate::{Alphabet, Letter, alphagram};

const TITLE: &str = "# Wordwright quiz progress, version ";
const VERSION: u32 = 1;
const HEADING: [&str; 7] = ["language", "alphagram", "streak", "asked", "missed", "last", "due"];

const HOUR: u64 = 3600;
/// The days to wait after one right answer in a row, two, and so on: Leitner's boxes.
const WAIT_DAYS: [u64; 8] = [1, 3, 7, 14, 30, 60, 120, 240];
/// A card is due this much early, so that one evening's cards are there the next afternoon.
const EARLY_SECONDS: u64 = 6 * HOUR;
/// A miss comes back after this pause, in the same sitting.
const MISS_SECONDS: u64 = 60;

/// Why text is not a learner's progress.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum CardsError {
    /// A line is no card.
    #[error("line {line} is not quiz progress: {example:?}")]
    NotACard {
        /// Its number, from 1.
        line: usize,
        /// How it starts.
        example: String,
    },
    /// A later release wrote it.
    #[error("the progress has format version {found}, but this release reads version {known}")]
    CardsVersion {
        /// Its version.
        found: u32,
        /// The latest version that this release knows.
        known: u32,
    },
}

/// The history of one question. Times are in seconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// The right answers since the last miss.
    pub streak: u64,
    /// How often it was asked.
    pub asked: u64,
    /// How often it was missed.
    pub missed: u64,
    /// When it was last asked.
    pub last: u64,
    /// When to ask it again.
    pub due: u64,
}

impl Card {
    /// Whether it was missed last time, or has waited long enough.
    pub fn is_due(&self, now: u64) -> bool {
        self.streak == 0 || self.due <= now
    }

    /// A right answer before its time proves little, so it leaves the schedule as it is.
    fn answered(mut self, is_right: bool, now: u64) -> Self {
        if !is_right {
            (self.streak, self.missed) = (0, self.missed.saturating_add(1));
            self.due = now.saturating_add(MISS_SECONDS);
        } else if self.is_due(now) {
            let days = WAIT_DAYS[self.streak.min(WAIT_DAYS.len() as u64 - 1) as usize];
            self.streak = self.streak.saturating_add(1);
            self.due = now.saturating_add(days * 24 * HOUR - EARLY_SECONDS);
        }
        // A clock that was set back must not make this look like the older card.
        Self { asked: self.asked.saturating_add(1), last: now.max(self.last), ..self }
    }
}

/// A learner's cards, by language and alphagram. It displays as the CSV that [`parse`](Self::parse) reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cards(BTreeMap<(String, String), Card>);

impl Cards {
    /// Reads one export, or several in a row, perhaps as a spreadsheet has saved them.
    ///
    /// # Errors
    /// If a line is no card, or a later release wrote it.
    pub fn parse(text: &str) -> Result<Self, CardsError> {
        let (mut cards, mut columns) = (Self::default(), Vec::from_iter(0..HEADING.len()));
        for (number, line) in Lines::new(text) {
            let line = line.trim_start_matches('\u{feff}').trim();
            let cells = split_row(line);
            let filled = Vec::from_iter(cells.iter().copied().filter(|cell| !cell.is_empty()));
            let version = filled.join(", ").strip_prefix(TITLE).and_then(|rest| rest.parse().ok());
            if let Some(found) = version.filter(|&found| found != VERSION) {
                return Err(CardsError::CardsVersion { found, known: VERSION });
            }
            let column =
                |name: &&str| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
            if let Some(headed) = HEADING.iter().map(column).collect() {
                columns = headed;
            } else if filled.first().is_some_and(|first| !first.starts_with('#')) {
                let cells =
                    Vec::from_iter(columns.iter().filter_map(|&own| cells.get(own).copied()));
                let fault = || CardsError::NotACard { line: number, example: excerpt(line) };
                let (key, card) = read_card(&cells).ok_or_else(fault)?;
                cards.keep_later(key, card);
            }
        }
        Ok(cards)
    }

    /// Adds the cards of `other`. Of two for one question, the one that was answered later stays.
    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(key, &card)| self.keep_later(key.clone(), card));
    }

    /// Notes an answer, and gives the one card that has changed.
    pub fn record(
        &mut self,
        alphabet: &Alphabet,
        question: &[Letter],
        is_right: bool,
        now: u64,
    ) -> Self {
        let key = (alphabet.plain_code(), alphabet.uppercase(&alphagram(question)));
        let card = self.0.entry(key.clone()).or_default();
        *card = card.answered(is_right, now);
        Self([(key, *card)].into())
    }

    /// Every card, of any language.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Card> {
        self.0.values()
    }

    pub(super) fn of_language(&self, alphabet: &Alphabet) -> FxHashMap<Vec<Letter>, Card> {
        let language = alphabet.plain_code();
        let own = self.0.iter().filter(|((code, _), _)| *code == language);
        own.filter_map(|((_, text), &card)| {
            let question = alphagram(&alphabet.parse_word(text).ok()?);
            // `record` would never find a card that is spelled in another way.
            (alphabet.uppercase(&question) == *text).then_some((question, card))
        })
        .collect()
    }

    fn keep_later(&mut self, key: (String, String), card: Card) {
        let kept = self.0.entry(key).or_insert(card);
        if (card.last, card.asked) > (kept.last, kept.asked) {
            *kept = card;
        }
    }
}

/// A spreadsheet quotes a cell that holds a comma, and so a whole row that it took for one cell.
fn split_row(line: &str) -> Vec<&str> {
    let inner = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let line = inner.filter(|own| !own.contains('"')).unwrap_or(line);
    let mut is_quoted = false;
    let ends_cell = move |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && matches!(c, ',' | ';' | '\t')
    };
    line.split(ends_cell).map(|cell| cell.trim().trim_matches('"')).collect()
}

fn read_card(cells: &[&str]) -> Option<((String, String), Card)> {
    let [language, alphagram, numbers @ ..] = cells else { return None };
    let numbers: Vec<u64> = numbers.iter().map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
    let [streak, asked, missed, last, due] = numbers[..] else { return None };
    let is_plain = |text: &str| {
        !text.is_empty()
            && !text.starts_with(['=', '+', '-', '@', '#'])
            && !text.contains(|c: char| c.is_control() || c == '"')
    };
    let card = Card { streak, asked, missed, last, due };
    (is_plain(language) && is_plain(alphagram))
        .then(|| ((language.to_ascii_lowercase(), (*alphagram).to_owned()), card))
}

impl fmt::Display for Cards {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{TITLE}{VERSION}\n{}", HEADING.join(","))?;
        self.0.iter().try_for_each(
            |((language, text), Card { streak, asked, missed, last, due })| {
                writeln!(formatter, "{language},{text},{streak},{asked},{missed},{last},{due}")
            },
        )
    }
}
