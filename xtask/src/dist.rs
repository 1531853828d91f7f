//! The release archive: the binary, its manual, and the notices of all that is in it.

use std::collections::BTreeSet;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::root;

const SHELLS: [&str; 5] = ["bash", "elvish", "fish", "powershell", "zsh"];
/// How the names of a package's licence and notice files start, in upper case.
const NOTICE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    manifest_path: PathBuf,
}

/// Builds the binary and packs it into `target/dist`.
pub(crate) fn build() -> Result<()> {
    run(cargo().args(["build", "--release", "--locked", "--package", "wordwright"]))?;
    let metadata: Metadata =
        serde_json::from_str(&run(cargo().args(["metadata", "--format-version", "1"]))?)?;
    let own = metadata.packages.iter().find(|package| package.name == "wordwright");
    let name = format!(
        "wordwright-{}-{ARCH}-{OS}",
        own.context("no package is called wordwright")?.version
    );

    let dist = metadata.target_directory.join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    let folder = dist.join(&name);
    let binary = metadata.target_directory.join(format!("release/wordwright{EXE_SUFFIX}"));
    copy_into(&binary, &folder)?;
    for part in ["README.md", "LICENSE-MIT", "LICENSE-APACHE", "docs"] {
        copy_into(&root().join(part), &folder)?;
    }
    write_manual(&binary, &folder)?;
    write_notices(&metadata.packages, &folder.join("notices"))?;

    let archive = format!("{name}.tar.gz");
    run(Command::new("tar").current_dir(&dist).args(["-czf", &archive, &name]))?;
    eprintln!("wrote {}", dist.join(archive).display());
    Ok(())
}

fn write_manual(binary: &Path, folder: &Path) -> Result<()> {
    run(Command::new(binary).args(["man", "--output"]).arg(folder.join("man/man1")))?;
    let completions = folder.join("completions");
    fs::create_dir_all(&completions)?;
    for shell in SHELLS {
        let script = run(Command::new(binary).args(["completions", shell]))?;
        fs::write(completions.join(format!("wordwright.{shell}")), script)?;
    }
    Ok(())
}

/// Copies the notices of every package that is linked into the binary, and lists their licences.
fn write_notices(packages: &[Package], folder: &Path) -> Result<()> {
    let tree = run(cargo().args([
        "tree",
        "--package",
        "wordwright",
        "--edges",
        "normal,no-proc-macro",
        "--prefix",
        "none",
    ]))?;
    let linked: BTreeSet<(&str, &str)> = tree
        .lines()
        .filter_map(|line| line.split_once(" v"))
        .filter_map(|(name, rest)| Some((name, rest.split(' ').next()?)))
        .collect();
    let mut index = String::new();
    for package in packages.iter().filter(|p| linked.contains(&(&p.name, &p.version))) {
        let licence = package.license.as_deref().unwrap_or("see its notice");
        index += &format!("{} {}: {licence}\n", package.name, package.version);
        for file in fs::read_dir(package.manifest_path.with_file_name(""))? {
            let file = file?;
            let name = file.file_name().to_string_lossy().to_uppercase();
            if NOTICE_NAMES.iter().any(|start| name.starts_with(start)) {
                copy_into(
                    &file.path(),
                    &folder.join(format!("{}-{}", package.name, package.version)),
                )?;
            }
        }
    }
    Ok(fs::write(folder.join("INDEX.txt"), index)?)
}

/// Copies a file, or a folder with all that is in it, into `folder`.
fn copy_into(source: &Path, folder: &Path) -> Result<()> {
    let target = folder.join(source.file_name().context("a path has no last part")?);
    fs::create_dir_all(folder)?;
    if source.is_dir() {
        return fs::read_dir(source)?.try_for_each(|entry| copy_into(&entry?.path(), &target));
    }
    fs::copy(source, target).with_context(|| format!("cannot copy {}", source.display()))?;
    Ok(())
}

fn cargo() -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(root());
    command
}

/// Runs a command that must succeed, and gives its output.
fn run(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
