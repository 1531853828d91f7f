//! The board as the generator sees it: rows and columns alike as lanes, with what each empty
//! square's neighbours allow worked out in advance and kept up to date.

use multiversion::multiversion;
use wordwright_lexicon::{Graph, Node};

use super::changes::Changes;
use super::pattern::Pattern;
use super::runs::{ANY_LETTER, LoneTiles, NO_LETTER, Sides};
use crate::bits::ones;
use crate::lane::{MAX_LANES, crossing, locate, run_end, run_start, square_at};
use crate::{Board, BoardTile, Direction, MAX_BOARD_SIZE, Play, Rules, Square, Tile};

/// One square of a lane. A run is the unbroken row of tiles next to an empty square.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    /// The letters that make a good cross-word here.
    pub(super) cross: u64,
    /// The state after reading the run before this square forwards.
    pub(super) before: Node,
    /// The state after reading the run after this square backwards.
    pub(super) after: Node,
    pub(super) before_points: u16,
    pub(super) after_points: u16,
    /// What any tile earns here apart from the main word and its own points.
    pub(super) side_points: u16,
    /// How many times a tile's own points count in the cross-word: 0 if there is none.
    pub(super) side_factor: u8,
    pub(super) letter_factor: u8,
    pub(super) word_factor: u8,
    bonus: u16,
}

impl Cell {
    /// The letters that can go here when the word starts here or with the run before.
    #[inline(always)]
    pub(super) fn first_letters(&self) -> u64 {
        self.later_letters() & self.before.letters()
    }

    /// The letters that can go here when the word may start anywhere.
    #[inline(always)]
    pub(super) fn later_letters(&self) -> u64 {
        self.cross & self.after.letters()
    }
}

#[derive(Clone)]
pub(super) struct Lane {
    pub(super) filled: u32,
    /// The squares that have, or had when they were covered, a tile beside them in the next lane.
    pub(super) hooked: u32,
    /// The letters and points of the tiles; of no meaning on empty squares.
    pub(super) letters: [u8; MAX_BOARD_SIZE],
    points: [u8; MAX_BOARD_SIZE],
    pub(super) cells: [Cell; MAX_BOARD_SIZE],
    pub(super) pattern: Pattern,
}

impl Lane {
    #[inline(always)]
    pub(super) fn run_start(&self, place: usize) -> usize {
        run_start(self.filled, place)
    }

    #[inline(always)]
    pub(super) fn run_end(&self, place: usize) -> usize {
        run_end(self.filled, place)
    }

    #[inline(always)]
    fn points_of(&self, start: usize, end: usize) -> u16 {
        self.points[start..end].iter().map(|&points| u16::from(points)).sum()
    }
}

/// A cell as it was before a play changed it.
#[derive(Clone)]
struct Saved {
    lane: u8,
    place: u8,
    hooked: u32,
    cell: Cell,
}

#[derive(Clone)]
pub(super) struct Grid {
    pub(super) size: usize,
    pub(super) lanes: Box<[Lane; MAX_LANES]>,
    /// What has changed since the window tables last read the grid.
    stale: Changes,
    /// How often they have read it.
    readings: u64,
    lone_tiles: LoneTiles,
    /// Indexed by [`Tile::index`].
    pub(super) tile_points: [u8; Tile::KINDS],
    /// The same by [a laid tile's bits](BoardTile::from_bits), with 0 for a blank.
    pub(super) laid_points: [u8; 256],
    pub(super) bingo_bonus: i32,
    pub(super) board: Board,
    start: Square,
    is_symmetric: bool,
    journal: Vec<Saved>,
    plays: Vec<Laid>,
}

/// A play that can be undone, with the state before it.
#[derive(Clone)]
struct Laid {
    play: Play,
    journal_len: usize,
    stale: Changes,
    readings: u64,
    /// Those of this play and the ones before it.
    changes: Changes,
}

impl Grid {
    pub(super) fn new(rules: &Rules, graph: Graph) -> Grid {
        let layout = rules.layout();
        let plain = Cell {
            cross: ANY_LETTER,
            before: graph.forward_root(),
            after: graph.backward_root(),
            before_points: 0,
            after_points: 0,
            side_points: 0,
            side_factor: 0,
            letter_factor: 1,
            word_factor: 1,
            bonus: 0,
        };
        let nothing = [0; MAX_BOARD_SIZE];
        let cells = [plain; MAX_BOARD_SIZE];
        let pattern = Pattern::new(ANY_LETTER);
        let empty =
            Lane { filled: 0, hooked: 0, letters: nothing, points: nothing, cells, pattern };
        let mut lanes: Box<[Lane; MAX_LANES]> = Box::new(std::array::from_fn(|_| empty.clone()));
        for lane in 0..2 * layout.size() {
            for place in 0..layout.size() {
                let (square, _) = square_at(lane, place);
                let cell = &mut lanes[lane].cells[place];
                cell.letter_factor = layout.premium(square).letter_factor() as u8;
                cell.word_factor = layout.premium(square).word_factor() as u8;
                cell.bonus = layout.bonus_at(square) as u16;
                cell.side_points = cell.bonus;
            }
        }
        let points = |index| rules.tiles().points(Tile::from_index(index)) as u8;
        Grid {
            size: layout.size(),
            lanes,
            stale: Changes::all(layout.size()),
            readings: 0,
            lone_tiles: LoneTiles::new(graph),
            tile_points: std::array::from_fn(points),
            laid_points: std::array::from_fn(|bits| {
                if bits < NO_LETTER.into() { points(bits + 1) } else { 0 }
            }),
            bingo_bonus: rules.bingo_bonus(),
            board: Board::new(layout),
            start: layout.start(),
            is_symmetric: layout.is_symmetric(),
            journal: Vec::new(),
            plays: Vec::new(),
        }
    }

