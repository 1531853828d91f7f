use wordwright_lexicon::table::TableError;

use super::*;
use crate::Reveal;

fn read(text: &str) -> Vec<String> {
    let english = Alphabet::english();
    let archive = Archive::parse(text, &english).unwrap();
    let line = |past: &PastPuzzle| format!("{}|{}", past.answer().text(&english), past.category());
    archive.puzzles.iter().map(line).collect()
}

#[test]
fn tables_read_alike_however_they_are_laid_out() {
    for text in [
        "puzzle\tcategory\nOdd Socks\tThings\nSNOW, ICE\tWeather\n",
        "Category,Date,Answer\r\nThings,2020-01-02,Odd Socks\r\nWeather,,\"SNOW, ICE\"\r\n",
        "My puzzles\r\rNo;Puzzle text;Category\r1;Odd Socks;Things\r2; SNOW, ICE ;Weather",
        "\u{feff}# no header\nThings\tOdd Socks\nWeather\tSNOW, ICE\n",
        "Things, Odd Socks\nWeather, \"SNOW, ICE\"\n",
        "puzzle,category\nOdd Socks,Things\nSNOW, ICE,Weather\n",
        "| Puzzles | Category |\n|---|---|\n| Odd Socks | Things |\n| SNOW, ICE | Weather |\n",
        "puzzle,category\n\"Odd\nSocks\",Things\n\"SNOW, ICE\",Weather\n",
        "Things: Odd Socks\nWeather: SNOW, ICE\n",
        "Things – Odd Socks\nWeather – SNOW, ICE\n",
        "Odd Socks: Things\nSNOW, ICE: Weather\n",
        "Category: Things\nPuzzle 1: Odd Socks\n\nCategory: Weather\nSNOW&amp;#44; ICE\n",
        r#"[{"name": "Things", "puzzles": ["Odd Socks"]}, {"title": "Weather", "phrases": ["SNOW, ICE"]}]"#,
        r#"{"title": "Mine", "Things": ["Odd Socks"], "Weather": ["SNOW, ICE"]}"#,
        "1) Odd Socks (Things)\n2) SNOW, ICE (Weather)\n",
        "Things:\n- Odd Socks\n\nWeather:\n- SNOW, ICE\n",
        "Things,Odd;Socks\nWeather,\"SNOW,;ICE\"\n",
        "Things;Odd;Socks\nWeather;SNOW,;ICE\n",
        r#"{"Things": ["Odd Socks"], "Weather": ["SNOW, ICE"]}"#,
        r#"[["Things", "Odd Socks"], {"puzzleText": "SNOW&#44; ICE", "category": "Weather"}]"#,
        "{\"category\":\"Things\",\"phrase\":\"Odd Socks\"}\n{\"category\":\"Weather\",\"phrase\":\"SNOW, ICE\"}\n",
        "Odd Socks,Things\n\"SNOW, ICE\",Weather\n",
        "```csv\nThings,Odd Socks\nWeather,\"SNOW, ICE\"\n```\n",
        "puzzle,category,prize\nOdd Socks,Things,1\n\"SNOW, ICE\",Weather,2\nTotal,,3\n",
        "sep=;\nPUZZLE;CATEGORY\n\"Odd Socks\";\"Things\"\n;\n\"SNOW, ICE\";\"Weather\"\n",
    ] {
        assert_eq!(read(text), ["ODD SOCKS|Things", "SNOW, ICE|Weather"], "{text:?}");
    }
}

#[test]
fn a_title_does_not_turn_a_short_table_into_plain_lines() {
    let text = "March\nThings,Odd Socks\nPlace,Dry Dock\n";
    assert_eq!(read(text), ["ODD SOCKS|Things", "DRY DOCK|Place"]);
}

