//! Trains the built-in Scrabble evaluations that `built-in.toml` lists.

use anyhow::{Context, Result, ensure};
use wordwright_host::catalogue::{Language, Trained};
use wordwright_lexicon::{Bytes, Control, Lexicon};
use wordwright_scrabble::{Leaves, RuleSet, Rules, Training, WordIndex};

use crate::write_output;

/// Where the values of a stored leave table start.
const VALUES_AT: usize = 204;
/// A rule set's own table is rounded to this many 64ths of a point, which takes a fifth off its
/// packed size and keeps its crate within the registry's limit.
const STEP: i16 = 8;

/// Trains those of one rule set, of one language, or all.
pub(crate) fn rebuild(rules: Option<&str>, code: Option<&str>) -> Result<()> {
    let all =
        Language::all().iter().flat_map(|own| own.evaluations.iter().map(move |one| (own, one)));
    let is_wanted = |(language, trained): &(&Language, &Trained)| {
        rules.is_none_or(|name| name == trained.rules)
            && code.is_none_or(|own| own == language.code)
    };
    let wanted: Vec<_> = all.filter(is_wanted).collect();
    ensure!(!wanted.is_empty(), "crates/host/built-in.toml lists no such evaluation");
    wanted.into_iter().try_for_each(|(language, trained)| train(language, trained))
}

fn train(language: &Language, trained: &Trained) -> Result<()> {
    let set = RuleSet::built_in(&trained.rules).context("no such rule set is built in")?;
    let rules = Rules::new(set, &language.alphabet())?;
    let list = language.lists.first().context("the language has no list")?;
    let index = WordIndex::new(&Lexicon::from_bytes(piece(&list.piece())?, language.alphabet())?);
    let (mut training, control) = (Training::default(), Control::new());
    let leaves = match trained.leaves_piece(language) {
        Some(name) => {
            training.games = 0;
            let (leaves, _) = training.run(&rules, &index, &control)?;
            let table = leaves.as_bytes().context("training gives a table")?;
            write_output(&format!("crates/data-leaves/data/{name}.leaves"), rounded(table))?;
            leaves
        }
        None => {
            let name = language.leaves.as_deref().context("the language has no leave values")?;
            Leaves::from_bytes(piece(name)?)?
        }
    };
    ensure!(leaves.is_made_for(&rules), "{} has tiles of its own: set own_leaves", trained.rules);
    training.games = trained.games;
    let evaluation = training.evaluation_for(&leaves, &rules, &index, &control)?;
    let path = format!("crates/data-leaves/data/{}.values", trained.piece(language));
    write_output(&path, evaluation.to_bytes())
}

/// A piece as this program was built with it, so it must be run again after a list or table changes.
fn piece(name: &str) -> Result<Bytes> {
    let found = wordwright_host::built_in_data().find(|(own, _)| *own == name);
    Ok(Bytes::from_static(found.with_context(|| format!("no file holds {name}"))?.1))
}

fn rounded(table: &[u8]) -> Vec<u8> {
    let (header, values) = table.split_at(VALUES_AT);
    let round = |&bytes| (i16::from_le_bytes(bytes).saturating_add(STEP / 2) & -STEP).to_le_bytes();
    header.iter().copied().chain(values.as_chunks().0.iter().flat_map(round)).collect()
}
