//! Which leave values a request is answered with, and `scrabble/leaves`, which exports them.

use std::path::PathBuf;

use wordwright_host::{Blame, Error, ErrorCode, Kind, message};
use wordwright_lexicon::{Alphabet, Lexicon};
use wordwright_macros::{request, response};
use wordwright_scrabble::{Header, Layout, Leaves, RuleSet, Rules, Square, Tile, TileValue};
use xxhash_rust::xxh3::xxh3_64;

use super::settings::{Resolved, Settings};
use crate::{Context, Cost, Operation};

const TRAINED_PREFIX: &str = "trained-";

/// Show the leave values that a game uses, or export them for another program.
#[request]
pub struct LeavesRequest {
    /// Write every leave to this file: as CSV if its name ends in .csv, and else as KLV2.
    #[arg(short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Overwrite that file if it exists.
    pub replace: bool,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

/// The answer to a [`LeavesRequest`].
#[response]
pub struct LeavesResponse {
    /// The leaves of one tile, best first.
    pub tile_values: Vec<TileValue>,
}

impl Operation for LeavesRequest {
    const NAME: &'static str = "scrabble/leaves";
    const FILES: &'static [&'static str] = &["output"];
    type Response = LeavesResponse;

    fn cost(&self) -> Cost {
        Cost::long_if(self.output.is_some())
    }

    fn execute(&self, context: &Context<'_>) -> Result<LeavesResponse, Error> {
        let resolved = self.settings.resolve(&Header::default(), context)?;
        let (leaves, rules) = (open(&resolved, context)?, &resolved.rules);
        if let Some(path) = &self.output {
            let output = context.output(path, self.replace)?;
            let is_csv = path.extension().is_some_and(|own| own.eq_ignore_ascii_case("csv"));
            output
                .write(if is_csv { leaves.to_csv(rules) } else { leaves.to_klv(rules) }.input()?)?;
        }
        Ok(LeavesResponse { tile_values: leaves.tile_values(rules) })
    }
}

/// The values that the request names; else those that the user trained for its words and rules;
/// else the built-in ones for its tiles; else an estimate.
pub(super) fn open(resolved: &Resolved, context: &Context<'_>) -> Result<Leaves, Error> {
    let rules = &resolved.rules;
    if let Some(name) = &resolved.leaves {
        return named(name, rules, context);
    }
    // Working the name out takes a pass over the words, which most users can be spared.
    if context.store().names(Kind::Leaves).iter().any(|name| name.starts_with(TRAINED_PREFIX)) {
        // A table that was trained when a built-in board had other premiums still applies.
        let old_set = resolved.settings.rules.as_deref().and_then(RuleSet::built_in);
        let old = old_set.and_then(|set| Rules::new(set.as_in_version_1(), rules.alphabet()).ok());
        for layout in [rules].into_iter().chain(&old).map(Rules::layout) {
            let trained = default_name(resolved, layout, context)?;
            if context.store().contains(Kind::Leaves, &trained) {
                return named(&trained, rules, context);
            }
        }
    }
    // Values for the same letters are a far better guess than any formula.
    let leaves = built_in(rules.alphabet(), context)?.unwrap_or_else(|| Leaves::estimate(rules));
    if !leaves.is_made_for(rules) {
        context.warn(message!("leaves_estimated", "leave values for these tiles are estimated; `scrabble train` with the same rules and lexicon learns them"));
    }
    Ok(leaves)
}

/// The name of the table that is trained for these words and rules. It is a hash of all that the
/// values depend on, and users' stores rely on it: do not change what goes into it.
pub(super) fn default_name(
    resolved: &Resolved,
    layout: &Layout,
    context: &Context<'_>,
) -> Result<String, Error> {
    let rules = &resolved.rules;
    let lexicon = context.lexicon(&resolved.source, resolved.purpose)?;
    let key = format!("spellings {:x}", lexicon.fingerprint());
    let mut facts = context.memo(&key, || Ok(hash_of_spellings(&lexicon)))?.to_le_bytes().to_vec();
    facts.extend(rules.bingo_bonus().to_le_bytes());
    for tile in (0..Tile::KINDS).map(Tile::from_index) {
        facts.extend([rules.tiles().count(tile) as u8, rules.tiles().points(tile) as u8]);
    }
    facts.extend(Square::all(layout.size()).map(|square| layout.premium(square).symbol() as u8));
    Ok(format!("{TRAINED_PREFIX}{:016x}", xxh3_64(&facts)))
}

/// Unlike the fingerprint, it stays the same when a release marks more words as offensive.
fn hash_of_spellings(lexicon: &Lexicon) -> u64 {
    let mut bytes = Vec::new();
    for letters in lexicon.words().map(|word| word.letters()) {
        bytes.push(letters.len() as u8);
        bytes.extend(letters.iter().map(|letter| letter.index() as u8));
    }
    xxh3_64(&bytes)
}

fn built_in(alphabet: &Alphabet, context: &Context<'_>) -> Result<Option<Leaves>, Error> {
    let tables =
        [(Alphabet::english as fn() -> Alphabet, "leaves/en"), (Alphabet::turkish, "leaves/tr")];
    let has_same_letters = |other: Alphabet| {
        other.len() == alphabet.len()
            && other.letters().iter().all(|letter| other.lower(letter) == alphabet.lower(letter))
    };
    let name =
        tables.into_iter().find(|(language, _)| has_same_letters(language())).map(|table| table.1);
    let leaves =
        name.map(|name| context.data(name)).transpose()?.map(Leaves::from_bytes).transpose();
    leaves.map_err(|error| Error::new(ErrorCode::Internal, &error))
}

/// A stored table, or the one in a file.
fn named(name: &str, rules: &Rules, context: &Context<'_>) -> Result<Leaves, Error> {
    let tiles = format!("{:?} {:?}", rules.alphabet(), rules.tiles());
    let read = |bytes: &[u8]| Leaves::read(bytes.to_vec().into(), rules).input();
    let leaves = context.load_named(Kind::Leaves, name, &[], &tiles, read)?;
    if !leaves.is_made_for(rules) {
        context.warn(message!(
            "leaves_for_other_tiles",
            "the leave table '{name}' was trained for other tiles",
            name
        ));
    }
    Ok(Leaves::clone(&leaves))
}
