//! Leave values, and the result of training them.

use std::io::{self, Write};

use wordwright_engine::scrabble::{LeavesResponse, TileValue, TrainResponse};

use crate::console::{FAINT, Show, Table, plural};

impl Show for LeavesResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        tile_values(&self.tile_values, out)
    }
}

fn tile_values(values: &[TileValue], out: &mut dyn Write) -> io::Result<()> {
    let mut table = Table::new(["Tile", "Value"]);
    for kept in values {
        table.row([&kept.tile, &format!("{:+.1}", kept.value)]);
    }
    table.write(out)
}

impl Show for TrainResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        tile_values(&self.tile_values, out)?;
        let (rounds, games) = (plural(self.rounds, "round"), plural(self.games, "game"));
        writeln!(
            out,
            "{FAINT}{rounds} and {games} in {:.0} s; seed {}{FAINT:#}",
            self.elapsed_seconds, self.seed
        )?;
        if self.is_default {
            writeln!(
                out,
                "Stored as {}, and used from now on with these words and rules.",
                self.name
            )
        } else {
            writeln!(out, "Stored. Use it with --leaves {}.", self.name)
        }
    }
}
