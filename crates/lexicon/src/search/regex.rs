//! Regexes, matched a letter at a time so that the walk can leave a branch that cannot match.

use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::nfa::thompson;
use regex_automata::util::start;
use regex_automata::{Anchored, MatchKind};
use regex_syntax::ast::{self, Ast, ClassSetItem, ClassSetRange, Literal, Span};
use regex_syntax::hir::Look;
use unicode_normalization::UnicodeNormalization;

use super::error::QueryError;
use crate::Alphabet;

const MAX_CHARACTERS: usize = 1000;
/// The most memory for the automaton, and again for the states that one search works out.
const MAX_MIB: usize = 32;
const TOO_INTRICATE: QueryError = QueryError::RegexTooIntricate { limit: MAX_MIB };

#[derive(Debug)]
pub(super) struct Regex {
    automaton: Box<DFA>,
    anchored: Anchored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RegexState {
    Open(LazyStateID),
    /// It has matched, whatever follows.
    Matched,
    /// It cannot match, whatever follows.
    Failed,
}

impl Regex {
    pub(super) fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, QueryError> {
        if text.chars().count() > MAX_CHARACTERS {
            return Err(QueryError::RegexTooLong { limit: MAX_CHARACTERS });
        }
        let unreadable =
            |reason: String| QueryError::RegexSyntax { regex: text.to_owned(), reason };
        let composed: String = text.nfc().collect();
        let tree = ast::parse::Parser::new()
            .parse(&composed)
            .map_err(|e| unreadable(e.kind().to_string()))?;
        let folded = ast::visit(
            &tree,
            Folder { alphabet, text: &composed, done: 0, folded: String::new() },
        )?;
        let hir = regex_syntax::parse(&folded).map_err(|error| unreadable(reason(&error)))?;
        if hir.properties().look_set().contains_word() {
            return Err(QueryError::RegexWordBoundary { regex: text.to_owned() });
        }
        let nfa = thompson::Compiler::new()
            .configure(
                thompson::Config::new()
                    .nfa_size_limit(Some(MAX_MIB << 20))
                    .which_captures(thompson::WhichCaptures::None),
            )
            .build_from_hir(&hir)
            .map_err(|_| TOO_INTRICATE)?;
        // The walk holds states on its stack, and clearing the cache would make them invalid.
        let config = DFA::config()
            .match_kind(MatchKind::All)
            .cache_capacity(MAX_MIB << 20)
            .minimum_cache_clear_count(Some(0));
        let automaton =
            DFA::builder().configure(config).build_from_nfa(nfa).map_err(|_| TOO_INTRICATE)?;
        let is_anchored = hir.properties().look_set_prefix().contains(Look::Start);
        let anchored = if is_anchored { Anchored::Yes } else { Anchored::No };
        Ok(Self { automaton: Box::new(automaton), anchored })
    }

    pub(super) fn matcher(&self) -> Matcher<'_> {
        Matcher { regex: self, cache: self.automaton.create_cache() }
    }
}

/// The cause alone, without the drawing of the regex over several lines.
fn reason(error: &regex_syntax::Error) -> String {
    match error {
        regex_syntax::Error::Parse(error) => error.kind().to_string(),
        regex_syntax::Error::Translate(error) => error.kind().to_string(),
        other => other.to_string(),
    }
}

/// A regex with the memory for one search.
pub(super) struct Matcher<'a> {
    regex: &'a Regex,
    cache: Cache,
}

impl Matcher<'_> {
    pub(super) fn start(&mut self) -> Result<RegexState, QueryError> {
        let config = start::Config::new().anchored(self.regex.anchored);
        let state = self.regex.automaton.start_state(&mut self.cache, &config);
        state.map(classify).map_err(|_| TOO_INTRICATE)
    }

    pub(super) fn step(
        &mut self,
        mut state: RegexState,
        text: &str,
    ) -> Result<RegexState, QueryError> {
        for byte in text.bytes() {
            let RegexState::Open(id) = state else { break };
            let next = self.regex.automaton.next_state(&mut self.cache, id, byte);
            state = classify(next.map_err(|_| TOO_INTRICATE)?);
        }
        Ok(state)
    }

    pub(super) fn matches_at_end(&mut self, state: RegexState) -> Result<bool, QueryError> {
        let RegexState::Open(id) = state else { return Ok(state == RegexState::Matched) };
        let end = self.regex.automaton.next_eoi_state(&mut self.cache, id);
        Ok(end.map_err(|_| TOO_INTRICATE)?.is_match())
    }
}

fn classify(id: LazyStateID) -> RegexState {
    if id.is_match() {
        RegexState::Matched
    } else if id.is_dead() {
        RegexState::Failed
    } else {
        RegexState::Open(id)
    }
}

/// Rewrites a regex with its letters folded as the words' are. The regex library's own way to
/// ignore case would pair I with i, which is wrong in Turkish.
struct Folder<'a> {
    alphabet: &'a Alphabet,
    text: &'a str,
    /// How much of `text` is in `folded`.
    done: usize,
    folded: String,
}

impl Folder<'_> {
    /// Folds a literal, and says whether it is made of the alphabet's letters.
    fn fold(&mut self, literal: &Literal) -> bool {
        let small = self.alphabet.fold_to_text(literal.c);
        small.map(|small| self.replace(literal.span, &small)).is_some()
    }

    /// Spells out a range between two letters, so that it runs in the alphabet's order and not
    /// in Unicode's: in Turkish, `[a-z]` holds ç.
    fn fold_range(&mut self, range: &ClassSetRange) {
        let alphabet = self.alphabet;
        let letter = |end: &Literal| alphabet.parse_word(&end.c.to_string()).ok()?.pop();
        match (letter(&range.start), letter(&range.end)) {
            (Some(first), Some(last)) if first <= last => {
                let within = alphabet.letters().iter().filter(|own| (first..=last).contains(own));
                let texts = within.map(|own| alphabet.lower(own));
                let singles: String = texts.filter(|text| text.chars().count() == 1).collect();
                self.replace(range.span, &singles);
            }
            _ => _ = [&range.start, &range.end].map(|end| self.fold(end)),
        }
    }

    fn replace(&mut self, span: Span, replacement: &str) {
        self.folded.push_str(&self.text[self.done..span.start.offset]);
        self.folded.push_str(replacement);
        self.done = span.end.offset;
    }
}

impl ast::Visitor for Folder<'_> {
    type Output = String;
    type Err = QueryError;

    fn finish(self) -> Result<String, QueryError> {
        Ok(self.folded + &self.text[self.done..])
    }

    fn visit_pre(&mut self, tree: &Ast) -> Result<(), QueryError> {
        match tree {
            Ast::Literal(literal) if !self.fold(literal) => {
                Err(self.alphabet.unknown(literal.c).into())
            }
            _ => Ok(()),
        }
    }

    /// A class may name foreign letters, as `[^qwx]` does in Turkish.
    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), QueryError> {
        match item {
            ClassSetItem::Literal(literal) => _ = self.fold(literal),
            ClassSetItem::Range(range) => self.fold_range(range),
            _ => {}
        }
        Ok(())
    }
}
