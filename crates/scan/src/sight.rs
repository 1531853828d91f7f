//! What one square may show, and how likely each reading is.

use crate::picture::Colour;

/// What a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// No letter and no label.
    Plain,
    /// A premium's label.
    Premium {
        /// 2 or 3.
        factor: u8,
        /// Whether it multiplies the word, and not the letter.
        of_word: bool,
    },
    /// A tile, with the letter at this place in [`Screen::letters`](crate::Screen::letters).
    Letter(usize),
}

impl Face {
    /// The faces that are no tile. They are the first classes of the network.
    pub const EMPTY: [Face; 5] = [
        Face::Plain,
        Face::Premium { factor: 2, of_word: false },
        Face::Premium { factor: 3, of_word: false },
        Face::Premium { factor: 2, of_word: true },
        Face::Premium { factor: 3, of_word: true },
    ];

    /// Its class in the network.
    pub fn class(self) -> usize {
        match self {
            Face::Plain => 0,
            Face::Premium { factor, of_word } => usize::from(factor) - 1 + 2 * usize::from(of_word),
            Face::Letter(letter) => Face::EMPTY.len() + letter,
        }
    }
}

/// What a tile's corner shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Points {
    /// Nothing, as on most apps' blanks.
    Missing,
    /// A score bubble lies over it.
    Covered,
    /// A number, up to [`Points::MOST`].
    Shown(u8),
}

impl Points {
    /// The highest number that can be read.
    pub const MOST: u8 = 10;
    /// How many classes the network has.
    pub const CLASSES: usize = Points::MOST as usize + 3;

    /// Its class in the network.
    pub fn class(self) -> usize {
        match self {
            Points::Missing => 0,
            Points::Covered => 1,
            Points::Shown(points) => 2 + usize::from(points),
        }
    }
}

/// The chances of each reading of a square.
#[derive(Clone, Debug)]
pub struct Sight {
    pub(crate) faces: Vec<f32>,
    /// Empty if the square is surely no tile.
    pub(crate) points: Vec<f32>,
    pub(crate) colour: Colour,
}

impl Sight {
    /// A sight with these chances, as [`Face::class`] and [`Points::class`] number them.
    pub fn new(faces: Vec<f32>, points: Vec<f32>) -> Sight {
        Sight { faces, points, colour: Colour::default() }
    }

    /// The chance that it shows this face.
    pub fn face(&self, face: Face) -> f32 {
        self.faces.get(face.class()).copied().unwrap_or(0.0)
    }

    /// The chance that its corner shows this.
    pub fn points(&self, points: Points) -> f32 {
        self.points.get(points.class()).copied().unwrap_or(0.0)
    }

    /// The chance that it shows some letter.
    pub fn lettered(&self) -> f32 {
        self.faces.iter().skip(Face::EMPTY.len()).sum()
    }

    /// The likeliest of the faces that are no tile.
    pub fn empty_face(&self) -> Face {
        let likeliest =
            Face::EMPTY.into_iter().max_by(|a, b| self.face(*a).total_cmp(&self.face(*b)));
        likeliest.unwrap_or(Face::Plain)
    }

    pub(crate) fn is_tile(&self) -> bool {
        self.lettered() > 0.5
    }

    pub(crate) fn has_points(&self) -> bool {
        self.is_tile() && self.points(Points::Missing) + self.points(Points::Covered) < 0.5
    }

    pub(crate) fn is_premium(&self) -> bool {
        !self.is_tile() && self.empty_face() != Face::Plain
    }
}
