//! Themes: short lists of secrets whose title is the clue.

use serde::Deserialize;

/// Words and phrases about one subject.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Theme {
    /// What a request calls it, in any language.
    pub name: String,
    /// The clue, in the theme's own language.
    pub title: String,
    entries: String,
}

impl Theme {
    /// Reads a language's themes. Each is a TOML table `[[theme]]` with a `name`, a `title`, and
    /// its `entries` in one string, parted by commas.
    ///
    /// # Errors
    /// If the text is not of that form.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, toml::de::Error> {
        #[derive(Deserialize)]
        struct File {
            theme: Vec<Theme>,
        }
        Ok(toml::from_str::<File>(text)?.theme)
    }

    /// Its words and phrases, for a [`Deck`](super::Deck).
    pub fn entries(&self) -> impl Iterator<Item = &str> {
        self.entries.split(',').map(str::trim).filter(|entry| !entry.is_empty())
    }
}
