use wordwright_scrabble::{Cgp, PositionFile, Rules};

use crate::case;

const MARKET: &str = "15/15/15/15/15/15/15/3MARKET6/15/15/15/15/15/15/15";

/// The position as CGP, or the message.
fn read(text: &str) -> String {
    let rules = Rules::english();
    let setup = PositionFile::parse(text).and_then(|file| file.setup(None, &rules));
    setup.map_or_else(
        |error| error.to_string(),
        |(setup, _)| Cgp::of_setup(&setup, &rules).to_string(),
    )
}

/// The bare diagram, with `right` for its right border and these texts beside its first lines.
fn diagram(right: &str, panel: &[&str]) -> String {
    let text = case("diagram.txt");
    let lines = text.lines().zip(panel.iter().chain(std::iter::repeat(&"")));
    let line = |(line, beside): (&str, &&str)| {
        let board = line.strip_suffix('|').map_or(line.to_owned(), |row| format!("{row}{right}"));
        format!("{}\r\n", format!("{board:33}{beside}").trim_end())
    };
    lines.map(line).collect()
}

#[test]
fn a_diagram_is_read_with_or_without_its_right_border() {
    for right in ["|", " |", ""] {
        assert_eq!(read(&diagram(right, &[])), format!("{MARKET} / 0/0 0"), "{right:?}");
    }
    assert_eq!(read(&diagram("|", &[]).replace('"', "”")), format!("{MARKET} / 0/0 0"));
}

#[test]
fn the_players_beside_a_diagram_give_racks_and_scores() {
    let macondo = [
        "                  ann            30",
        "    ->            bob  DEIRSTU    0",
        "",
        "   Bag + unseen: (87)",
        "",
        "   A A B C ? ?",
    ];
    assert_eq!(read(&diagram(" |", &macondo)), format!("{MARKET} DEIRSTU/ 0/30 0"));
    let quackle = [
        "  -> bob b                    ?EIRSTU   -4",
        "     ann a                    ABLNOOY   30",
        " --Tracking------",
        " AAB  87",
    ];
    assert_eq!(
        read(&format!("bob: Turn 1\n{}", diagram("|", &quackle))),
        format!("{MARKET} ?EIRSTU/ABLNOOY -4/30 0")
    );
}

#[test]
fn a_diagram_that_lost_spaces_or_a_row_is_refused() {
    let squeezed = |right| diagram(right, &[]).replace("=     M", "=   M");
    assert!(read(&squeezed("|")).contains("row 8 of the board needs 15 squares"));
    assert!(read(&squeezed("")).contains("marks a premium on K8"));
    let short: Vec<_> = case("diagram.txt").lines().take(16).map(str::to_owned).collect();
    assert!(read(&short.join("\n")).contains("needs 15 rows, but has 14"));
}

#[test]
fn each_format_is_told_from_the_others() {
    let empty_rows = "...............\n".repeat(7);
    let grid = format!("{empty_rows}...MARKET......\n{empty_rows}");
    for text in [&format!("# mine\n“{MARKET}”"), &grid, ">a: 8D MARKET +0 0"] {
        assert_eq!(read(text), format!("{MARKET} / 0/0 0"));
    }
    assert_eq!(PositionFile::parse("# nothing\n"), Ok(PositionFile::Empty));
    assert!(read(&format!("{MARKET}\n{MARKET}")).contains("one line, but there are 2"));
    assert!(read(&"a\n".repeat(60_000)).contains("limit"));
}
