//! Gathers what a hint needs: the list, its spelling model, the unwanted words and the phrases.

use std::sync::Arc;

use wordwright_hangman::hint::{self, Advisor, Hint};
use wordwright_hangman::strategy::{Builtin, Kind};
use wordwright_hangman::{Position, SpellingModel};
use wordwright_host::catalogue::Language;
use wordwright_host::{Blame, Error, message};
use wordwright_lexicon::{Control, Letter, Lexicon, Marks};

use super::phrases::WheelPhrases;
use super::settings::strategy_error;
use crate::context::Context;
use crate::source::{Purpose, WordSource};

pub(super) fn hint(
    context: &Context<'_>,
    source: &WordSource,
    strategy: Builtin,
    position: &Position,
    top: usize,
    control: &Control,
) -> Result<Hint, Error> {
    // A word that a person has put on the board is not one that we offer.
    let family = context.family(source)? && !position.board().is_complete();
    let whole = context.lexicon(source, Purpose::Guessing)?;
    let unwanted = unwanted(context, &whole, family)?;
    let is_unwanted = |word: &[Letter]| unwanted.contains(word);
    if hint::needs_phrases(position.layout(), strategy) {
        let phrases = WheelPhrases::new(context, source, family)?;
        return Ok(hint::phrase_hint(&phrases, position, &is_unwanted, top));
    }
    let lexicon = context.offered(&whole, family)?;
    let names = names(context, source, &[strategy])?;
    let model = spelling_model(context, &lexicon, &[strategy])?;
    let hint = Advisor::new(&lexicon, strategy)
        .with_model(model.as_deref())
        .with_names(names.as_deref())
        .with_control(control)
        .avoiding(&is_unwanted)
        .hint(position, top)
        .map_err(strategy_error("strategy"))?;
    if hint.is_cut_short {
        warn_cut_short(context);
    }
    Ok(hint)
}

pub(super) fn warn_cut_short(context: &Context<'_>) {
    context.warn(message!(
        "hangman_search_stopped",
        "the search was stopped, so the strategy's own letter may be another"
    ));
}

/// The words that `family` keeps out of hints, whether `list` has them or not.
pub(super) fn unwanted(
    context: &Context<'_>,
    list: &Lexicon,
    family: bool,
) -> Result<Arc<Lexicon>, Error> {
    let key = format!("unwanted {family} {} {:x}", list.alphabet().code(), list.fingerprint());
    context.memo(&key, || {
        let mut words = Vec::new();
        if family {
            let marked = list.words().filter(|word| word.marks().contains(Marks::OFFENSIVE));
            words.extend(marked.map(|word| word.letters().to_vec()));
            words.extend(context.offensive_words(list.alphabet())?);
        }
        Lexicon::from_words(words, list.alphabet().clone()).input()
    })
}

/// What `lexicon` teaches about spelling, if one of `strategies` needs that.
pub(super) fn spelling_model(
    context: &Context<'_>,
    lexicon: &Lexicon,
    strategies: &[Builtin],
) -> Result<Option<Arc<SpellingModel>>, Error> {
    let load = || {
        context.cached(
            &format!("spelling{}-{:016x}", SpellingModel::VERSION, lexicon.fingerprint()),
            || Ok(SpellingModel::learn(lexicon).bytes().clone()),
            |bytes| SpellingModel::from_bytes(bytes, lexicon.alphabet()),
        )
    };
    strategies.iter().any(|strategy| strategy.kind.spells()).then(load).transpose()
}

/// The names that go with the built-in list for guessing games, if that is the list and `best` plays.
pub(super) fn names(
    context: &Context<'_>,
    source: &WordSource,
    strategies: &[Builtin],
) -> Result<Option<Arc<Lexicon>>, Error> {
    let alphabet = context.alphabet(source)?;
    let is_usual = |language: &&Language| {
        source.lexicon.as_deref().is_none_or(|name| {
            let named = context.built_in_list(name).map(|(_, list)| &list.name);
            named == language.lists.last().map(|list| &list.name)
        })
    };
    let piece =
        Language::with_letters_of(&alphabet).filter(is_usual).and_then(|own| own.names.as_deref());
    let open = |piece| {
        context.memo(piece, || Lexicon::from_bytes(context.data(piece)?, alphabet.clone()).input())
    };
    piece.filter(|_| strategies.iter().any(|own| own.kind == Kind::Best)).map(open).transpose()
}
