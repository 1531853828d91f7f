//! One way in which the unseen tiles may lie, and how a move fares there.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use wordwright_lexicon::Control;

use crate::bits::ones;
use crate::endgame::{Breadth, Limits, Root, Solver, Stopped, is_spared};
use crate::{
    Board, Leaves, MAX_SCORE, Move, MoveGenerator, Position, Rack, RankBy, RankedMove, Rules,
    Setup, Tile,
};

/// About 4 MiB.
const MOST_REMEMBERED_CHOICES: usize = 7_000;

/// A chance to win, in parts of [`WIN`]. A tie halves it, and so does each draw of one tile from
/// two. No search gets through as many of those in a row as would leave a remainder.
pub(super) type Chance = u32;
pub(super) const WIN: Chance = 1 << 20;
const TIE: Chance = WIN / 2;
const LOSS: Chance = 0;

/// How thoroughly the play after a move is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Effort {
    /// For the endgames.
    pub(super) breadth: Breadth,
    /// For the turns on which the bag still has tiles.
    pub(super) replies: Replies,
}

/// How a player chooses while the bag still has tiles, and among how many of their best moves by
/// equity. The greater is the more thorough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Replies {
    /// They know what the bag held before the last move. A player with few moves to choose from is
    /// too weak, which flatters the move that they answer. Peeking makes up for some of that, and
    /// spares going through the draws that they could only imagine.
    Peeking(usize),
    /// They know only what they can see, as in a real game.
    Fair(usize),
}

impl Replies {
    fn count(self) -> usize {
        let (Replies::Peeking(count) | Replies::Fair(count)) = self;
        count
    }
}

impl Effort {
    pub(super) const FULL: Effort =
        Effort { breadth: Breadth::FULL, replies: Replies::Fair(usize::MAX) };
}

/// The tiles in the bag, in no order, and in how many ways the unseen tiles can give them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Draw {
    pub(super) bag: Rack,
    pub(super) ways: u32,
}

/// All that the bag can hold, for all that the player to move knows, likeliest first.
pub(super) fn draws(position: &Position) -> Vec<Draw> {
    let mut pool = *position.unseen();
    for known in position.opponent_rack().iter() {
        pool.remove(known);
    }
    let pool: Vec<Tile> = pool.iter().collect();
    let picks =
        (0u32..1 << pool.len()).filter(|pick| pick.count_ones() as usize == position.bag_len());
    let tiles = |pick: u32| ones(pick).map(|n| pool[n]);
    let mut bags: Vec<Rack> = picks.filter_map(|pick| Rack::from_tiles(tiles(pick))).collect();
    bags.sort_unstable();
    let alike = bags.chunk_by(|a, b| a == b);
    let mut draws: Vec<_> =
        alike.map(|same| Draw { bag: same[0], ways: same.len() as u32 }).collect();
    draws.sort_by_key(|draw| Reverse(draw.ways));
    draws
}

/// A position as the player to move sees it.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) position: &'a Position,
    /// Whether the move that led here was a pass in the search, so that another ends the game.
    pub(super) is_after_pass: bool,
    /// Whether the mover is the player who asked for advice, and so plays no withheld word.
    pub(super) is_advised: bool,
    /// Whether the score is one at which the limit of scoreless turns does not end the game.
    pub(super) is_spared: bool,
}

impl<'a> View<'a> {
    /// The view of the player who asks for advice.
    pub(super) fn root(position: &'a Position, rules: &Rules) -> View<'a> {
        View {
            position,
            is_after_pass: false,
            is_advised: true,
            is_spared: is_spared(position, rules),
        }
    }
}

/// A view's board, rack, spread and scoreless turns, and its three flags.
type ViewKey = (Board, Rack, i32, usize, [bool; 3]);

/// Works out how moves fare, on one thread.
pub(super) struct Judge<'a> {
    /// The opponent's, and the advised player's.
    generators: [MoveGenerator; 2],
    control: Control,
    leaves: &'a Leaves,
    solver: Solver,
    effort: Effort,
    /// What was chosen with this effort in each view, and whether it is proved to be best.
    choices: FxHashMap<ViewKey, (RankedMove, bool)>,
    /// Cleared whenever a result rests on a search that left moves out.
    pub(super) is_proved: bool,
}

