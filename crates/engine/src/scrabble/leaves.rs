//! Which leave values a request is answered with, and `scrabble/leaves`, which exports them.

use std::path::PathBuf;

use wordwright_host::catalogue::Language;
use wordwright_host::{Blame, Error, Kind, message};
use wordwright_macros::{request, response};
use wordwright_scrabble::{Header, Leaves, Rules, TileValue, TrainedNames};

use super::built_in::BuiltIn;
use super::settings::{Resolved, Settings};
use crate::{Context, Cost, Operation};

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

/// The request's leave values, with their own evaluation or else the built-in one.
pub(super) fn open(resolved: &Resolved, context: &Context<'_>) -> Result<Leaves, Error> {
    let built_in = BuiltIn::find(&resolved.rules);
    // Both are asked for before either's error is passed on, so that a browser fetches them together.
    let (leaves, evaluation) = (table(resolved, &built_in, context), built_in.evaluation(context));
    Ok(match (leaves?, evaluation?) {
        (leaves, Some(usual)) if leaves.evaluation().is_none() => leaves.with_evaluation(usual),
        (leaves, _) => leaves,
    })
}

/// Says so if what was asked to go by value has to go by equity.
pub(super) fn expect_evaluation(leaves: &Leaves, context: &Context<'_>) {
    if leaves.evaluation().is_none() {
        context.warn(message!("no_evaluation", "this language has no learned evaluation, so `value` goes by equity; `scrabble train` learns one"));
    }
}

/// The values that the request names; else those that the user trained for its words and rules;
/// else the built-in ones for its tiles; else an estimate.
fn table(resolved: &Resolved, built_in: &BuiltIn, context: &Context<'_>) -> Result<Leaves, Error> {
    let rules = &resolved.rules;
    if let Some(name) = &resolved.leaves {
        return named(name, rules, context);
    }
    // Working the name out takes a pass over the words, which most users can be spared.
    let stored = context.store().names(Kind::Leaves);
    if stored.iter().any(|name| name.starts_with(TrainedNames::PREFIX)) {
        let rule_set = resolved.settings.rules.as_deref();
        let lists = [trained_names(resolved, context)?].into_iter();
        let lists = lists.chain(earlier_names(resolved, context));
        let mut names = lists.flat_map(|list| list.to_look_up(rules, rule_set));
        if let Some(name) = names.find(|name| context.store().contains(Kind::Leaves, name)) {
            return named(&name, rules, context);
        }
    }
    // Values for the same letters are a far better guess than any formula.
    let leaves = built_in.leaves(context)?.unwrap_or_else(|| Leaves::estimate(rules));
    if !leaves.is_made_for(rules) {
        context.warn(message!("leaves_estimated", "leave values for these tiles are estimated; `scrabble train` with the same rules and lexicon learns them"));
    }
    Ok(leaves)
}

/// The names of the tables that are trained for the request's words.
pub(super) fn trained_names(
    resolved: &Resolved,
    context: &Context<'_>,
) -> Result<TrainedNames, Error> {
    let lexicon = context.lexicon(&resolved.source, resolved.purpose)?;
    let key = format!("trained names {:x}", lexicon.fingerprint());
    Ok(*context.memo(&key, || Ok(TrainedNames::new(&lexicon)))?)
}

/// The names of the tables that were trained for the request's built-in list in earlier releases.
fn earlier_names(resolved: &Resolved, context: &Context<'_>) -> Vec<TrainedNames> {
    let list = match &resolved.source.lexicon {
        Some(name) => context.built_in_list(name).map(|(_, list)| list),
        None => Language::of(resolved.rules.alphabet()).and_then(|own| own.lists.first()),
    };
    list.into_iter().flat_map(|list| list.earlier()).map(TrainedNames::of_hash).collect()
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
