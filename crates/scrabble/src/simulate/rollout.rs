//! One imagined future: a guess at the hidden tiles, and a few turns of static play.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::inference::LikelyLeaves;
use super::win::{share_of_win, win_probability};
use crate::evaluation::Model;
use crate::evaluation::forecast::Forecast;
use crate::evaluation::midgame::Surroundings;
use crate::movegen::Recall;
use crate::selfplay::{Draws, Playout};
use crate::{
    Leaves, MAX_TILES, Move, MoveGenerator, Position, RACK_SIZE, Rack, RankedMove, Tile, TileCounts,
};

/// With fewer tiles than this in the bag, a rollout goes on to the end of the game, where who gets
/// which tiles matters more than any average.
const PLAY_OUT_BELOW: usize = RACK_SIZE;

/// When a rollout stops.
#[derive(Clone, Copy)]
struct Horizon {
    plies: usize,
    /// Whether a game that is played out is judged at that point too, unless the bag was empty before
    /// the last move.
    is_judged: bool,
}

/// A shuffled bag that the two players draw from at opposite ends. Each then gets the same tiles
/// however many the other takes, so that candidates meet the same luck.
#[derive(Clone)]
pub(crate) struct Pile {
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

/// One guess at the hidden tiles, on which each candidate is tried.
pub(crate) struct Deal {
    pub(crate) game: Playout<Pile>,
    /// The opponent's replies so far.
    replies: Recall,
}

impl Deal {
    /// Finds the opponent's best play on the board before any candidate. It is still their best after
    /// most, which repays the search if there are a few candidates.
    pub(super) fn study_replies(&mut self, generator: &mut MoveGenerator, leaves: &Leaves) {
        let game = Playout { to_move: 1, ..self.game.clone() };
        game.best_move(generator, leaves, Some(&mut self.replies));
    }
}

/// Deals the unseen tiles for one iteration. The player to move is player 0, and the opponent gets
/// the tiles that they have shown, or else a likely leave.
pub(super) fn deal(position: &Position, likely: &LikelyLeaves, seed: u64, iteration: u64) -> Deal {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(iteration);
    let (likely, shown) = (likely.sample(&mut rng), position.shown_tiles());
    deal_with(position, if shown.is_empty() { likely } else { shown }, &mut rng)
}

/// Deals the unseen tiles so that the opponent has those of `opponent`.
pub(crate) fn deal_with(position: &Position, mut opponent: Rack, rng: &mut ChaCha8Rng) -> Deal {
    let mut unseen = *position.unseen();
    opponent.iter().for_each(|tile| _ = unseen.remove(tile));
    let mut bag = Pile { tiles: [Tile::BLANK; MAX_TILES], front: 0, back: 0, chance: rng.random() };
    for (tile, count) in unseen.kinds() {
        bag.tiles[bag.back..][..count].fill(tile);
        bag.back += count;
    }
    bag.tiles[..bag.back].shuffle(rng);
    bag.fill(1, &mut opponent);
    let (scores, scoreless_turns) = (position.scores().0, position.scoreless_turns());
    let (racks, turns_left) = ([position.rack(), opponent], position.last_turns);
    let game = Playout { bag, racks, scores, to_move: 0, scoreless_turns, turns_left };
    Deal { game, replies: Recall::default() }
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
    deal: &mut Deal,
    candidate: &RankedMove,
    plies: usize,
) -> Outcome {
    let model = leaves.evaluation().map(|evaluation| &*evaluation.0);
    let judge = |generator: &mut MoveGenerator, end: &End| {
        let spread = end.spread(leaves);
        let win = match (model, end.game.to_move) {
            (Some(model), _) => end.forecast(generator, leaves, model).chance(),
            (None, 0) => win_probability(spread, end.game.bag.len()),
            (None, _) => 1.0 - win_probability(-spread, end.game.bag.len()),
        };
        (win, spread)
    };
    let over = |lead| (share_of_win(lead), f64::from(lead));
    // Last turns are soon played out, and the evaluation may have been trained without them.
    let horizon = Horizon { plies, is_judged: model.is_some() && deal.game.turns_left.is_none() };
    let Followed { end: (win, spread), midway, plies } =
        follow(generator, leaves, deal, candidate, horizon, over, judge);
    // The evaluation errs late in the game, and one ending is mostly luck. On 338 English positions
    // with 3 to 20 tiles in the bag, their mean chose better than either.
    let win = midway.map_or(win, |(judged, _)| (win + judged) / 2.0);
    Outcome { win, spread, plies }
}

/// As [`roll_out`], but gives player 0's forecast where it ends.
pub(crate) fn play_on(
    generator: &mut MoveGenerator,
    leaves: &Leaves,
    model: &Model,
    deal: &mut Deal,
    candidate: &RankedMove,
    plies: usize,
) -> Forecast {
    let judge = |generator: &mut MoveGenerator, end: &End| end.forecast(generator, leaves, model);
    let horizon = Horizon { plies, is_judged: false };
    follow(generator, leaves, deal, candidate, horizon, Forecast::certain, judge).end
}

/// Where a rollout stops short of the game's end.
struct End<'a> {
    game: &'a Playout<Pile>,
    /// Each player's last leave.
    kept: [Rack; 2],
    last: RankedMove,
    /// The play of `last`, unless it is on the generator's board.
    pending: Move,
}