    /// What has changed since this was last asked.
    #[inline(always)]
    pub(super) fn take_stale(&mut self) -> Changes {
        self.readings += 1;
        std::mem::replace(&mut self.stale, Changes::NONE)
    }

    /// The squares whose tiles or cross-words have changed through the plays that can be undone.
    #[inline(always)]
    pub(super) fn changes(&self) -> Changes {
        self.plays.last().map_or(Changes::NONE, |laid| laid.changes)
    }

    /// The empty squares of a lane, one of which every play along it must cover.
    #[inline(always)]
    pub(super) fn anchors(&self, lane: usize) -> u32 {
        if self.board.is_empty() {
            return self.opening_anchor(lane);
        }
        let Lane { filled, hooked, .. } = self.lanes[lane];
        (hooked | filled << 1 | filled >> 1) & self.empty_squares(lane)
    }

    fn opening_anchor(&self, lane: usize) -> u32 {
        let (_, direction) = square_at(lane, 0);
        let (start_lane, place) = locate(self.start, direction);
        let is_mirror = direction == Direction::Down && self.is_symmetric;
        u32::from(lane == start_lane && !is_mirror) << place
    }

    #[inline(always)]
    pub(super) fn empty_squares(&self, lane: usize) -> u32 {
        !self.lanes[lane].filled & ((1 << self.size) - 1)
    }

    /// Whether a word down has one tile laid, which makes a word across too and is listed as that.
    #[inline(always)]
    pub(super) fn is_counted_across(&self, index: usize, start: usize, end: usize) -> bool {
        let lane = &self.lanes[index];
        let laid = !lane.filled & ((1 << end) - (1 << start));
        laid.is_power_of_two() && index % 2 == 1 && laid & lane.hooked != 0
    }

    /// Takes up another board. Earlier plays can no longer be undone.
    pub(super) fn set_board(&mut self, board: &Board, graph: Graph) {
        assert_eq!(board.size(), self.size, "the board is not that of the generator's rules");
        load(self, board, graph);
        self.journal.clear();
        self.plays.clear();
    }

    pub(super) fn place(&mut self, play: &Play, graph: Graph) {
        let (journal_len, readings) = (self.journal.len(), self.readings);
        let stale = std::mem::replace(&mut self.stale, Changes::NONE);
        place(self, play, graph);
        let changes = self.changes().with(&self.stale);
        self.stale = self.stale.with(&stale);
        self.plays.push(Laid { play: *play, journal_len, stale, readings, changes });
    }

    /// Takes the latest play off, if there is one.
    pub(super) fn undo(&mut self) -> Option<Play> {
        let Laid { play, journal_len, stale, readings, .. } = self.plays.pop()?;
        for saved in self.journal.drain(journal_len..).rev() {
            let lane = &mut self.lanes[usize::from(saved.lane)];
            lane.hooked = saved.hooked;
            lane.cells[usize::from(saved.place)] = saved.cell;
            lane.pattern.set_empty(usize::from(saved.place), saved.cell.cross);
            self.stale.add(usize::from(saved.lane), usize::from(saved.place));
        }
        for (square, _) in play.placements() {
            self.set_square(square, None);
        }
        self.note_opening();
        // Tables that never saw the play are as fresh as they were before it.
        if readings == self.readings {
            self.stale = stale;
        }
        Some(play)
    }

    /// The opening anchor comes and goes with the first tile, wherever that is.
    fn note_opening(&mut self) {
        if self.board.is_empty() {
            self.stale = Changes::all(self.size);
        }
    }

    #[inline(always)]
    fn set_square(&mut self, square: Square, tile: Option<BoardTile>) {
        self.board.set(square, tile);
        for direction in [Direction::Across, Direction::Down] {
            let (index, place) = locate(square, direction);
            let lane = &mut self.lanes[index];
            self.stale.add(index, place);
            lane.filled &= !(1 << place);
            if let Some(tile) = tile {
                lane.filled |= 1 << place;
                lane.letters[place] = tile.letter().index() as u8;
                lane.points[place] = self.tile_points[tile.tile().index()];
                lane.pattern.set_tile(place, lane.letters[place]);
            } else {
                lane.pattern.set_empty(place, lane.cells[place].cross);
            }
        }
    }

