//! The Scrabble workloads, with the standard rules. Ranking uses both languages, and the rest English.
//! All use the whole list, so that the signature does not depend on which words are marked.

use rayon::prelude::*;
use wordwright_engine::scrabble::{
    AutoplayRequest, BestRequest, Diagram, EndgameRequest, GameRequest, MovesRequest, Player,
    SimulateRequest,
};
use wordwright_engine::{Engine, Error};

use super::{Game, SEED, Work, Workload};

const ENGLISH: &str = "en";
const TURKISH: &str = "tr";
/// With fewer tiles in the bag, a position is no longer in the middle of the game.
const MIDDLE_GAME_BAG: usize = 20;
/// The iterations for a pre-endgame, which count positions and so need no clock.
const PRE_ENDGAME_EFFORT: u64 = 10;
/// An endgame with no more tiles on its racks is proved at once.
const SMALL_ENDGAME: usize = 9;
/// More than a small endgame takes on any machine, so that no clock decides its result.
const ENDGAME_SECONDS: f64 = 3600.0;

pub(super) const WORKLOADS: &[Workload] = &[
    Workload {
        game: Game::Scrabble,
        name: "ranking moves",
        unit: "positions",
        sizes: [1, 50],
        prepare: rankings,
    },
    Workload {
        game: Game::Scrabble,
        name: "static self-play",
        unit: "games",
        // The small size is enough for the engine to build the tables of a long match.
        sizes: [20, 1000],
        prepare: self_play,
    },
    Workload {
        game: Game::Scrabble,
        name: "simulation",
        unit: "iterations",
        // The small size is enough for the simulation to drop its losers.
        sizes: [64, 200],
        prepare: simulations,
    },
    Workload {
        game: Game::Scrabble,
        name: "short pre-endgames",
        unit: "positions",
        sizes: [6, 20],
        prepare: pre_endgames,
    },
    Workload {
        game: Game::Scrabble,
        name: "small endgames",
        unit: "endgames",
        sizes: [3, 100],
        prepare: endgames,
    },
];

fn rankings(engine: &Engine, games: u64) -> Result<Work<'_>, Error> {
    let positions =
        [positions(engine, games, ENGLISH)?, positions(engine, games, TURKISH)?].concat();
    let requests: Vec<_> = positions.iter().map(moves_of).collect();
    Ok(Box::new(move |results| {
        let ranked: Result<Vec<_>, _> = requests.par_iter().map(|own| engine.run(own)).collect();
        for ranking in ranked? {
            results.count += 1;
            results.sign(ranking.total);
            for own in ranking.moves {
                results.sign(format_args!("{} {}", own.action, own.score));
            }
        }
        Ok(())
    }))
}

fn self_play(engine: &Engine, games: u64) -> Result<Work<'_>, Error> {
    let mut request = AutoplayRequest::default();
    request.players = vec![Player::Static; 2];
    (request.games, request.effort.seed) = (Some(games), Some(SEED));
    Ok(Box::new(move |results| {
        let played = engine.run(&request)?;
        results.count += played.games;
        for own in played.results {
            results.sign(format_args!("{:.3} {:.3}", own.mean_score, own.mean_bingos));
        }
        Ok(())
    }))
}

fn simulations(engine: &Engine, iterations: u64) -> Result<Work<'_>, Error> {
    let simulation = |diagram: &Diagram| {
        let mut request = SimulateRequest::default();
        request.moves = moves_of(diagram);
        request.moves.top = Some(20);
        (request.effort.iterations, request.effort.seed) = (Some(iterations), Some(SEED));
        request
    };
    let positions = positions(engine, 1, ENGLISH)?;
    let middle = positions.iter().filter(|diagram| diagram.bag >= MIDDLE_GAME_BAG);
    let requests: Vec<_> = middle.step_by(2).map(simulation).collect();
    Ok(Box::new(move |results| {
        for request in &requests {
            for own in engine.run(request)?.moves {
                results.count += own.iterations.unwrap_or(0);
                results.sign(format_args!("{} {:?}", own.action, own.iterations));
            }
        }
        Ok(())
    }))
}

fn pre_endgames(engine: &Engine, games: u64) -> Result<Work<'_>, Error> {
    let search = |diagram: &Diagram| {
        let mut request = BestRequest::default();
        request.moves = moves_of(diagram);
        (request.effort.iterations, request.effort.seed) = (Some(PRE_ENDGAME_EFFORT), Some(SEED));
        request
    };
    let positions = positions(engine, games, ENGLISH)?;
    let late = positions.iter().filter(|diagram| matches!(diagram.bag, 1 | 2));
    let requests: Vec<_> = late.map(search).collect();
    Ok(Box::new(move |results| {
        for request in &requests {
            results.count += 1;
            engine.run(request)?.moves.iter().for_each(|own| results.sign(&own.action));
        }
        Ok(())
    }))
}

fn endgames(engine: &Engine, games: u64) -> Result<Work<'_>, Error> {
    let is_small =
        |own: &Diagram| own.bag == 0 && own.rack.len() + own.opponent_rack.len() <= SMALL_ENDGAME;
    let endgame = |diagram: Diagram| {
        let mut request = EndgameRequest::default();
        (request.at.position, request.seconds) = (Some(diagram.position), Some(ENDGAME_SECONDS));
        request.settings.source.family = Some(false);
        request
    };
    let positions = positions(engine, games, ENGLISH)?.into_iter();
    let requests: Vec<_> = positions.filter(is_small).map(endgame).collect();
    Ok(Box::new(move |results| {
        for request in &requests {
            results.count += 1;
            results.sign(engine.run(request)?.spread_change);
        }
        Ok(())
    }))
}

fn moves_of(diagram: &Diagram) -> MovesRequest {
    let mut request = MovesRequest::default();
    request.at.position = Some(diagram.position.clone());
    request.settings.source.language = Some(diagram.language.clone());
    request.settings.source.family = Some(false);
    request
}

/// The first player's positions in games in which both sides play the best equity.
fn positions(engine: &Engine, games: u64, language: &str) -> Result<Vec<Diagram>, Error> {
    let mut positions = Vec::new();
    for seed in SEED..SEED + games {
        let mut request = GameRequest::default();
        (request.setup.opponent, request.setup.effort.seed) = (Player::Static, Some(seed));
        request.setup.settings.source.language = Some(language.to_owned());
        request.setup.settings.source.family = Some(false);
        let mut game = engine.run(&request)?;
        while !game.over {
            let best = engine.run(&moves_of(&game.diagram))?.moves.remove(0);
            request.history = game.history;
            request.history.push(best.action.to_string());
            positions.push(game.diagram);
            game = engine.run(&request)?;
        }
    }
    Ok(positions)
}
