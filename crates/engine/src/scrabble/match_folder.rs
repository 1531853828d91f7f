//! The folder in which a match saves its games, which never holds those of two matches.

use std::path::{Path, PathBuf};

use wordwright_host::{Error, Input, fail};
use wordwright_scrabble::{Header, Match, MatchGame, Record, Rules, Turn};

use crate::Context;

pub(super) struct MatchFolder<'a> {
    pub(super) path: &'a Path,
    pub(super) plan: Match,
    pub(super) names: [&'a str; 2],
    pub(super) header: Header,
    pub(super) rules: &'a Rules,
}

impl MatchFolder<'_> {
    /// Makes the folder, and gives the games in it that must go: all but other shards' of this match.
    pub(super) fn old_games(
        &self,
        replace: bool,
        context: &Context<'_>,
    ) -> Result<Vec<PathBuf>, Error> {
        context.make_folder(self.path)?;
        let mut old = Vec::new();
        for file in context.list_folder(self.path, "gcg")?.unwrap_or_default() {
            let number = file
                .file_stem()
                .and_then(|stem| stem.to_str()?.strip_prefix("game-")?.parse().ok());
            let Some(number) = number.filter(|&number| file == self.file(number)) else { continue };
            if self.plan.is_in_other_shard(number) {
                let bytes = context.read_file(&file, Input::Record)?;
                context.release_input(&file);
                let (theirs, ours) = (String::from_utf8_lossy(&bytes), self.text(number, &[]));
                if theirs.lines().filter(|line| !line.starts_with('>')).eq(ours.lines()) {
                    continue;
                }
            }
            if !replace {
                let folder = self.path.display().to_string();
                return Err(fail!(InvalidInput, "folder_has_match", "{folder} holds the games of an earlier match; use another folder, or `replace` to delete them", folder).at("gcg_folder"));
            }
            context.output(&file, true)?;
            old.push(file);
        }
        Ok(old)
    }

    pub(super) fn save(
        &self,
        game: &MatchGame,
        turns: &[Turn],
        context: &Context<'_>,
    ) -> Result<(), Error> {
        context.output(self.file(game.number), false)?.write(self.text(game.number, turns))
    }

    fn file(&self, number: u64) -> PathBuf {
        self.path.join(format!("game-{number:06}.gcg"))
    }

    fn text(&self, number: u64, turns: &[Turn]) -> String {
        let names = [0, 1].map(|seat| self.names[seat ^ MatchGame::starter_of(number)]);
        let description =
            format!("Game {number} of {}, played by Wordwright", self.plan.title(self.names));
        Record::of_game(names, &self.header, turns, self.rules)
            .with_description(&description)
            .to_string()
    }
}
