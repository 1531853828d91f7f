//! Where the rack's tiles may be: a row of equal squares below or beside the board, larger than its own.

use crate::BOARD_SIZE;
use crate::plane::{Area, Plane};

/// The largest steps in level within a tile's face that are tried. A flat tile on a similar
/// ground needs the first, and a glossy one the last.
const SMOOTHNESS: [u8; 3] = [8, 16, 32];

/// Rows of squares that could be a rack, each from left to right. The planes are of one picture.
pub(crate) fn rows(planes: [&Plane; 2], board: Area) -> Vec<Vec<Area>> {
    let changes = changes(planes, board);
    let width = planes[0].width();
    let pitch = board.side / BOARD_SIZE as f32;
    let mut squares: Vec<Area> = Vec::new();
    for square in SMOOTHNESS.into_iter().flat_map(|step| smooth_squares(&changes, width, step)) {
        if square.top < board.top || !(0.95 * pitch..3.5 * pitch).contains(&square.side) {
            continue;
        }
        match squares.iter_mut().find(|other| other.holds_centre_of(square)) {
            Some(other) if other.side < square.side => *other = square,
            Some(_) => {}
            None => squares.push(square),
        }
    }
    squares.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut rows: Vec<Vec<Area>> = Vec::new();
    for square in squares {
        let is_level = |other: &Area| {
            (other.top - square.top).abs() < 0.3 * square.side
                && (other.side - square.side).abs() < 0.2 * square.side
        };
        match rows.iter_mut().find(|row| is_level(&row[0])) {
            Some(row) => row.push(square),
            None => rows.push(vec![square]),
        }
    }
    rows
}

/// The places in line with a row that it lacks. A wide letter can cut a tile's face in two.
pub(crate) fn gaps(row: &[Area], width: f32) -> Vec<Area> {
    let spacing = |pair: &[Area]| {
        let apart = pair[1].left - pair[0].left;
        apart / (apart / pair[0].side - 0.2).round().max(1.0)
    };
    let mut spacings: Vec<f32> = row.windows(2).map(spacing).collect();
    spacings.sort_by(f32::total_cmp);
    let Some(&spacing) = spacings.get(spacings.len() / 2) else { return Vec::new() };
    let middle = row[row.len() / 2];
    let places = (-6..=6).map(|step| Area { left: middle.left + step as f32 * spacing, ..middle });
    let is_in_view =
        |place: &Area| place.left > -0.2 * place.side && place.left + 0.8 * place.side < width;
    places
        .filter(is_in_view)
        .filter(|&place| !row.iter().any(|own| own.holds_centre_of(place)))
        .collect()
}

/// The largest step across each pixel in either plane. The board and the picture's rim get the most.
fn changes(planes: [&Plane; 2], board: Area) -> Vec<u8> {
    let (width, height) = (planes[0].width(), planes[0].height());
    let mut changes = vec![u8::MAX; width * height];
    for y in 1..height.saturating_sub(1) {
        let rows = planes.map(|plane| [y - 1, y, y + 1].map(|own| plane.row(own)));
        for x in 1..width.saturating_sub(1) {
            let step = |[above, row, below]: [&[u8]; 3]| {
                row[x - 1].abs_diff(row[x + 1]).max(above[x].abs_diff(below[x]))
            };
            changes[y * width + x] = step(rows[0]).max(step(rows[1]));
        }
    }
    let ends = |start: f32, limit: usize| {
        (start as usize).min(limit)..((start + board.side) as usize).min(limit)
    };
    for y in ends(board.top, height) {
        changes[y * width..][ends(board.left, width)].fill(u8::MAX);
    }
    changes
}

/// The regions of even colour that are square and mostly solid. A letter is a hole in one.
fn smooth_squares(changes: &[u8], width: usize, step: u8) -> Vec<Area> {
    // The rim is closed, so every open pixel has four neighbours.
    let mut is_open: Vec<bool> = changes.iter().map(|&change| change <= step).collect();
    let (mut squares, mut waiting) = (Vec::new(), Vec::new());
    for seed in 0..changes.len() {
        if !std::mem::take(&mut is_open[seed]) {
            continue;
        }
        let (mut left, mut right, mut bottom, mut pixels) = (width, 0, 0, 0);
        waiting.push(seed);
        while let Some(at) = waiting.pop() {
            let (x, y) = (at % width, at / width);
            (left, right, bottom) = (left.min(x), right.max(x), bottom.max(y));
            pixels += 1;
            let around = [at - 1, at + 1, at - width, at + width];
            waiting.extend(around.into_iter().filter(|&next| std::mem::take(&mut is_open[next])));
        }
        let top = seed / width;
        let (across, down) = ((right + 1 - left) as f32, (bottom + 1 - top) as f32);
        if (0.8..1.25).contains(&(across / down)) && pixels as f32 > 0.35 * across * down {
            // The face stops short of its own edge, and a board's square includes half a gutter.
            let side = (across + down) / 2.0 * 1.04 + 2.0;
            let centred = |start: usize, length: f32| start as f32 + (length - side) / 2.0;
            squares.push(Area { left: centred(left, across), top: centred(top, down), side });
        }
    }
    squares
}
