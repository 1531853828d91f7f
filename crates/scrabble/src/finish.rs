//! The rest of a game, ready to be stepped through: an endgame's line, or that of one draw from a
//! nearly empty bag.

use wordwright_lexicon::Control;

use crate::{
    ByPlayer, Candidate, Endgame, EndgameError, EndgameLine, FollowedGame, Kit, Leftover, Move,
    Position, PreEndgame, Rack, Tile,
};

/// The moves that end a game, and how it then stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    /// The moves of both players in turn.
    pub moves: Vec<Candidate>,
    /// What the last racks are worth.
    pub leftovers: Vec<Leftover>,
    /// The final scores, that of the player who moves first before the other's.
    pub totals: ByPlayer<i32>,
    /// How that player's lead changes from the start of the line to the end.
    pub spread_change: i32,
    /// Whether neither player can do better after the first move, if that was given.
    pub proved: bool,
}

impl Finish {
    /// An endgame's line from `start`.
    ///
    /// # Panics
    /// If the line is not one of that position.
    pub fn of_endgame(line: &EndgameLine, start: &Position, kit: &Kit) -> Finish {
        let mut game = FollowedGame::new(start, &kit.rules, false);
        follow(&mut game, line);
        Finish {
            moves: Candidate::along(line, start, kit),
            leftovers: game.leftovers(),
            totals: game.scores(),
            spread_change: line.spread_change,
            proved: line.proved,
        }
    }

    /// How the game goes after `first` if the tiles of `bag` are drawn in that order. While the bag
    /// has tiles, each player chooses without seeing it, and the line is then not proved.
    ///
    /// # Errors
    /// If the position is no pre-endgame, the bag cannot hold those tiles, or `first` is illegal.
    pub fn of_draw(
        first: Move,
        bag: &[Tile],
        start: &Position,
        kit: &Kit,
        control: &Control,
    ) -> Result<Finish, EndgameError> {
        let (rules, generator) = (&kit.rules, kit.generator());
        PreEndgame { include: vec![first], ..PreEndgame::default() }.check(&generator, start)?;
        let mut theirs = *start.unseen();
        let is_unseen = bag.iter().all(|&tile| theirs.remove(tile));
        let theirs = Rack::from_tiles(theirs.iter()).filter(|rack| {
            is_unseen && bag.len() == start.bag_len() && rack.without(start.opponent_rack()).is_ok()
        });
        let theirs = theirs.ok_or(EndgameError::ImpossibleDraw { bag: start.bag_len() })?;

        let mut game = FollowedGame::new(start, rules, false);
        game.set_rack(1, theirs).expect("those tiles are unseen");
        let (mut bag, mut moves, mut proved) = (bag.to_vec(), Vec::<Candidate>::new(), true);
        while !bag.is_empty() && !game.is_over() {
            let player = game.to_move();
            let seen = game.position_of(player).setup().clone().with_opponent_rack(Rack::EMPTY);
            let seen = Position::new(seen, rules).expect("fewer tiles are still possible");
            let action =
                if moves.is_empty() { first } else { choose(&seen, player, kit, control)? };
            proved &= moves.is_empty();
            let is_deadlock = action == Move::Pass && moves.last().is_some_and(|m| m.is(&action));
            let ranked = generator.evaluate(&seen, &kit.leaves, action).expect("the move is legal");
            moves.push(Candidate::in_line(ranked, !moves.is_empty(), seen.board(), kit));

            let drawn: Vec<Tile> = bag.drain(..action.used().len().min(bag.len())).collect();
            if let Move::Exchange(thrown) = action {
                bag.extend(thrown.iter());
            }
            let rack = Rack::from_tiles(ranked.leave().iter().chain(drawn)).unwrap_or_default();
            game.make(action).expect("the move is legal");
            game.set_rack(player, rack).expect("the drawn tiles were in the bag");
            if is_deadlock {
                game.finish();
            }
        }
        if !game.is_over() {
            let (player, position) = (game.to_move(), game.position_of(game.to_move()));
            let line = Endgame::default().solve_for(player, &generator, &position, control)?;
            moves.extend(Candidate::along_from(moves.len(), &line, &position, kit));
            proved &= line.proved;
            follow(&mut game, &line);
        }
        let totals = game.scores();
        let spread_change = totals[0] - totals[1] - start.spread();
        Ok(Finish { moves, leftovers: game.leftovers(), totals, spread_change, proved })
    }
}

/// The move with the best chance, found in a third of the time that is left.
fn choose(
    seen: &Position,
    player: usize,
    kit: &Kit,
    control: &Control,
) -> Result<Move, EndgameError> {
    let generator = if player == 0 { kit.generator() } else { kit.generator().unrestricted() };
    let seconds = control.time_left().map_or(f64::INFINITY, |left| left.as_secs_f64() / 3.0);
    let (search, control) =
        (PreEndgame { top: 1, ..PreEndgame::default() }, control.with_seconds(seconds));
    Ok(search.solve(&generator, seen, &kit.leaves, &control)?.moves[0].ranked.action())
}

/// Plays a line out. Two passes end a line, though the rules would wait for more.
fn follow(game: &mut FollowedGame, line: &EndgameLine) {
    for made in &line.moves {
        if !game.is_over() {
            game.make(made.action).expect("the line's moves are legal");
        }
    }
    game.finish();
}
