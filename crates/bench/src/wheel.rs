//! The Wheel of Fortune workloads, on the built-in puzzles.

use rayon::prelude::*;
use wordwright_engine::wheel::{AutoplayRequest, GameRequest, Mode, SolveRequest};
use wordwright_engine::{Engine, Error};

use super::{Game, SEED, Work, Workload};

pub(super) const WORKLOADS: &[Workload] = &[
    Workload {
        game: Game::Wheel,
        name: "bonus boards",
        unit: "boards",
        sizes: [5, 500],
        prepare: bonus_boards,
    },
    Workload {
        game: Game::Wheel,
        name: "advisor against standard",
        unit: "rounds",
        sizes: [1, 40],
        prepare: rounds,
    },
];

fn bonus_boards(engine: &Engine, boards: u64) -> Result<Work<'_>, Error> {
    let requests = (0..boards).map(|seed| bonus_board(engine, seed));
    let requests: Vec<_> = requests.collect::<Result<_, _>>()?;
    Ok(Box::new(move |results| {
        let solved: Result<Vec<_>, _> = requests.par_iter().map(|own| engine.run(own)).collect();
        for board in solved? {
            results.count += 1;
            results.sign(board.total);
            board.solutions.iter().for_each(|solution| results.sign(&solution.text));
        }
        Ok(())
    }))
}

/// A bonus round's board, with RSTLNE shown.
fn bonus_board(engine: &Engine, seed: u64) -> Result<SolveRequest, Error> {
    let mut game = GameRequest::default();
    (game.settings.mode, game.settings.seed) = (Some(Mode::Bonus), Some(seed));
    game.history = vec!["category 1".into()];
    let game = engine.run(&game)?;

    let mut request = SolveRequest::default();
    (request.puzzle.board, request.top) = (game.board, Some(3));
    (request.puzzle.called, request.puzzle.category) = (Some(game.called), Some(game.category));
    request.puzzle.source.family = Some(false);
    Ok(request)
}

fn rounds(engine: &Engine, rounds: u64) -> Result<Work<'_>, Error> {
    let mut request = AutoplayRequest::default();
    (request.games, request.settings.rounds) = (Some(rounds), Some(1));
    request.settings.seed = Some(SEED);
    // The workload must not change with the show.
    request.settings.rules = Some("show-2015".into());
    Ok(Box::new(move |results| {
        let played = engine.run(&request)?;
        results.count += played.games;
        for own in played.results {
            results.sign(format_args!("{} {:.2}", own.wins, own.mean_money));
        }
        Ok(())
    }))
}
