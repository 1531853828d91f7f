//! `wordwright scrabble train`, from outside.

use crate::sandbox::Sandbox;

#[test]
fn train_shows_the_tiles_values_and_how_to_use_them() {
    let sandbox = Sandbox::new();
    sandbox.file("few.toml", "[tiles]\nblanks = 1\na = [9, 1]\ne = [9, 1]\nt = [9, 1]\n");
    sandbox.file("words.txt", "at\nate\neat\ntea\n");
    let command =
        "scrabble train --rules few.toml --lexicon words.txt --rounds 1 --games 8 --name mine";
    let run = sandbox.run(&command.split(' ').collect::<Vec<_>>());
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    assert!(
        run.stdout.starts_with("Tile") && run.stdout.contains("--leaves mine"),
        "{}",
        run.stdout
    );
}
