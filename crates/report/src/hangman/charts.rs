//! What each chart shows.

use plotters::style::RGBColor;
use wordwright_hangman::strategy::CountBy;
use wordwright_hangman::{LengthResult, StrategyResult, Study};

use super::differences::Differences;
use crate::numbers::{counted, mean, percent, thousands};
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
    let played = || study.runs.iter().enumerate().filter(|(_, run)| run.result.games > 0);
    let results = || played().map(|(_, run)| &run.result);
    let is_sample = results().any(|result| result.win_rate_interval.is_some());
    let smallest = results().min_by_key(|result| result.games);
    let fewest = smallest.map_or(0, |result| result.games);
    let most = results().map(|result| result.games).max().unwrap_or(0);
    let from = if fewest < most { format!("{} to ", thousands(fewest)) } else { String::new() };
    let plot = |title: &str, form, scale, points: &dyn Fn(&StrategyResult) -> Vec<(i32, f64)>| {
        let series = played().map(|(place, run)| Series {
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
            sample: format!("{from}{} for each strategy", games(most)),
            form,
            key_label: LENGTH,
            value_label: "Games won",
            scale,
            series: series.collect(),
            sizes: None,
        }
    };
    let rule = study.limit;
    let most_lives = results().map(|result| result.games_by_misses.len()).max().unwrap_or(0);
    let sizes_label = if fewest < most { "Games, at least" } else { "Games" };
    let sizes = smallest.map(|result| (sizes_label, games_by_length(result)));

    let title = format!("Win rate by strategy, with {rule}");
    let by_strategy = plot(&title, Form::Rows, Scale::Percent, &|result| {
        vec![(0, percent(result.wins, result.games))]
    });
    let by_lives = plot("Win rate by number of lives", Form::Lines, Scale::Percent, &|result| {
        let wins = |lives| result.games_by_misses.iter().take(lives).sum();
        (1..=most_lives).map(|lives| (lives as i32, percent(wins(lives), result.games))).collect()
    });
    let title = format!("Win rate by length, with {rule}");
    let by_length = plot(&title, Form::Lines, Scale::Percent, &|result| {
        per_length(result, |row| Some(percent(row.wins, row.games)))
    });
    let guesses = plot("Mean guesses in won games", Form::Lines, Scale::Mean, &|result| {
        per_length(result, |row| (row.wins > 0).then(|| mean(row.guesses_in_wins, row.wins)))
    });
    let named = [
        ("win-rate-by-strategy", by_strategy),
        ("win-rate-by-lives", Plot { key_label: "Lives", ..by_lives }),
        ("win-rate-by-length", Plot { sizes: sizes.clone(), ..by_length }),
        ("guesses-by-length", Plot { value_label: "Guesses", sizes, ..guesses }),
    ];
    named.into_iter().map(|(name, plot)| plot.draw(&[name])).collect()
}

/// One strategy's wins and losses by length.
pub(super) fn outcomes(result: &StrategyResult) -> Chart {
    let name = result.label();
    let shares = |part: fn(&LengthResult) -> u64| {
        per_length(result, |row| Some(percent(part(row), row.games)))
    };
    let plot = Plot {
        title: format!("{name}: wins and losses by length"),
        sample: games(result.games),
        form: Form::Stacks,
        key_label: LENGTH,
        value_label: "Games",
        scale: Scale::Percent,
        series: vec![
            bars("won", BLUE, shares(|row| row.wins)),
            bars("lost", ORANGE, shares(|row| row.games - row.wins)),
        ],
        sizes: Some(("Games", games_by_length(result))),
    };
    plot.draw(&["shares", &name])
}

/// The histogram of the difference in guesses, and who needs more by length.
pub(super) fn of_differences(study: &Study<'_>, differences: &Differences) -> [Chart; 2] {
    let [first, second] = differences.strategies.map(|index| study.runs[index].result.label());
    let sample = format!("{} that both played", games(differences.totals().iter().sum()));
    let sides = [(&*first, ORANGE, 1), ("neither", GREY, 0), (&*second, BLUE, -1)];
    let histogram = Plot {
        title: format!("Who needs more guesses: {first} minus {second}"),
        sample: sample.clone(),
        form: Form::Stacks,
        key_label: "Difference in guesses",
        value_label: "Games",
        scale: Scale::Count,
        series: Vec::from(sides.map(|(label, colour, sign)| {
            let all = differences.games_by_difference.iter();
            let side = all.filter(|(more, _)| more.signum() == sign);
            bars(label, colour, side.map(|&(more, games)| (more, games as f64)).collect())
        })),
        sizes: None,
    };
    let rows = || differences.by_length.iter().map(|&(length, games)| (length as i32, games));
    let share = |(side, (label, colour, _)): (usize, (&str, RGBColor, i32))| {
        let shares = rows().map(|(key, games)| (key, percent(games[side], games.iter().sum())));
        bars(label, colour, shares.collect())
    };
    let shares = Plot {
        title: "Who needs more guesses, by length".to_owned(),
        sample,
        form: Form::Stacks,
        key_label: LENGTH,
        value_label: "Games",
        scale: Scale::Percent,
        series: sides.into_iter().enumerate().map(share).collect(),
        sizes: Some(("Games", rows().map(|(key, games)| (key, games.iter().sum())).collect())),
    };
    [
        histogram.draw(&["difference", &first, "vs", &second]),
        shares.draw(&["more-guesses", &first, "vs", &second]),
    ]
}

fn games(number: u64) -> String {
    counted(number, "game", "games")
}

fn games_by_length(result: &StrategyResult) -> Vec<(i32, u64)> {
    result.by_length.iter().map(|row| (row.length as i32, row.games)).collect()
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
