//! The binary, driven from outside. One test program, since each would be linked anew.

mod batch;
mod bench;
mod docs;
mod durability;
mod formats;
mod habits;
mod hangman;
mod lexicon;
mod sandbox;
mod scrabble;
mod scrabble_endgame;
mod scrabble_train;
mod serve;
mod study;
mod wheel;
mod wheel_game;
mod words;
