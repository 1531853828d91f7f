//! The commands in the README and in `docs/` work as written.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::Sandbox;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|e| e == "md"))
        .chain([root.join("README.md")])
        .collect()
}

/// The `sh` blocks that run Wordwright. Slow and interactive commands stand in other blocks.
fn scripts(page: &str) -> impl Iterator<Item = &str> {
    let blocks = page.split("```sh\n").skip(1).filter_map(|rest| Some(rest.split_once("```")?.0));
    blocks.filter(|block| block.contains("wordwright ") && !block.contains("cargo "))
}

#[test]
fn every_shell_example_succeeds() {
    let mut count = 0;
    for page in pages() {
        // A page's later examples may use the files of its earlier ones.
        let sandbox = Sandbox::new();
        for script in scripts(&fs::read_to_string(&page).unwrap()) {
            let run = sandbox.shell(&format!("set -e\n{script}"));
            assert_eq!(run.code, Some(0), "{}:\n{script}\n{}", page.display(), run.stderr);
            count += 1;
        }
    }
    assert!(count > 0);
}

/// A `console` block has commands after `$ `, each followed by all that it prints.
#[test]
fn every_transcript_shows_the_real_output() {
    let mut count = 0;
    for page in pages() {
        let (sandbox, text) = (Sandbox::new(), fs::read_to_string(&page).unwrap());
        let blocks = text.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
        for step in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
            let run = sandbox.shell(&format!("exec 2>&1; {command}"));
            let printed: Vec<&str> = run.stdout.lines().map(str::trim_end).collect();
            assert_eq!(printed.join("\n"), shown, "{}: {command}", page.display());
            count += 1;
        }
    }
    assert!(count > 0);
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&c| c.is_alphanumeric() || "-_".contains(c)).collect()
}

#[test]
fn every_link_leads_to_its_file_and_heading() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, wanted) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(path.exists(), "{}: {target}", page.display());
            if !wanted.is_empty() {
                let linked = fs::read_to_string(path).unwrap();
                let mut anchors = linked.lines().filter(|line| line.starts_with('#')).map(anchor);
                assert!(anchors.any(|own| own == wanted), "{}: {target}", page.display());
            }
        }
    }
}
