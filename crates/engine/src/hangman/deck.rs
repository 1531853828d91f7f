//! Finds the short list, if any, that a game plays through.

use wordwright_hangman::play::{Deck, Theme};
use wordwright_host::{Error, Input, fail, message};
use wordwright_lexicon::{Alphabet, Lexicon, decode_text_in, phrase_lines};

use super::game::GameRequest;
use super::themes;
use crate::context::Context;
use crate::fields;
use crate::source::language_key;

impl GameRequest {
    /// The theme that the request names, by its name or its clue.
    pub(super) fn theme(
        &self,
        context: &Context<'_>,
        alphabet: &Alphabet,
    ) -> Result<Option<Theme>, Error> {
        let Some(name) = self.theme.as_deref() else { return Ok(None) };
        let all = themes::all(context, alphabet)?;
        let lower = name.to_lowercase();
        let is_named =
            |own: &&Theme| [&own.name, &own.title].iter().any(|own| own.to_lowercase() == lower);
        all.iter().find(is_named).cloned().map(Some).ok_or_else(|| {
            let error = fail!(
                NotFound,
                "unknown_theme",
                "this language has no theme called '{name}'",
                name
            );
            error.suggesting(name, &Vec::from_iter(all.iter().map(|own| &own.name[..]))).at("theme")
        })
    }

    /// The request's own words, or else its theme's, or else those of a user's short list.
    pub(super) fn deck(
        &self,
        context: &Context<'_>,
        alphabet: &Alphabet,
        theme: Option<&Theme>,
    ) -> Result<Option<Deck>, Error> {
        let entries = match (theme, &self.source.lexicon) {
            _ if self.evil && (theme.is_some() || !self.words.is_empty()) => {
                return Err(fail!(
                    InvalidInput,
                    "evil_takes_no_theme",
                    "the evil setter needs a whole word list, so it takes no theme and no words of your own"
                )
                .at("evil"));
            }
            _ if !self.words.is_empty() => {
                fields::count("words", self.words.len(), Lexicon::MAX_SHORT_LIST)?;
                Some(self.words.clone())
            }
            (Some(theme), _) => Some(theme.entries().map(str::to_owned).collect()),
            (_, Some(name)) if !self.evil => short_list(context, name, alphabet)?,
            _ => None,
        };
        let Some(entries) = entries else { return Ok(None) };
        let offensive = context.offensive_words(alphabet)?;
        let (deck, left_out) =
            Deck::new(entries, alphabet, &|word| offensive.iter().any(|own| own == word));
        if let Some(first) = left_out.first() {
            context.warn(message!(
                "secrets_left_out",
                "left out {count} of the entries, such as '{example}': they are offensive, too long or not in the alphabet",
                count = left_out.len(),
                example = String::from_iter(first.chars().take(40))
            ));
        }
        if self.difficulty.is_some() {
            context.warn(message!(
                "played_whole",
                "a theme or a short list is played whole, at any level"
            ));
        }
        Ok(Some(deck.within(&fields::lengths(self.min_length, self.max_length)?)))
    }
}

/// Every entry of the list with this name or path, unless it is a dictionary.
fn short_list(
    context: &Context<'_>,
    name: &str,
    alphabet: &Alphabet,
) -> Result<Option<Vec<String>>, Error> {
    if context.has_lexicon(name) || !context.is_file(name) {
        return Ok(context
            .named_lexicon(name, alphabet)?
            .short_list(&context.phrases(name, alphabet)?));
    }
    let variant = format!("phrase lines {}", language_key(alphabet));
    let read = |bytes: &[u8]| {
        Ok(decode_text_in(bytes, alphabet).ok().and_then(|text| phrase_lines(&text)))
    };
    if let Some(lines) = &*context.load_file(name, Input::WordList, &variant, read)? {
        return Ok(Some(lines.clone()));
    }
    // What the reader skips is played, so its warnings would mislead.
    let (lexicon, report) = &*context.list_file(name, alphabet)?;
    Ok(lexicon.short_list(report.phrases()))
}
