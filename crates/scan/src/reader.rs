//! From a picture to what each square of its board and its rack shows.

use crate::error::ScanError;
use crate::grid::Grid;
use crate::network::{MAGIC, Network, soften};
use crate::patch::Patches;
use crate::picture::{Picture, distance};
use crate::plane::Area;
use crate::sight::{Face, Points, Sight};
use crate::{BOARD_SIZE, rack};

/// The board and the rack are looked for in a copy of about this many pixels.
const SEARCH_PIXELS: f32 = 800_000.0;
/// In a narrower board, a tile's points are under four pixels high.
const LEAST_BOARD_WIDTH: usize = 330;
/// Squares whose colours are this close in every channel are of one kind.
const SAME_COLOUR: u8 = 10;
/// The tiles of a rack are this close in colour.
const TILE_COLOUR: u8 = 60;

/// What a screenshot shows.
#[derive(Clone, Debug)]
pub struct Screen {
    /// The capitals that [`Face::Letter`] numbers.
    pub letters: Vec<String>,
    /// The board's squares, row by row.
    pub squares: Vec<Sight>,
    /// The rack's tiles from left to right. A blank is [`Face::Plain`].
    pub rack: Vec<Sight>,
}

/// The model that reads squares.
#[derive(Clone, Debug)]
pub struct Reader {
    letters: Vec<String>,
    faces: Network,
    points: Network,
}

impl Reader {
    /// Opens a model: `MAGIC`, a line of the letters that it knows, and its networks for faces and
    /// for points.
    pub fn from_bytes(model: &[u8]) -> Option<Reader> {
        let mut parts = model.strip_prefix(MAGIC)?.splitn(2, |&byte| byte == b'\n');
        let letters: Vec<String> =
            str::from_utf8(parts.next()?).ok()?.split_whitespace().map(str::to_owned).collect();
        let mut rest = parts.next()?;
        let faces = Network::read(&mut rest, Face::EMPTY.len() + letters.len())?;
        let points = Network::read(&mut rest, Points::CLASSES)?;
        rest.is_empty().then_some(Reader { letters, faces, points })
    }

    /// Finds and reads the board and the rack.
    ///
    /// # Errors
    /// If the picture does not show a whole board, or shows it too small.
    pub fn read(&self, picture: &Picture) -> Result<Screen, ScanError> {
        let scale = (picture.brightness.levels().len() as f32 / SEARCH_PIXELS).sqrt().max(1.0);
        let small = picture.brightness.shrunk(scale);
        let grid = Grid::find(&small).ok_or(ScanError::NoBoard)?;
        let look = |number| self.look(picture, grid.square(number).scaled(scale));
        let mut squares: Vec<Sight> = (0..BOARD_SIZE * BOARD_SIZE).map(look).collect();
        check_whole(&grid, &squares)?;
        let width = (grid.area().side * scale).round() as usize;
        if width < LEAST_BOARD_WIDTH {
            return Err(ScanError::BoardTooSmall { width, least: LEAST_BOARD_WIDTH });
        }
        pool_premiums(&mut squares);
        let rows = rack::rows([&small, &picture.warmth().shrunk(scale)], grid.area());
        let racks = rows.into_iter().map(|row| {
            let row: Vec<Area> = row.into_iter().map(|area| area.scaled(scale)).collect();
            self.rack(picture, &row, &squares)
        });
        let worth =
            |row: &Vec<Sight>| (row.iter().filter(|own| own.has_points()).count(), row.len());
        let rack = racks.max_by_key(worth).unwrap_or_default();
        Ok(Screen { letters: self.letters.clone(), squares, rack })
    }

