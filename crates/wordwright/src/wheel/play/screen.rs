//! The money and the host's words.

use std::io::{self, Write};

use wordwright_engine::printable;
use wordwright_engine::wheel::{Event, GameResponse, Mode, Phase, Wedge};

use crate::console::{FAINT, STRONG, plural, thousands};

/// By seat.
const NAMES: [&str; 3] = ["You", "Yellow", "Blue"];

pub(super) fn money(amount: u64) -> String {
    format!("${}", thousands(amount))
}

/// The category, the letters called and, in a round, the players' money.
pub(super) fn write_status(game: &GameResponse, out: &mut dyn Write) -> io::Result<()> {
    let notes = [
        Some(printable(&game.category)).filter(|category| !category.is_empty()),
        (!game.called.is_empty()).then(|| format!("called: {}", game.called)),
        game.no_consonants.then(|| "no consonants left".to_owned()),
        game.no_vowels.then(|| "no vowels left".to_owned()),
    ];
    writeln!(out, "{}", notes.into_iter().flatten().collect::<Vec<_>>().join("   "))?;
    if matches!(game.phase, Phase::Tossup | Phase::BonusPick | Phase::BonusSolve) {
        return Ok(());
    }
    for (seat, name) in NAMES.iter().enumerate() {
        let card = if game.wild_card_seat == Some(seat) { "  Wild Card" } else { "" };
        let (round, banked) = (money(game.money[seat]), money(game.banked[seat]));
        writeln!(out, "{name:7}{round:>8}  {FAINT}banked {banked}{FAINT:#}{card}")?;
    }
    Ok(())
}

/// The result of a game that is over.
pub(super) fn write_result(
    game: &GameResponse,
    mode: Option<Mode>,
    out: &mut dyn Write,
) -> io::Result<()> {
    if mode != Some(Mode::Bonus) {
        write_standings(game, out)?;
    }
    if matches!(mode, Some(Mode::Bonus | Mode::Tossup)) {
        write_recap(game, out)?;
    }
    Ok(())
}

fn write_standings(game: &GameResponse, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out)?;
    for (name, &banked) in NAMES.iter().zip(&game.banked) {
        writeln!(out, "{name:7}{:>8}", money(banked))?;
    }
    let verdict = match game.leaders[..] {
        [seat] => format!("{}!", does(seat, "win")),
        _ => "It is a tie.".to_owned(),
    };
    writeln!(out, "{STRONG}{verdict}{STRONG:#}")
}

/// How many of a drill's puzzles the user solved, and which they missed.
fn write_recap(game: &GameResponse, out: &mut dyn Write) -> io::Result<()> {
    let missed: Vec<_> = game.recap.iter().filter(|puzzle| puzzle.solved_by != Some(0)).collect();
    let played = game.recap.len();
    writeln!(out, "\n{STRONG}You solved {} of {played}.{STRONG:#}", played - missed.len())?;
    missed.iter().try_for_each(|puzzle| writeln!(out, "Missed: {}", puzzle.text))
}

