//! Running Cargo, and what it knows of the packages that go into a release.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::root;

/// How the names of a package's licence and notice files start, in upper case.
const NOTICE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

#[derive(Deserialize)]
pub(crate) struct Metadata {
    pub(crate) packages: Vec<Package>,
    pub(crate) target_directory: PathBuf,
}

#[derive(Deserialize)]
pub(crate) struct Package {
    pub(crate) name: String,
    pub(crate) version: String,
    license: Option<String>,
    manifest_path: PathBuf,
}

impl Metadata {
    pub(crate) fn read() -> Result<Self> {
        Ok(serde_json::from_str(&run(cargo().args(["metadata", "--format-version", "1"]))?)?)
    }

    /// The packages that are linked into what these arguments of `cargo build` select.
    pub(crate) fn linked(&self, selection: &[&str]) -> Result<Vec<&Package>> {
        let tree = ["tree", "--edges", "normal,no-proc-macro", "--prefix", "none"];
        let tree = run(cargo().args(tree).args(selection))?;
        let linked: BTreeSet<(&str, &str)> = tree
            .lines()
            .filter_map(|line| line.split_once(" v"))
            .filter_map(|(name, rest)| Some((name, rest.split(' ').next()?)))
            .collect();
        Ok(self.packages.iter().filter(|own| linked.contains(&(&own.name, &own.version))).collect())
    }
}

impl Package {
    /// Its licence and notice files and folders, in order.
    pub(crate) fn notices(&self) -> Result<Vec<PathBuf>> {
        let mut notices = Vec::new();
        for file in fs::read_dir(self.manifest_path.with_file_name(""))? {
            let file = file?;
            let name = file.file_name().to_string_lossy().to_uppercase();
            if NOTICE_NAMES.iter().any(|start| name.starts_with(start)) {
                notices.push(file.path());
            }
        }
        notices.sort();
        Ok(notices)
    }
}

impl fmt::Display for Package {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let licence = self.license.as_deref().unwrap_or("see its notice");
        write!(formatter, "{} {}: {licence}", self.name, self.version)
    }
}

pub(crate) fn cargo() -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(root());
    command
}

/// Runs a command that must succeed, and gives its output.
pub(crate) fn run(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
