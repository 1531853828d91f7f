//! Moves as players and GCG files write them: `8D WIN.Y`, `-IIU`, `pass`.

use super::error::{NotationError, excerpt};
use super::tiles::Piece;
use crate::{
    Board, BoardTile, Direction, Move, PlacementError, Play, RACK_SIZE, Rack, Rules, Square, Tile,
};

/// One square of a written word.
#[derive(Clone, Copy)]
pub(super) enum Written {
    /// A letter, which may be new or on the board already.
    Letter(BoardTile),
    /// `.`, or a letter in parentheses.
    Filled(Option<BoardTile>),
}

impl Rules {
    /// A play's tiles as GCG writes them, with `.` for a square already filled.
    pub fn play_text(&self, play: &Play) -> String {
        self.pieces_text(
            play.squares().map(|(_, tile)| tile.map_or(Piece::Other('.'), Piece::Tile)),
        )
    }

    /// A play's whole word, spelled out. `board` may be from before the play or after it.
    pub fn word_text(&self, board: &Board, play: &Play) -> String {
        self.board_tiles_text(
            play.squares().filter_map(|(square, tile)| tile.or(board.get(square))),
        )
    }

    /// A play's whole word with the older tiles in parentheses, as in `WIN(D)Y`.
    pub fn marked_word_text(&self, board: &Board, play: &Play) -> String {
        let squares: Vec<_> = play.squares().collect();
        let run_text = |run: &[(Square, Option<BoardTile>)]| {
            let tiles = run.iter().filter_map(|&(square, tile)| tile.or(board.get(square)));
            let text = self.board_tiles_text(tiles);
            if run[0].1.is_some() { text } else { format!("({text})") }
        };
        squares
            .chunk_by(|left, right| left.1.is_some() == right.1.is_some())
            .map(run_text)
            .collect()
    }

    /// A move in the form that [`Rules::parse_move`] reads: `8D WIN.Y`, `-IIU` or `pass`.
    pub fn move_text(&self, action: &Move) -> String {
        match action {
            Move::Play(play) => {
                format!("{} {}", play.start().coordinate(play.direction()), self.play_text(play))
            }
            Move::Exchange(tiles) => format!("-{}", self.rack_text(*tiles)),
            Move::Pass => "pass".to_owned(),
        }
    }

    /// Reads a move that the holder of `rack` typed, and checks that it fits the board and the rack.
    /// Its words are not looked up.
    ///
    /// A play is a coordinate and a word, in which a small letter or `[A?]` is a blank and a filled square
    /// is `.` or its letter. In a play typed wholly in lower case, blanks stand only for letters
    /// that the rack lacks. An exchange is `-ABC` or `exchange ABC`; a pass is `-` or `pass`.
    ///
    /// # Errors
    /// If the text is no move, or the move does not fit the board or the rack.
    pub fn parse_move(&self, text: &str, board: &Board, rack: Rack) -> Result<Move, NotationError> {
        let action = self.read_move(text, board, rack, |used| rack.without(used).is_ok())?;
        match rack.without(action.used()) {
            Ok(_) => Ok(action),
            Err(tile) => Err(NotationError::NotOnRack {
                tile: self.tile_text(tile),
                rack: self.rack_text(rack),
            }),
        }
    }

