//! The `wordwright` command.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    wordwright::main(&Vec::from_iter(env::args_os())).into()
}
