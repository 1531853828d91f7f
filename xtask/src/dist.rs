//! The release archive: the binary, its manual, and the notices of all that is in it.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::root;
use crate::workspace::{Metadata, cargo, run};

const SHELLS: [&str; 5] = ["bash", "elvish", "fish", "powershell", "zsh"];

/// Builds the binary and packs it into `target/dist`.
pub(crate) fn build() -> Result<()> {
    run(cargo().args(["build", "--release", "--locked", "--package", "wordwright"]))?;
    let metadata = Metadata::read()?;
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
    for part in ["README.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE", "docs"] {
        copy_into(&root().join(part), &folder)?;
    }
    write_manual(&binary, &folder)?;
    write_notices(&metadata, &folder.join("notices"))?;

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
fn write_notices(metadata: &Metadata, folder: &Path) -> Result<()> {
    let mut index = String::new();
    for package in metadata.linked(&["--package", "wordwright"])? {
        index += &format!("{package}\n");
        for file in package.notices()? {
            copy_into(&file, &folder.join(format!("{}-{}", package.name, package.version)))?;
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