    fn look(&self, picture: &Picture, area: Area) -> Sight {
        let patches = Patches::of(&picture.brightness, area);
        let faces = self.faces.classify(&patches.whole);
        let mut sight = Sight { faces, points: Vec::new(), colour: picture.colour(area) };
        if sight.lettered() > 0.01 {
            // Small digits are misread in one framing and not in the next.
            let shifted = [-0.03, 0.03]
                .map(|step| Patches::of(&picture.brightness, area.part(step, -step, 1.0)));
            sight.points = vec![0.0; Points::CLASSES];
            for view in shifted.iter().chain([&patches]) {
                let chances = self.points.classify(&view.corner);
                sight.points.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance / 3.0);
            }
        }
        sight
    }

    /// The tiles of a row of squares, and those in its gaps. Avatars and buttons are square too, but
    /// have no points.
    fn rack(&self, picture: &Picture, row: &[Area], board: &[Sight]) -> Vec<Sight> {
        let look = |&area: &Area| (area.left, self.look(picture, area));
        let mut sights: Vec<(f32, Sight)> = row.iter().map(look).collect();
        if sights.iter().any(|own| own.1.has_points()) {
            let gaps = rack::gaps(row, picture.brightness.width() as f32);
            sights.extend(gaps.iter().map(look).filter(|own| own.1.has_points()));
        }
        sights.sort_by(|a, b| a.0.total_cmp(&b.0));
        let sights = sights.into_iter().map(|own| own.1);
        let has_letters = sights.clone().any(|sight| sight.has_points());
        let models: Vec<Sight> = match has_letters {
            true => sights.clone().filter(Sight::has_points).collect(),
            false => board.iter().filter(|sight| sight.is_tile()).cloned().collect(),
        };
        let is_tile = |sight: &Sight| {
            let alike =
                models.iter().filter(|own| distance(own.colour, sight.colour) <= TILE_COLOUR);
            (has_letters && sight.is_tile() || sight.face(Face::Plain) > 0.5)
                && 2 * alike.count() > models.len()
        };
        sights.filter(is_tile).collect()
    }
}

/// Tiles may run together, but every other square has edges around it. A line of the grid with
/// many squares that have neither lies off the board, or under something else.
fn check_whole(grid: &Grid, squares: &[Sight]) -> Result<(), ScanError> {
    let is_framed = |at: usize| grid.sides[at].is_some_and(|sides| sides >= 3);
    let framed = (0..squares.len()).filter(|&at| is_framed(at)).map(|at| &squares[at]);
    let plain: Vec<_> = framed.clone().filter(|sight| sight.face(Face::Plain) > 0.9).collect();
    // A pattern may pass for labels, but not for ones on coloured squares among plain ones.
    let is_coloured = |sight: &Sight| {
        2 * plain.iter().filter(|own| distance(own.colour, sight.colour) > SAME_COLOUR).count()
            > plain.len()
    };
    if plain.len() < 16 || framed.filter(|own| own.is_premium() && is_coloured(own)).count() < 4 {
        return Err(ScanError::NoBoard);
    }
    let is_lost =
        |&at: &usize| grid.sides[at].is_none() || !is_framed(at) && !squares[at].is_tile();
    let lost: Vec<usize> = (0..squares.len()).filter(is_lost).collect();
    let in_line = |line: usize| {
        let count = |of: fn(usize) -> usize| lost.iter().filter(|&&at| of(at) == line).count();
        count(|at| at / BOARD_SIZE).max(count(|at| at % BOARD_SIZE))
    };
    if lost.len() > 8 || (0..BOARD_SIZE).any(|line| in_line(line) > 3) {
        return Err(ScanError::BoardCutOff);
    }
    Ok(())
}

/// An app gives each kind of premium one colour, so squares of a colour are read together.
fn pool_premiums(squares: &mut [Sight]) {
    let empty: Vec<Sight> = squares.iter().filter(|sight| sight.is_premium()).cloned().collect();
    for sight in squares.iter_mut().filter(|sight| sight.is_premium()) {
        let alike =
            empty.iter().filter(|other| distance(other.colour, sight.colour) <= SAME_COLOUR);
        let mut scores = Face::EMPTY
            .map(|face| alike.clone().map(|other| (other.face(face) + 0.01).ln()).sum::<f32>());
        soften(&mut scores);
        let share = 1.0 - sight.lettered();
        sight.faces.iter_mut().zip(scores).for_each(|(own, chance)| *own = share * chance);
    }
}
