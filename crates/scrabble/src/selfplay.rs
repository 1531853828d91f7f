//! Whole games between players who do not look ahead, with no referee and no record, for speed.

use crate::bag::Bag;
use crate::movegen::Recall;
use crate::movegen::equity::Unseen;
use crate::{
    Board, ByPlayer, GameError, GoingOut, Leaves, Move, MoveGenerator, Rack, RankedMove, Rules,
    WordIndex,
};

/// Where a game's tiles come from.
pub(crate) trait Draws {
    fn len(&self) -> usize;
    /// Draws for `player` until the rack is full or no tile is left.
    fn fill(&mut self, player: usize, rack: &mut Rack);
    fn put_back(&mut self, tiles: Rack);
}

impl Draws for Bag {
    fn len(&self) -> usize {
        Bag::len(self)
    }

    fn fill(&mut self, _player: usize, rack: &mut Rack) {
        Bag::fill(self, rack);
    }

    fn put_back(&mut self, tiles: Rack) {
        Bag::put_back(self, tiles);
    }
}

/// A game but for its board, which a generator holds. It trusts the moves that it is given.
#[derive(Clone)]
pub(crate) struct Playout<D> {
    pub(crate) bag: D,
    pub(crate) racks: [Rack; 2],
    pub(crate) scores: [i32; 2],
    pub(crate) to_move: usize,
    pub(crate) scoreless_turns: usize,
    /// The turns to come once the bag is empty, if the rules count them.
    pub(crate) turns_left: Option<u8>,
}

impl<D: Draws> Playout<D> {
    /// The move with the best equity for the player whose turn it is.
    pub(crate) fn best_move(
        &self,
        generator: &mut MoveGenerator,
        leaves: &Leaves,
        recall: Option<&mut Recall>,
    ) -> RankedMove {
        let opponent_points = generator.rules().tiles().value(self.racks[1 - self.to_move]);
        let unseen = Unseen { bag_len: self.bag.len(), opponent_points };
        generator.best_recalling(self.racks[self.to_move], leaves, unseen, recall)
    }

    /// Scores the move and draws. The caller lays a play's tiles, if the board is still needed.
    pub(crate) fn take_turn(&mut self, chosen: &RankedMove, rules: &Rules) {
        let player = self.to_move;
        if let Some(left) = self.turns_left.as_mut().filter(|_| self.bag.len() == 0) {
            *left = left.saturating_sub(1);
        }
        self.racks[player] = chosen.leave();
        self.bag.fill(player, &mut self.racks[player]);
        if let Move::Exchange(tiles) = chosen.action() {
            self.bag.put_back(tiles);
        }
        self.scores[player] += chosen.score();
        let is_scoreless = rules.is_scoreless(chosen.action().play().is_some(), chosen.score());
        self.scoreless_turns =
            if is_scoreless { self.scoreless_turns.saturating_add(1) } else { 0 };
        self.to_move = 1 - player;
    }

    /// The scores with the racks counted, if the game is over.
    pub(crate) fn final_scores(&self, rules: &Rules) -> Option<[i32; 2]> {
        if let Some(left) = self.turns_left {
            let is_stale = rules.ends_in_stalemate(self.scoreless_turns, ByPlayer(self.scores));
            return (left == 0 || is_stale).then_some(self.scores);
        }
        let out = self.racks.iter().position(Rack::is_empty);
        if out.is_none() && !rules.ends_in_stalemate(self.scoreless_turns, ByPlayer(self.scores)) {
            return None;
        }
        let left = self.racks.map(|rack| rules.tiles().value(rack));
        Some([0, 1].map(|player| {
            self.scores[player]
                + match (out, rules.going_out()) {
                    (None, _) => -left[player],
                    (Some(_), GoingOut::Double) => 2 * left[1 - player],
                    (Some(_), GoingOut::Transfer) => left[1 - player] - left[player],
                }
        }))
    }
}

/// One turn of a game, just before its move is made.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SelfPlayTurn<'a> {
    /// The board.
    pub board: &'a Board,
    /// Whose turn it is: 0 or 1.
    pub player: usize,
    /// That player's lead.
    pub spread: i32,
    /// The tiles in the bag.
    pub bag_len: usize,
    /// The move that the player has picked.
    pub chosen: RankedMove,
}

/// Plays games in which each move is the best by equity. A game is the one that
/// [`Game`](crate::Game) would referee from the same seed and deal. No word is withheld.
#[derive(Clone, Debug)]
pub struct SelfPlay {
    generator: MoveGenerator,
}

impl SelfPlay {
    /// Gets ready for many games.
    ///
    /// # Errors
    /// If the set has too few tiles to fill the racks.
    pub fn new(rules: &Rules, index: &WordIndex) -> Result<SelfPlay, GameError> {
        rules.check_enough_tiles()?;
        index.prepare_for_long_work();
        Ok(SelfPlay { generator: MoveGenerator::new(rules, index) })
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.generator.rules()
    }

    /// Plays one game, with each player's own leave values, and gives the final scores.
    pub fn play(
        &mut self,
        leaves: [&Leaves; 2],
        seed: u64,
        deal: u64,
        mut watch: impl FnMut(SelfPlayTurn),
    ) -> [i32; 2] {
        let generator = &mut self.generator;
        generator.set_board(&Board::new(generator.rules().layout()));
        let mut bag = Bag::new(generator.rules().tiles(), seed, deal);
        let mut racks = [Rack::EMPTY; 2];
        racks.iter_mut().for_each(|rack| bag.fill(rack));
        let turns_left = generator.rules().turns_left(0, 0);
        let mut game =
            Playout { bag, racks, scores: [0; 2], to_move: 0, scoreless_turns: 0, turns_left };
        loop {
            let player = game.to_move;
            let chosen = game.best_move(generator, leaves[player], None);
            let spread = game.scores[player] - game.scores[1 - player];
            watch(SelfPlayTurn {
                board: generator.board(),
                player,
                spread,
                bag_len: game.bag.len(),
                chosen,
            });
            game.take_turn(&chosen, generator.rules());
            if let Some(scores) = game.final_scores(generator.rules()) {
                return scores;
            }
            if let Move::Play(play) = chosen.action() {
                generator.place_unchecked(&play);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;
    use wordwright_lexicon::Alphabet;

    use super::*;
    use crate::movegen::tests::{index_of, random_words, small_rules};
    use crate::{Game, RankBy, RuleSet};

    #[test]
    fn games_equal_those_under_the_referee() {
        let [wwf, crossplay] = ["wwf", "crossplay"].map(|name| {
            Rules::new(RuleSet::built_in(name).unwrap(), &Alphabet::english()).unwrap()
        });
        for (rules, words) in [
            (small_rules(), 20),
            (small_rules(), 500),
            (wwf, 3000),
            (crossplay.clone(), 20),
            (crossplay, 3000),
        ] {
            let index = index_of(&random_words(&rules, words, &mut ChaCha8Rng::seed_from_u64(1)));
            let (leaves, mut generator) =
                (Leaves::estimate(&rules), MoveGenerator::new(&rules, &index));
            let mut self_play = SelfPlay::new(&rules, &index).unwrap();
            for deal in 0..6 {
                let mut game = Game::new(&rules, 5, deal).unwrap();
                while !game.is_over() {
                    let best =
                        generator.rank(&game.position(), &leaves, RankBy::Equity, 1).moves[0];
                    game.make(best.action(), |word| index.contains(word)).unwrap();
                }
                assert_eq!(self_play.play([&leaves; 2], 5, deal, |_| {}), game.scores().0);
            }
        }
    }
}
