use crate::sandbox::Sandbox;

/// HOT DOG is the only puzzle that may be played, and every spin pays 500.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("mine.csv", "puzzle,category\nHot dog,Fo\x1b[2Jod\nBullshit,Phrase\n");
    sandbox.file("plain.toml", "wedges = [500]");
    sandbox
}

fn play(mode: &str, input: &str) -> String {
    let files = ["--puzzles", "mine.csv", "--rules", "plain.toml"];
    let args = [&["wheel", "play", "--mode", mode, "--rounds", "1"], &files[..]].concat();
    let run = sandbox().run_with_input(&args, input);
    assert_eq!(run.code, Some(0), "{run:?}");
    assert!(run.stderr.contains("left out 1") && !run.stdout.contains('\x1b'), "{run:?}");
    run.stdout
}

#[test]
fn a_round_is_played_with_short_moves_and_forgives_slips() {
    let screen = play("rounds", "o\n\nh\nhot dogg\no\nhint\nhot dog\n");
    for line in [
        "a vowel costs 250, and you have 0",
        "You call H: there is 1, for $500.",
        "does not fit the board",
        "You buy O: there are 2.",
        "H O _   _ O _",
        "Expected money",
        "You solve it, for $1,000: HOT DOG",
        "You win!",
    ] {
        assert!(screen.contains(line), "{line}\n{screen}");
    }
}

#[test]
fn the_drills_run_untimed_from_a_pipe() {
    assert!(play("tossup", "\nhot dog\n").contains("You solve it, for $1,000"));
    assert!(play("bonus", "1\ncdma\nhit dig\nhot dog\n").contains("You solved 1 of 1."));
    let given_up = play("bonus", "1\ncdma\n\n");
    assert!(given_up.contains("The answer was HOT DOG"));
    assert!(given_up.contains("You solved 0 of 1.\nMissed: HOT DOG"), "{given_up}");
}

#[test]
fn advice_leads_with_the_best_choice() {
    let run = Sandbox::new().run(&["wheel", "advise", "W_EE_ OF FO___NE", "--money", "20000"]);
    assert!(run.stdout.starts_with("Solve: WHEEL OF FORTUNE\nThe answer is "), "{run:?}");
}

#[test]
fn a_match_takes_stored_rules_and_gives_intervals() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run(&["store", "add", "rules", "plain", "plain.toml"]).code, Some(0));
    let run = sandbox.run(&[
        "wheel",
        "autoplay",
        "--puzzles",
        "mine.csv",
        "--rules",
        "plain",
        "--games",
        "9",
    ]);
    assert!(run.stdout.contains("95% interval") && run.stdout.contains("9 games"), "{run:?}");

    sandbox.file("bad.toml", "wedges = ['jackpot']");
    assert!(sandbox.error(&["wheel", "autoplay", "--rules", "bad.toml"]).contains("jackpot"));
}

#[test]
fn the_wild_card_is_played_for_a_sure_win_in_the_last_round() {
    let position =
        ["--money", "600", "--wedge", "900", "--wild-card", "--round", "4", "--banked", "0,1400,0"];
    let advice =
        Sandbox::new().json(&[&["wheel", "advise", "WHEEL OF FOR_UNE"], &position[..]].concat());
    assert_eq!([&advice["choices"][0]["action"], &advice["choices"][0]["letter"]], ["wild", "T"]);
}

#[test]
fn a_program_plays_with_json_and_a_history() {
    let play = ["wheel", "play", "--mode", "bonus", "--seed", "1", "--history", "category 2"];
    assert_eq!(Sandbox::new().json(&play)["called"], "ELNRST");
}

#[test]
fn a_layout_breaks_rows_between_words() {
    let board = Sandbox::new().run(&["wheel", "layout", "W_EE_ OF FO___NE"]).stdout;
    assert!(board.contains("W _ E E _   O F") && board.contains("F O _ _ _ N E"), "{board}");
}

#[test]
fn a_layout_takes_its_rows_from_the_rules() {
    let sandbox = Sandbox::new();
    sandbox.file("small.toml", "rows = [8, 8, 8]");
    let layout = sandbox.json(&["wheel", "layout", "5 2 7", "--rules", "small.toml"]);
    let rows = layout["rows"].as_array().unwrap().iter();
    assert_eq!(Vec::from_iter(rows.map(|row| row.as_array().unwrap().len())), [8, 8, 8]);
}
