//! Hints, walks and proofs on the built-in everyday English list.

use criterion::{Criterion, criterion_group, criterion_main};
use wordwright_hangman::strategy::{Best, Entropy, Frequency, Lookahead, Spelling};
use wordwright_hangman::{Board, Guesser, Limit, Secrets, SpellingModel, Strategy, exact};
use wordwright_lexicon::{Alphabet, Bytes, Control, Lexicon};

fn everyday() -> Lexicon {
    let bytes = Bytes::from_static(wordwright_data_words::ENGLISH_EVERYDAY);
    Lexicon::from_bytes(bytes, Alphabet::english()).expect("the built-in list is valid")
}

fn hints(criterion: &mut Criterion) {
    let lexicon = everyday();
    let strategies: [(&str, &dyn Strategy); 3] = [
        ("consistent", &Frequency::consistent()),
        ("spelling", &Spelling::new(&lexicon)),
        ("best", &Best::new(&lexicon)),
    ];
    let board = Board::parse("_a_e_", "st", lexicon.alphabet()).expect("the board is valid");
    for (name, strategy) in strategies {
        let guesser = Guesser::new(&lexicon, strategy);
        criterion.bench_function(&format!("hint/{name}"), |bencher| {
            bencher.iter(|| guesser.guess(&board, Some(4)));
        });
    }
}

fn whole_list(criterion: &mut Criterion) {
    let lexicon = everyday();
    let secrets = Secrets::every_word(&lexicon, ..);
    let strategies: [(&str, &dyn Strategy); 4] = [
        ("pattern", &Frequency::pattern()),
        ("consistent", &Frequency::consistent()),
        ("entropy", &Entropy::new()),
        ("lookahead", &Lookahead::new()),
    ];
    let mut group = criterion.benchmark_group("list");
    group.sample_size(10);
    for (name, strategy) in strategies {
        let guesser = Guesser::new(&lexicon, strategy);
        group.bench_function(name, |bencher| {
            bencher.iter(|| guesser.simulate(&secrets, Limit::Lives(6)))
        });
    }
    group.bench_function("optimum of four letters", |bencher| {
        bencher.iter(|| exact::optimum(&lexicon, 4..=4, 6, &Control::new()));
    });
    group.bench_function("learn spelling", |bencher| {
        bencher.iter(|| SpellingModel::learn(&lexicon))
    });
}

criterion_group!(benches, hints, whole_list);
criterion_main!(benches);