impl End<'_> {
    /// Player 0's lead, with the last leaves counted.
    fn spread(&self, leaves: &Leaves) -> f64 {
        f64::from(self.game.scores[0] - self.game.scores[1]) + leaves.value(self.kept[0])
            - leaves.value(self.kept[1])
    }

    /// Player 0's forecast, from the last move as its player saw it before drawing.
    fn forecast(&self, generator: &mut MoveGenerator, leaves: &Leaves, model: &Model) -> Forecast {
        let End { game, last, .. } = self;
        let (mover, other, bag) = (1 - game.to_move, game.to_move, &game.bag);
        let drawn = game.racks[mover].less(last.leave()).iter();
        let in_bag = bag.tiles[bag.front..bag.back].iter().copied();
        let mut unseen: TileCounts = in_bag.chain(drawn).chain(game.racks[other].iter()).collect();
        if let Move::Exchange(thrown) = last.action() {
            thrown.iter().for_each(|tile| _ = unseen.remove(tile));
        }
        let bag_len = unseen.len() - game.racks[other].len();
        let surroundings =
            Surroundings::new(generator.rules(), leaves, &model.spelling, &unseen, bag_len);
        let spread = game.scores[mover] - last.score() - game.scores[other];
        let forecast = generator.after(self.pending, |generator| {
            model.forecast(generator, &surroundings, spread, last)
        });
        let forecast = model.curve.knowing_leave(forecast, leaves.value(self.kept[other]) as f32);
        if mover == 0 { forecast } else { forecast.reversed() }
    }
}

/// The verdicts on a rollout.
struct Followed<T> {
    end: T,
    /// That at the horizon, if it was asked for and the game went on.
    midway: Option<T>,
    plies: u64,
}

/// Gives what `over` makes of player 0's final lead, or `judge` of an unfinished game.
fn follow<T>(
    generator: &mut MoveGenerator,
    leaves: &Leaves,
    deal: &mut Deal,
    candidate: &RankedMove,
    horizon: Horizon,
    over: impl FnOnce(i32) -> T,
    judge: impl Fn(&mut MoveGenerator, &End) -> T,
) -> Followed<T> {
    let (mut game, mut replies) = (deal.game.clone(), Some(&mut deal.replies));
    let (mut kept, mut last) = ([candidate.leave(), Rack::EMPTY], *candidate);
    let mut had_bag = game.bag.len() > 0;
    game.take_turn(candidate, generator.rules());
    let (mut plies, mut placed, mut midway) = (0, 0, None);
    // A play is laid only when the board is needed again.
    let mut pending = Move::Pass;
    let end = loop {
        if let Some([ours, theirs]) = game.final_scores(generator.rules()) {
            break over(ours - theirs);
        }
        let so_far = End { game: &game, kept, last, pending };
        if plies as usize >= horizon.plies && game.bag.len() >= PLAY_OUT_BELOW {
            break judge(generator, &so_far);
        }
        if plies as usize == horizon.plies && horizon.is_judged && had_bag {
            midway = Some(judge(generator, &so_far));
        }
        if let Move::Play(play) = pending {
            generator.place_unchecked(&play);
            placed += 1;
        }
        had_bag = game.bag.len() > 0;
        last = game.best_move(generator, leaves, replies.take());
        kept[game.to_move] = last.leave();
        game.take_turn(&last, generator.rules());
        pending = last.action();
        plies += 1;
    };
    for _ in 0..placed {
        generator.undo();
    }
    Followed { end, midway, plies }
}
