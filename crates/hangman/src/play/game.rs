//! The setter's side of a game.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::{Alphabet, Letter, LetterSet, Lexicon};

use super::moves::{Move, Status, Verdict};
use super::seal::Seal;
use super::secret::{Difficulty, fair_words, pick_secret};
use crate::board::Board;
use crate::candidates::{Answer, Candidate};
use crate::layout::Layout;
use crate::position::Position;
use crate::rollout::Rollout;
use crate::split::split_once;

/// Shorter words are mostly luck, and longer ones give themselves away.
const USUAL_LENGTHS: RangeInclusive<usize> = 5..=10;

/// How the program sets a word.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setter {
    /// How hard the word is.
    pub difficulty: Difficulty,
    /// Whether it changes its word for as long as another fits all its answers.
    pub is_evil: bool,
    /// The word's length. The default is 5 to 10 letters, or any if the list has no such word.
    pub lengths: Option<RangeInclusive<usize>>,
}

/// A game in which the program keeps the secret.
///
/// The setter holds all the words that it could still claim. An honest setter starts with one.
#[derive(Clone, Debug)]
pub struct Game {
    lexicon: Lexicon,
    layout: Layout,
    length: usize,
    /// Never empty.
    options: Vec<Candidate>,
    seed: u64,
    called: LetterSet,
    is_evil: bool,
    is_named: bool,
    moves: Vec<Move>,
    lives_left: u32,
    /// The word that the first so many moves were answered for, before the game was resumed.
    sealed: Option<(Vec<Letter>, usize)>,
}

impl Game {
    /// A game with a secret that a person has set, from [`Layout::parse_secret`]. It may be any word
    /// or phrase. There is none if a cell is hidden, or a letter is of another alphabet.
    pub fn with_secret(secret: &Layout, alphabet: &Alphabet, lives: u32) -> Option<Self> {
        let letters = secret.cells().collect::<Option<Vec<Letter>>>()?;
        let game = Self::honest(&letters, alphabet, lives)?;
        Some(Self { layout: secret.clone(), ..game })
    }

    /// A game about a word that `seed` picks from `lexicon`. There is none if the list has no word
    /// to set.
    pub fn random(lexicon: &Lexicon, setter: &Setter, lives: u32, seed: u64) -> Option<Self> {
        let pick = |lengths| pick_secret(lexicon, lengths, setter.difficulty, seed);
        let secret = match setter.lengths.clone() {
            Some(lengths) => pick(lengths)?,
            None => pick(USUAL_LENGTHS).or_else(|| pick(0..=usize::MAX))?,
        };
        if setter.is_evil {
            Self::evil(lexicon, secret.len(), lives, seed)
        } else {
            Self::honest(secret, lexicon.alphabet(), lives)
        }
    }

    /// The game that `seal` came from, before its first move. It answers the same moves as it did.
    /// An evil setter, who has the list `evil`, is free to change its word again after those.
    pub fn resume(
        seal: &Seal,
        alphabet: &Alphabet,
        evil: Option<&Lexicon>,
        lives: u32,
        seed: u64,
    ) -> Option<Self> {
        let Some(lexicon) = evil else { return Self::with_secret(&seal.secret, alphabet, lives) };
        let secret = seal.secret.letters();
        let fair = fair_words(lexicon.of_length(secret.len()).iter());
        let words = fair.iter().map(|word| word.letters()).chain([&secret[..]]);
        let words = Lexicon::from_words(words, alphabet.clone()).ok()?;
        let game = Self::evil(&words, secret.len(), lives, seed)?;
        Some(Self { sealed: Some((secret, seal.moves)), ..game })
    }

    /// The secret, to be kept with the moves so far.
    pub fn seal(&self) -> Seal {
        let cells = Vec::from_iter(self.secret().iter().copied().map(Some));
        // An honest setter's seal stays the same all through the game.
        let moves = if self.is_evil { self.moves.len() } else { 0 };
        Seal { secret: self.layout.showing(&cells), moves }
    }

    /// The sealed word, if it binds the answers to the first `moves`.
    fn bound_to(&self, moves: usize) -> Option<&[Letter]> {
        self.sealed.as_ref().filter(|sealed| moves <= sealed.1).map(|sealed| &sealed.0[..])
    }

