use wordwright_scrabble::{Cgp, Event, Header, MAX_EVENTS, Position, Record, Replay, Rules};

use crate::{case, hebrew};

/// Every kind of line, in the spacing that we write.
const GAME: &str = "\
#character-encoding UTF-8
#player1 zoë Zoë One
#player2 b Bee Two
#made-up kept as it is
>zoë: ACT 8g CAT +10 10
#note first line
second line

>b: OSXX J8 SX +99 99 CATS, a comment
>b: OSXX -- -99 0
>zoë: QVV -QV +0 10
>b:  -3 +0 0
>zoë:  - +0 10
>b: OS? 8G (CAT)s +5 5
>b:  (challenge) +5 10
>b:  (QV) +14 24
>zoë: QV (QV) -14 -4
>zoë:  (time) -10 -14
#rack1 QV
";

fn replay(text: &str) -> Result<Replay, String> {
    Record::parse(text)
        .and_then(|record| record.replay(&Rules::english()))
        .map_err(|error| error.to_string())
}

#[test]
fn a_round_trip_loses_nothing() {
    assert_eq!(Record::parse(GAME).unwrap().to_string(), GAME);
    let untidy = GAME.replace('\n', "  \r\n").replace(" +", "   +").replace(" -10", " +-10");
    assert_eq!(Record::parse(untidy.trim_end()).unwrap().to_string(), GAME);
}

#[test]
fn scores_are_computed_and_totals_are_as_recorded() {
    let replay = replay(GAME).unwrap();
    let scores: Vec<_> = replay.turns.iter().map(|replayed| replayed.turn.score).collect();
    assert_eq!(scores, [10, 15, -15, 0, 0, 0, 5, 5, 14, -14, -10]);
    assert_eq!((replay.turns[1].recorded_score, &replay.totals[..]), (99, &[-14, 24][..]));
    assert_eq!(replay.turns[4].turn.event, Event::HiddenExchange(3));
    assert_eq!(
        (replay.turns[0].note.as_str(), replay.turns[1].note.as_str()),
        ("first line\nsecond line", "CATS, a comment")
    );
    assert_eq!(
        (replay.turns[6].before.scoreless_turns, replay.turns[6].before.scores.0),
        (4, [0, 10])
    );
    assert_eq!(Rules::english().rack_text(replay.after.racks[0]), "QV");
}

#[test]
fn going_out_counts_double_unless_the_opponent_pays() {
    assert_eq!(replay(">a: (QV) +28 28").unwrap().turns[0].turn.score, 28);
    assert_eq!(replay(">a: (TIME) +12 12").unwrap().turns[0].turn.score, 12);
}

#[test]
fn the_named_encoding_is_honoured() {
    let record =
        Record::from_bytes(b"#character-encoding ISO 8859-9\n#player1 \xfe \xfd\n").unwrap();
    assert_eq!(record.to_string(), "#character-encoding UTF-8\n#player1 ş ı\n");
    let record = Record::from_bytes(b"#player1 c\xe9sar C\xe9sar\n").unwrap();
    assert_eq!(record.to_string(), "#character-encoding UTF-8\n#player1 césar César\n");
}

