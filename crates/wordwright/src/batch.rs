//! `wordwright batch`: a conversation in JSON Lines.

use std::io::{self, BufRead, Read, Write};

use wordwright_engine::{Control, Engine, fail};

use crate::console::Outcome;

const MAX_LINE_BYTES: usize = 16 << 20;

pub(crate) fn run(engine: &Engine) -> anyhow::Result<Outcome> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let control = Control::new();
    let mut line = Vec::new();
    while input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let answer = if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            let limit = MAX_LINE_BYTES >> 20;
            Some(
                fail!(Limit, "line_too_long", "the line is over the limit of {limit} MiB", limit)
                    .to_json(),
            )
        } else {
            match str::from_utf8(&line).map(str::trim) {
                Ok("") => None,
                Ok(request) => Some(engine.run_json(request, &control)),
                Err(_) => Some(fail!(BadRequest, "not_utf8", "the request is not UTF-8").to_json()),
            }
        };
        if let Some(answer) = answer {
            output.write_all((answer + "\n").as_bytes())?;
            output.flush()?;
        }
        line.clear();
    }
    Ok(Outcome::Found)
}
