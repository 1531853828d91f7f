//! `wordwright scrabble`, from outside.

use std::fs;

use crate::sandbox::Sandbox;

const CAT: &str = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 S/ 0/10 0";

fn with_few_words() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("words.txt", "at\nas\ncat\ncats\nsoon\nnoise\n");
    sandbox
}

/// The output's lines, with single spaces between their words.
fn lines(output: &str) -> Vec<String> {
    output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[track_caller]
fn assert_has_line(output: &str, start: &str) {
    assert!(
        lines(output).iter().any(|line| line.starts_with(start)),
        "{start:?} is not in\n{output}"
    );
}

#[test]
fn a_move_is_applied_and_a_game_is_followed() {
    let sandbox = with_few_words();
    let run = sandbox.run(&["scrabble", "apply", CAT, "-l", "words.txt", "--move", "8G CATS"]);
    assert_has_line(&run.stdout, "8G (CAT)S scores 6.");
    let history = "CATNOIS: 8G CAT,8G CATS";
    let run = sandbox.run(&["scrabble", "follow", "-l", "words.txt", "--history", history]);
    assert_has_line(&run.stdout, "2 opponent S 8G (CAT)S 6 6");
    assert_has_line(&run.stdout, "It is your turn.");
}

#[test]
fn moves_are_listed_under_the_board() {
    let run = with_few_words().run(&[
        "scrabble",
        "moves",
        CAT,
        "-l",
        "words.txt",
        "--sort",
        "score",
        "--include",
        "-S",
    ]);
    assert_eq!(run.code, Some(0), "{run:?}");
    assert_has_line(&run.stdout, "8 = . . ' . . C A T . . ' . . =");
    assert_has_line(&run.stdout, "1 8G (CAT)S 6");
    assert_has_line(&run.stdout, "3 exchange S 0");
    assert_has_line(&run.stdout, "2 legal plays");
}

#[test]
fn the_exit_code_tells_no_play_from_an_error() {
    let sandbox = with_few_words();
    assert_eq!(
        sandbox.run(&["scrabble", "moves", CAT, "-l", "words.txt", "--rack", "Q"]).code,
        Some(1)
    );
    assert!(sandbox.error(&["scrabble", "moves", "15/15 A/ 0/0 0"]).contains("15 rows"));
}

#[test]
fn a_position_can_be_piped() {
    let run =
        with_few_words().run_with_input(&["scrabble", "position", "-", "-l", "words.txt"], CAT);
    assert_eq!(run.stdout.lines().last(), Some(CAT));
}

#[test]
fn a_record_cannot_drive_the_terminal() {
    let sandbox = with_few_words();
    sandbox.file(
        "game.gcg",
        "#character-encoding UTF-8\n#player1 a\x1b[2J A\x1b[2J\n>a\x1b[2J: CAT 8G CAT +12 12\n",
    );
    let replay = sandbox.run(&["scrabble", "replay", "game.gcg"]).stdout;
    assert_has_line(&replay, "1 a\\u{1b}[2J ACT 8G CAT 10 12 12");
    assert_has_line(&replay, "The record has 1 wrong score");
    let analysis = sandbox
        .run(&["scrabble", "analyze", "game.gcg", "-l", "words.txt", "--iterations", "1"])
        .stdout;
    assert_has_line(&analysis, "game.gcg: A\\u{1b}[2J 12");
}

#[test]
fn a_terminal_game_has_hints_undo_save_and_resume() {
    let sandbox = with_few_words();
    let input = "undo\nhint\n8h nose\n8h soon\nwhy\nundo\n8h noise\nsave game.gcg\nquit\n";
    let run = sandbox.run_with_input(
        &["scrabble", "play", "-l", "words.txt", "--seed", "1", "--iterations", "1"],
        input,
    );
    assert_eq!(run.code, Some(0), "{run:?}");
    for line in [
        "You have made no move",
        "# Move Score",
        "not in this list: NOSE",
        "you 8H SOON +8",
        "8H SOON for 8 (wins",
        "you 8H NOISE +12",
        "Saved to",
    ] {
        assert_has_line(&run.stdout, line);
    }
    let resumed = sandbox.run_with_input(&["scrabble", "play", "game.gcg"], "history\n").stdout;
    assert_has_line(&resumed, "1 you AEINOOS 8H NOISE 12 12");
    assert!(!resumed.contains("SOON"));
}

#[test]
fn the_mistakes_of_several_games_come_again_as_puzzles() {
    let sandbox = Sandbox::new();
    sandbox.file("words.txt", "at\nas\nretains\n");
    sandbox.file("a.gcg", "#player1 a Ann\n#player2 b Bob\n>a: AEINRST 8H AT +4 4\n");
    sandbox.file("bad.gcg", "not a game");
    let review = "scrabble analyze a.gcg bad.gcg -l words.txt --iterations 40 --seed 1 --puzzles";
    let tries = "8H AT\n8H TAN\n8H AS\n8D RETAINS\n";
    let run = sandbox.run_with_input(&Vec::from_iter(review.split(' ')), tries);
    for line in [
        "Missed bingos 1",
        "Puzzle 1 of 1",
        "8H AT scores 4. That is the move of the game.",
        "not in this list: TAN",
        "8H AS scores 4. There is a better move.",
        "8D RETAINS scores 66. Right",
        "0 of 1 right",
        "To study the missed word: wordwright words quiz --lexicon words.txt --words RETAINS",
    ] {
        assert_has_line(&run.stdout, line);
    }
    for (slip, tally) in [("8H TAN", "0 of 1 right"), ("8Z AT", "1 of 1 right")] {
        let tries = format!("{slip}\n8D RETAINS\n");
        let run = sandbox.run_with_input(&Vec::from_iter(review.split(' ')), &tries);
        assert_has_line(&run.stdout, tally);
    }
}

/// Follows "Adding a language" in the manual, with the language file that it prints.
#[test]
fn welsh_is_added_by_the_manuals_recipe() {
    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/scrabble.md")).unwrap();
    let recipe = manual.split_once("## Adding a language").unwrap().1;
    let sandbox = Sandbox::new();
    sandbox.file("cy.toml", recipe.split_once("```toml").unwrap().1.split_once("```").unwrap().0);
    sandbox.file(
        "geiriau.txt",
        "llech\nar\nac\nam\nyn\nyr\nei\nos\nni\nna\nda\ndyn\nun\noer\naur\ndwy\n",
    );
    let commands: Vec<_> =
        recipe.lines().filter_map(|line| line.strip_prefix("wordwright ")).collect();
    let [add, moves, ..] = &commands
        .iter()
        .map(|line| line.split(' ').map(|word| word.trim_matches('\'')).collect())
        .collect::<Vec<Vec<_>>>()[..]
    else {
        panic!("the recipe has changed");
    };
    sandbox.json(add);

    // LL, E and CH are three tiles: (5 + 1 + 5) * 2.
    let reply = sandbox.json(moves);
    assert_eq!(
        (reply["moves"][0]["tiles"].as_str(), reply["moves"][0]["score"].as_i64()),
        (Some("[LL]E[CH]"), Some(22))
    );
    assert_eq!(
        (reply["diagram"]["rack"].as_str(), reply["diagram"]["bag"].as_i64()),
        (Some("[CH][DD]E[LL]NOU"), Some(91))
    );

    sandbox.json(&[
        "scrabble",
        "autoplay",
        "--language",
        "cy",
        "--games",
        "2",
        "--seed",
        "1",
        "--gcg-folder",
        "games",
    ]);
    let replay = sandbox.json(&["scrabble", "replay", "games/game-000001.gcg"]);
    let turns = replay["turns"].as_array().unwrap();
    assert!(turns.iter().all(|turn| turn["score"] == turn["recorded_score"]));
    assert!(
        turns.iter().any(|turn| turn["kind"] == "play")
            && turns.iter().any(|turn| turn["rack"].as_str().unwrap().contains('['))
    );
}

#[test]
fn a_program_plays_with_json_and_a_history() {
    let play = ["scrabble", "play", "-l", "words.txt", "--seed", "1", "--history", "8H NOISE"];
    assert_eq!(with_few_words().json(&play)["turns"][0]["score"], 12);
}

#[cfg(unix)]
#[test]
fn a_game_can_be_saved_in_the_home_folder() {
    let sandbox = with_few_words();
    let save = "mkdir me; echo 'save ~/a.gcg' | HOME=$PWD/me wordwright scrabble play -l words.txt";
    let run = sandbox.shell(save);
    assert!(sandbox.path("me/a.gcg").exists(), "{run:?}");
}

#[test]
fn a_saved_game_goes_on_after_its_lexicon_has_changed() {
    let sandbox = with_few_words();
    sandbox.json(&["lexicon", "add", "few", "words.txt"]);
    let play = ["scrabble", "play", "-l", "few", "--seed", "1", "--challenge", "double"];
    sandbox.run_with_input(&play, "8h nose\nh5 noise\nsave game.gcg\n");
    let kinds = || {
        let game = sandbox.json(&["scrabble", "play", "game.gcg"]);
        game["turns"].as_array().unwrap().iter().map(|turn| turn["kind"].clone()).collect()
    };
    let before: Vec<_> = kinds();
    assert!(before[1] == "withdrawn" && before[3] == "play", "{before:?}");

    sandbox.json(&["lexicon", "edit", "few", "--add-words", "nose", "--remove-words", "noise"]);
    assert_eq!(kinds(), before);
    let resumed = sandbox.run_with_input(&["scrabble", "play", "game.gcg"], "pass\n").stdout;
    assert_has_line(&resumed, "you pass +0");
}

#[cfg(unix)]
#[test]
fn a_saved_game_finds_its_files_from_any_folder() {
    let sandbox = with_few_words();
    sandbox.file("club.toml", "bingo_bonus = 7");
    let play = ["scrabble", "play", "-l", "words.txt", "--rules", "club.toml", "--seed", "1"];
    sandbox.run_with_input(&play, "8h noise\nsave game.gcg\n");
    for script in [
        "mkdir other; cd other; echo zzz > words.txt; RESUME ../game.gcg",
        "RESUME game.gcg -l words.txt --rules club.toml --seed 1",
        "mkdir moved; mv game.gcg words.txt club.toml moved; RESUME moved/game.gcg",
        "mv moved/words.txt few.txt; RESUME moved/game.gcg -l few.txt",
    ] {
        let run = sandbox.shell(&script.replace("RESUME", "wordwright scrabble play --json"));
        let game: serde_json::Value = serde_json::from_str(&run.stdout).expect(script);
        assert_eq!(
            (&game["history"][0], &game["diagram"]["phonies"]),
            (&"8H NOISE".into(), &serde_json::json!([])),
            "{script}"
        );
    }
}

#[test]
fn a_save_overwrites_its_own_game_and_no_other() {
    let sandbox = with_few_words();
    let play = ["scrabble", "play", "-l", "words.txt", "--seed", "1"];
    sandbox.run_with_input(&play, "save a.gcg\n8h noise\nsave a.gcg\n");
    assert!(sandbox.run_with_input(&play, "save a.gcg\n").stdout.contains("is not this game"));
    let resumed = sandbox.run_with_input(&["scrabble", "play", "a.gcg"], "pass\nsave a.gcg\n");
    assert!(resumed.stdout.contains("Saved to"), "{resumed:?}");
    assert!(fs::read_to_string(sandbox.path("a.gcg")).unwrap().contains("NOISE"));
}

#[test]
fn pasted_rules_and_positions_read_as_typed_ones() {
    let sandbox = with_few_words();
    sandbox.file("pasted.toml", "name\u{a0}= “club”\rbingo_bonus = 40\r");
    sandbox.file("sound.toml", "name = 'Bob’s'\n");
    let diagram = |position: &str, rules| {
        let command = ["scrabble", "position", position, "-l", "words.txt", "--rules", rules];
        sandbox.json(&command)["diagram"].clone()
    };
    assert_eq!(diagram(CAT, "pasted.toml")["rules"], "club");
    assert_eq!(diagram(CAT, "sound.toml")["rules"], "Bob’s");
    assert_eq!(diagram(&format!("“{CAT}”"), "standard"), diagram(CAT, "standard"));
}
