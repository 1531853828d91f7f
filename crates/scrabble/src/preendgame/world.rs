//! One way in which the unseen tiles may lie, and how a move fares there.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use wordwright_lexicon::Control;

use super::draws::{Draw, Split, draws, sample, some_split, splits};
use super::replies::Threats;
use crate::endgame::{Breadth, Limits, Root, Solver, Stopped, is_spared};
use crate::{
    Board, Leaves, MAX_SCORE, Move, MoveGenerator, Position, Rack, RankBy, RankedMove, Rules, Setup,
};

/// About 4 MiB.
const MOST_REMEMBERED_CHOICES: usize = 7_000;

/// How many racks a fair player imagines for the other when they sort their moves, and how many
/// moves they sort so.
const IMAGINED_RACKS: usize = 8;
const MOST_SORTED: usize = 16;

/// A chance to win, in parts of [`WIN`]. A tie halves it, and a draw that leaves tiles in the bag
/// divides it by 2, 3, 4 or 6. Only a run of exchanges can leave a remainder, of under a millionth.
/// The 330 draws of a bag of four still add up within the type.
pub(super) type Chance = u32;
pub(super) const WIN: Chance = (1 << 16) * 81;
const TIE: Chance = WIN / 2;
const LOSS: Chance = 0;

/// How thoroughly the play after a move is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Effort {
    /// For the endgames.
    pub(super) breadth: Breadth,
    /// For the turns on which the bag still has tiles.
    pub(super) replies: Replies,
    /// The most draws to go through. If there is a limit, each is also drawn in one order only.
    pub(super) draws: usize,
}

/// How a player chooses while the bag still has tiles, and among how many of their
/// [likeliest](super::replies) moves. The greater is the more thorough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Replies {
    /// They know what the bag held before the last move. A player with few moves to choose from is
    /// too weak, which flatters the move that they answer. Peeking makes up for some of that, and
    /// spares going through the draws that they could only imagine.
    Peeking(usize),
    /// They know only what they can see, as in a real game.
    Fair(usize),
}

/// The most replies for a peeking player who would see more than one tile of the bag. Each gives
/// them a further use for what they should not know.
const MOST_PEEKS_AT_SEVERAL: usize = 2;

impl Effort {
    pub(super) const FULL: Effort =
        Effort { breadth: Breadth::FULL, replies: Replies::Fair(usize::MAX), draws: usize::MAX };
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
    threats: Threats,
    /// When each bag last cost a player a game, by the count of such losses.
    losses: FxHashMap<(bool, Rack), u64>,
    loss_count: u64,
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
            threats: Threats::default(),
            losses: FxHashMap::default(),
            loss_count: 0,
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

    /// The plays and exchanges, best first by equity, and then the pass.
    pub(super) fn moves(&mut self, view: View) -> Vec<RankedMove> {
        let generator = &mut self.generators[usize::from(view.is_advised)];
        let mut moves = generator.rank(view.position, self.leaves, RankBy::Equity, 0).moves;
        moves.retain(|ranked| ranked.action() != Move::Pass);
        moves.extend(generator.evaluate(view.position, self.leaves, Move::Pass));
        moves
    }

    /// The `count` likeliest of all the `moves` against one of these racks, and the pass too if it
    /// would end the game.
    fn shortlist(
        &mut self,
        view: View,
        mut moves: Vec<RankedMove>,
        racks: &[Rack],
        count: usize,
    ) -> Vec<RankedMove> {
        let pass = moves.last().copied().filter(|_| view.is_after_pass);
        let generator = &mut self.generators[usize::from(!view.is_advised)];
        self.threats.shortlist(generator, view.position.board(), racks, &mut moves, count);
        if let Some(pass) = pass.filter(|pass| !moves.contains(pass)) {
            moves.insert(0, pass);
        }
        moves
    }

    /// The places in `moves` of the `count` likeliest, for a player who cannot tell `draws` apart.
    pub(super) fn likeliest(
        &mut self,
        view: View,
        draws: &[Draw],
        moves: &[RankedMove],
        count: usize,
    ) -> Vec<usize> {
        let imagined = sample(draws, IMAGINED_RACKS);
        let racks: Vec<Rack> =
            imagined.iter().map(|draw| other_rack(view.position, draw.bag)).collect();
        let place = |ranked: &RankedMove| moves.iter().position(|own| own == ranked);
        self.shortlist(view, moves.to_vec(), &racks, count).iter().filter_map(place).collect()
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
        let mut chances = vec![LOSS; draws.len()];
        // What beat the last move is the likeliest to beat this one, and so to spare the rest.
        let mut order: Vec<usize> = (0..draws.len()).collect();
        order.sort_by_cached_key(|&n| Reverse(self.losses.get(&(view.is_advised, draws[n].bag))));
        for n in order {
            if most < needed {
                break;
            }
            chances[n] = self.chance(view, draws[n].bag, ranked)?;
            most -= draws[n].ways * (WIN - chances[n]);
            if chances[n] < WIN {
                self.loss_count += 1;
                self.losses.insert((view.is_advised, draws[n].bag), self.loss_count);
            }
        }
        Ok((most >= needed).then_some(chances))
    }

