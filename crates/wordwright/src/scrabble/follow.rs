//! A game that is played elsewhere: one move, or its score sheet, with the position that follows.

use std::io::{self, Write};

use wordwright_engine::scrabble::{ApplyResponse, FollowResponse};

use super::{board, records};
use crate::console::{STRONG, Show};

impl Show for ApplyResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        board::draw(&self.diagram, &self.played.action.placed, out)?;
        writeln!(out, "\n{STRONG}{}{STRONG:#} scores {}.", self.played.action, self.played.score)?;
        if self.over {
            let (mover, other) = (self.totals[0], self.totals[1]);
            let racks =
                if self.leftovers.is_empty() { "" } else { " with the tiles that are left" };
            writeln!(out, "It ends the game, at {mover} to {other}{racks}.")?;
        }
        writeln!(out, "{}", self.diagram.position)
    }
}

impl Show for FollowResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let last = self.turns.last().map_or(&[][..], |turn| &turn.action.placed);
        board::draw(&self.diagram, last, out)?;
        if !self.turns.is_empty() {
            writeln!(out)?;
            records::score_sheet(&self.turns, out)?;
        }
        let state = match (self.over, self.to_move) {
            (true, _) => "The game is over.",
            (false, 0) => "It is your turn.",
            (false, _) => "It is the opponent's turn.",
        };
        writeln!(out, "\n{state}\n{}", self.diagram.position)
    }
}
