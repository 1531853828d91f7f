//! A host's own player in a match.

use wordwright_host::{Blame, Error};
use wordwright_lexicon::Control;
use wordwright_macros::response;
use wordwright_scrabble::{Bot, Diagram, Kit, Move, Position, Strategy};

use super::moves::read_move;
use super::settings::{Resolved, Settings};
use crate::own_players::{self, Guests};

/// What a player sees when it must move.
#[response]
pub struct Question {
    /// The position, with no more of the opponent's rack than the player can know.
    pub diagram: Diagram,
    /// The fields that name the match's rules and words, for any request about this position.
    pub settings: Settings,
    /// A seed for any random choice on this turn.
    pub seed: u64,
}

/// The two players of a match: a guest wherever there is one, and else the bot.
pub(super) fn seat<'a>(
    [first, second]: [Bot; 2],
    guests: &'a Guests,
    resolved: &'a Resolved,
    kit: &'a Kit,
) -> [Box<dyn Strategy + 'a>; 2] {
    [(0, first), (1, second)].map(|(place, bot)| -> Box<dyn Strategy + 'a> {
        if guests.name(place).is_none() {
            return Box::new(bot);
        }
        Box::new(move |position: &Position, seed: u64, control: &Control| {
            let question = Question {
                diagram: resolved.diagram(position, |word| kit.words.contains(word)),
                settings: Settings { source: resolved.source.clone(), ..resolved.settings.clone() },
                seed,
            };
            let question = own_players::Question::Scrabble(question.into());
            let read = |text: &str| read(text, kit, position).map_err(|own| own.details().clone());
            guests.ask(place, question, control, read).unwrap_or(Move::Pass)
        })
    })
}

/// A match challenges every phony off, so one can only be a fault in the player.
fn read(text: &str, kit: &Kit, position: &Position) -> Result<Move, Error> {
    let action = read_move(text, kit, position)?;
    kit.check_words(position.board(), &action).input().map(|()| action)
}
