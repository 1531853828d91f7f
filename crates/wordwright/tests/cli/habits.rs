//! What is expected of any command: help with examples, plain pipes, completions and a manual.

use std::io::Read;

use crate::sandbox::Sandbox;

/// Every command that has no subcommands, with its help.
fn leaves(sandbox: &Sandbox, path: &[&str]) -> Vec<(String, String)> {
    let help = sandbox.run(&[path, &["--help"]].concat()).stdout;
    let Some((_, section)) = help.split_once("\nCommands:\n") else {
        return vec![(path.join(" "), help)];
    };
    let entries =
        section.lines().take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names =
        entries.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    names.flat_map(|name| leaves(sandbox, &[path, &[name]].concat())).collect()
}

#[test]
fn every_command_has_an_example_on_the_first_screen_of_its_help() {
    let commands = leaves(&Sandbox::new(), &[]);
    assert!(commands.iter().any(|(command, _)| command == "words find"));
    for (command, help) in commands {
        let help = help.lines().take(12).collect::<Vec<_>>().join("\n");
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("wordwright {command}")), "{command}");
    }
}

#[test]
fn only_the_long_help_has_the_rare_flags() {
    let help = |flag| Sandbox::new().run(&["scrabble", "best", flag]).stdout;
    assert!(help("-h").contains("--rack") && !help("-h").contains("--rules-version"));
    assert!(help("--help").contains("--rules-version"));
}

#[test]
fn a_mistyped_command_or_flag_gets_a_suggestion() {
    let sandbox = Sandbox::new();
    assert!(sandbox.error(&["hangmen"]).contains("'hangman'"));
    assert!(sandbox.error(&["words", "find", "--rak", "abc"]).contains("'--rack'"));
}

#[test]
fn colour_is_for_terminals_and_yields_to_no_color() {
    let sandbox = Sandbox::new();
    let is_coloured = |variables: &[(&str, &str)]| {
        let mut command = sandbox.command(&["words", "check", "cat"]);
        command.env_remove("NO_COLOR").envs(variables.iter().copied());
        command.output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_is_silent() {
    let sandbox = Sandbox::new();
    for format in [&[][..], &["--json"]] {
        let mut child =
            sandbox.command(&[&["lexicon", "export", "english"], format].concat()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

#[test]
fn an_error_is_json_too_when_json_is_asked_for() {
    let run = Sandbox::new().run(&["words", "find", "c3t", "--json"]);
    let message = "pattern: '3' is not in the English alphabet";
    let answer: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!([&answer["error"]["code"], &answer["error"]["message"]], ["invalid_input", message]);
    assert_eq!((run.code, run.stderr), (Some(2), format!("error: {message}\n")));
}

#[test]
fn a_word_list_cannot_send_escape_codes() {
    let run = Sandbox::new()
        .run_with_input(&["words", "find", "-l", "-", "--json"], "cat\ndog\n\x1b]0;x\x07\n");
    assert!(
        run.stderr.contains("skipped 1 entry") && !run.stderr.contains(['\x1b', '\x07']),
        "{run:?}"
    );
}

#[test]
fn completions_and_man_pages_know_the_commands() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&["completions", "fish"]).stdout.contains("-l max-length"));
    sandbox.run(&["man", "--output", "man1"]);
    let page = std::fs::read_to_string(sandbox.path("man1/wordwright-words-find.1")).unwrap();
    assert!(page.contains(r"\-\-max\-length"));
}

#[test]
fn a_man_page_replaces_another_file_only_when_asked() {
    let sandbox = Sandbox::new();
    let is_mine = || std::fs::read(sandbox.path("wordwright.1")).unwrap() == b"mine";
    sandbox.file("wordwright.1", "mine");
    assert!(sandbox.error(&["man", "--output", "."]).contains("exists"));
    assert!(is_mine() && !sandbox.path("wordwright-words.1").exists());
    sandbox.run(&["man", "--output", ".", "--replace"]);
    assert!(!is_mine());
    assert_eq!(sandbox.run(&["man", "--output", "."]).stderr, "");
}

#[test]
fn an_argument_cannot_send_escape_codes() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["words", "find", "--sort", "\x1b]2;x\x07"]);
    let output = command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(stderr.contains("--sort") && !stderr.contains(['\x1b', '\x07']), "{stderr:?}");
}

#[test]
fn a_mistyped_flag_is_a_json_error_too() {
    let run = Sandbox::new().run(&["words", "find", "--top", "x", "--json"]);
    assert!(run.stdout.starts_with(r#"{"error":{"code":"bad_request","message":"invalid value"#));
    assert_eq!(run.code, Some(2));
}
