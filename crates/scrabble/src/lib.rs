//! Scrabble for Wordwright: rules, positions, notation, move generation and analysis.
//!
//! The crate does no I/O. This finds the best move of a position:
//!
//! ```
//! use wordwright_lexicon::Lexicon;
//! use wordwright_scrabble::{Board, Leaves, MoveGenerator, Position, Rules, Setup, WordIndex};
//!
//! let rules = Rules::english();
//! let mut board = Board::new(rules.layout());
//! let windy = rules.parse_play("8D", "WINDY", &board)?;
//! assert_eq!(rules.score(&board, &windy), 32);
//! board.place(&windy);
//!
//! let setup = Setup::new(&rules).with_board(board).with_rack(rules.parse_rack("AEIJLUV")?);
//! let position = Position::new(setup.with_scores(0, 32), &rules)?;
//!
//! let (lexicon, _) = Lexicon::parse("javelin\nlie\nwindy", rules.alphabet().clone())?;
//! let mut generator = MoveGenerator::new(&rules, &WordIndex::new(&lexicon));
//! let best = generator.best_move(&position, &Leaves::estimate(&rules));
//! assert_eq!(rules.move_text(&best.action()), "F2 JAVELI.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | pick a board, tiles and a language; read, write, check and score moves | [`RuleSet`], [`Rules`] |
//! | describe a moment in a game | [`Setup`] or [`Cgp`], and then [`Position`] |
//! | list and rank moves | [`WordIndex`], [`MoveGenerator`], [`Leaves`], together a [`Kit`] |
//! | find the best move | [`Adviser`], or one of [`Simulation`], [`PreEndgame`] and [`Endgame`] |
//! | say why one move is better than another | [`Adviser::explain`], [`Explanation`] |
//! | review games, and learn from them | [`Reviewer`], [`Lesson`] |
//! | compare players, your own among them | [`Match`], [`Strategy`], [`SequentialTest`] |
//! | learn leave values and an [`Evaluation`] | [`Training`] |
//! | referee a game, and find an opponent | [`Game`], [`Bot`] |
//! | play against the computer, save the game and take it up again | [`ComputerGame`], [`SavedGame`] |
//! | keep the score of a game that is played elsewhere | [`FollowedGame`], [`CatchUp`] |
//! | read a game record, or a position in any of its formats | [`Record`], [`PositionFile`] |
//! | make a position of what a screenshot shows | [`Screenshot`] |
//! | hand a move or a position to a page | [`Action`], [`Diagram`] |
//!
//! Today a game has two players and racks of seven tiles. A later release may allow others, so ask
//! [`Rules::rack_size`]. It may also value moves better, which changes equities, chances and the
//! choices of a [`Bot`].

mod advice;
mod bag;
mod bits;
mod board;
mod bot;
mod budget;
mod by_player;
mod candidate;
mod catch_up;
mod coach;
mod computer_game;
mod endgame;
mod evaluation;
mod finish;
mod followed_game;
mod game;
mod hand;
mod kit;
mod lane;
mod leaves;
mod listing;
mod matches;
mod movegen;
mod notation;
mod play;
mod player;
mod position;
mod preendgame;
mod rack;
mod record;
mod review;
mod rules;
mod saved_game;
mod score;
mod screenshot;
mod selfplay;
mod simulate;
mod square;
mod strategy;
mod tile;
mod training;
mod turn;
mod view;

pub use advice::{Advice, Adviser, Method};
pub use board::{Board, BoardWord, PlacementError};
pub use bot::{Bot, Style};
pub use budget::Budget;
pub use by_player::ByPlayer;
pub use candidate::Candidate;
pub use catch_up::{CatchUp, CatchUpError};
pub use coach::{Answer, Attempt, Averages, Explanation, Parts, Sentence, Topic};
pub use computer_game::{ChallengeResult, ComputerGame, HistoryError};
pub use endgame::{Endgame, EndgameError, EndgameLine, EndgameMove};
pub use evaluation::Evaluation;
pub use finish::Finish;
pub use followed_game::{FollowedGame, Leftover};
pub use game::{Game, GameError};
pub use kit::Kit;
pub use leaves::{Leaves, LeavesError, TileValue, TrainedNames};
pub use listing::Listing;
pub use matches::{
    Match, MatchError, MatchGame, PlayerResult, SequentialTest, TestResult, TestVerdict,
};
pub use movegen::{MoveGenerator, RankBy, RankedMove, Ranking, ScoredPlay, WordIndex};
pub use notation::{Cgp, Header, NotationError};
pub use play::{Move, Play};
pub use player::{Player, everyday_words};
pub use position::{Position, PositionError, Setup};
pub use preendgame::{DrawOutcome, PreEndgame, PreEndgameMove, PreEndgameResult};
pub use rack::{RACK_SIZE, Rack};
pub use record::{
    MAX_EVENTS, PositionFile, Record, RecordError, RecordWarning, RecordedPlayer, Replay,
    ReplayedTurn,
};
pub use review::{
    Judgement, Lesson, Review, ReviewError, ReviewedTurn, Reviewer, Summary, TopicCost, Verdict,
};
pub use rules::{Challenge, GoingOut, Layout, Premium, RuleSet, Rules, RulesError, TileSet};
pub use saved_game::{SavedGame, SavedGameError};
pub use screenshot::{Doubt, Reading, ReadingWarning, Screenshot, TileReading};
pub use selfplay::{SelfPlay, SelfPlayTurn};
pub use simulate::{SimulatedMove, Simulation, SimulationResult};
pub use square::{Direction, Square};
pub use strategy::Strategy;
pub use tile::{BoardTile, Tile, TileCounts};
pub use training::Training;
pub use turn::{Event, Turn};
pub use view::{Action, Diagram, Kind, Phony, PlacedTile, Played, TileKind, WrittenTurn};

use position::MAX_SCORE;
use rules::MAX_TILES;
use square::MAX_BOARD_SIZE;
