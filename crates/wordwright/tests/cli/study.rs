//! Default lists, meanings and quizzes, from outside.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::sandbox::Sandbox;

fn with_default_list() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("pets.txt", "act: to do\ncat: a pet\nemu: a bird\nzax: a tool\nshit: dung\n");
    sandbox.json(&["lexicon", "add", "pets", "pets.txt"]);
    sandbox.json(&["lexicon", "default", "PETS"]);
    sandbox
}

#[test]
fn a_default_list_serves_tile_games_until_it_is_dropped() {
    let sandbox = with_default_list();
    let has_dog = || sandbox.run(&["words", "check", "dog"]).code == Some(0);
    assert!(!has_dog());
    assert_eq!(sandbox.json(&["words", "find", "sh_t"])["total"], 1);
    assert_eq!(sandbox.json(&["scrabble", "moves", "--rack", "CATDOG"])["total"], 6);
    assert_eq!(sandbox.json(&["hangman", "hint", "pupp_"])["words"][0]["word"], "puppy");
    assert_eq!(sandbox.json(&["words", "check", "kedi", "-L", "tr"])["valid"], true);
    sandbox.json(&["lexicon", "default", "english"]);
    assert!(has_dog());
    sandbox.json(&["lexicon", "default", "pets"]);
    sandbox.json(&["lexicon", "remove", "pets"]);
    sandbox.json(&["lexicon", "add", "pets", "pets.txt"]);
    assert!(has_dog());
    assert!(sandbox.error(&["lexicon", "default", "pest"]).contains("did you mean 'pets'"));
}

#[test]
fn a_game_keeps_its_list_when_the_default_changes() {
    let sandbox = Sandbox::new();
    sandbox.file("few.txt", "ev\n");
    let play = |more: &[&str]| sandbox.json(&[&["scrabble", "play"], more].concat());
    let save = |name| sandbox.file(name, play(&["-L", "tr"])["text"].as_str().unwrap());
    save("before.gcg");
    sandbox.json(&["lexicon", "add", "few", "few.txt", "-L", "tr"]);
    sandbox.json(&["lexicon", "default", "few"]);
    save("after.gcg");
    assert_eq!(play(&["before.gcg"])["setup"]["lexicon"], "turkish");
    let replay = sandbox.json(&["scrabble", "replay", "before.gcg"]);
    assert_eq!(replay["settings"]["lexicon"], "turkish");
    sandbox.json(&["lexicon", "default", "turkish"]);
    assert_eq!(play(&["after.gcg"])["setup"]["lexicon"], "few");
}

/// The name is the one that training gave to a table for the English list of release 0.1.0.
#[test]
fn leaves_that_were_trained_on_the_earlier_english_list_still_apply() {
    let sandbox = Sandbox::new();
    sandbox.file("mine.csv", "Q,99\n");
    sandbox.json(&["store", "add", "leaves", "trained-374d29b27f5ac96b", "mine.csv"]);
    let best = &sandbox.json(&["scrabble", "leaves"])["tile_values"][0];
    assert_eq!(best, &json!({"tile": "Q", "value": 99.0}));
}

