//! Which leave values a request is answered with.

use wordwright_lexicon::{Alphabet, Lexicon};
use wordwright_scrabble::{Leaves, LeavesError, Rules, Square, Tile};
use xxhash_rust::xxh3::xxh3_64;

use super::settings::Resolved;
use crate::context::Kind;
use crate::{Context, Error, ErrorCode, WordSource};

const TRAINED_PREFIX: &str = "trained-";

/// The values that the request names; else those that the user trained for its words and rules;
/// else the built-in ones for its tiles; else an estimate.
pub(super) fn open(resolved: &Resolved, context: &Context<'_>) -> Result<Leaves, Error> {
    let rules = &resolved.rules;
    if let Some(name) = &resolved.leaves {
        return named(name, rules, context);
    }
    // Working the name out takes a pass over the words, which most users can be spared.
    if context.store().names(Kind::Leaves).iter().any(|name| name.starts_with(TRAINED_PREFIX)) {
        let trained = default_name(resolved, context)?;
        if context.store().contains(Kind::Leaves, &trained) {
            return named(&trained, rules, context);
        }
    }
    // Values for the same letters are a far better guess than any formula.
    let leaves = built_in(rules.alphabet(), context)?.unwrap_or_else(|| Leaves::estimate(rules));
    if !leaves.is_made_for(rules) {
        context.warn_text("leave values for these tiles are estimated; `scrabble train` with the same rules and lexicon learns them");
    }
    Ok(leaves)
}

/// The name of the table that is trained for these words and rules. It is a hash of all that the
/// values depend on, and users' stores rely on it: do not change what goes into it.
pub(super) fn default_name(resolved: &Resolved, context: &Context<'_>) -> Result<String, Error> {
    let (rules, layout) = (&resolved.rules, resolved.rules.layout());
    let whole_list = WordSource { family: Some(false), ..resolved.source.clone() };
    let lexicon = context.lexicon(&whole_list, resolved.purpose)?;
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
    leaves.map_err(|error| Error::text(ErrorCode::Internal, error))
}

/// Reads a table that `scrabble/train` made, or a KLV file.
pub(crate) fn read_leaves(bytes: &[u8], rules: &Rules) -> Result<Leaves, Error> {
    match Leaves::from_bytes(bytes.to_vec().into()) {
        Err(LeavesError::Damaged { .. }) => Leaves::from_klv(bytes, rules).map_err(Error::invalid),
        table => table.map_err(Error::invalid),
    }
}

/// A stored table, or the one in a file.
fn named(name: &str, rules: &Rules, context: &Context<'_>) -> Result<Leaves, Error> {
    let tiles = format!("{:?} {:?}", rules.alphabet(), rules.tiles());
    let read = |bytes: &[u8]| read_leaves(bytes, rules);
    let leaves = context.load_named(Kind::Leaves, name, &[], &tiles, read)?;
    if !leaves.is_made_for(rules) {
        context.warn_text(format_args!("the leave table '{name}' was trained for other tiles"));
    }
    Ok(Leaves::clone(&leaves))
}
