//! The advisor's own time, with the solver's work done beforehand.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use criterion::{Criterion, criterion_group, criterion_main};
use wordwright_lexicon::Bytes;
use wordwright_wheel::game::{Goal, Position, Rules, rate_moves};
use wordwright_wheel::{Phrase, Solver};

fn english_solver() -> Solver {
    let files = wordwright_data_wheel::FILES.iter().map(|file| Bytes::from_static(file));
    Solver::from_files(&Vec::from_iter(files)).unwrap()
}

fn advisor(criterion: &mut Criterion) {
    let solver = english_solver();
    let (english, rules) = (solver.alphabet(), Rules::show());
    let answer = Phrase::parse("WATCHING THE SUN COME UP", english).unwrap();
    for (name, called) in [("advise/open", "t"), ("advise/half", "tnehsc")] {
        let puzzle = answer.after_calling(english.parse_set(called).unwrap());
        let mut position = Position::new(puzzle, "Phrase", 4);
        position.money[0] = 1200;
        let belief = position.belief(&solver.guesser(true), english);
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| rate_moves(&position, &belief, Goal::Win, &rules, english));
        });
    }
}

criterion_group!(benches, advisor);
criterion_main!(benches);
