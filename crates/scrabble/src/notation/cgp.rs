//! CGP: one position on one line.

use std::fmt;

use super::error::{NotationError, number};
use super::header::Header;
use super::moves::Written;
use super::tiles::Piece;
use crate::{Board, ByPlayer, Move, Position, Rack, Rules, Setup, Square};

/// Our own operation, for the opponent's tiles that a withdrawn phony showed.
const SEEN: &str = "seen";
/// Our own operation, for [`Setup::turns_left`].
const TURNS_LEFT: &str = "left";

/// A CGP line, cut into its fields: `BOARD RACKS SCORES ZEROS [op args;]...`.
///
/// Its operations may name the rules by which its tiles are read, so reading takes two steps:
/// [`Cgp::parse`], then [`Cgp::position`]. It displays as CGP again, with all its operations.
///
/// ```
/// use wordwright_scrabble::{Cgp, Rules};
///
/// let line = "15/15/15/15/15/15/15/7CAt5/15/15/15/15/15/15/15 EIRS/ 0/8 0 lex NWL20;";
/// let cgp = Cgp::parse(line)?;
/// assert_eq!(cgp.operation("lex"), Some("NWL20"));
/// assert_eq!(cgp.position(&Rules::english())?.spread(), -8);
/// assert_eq!(cgp.to_string(), line);
/// # Ok::<(), wordwright_scrabble::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cgp {
    board: String,
    racks: ByPlayer<String>,
    scores: ByPlayer<i32>,
    scoreless_turns: usize,
    operations: Vec<(String, String)>,
}

impl Cgp {
    /// Cuts a line into its fields. Those after the board may be left out, from the right.
    ///
    /// # Errors
    /// If the line is empty, or a field has the wrong form.
    pub fn parse(text: &str) -> Result<Cgp, NotationError> {
        let mut words = text.split_whitespace();
        let board = words.next().ok_or(NotationError::EmptyPosition)?.to_owned();
        let racks = ByPlayer(pair(words.next().unwrap_or("/"), "racks")?.map(str::to_owned));
        let [ours, theirs] =
            pair(words.next().unwrap_or("0/0"), "scores")?.map(|score| number(score, "score"));
        let scoreless_turns = number::<u8>(words.next().unwrap_or("0"), "scoreless_turns")?.into();
        Ok(Cgp {
            board,
            racks,
            scores: ByPlayer([ours?, theirs?]),
            scoreless_turns,
            operations: operations(words),
        })
    }

    /// The line for a position. Its operations name the rules, unless they are the standard English ones.
    pub fn of(position: &Position, rules: &Rules) -> Cgp {
        let mut setup = position.setup().clone();
        // The last move may be all that shows a last turn, and is not written.
        setup.turns_left = setup.turns_left.or(position.turns_left().filter(|&turns| turns == 1));
        Cgp::of_setup(&setup, rules)
    }

    /// The line for a setup, which need not be a possible position.
    pub fn of_setup(setup: &Setup, rules: &Rules) -> Cgp {
        let rows: Vec<String> =
            (0..setup.board.size()).map(|row| row_text(&setup.board, row, rules)).collect();
        let shown =
            Some(setup.shown_tiles.common(setup.racks[1])).filter(|tiles| !tiles.is_empty());
        let seen = shown.map(|tiles| (SEEN.to_owned(), rules.rack_text(tiles)));
        let left = setup.turns_left.map(|turns| (TURNS_LEFT.to_owned(), turns.to_string()));
        Cgp {
            board: rows.join("/"),
            racks: setup.racks.map(|rack| rules.rack_text(rack)),
            scores: setup.scores,
            scoreless_turns: setup.scoreless_turns,
            operations: seen.into_iter().chain(left).collect(),
        }
        .with_header(&Header::new(rules, None))
    }

    /// The same line with the operations that say what `header` does. Of its own it keeps only
    /// `seen` and `left`.
    #[must_use]
    pub fn with_header(mut self, header: &Header) -> Cgp {
        self.operations.retain(|(name, _)| name == SEEN || name == TURNS_LEFT);
        self.operations.splice(..0, header.operations());
        self
    }

    /// What the operations say about the rules and the words.
    pub fn header(&self) -> Header {
        Header::of_operations(|name| self.operation(name))
    }

    /// The first field: the board alone, which is a CGP line too.
    pub fn board(&self) -> &str {
        &self.board
    }

    /// The operands of the first operation of that name, such as `lex`.
    pub fn operation(&self, name: &str) -> Option<&str> {
        self.operations
            .iter()
            .find(|operation| operation.0 == name)
            .map(|operation| operation.1.as_str())
    }

