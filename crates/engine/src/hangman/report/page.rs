//! The report as one HTML page, with no script and nothing to load.

use std::path::Path;

use super::charts::describe;
use super::comparison::Comparison;
use super::{Chart, Report, Study, mean, percent, slug};
use crate::hangman::strategies::{Kind, Plan};
use crate::hangman::{CountBy, StrategyResult};
use crate::html::Escaped;

/// What each of the counting strategies knows that the one before it does not.
const STEPS: [&str; 4] = [
    "What does knowing the length give?",
    "What does the pattern give?",
    "What does ruling out the missed letters give?",
    "What does knowing that a hit shows every copy give?",
];

impl Report {
    pub(in crate::hangman) fn page(&self, study: &Study<'_>) -> String {
        let outcomes =
            study.plans.iter().zip(&self.outcomes).enumerate().map(|(index, (plan, charts))| {
                let open = if index + 1 == study.plans.len() { " open" } else { "" };
                format!("<details{open}><summary>{plan}</summary>{}</details>\n", figures(charts))
            });
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>Hangman strategies</title>\n<style>\n{style}</style>\n</head>\n<body>\n<main>\n\
             <h1>Hangman strategies</h1>\n<p>{settings}</p>\n\
             <h2>How many games does each strategy win?</h2>\n{results}{overview}{caveat}\
             {questions}<h2>Wins and losses by length</h2>\n{outcomes}{pairs}</main>\n</body>\n</html>\n",
            style = include_str!("page.css"),
            settings = settings(study),
            results = results(study),
            overview = figures(&self.overview),
            caveat = caveat(study),
            questions = self.questions(study),
            outcomes = outcomes.collect::<String>(),
            pairs = self.pairs(study),
        )
    }

    /// A table for each question that the study has a pair of strategies for.
    fn questions(&self, study: &Study<'_>) -> String {
        let section = |title: &str, is_asked: &dyn Fn(Plan, Plan) -> bool| {
            let rows: Vec<_> =
                self.pairs.iter().filter_map(|(pair, _)| change(study, pair, is_asked)).collect();
            let heading = [
                "From",
                "To",
                "Win rate",
                "Change, in points",
                "Change in mean guesses",
                "Games with fewer guesses",
                "With more",
                "Charts",
            ];
            if rows.is_empty() {
                String::new()
            } else {
                format!("<h2>{title}</h2>\n{}", table("", &heading, &rows))
            }
        };
        let counting = section("Does the way of counting matter?", &|from, to| {
            from.kind == to.kind
                && (from.count_by == CountBy::Words || to.count_by == CountBy::Text)
        });
        let steps = STEPS.iter().zip(Kind::COUNTING.windows(2)).map(|(title, kinds)| {
            section(title, &|from, to| {
                kinds == [from.kind, to.kind] && from.count_by == to.count_by
            })
        });
        counting + &steps.collect::<String>()
    }

    fn pairs(&self, study: &Study<'_>) -> String {
        if self.pairs.is_empty() {
            return String::new();
        }
        let cell = |row: usize, column: usize| {
            let is_pair =
                |pair: &&Comparison| pair.strategies == [row.min(column), row.max(column)];
            let pair = self.pairs.iter().map(|(pair, _)| pair).find(is_pair);
            let lead = win_rate(&study.results[row]) - win_rate(&study.results[column]);
            pair.map_or(String::new(), |pair| link(study, pair, &format!("{lead:+.2}")))
        };
        let names: Vec<String> =
            study.plans.iter().map(|plan| plan.to_string().replace(':', ":<wbr>")).collect();
        let rows = (0..names.len()).map(|row| {
            [study.plans[row].to_string()]
                .into_iter()
                .chain((0..names.len()).map(|column| cell(row, column)))
                .collect()
        });
        let heading: Vec<&str> =
            ["Strategy"].into_iter().chain(names.iter().map(String::as_str)).collect();
        let sections = self.pairs.iter().map(|(pair, charts)| {
            let [first, second] = pair.strategies.map(|index| study.plans[index]);
            let id = anchor(study, pair);
            format!("<section class=\"pair\" id=\"{id}\"><h3>{first} against {second}</h3>{}</section>\n", figures(charts))
        });
        format!(
            "<h2>Any two strategies</h2>\n<p>Each number is the row's win rate less the column's, in \
             points. Choose one to see the two compared word by word.</p>\n{}<div class=\"pairs\">{}</div>\n",
            table("", &heading, &rows.collect::<Vec<_>>()),
            sections.collect::<String>(),
        )
    }
}