#[test]
fn a_group_that_is_called_phrase_hides_no_other() {
    let text = r#"{"Phrase": ["So Be It"], "Mine": ["Odd Socks"]}"#;
    assert_eq!(read(text), ["SO BE IT|Phrase", "ODD SOCKS|Mine"]);
    assert_eq!(read(r#"{"name": "Mine", "puzzles": ["Odd Socks"]}"#), ["ODD SOCKS|"]);
    assert_eq!(read(r#"{"title": "Mine", "items": ["Odd Socks"]}"#), ["ODD SOCKS|"]);
    assert_eq!(read(r#"{"title": "Mine", "items": [{"answer": "Oak"}]}"#), ["OAK|"]);
    assert_eq!(read(r#"[{"title": "Red Kite", "tags": ["bird"]}]"#), ["RED KITE|"]);
}

#[test]
fn a_category_may_stand_before_the_rows_of_a_board() {
    let text = "Thing: GARDEN;HOSE\nPlace: TRAIN;STATION\nPhrase: BETTER LATE;THAN NEVER\n";
    let puzzles = ["GARDEN HOSE|Thing", "TRAIN STATION|Place", "BETTER LATE THAN NEVER|Phrase"];
    assert_eq!(read(text), puzzles);
}

#[test]
fn plain_lines_keep_their_commas() {
    assert_eq!(read("Red, Green\n\n  Salt, Pepper \n"), ["RED, GREEN|", "SALT, PEPPER|"]);
    assert_eq!(read("Red, 1\nTotal\nBlue, 2\n"), ["RED, 1|", "TOTAL|", "BLUE, 2|"]);
    assert_eq!(read("Title\n\"Red, Green\"\nBlue\n"), ["RED, GREEN|", "BLUE|"]);
    assert_eq!(read("1,Oak\n2,Red, Green\n3,Elm\n"), ["OAK|", "RED, GREEN|", "ELM|"]);
    assert_eq!(read("Title,Artist\nRed Kite,Ann Lark\n"), ["RED KITE|"]);
    assert_eq!(read("So Be It\tPhrase\nOdd Socks\tThings\n")[0], "SO BE IT|Phrase");
    assert_eq!(read("Red Kite,1999\nBlue Jay,2004\n"), ["RED KITE|", "BLUE JAY|"]);
}

#[test]
fn skipped_lines_are_reported_with_an_example() {
    let archive = Archive::parse("ONE\n\nT_O\n\x1b[2J\nS_X", &Alphabet::english()).unwrap();
    assert_eq!(archive.skipped(), 3);
    assert_eq!(
        archive.warnings(),
        [
            r#"skipped 1 line with a character outside the alphabet, such as "\u{1b}[2J" on line 4"#,
            r#"skipped 2 lines with a hidden cell in the answer, such as "T_O" on line 3"#,
        ]
    );
}

#[test]
fn what_is_no_archive_is_refused() {
    let error = |text| Archive::parse(text, &Alphabet::english()).unwrap_err();
    assert_eq!(error("# nothing\n\n"), ArchiveError::Empty);
    assert_eq!(error("puzzle,category\n"), ArchiveError::Empty);
    assert_eq!(error("\nRed\tKite\nBlue\tJay\n"), ArchiveError::UnclearColumn { line: 2 });
    assert_eq!(error("category,round\nThing,main\n"), ArchiveError::UnclearColumn { line: 1 });
    assert_eq!(error("Puzzle: Oak\nCategory: Thing\n"), ArchiveError::UnclearColumn { line: 2 });
    let rows = r#"[{"category": "Thing", "rows": ["ODD", "SOCKS"]}]"#;
    assert!(matches!(error(rows), ArchiveError::Unreadable { line: 1, .. }));
    assert!(matches!(error("12\n"), ArchiveError::Unreadable { .. }));
}

#[test]
fn a_board_column_gives_puzzles() {
    let text = "answer,board,called\nHOT DOG,HOT _O_,Z\nHOT DOG,HOT D-G,\nHOT DOG,C_T,\n";
    let archive = Archive::parse(text, &Alphabet::english()).unwrap();
    let reveals = archive.puzzles.iter().map(|past| past.board().unwrap().reveal());
    assert_eq!(reveals.collect::<Vec<_>>(), [Reveal::AllCopies, Reveal::TossUp]);
    assert!(archive.warnings().concat().contains("does not fit"));
}

#[test]
fn real_files_give_their_puzzles() {
    for (text, puzzles) in [
        (include_str!("../../tests/cases/archive.json"), "GARDEN HOSE|Thing/TRAIN STATION|Place"),
        (include_str!("../../tests/cases/entities.csv"), "SALT & PEPPER|Food & Drink"),
        (
            include_str!("../../tests/cases/numbered.txt"),
            "A STITCH IN TIME|/BIG RED BUS|/COZY CABIN|",
        ),
        (
            include_str!("../../tests/cases/labelled.txt"),
            "GARDEN HOSE|Thing/TRAIN STATION|Place/BETTER LATE THAN NEVER|Phrase",
        ),
        (
            include_str!("../../tests/cases/line-breaks.txt"),
            "A WALK IN THE PARK|/FRESH LEMONADE|/HOT TEA|/MY FAVORITE WOOL SWEATER|/BIG RED BUS|",
        ),
    ] {
        assert_eq!(read(text).join("/"), puzzles);
    }
    let stray =
        Archive::parse(include_str!("../../tests/cases/stray-quote.txt"), &Alphabet::english());
    assert!(matches!(stray, Err(ArchiveError::Table(TableError::StrayQuote { .. }))), "{stray:?}");
}

#[test]
fn a_puzzle_keeps_its_own_numbers_and_punctuation() {
    for text in [
        "3 BLIND MICE\n101 DALMATIANS\n10-SPEED BIKE",
        "STAR WARS: A NEW HOPE\n3:10 TO YUMA",
        "STAR WARS: A NEW HOPE\nMISSION: IMPOSSIBLE\nALIEN: COVENANT",
        "I CAME; I SAW\nSTOP; LOOK; LISTEN",
        "AT&T\nR&B; SOUL\nA 12\" PIZZA",
    ] {
        assert_eq!(read(text).join("\n").replace('|', ""), text);
    }
    assert_eq!(
        read("SALT &amp; PEPPER\nSAY &quot;CHEESE&quot;\n"),
        ["SALT & PEPPER|", "SAY \"CHEESE\"|"]
    );
    assert_eq!(read("My list\n1 HOT TEA\n2 3 BLIND MICE\n"), ["HOT TEA|", "3 BLIND MICE|"]);
    assert_eq!(read("SPINE-;TINGLING\n\"HOT TEA\n"), ["SPINE-TINGLING|", "HOT TEA|"]);
}

#[test]
fn categories_of_one_s_own_show_by_repeating_or_are_asked_for() {
    assert_eq!(read("Rain,Sky\nHail,Sky\nSleet,Sky\nOak,Wood\n")[3], "OAK|Wood");
    assert_eq!(read("Sky: Rain\nWood: Oak\nSky: Hail\n"), ["RAIN|Sky", "OAK|Wood", "HAIL|Sky"]);
    assert_eq!(read("Sky: Rain\nWood: Oak\nThing: Cup\n"), ["RAIN|Sky", "OAK|Wood", "CUP|Thing"]);
    let (text, english) = ("Rain,Sky\nOak,Wood\n", Alphabet::english());
    assert_eq!(
        Archive::parse(text, &english).unwrap_err(),
        ArchiveError::UnclearColumn { line: 1 }
    );
    assert_eq!(Archive::parse_leniently(text, &english).unwrap().puzzles().len(), 2);
}

#[test]
fn a_record_without_its_puzzle_is_skipped() {
    let text = r#"[{"category": "Thing"}, {"category": "Place", "word": "Dock"}]"#;
    assert_eq!(read(text), ["DOCK|Place"]);
}

#[test]
fn too_many_puzzles_are_refused_unless_they_were_accepted_before() {
    let (text, english) = ("AB\n".repeat(MAX_PUZZLES + 1), Alphabet::english());
    assert_eq!(Archive::parse(&text, &english).unwrap_err(), ArchiveError::TooLarge);
    assert_eq!(Archive::parse_leniently(&text, &english).unwrap().puzzles().len(), MAX_PUZZLES + 1);
}
