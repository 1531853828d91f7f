//! `wordwright hangman`, from outside.

use crate::sandbox::Sandbox;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("list.txt", "bat\ncat\nhat\nbit\ndog\n");
    sandbox
}

fn arguments(line: &str) -> Vec<&str> {
    ["hangman"].into_iter().chain(line.split(' ')).chain(["-l", "list.txt"]).collect()
}

#[test]
fn a_hint_shows_the_letter_the_chances_and_the_words() {
    let run = sandbox().run(&arguments("hint __t --missed h --strategy consistent --top 2"));
    assert_eq!(
        run.stdout,
        "Guess a.\n\nLetter  Chance  Word  Chance\na        66.7%  bat    33.3%\nb        66.7%  bit    33.3%\n3 answers fit.\n"
    );
}

#[test]
fn the_exit_code_tells_a_hint_from_none_and_from_an_error() {
    let sandbox = sandbox();
    let lines = ["hint z__", "hint z__ -s consistent", "hint z__ --missed z"];
    assert_eq!(lines.map(|line| sandbox.run(&arguments(line)).code), [Some(0), Some(1), Some(2)]);
}

#[test]
fn a_simulation_is_the_same_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let run = |threads| {
        let line = "hangman simulate -s pattern,entropy,best -L tr --min-length 12 --games 600 --seed 3 --threads";
        sandbox.json(&line.split(' ').chain([threads]).collect::<Vec<_>>())
    };
    assert_eq!(run("1"), run("3"));
}

#[test]
fn the_optimum_and_a_trace_read_as_text() {
    let sandbox = sandbox();
    let optimum = sandbox.run(&arguments("optimal --lives 2")).stdout;
    assert!(optimum.ends_with("Best play wins 4 of 5 games. That is proved.\n"), "{optimum}");
    let trace = sandbox.run(&arguments("trace hat -s consistent")).stdout;
    assert!(trace.ends_with("Won: hat took 5 guesses, 2 of them wrong.\n"), "{trace}");
}

#[test]
fn a_player_can_slip_repeat_take_a_hint_and_win() {
    let run =
        sandbox().run_with_input(&arguments("play --secret cat"), "z\nz\n7\n?\na\nbat\ncat\n");
    for text in [
        "tried that already",
        "neither one letter",
        "5 answers fit. Try",
        "_ a _",
        "Lives:  5 of 6",
        "Missed: z, bat",
        "You win",
    ] {
        assert!(run.stdout.contains(text), "{text} is not in {}", run.stdout);
    }
}

#[test]
fn the_program_guesses_with_undo_and_checks_the_answers() {
    let sandbox = sandbox();
    let won = sandbox
        .run_with_input(&arguments("guess -s consistent"), "3\nno\nundo\n3\n3\n2\nb__\n")
        .stdout;
    assert!(won.contains("A in cell 3 contradicts answer 1, T in cell 3"), "{won}");
    assert!(won.ends_with("I win: your word is bat.\n"), "{won}");
    let lost =
        sandbox.run_with_input(&arguments("guess 3 -s consistent --lives 1"), "no\nrat\n").stdout;
    assert!(lost.ends_with("Answer 1 (no T) is not true of rat.\n"), "{lost}");
}

#[test]
fn best_plays_a_fitting_words_letter_when_no_word_is_at_stake() {
    let hint = Sandbox::new().json(&["hangman", "hint", "c_t"]);
    assert_eq!(hint["letter"], hint["letters"][0]["letter"]);
}

#[test]
fn guess_neither_spells_a_refused_word_nor_takes_cell_0_for_a_miss() {
    let sandbox = Sandbox::new();
    let answers = "p:1,u:2,z:3 4,l:5,puzzle:no";
    assert_ne!(sandbox.json(&["hangman", "guess", "6", "--answers", answers])["letter"], "e");
    let run = sandbox.run(&["hangman", "guess", "5", "--answers", "e:0 2 3", "--json"]);
    assert!(run.stderr.contains("counted from 1"), "{run:?}");
}

#[test]
fn a_list_is_played_through_and_a_secret_is_not_echoed() {
    let sandbox = Sandbox::new();
    let line = ["hangman", "play", "--words", "fig,ice cream", "--lives", "1", "--seed", "1"];
    let run = sandbox.run_with_input(&line, "z\n\nz\nn\n").stdout;
    for text in ["Secret 2 of 2", "The word was fig", "The word was ice cream", "That was the last"]
    {
        assert!(run.contains(text), "{text} is not in {run}");
    }
    let run = sandbox.run_with_input(&["hangman", "play", "--secret"], "p@ris\nparis\ns\n").stdout;
    assert!(
        run.contains("'@' is not") && run.contains("_ _ _ _ s") && !run.contains("ris"),
        "{run}"
    );
}