impl<'a> Judge<'a> {
    pub(super) fn new(
        generator: &MoveGenerator,
        leaves: &'a Leaves,
        limits: Limits,
        control: &Control,
    ) -> Judge<'a> {
        Judge {
            generators: [generator.unrestricted(), generator.clone()],
            control: control.clone(),
            leaves,
            solver: Solver::new(generator, limits, control),
            effort: Effort::FULL,
            choices: FxHashMap::default(),
            is_proved: true,
        }
    }

    /// Starts on a new move.
    pub(super) fn begin(&mut self, effort: Effort) {
        if effort != self.effort {
            self.choices.clear();
        }
        (self.effort, self.is_proved) = (effort, true);
    }

    /// The first `count` moves: the plays and exchanges, best first by equity, and then the pass.
    pub(super) fn moves(&mut self, view: View, count: usize) -> Vec<RankedMove> {
        let generator = &mut self.generators[usize::from(view.is_advised)];
        let top = if count == usize::MAX { 0 } else { count };
        let mut moves = generator.rank(view.position, self.leaves, RankBy::Equity, top).moves;
        moves.retain(|ranked| ranked.action() != Move::Pass);
        if moves.len() < count {
            moves.extend(generator.evaluate(view.position, self.leaves, Move::Pass));
        } else {
            self.is_proved = false;
        }
        moves
    }

    /// The mover's chance after `ranked`, in each of `draws`. Gives `None` as soon as it is clear
    /// that their sum, weighted by their ways, will be less than `needed`: when even winning all
    /// the draws that are left would not make it up.
    pub(super) fn chances(
        &mut self,
        view: View,
        draws: &[Draw],
        ranked: &RankedMove,
        needed: u32,
    ) -> Result<Option<Vec<Chance>>, Stopped> {
        let mut most: u32 = draws.iter().map(|draw| draw.ways * WIN).sum();
        let mut chances = Vec::with_capacity(draws.len());
        for draw in draws {
            if most < needed {
                break;
            }
            let chance = self.chance(view, draw.bag, ranked)?;
            most -= draw.ways * (WIN - chance);
            chances.push(chance);
        }
        Ok((most >= needed).then_some(chances))
    }

    /// The mover's chance after `ranked`, if the bag holds `bag`.
    fn chance(&mut self, view: View, bag: Rack, ranked: &RankedMove) -> Result<Chance, Stopped> {
        let rules = self.generators[0].rules();
        let after = opponents_setup(view.position, bag, ranked, rules);
        let splits = splits(bag, ranked);
        let is_pass = ranked.action() == Move::Pass;
        let is_deadlock = is_pass && view.is_after_pass;
        let is_spared = view.is_spared && ranked.score() == 0;
        let sum: Chance = if is_deadlock || after.scoreless_turns >= rules.scoreless_turns() {
            // The search cannot follow players who may exchange for ever.
            self.is_proved &= is_deadlock || !is_spared;
            let lead = after.scores[1] + rules.leftover_value(after.racks[0]);
            splits.iter().map(|split| by_lead(lead - rules.leftover_value(split.rack))).sum()
        } else if splits[0].bag.is_empty() {
            WIN - self.endgame_chance(&after, splits[0].rack, usize::from(view.is_advised))?
        } else if self.control.should_stop() {
            return Err(Stopped);
        } else {
            let position =
                Position::new(after, rules).expect("a move neither makes nor loses tiles");
            self.after_reply(
                View {
                    position: &position,
                    is_after_pass: is_pass,
                    is_advised: !view.is_advised,
                    is_spared,
                },
                &splits,
            )?
        };
        Ok(sum / splits.len() as u32)
    }

    /// The chances, summed over `splits`, that the reply in `view` leaves to the player whom it
    /// answers. It is chosen once for both splits, since they look alike from there.
    fn after_reply(&mut self, view: View, splits: &[Split]) -> Result<Chance, Stopped> {
        let replies = match self.effort.replies {
            Replies::Peeking(count) => self.moves(view, count),
            Replies::Fair(_) => vec![self.choice(view)?],
        };
        // Only a player who has no choice gains nothing by peeking.
        self.is_proved &= replies.len() == 1;
        let mut least = Chance::MAX;
        for reply in &replies {
            let mut sum = 0;
            for split in splits {
                // The sum only grows, so a reply that has reached the least cannot go below it.
                if sum < least {
                    sum += WIN - self.chance(view, split.bag, reply)?;
                }
            }
            least = least.min(sum);
        }
        Ok(least)
    }

    /// The chance of the player to move in `setup`, when the bag is empty.
    fn endgame_chance(
        &mut self,
        setup: &Setup,
        opponent_rack: Rack,
        advised: usize,
    ) -> Result<Chance, Stopped> {
        let racks = [setup.racks[0], opponent_rack];
        self.solver.set_root(Root {
            board: &setup.board,
            racks,
            scoreless_turns: setup.scoreless_turns,
            turns_left: self.generators[0].rules().turns_left(0, 0),
            advised,
        });
        let deficit = setup.scores[1] - setup.scores[0];
        let mut value = self.test(deficit)?;
        if value == deficit {
            value = self.test(deficit + 1)?.max(deficit);
        }
        Ok(by_lead(value - deficit))
    }

    fn test(&mut self, target: i32) -> Result<i32, Stopped> {
        let verdict = self.solver.test(target, self.effort.breadth)?;
        self.is_proved &= verdict.is_proved;
        Ok(verdict.value)
    }

    /// What [`Judge::choose`] gives. One view comes up again for each rack that the other may hold.
    fn choice(&mut self, view: View) -> Result<RankedMove, Stopped> {
        let View { position, is_after_pass, is_advised, is_spared } = view;
        let key = (
            position.board().clone(),
            position.rack(),
            position.spread(),
            position.scoreless_turns(),
            [is_after_pass, is_advised, is_spared],
        );
        if let Some(&(chosen, is_proved)) = self.choices.get(&key) {
            self.is_proved &= is_proved;
            return Ok(chosen);
        }
        let was_proved = std::mem::replace(&mut self.is_proved, true);
        let chosen = self.choose(view)?;
        if self.choices.len() == MOST_REMEMBERED_CHOICES {
            self.choices.clear();
        }
        self.choices.insert(key, (chosen, self.is_proved));
        self.is_proved &= was_proved;
        Ok(chosen)
    }

    /// The move with the best chance over all the draws that the player cannot tell apart. It is
    /// chosen from their view alone, so they cannot peek. Equity breaks ties.
    fn choose(&mut self, view: View) -> Result<RankedMove, Stopped> {
        let moves = self.moves(view, self.effort.replies.count());
        let (mut best, mut needed) = (moves[0], 0);
        if moves.len() > 1 {
            let draws = draws(view.position);
            // A move that only equals the best so far has less equity, so it must beat it.
            for ranked in moves {
                if let Some(chances) = self.chances(view, &draws, &ranked, needed)? {
                    (best, needed) = (ranked, weighted_sum(&draws, &chances) + 1);
                }
            }
        }
        Ok(best)
    }
}

