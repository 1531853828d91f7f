//! What each chart shows.

use plotters::style::RGBColor;
use wordwright_hangman::strategy::CountBy;
use wordwright_hangman::{LengthResult, StrategyResult, Study};

use super::comparison::Comparison;
use crate::plot::{Chart, Form, Plot, Scale, Series, Stroke};

// Okabe and Ito's colours, which stay apart for the colour-blind, and then Paul Tol's.
const BLUE: RGBColor = RGBColor(0, 114, 178);
const ORANGE: RGBColor = RGBColor(230, 159, 0);
const GREY: RGBColor = RGBColor(200, 203, 208);
/// One for each kind of strategy.
const COLOURS: [RGBColor; 11] = [
    RGBColor(213, 94, 0),
    ORANGE,
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    BLUE,
    RGBColor(136, 136, 136),
    RGBColor(86, 180, 233),
    RGBColor(153, 153, 51),
    RGBColor(0, 0, 0),
    RGBColor(136, 34, 85),
    RGBColor(51, 34, 136),
];
const LENGTH: &str = "Letters in the word";

pub(super) fn overview(study: &Study<'_>) -> Vec<Chart> {
    let is_sample = study.runs.iter().any(|run| run.result.win_rate_interval.is_some());
    let plot = |title: &str,
                form,
                key_label,
                (value_label, scale),
                points: &dyn Fn(&StrategyResult) -> Vec<(i32, f64)>| {
        let played = study.runs.iter().enumerate().filter(|(_, run)| run.result.games > 0);
        let series = played.map(|(place, run)| Series {
            label: run.result.label(),
            colour: COLOURS[run.builtin.map_or(place, |own| own.kind as usize) % COLOURS.len()],
            stroke: match run.builtin.map(|own| own.count_by) {
                Some(CountBy::Words) => Stroke::Solid,
                Some(CountBy::Occurrences) => Stroke::Dashed,
                _ => Stroke::Dotted,
            },
            points: points(&run.result),
        });
        Plot {
            title: if is_sample { format!("{title} (estimated)") } else { title.to_owned() },
            form,
            key_label,
            value_label,
            scale,
            series: series.collect(),
        }
    };
    let won = ("Games won", Scale::Percent);
    let rule = study.limit;
    let most_lives =
        study.runs.iter().map(|run| run.result.games_by_misses.len()).max().unwrap_or(0);

    let by_strategy =
        plot(&format!("Win rate by strategy, with {rule}"), Form::Rows, "", won, &|result| {
            vec![(0, percent(result.wins, result.games))]
        });
    let by_lives = plot("Win rate by number of lives", Form::Lines, "Lives", won, &|result| {
        let wins = |lives| result.games_by_misses.iter().take(lives).sum();
        (1..=most_lives).map(|lives| (lives as i32, percent(wins(lives), result.games))).collect()
    });
    let by_length =
        plot(&format!("Win rate by length, with {rule}"), Form::Lines, LENGTH, won, &|result| {
            per_length(result, |row| Some(percent(row.wins, row.games)))
        });
    let guesses = plot(
        "Mean guesses in won games",
        Form::Lines,
        LENGTH,
        ("Guesses", Scale::Number),
        &|result| {
            per_length(result, |row| (row.wins > 0).then(|| mean(row.guesses_in_wins, row.wins)))
        },
    );
    let named = [
        ("win-rate-by-strategy", by_strategy),
        ("win-rate-by-lives", by_lives),
        ("win-rate-by-length", by_length),
        ("guesses-by-length", guesses),
    ];
    named.into_iter().map(|(name, plot)| plot.draw(&[name])).collect()
}

/// One strategy's wins and losses by length, as counts and as shares.
pub(super) fn outcomes(result: &StrategyResult) -> [Chart; 2] {
    let name = result.label();
    let plot = |what: &str, scale, value: fn(u64, u64) -> f64| Plot {
        title: format!("{name}: wins and losses by length, as {what}"),
        form: Form::Stacks,
        key_label: LENGTH,
        value_label: "Games",
        scale,
        series: vec![
            bars("won", BLUE, per_length(result, |row| Some(value(row.wins, row.games)))),
            bars(
                "lost",
                ORANGE,
                per_length(result, |row| Some(value(row.games - row.wins, row.games))),
            ),
        ],
    };
    [
        plot("counts", Scale::Number, |games, _| games as f64).draw(&["counts", &name]),
        plot("shares", Scale::Percent, percent).draw(&["shares", &name]),
    ]
}

/// The histogram of the difference in guesses, and who needs more by length.
pub(super) fn of_pair(study: &Study<'_>, comparison: &Comparison) -> [Chart; 2] {
    let [first, second] = comparison.strategies.map(|index| study.runs[index].result.label());
    let sides = [(&*first, ORANGE, 1), ("neither", GREY, 0), (&*second, BLUE, -1)];
    let histogram = Plot {
        title: format!("Who needs more guesses: {first} minus {second}"),
        form: Form::Stacks,
        key_label: "Difference in guesses",
        value_label: "Games",
        scale: Scale::Number,
        series: Vec::from(sides.map(|(label, colour, sign)| {
            let side = comparison.differences.iter().filter(|(more, _)| more.signum() == sign);
            bars(label, colour, side.map(|&(more, games)| (more, games as f64)).collect())
        })),
    };
    let share = |(side, (label, colour, _)): (usize, (&str, RGBColor, i32))| {
        let point = |(length, games): &(usize, [u64; 3])| {
            (*length as i32, percent(games[side], games.iter().sum()))
        };
        bars(label, colour, comparison.by_length.iter().map(point).collect())
    };
    let shares = Plot {
        title: "Who needs more guesses, by length".to_owned(),
        form: Form::Stacks,
        key_label: LENGTH,
        value_label: "Games",
        scale: Scale::Percent,
        series: sides.into_iter().enumerate().map(share).collect(),
    };
    [
        histogram.draw(&["difference", &first, "vs", &second]),
        shares.draw(&["more-guesses", &first, "vs", &second]),
    ]
}

/// `part` as a percentage of `whole`, which may be 0.
pub(super) fn percent(part: u64, whole: u64) -> f64 {
    100.0 * mean(part, whole)
}

pub(super) fn mean(total: u64, count: u64) -> f64 {
    total as f64 / count.max(1) as f64
}

fn bars(label: &str, colour: RGBColor, points: Vec<(i32, f64)>) -> Series {
    Series { label: label.to_owned(), colour, stroke: Stroke::Solid, points }
}

fn per_length(
    result: &StrategyResult,
    value: impl Fn(&LengthResult) -> Option<f64>,
) -> Vec<(i32, f64)> {
    result.by_length.iter().filter_map(|row| Some((row.length as i32, value(row)?))).collect()
}
