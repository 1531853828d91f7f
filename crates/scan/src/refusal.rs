//! The boards that are refused, since their reading would be a position that no one has played.

use crate::BOARD_SIZE;
use crate::error::ScanError;
use crate::grid::Grid;
use crate::picture::{SAME_COLOUR, distance};
use crate::sight::{Face, Sight};

/// Tiles may run together, but every other square has edges around it. A line of the grid with
/// many squares that have neither lies off the board, or under something else.
pub(crate) fn check_whole(grid: &Grid, squares: &[Sight]) -> Result<(), ScanError> {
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
    // Something small that hides tiles shows as bare squares of another colour, which run together.
    let is_hidden = |&at: &usize| {
        grid.sides[at] != Some(4)
            && squares[at].face(Face::Plain) > 0.5
            && is_coloured(&squares[at])
    };
    let hides_tiles = |at: usize| {
        neighbours(at).any(|own| is_hidden(&own))
            && neighbours(at).any(|own| squares[own].is_tile())
    };
    match (0..squares.len()).filter(is_hidden).any(hides_tiles) {
        true => Err(ScanError::BoardCutOff),
        false => Ok(()),
    }
}

/// On a board that is turned over or badly blurred, tiles and labels look a little like many letters.
pub(crate) fn check_legible(squares: &[Sight]) -> Result<(), ScanError> {
    let tiles = || squares.iter().filter(|own| own.is_tile());
    let unclear = tiles().filter(|own| own.faces.iter().all(|&chance| chance < 0.8)).count();
    match unclear > 4 + tiles().count() / 8 {
        true => Err(ScanError::BoardUnclear),
        false => Ok(()),
    }
}

fn neighbours(at: usize) -> impl Iterator<Item = usize> {
    let apart = move |own: usize| {
        (at / BOARD_SIZE).abs_diff(own / BOARD_SIZE) + (at % BOARD_SIZE).abs_diff(own % BOARD_SIZE)
    };
    (0..BOARD_SIZE * BOARD_SIZE).filter(move |&own| apart(own) == 1)
}
