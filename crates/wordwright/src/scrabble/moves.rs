//! Ranked moves, under their board.

use std::io::{self, Write};

use wordwright_engine::scrabble::{BestResponse, Candidate, Method, MovesResponse};

use super::{board, chance, coach, or_blank};
use crate::console::{FAINT, Show, Table, plural, thousands};

impl Show for MovesResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        board::draw(&self.diagram, &[], out)?;
        writeln!(out)?;
        list(&self.moves, out)?;
        let more = if self.moves.len() < self.total { "; --top 0 lists them all" } else { "" };
        let key = estimate_key(&self.moves);
        writeln!(out, "{FAINT}{}{more}{key}{FAINT:#}", plural(self.total, "legal play"))
    }

    fn found(&self) -> bool {
        self.total > 0
    }
}

impl Show for BestResponse {
    fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        board::draw(&self.diagram, &[], out)?;
        writeln!(out)?;
        list(&self.moves, out)?;
        let method = match (self.method, self.proved) {
            (Method::Static, _) => "ranked by equity".to_owned(),
            (Method::Endgame, true) => "endgame, proved".to_owned(),
            (Method::Endgame, false) => "endgame, not proved within the budget".to_owned(),
            (Method::PreEndgame, true) => "pre-endgame over every draw, proved".to_owned(),
            (Method::PreEndgame, false) => {
                "pre-endgame over every draw, not proved within the budget".to_owned()
            }
            _ => format!("simulated with the seed {}; ± is one standard error", self.seed),
        };
        let key = estimate_key(&self.moves);
        writeln!(out, "{FAINT}{}; {method}{key}{FAINT:#}", plural(self.total, "legal play"))?;
        coach::why_not(self, out)
    }
}

fn estimate_key(moves: &[Candidate]) -> &'static str {
    if moves.iter().any(|own| own.estimated) { "; ~ marks an estimate" } else { "" }
}

pub(super) fn list(moves: &[Candidate], out: &mut dyn Write) -> io::Result<()> {
    let mut table =
        Table::new(["#", "Move", "Score", "Leave", "Equity", "Wins", "±", "Spread", "Tries", ""]);
    for group in moves.chunk_by(|_, next| next.variant) {
        let (candidate, others) = (&group[0], group.len() - 1);
        let remarks = [
            candidate.included.then(|| "yours".to_owned()),
            (others > 0).then(|| plural(others, "other way")),
        ];
        table.row([
            &or_blank(candidate.rank, thousands),
            &candidate.action,
            &candidate.score,
            &candidate.leave,
            &format!("{:.1}", candidate.equity),
            &or_blank(candidate.win_probability, |share| chance(share, candidate.estimated)),
            &or_blank(candidate.standard_error, |error| format!("{:.1}", 100.0 * error)),
            &or_blank(candidate.mean_spread_change, |change| {
                format!("{}{change:+.1}", if candidate.estimated { "~" } else { "" })
            }),
            &or_blank(candidate.iterations, thousands),
            &remarks.into_iter().flatten().collect::<Vec<_>>().join(", "),
        ]);
    }
    table.write(out)
}
