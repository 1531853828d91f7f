//! One game of a match between two computer players.

use std::time::{Duration, Instant};

use wordwright_lexicon::Control;

use crate::{Bot, Event, Game, GameError, Move, Rules, Turn, WordIndex};

/// One finished game of a match. Its arrays are in the order of the match's players, whoever started.
///
/// Games come in pairs: 1 and 2 have the same deal with the seats swapped, as have 3 and 4.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Duel {
    /// The game's number, from 1.
    pub number: u64,
    /// The final scores.
    pub scores: [i32; 2],
    /// How many moves each player made.
    pub moves: [u32; 2],
    /// How many of those were bingos.
    pub bingos: [u32; 2],
    /// The time that each player took over them.
    pub time: [Duration; 2],
}

impl Duel {
    /// The pair, from 0, to which the game of that number belongs.
    pub fn pair_of(number: u64) -> u64 {
        number.saturating_sub(1) / 2
    }

    /// Which of the match's players, 0 or 1, started this game.
    pub fn starter(&self) -> usize {
        usize::from(self.number.is_multiple_of(2))
    }

    /// Plays the game of that number, and gives it with its score sheet, or `None` if `control`
    /// stopped it. It depends only on `seed` and `number`, unless a player has a time budget.
    pub fn play(
        rules: &Rules,
        words: &WordIndex,
        bots: &mut [Bot; 2],
        seed: u64,
        number: u64,
        control: &Control,
    ) -> Result<Option<(Duel, Vec<Turn>)>, GameError> {
        let mut duel = Duel {
            number,
            scores: [0; 2],
            moves: [0; 2],
            bingos: [0; 2],
            time: [Duration::ZERO; 2],
        };
        let mut game = Game::new(rules, seed, Duel::pair_of(number))?;
        while !game.is_over() {
            let player = game.to_move() ^ duel.starter();
            let started = Instant::now();
            let action = bots[player].move_in(&game, control);
            duel.time[player] += started.elapsed();
            // A move that was cut short is not the player's own, so its game must not count.
            if control.should_stop() {
                return Ok(None);
            }
            game.make(action, |word| words.contains(word))?;
        }
        for turn in game.turns() {
            let player = turn.player ^ duel.starter();
            duel.scores[player] = turn.total;
            duel.moves[player] += u32::from(matches!(turn.event, Event::Move(_)));
            duel.bingos[player] +=
                u32::from(matches!(turn.event, Event::Move(Move::Play(play)) if play.is_bingo()));
        }
        Ok(Some((duel, game.turns().to_vec())))
    }

    pub(crate) fn spread(&self, player: usize) -> i32 {
        self.scores[player] - self.scores[1 - player]
    }
}
