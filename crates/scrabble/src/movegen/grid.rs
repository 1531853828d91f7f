//! The board as the generator sees it: rows and columns alike as lanes, with what each empty
//! square's neighbours allow worked out in advance and kept up to date.

use multiversion::multiversion;
use wordwright_lexicon::{Graph, Node};

use crate::bits::ones;
use crate::lane::{MAX_LANES, crossing, locate, run_end, run_start, square_at};
use crate::{Board, BoardTile, Direction, MAX_BOARD_SIZE, Play, Rules, Square, Tile};

const ANY_LETTER: u64 = u64::MAX >> 1;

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
    /// The lanes that have changed since the window tables last read them.
    pub(super) stale: u64,
    /// Indexed by [`Tile::index`].
    pub(super) tile_points: [u8; Tile::KINDS],
    pub(super) bingo_bonus: i32,
    pub(super) board: Board,
    start: Square,
    is_symmetric: bool,
    journal: Vec<Saved>,
    /// Each play that can be undone, with the journal's length before it.
    plays: Vec<(Play, usize)>,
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
        let empty = Lane { filled: 0, hooked: 0, letters: nothing, points: nothing, cells };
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
            stale: (1 << (2 * layout.size())) - 1,
            tile_points: std::array::from_fn(points),
            bingo_bonus: rules.bingo_bonus(),
            board: Board::new(layout),
            start: layout.start(),
            is_symmetric: layout.is_symmetric(),
            journal: Vec::new(),
            plays: Vec::new(),
        }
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
        if *board != self.board {
            load(self, board, graph);
        }
        self.journal.clear();
        self.plays.clear();
    }

    pub(super) fn place(&mut self, play: &Play, graph: Graph) {
        self.plays.push((*play, self.journal.len()));
        place(self, play, graph);
    }

    /// Takes the latest play off, if there is one.
    pub(super) fn undo(&mut self) -> Option<Play> {
        let (play, mark) = self.plays.pop()?;
        for saved in self.journal.drain(mark..).rev() {
            let lane = &mut self.lanes[usize::from(saved.lane)];
            lane.hooked = saved.hooked;
            lane.cells[usize::from(saved.place)] = saved.cell;
            self.stale |= 1 << saved.lane;
        }
        for (square, _) in play.placements() {
            self.set_square(square, None);
        }
        self.note_opening();
        Some(play)
    }

    /// The opening anchor comes and goes with the first tile, wherever that is.
    fn note_opening(&mut self) {
        if self.board.is_empty() {
            self.stale = (1 << (2 * self.size)) - 1;
        }
    }

    #[inline(always)]
    fn set_square(&mut self, square: Square, tile: Option<BoardTile>) {
        self.board.set(square, tile);
        for direction in [Direction::Across, Direction::Down] {
            let (index, place) = locate(square, direction);
            let lane = &mut self.lanes[index];
            self.stale |= 1 << index;
            lane.filled &= !(1 << place);
            if let Some(tile) = tile {
                lane.filled |= 1 << place;
                lane.letters[place] = tile.letter().index() as u8;
                lane.points[place] = self.tile_points[tile.tile().index()];
            }
        }
    }

    /// Refreshes the empty squares at both ends of the run that covers `place`.
    #[inline(always)]
    fn refresh_ends(&mut self, index: usize, place: usize, graph: Graph) {
        let lane = &self.lanes[index];
        let (start, end) = (lane.run_start(place), lane.run_end(place));
        if start > 0 {
            self.refresh(index, start - 1, graph);
        }
        if end < self.size {
            self.refresh(index, end, graph);
        }
    }

    /// Reads the runs on both sides of an empty square, for this lane and the one that crosses it.
    #[inline(always)]
    fn refresh(&mut self, index: usize, place: usize, graph: Graph) {
        let (cross_index, cross_place) = crossing(index, place);
        self.save(index, place);
        self.save(cross_index, cross_place);

        let lane = &mut self.lanes[index];
        let (start, end) = (lane.run_start(place), lane.run_end(place));
        let (prefix, suffix) = (&lane.letters[start..place], &lane.letters[place + 1..end]);
        let before = read(graph, graph.forward_root(), prefix.iter());
        let after = read(graph, graph.backward_root(), suffix.iter().rev());
        let is_hooked = end - start > 1;
        let cross =
            if is_hooked { hooks(graph, before, after, prefix, suffix) } else { ANY_LETTER };
        let before_points = lane.points_of(start, place);
        let after_points = lane.points_of(place + 1, end);
        lane.cells[place] =
            Cell { before, after, before_points, after_points, ..lane.cells[place] };

        let lane = &mut self.lanes[cross_index];
        lane.hooked = lane.hooked & !(1 << cross_place) | u32::from(is_hooked) << cross_place;
        let cell = &mut lane.cells[cross_place];
        cell.cross = cross;
        cell.side_points =
            (before_points + after_points) * u16::from(cell.word_factor) + cell.bonus;
        cell.side_factor = u8::from(is_hooked) * cell.letter_factor * cell.word_factor;
    }

    #[inline(always)]
    fn save(&mut self, index: usize, place: usize) {
        let lane = &self.lanes[index];
        let (hooked, cell) = (lane.hooked, lane.cells[place]);
        self.journal.push(Saved { lane: index as u8, place: place as u8, hooked, cell });
        self.stale |= 1 << index;
    }
}

/// Follows `letters` from `node`.
#[inline(always)]
fn read<'a>(graph: Graph, mut node: Node, letters: impl Iterator<Item = &'a u8>) -> Node {
    for &letter in letters {
        node = graph.step(node, letter);
    }
    node
}

/// The letters that make a word between `prefix` and `suffix`, whose states are given.
#[inline(always)]
fn hooks(graph: Graph, before: Node, after: Node, prefix: &[u8], suffix: &[u8]) -> u64 {
    let candidates = ones(before.letters() & after.letters());
    let mut found = 0;
    // Either state leads to the same answer; the one that has read more leaves less to read.
    if prefix.len() >= suffix.len() {
        for letter in candidates {
            let end = read(graph, graph.follow(before, letter as u8), suffix.iter());
            found |= u64::from(end.is_word()) << letter;
        }
    } else {
        for letter in candidates {
            let end = read(graph, graph.follow(after, letter as u8), prefix.iter().rev());
            found |= u64::from(end.is_word()) << letter;
        }
    }
    found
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

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn load(grid: &mut Grid, board: &Board, graph: Graph) {
    for row in 0..grid.size {
        for column in 0..grid.size {
            let square = Square::on_board(row, column);
            if board.get(square) != grid.board.get(square) {
                grid.set_square(square, board.get(square));
            }
        }
    }
    grid.stale = (1 << (2 * grid.size)) - 1;
    for index in 0..2 * grid.size {
        // Only a square that has a run beside it, or had one, can differ from a plain one.
        let filled = grid.lanes[index].filled;
        for place in ones(grid.empty_squares(index)) {
            let (cross_index, cross_place) = crossing(index, place);
            let had_run = grid.lanes[cross_index].hooked >> cross_place;
            if (had_run | (filled << 1 | filled >> 1) >> place) & 1 != 0 {
                grid.refresh(index, place, graph);
            }
        }
    }
}
