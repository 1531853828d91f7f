//! The name under which a trained table is the default for its words and rules.

use wordwright_lexicon::Lexicon;
use xxhash_rust::xxh3::xxh3_64;

use crate::{Layout, RuleSet, Rules, Square, Tile};

/// Names the leave tables that are trained for one lexicon.
///
/// A name is a hash of all that the values depend on. Users' stores rely on it, so what goes into
/// it must not change.
#[derive(Clone, Copy, Debug)]
pub struct TrainedNames {
    /// Unlike the lexicon's fingerprint, it stays the same when a release marks more words.
    spellings_hash: u64,
}

impl TrainedNames {
    /// How every such name starts.
    pub const PREFIX: &'static str = "trained-";

    /// Takes one pass over the words.
    pub fn new(lexicon: &Lexicon) -> TrainedNames {
        let mut bytes = Vec::new();
        for letters in lexicon.words().map(|word| word.letters()) {
            bytes.push(letters.len() as u8);
            bytes.extend(letters.iter().map(|letter| letter.index() as u8));
        }
        TrainedNames { spellings_hash: xxh3_64(&bytes) }
    }

    /// The names for a lexicon that is no longer at hand, by its [`hash`](Self::hash).
    pub fn of_hash(spellings_hash: u64) -> TrainedNames {
        TrainedNames { spellings_hash }
    }

    /// The hash of the lexicon's spellings.
    pub fn hash(&self) -> u64 {
        self.spellings_hash
    }

    /// The name to store a table under that was trained with these rules.
    pub fn to_store(&self, rules: &Rules) -> String {
        self.on_board(rules, rules.layout())
    }

    /// The names of the tables that apply to these rules, best first. If `rule_set` names a
    /// built-in one, they include a table that was trained when its board had other premiums.
    pub fn to_look_up(&self, rules: &Rules, rule_set: Option<&str>) -> Vec<String> {
        let old_set = rule_set.and_then(RuleSet::built_in);
        let old = old_set.and_then(|set| Rules::new(set.as_in_version_1(), rules.alphabet()).ok());
        [rules].into_iter().chain(&old).map(|board| self.on_board(rules, board.layout())).collect()
    }

    fn on_board(&self, rules: &Rules, layout: &Layout) -> String {
        let mut facts = self.spellings_hash.to_le_bytes().to_vec();
        facts.extend(rules.bingo_bonus().to_le_bytes());
        for tile in (0..Tile::KINDS).map(Tile::from_index) {
            facts.extend([rules.tiles().count(tile) as u8, rules.tiles().points(tile) as u8]);
        }
        let premium = |square| layout.premium(square).symbol() as u8;
        facts.extend(Square::all(layout.size()).map(premium));
        format!("{}{:016x}", Self::PREFIX, xxh3_64(&facts))
    }
}
