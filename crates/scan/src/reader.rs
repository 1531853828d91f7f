//! From a picture to what each square of its board and its rack shows.

use crate::error::ScanError;
use crate::grid::Grid;
use crate::network::{MAGIC, Network, soften};
use crate::patch::{Corner, Patches};
use crate::picture::{Picture, SAME_COLOUR, distance};
use crate::plane::Area;
use crate::sight::{Face, Points, Sight};
use crate::{BOARD_SIZE, rack, refusal};

/// The board and the rack are looked for in a copy of about this many pixels.
const SEARCH_PIXELS: f32 = 800_000.0;
/// In a narrower board, a tile's points are under four pixels high.
const LEAST_BOARD_WIDTH: usize = 330;
/// A face with this chance needs no second look.
const CLEAR: f32 = 0.999;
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

impl Screen {
    /// Whether most tiles have a number in their corner. If not, no blank can be told.
    fn shows_points(&self) -> bool {
        let tiles = || self.squares.iter().chain(&self.rack).filter(|own| own.is_tile());
        2 * tiles().filter(|own| own.has_points()).count() > tiles().count()
    }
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
        let board_with = |corner| -> Vec<Sight> {
            let look = |number| self.look(picture, grid.square(number).scaled(scale), corner);
            (0..BOARD_SIZE * BOARD_SIZE).map(look).collect()
        };
        let squares = board_with(Corner::Right);
        refusal::check_whole(&grid, &squares)?;
        let width = (grid.area().side * scale).round() as usize;
        if width < LEAST_BOARD_WIDTH {
            return Err(ScanError::BoardTooSmall { width, least: LEAST_BOARD_WIDTH });
        }
        refusal::check_legible(&squares)?;
        let mut rows = rack::rows([&small, &picture.warmth().shrunk(scale)], grid.area());
        rows.iter_mut().flatten().for_each(|area| *area = area.scaled(scale));
        let screen_of = |mut squares: Vec<Sight>, corner| {
            pool_premiums(&mut squares);
            let racks = rows.iter().map(|row| self.rack(picture, row, &squares, corner));
            let worth =
                |row: &Vec<Sight>| (row.iter().filter(|own| own.has_points()).count(), row.len());
            let rack = racks.max_by_key(worth).unwrap_or_default();
            Screen { letters: self.letters.clone(), squares, rack }
        };
        let usual = screen_of(squares, Corner::Right);
        if usual.shows_points() {
            return Ok(usual);
        }
        let other = screen_of(board_with(Corner::Left), Corner::Left);
        Ok(if other.shows_points() { other } else { usual })
    }

    fn look(&self, picture: &Picture, area: Area, corner: Corner) -> Sight {
        let view = |step| Patches::of(&picture.brightness, area.part(step, -step, 1.0), corner);
        let first = view(0.0);
        let faces = self.faces.classify(&first.whole);
        let mut sight = Sight { faces, points: Vec::new(), colour: picture.colour(area) };
        if sight.lettered() > 0.01 {
            // What is misread in one framing is seldom misread in the next.
            let views = [first, view(-0.03), view(0.03)];
            sight.points = agreed(views.each_ref().map(|own| self.points.classify(&own.corner)));
            if sight.faces.iter().all(|&chance| chance < CLEAR) {
                sight.faces = mean(views.each_ref().map(|own| self.faces.classify(&own.whole)));
            }
        }
        sight
    }

    /// The tiles of a row of squares, and those in its gaps. Avatars and buttons are square too, but
    /// have no points.
    fn rack(&self, picture: &Picture, row: &[Area], board: &[Sight], corner: Corner) -> Vec<Sight> {
        let look = |&area: &Area| (area.left, self.look(picture, area, corner));
        let mut sights: Vec<(f32, Sight)> = row.iter().map(look).collect();
        if sights.iter().any(|own| own.1.has_points()) {
            let gaps = rack::gaps(row, picture.brightness.width() as f32);
            sights.extend(gaps.iter().map(look).filter(|own| own.1.has_points()));
        }
        sights.sort_by(|a, b| a.0.total_cmp(&b.0));
        // A letter can part a tile's face into two regions, which overlap as squares.
        sights.dedup_by(|next, last| next.0 - last.0 < 0.7 * row[0].side);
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

/// The drawn squares are murkier than a screen's, so the network for points is too modest. Three
/// framings count as two independent looks.
fn agreed([first, second, third]: [Vec<f32>; 3]) -> Vec<f32> {
    let score = |((a, b), c): ((&f32, f32), f32)| (a * b * c).max(1e-12).ln() * 2.0 / 3.0;
    let mut chances: Vec<f32> = first.iter().zip(second).zip(third).map(score).collect();
    soften(&mut chances);
    chances
}

fn mean([first, second, third]: [Vec<f32>; 3]) -> Vec<f32> {
    first.iter().zip(second).zip(third).map(|((a, b), c)| (a + b + c) / 3.0).collect()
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