#[test]
fn a_lists_own_definitions_come_first_and_outlast_an_edit_and_an_export() {
    let sandbox = with_default_list();
    sandbox.json(&["lexicon", "edit", "pets", "--add-words", "qi"]);
    sandbox.json(&["lexicon", "export", "pets", "--output", "again.txt"]);
    for list in ["pets", "again.txt"] {
        let run = sandbox.run(&["words", "define", "CAT", "qis", "zzyx", "-l", list]);
        let qis = "qis\n  n. (qi) the life force, in Chinese thought\n";
        assert!(run.stdout.starts_with(&format!("cat\n  a pet\n{qis}")), "{run:?}");
        assert!(run.stdout.ends_with("zzyx\n  No meaning is known.\n") && run.code == Some(1));
    }
    let family = sandbox.run(&["words", "define", "shit", "--family", "--json"]).stdout;
    assert!(family.contains(r#""meanings":[],"offensive":true"#), "{family}");
}

#[test]
fn a_languages_only_list_gives_its_definitions() {
    let sandbox = Sandbox::new();
    sandbox.file("mots.txt", "loup: un animal\nchat: un félin\n");
    sandbox.json(&["lexicon", "add", "mots", "mots.txt", "-L", "fr"]);
    assert_eq!(sandbox.run(&["words", "define", "loup", "-L", "fr"]).stdout, "loup\n  un animal\n");
}

#[test]
fn a_plain_words_offensive_sense_must_be_asked_for_with_any_list() {
    let sandbox = with_default_list();
    assert!(!sandbox.run(&["words", "define", "spade"]).stdout.contains("slur"));
    assert!(sandbox.run(&["words", "define", "spade", "--no-family"]).stdout.contains("slur"));
}

#[test]
fn a_family_sees_no_sense_that_is_crude_or_demeaning() {
    let sandbox = Sandbox::new();
    let words = "scarf,dog,frog,peach,tornado,chick,limey,ponce,nymphet,eff,scarfed,chicks";
    let family = sandbox.run(&["words", "define", words]).stdout;
    for part in ["masturbat", "woman", "descent", "cocaine", "effeminate", "sex"] {
        assert!(!family.contains(part), "{part}: {family}");
    }
    assert!(family.contains("garment") && family.contains("young bird"), "{family}");
    assert!(!sandbox.run(&["words", "define", "beer,wine,child"]).stdout.contains("No meaning"));
    assert!(sandbox.run(&["words", "define", "frog", "--no-family"]).stdout.contains("descent"));
}

#[test]
fn an_exported_definition_holds_no_control_character() {
    let sandbox = Sandbox::new();
    sandbox.file("pets.csv", "word,definition\ncat,a pet\nfox,red\u{1b}[31m thing\n");
    let export = sandbox.json(&["lexicon", "export", "pets.csv"]);
    assert_eq!(export["text"], "word\tdefinition\ncat\ta pet\nfox\tred [31m thing\n");
}

#[test]
fn a_range_of_ranks_gives_alphagrams_with_their_chance() {
    let sandbox = with_default_list();
    let found = sandbox.json(&["words", "find", "___", "--min-rank", "2", "--max-rank", "3"]);
    // 9 A, 2 C and 6 T give 108 draws, 168 with one of the two blanks, and 17 with both.
    let cat = &found["words"][0];
    assert!((cat["probability"].as_f64().unwrap() - 293.0 / 161_700.0).abs() < 1e-12);
    assert_eq!(
        json!([cat["alphagram"], cat["rank"], found["words"][1]["word"]]),
        json!(["ACT", 2, "emu"])
    );
    assert!(
        sandbox.error(&["words", "find", "--min-rank", "3", "--max-rank", "2"]).contains("rank")
    );
}

#[test]
fn a_quiz_brings_a_miss_back_and_its_progress_can_be_moved() {
    let sandbox = with_default_list();
    let quiz = ["words", "quiz", "--words", "emu,cat,dog"];
    let run = sandbox.run_with_input(&quiz, "?\ncat\ncart\nact\nemu\n");
    let asked = run.stdout.lines().filter(|line| line.contains(" due, "));
    assert_eq!(Vec::from_iter(asked.map(|line| &line[..3])), ["EMU", "ACT", "EMU"], "{run:?}");
    assert!(run.stdout.contains("2 of 3 right") && run.stdout.ends_with("due in 18 hours.\n"));
    assert!(run.stdout.contains("emu (missed)\n  a bird") && run.stderr.contains("'dog'"));

    sandbox.json(&["words", "progress", "--output", "mine.csv", "--reset"]);
    assert_eq!(sandbox.run(&["words", "quiz"]).code, Some(1));
    assert_eq!(sandbox.json(&["words", "progress", "mine.csv"]), json!({"total": 2, "due": 0}));
    assert!(sandbox.error(&["words", "progress", "pets.txt", "--reset"]).contains("line 1"));
    sandbox.file("empty.csv", "language,alphagram,streak,asked,missed,last,due\n");
    let refusal = sandbox.error(&["words", "progress", "empty.csv", "--reset"]);
    assert!(refusal.contains("no quiz progress"), "{refusal}");
    assert_eq!(sandbox.json(&["words", "progress"])["total"], 2);
}

#[test]
fn a_quiz_says_why_it_leaves_a_question_out() {
    let sandbox = with_default_list();
    sandbox.file("other.txt", "dog\n");
    sandbox.run_with_input(&["words", "quiz", "*", "--lexicon", "other.txt"], "?\n");
    let run = sandbox.run(&["words", "quiz"]);
    assert!(run.stderr.contains("due but have no answer in this list: 1"), "{run:?}");
    let run = sandbox.run(&["words", "quiz", "--words", "shit", "--family"]);
    assert!(run.stderr.contains("family setting withholds"), "{run:?}");
    assert!(!run.stderr.contains("not in this list"), "{run:?}");
}

#[test]
fn quit_and_help_are_commands_unless_they_are_answers() {
    let sandbox = Sandbox::new();
    sandbox.file("few.txt", "emu\nhelp\nquit\n");
    let quiz = ["words", "quiz", "--words", "quit,help,emu", "--lexicon", "few.txt"];
    let run = sandbox.run_with_input(&quiz, "quit\nhelp\nhelp\nQuit\nemu\n");
    assert!(run.stdout.contains("2 of 2 right") && !run.stdout.contains("no new"), "{run:?}");
    assert_eq!(run.stdout.matches("? to give up").count(), 2, "{run:?}");
}

#[test]
fn an_answer_that_was_marked_survives_a_kill() {
    let sandbox = with_default_list();
    let mut child = sandbox.command(&["words", "quiz", "--words", "emu,zax"]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"emu\n").unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "Right."));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(sandbox.json(&["words", "progress"]), json!({"total": 1, "due": 0}));
}
