//! The computer's players.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordwright_lexicon::{Alphabet, LetterSet};

use super::advisor::rating::rate_moves;
use super::advisor::rivals::Rivals;
use super::advisor::stakes::Goal;
use super::belief::{Belief, Guesser};
use super::moves::Move;
use super::position::{Phase, Position};
use crate::cell::Cell;
use crate::puzzle::{Puzzle, Reveal};
use crate::rules::Rules;

/// All but the advisor solve as soon as they are this sure.
const SURE: f64 = 0.9;
/// As many guesses as a person can say in the bonus round's ten seconds.
const BONUS_GUESSES: usize = 4;

/// A way of playing, for a [`Match`](super::Match) or a [`Session`](super::Session). The built-in
/// ones are the [`Player`]s.
pub trait Contestant: Sync {
    /// A move for the player in turn, in a game that is not over. `guesser` is there to be asked,
    /// through [`Position::belief`].
    fn choose(
        &self,
        position: &Position,
        guesser: &dyn Guesser,
        rules: &Rules,
        alphabet: &Alphabet,
    ) -> Move;

    /// What an advisor at the same table takes this player for.
    fn as_rival(&self) -> Rivals {
        Rivals::Solver
    }
}

/// A computer player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Player {
    /// Calls common letters, and sees the answer only when 85% of it shows.
    Novice,
    /// Calls common letters, and sees the answer when 60% of it shows.
    #[default]
    Casual,
    /// Calls the solver's likeliest letters, and solves as soon as it is 90% sure.
    Standard,
    /// Follows the advisor, to win the game.
    Advisor,
}

impl Contestant for Player {
    fn choose(
        &self,
        position: &Position,
        guesser: &dyn Guesser,
        rules: &Rules,
        alphabet: &Alphabet,
    ) -> Move {
        let belief = self.belief(position, guesser, alphabet);
        let advice = (*self == Self::Advisor)
            .then(|| rate_moves(position, &belief, Goal::Win, rules, alphabet).into_iter().next());
        match advice.flatten() {
            Some(choice) => choice.action,
            None => by_rule_of_thumb(position, &belief, rules, alphabet),
        }
    }

    fn as_rival(&self) -> Rivals {
        if self.blind_until() > 0.0 { Rivals::People } else { Rivals::Solver }
    }
}

impl Player {
    /// The share of the letters that must show before this player reads the board at all.
    fn blind_until(self) -> f64 {
        match self {
            Self::Novice => 0.85,
            Self::Casual => 0.6,
            Self::Standard | Self::Advisor => 0.0,
        }
    }

    fn belief(
        self,
        position: &Position,
        guesser: &dyn Guesser,
        alphabet: &Alphabet,
    ) -> Arc<Belief> {
        if position.share_shown() >= self.blind_until() || !position.consonants_remain {
            return position.belief(guesser, alphabet);
        }
        // An empty board's odds are those of the language's common letters.
        let hide = |&cell: &Cell| if cell.holds_letter() { Cell::Hidden } else { cell };
        let cells = position.puzzle.cells().iter().map(hide).collect();
        let empty = Puzzle::new(cells, LetterSet::EMPTY, Reveal::AllCopies);
        let letters = guesser.guess(&empty, "", &[]).letters.clone();
        Arc::new(Belief { solutions: Vec::new(), letters })
    }
}

fn by_rule_of_thumb(
    position: &Position,
    belief: &Belief,
    rules: &Rules,
    alphabet: &Alphabet,
) -> Move {
    let open = position.open_letters(alphabet);
    let (consonants, vowels) = (open & alphabet.consonants(), open & alphabet.vowels());
    let likeliest = |letters| belief.ranked(letters).first().copied();
    let call = |letters| likeliest(letters).map_or(Move::Pass, |odds| Move::Call(odds.letter));
    let solve =
        || belief.solutions.first().map_or(Move::Pass, |(best, _)| Move::Solve(best.clone()));
    let is_sure = belief.confidence() >= SURE;
    match position.phase {
        Phase::Choose | Phase::Tossup if is_sure => solve(),
        Phase::Choose => {
            let vowel = likeliest(vowels).filter(|_| position.can_buy(rules));
            match (vowel, likeliest(consonants)) {
                (Some(vowel), rival)
                    if rival.is_none_or(|rival| vowel.probability > rival.probability) =>
                {
                    Move::Buy(vowel.letter)
                }
                (_, Some(_)) => Move::Spin,
                (_, None) => solve(),
            }
        }
        Phase::Consonant => call(consonants),
        Phase::FreePlay | Phase::SpeedUpLetter => call(open),
        Phase::SpeedUpSolve => solve(),
        Phase::BonusCategory => Move::Category(0),
        Phase::BonusPick => {
            let (consonant_count, vowel_count) = position.picks(alphabet);
            let best = |letters, count| belief.ranked(letters).into_iter().take(count);
            let picks = best(consonants, consonant_count).chain(best(vowels, vowel_count));
            Move::Pick(picks.map(|odds| odds.letter).collect())
        }
        Phase::BonusSolve if position.ruled_out.len() < BONUS_GUESSES => solve(),
        Phase::BonusSolve | Phase::Tossup | Phase::Over => Move::Pass,
    }
}