    /// Refreshes the empty squares at both ends of the run that covers `place`.
    #[inline(always)]
    fn refresh_ends(&mut self, index: usize, place: usize, graph: Graph) {
        let lane = &self.lanes[index];
        let (start, end) = (lane.run_start(place), lane.run_end(place));
        if start > 0 {
            self.save(index, start - 1);
            self.refresh(index, start - 1, graph);
        }
        if end < self.size {
            self.save(index, end);
            self.refresh(index, end, graph);
        }
    }

    /// Reads the runs on both sides of an empty square, for this lane and the one that crosses it.
    #[inline(always)]
    fn refresh(&mut self, index: usize, place: usize, graph: Graph) {
        let (cross_index, cross_place) = crossing(index, place);
        self.stale.add(cross_index, cross_place);
        let lane = &mut self.lanes[index];
        let (start, end) = (lane.run_start(place), lane.run_end(place));
        let is_hooked = end - start > 1;
        let (Sides { before, after, hooks: cross }, before_points, after_points) =
            if end - start <= 2 {
                let is_after = end > place + 1;
                let beside = start + usize::from(is_after);
                let letter = if is_hooked { lane.letters[beside] } else { NO_LETTER };
                let points = u16::from(lane.points[beside]);
                let sides = self.lone_tiles.beside(letter, is_after);
                (sides, points * u16::from(start < place), points * u16::from(is_after))
            } else {
                let sides =
                    Sides::read(graph, &lane.letters[start..place], &lane.letters[place + 1..end]);
                (sides, lane.points_of(start, place), lane.points_of(place + 1, end))
            };
        lane.cells[place] =
            Cell { before, after, before_points, after_points, ..lane.cells[place] };

        let lane = &mut self.lanes[cross_index];
        lane.hooked = lane.hooked & !(1 << cross_place) | u32::from(is_hooked) << cross_place;
        lane.pattern.set_empty(cross_place, cross);
        let cell = &mut lane.cells[cross_place];
        cell.cross = cross;
        cell.side_points =
            (before_points + after_points) * u16::from(cell.word_factor) + cell.bonus;
        cell.side_factor = u8::from(is_hooked) * cell.letter_factor * cell.word_factor;
    }

    /// Notes a square as it is, in both its lanes.
    #[inline(always)]
    fn save(&mut self, index: usize, place: usize) {
        let saved = [(index, place), crossing(index, place)].map(|(index, place)| {
            let lane = &self.lanes[index];
            Saved {
                lane: index as u8,
                place: place as u8,
                hooked: lane.hooked,
                cell: lane.cells[place],
            }
        });
        self.journal.extend(saved);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn place(grid: &mut Grid, play: &Play, graph: Graph) {
    grid.note_opening();
    let (lane, start) = locate(play.start(), play.direction());
    let laid = play.laid_mask() << start;
    for (place, &tile) in ones(laid).zip(play.tiles()) {
        grid.set_square(square_at(lane, place).0, Some(tile));
    }
    grid.refresh_ends(lane, start, graph);
    for place in ones(laid) {
        let (cross_lane, cross_place) = crossing(lane, place);
        grid.refresh_ends(cross_lane, cross_place, graph);
    }
}

/// Changes the squares on which `board` differs, and reads again only the runs that they touch.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn load(grid: &mut Grid, board: &Board, graph: Graph) {
    let (mut changed, was_empty) = (Changes::NONE, grid.board.is_empty());
    for row in 0..grid.size {
        for column in ones(board.differences(&grid.board, row)) {
            let square = Square::on_board(row, column);
            grid.set_square(square, board.get(square));
            for direction in [Direction::Across, Direction::Down] {
                let (index, place) = locate(square, direction);
                changed.add(index, place);
            }
        }
    }
    if was_empty != grid.board.is_empty() {
        grid.stale = Changes::all(grid.size);
    }
    for index in ones(changed.lanes) {
        // A square sees a change only through an unbroken run of tiles.
        let (filled, mut seen) = (grid.lanes[index].filled, changed.places[index]);
        let spread = |squares: u32| squares | squares << 1 | squares >> 1;
        while spread(seen) & filled & !seen != 0 {
            seen |= spread(seen) & filled;
        }
        for place in ones(spread(seen) & grid.empty_squares(index)) {
            // Only a square that has a run beside it, or had one, can differ from a plain one.
            let (cross_index, cross_place) = crossing(index, place);
            let had_run = grid.lanes[cross_index].hooked >> cross_place;
            if (had_run | spread(filled) >> place) & 1 != 0 {
                grid.refresh(index, place, graph);
            }
        }
    }
}
