//! How many tiles are in the bag and on each rack, which a record with partial racks does not say.

use crate::{RACK_SIZE, Turn};

pub(super) struct TileCount {
    bag: usize,
    racks: Vec<usize>,
}

impl TileCount {
    /// The count after the deal.
    pub(super) fn new(tiles: usize, players: usize) -> Self {
        let racks = vec![RACK_SIZE; players.max(2)];
        Self { bag: tiles.saturating_sub(RACK_SIZE * racks.len()), racks }
    }

    /// A player lays `used` tiles, and draws what they can.
    pub(super) fn play(&mut self, player: usize, used: usize) {
        let drawn = used.min(self.bag);
        self.bag -= drawn;
        self.racks[player] = (self.racks[player] + drawn).saturating_sub(used);
    }

    /// Whether the bag is empty and the record gives only a part of the turn's rack.
    pub(super) fn hides_endgame_tiles(&self, turn: &Turn) -> bool {
        self.bag == 0 && turn.rack.len() < self.racks[turn.player]
    }
}

#[cfg(test)]
mod tests {
    use crate::{Game, Move, Rack, Rules};

    use super::*;

    #[test]
    fn a_short_rack_is_partial_only_while_its_player_holds_more() {
        let rules = Rules::english();
        let mut game = Game::new(&rules, 1, 0).unwrap();
        game.make(Move::Pass, |_| true).unwrap();
        let mut turn = game.turns()[0];
        turn.rack = Rack::from_tiles(turn.rack.iter().take(3)).unwrap();

        let mut count = TileCount::new(16, 2);
        assert!(!count.hides_endgame_tiles(&turn), "two tiles are in the bag");
        count.play(0, 4);
        assert!(count.hides_endgame_tiles(&turn), "the player holds five");
        count.play(0, 2);
        assert!(!count.hides_endgame_tiles(&turn), "the player holds three");
    }
}
