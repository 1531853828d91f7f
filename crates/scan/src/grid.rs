//! Which squares of a lattice are the board.

use crate::BOARD_SIZE;
use crate::lattice::{Edges, Lattice};
use crate::plane::{Area, Plane};

/// A lattice of another pitch can come first when text or a rack lines up with it.
const LATTICES_TRIED: usize = 3;
/// How far a square may lie outside the picture, as a share of its side.
const OVERHANG: f32 = 0.15;

/// Where the board is, if the picture has one.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    /// The top left square.
    first: Area,
    /// For each square, row by row, how many of its sides have an edge. `None` if it is outside
    /// the picture.
    pub(crate) sides: Vec<Option<usize>>,
}

impl Grid {
    /// The block of squares with the most edges around them.
    pub(crate) fn find(plane: &Plane) -> Option<Grid> {
        let edges = Edges::both(plane);
        let lattices = Lattice::likeliest(&edges, LATTICES_TRIED);
        let grids = lattices.into_iter().filter_map(|lattice| Grid::on(lattice, &edges));
        grids
            .rev()
            .max_by_key(|grid| grid.sides.iter().flatten().copied().map(worth).sum::<usize>())
    }

    fn on(Lattice { pitch, origin, .. }: Lattice, edges: &[Edges; 2]) -> Option<Grid> {
        let start = origin.map(|at| (at + OVERHANG * pitch).rem_euclid(pitch) - OVERHANG * pitch);
        let [columns, rows] = [0, 1]
            .map(|axis| ((edges[axis].width as f32 - start[axis]) / pitch + OVERHANG) as usize);
        let has_edge = |axis: usize, line: usize, square: usize| {
            let along = |share: f32| start[1 - axis] + (square as f32 + share) * pitch;
            let at = start[axis] + line as f32 * pitch;
            usize::from(edges[axis].line(at, 0.12 * pitch, along(0.25), along(0.75)) > 0.55)
        };
        let count = |at: usize| {
            let (x, y) = (at % columns, at / columns);
            has_edge(0, x, y) + has_edge(0, x + 1, y) + has_edge(1, y, x) + has_edge(1, y + 1, x)
        };
        let sides: Vec<usize> = (0..columns * rows).map(count).collect();
        let block = |(left, top): (usize, usize)| {
            let sides = &sides;
            (0..BOARD_SIZE * BOARD_SIZE).map(move |at| {
                let (x, y) = (left + at % BOARD_SIZE, top + at / BOARD_SIZE);
                (x < columns && y < rows).then(|| sides[y * columns + x])
            })
        };
        let starts = |squares: usize| 0..=squares.saturating_sub(BOARD_SIZE);
        let corners = starts(rows).flat_map(|top| starts(columns).map(move |left| (left, top)));
        let (left, top) =
            corners.max_by_key(|&corner| block(corner).flatten().map(worth).sum::<usize>())?;
        let first = Area { left: start[0], top: start[1], side: pitch };
        Some(Grid {
            first: first.part(left as f32, top as f32, 1.0),
            sides: block((left, top)).collect(),
        })
    }

    /// The square with this number, counting row by row.
    pub(crate) fn square(&self, number: usize) -> Area {
        self.first.part((number % BOARD_SIZE) as f32, (number / BOARD_SIZE) as f32, 1.0)
    }

    /// The whole board.
    pub(crate) fn area(&self) -> Area {
        self.first.part(0.0, 0.0, BOARD_SIZE as f32)
    }
}

/// A banner beside the board gives a whole row an edge above and below, so two sides count little.
fn worth(sides: usize) -> usize {
    [0, 0, 1, 3, 4][sides]
}