/// What the opponent sees after `ranked`, if the bag held `bag`. Their score is 0.
fn opponents_setup(position: &Position, bag: Rack, ranked: &RankedMove, rules: &Rules) -> Setup {
    let mut unseen = *position.unseen();
    for tile in bag.iter() {
        unseen.remove(tile);
    }
    let mut setup = Setup { board: position.board().clone(), ..Setup::new(rules) };
    if let Some(play) = ranked.action().play() {
        setup.board.place(play);
    }
    setup.racks[0] = Rack::from_tiles(unseen.iter()).unwrap_or_default();
    setup.scores[1] = position.spread().saturating_add(ranked.score()).clamp(-MAX_SCORE, MAX_SCORE);
    if rules.is_scoreless(ranked.action().play().is_some(), ranked.score()) {
        setup.scoreless_turns = position.scoreless_turns().saturating_add(1);
    }
    setup
}

/// The mover's rack and the bag, after the draw.
struct Split {
    rack: Rack,
    bag: Rack,
}

/// The ways in which the draw after `ranked` can go, all equally likely.
fn splits(bag: Rack, ranked: &RankedMove) -> Vec<Split> {
    let rack_of = |tiles: &[&[Tile]]| Rack::from_tiles(tiles.concat()).unwrap_or_default();
    let thrown = if let Move::Exchange(tiles) = ranked.action() { tiles } else { Rack::EMPTY };
    let split = |drawn: &[Tile], left: &[Tile]| Split {
        rack: rack_of(&[ranked.leave().tiles(), drawn]),
        bag: rack_of(&[left, thrown.tiles()]),
    };
    match (ranked.action().used().len(), bag.tiles()) {
        (0, tiles) => vec![split(&[], tiles)],
        (1, &[one, other]) => vec![split(&[one], &[other]), split(&[other], &[one])],
        (_, tiles) => vec![split(tiles, &[])],
    }
}

pub(super) fn weighted_sum(draws: &[Draw], chances: &[Chance]) -> u32 {
    draws.iter().zip(chances).map(|(draw, chance)| draw.ways * chance).sum()
}

fn by_lead(lead: i32) -> Chance {
    match lead {
        1.. => WIN,
        0 => TIE,
        ..0 => LOSS,
    }
}