    /// As [`Rules::parse_move`], without checking the tiles against the rack, which may be a part of
    /// the whole. `may_hold` tells whether the whole may have certain tiles.
    pub(crate) fn read_move(
        &self,
        text: &str,
        board: &Board,
        rack: Rack,
        may_hold: impl Fn(Rack) -> bool,
    ) -> Result<Move, NotationError> {
        let text = text.trim();
        let (head, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let is = |names: &[&str]| names.iter().any(|name| head.eq_ignore_ascii_case(name));
        let action = if is(&["pass", "-"]) && rest.is_empty() {
            Move::Pass
        } else if let Some(tiles) =
            text.strip_prefix('-').or(is(&["exchange", "exch", "ex", "swap"]).then_some(rest))
        {
            Move::Exchange(self.parse_rack(tiles)?)
        } else if rest.is_empty() {
            return Err(NotationError::NotAMove { found: excerpt(text) });
        } else {
            let play = self.parse_play(head, rest.trim(), board)?;
            board.check(&play, self.layout())?;
            // Tiles in parentheses are on the board, where their case is not the typist's choice.
            let is_lower_case =
                rest.split(['(', ')']).step_by(2).all(|new| self.is_all_lower_case(new));
            let is_casual =
                !head.bytes().any(|byte| byte.is_ascii_uppercase()) || !may_hold(play.used());
            Move::Play(if is_lower_case && is_casual {
                with_fewest_blanks(play, rack)
            } else {
                play
            })
        };
        if action == Move::Exchange(Rack::EMPTY) {
            return Err(NotationError::NotAMove { found: excerpt(text) });
        }
        Ok(action)
    }

    /// Reads a play that fits `board`, whether or not it joins the tiles there. Tiles that touch
    /// either end of the written word become part of it.
    ///
    /// # Errors
    /// If the coordinate or a letter is unknown, or the word does not fit the board.
    pub fn parse_play(
        &self,
        coordinate: &str,
        word: &str,
        board: &Board,
    ) -> Result<Play, NotationError> {
        let (start, direction) = self.parse_coordinate(coordinate)?;
        let mut laid = Vec::new();
        for (n, written) in self.written(word)?.into_iter().enumerate() {
            let square = start.forward(direction, n);
            match (written, board.get(square)) {
                _ if !square.is_within(board.size()) => return Err(PlacementError::OffBoard.into()),
                (Written::Letter(tile), None) => laid.push((square, tile)),
                (Written::Filled(_), None) => return Err(PlacementError::Gap { square }.into()),
                (Written::Letter(tile) | Written::Filled(Some(tile)), Some(there))
                    if tile.letter() != there.letter() =>
                {
                    return Err(PlacementError::Occupied { square }.into());
                }
                (_, Some(_)) => {}
            }
        }
        play_of(board, &laid, direction)
    }

    /// The play that lays these tiles, given in any order, and checks that it fits `board`.
    ///
    /// # Errors
    /// If the tiles are not in one unbroken line, or the play breaks another rule of placement.
    pub fn play_from_tiles(
        &self,
        tiles: &[(Square, BoardTile)],
        board: &Board,
    ) -> Result<Play, NotationError> {
        let mut laid = tiles.to_vec();
        laid.sort_unstable();
        let is_in_line = |line: fn(Square) -> usize| {
            laid.windows(2).all(|pair| line(pair[0].0) == line(pair[1].0))
        };
        let direction = if is_in_line(Square::row) { Direction::Across } else { Direction::Down };
        let play = play_of(board, &laid, direction)?;
        if !play.placements().eq(laid.iter().copied()) {
            return Err(NotationError::TilesNotInLine);
        }
        board.check(&play, self.layout())?;
        Ok(play)
    }

    /// Reads a play that is on `board` already. Only `.` and parentheses mark tiles as older.
    ///
    /// # Errors
    /// If the coordinate or a letter is unknown, or the board does not hold the word.
    pub fn parse_past_play(
        &self,
        coordinate: &str,
        word: &str,
        board: &Board,
    ) -> Result<Play, NotationError> {
        let (start, direction) = self.parse_coordinate(coordinate)?;
        let mut before = board.clone();
        for (n, written) in self.written(word)?.into_iter().enumerate() {
            let square = start.forward(direction, n);
            match (written, board.get(square)) {
                (Written::Letter(tile), Some(there)) if tile.letter() == there.letter() => {
                    before.set(square, None)
                }
                (Written::Filled(_), Some(_)) => {}
                _ => return Err(NotationError::NotOnBoard { square }),
            }
        }
        // The board, not the case that was typed, says which tiles are blanks.
        let laid: Vec<_> =
            board.tiles().filter(|&(square, _)| before.get(square).is_none()).collect();
        whole_word(&before, &laid, direction)
    }

    /// Reads a square's name, such as `H8` or `8H`, in either case.
    ///
    /// # Errors
    /// If the board has no such square.
    pub fn parse_square(&self, text: &str) -> Result<Square, NotationError> {
        Ok(self.parse_coordinate(text.trim())?.0)
    }

    fn parse_coordinate(&self, text: &str) -> Result<(Square, Direction), NotationError> {
        let last = Square::new(self.layout().size() - 1, self.layout().size() - 1);
        Square::parse_coordinate(text, self.layout().size())
            .ok_or_else(|| NotationError::Coordinate { found: excerpt(text), last })
    }

    pub(super) fn written(&self, word: &str) -> Result<Vec<Written>, NotationError> {
        let mut squares = Vec::new();
        let mut in_parentheses = false;
        for piece in self.pieces(word) {
            match piece {
                Piece::Tile(tile) if in_parentheses => squares.push(Written::Filled(Some(tile))),
                Piece::Tile(tile) => squares.push(Written::Letter(tile)),
                Piece::Other('.') => squares.push(Written::Filled(None)),
                Piece::Other(mark @ ('(' | ')')) => in_parentheses = mark == '(',
                Piece::Other(found) => return Err(self.unknown_tile(found)),
            }
        }
        Ok(squares)
    }
}

/// As [`whole_word`], but one tile that makes only a cross-word is a play in that word's direction.
fn play_of(
    board: &Board,
    laid: &[(Square, BoardTile)],
    direction: Direction,
) -> Result<Play, NotationError> {
    let is_only_a_cross_word = matches!(*laid, [(square, _)]
        if !board.has_neighbour(square, direction) && board.has_neighbour(square, direction.other()));
    whole_word(board, laid, if is_only_a_cross_word { direction.other() } else { direction })
}

/// The play that lays these tiles, which are in reading order with only filled squares between them.
fn whole_word(
    board: &Board,
    laid: &[(Square, BoardTile)],
    direction: Direction,
) -> Result<Play, NotationError> {
    let wrong_count = || NotationError::TilesLaid { found: laid.len(), limit: RACK_SIZE };
    let start = board.run_start(laid.first().ok_or_else(wrong_count)?.0, direction);
    let word = (0..board.size()).map(|n| start.forward(direction, n)).map_while(|square| {
        let new = laid.iter().find(|entry| entry.0 == square).map(|entry| entry.1);
        (new.is_some() || board.get(square).is_some()).then_some(new)
    });
    Play::new(start, direction, word).ok_or_else(wrong_count)
}

/// The same letters, played with their own tiles while the rack has them and then with its blanks.
fn with_fewest_blanks(play: Play, mut rack: Rack) -> Play {
    let mut choose = |tile: BoardTile| {
        let needs_blank = !rack.remove(Tile::of(tile.letter())) && rack.remove(Tile::BLANK);
        BoardTile::new(tile.letter(), needs_blank)
    };
    Play::new(play.start(), play.direction(), play.squares().map(|(_, tile)| tile.map(&mut choose)))
        .unwrap_or(play)
}
