//! One game of a match.

use std::time::Duration;

use serde::Serialize;
use web_time::Instant;
use wordwright_lexicon::Control;

use crate::{ByPlayer, Event, Game, GameError, Move, Rules, Strategy, Turn, WordIndex};

/// Why a match cannot go on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum MatchError {
    #[error("in game {game}, player {player} made the illegal move {text}: {cause}")]
    #[non_exhaustive]
    IllegalMatchMove { game: u64, player: usize, text: String, cause: GameError },
    #[error(transparent)]
    #[serde(untagged)]
    Deal(GameError),
}

/// One finished game of a match. Its figures are in the order of the match's players, whoever started.
///
/// Games come in pairs: 1 and 2 have the same deal with the seats swapped, as have 3 and 4.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchGame {
    /// The game's number, from 1.
    pub number: u64,
    /// The final scores.
    pub scores: ByPlayer<i32>,
    /// How many moves each player made.
    pub moves: ByPlayer<u32>,
    /// How many of those were bingos.
    pub bingos: ByPlayer<u32>,
    /// The time that each player took over them.
    pub time: ByPlayer<Duration>,
}

impl MatchGame {
    /// The pair, from 0, to which the game of that number belongs.
    pub(super) fn pair_of(number: u64) -> u64 {
        number.saturating_sub(1) / 2
    }

    /// Which of the match's players, 0 or 1, started this game.
    pub fn starter(&self) -> usize {
        MatchGame::starter_of(self.number)
    }

    /// Which of them starts the game of that number.
    pub fn starter_of(number: u64) -> usize {
        usize::from(number.is_multiple_of(2))
    }

    /// A CSV table with a row for each game. It holds no times, so the rows of a match's shards are
    /// those of the whole match.
    pub fn csv(games: &[MatchGame], [one, two]: [&str; 2], seed: u64) -> Vec<u8> {
        let heading = "seed,game,starter,player_1,player_2,score_1,score_2,moves_1,moves_2,bingos_1,bingos_2\n";
        let mut table = csv::Writer::from_writer(heading.as_bytes().to_vec());
        for game in games {
            let figures = (game.scores.0, game.moves.0, game.bingos.0);
            let row = (seed, game.number, game.starter() + 1, one, two, figures);
            table.serialize(row).expect("the rows are alike, and go to memory");
        }
        table.into_inner().expect("the rows go to memory")
    }

    /// Plays the game of that number, and gives it with its score sheet, or `None` if `control`
    /// stopped it.
    pub(super) fn play(
        rules: &Rules,
        words: &WordIndex,
        players: &mut [Box<dyn Strategy + '_>; 2],
        seed: u64,
        number: u64,
        control: &Control,
    ) -> Result<Option<(MatchGame, Vec<Turn>)>, MatchError> {
        let mut played = MatchGame::new(number);
        let mut game =
            Game::new(rules, seed, MatchGame::pair_of(number)).map_err(MatchError::Deal)?;
        while !game.is_over() {
            let (player, started) = (game.to_move() ^ played.starter(), Instant::now());
            let action = players[player].choose(&game.position(), game.turn_seed(), control);
            played.time.0[player] += started.elapsed();
            // A move that was cut short is not the player's own, so its game must not count.
            if control.should_stop() {
                return Ok(None);
            }
            game.make(action, |word| words.contains(word)).map_err(|cause| {
                let text = rules.move_text(&action);
                MatchError::IllegalMatchMove { game: number, player: player + 1, text, cause }
            })?;
            if game.has_phony_to_challenge() {
                game.challenge().expect("the last play can be challenged");
            }
        }
        for turn in game.turns() {
            let player = turn.player ^ played.starter();
            played.scores.0[player] = turn.total;
            played.moves.0[player] += u32::from(matches!(turn.event, Event::Move(_)));
            played.bingos.0[player] +=
                u32::from(matches!(turn.event, Event::Move(Move::Play(play)) if play.is_bingo()));
        }
        Ok(Some((played, game.turns().to_vec())))
    }

    pub(super) fn new(number: u64) -> MatchGame {
        let (none, time) = (ByPlayer([0; 2]), ByPlayer([Duration::ZERO; 2]));
        MatchGame { number, scores: ByPlayer([0; 2]), moves: none, bingos: none, time }
    }

    /// The game as workers hand it on.
    pub(super) fn figures(&self) -> [[i64; 4]; 2] {
        [0, 1].map(|n| {
            [
                self.scores[n].into(),
                self.moves[n].into(),
                self.bingos[n].into(),
                self.time[n].as_nanos() as i64,
            ]
        })
    }

    pub(super) fn of_figures(number: u64, figures: [[i64; 4]; 2]) -> MatchGame {
        MatchGame {
            number,
            scores: ByPlayer(figures.map(|own| own[0] as i32)),
            moves: ByPlayer(figures.map(|own| own[1] as u32)),
            bingos: ByPlayer(figures.map(|own| own[2] as u32)),
            time: ByPlayer(figures.map(|own| Duration::from_nanos(own[3] as u64))),
        }
    }

    pub(super) fn spread(&self, player: usize) -> i32 {
        self.scores[player] - self.scores[1 - player]
    }
}