    pub(super) fn honest(secret: &[Letter], alphabet: &Alphabet, lives: u32) -> Option<Self> {
        let only = Lexicon::from_words([secret], alphabet.clone()).ok()?;
        Some(Self { is_evil: false, ..Self::evil(&only, secret.len(), lives, 0)? })
    }

    pub(super) fn evil(lexicon: &Lexicon, length: usize, lives: u32, seed: u64) -> Option<Self> {
        let words = fair_words(lexicon.of_length(length).iter());
        let spellings = words.iter().map(|word| word.letters());
        let lexicon = Lexicon::from_words(spellings, lexicon.alphabet().clone()).ok()?;
        let options = Candidate::all(lexicon.of_length(length));
        (!options.is_empty()).then(|| Self {
            lexicon,
            layout: Layout::plain(length),
            length,
            options,
            seed,
            called: LetterSet::EMPTY,
            is_evil: true,
            is_named: false,
            moves: Vec::new(),
            lives_left: lives,
            sealed: None,
        })
    }

    /// Answers a guess, unless the game is over.
    pub fn play(&mut self, guess: Move) -> Option<Verdict> {
        if self.status() != Status::Playing {
            return None;
        }
        if self.moves.contains(&guess) {
            return Some(Verdict::Repeat);
        }
        let is_hit = match &guess {
            Move::Letter(letter) => self.answer_letter(*letter),
            Move::Word(word) => self.answer_word(word),
        };
        self.moves.push(guess);
        self.lives_left -= u32::from(!is_hit);
        Some(if is_hit { Verdict::Hit } else { Verdict::Miss })
    }

    /// Gives the answer after which a good guesser would lose most words. Where that is equal, it
    /// keeps most words, and then shows least.
    fn answer_letter(&mut self, letter: Letter) -> bool {
        self.called.insert(letter);
        let words = self.lexicon.of_length(self.length);
        if let Some(secret) = self.bound_to(self.moves.len() + 1) {
            let answer = Answer::of_spelling(secret, letter);
            self.options.retain(|word| Answer::of_spelling(word.spelling(words), letter) == answer);
            return answer != Answer::MISS;
        }
        let open = self.lexicon.alphabet().letters() - self.called;
        let mut rollout = Rollout::new(words);
        let classes =
            split_once(words, &mut self.options, letter).into_iter().map(|(answer, class)| {
                let lives = self.lives_left - u32::from(answer == Answer::MISS);
                let lost = rollout.loss(class, open, lives, usize::MAX);
                ((lives == 0, lost, class.len(), Reverse(answer.0.count_ones()), answer), class)
            });
        let ((.., answer), class) = classes.max_by_key(|(rank, _)| *rank).expect("a word is left");
        self.options = class.to_vec();
        answer != Answer::MISS
    }

    fn answer_word(&mut self, guess: &[Letter]) -> bool {
        let words = self.lexicon.of_length(self.length);
        if self.bound_to(self.moves.len() + 1) == Some(guess) {
            self.options.retain(|word| word.spelling(words) == guess);
        }
        self.is_named = matches!(self.options[..], [only] if only.spelling(words) == guess);
        if !self.is_named {
            self.options.retain(|word| word.spelling(words) != guess);
        }
        self.is_named
    }

    /// Whether the game goes on, and if not, who won.
    pub fn status(&self) -> Status {
        if self.is_named || (self.options[0].letters - self.called).is_empty() {
            Status::Won
        } else if self.lives_left == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// What the guesser knows.
    pub fn position(&self) -> Position {
        let named = if self.is_named { self.options[0].letters } else { LetterSet::EMPTY };
        let secret = self.secret();
        let refused = self.moves.iter().filter_map(|guess| match guess {
            Move::Word(word) if word != secret => Some(word.clone()),
            _ => None,
        });
        let board = Board::of_secret(secret, self.called | named);
        Position::of_board(&self.layout, board, refused.collect(), self.lives_left)
    }

    /// A word that fits every answer so far, to be shown when the game ends.
    pub fn secret(&self) -> &[Letter] {
        if let Some(secret) = self.bound_to(self.moves.len()) {
            return secret;
        }
        let choice = ChaCha8Rng::seed_from_u64(self.seed).random_range(0..self.options.len());
        self.options[choice].spelling(self.lexicon.of_length(self.length))
    }
}
