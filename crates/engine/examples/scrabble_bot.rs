//! A Scrabble bot of your own, in paired games against a built-in one that takes the top score.
//!
//!     cargo run --release --example scrabble_bot
//!
//! It uses `wordwright-engine` for the built-in data, and `wordwright-scrabble` for the rest.

use std::cmp::Reverse;
use std::error::Error;

use wordwright_engine::scrabble::{Kit, Settings};
use wordwright_engine::{Control, Engine};
use wordwright_scrabble::{
    Bot, Match, Move, MoveGenerator, PlayerResult, Position, ScoredPlay, Style, Tile,
};

const GAMES: u64 = 400;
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
    let mut settings = Settings::default();
    // Nobody watches this match, so it may use the whole list.
    settings.source.family = Some(false);
    let Kit { rules, words, leaves, .. } = Engine::new().scrabble_kit(&settings)?;

    // A position holds only what the player to move may see.
    let mut generator = MoveGenerator::new(&rules, &words);
    let ours = move |position: &Position, _seed: u64, _: &Control| choose(&mut generator, position);
    let opponent = Bot::new(Style::Score, &rules, &words, &leaves);

    // Each deal is played from both seats, which evens out the luck of the draw.
    let games =
        Match::new(GAMES, SEED).play(&rules, &words, [&ours, &opponent], &Control::new())?;
    let PlayerResult { wins, ties, .. } =
        PlayerResult::new("ours", 0, &games).ok_or("no game ended")?;
    println!("Saving blanks won {wins} games, tied {ties} and lost {}.", GAMES - wins - ties);
    Ok(())
}
