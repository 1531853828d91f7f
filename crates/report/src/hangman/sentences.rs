//! A study's findings in English.

use wordwright_hangman::{Comparison, Effect, Finding, Topic};

use crate::numbers::{counted, percent, rounded_percent};

/// The answer to a finding's question, with its figures, in a sentence or two.
pub fn sentence(finding: &Finding) -> String {
    let subject = match finding.question {
        Topic::Winner => return winner(finding),
        Topic::HardWords => return hard_words(finding),
        Topic::Counting => "The way of counting",
        Topic::Length => "Knowing the length",
        Topic::Pattern => "Using the pattern of shown letters",
        Topic::Misses => "Ruling out the missed letters",
        Topic::Copies => "Knowing that a hit shows every copy",
        _ => "The strategy",
    };
    let Some(comparison) = &finding.comparison else { return winner(finding) };
    let Comparison { strategy, baseline, games, wins, baseline_wins, .. } = comparison;
    let verdict = match comparison.effect {
        Effect::Better | Effect::Worse if finding.question == Topic::Counting => "matters".into(),
        Effect::Better => "helps".into(),
        Effect::Worse => "does harm".into(),
        Effect::Slight => "hardly matters".into(),
        Effect::Equal => "makes no difference".into(),
        _ => format!("makes no clear difference in {}", counted(*games, "game", "games")),
    };
    format!(
        "{subject} {verdict}: {strategy} wins {}, against {} for {baseline} ({:+.1} points).",
        rate(*wins, *games),
        rate(*baseline_wins, *games),
        100.0 * comparison.win_rate_gain,
    )
}

fn rate(wins: u64, games: u64) -> String {
    rounded_percent(percent(wins, games))
}

fn rate_of_games(wins: u64, games: u64) -> String {
    format!("{} of {}", rate(wins, games), counted(games, "game", "games"))
}

fn winner(Finding { strategy, games, wins, comparison, .. }: &Finding) -> String {
    let own = rate_of_games(*wins, *games);
    let Some(Comparison { baseline, games, baseline_wins, effect, .. }) = comparison else {
        return format!("The strategy {strategy} wins {own}.");
    };
    let theirs = rate(*baseline_wins, *games);
    let next = match effect {
        Effect::Better => format!("The best other strategy is {baseline}, with {theirs}."),
        Effect::Slight => format!("Close to it is {baseline}, with {theirs}."),
        Effect::Equal => format!("It ties with {baseline}."),
        _ => format!("Its lead over {baseline}, with {theirs}, may be chance."),
    };
    format!("The strategy {strategy} wins most: {own}. {next}")
}

fn hard_words(Finding { strategy, hardest, hardest_length, .. }: &Finding) -> String {
    let words = hardest.iter().map(|hard| format!("{} ({})", hard.word, hard.misses));
    let words = words.collect::<Vec<_>>().join(", ");
    let length = hardest_length.as_ref().map_or(String::new(), |row| {
        let letters = counted(row.length as u64, "letter", "letters");
        let won = rate_of_games(row.wins, row.games);
        format!(" It does worst on words of {letters}, winning {won}.")
    });
    format!("The hardest words for {strategy}, with their misses: {words}.{length}")
}