#[test]
fn a_faulty_record_names_its_line() {
    for (events, cause) in [
        (">a: CAT 8Z CAT +10 10", "line 3: \"8Z\""),
        (">a: CAT 8H", "line 3: \">a: CAT 8H\" is no GCG event"),
        (">a: CAT 8H CA T", "no GCG event"),
        (">a: CAT 8H CAT +10 1O", "no GCG event"),
        (">a: (challenge)", "no GCG event"),
        ("#note x\n>a: CAT 8H", "line 4"),
        ("#note x\n>c: CAT 8H CAT +10 10", "no #player line"),
        ("a: 8H CAT", "line 3: \"a: 8H CAT\" reads as a move"),
        ("#note x\na: CAT 8H CAT +10 10", "line 4"),
        (&"a\n".repeat(60_000), "limit"),
        (">c: CAT 8H CAT +10 10", "line 3: no #player line names \"c\""),
        (">a: CAT -- -10 0", "line 3: the player's last event was no play"),
        (">a: CAT 8H CAT +10 10\n>b: DOG 8H DOG +5 5", "line 4: H8 already holds"),
        (&">a: - +0 0\n".repeat(MAX_EVENTS + 1), "limit"),
    ] {
        let message = replay(&format!("#player1 a A\n#player2 b B\n{events}")).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    assert!(replay("cat\ndog").unwrap_err().contains("no GCG record"));
}

fn warnings(text: &str) -> Vec<String> {
    replay(text).unwrap().warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn ordinary_records_give_the_totals_of_a_clean_one() {
    for name in ["no-total.gcg", "no-scores.gcg", "long-rack.gcg", "long-note.gcg"] {
        let text = case(name);
        assert_eq!(replay(&text).unwrap().totals, [30, 77], "{name}");
        assert_eq!(warnings(&text).len(), usize::from(name == "long-rack.gcg"), "{name}");
        assert!(
            Record::parse(&Record::parse(&text).unwrap().to_string())
                .unwrap()
                .has_same_events(&Record::parse(&text).unwrap())
        );
    }
    let short = ">a: 8H CAT\n>b: -\n>a: QV -QV\n>b: -3\n>a: S K8 S +6 a hook\n>a: --\n>b: (QV)";
    assert_eq!(replay(short).unwrap().totals, [10, 28]);
    let caseless = Record::parse(&case("caseless.gcg")).unwrap().replay(&hebrew()).unwrap();
    assert_eq!(caseless.turns[0].turn.score, 20);
    let french = Record::parse(&case("lexicon-only.gcg")).unwrap().header().lexicon_language();
    assert_eq!(french.unwrap().code(), "fr");
}

#[test]
fn a_note_may_quote_and_may_suggest_a_move() {
    let note = "a fair start\n> 50% wins\n>better: 8G CAT\nb: 8G CAT +10";
    let text = format!("#player1 a A\n#player2 b B\n>a: CAT 8H CAT +10 10\n#note {note}\n");
    assert_eq!(replay(&text).unwrap().turns[0].note, note);
}

#[test]
fn an_unknown_rack_is_no_tiles() {
    assert_eq!(replay(&case("unknown-rack.gcg")).unwrap().totals, [35, 0]);
    for rack in ["UNKNOWN", "_", "_______", "???????"] {
        let text = format!(
            ">a: {rack} 8H CAT +10 10\n>b: {rack} -{rack} +0 0\n>a: ({rack}) +8 18\n#rack2 {rack}"
        );
        let replay = replay(&text).unwrap();
        assert!(replay.turns.iter().all(|turn| turn.turn.rack.is_empty()), "{rack}");
        assert!(matches!(replay.turns[1].turn.event, Event::HiddenExchange(_)), "{rack}");
        assert_eq!((replay.turns[2].turn.score, replay.warnings), (8, vec![]));
    }
}

#[test]
fn a_fault_in_the_numbers_is_a_warning_and_a_lost_move_is_refused() {
    assert_eq!(
        warnings(&case("wrong-total.gcg")),
        ["line 5: the total is recorded as 47, but the scores add up to 35"]
    );
    assert_eq!(warnings(">a: CAT 8H CAT +1 10"), ["line 1: the score is recorded as 1, but is 10"]);
    assert!(warnings(&case("long-rack.gcg"))[0].starts_with("line 4: the rack has 8 tiles"));
    assert_eq!(
        warnings(&">a: - +0 0\n>a: - +0 5\n".repeat(10))[10],
        "the record has 9 more faults"
    );
    assert!(replay(&case("lost-move.gcg")).unwrap_err().starts_with("line 4"));
}

#[test]
fn a_damaged_move_is_never_dropped_in_silence() {
    let start = "#player1 ann Ann\n#player2 bob Bob\n>ann: AEKLMRT 8D MARKET +30 30\n";
    for rest in [
        "\n&gt;bob: DEIRSTU J6 DUSTIER +77 77",
        "\nbob DEIRSTU J6 DUSTIER +77 77",
        "\nbob: DEIRSTU -DU +0",
        "#note fine\nbob: DEIRSTU J6 DUSTIER +77",
        "#note fine\nbob: DEIRSTU J6 DUSTIER",
        "#note fine\n>bob: DEIRSTU J6 dustier +7x",
        "#note fine\n>bob DEIRSTU J6 DUSTIER +77 77",
    ] {
        assert!(replay(&format!("{start}{rest}")).unwrap_err().starts_with("line 5"), "{rest}");
    }
    let remarks = "#note fine\n>bob: well played\n>bob: had 2 options\nbob: maybe J6 DUSTIER\nann: 8H MARKET +26 was worse\n";
    assert_eq!(replay(&format!("{start}{remarks}")).unwrap().totals, [30, 0]);
    let named = Record::parse(&format!("#tile-set club\n{start}")).unwrap();
    assert_eq!(named.header().tiles.as_deref(), Some("club"));
}

#[test]
fn a_withdrawn_phony_shows_its_tiles_until_they_are_played_or_exchanged() {
    let rules = Rules::english();
    let shown = |text: &str| {
        let position = Position::new(replay(text).unwrap().after, &rules).unwrap();
        assert_eq!(position.shown_tiles(), position.opponent_rack());
        let again =
            Cgp::parse(&Cgp::of(&position, &rules).to_string()).unwrap().position(&rules).unwrap();
        assert_eq!(again.shown_tiles(), position.shown_tiles());
        rules.rack_text(position.shown_tiles())
    };
    assert_eq!(shown(&case("withdrawn-tiles.gcg")), "AADEENR");
    let phony = ">a: ?ACQTVV 8H CATq\n>a: --\n>b: -\n";
    for (next, tiles) in [(">a: -", "?ACT"), (">a: 8H AT", "?C"), (">a: -VV", "")] {
        assert_eq!(shown(&format!("{phony}{next}")), tiles, "{next}");
    }
}

#[test]
fn no_control_character_is_written() {
    let rules = Rules::english();
    let header = Header::new(&rules, Some("x\u{9b}2J\n>a: - +0 0"));
    let written = Record::of_game(["a\x1b[2J", "b"], &header, &[], &rules).with_description("\x07");
    for record in [written, Record::parse("#player1 a A\n#note \x1b[2J\n\x1b[2J").unwrap()] {
        let text = record.to_string();
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
        assert!(replay(&text).unwrap().turns.is_empty());
    }
}

#[test]
fn any_cut_of_a_record_is_read_or_refused() {
    let results: Vec<_> = GAME
        .char_indices()
        .map(|(at, c)| replay(&format!("{}{}", &GAME[..at], &GAME[at + c.len_utf8()..])))
        .collect();
    assert!(results.iter().any(Result::is_ok) && results.iter().any(Result::is_err));
}
