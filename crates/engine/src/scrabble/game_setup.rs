//! A game's setup: how it is dealt, saved and taken up again.

use std::path::Path;

use serde_json::json;
use wordwright_host::{Blame, Error};
use wordwright_macros::request;
use wordwright_scrabble::{Challenge, ComputerGame, Header, Player};

use super::effort::Effort;
use super::settings::{Resolved, Settings};
use crate::{Context, Purpose};

/// What stays the same throughout a game. In JSON its fields stand beside the request's others.
#[request]
#[derive(PartialEq)]
pub struct GameSetup {
    /// The computer's strength.
    #[arg(value_enum, default_value_t)]
    pub opponent: Player,
    /// Let the computer make the first move.
    pub computer_starts: bool,
    /// The challenge rule. Default: the rule set's, which is void in those built in.
    #[arg(value_enum)]
    pub challenge: Option<Challenge>,
    /// The seed, and the budget of the opponent `best`. Default: 1 second a move.
    #[flatten]
    pub effort: Effort,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

impl GameSetup {
    /// The game before its first move, and this setup with what the game has drawn.
    pub(super) fn deal(
        &self,
        context: &Context<'_>,
    ) -> Result<(GameSetup, Resolved, ComputerGame), Error> {
        let (mut setup, mut header) = (self.clone(), Header::default());
        let seed = *setup.effort.seed.insert(context.seed(self.effort.seed));
        header.challenge = self.challenge;
        let mut resolved = self.settings.resolve(&header, context)?;
        // A game of version 1 has a bonus square only if its player gave one.
        if self.settings.bonus_square.is_none() && self.settings.rules_version != Some(1) {
            setup.settings.bonus_square =
                resolved.rules.rule_set().draw_bonus_square(seed).map(|square| square.to_string());
            resolved = setup.settings.resolve(&header, context)?;
        }
        // The game keeps its words, whatever becomes the default later.
        setup.settings.source.lexicon = resolved.source.lexicon.clone();
        let game = ComputerGame::new(&resolved.rules, seed, self.computer_starts).field("rules")?;
        Ok((setup, resolved, game))
    }

    /// This setup with its files named by their whole paths, so that it opens from any folder.
    pub(super) fn to_save(&self, context: &Context<'_>) -> GameSetup {
        let mut setup = self.clone();
        for name in setup.names().into_iter().flatten().filter(|name| context.has_read(name)) {
            *name = context.absolute(&name).display().to_string();
        }
        setup
    }

    /// This saved setup, with the files and the `family` that a request gives, or `None` if that
    /// would change anything else. A file that has moved is sought beside `game`.
    pub(super) fn resumed(
        mut self,
        mut asked: GameSetup,
        game: Option<&Path>,
        context: &Context<'_>,
    ) -> Option<GameSetup> {
        for (own, given) in self.names().into_iter().zip(asked.names()) {
            *own = given.take().or_else(|| Some(moved(own.as_deref()?, game, context)));
        }
        let family = &mut self.settings.source.family;
        *family = asked.settings.source.family.take().or(*family);
        let (saved, usual) = (json!(self), json!(GameSetup::default()));
        let agrees = |(field, value): (&String, _)| [&saved[field], &usual[field]].contains(&value);
        json!(asked).as_object()?.iter().all(agrees).then_some(self)
    }

    /// A saved game that names no list was played with the usual one, and not with today's default.
    pub(super) fn with_own_list(mut self, context: &Context<'_>) -> Result<GameSetup, Error> {
        let resolved = self.settings.resolve(&Header::default(), context)?;
        if resolved.takes_default() {
            let usual = context.default_lexicon(resolved.rules.alphabet(), Purpose::Tiles)?;
            self.settings.source.lexicon = Some(usual);
        }
        Ok(self)
    }

    /// The fields that may name a file.
    fn names(&mut self) -> [&mut Option<String>; 4] {
        let Settings { rules, leaves, source, .. } = &mut self.settings;
        [rules, leaves, &mut source.language, &mut source.lexicon]
    }
}

/// A built-in or stored thing's name has no extension or folder, and is left as it is.
fn moved(name: &str, game: Option<&Path>, context: &Context<'_>) -> String {
    let is_lost = name.contains(['.', '/', '\\']) && !context.is_file(name);
    let Some(folder) = game.and_then(Path::parent).filter(|_| is_lost) else { return name.into() };
    let places = [folder.join(name), folder.join(Path::new(name).file_name().unwrap_or_default())];
    places
        .iter()
        .find(|place| context.is_file(place))
        .map_or(name.into(), |place| place.display().to_string())
}
