//! One imagined future: a guess at the hidden tiles, and a few turns of static play.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::inference::LikelyLeaves;
use super::win::{share_of_win, win_probability};
use crate::selfplay::{Draws, Playout};
use crate::{Leaves, MAX_TILES, Move, MoveGenerator, Position, RACK_SIZE, Rack, RankedMove, Tile};

/// With fewer tiles than this in the bag, a rollout goes on to the end of the game, where who gets
/// which tiles matters more than any average.
const PLAY_OUT_BELOW: usize = RACK_SIZE;

/// A shuffled bag that the two players draw from at opposite ends. Each then gets the same tiles
/// however many the other takes, so that candidates meet the same luck.
#[derive(Clone)]
pub(super) struct Pile {
    tiles: [Tile; MAX_TILES],
    front: usize,
    back: usize,
    /// The state of a small generator that places exchanged tiles.
    chance: u64,
}

impl Draws for Pile {
    fn len(&self) -> usize {
        self.back - self.front
    }

    fn fill(&mut self, player: usize, rack: &mut Rack) {
        for _ in 0..self.len().min(RACK_SIZE - rack.len()) {
            if player == 0 {
                rack.add(self.tiles[self.front]);
                self.front += 1;
            } else {
                self.back -= 1;
                rack.add(self.tiles[self.back]);
            }
        }
    }

    fn put_back(&mut self, tiles: Rack) {
        self.tiles.copy_within(self.front..self.back, 0);
        (self.front, self.back) = (0, self.len());
        for tile in tiles.iter() {
            self.chance = self.chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let place = (self.chance >> 32) as usize % (self.back + 1);
            self.tiles[self.back] = tile;
            self.tiles.swap(place, self.back);
            self.back += 1;
        }
    }
}

/// Deals the unseen tiles for one iteration. The player to move is player 0, and the opponent gets
/// the tiles that they have shown, or else a likely leave.
pub(super) fn deal(
    position: &Position,
    likely: &LikelyLeaves,
    seed: u64,
    iteration: u64,
) -> Playout<Pile> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(iteration);
    let (likely, shown) = (likely.sample(&mut rng), position.shown_tiles());
    let mut opponent = if shown.is_empty() { likely } else { shown };
    let mut unseen = *position.unseen();
    opponent.iter().for_each(|tile| _ = unseen.remove(tile));
    let mut bag = Pile { tiles: [Tile::BLANK; MAX_TILES], front: 0, back: 0, chance: rng.random() };
    for (tile, count) in unseen.kinds() {
        bag.tiles[bag.back..][..count].fill(tile);
        bag.back += count;
    }
    bag.tiles[..bag.back].shuffle(&mut rng);
    bag.fill(1, &mut opponent);
    let (scores, scoreless_turns) = (position.scores().0, position.scoreless_turns());
    Playout { bag, racks: [position.rack(), opponent], scores, to_move: 0, scoreless_turns }
}

/// Where a rollout ends, for player 0.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Outcome {
    pub(super) win: f64,
    /// The lead, with the last leaves counted if the game goes on.
    pub(super) spread: f64,
    /// The moves that were searched for.
    pub(super) plies: u64,
}

/// Plays on after `candidate`, which is on the generator's board already and stays there.
pub(super) fn roll_out(
    generator: &mut MoveGenerator,
    leaves: &Leaves,
    mut game: Playout<Pile>,
    candidate: &RankedMove,
    depth: usize,
) -> Outcome {
    let mut kept = [candidate.leave(), Rack::EMPTY];
    game.take_turn(candidate, generator.rules());
    let (mut plies, mut placed) = (0, 0);
    // A play is laid only when another move follows it.
    let mut pending = Move::Pass;
    let (win, spread) = loop {
        if let Some([ours, theirs]) = game.final_scores(generator.rules()) {
            break (share_of_win(ours - theirs), f64::from(ours - theirs));
        }
        if plies as usize >= depth && game.bag.len() >= PLAY_OUT_BELOW {
            let spread = f64::from(game.scores[0] - game.scores[1]) + leaves.value(kept[0])
                - leaves.value(kept[1]);
            let win = match game.to_move {
                0 => win_probability(spread, game.bag.len()),
                _ => 1.0 - win_probability(-spread, game.bag.len()),
            };
            break (win, spread);
        }
        if let Move::Play(play) = pending {
            generator.place_unchecked(&play);
            placed += 1;
        }
        let chosen = game.best_move(generator, leaves);
        kept[game.to_move] = chosen.leave();
        game.take_turn(&chosen, generator.rules());
        pending = chosen.action();
        plies += 1;
    };
    for _ in 0..placed {
        generator.undo();
    }
    Outcome { win, spread, plies }
}
