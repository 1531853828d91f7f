//! A Scrabble bot of your own, in paired games against a built-in one that takes the top score.
//!
//!     cargo run --release --example scrabble_bot
//!
//! It uses `wordwright-engine` for the built-in data, and `wordwright-scrabble` for the rest.

use std::cmp::{Ordering, Reverse};
use std::error::Error;

use wordwright_engine::scrabble::{Kit, Settings};
use wordwright_engine::{Control, Engine};
use wordwright_scrabble::{Bot, Game, Move, MoveGenerator, Position, ScoredPlay, Style, Tile};

const DEALS: u64 = 200;
const SEED: u64 = 1;
/// The points that our bot will give up to keep a blank for a bingo.
const BLANK_WORTH: i32 = 25;

/// Our bot. It plays for points, but saves its blanks while there are tiles to draw.
fn choose(generator: &mut MoveGenerator, position: &Position) -> Move {
    let rack = position.rack();
    let blank_worth = if position.bag_len() > 0 { BLANK_WORTH } else { 0 };
    let worth = |found: &ScoredPlay| {
        found.score() + blank_worth * found.leave(rack).count(Tile::BLANK) as i32
    };
    generator.set_board(position.board());
    // Plays come in no promised order, so the play itself breaks ties.
    let plays = generator.plays(rack).into_iter();
    match plays.min_by_key(|found| (Reverse(worth(found)), found.play())) {
        Some(best) => Move::Play(best.play()),
        None if generator.rules().most_exchanged(position.bag_len()) >= rack.len() => {
            Move::Exchange(rack)
        }
        None => Move::Pass,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Kit { rules, words, leaves, .. } = Engine::new().scrabble_kit(&Settings::default())?;
    let mut generator = MoveGenerator::new(&rules, &words);
    let mut opponent = Bot::new(Style::Score, &rules, &words, &leaves);

    let (mut wins, mut ties, mut losses) = (0, 0, 0);
    for deal in 0..DEALS {
        // Each deal is played from both seats, which evens out the luck of the draw.
        for (our_seat, their_seat) in [(0, 1), (1, 0)] {
            let mut game = Game::new(&rules, SEED, deal)?;
            while !game.is_over() {
                // A position holds only what the player to move may see.
                let action = if game.to_move() == our_seat {
                    choose(&mut generator, &game.position())
                } else {
                    opponent.move_in(&game, &Control::new())
                };
                game.make(action, |word| words.contains(word))?;
            }
            match game.score(our_seat).cmp(&game.score(their_seat)) {
                Ordering::Greater => wins += 1,
                Ordering::Equal => ties += 1,
                Ordering::Less => losses += 1,
            }
        }
    }
    println!("Saving blanks won {wins} games, tied {ties} and lost {losses}.");
    Ok(())
}