/// An event in the host's words.
pub(super) fn narrate(event: &Event) -> String {
    let heading = |title: &str, category: &str| {
        let colon = if category.is_empty() { "" } else { ": " };
        format!("\n{STRONG}{title}{colon}{}{STRONG:#}", printable(category))
    };
    let copies = |count: usize| match count {
        0 => "there is none".to_owned(),
        1 => "there is 1".to_owned(),
        _ => format!("there are {count}"),
    };
    match event {
        Event::Tossup { amount: 0, category, .. } => heading("Toss-up", category),
        Event::Tossup { amount, category, .. } => {
            heading(&format!("Toss-up for {}", money(*amount)), category)
        }
        Event::Round { round, category, .. } => heading(&format!("Round {round}"), category),
        Event::Bonus { category, .. } => heading("Bonus round", category),
        Event::Spin { seat, wedge, .. } => {
            format!("{} {}.", does(*seat, "spin"), wedge_name(*wedge))
        }
        Event::Call { seat, letter, count, amount, .. } => {
            let earned =
                if *amount > 0 { format!(", for {}", money(*amount)) } else { String::new() };
            format!("{} {letter}: {}{earned}.", does(*seat, "call"), copies(*count))
        }
        Event::Buy { seat, letter, count, .. } => {
            format!("{} {letter}: {}.", does(*seat, "buy"), copies(*count))
        }
        Event::Repeat { seat, letter, .. } => {
            format!("{} {letter}, which was called before.", does(*seat, "call"))
        }
        Event::WildCardWon { seat, .. } => format!("{} the Wild Card.", does(*seat, "win")),
        Event::WildCardUsed { seat, .. } => format!("{} the Wild Card.", does(*seat, "use")),
        Event::NoConsonants => "No consonants remain.".to_owned(),
        Event::NoVowels => "No vowels remain.".to_owned(),
        Event::Pass { seat, .. } => format!("{} up the turn.", does(*seat, "give")),
        Event::Stalemate { seat, .. } => {
            format!("Play is stuck. {} a Free Play.", does(*seat, "get"))
        }
        Event::SpeedUp { amount, .. } => {
            format!(
                "{STRONG}Speed-up!{STRONG:#} Each consonant pays {}, and vowels are free.",
                money(*amount)
            )
        }
        Event::Pick { seat, pick, .. } => format!("{} {pick}.", does(*seat, "pick")),
        Event::Wrong { seat, text, .. } => {
            format!("{} {text}. That is not it.", does(*seat, "say"))
        }
        Event::Solve { seat, text, amount: 0, .. } => {
            format!("{} it: {STRONG}{text}{STRONG:#}", does(*seat, "solve"))
        }
        Event::Solve { seat, text, amount, .. } => {
            format!("{} it, for {}: {STRONG}{text}{STRONG:#}", does(*seat, "solve"), money(*amount))
        }
        Event::Unsolved { text, .. } => format!("The answer was {STRONG}{text}{STRONG:#}"),
        Event::Sweep { seat, amount, .. } => {
            format!("{} all these toss-ups, for {} more.", does(*seat, "win"), money(*amount))
        }
        Event::Tie { leaders, .. } => {
            let names: Vec<_> = leaders.iter().map(|&seat| NAMES[seat]).collect();
            format!("\n{} share the lead, so a toss-up decides.", names.join(" and "))
        }
        _ => String::new(),
    }
}

/// What the user may type now.
pub(super) fn question(game: &GameResponse) -> String {
    let amount = game.amount.map(money).unwrap_or_default();
    match game.phase {
        Phase::Choose => {
            let options = [
                (!game.no_consonants).then(|| "Enter to spin".to_owned()),
                game.vowel_cost.map(|cost| format!("a vowel for {}", money(cost))),
                game.amount.map(|_| format!("'wild T' for {amount}")),
                Some("the answer".to_owned()),
                game.no_consonants.then(|| "'pass'".to_owned()),
            ];
            format!("{}> ", options.into_iter().flatten().collect::<Vec<_>>().join(", or "))
        }
        Phase::Consonant => format!("A consonant for {amount}> "),
        Phase::FreePlay => "Any letter, or the answer> ".to_owned(),
        Phase::SpeedUpLetter => "Any letter> ".to_owned(),
        Phase::SpeedUpSolve => "The answer, or Enter to pass> ".to_owned(),
        Phase::Tossup => "The answer, or Enter for another letter> ".to_owned(),
        Phase::BonusCategory if game.categories.iter().all(String::is_empty) => {
            format!("Choose a puzzle, from 1 to {}> ", game.categories.len())
        }
        Phase::BonusCategory => {
            let offers = (1..)
                .zip(&game.categories)
                .map(|(n, category)| format!("{n} {}", printable(category)));
            format!("Choose a category: {}> ", offers.collect::<Vec<_>>().join(", "))
        }
        Phase::BonusPick => {
            format!("{} and a vowel> ", plural(game.consonants_to_pick.unwrap_or(0), "consonant"))
        }
        _ => "The answer, or Enter to give up> ".to_owned(),
    }
}

fn does(seat: usize, verb: &str) -> String {
    format!("{} {verb}{}", NAMES[seat], if seat == 0 { "" } else { "s" })
}

fn wedge_name(wedge: Wedge) -> String {
    match wedge {
        Wedge::Pays(amount) => money(amount),
        Wedge::Bankrupt => "Bankrupt".to_owned(),
        Wedge::FreePlay => "Free Play".to_owned(),
        _ => "Lose a Turn".to_owned(),
    }
}
