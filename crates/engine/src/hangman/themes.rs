//! `hangman/themes`: the subjects that a game's secret can be about.

use std::sync::Arc;

use wordwright_hangman::play::Theme;
use wordwright_host::Error;
use wordwright_host::catalogue::Language;
use wordwright_lexicon::Alphabet;
use wordwright_macros::{request, response};

use crate::context::Context;
use crate::operation::Operation;
use crate::source::WordSource;

/// List the themes that a game can be played on.
#[request]
pub struct ThemesRequest {
    /// The language: en, tr, or another, which may have no themes. Default: en.
    #[arg(short = 'L')]
    pub language: Option<String>,
}

/// A language's themes.
#[response]
pub struct ThemesResponse {
    /// The themes.
    pub themes: Vec<ThemeEntry>,
}

/// One theme.
#[response]
pub struct ThemeEntry {
    /// What a game's `theme` calls it.
    pub name: String,
    /// The clue that the player gets, in the theme's language.
    pub clue: String,
    /// How many words and phrases it has.
    pub total: usize,
}

impl Operation for ThemesRequest {
    const NAME: &'static str = "hangman/themes";
    type Response = ThemesResponse;

    fn execute(&self, context: &Context<'_>) -> Result<ThemesResponse, Error> {
        let source = WordSource { language: self.language.clone(), ..WordSource::default() };
        let entry = |theme: &Theme| ThemeEntry {
            name: theme.name.clone(),
            clue: theme.title.clone(),
            total: theme.entries().count(),
        };
        let themes = all(context, &context.alphabet(&source)?)?;
        Ok(ThemesResponse { themes: themes.iter().map(entry).collect() })
    }
}

pub(super) fn all(context: &Context<'_>, alphabet: &Alphabet) -> Result<Arc<Vec<Theme>>, Error> {
    let Some(piece) = Language::of(alphabet).and_then(|own| own.themes.as_deref()) else {
        return Ok(Arc::default());
    };
    context.memo(piece, || {
        let themes = Theme::parse_all(&String::from_utf8_lossy(&context.data(piece)?));
        Ok(themes.expect("the built-in themes are valid"))
    })
}
