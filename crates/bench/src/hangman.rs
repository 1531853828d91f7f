//! The Hangman workloads, on the everyday English list.

use wordwright_engine::hangman::{OptimalRequest, SimulateRequest};
use wordwright_engine::{Engine, Error};

use super::{Game, SEED, Work, Workload};

pub(super) const WORKLOADS: &[Workload] = &[
    Workload {
        game: Game::Hangman,
        name: "consistent on every word",
        unit: "games",
        sizes: [1, 50],
        prepare: walks,
    },
    Workload {
        game: Game::Hangman,
        name: "best on drawn words",
        unit: "games",
        sizes: [4, 200],
        prepare: drawn_games,
    },
    Workload {
        game: Game::Hangman,
        name: "optimum of short words",
        unit: "words",
        sizes: [3, 5],
        prepare: proof,
    },
];

fn walks(engine: &Engine, repeats: u64) -> Result<Work<'_>, Error> {
    let mut request = SimulateRequest::default();
    request.strategies = vec!["consistent".into()];
    Ok(simulations(engine, request, repeats))
}

fn drawn_games(engine: &Engine, games: u64) -> Result<Work<'_>, Error> {
    let mut request = SimulateRequest::default();
    (request.strategies, request.games, request.seed) =
        (vec!["best".into()], Some(games), Some(SEED));
    Ok(simulations(engine, request, 1))
}

fn simulations(engine: &Engine, request: SimulateRequest, repeats: u64) -> Work<'_> {
    Box::new(move |results| {
        for _ in 0..repeats {
            for played in engine.run(&request)?.results {
                results.count += played.games;
                results.sign(format_args!("{} {:?}", played.guesses, played.games_by_misses));
            }
        }
        Ok(())
    })
}

fn proof(engine: &Engine, max_length: u64) -> Result<Work<'_>, Error> {
    let mut request = OptimalRequest::default();
    request.max_length = Some(max_length as usize);
    Ok(Box::new(move |results| {
        for row in engine.run(&request)?.by_length {
            results.count += row.games;
            results.sign(format_args!("{} {}", row.wins, row.wins_at_most));
        }
        Ok(())
    }))
}
