//! The model that reads a screenshot's squares, trained on squares that are drawn here.

mod canvas;
mod fonts;
mod learner;
mod square;

use anyhow::Result;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use wordwright_lexicon::Alphabet;
use wordwright_scan::network::{MAGIC, Network};
use wordwright_scan::{Face, Points};

use self::learner::Example;
use self::square::{Drawn, Painter};

const SQUARES: u64 = 1_200_000;
/// Drawn with other seeds, and only measured.
const HELD_OUT: u64 = 6_000;
const EPOCHS: usize = 3;

/// What one network learns from a square, if anything.
type ExampleOf = fn(&Drawn) -> Option<Example<'_>>;

pub(crate) fn rebuild() -> Result<()> {
    let letters = capitals();
    let painter = Painter { fonts: fonts::all()?, letters: &letters };
    let draw = |seed| painter.draw(&mut ChaCha8Rng::seed_from_u64(seed));
    let squares: Vec<Drawn> =
        (0..SQUARES + HELD_OUT).into_par_iter().map(draw).collect::<Result<_>>()?;
    let (training, held_out) = squares.split_at(SQUARES as usize);

    let mut file = [MAGIC, format!(" {}\n", letters.join(" ")).as_bytes()].concat();
    let kinds: [(&str, usize, ExampleOf); 2] = [
        ("faces", Face::EMPTY.len() + letters.len(), |own| {
            Some((&own.patches.whole, own.face.class()))
        }),
        ("points", Points::CLASSES, |own| Some((&own.patches.corner, own.points?.class()))),
    ];
    let networks: Vec<Network> = kinds
        .into_par_iter()
        .map(|(name, classes, example)| {
            let network =
                learner::train(training.iter().filter_map(example).collect(), classes, EPOCHS);
            let tests: Vec<_> = held_out.iter().filter_map(example).collect();
            eprintln!(
                "{name}: {:.2}% right on other drawn squares",
                percent_right(&network, &tests)
            );
            network
        })
        .collect();
    networks.iter().for_each(|network| network.write(&mut file));
    crate::write_output("crates/data-glyphs/data/glyphs.bin", file)
}

/// The capitals of every built-in language, A to Z first.
fn capitals() -> Vec<String> {
    let of = |own: Alphabet| {
        own.letters().iter().map(|letter| own.upper(letter).to_owned()).collect::<Vec<_>>()
    };
    let mut all: Vec<String> = Alphabet::all_built_in().flat_map(of).collect();
    all.sort_by_key(|capital| (capital.len(), capital.clone()));
    all.dedup();
    all
}

fn percent_right(network: &Network, examples: &[Example<'_>]) -> f64 {
    let right = examples.iter().filter(|(patch, class)| network.classify(patch)[*class] > 0.5);
    100.0 * right.count() as f64 / examples.len() as f64
}
