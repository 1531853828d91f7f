//! The solver on boards from easy to empty, and the pick of bonus letters.

#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use criterion::{Criterion, criterion_group, criterion_main};
use wordwright_lexicon::Bytes;
use wordwright_wheel::{BonusLetters, Category, Puzzle, Query, Reveal, Solver};

fn english_solver() -> Solver {
    let files = wordwright_data_wheel::FILES.iter().map(|file| Bytes::from_static(file));
    Solver::from_files(&Vec::from_iter(files)).unwrap()
}

fn solve(criterion: &mut Criterion) {
    criterion.bench_function("wheel/open", |bencher| bencher.iter(english_solver));

    let (solver, category) = (english_solver(), Category::new("Thing"));
    let board = |text, called, reveal| {
        let called = solver.alphabet().parse_set(called).unwrap();
        Puzzle::parse(text, called, reveal, solver.alphabet()).unwrap()
    };
    for (name, puzzle) in [
        ("bonus", board("T__G_ __R___T", "RSTLNEMPCAG", Reveal::AllCopies)),
        ("toss-up", board("_O__EN __R_E_ BE___", "", Reveal::TossUp)),
        ("empty", board("7 4 3 6 2 8 5 10", "", Reveal::AllCopies)),
    ] {
        let query = Query::new(&puzzle).with_category(&category);
        criterion
            .bench_function(&format!("wheel/solve/{name}"), |b| b.iter(|| solver.solve(&query)));
    }

    let puzzle = board("T____ __R___T", "RSTLNE", Reveal::AllCopies);
    let query = Query::new(&puzzle).with_category(&category);
    criterion.bench_function("wheel/pick", |bencher| {
        bencher.iter(|| solver.pick(&query, BonusLetters::Usual))
    });
}

criterion_group!(benches, solve);
criterion_main!(benches);
