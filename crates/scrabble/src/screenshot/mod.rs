//! From what a screenshot's squares seem to show to the rules and the position of its game.

mod choice;
mod reading;
#[cfg(test)]
mod tests;

use wordwright_lexicon::{Alphabet, Letter};
use wordwright_scan::{BOARD_SIZE, Face, Screen, Sight};

use self::choice::{Evidence, Place};
pub use self::reading::{Doubt, Reading, ReadingWarning, TileReading};
use crate::{Premium, RuleSet, Rules, RulesError, Square};

/// A board is a rule set's own if no more premiums than this differ. A score bubble can hide one.
pub(crate) const MOST_MISREAD_PREMIUMS: usize = 4;
/// How much worse the points must fit an app's own tile sets, as the logarithm of a chance, before
/// another language is taken: about three tiles' worth.
const OTHER_LANGUAGE_HANDICAP: f32 = 10.0;

/// A screenshot whose squares have been read.
#[derive(Clone, Debug)]
pub struct Screenshot(Screen);

impl Screenshot {
    /// Takes what the reader saw.
    pub fn new(screen: Screen) -> Screenshot {
        Screenshot(screen)
    }

    /// The built-in rule set whose board this is. Any other board is taken to be a random one.
    pub fn rule_set(&self) -> RuleSet {
        let sets = RuleSet::built_in_names().filter_map(RuleSet::built_in);
        let misfit = |set: &RuleSet| {
            (self.misplaced(set).min(MOST_MISREAD_PREMIUMS + 1), !set.random_boards)
        };
        sets.min_by_key(misfit).expect("some rule sets are built in")
    }

    /// The built-in language whose letters and points fit the tiles best.
    pub fn language(&self, set: &RuleSet) -> Alphabet {
        let fit = |alphabet: Alphabet| {
            let rules = Rules::new(set.clone(), &alphabet).ok()?;
            let code = alphabet.code();
            let is_own = set.language().unwrap_or("en") == code || set.tiles_for(code).is_some();
            let evidence = Evidence::new(&self.0, &rules);
            let fit: f32 = self.tiles().map(|(_, sight)| evidence.fit(sight).ln()).sum();
            // Of languages that fit alike, as on an empty board, the rule set's first one wins.
            let is_first = set.language().unwrap_or("en") == code;
            let handicap =
                if is_own { f32::from(u8::from(!is_first)) } else { OTHER_LANGUAGE_HANDICAP };
            Some((fit - handicap, alphabet))
        };
        let best = Alphabet::all_built_in().filter_map(fit).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or_else(Alphabet::english, |best| best.1)
    }

    /// The rows of premiums, if they are not those of `set`. A square under a tile counts as plain,
    /// since its premium is spent.
    ///
    /// # Errors
    /// If the rules have a board of another size.
    pub fn own_premiums(&self, set: &RuleSet) -> Result<Option<Vec<String>>, RulesError> {
        let symbols: Vec<char> =
            (0..self.0.squares.len()).map(|at| self.premium(at).unwrap_or('.')).collect();
        let rows: Vec<String> = symbols.chunks(BOARD_SIZE).map(String::from_iter).collect();
        set.clone().with_premiums(&rows)?;
        Ok(Some(rows).filter(|_| self.misplaced(set) > MOST_MISREAD_PREMIUMS))
    }

    /// The board and the rack. The tile counts and `is_word` settle a doubtful tile, and never
    /// overrule a clear one.
    ///
    /// # Panics
    /// If [`Screenshot::own_premiums`] refuses the rules.
    pub fn read(&self, rules: &Rules, is_word: impl Fn(&[Letter]) -> bool) -> Reading {
        Reading::new(self, rules, is_word)
    }

    fn sights(&self) -> impl Iterator<Item = (Place, &Sight)> {
        // An empty board has a star or a logo in its centre, and a game never has just one tile.
        let is_empty = self
            .0
            .squares
            .iter()
            .enumerate()
            .all(|(at, own)| is_centre(at) || own.lettered() < 0.5);
        let squares = Square::all(BOARD_SIZE).zip(&self.0.squares).filter(move |_| !is_empty);
        let rack = self.0.rack.iter().take(crate::RACK_SIZE).map(|sight| (Place::Rack, sight));
        squares.map(|(square, sight)| (Place::Board(square), sight)).chain(rack)
    }

    fn tiles(&self) -> impl Iterator<Item = (Place, &Sight)> {
        self.sights().filter(|(_, sight)| sight.lettered() > 0.5)
    }

    /// The symbol of a square's premium, unless a tile or the centre's logo hides it.
    fn premium(&self, at: usize) -> Option<char> {
        let sight = &self.0.squares[at];
        (sight.lettered() < 0.5 && !is_centre(at)).then(|| match sight.empty_face() {
            Face::Premium { factor: 2, of_word: false } => 'd',
            Face::Premium { of_word: false, .. } => 't',
            Face::Premium { factor: 2, .. } => 'D',
            Face::Premium { .. } => 'T',
            Face::Plain | Face::Letter(_) => '.',
        })
    }

    /// How many squares show a premium where the rule set has none, or the reverse. A label's small
    /// print is easier to misread than its place, and no two apps have the same places.
    fn misplaced(&self, set: &RuleSet) -> usize {
        let differs = |(at, square): &(usize, Square)| {
            let is_plain = set.layout().premium(*square) == Premium::NONE;
            self.premium(*at).is_some_and(|own| (own == '.') != is_plain)
        };
        Square::all(BOARD_SIZE).enumerate().filter(differs).count()
    }
}

fn is_centre(at: usize) -> bool {
    at == BOARD_SIZE * BOARD_SIZE / 2
}
