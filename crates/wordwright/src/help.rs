//! The layout of each command's help: the common tasks first, and the rare flags only in `--help`.

use clap::Command;

/// A command's `after_help` holds its examples.
const TEMPLATE: &str = "{about}{after-help}\n\n{usage-heading} {usage}\n\n{all-args}";

/// The flags that `-h` leaves out.
const RARE: [&str; 17] = [
    "bonus_square",
    "dealt",
    "family",
    "from_turn",
    "inline_charts",
    "iterations",
    "keep_names",
    "last_play",
    "last_turn",
    "leaves",
    "max_rank",
    "min_rank",
    "neural_model",
    "no_family",
    "rules_version",
    "shard",
    "width",
];

pub(crate) fn arranged(command: Command) -> Command {
    let sort_out = |flag: clap::Arg| {
        let is_rare = flag.get_long().is_some() && RARE.contains(&flag.get_id().as_str());
        flag.hide_short_help(is_rare)
    };
    command.help_template(TEMPLATE).mut_args(sort_out).mut_subcommands(arranged)
}