    /// Reads the tiles, without checking that the tile set has them all.
    ///
    /// # Errors
    /// If the board or the letters do not suit the rules.
    pub fn setup(&self, rules: &Rules) -> Result<Setup, NotationError> {
        let mut setup = Setup::new(rules);
        let found = self.board.split('/').count();
        if found != setup.board.size() {
            return Err(NotationError::RowCount { found, expected: setup.board.size() });
        }
        for (row, text) in self.board.split('/').enumerate() {
            read_row(text, row, &mut setup.board, rules)?;
        }
        setup.racks[0] = rules.parse_rack(&self.racks[0])?;
        if self.operation("oru").is_none() {
            setup.racks[1] = rules.parse_rack(&self.racks[1])?;
        }
        setup.scores = self.scores;
        setup.scoreless_turns = self.scoreless_turns;
        setup.turns_left =
            self.operation(TURNS_LEFT).map(|turns| number(turns, "turns_left")).transpose()?;
        setup.last_move =
            self.operation("lm").and_then(|operand| last_move(operand, &setup.board, rules));
        let withdrawn =
            self.operation("lm").and_then(|operand| withdrawn_tiles(operand, &setup.board, rules));
        let seen = self.operation(SEEN).map(|tiles| rules.parse_rack(tiles)).transpose()?;
        if let Some((shown, rack)) =
            seen.or(withdrawn).and_then(|shown| Some((shown, setup.racks[1].union(shown)?)))
        {
            (setup.shown_tiles, setup.racks[1]) = (shown, rack);
        }
        Ok(setup)
    }

    /// The position under these rules. Operations that name other rules or words are not acted on.
    ///
    /// # Errors
    /// If the board, the letters or the number of tiles do not suit the rules.
    pub fn position(&self, rules: &Rules) -> Result<Position, NotationError> {
        Ok(Position::new(self.setup(rules)?, rules)?)
    }
}

impl fmt::Display for Cgp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cgp {
            board,
            racks: ByPlayer([rack, their_rack]),
            scores: ByPlayer([score, their_score]),
            scoreless_turns,
            operations,
        } = self;
        write!(f, "{board} {rack}/{their_rack} {score}/{their_score} {scoreless_turns}")?;
        operations.iter().try_for_each(|(name, operands)| match operands.as_str() {
            "" => write!(f, " {name};"),
            operands => write!(f, " {name} {operands};"),
        })
    }
}

fn pair<'a>(field: &'a str, what: &'static str) -> Result<[&'a str; 2], NotationError> {
    match field.split('/').count() {
        1 | 2 => Ok(field.split_once('/').unwrap_or((field, "")).into()),
        found => Err(NotationError::Players { what, found }),
    }
}

/// Reads `name operands;` and also MAGPIE's `-name operands`.
fn operations<'a>(words: impl Iterator<Item = &'a str>) -> Vec<(String, String)> {
    let mut operations = Vec::new();
    for clause in words.collect::<Vec<_>>().join(" ").split(';') {
        let clause = clause.trim();
        let options: Vec<&str> = match clause.strip_prefix('-') {
            Some(options) => options.split(" -").collect(),
            None => vec![clause],
        };
        for option in options.into_iter().filter(|option| !option.is_empty()) {
            let (name, operands) = option.split_once(' ').unwrap_or((option, ""));
            operations.push((name.to_owned(), operands.to_owned()));
        }
    }
    operations
}

fn read_row(text: &str, row: usize, board: &mut Board, rules: &Rules) -> Result<(), NotationError> {
    let (mut column, mut gap) = (0_usize, 0_usize);
    for piece in rules.pieces(text) {
        match piece {
            Piece::Other(digit @ '0'..='9') => {
                gap = gap.saturating_mul(10).saturating_add(digit as usize - '0' as usize)
            }
            Piece::Other(found) => return Err(rules.unknown_tile(found).in_row(row)),
            Piece::Tile(tile) => {
                column = column.saturating_add(std::mem::take(&mut gap));
                if column < board.size() {
                    board.set(Square::new(row, column), Some(tile));
                }
                column = column.saturating_add(1);
            }
        }
    }
    match column.saturating_add(gap) {
        found if found == board.size() => Ok(()),
        found => Err(NotationError::RowLength { row: row + 1, found, expected: board.size() }),
    }
}

fn row_text(board: &Board, row: usize, rules: &Rules) -> String {
    let squares: Vec<_> =
        (0..board.size()).map(|column| board.get(Square::new(row, column))).collect();
    let runs = squares.chunk_by(|left, right| left.is_some() == right.is_some());
    runs.map(|run| {
        if run[0].is_some() {
            rules.board_tiles_text(run.iter().flatten().copied())
        } else {
            run.len().to_string()
        }
    })
    .collect()
}

/// The tiles of the phony that an `lm` operation names.
fn withdrawn_tiles(operand: &str, board: &Board, rules: &Rules) -> Option<Rack> {
    let (coordinate, word) = operand.strip_prefix("phony.")?.split_once('.')?;
    Some(rules.parse_play(coordinate, word, board).ok()?.used())
}

/// The move that an `lm` operation names, where that is certain. CGP spells out the tiles that a
/// play went through, so most plays do not say which tiles were new unless they use `.` as GCG does.
fn last_move(operand: &str, board: &Board, rules: &Rules) -> Option<Move> {
    match operand.split_once('.') {
        None => (operand == "pass").then_some(Move::Pass),
        Some(("ex", tiles)) => {
            rules.parse_rack(tiles).ok().filter(|tiles| !tiles.is_empty()).map(Move::Exchange)
        }
        Some(("phony", _)) => None,
        Some((coordinate, word)) => {
            let play = rules.parse_past_play(coordinate, word, board).ok()?;
            let marks_old_tiles =
                rules.written(word).ok()?.iter().any(|square| matches!(square, Written::Filled(_)));
            (marks_old_tiles || play.tiles().len() == board.tile_count())
                .then_some(Move::Play(play))
        }
    }
}