    /// The mover's chance after `ranked`, if the bag holds `bag`.
    fn chance(&mut self, view: View, bag: Rack, ranked: &RankedMove) -> Result<Chance, Stopped> {
        let rules = self.generators[0].rules();
        let after = opponents_setup(view.position, bag, ranked, rules);
        let mut splits = splits(bag, ranked);
        if splits.len() > 2 && self.effort.draws < usize::MAX {
            (splits, self.is_proved) = (vec![some_split(bag, splits)], false);
        }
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
    /// answers. It is chosen once for all splits, since they look alike from there.
    fn after_reply(&mut self, view: View, splits: &[Split]) -> Result<Chance, Stopped> {
        let replies = match self.effort.replies {
            Replies::Peeking(count) => {
                let moves = self.moves(view);
                // Only a player who has no choice gains nothing by peeking.
                self.is_proved &= moves.len() == 1;
                let count = match (view.is_advised, splits[0].bag.len()) {
                    (true, _) => 1,
                    (false, 1) => count,
                    (false, _) => count.min(MOST_PEEKS_AT_SEVERAL),
                };
                let racks: Vec<Rack> = splits.iter().map(|split| split.rack).collect();
                self.shortlist(view, moves, &racks, count)
            }
            Replies::Fair(count) => vec![self.choice(view, count)?],
        };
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
    fn choice(&mut self, view: View, count: usize) -> Result<RankedMove, Stopped> {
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
        let chosen = self.choose(view, count)?;
        if self.choices.len() == MOST_REMEMBERED_CHOICES {
            self.choices.clear();
        }
        self.choices.insert(key, (chosen, self.is_proved));
        self.is_proved &= was_proved;
        Ok(chosen)
    }

    /// The move with the best chance over all the draws that the player cannot tell apart. It is
    /// chosen from their view alone, so they cannot peek. Equity breaks ties.
    fn choose(&mut self, view: View, count: usize) -> Result<RankedMove, Stopped> {
        let moves = self.moves(view);
        if let [only] = moves[..] {
            return Ok(only);
        }
        self.is_proved &= count >= moves.len();
        let draws = draws(view.position);
        // The likeliest go first, so that the rest are given up at their first few losses.
        let likely = self.likeliest(view, &draws, &moves, count.min(MOST_SORTED));
        let rest = (0..moves.len()).filter(|n| !likely.contains(n));
        let mut best: Option<(usize, u32)> = None;
        for n in likely.iter().copied().chain(rest.take(count.saturating_sub(likely.len()))) {
            // A move with less equity than the best so far must beat it, and any other equal it.
            let needed = best.map_or(0, |(rival, sum)| sum + u32::from(rival < n));
            if let Some(chances) = self.chances(view, &draws, &moves[n], needed)? {
                best = Some((n, weighted_sum(&draws, &chances)));
            }
        }
        Ok(moves[best.map_or(0, |(n, _)| n)])
    }
}

/// What the mover's opponent holds if the bag holds `bag`.
fn other_rack(position: &Position, bag: Rack) -> Rack {
    let mut unseen = *position.unseen();
    for tile in bag.iter() {
        unseen.remove(tile);
    }
    Rack::from_tiles(unseen.iter()).unwrap_or_default()
}

/// What the opponent sees after `ranked`, if the bag held `bag`. Their score is 0.
fn opponents_setup(position: &Position, bag: Rack, ranked: &RankedMove, rules: &Rules) -> Setup {
    let mut setup = Setup { board: position.board().clone(), ..Setup::new(rules) };
    if let Some(play) = ranked.action().play() {
        setup.board.place(play);
    }
    setup.racks[0] = other_rack(position, bag);
    setup.scores[1] = position.spread().saturating_add(ranked.score()).clamp(-MAX_SCORE, MAX_SCORE);
    if rules.is_scoreless(ranked.action().play().is_some(), ranked.score()) {
        setup.scoreless_turns = position.scoreless_turns().saturating_add(1);
    }
    setup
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