fn settings(study: &Study<'_>) -> String {
    let request = study.request;
    // A page may be passed on, so it names files without their folders.
    let name =
        |path: &str| Escaped(Path::new(path).file_name().unwrap_or_default().display()).to_string();
    let list =
        request.source.lexicon.as_deref().map_or("the language's built-in list".to_owned(), name);
    let secrets = request.secrets.as_deref().map_or("that list".to_owned(), name);
    let unknown = if request.only_unknown { " that the guesser lacks" } else { "" };
    let rows = || study.results.iter().flat_map(|result| &result.by_length).map(|row| row.length);
    let (shortest, longest) = (rows().min().unwrap_or(0), rows().max().unwrap_or(0));
    let draw = match study.seed {
        None => "each played once".to_owned(),
        Some(seed) if request.by_frequency => format!("drawn by frequency with seed {seed}"),
        Some(seed) => format!("drawn evenly with seed {seed}"),
    };
    let stopped = if study.results.iter().any(|result| result.games < study.planned) {
        " <strong>The run was stopped, so its games are not a fair sample.</strong>"
    } else {
        ""
    };
    format!(
        "The guesser knows {list} and has {}. The secrets are the words of {secrets}{unknown}, of \
         {shortest} to {longest} letters, {draw}. Guesses and misses count as if play went on until \
         the word was found.{stopped}",
        describe(study.limit)
    )
}

fn results(study: &Study<'_>) -> String {
    const HARDEST_SHOWN: usize = 5;
    let rows = study.results.iter().map(|result| {
        let hardest = result.hardest.iter().take(HARDEST_SHOWN);
        let hardest: Vec<_> =
            hardest.map(|hard| format!("{} ({})", Escaped(&hard.word), hard.misses)).collect();
        vec![
            result.label(),
            result.games.to_string(),
            result.wins.to_string(),
            format!("{:.2}%", win_rate(result)),
            format!("{:.2}", mean(result.guesses, result.games)),
            format!("{:.2}", mean(result.misses, result.games)),
            hardest.join(", "),
        ]
    });
    let heading = [
        "Strategy",
        "Games",
        "Wins",
        "Win rate",
        "Mean guesses",
        "Mean misses",
        "Hardest words, with their misses",
    ];
    table("words", &heading, &rows.collect::<Vec<_>>())
}

fn caveat(study: &Study<'_>) -> String {
    let minding = study.plans.iter().filter(|plan| plan.kind.minds_lives());
    match minding.map(Plan::to_string).collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => names,
        names => format!(
            "<p>The chart by number of lives judges the same games by other limits. These strategies \
             played for {}, and could do better with another number: {names}.</p>\n",
            describe(study.limit)
        ),
    }
}

/// The row for a pair, if `is_asked` holds for it one way round.
fn change(
    study: &Study<'_>,
    pair: &Comparison,
    is_asked: &dyn Fn(Plan, Plan) -> bool,
) -> Option<Vec<String>> {
    let ([first, second], [more, _, fewer]) = (pair.strategies, pair.totals());
    let ways = [(first, second, more, fewer), (second, first, fewer, more)];
    let (from, to, better, worse) =
        ways.into_iter().find(|&(from, to, ..)| is_asked(study.plans[from], study.plans[to]))?;
    let (from, to) = (&study.results[from], &study.results[to]);
    Some(vec![
        from.label(),
        to.label(),
        format!("{:.2}% to {:.2}%", win_rate(from), win_rate(to)),
        format!("{:+.2}", win_rate(to) - win_rate(from)),
        format!("{:+.2}", mean(to.guesses, to.games) - mean(from.guesses, from.games)),
        format!("{:.1}%", percent(better, to.games)),
        format!("{:.1}%", percent(worse, to.games)),
        link(study, pair, "compare"),
    ])
}

fn win_rate(result: &StrategyResult) -> f64 {
    percent(result.wins, result.games)
}

fn anchor(study: &Study<'_>, pair: &Comparison) -> String {
    let [first, second] = pair.strategies.map(|index| study.plans[index].to_string());
    slug(&[&first, "vs", &second])
}

fn link(study: &Study<'_>, pair: &Comparison, text: &str) -> String {
    format!("<a href=\"#{}\">{text}</a>", anchor(study, pair))
}

fn figures(charts: &[Chart]) -> String {
    let figures = charts.iter().map(|Chart { title, svg, .. }| {
        format!("<figure role=\"img\" aria-label=\"{}\">{svg}</figure>", Escaped(title))
    });
    format!("<div class=\"charts\">{}</div>\n", figures.collect::<String>())
}

/// The cells are HTML already. The first of each row is its heading.
fn table(class: &str, heading: &[&str], rows: &[Vec<String>]) -> String {
    let heading: String =
        heading.iter().map(|cell| format!("<th scope=\"col\">{cell}</th>")).collect();
    let rows = rows.iter().map(|row| {
        let cells: String = row[1..].iter().map(|cell| format!("<td>{cell}</td>")).collect();
        format!("<tr><th scope=\"row\">{}</th>{cells}</tr>\n", row[0])
    });
    format!(
        "<div class=\"table {class}\" tabindex=\"0\"><table>\n<thead><tr>{heading}</tr></thead>\n<tbody>\n{}</tbody></table></div>\n",
        rows.collect::<String>()
    )
}
