//! The advisor's own time, with the solver's work done beforehand.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use criterion::{Criterion, criterion_group, criterion_main};
use wordwright_wheel::game::{Goal, Position, Rules, advise};
use wordwright_wheel::{Phrase, Solver};

fn advisor(criterion: &mut Criterion) {
    let solver = Solver::english();
    let (english, rules) = (solver.alphabet(), Rules::show());
    let answer = Phrase::parse("WATCHING THE SUN COME UP", english).unwrap();
    for (name, called) in [("advise/open", "t"), ("advise/half", "tnehsc")] {
        let puzzle = answer.after_calling(english.parse_set(called).unwrap());
        let position = Position { money: [1200, 0, 0], ..Position::new(puzzle, "Phrase", 4) };
        let belief = position.belief(&solver, english);
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| advise(&position, &belief, Goal::Win, &rules, english));
        });
    }
}

criterion_group!(benches, advisor);
criterion_main!(benches);
