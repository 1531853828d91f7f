//! Whatever befalls the process or the disk, what was stored is still there and answers are right.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::Sandbox;

const PETS: [&str; 2] = ["cat", "dog"];

fn with_pets() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("pets.txt", PETS.join("\n"));
    sandbox.json(&["lexicon", "add", "pets", "pets.txt"]);
    sandbox
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// The file cut short or with a bit flipped, in its header and in its payload.
fn damaged_forms(whole: &[u8]) -> Vec<Vec<u8>> {
    let flipped = |index: usize| {
        let mut bytes = whole.to_vec();
        bytes[index] ^= 1;
        bytes
    };
    let last = whole.len() - 1;
    vec![
        Vec::new(),
        whole[..40].to_vec(),
        whole[..last].to_vec(),
        flipped(8),
        flipped(24),
        flipped(last),
    ]
}

#[test]
fn a_damaged_cache_entry_is_built_again() {
    let sandbox = with_pets();
    sandbox.words("pets");
    let [entry] = &files(&sandbox.path("home/cache"))[..] else { panic!("one entry") };
    let whole = fs::read(entry).unwrap();
    for damaged in damaged_forms(&whole) {
        fs::write(entry, damaged).unwrap();
        assert_eq!(sandbox.words("pets"), PETS);
        assert_eq!(fs::read(entry).unwrap(), whole);
    }
}

#[test]
fn either_stored_file_is_restored_from_the_other() {
    let sandbox = with_pets();
    let check_restored = |name: &str, whole: &[u8]| {
        let found = sandbox.json(&["words", "find", "-l", "pets"]);
        assert_eq!(found["total"], PETS.len());
        assert_eq!(found["warning_details"][0]["key"], "store_restored");
        assert_eq!(fs::read(sandbox.path(name)).unwrap(), whole);
    };
    let [main, spare] = ["home/store/lexicon-pets.ww", "home/store/lexicon-pets.spare"];
    let whole = fs::read(sandbox.path(main)).unwrap();
    for damaged in damaged_forms(&whole) {
        for name in [main, spare] {
            sandbox.file(name, &damaged);
            check_restored(name, &whole);
        }
    }
    fs::remove_file(sandbox.path(spare)).unwrap();
    check_restored(spare, &whole);

    fs::remove_file(sandbox.path(main)).unwrap();
    assert!(sandbox.error(&["words", "find", "-l", "pets"]).contains("there is no lexicon"));
}

#[test]
fn damage_to_both_stored_files_is_an_error_that_hides_no_other_lexicon() {
    let sandbox = with_pets();
    sandbox.file("home/store/lexicon-pets.ww", "");
    sandbox.file("home/store/lexicon-pets.spare", "");
    assert!(
        sandbox.error(&["words", "find", "-l", "pets"]).contains("lexicon-pets.ww: it is damaged")
    );
    let list = sandbox.run(&["lexicon", "list"]);
    assert!(list.stdout.contains("turkish") && list.stderr.contains("damaged"), "{list:?}");
}

/// A limit on file size stops a write half way: with an error if its signal is ignored, as on a
/// full disk, and otherwise by killing the process.
#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_in_mid_write_leaves_the_old_lexicon() {
    let sandbox = with_pets();
    let replace = "ulimit -c 0; ulimit -f 16; exec wordwright lexicon add pets turkish --replace";

    let full = sandbox.shell(&format!("trap '' XFSZ; {replace}"));
    assert!(full.code == Some(2) && full.stderr.contains("cannot write"), "{full:?}");
    assert_eq!(sandbox.words("pets"), PETS);

    assert_eq!(sandbox.shell(replace).code, None);
    assert_eq!(sandbox.words("pets"), PETS);

    // The next writer clears away the half-written file, leaving the pair and the lock.
    assert_eq!(files(&sandbox.path("home/store")).len(), 4);
    sandbox.json(&["lexicon", "edit", "pets", "--add-words", "eel"]);
    assert_eq!(files(&sandbox.path("home/store")).len(), 3);
}

/// A file in the folder's place stops even root from writing, which permissions do not.
#[test]
fn a_home_that_cannot_be_written_still_answers() {
    let sandbox = Sandbox::new();
    sandbox.file("home", "");
    sandbox.file("pets.txt", PETS.join("\n"));
    let run = sandbox.run(&["words", "find", "c_t", "-l", "pets.txt"]);
    assert!(
        run.stdout.contains("cat") && run.stderr.contains("cannot write to the cache"),
        "{run:?}"
    );
    assert!(
        sandbox
            .error(&["lexicon", "add", "pets", "pets.txt"])
            .contains("cannot write to the store")
    );
}

#[test]
fn edits_from_several_processes_at_once_all_count() {
    let sandbox = with_pets();
    let added = ["eel", "fox", "gnu", "hen", "owl", "pig", "rat", "yak"];
    let edit =
        |word| sandbox.command(&["lexicon", "edit", "pets", "--add-words", word]).spawn().unwrap();
    for child in added.map(edit) {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_eq!(sandbox.words("pets"), [&PETS[..], &added].concat());
}

#[test]
fn no_output_lands_on_a_stored_file() {
    let sandbox = with_pets();
    let export = ["lexicon", "export", "turkish", "--output", "home/store/lexicon-pets.ww"];
    assert!(sandbox.error(&export).contains("belongs to the store"));
}

#[test]
fn a_read_only_file_is_never_replaced() {
    let sandbox = with_pets();
    let mut permissions = fs::metadata(sandbox.path("pets.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("pets.txt"), permissions).unwrap();
    let export = ["lexicon", "export", "turkish", "--output", "pets.txt", "--replace"];
    assert!(sandbox.error(&export).contains("pets.txt is read-only"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_redirected_file_is_an_input_too() {
    let run = with_pets().shell("wordwright lexicon export - --output pets.txt < pets.txt");
    assert!(run.stderr.contains("is an input"), "{run:?}");
}
