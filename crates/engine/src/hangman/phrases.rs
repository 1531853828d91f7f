//! The Wheel of Fortune solver as Hangman's source of phrases.

use wordwright_hangman::hint::{PhraseOdds, Phrases};
use wordwright_hangman::{Layout, Piece, Position};
use wordwright_host::Error;
use wordwright_lexicon::Control;
use wordwright_wheel::summary::Summary;
use wordwright_wheel::{Cell, Phrase, Puzzle, Query, Reveal, Solver};

use crate::context::Context;
use crate::source::WordSource;

pub(super) struct WheelPhrases {
    solver: Solver,
    family: bool,
    control: Control,
}

impl WheelPhrases {
    pub(super) fn new(
        context: &Context<'_>,
        source: &WordSource,
        family: bool,
    ) -> Result<Self, Error> {
        let solver = context.wheel_solver(source, None)?;
        Ok(Self { solver, family, control: context.control().clone() })
    }
}

impl Phrases for WheelPhrases {
    fn odds(&self, position: &Position) -> PhraseOdds {
        let (cells, missed) = (cells(position.layout()), position.board().missed());
        // Nothing fits if every letter has been called, or among hundreds of punctuation marks.
        let Ok(puzzle) =
            Puzzle::from_cells(&cells, missed, Reveal::AllCopies, self.solver.alphabet())
        else {
            return PhraseOdds::default();
        };
        let refused: Vec<_> =
            position.refused().iter().map(|word| Phrase::of_letters(word)).collect();
        let query = Query::new(&puzzle)
            .with_ruled_out(&refused)
            .with_width(Query::DEFAULT_WIDTH + refused.len())
            .with_family(self.family)
            .with_control(&self.control);
        let analysis = self.solver.solve(&query);
        let (phrases, letters) = (analysis.solutions().iter(), analysis.letters().into_iter());
        PhraseOdds {
            total: self.solver.count(&query).min(Summary::MAX_TOTAL),
            phrases: phrases.map(|row| (row.phrase.letters().collect(), row.probability)).collect(),
            letters: letters.map(|row| (row.letter, row.probability)).collect(),
        }
    }

    fn dashes_hide_letters(&self, layout: &Layout) -> bool {
        self.solver.hiding_mark(&cells(layout)) == Some('-')
    }
}

fn cells(layout: &Layout) -> Vec<Cell> {
    let cell = |&piece: &Piece| match piece {
        Piece::Cell(cell) => cell.map_or(Cell::Hidden, Cell::Letter),
        Piece::Mark(' ') => Cell::Space,
        Piece::Mark(mark) => Cell::Mark(mark),
    };
    layout.pieces().iter().map(cell).collect()
}
