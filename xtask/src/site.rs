//! The static site: the engine as WebAssembly, its data, and the browser app around them.
//!
//! The engine, the data and the notices go to `web/generated`. Vite then makes the site of those
//! and of the app's sources.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use libdeflater::{CompressionLvl, Compressor};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use wordwright_lexicon::{Alphabet, Bytes};

use crate::root;
use crate::wheel::small::with_small_model;
use crate::workspace::{Metadata, cargo, run};

const TARGET: &str = "wasm32-unknown-unknown";
const ENGINE: [&str; 4] = ["--package", "wordwright-wasm", "--target", TARGET];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// A file that a browser fetches when it is first needed.
#[derive(Serialize)]
struct Download {
    /// Its path in the site, which holds a hash of its contents.
    file: String,
    size: usize,
}

/// Builds the site in `target/site`. With `open`, it then serves the site until it is interrupted.
pub(crate) fn build(open: bool) -> Result<()> {
    check_tools()?;
    let metadata = Metadata::read()?;
    let (generated, site) = (root().join("web/generated"), metadata.target_directory.join("site"));
    if generated.exists() {
        fs::remove_dir_all(&generated)?;
    }
    let public = generated.join("public");
    fs::create_dir_all(public.join("data"))?;

    let engine = build_engine(&metadata.target_directory, &generated)?;
    let mut pieces = with_small_model(wordwright_host::built_in_data())?;
    pieces.push(("engine", engine.into()));
    let pack =
        |(name, bytes): (&'static str, Bytes)| Ok((name, write_download(name, &bytes, &public)?));
    let downloads: BTreeMap<_, _> = pieces.into_par_iter().map(pack).collect::<Result<_>>()?;
    let languages: Vec<_> = Alphabet::all_built_in().map(|own| own.code().to_owned()).collect();
    let constants = json!({"DOWNLOADS": downloads, "LANGUAGES": languages});
    fs::write(generated.join("constants.json"), constants.to_string())?;
    fs::write(public.join("notices.txt"), notices(&metadata)?)?;

    install_packages()?;
    npm(&["run", "--silent", "site"], &site)?;
    eprintln!("wrote {}", site.display());
    if open { npm(&["run", "--silent", "site:open"], &site) } else { Ok(()) }
}

fn check_tools() -> Result<()> {
    let libraries = ["--print", "target-libdir", "--target", TARGET];
    let libraries = run(Command::new("rustc").current_dir(root()).args(libraries))?;
    ensure!(
        Path::new(libraries.trim()).exists(),
        "Rust has no WebAssembly target: run `rustup target add {TARGET}`"
    );
    run(Command::new(NPM).arg("--version"))
        .context("there is no npm: install Node.js 20.19 or later, from https://nodejs.org")?;
    Ok(())
}

/// Writes the module's JavaScript side and its types to `folder`, and gives the module.
fn build_engine(target_folder: &Path, folder: &Path) -> Result<Vec<u8>> {
    run(cargo().args(["build", "--locked", "--profile", "wasm"]).args(ENGINE))?;
    Bindgen::new()
        .input_path(target_folder.join(TARGET).join("wasm/wordwright_wasm.wasm"))
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(fs::read(folder.join("engine_bg.wasm"))?)
}

/// For the engine, which this makes 30% smaller than gzip does. It is slow to unpack, so the browser
/// does that only once.
fn xz(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

/// The file is compressed here, since a plain server compresses nothing. Its name does not say so,
/// or some servers would have the browser unpack it on the way.
fn write_download(name: &str, bytes: &[u8], site: &Path) -> Result<Download> {
    let packed = if name == "engine" { xz(bytes) } else { gzip(bytes) }?;
    let hash: String =
        Sha256::digest(&packed)[..8].iter().map(|own| format!("{own:02x}")).collect();
    let file = format!("data/{}-{hash}.bin", name.replace('/', "-"));
    fs::write(site.join(&file), &packed)?;
    Ok(Download { file, size: packed.len() })
}

pub(crate) fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    // Its files are 5 to 14% smaller than zlib's.
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}

/// The notices of the data and of the engine's packages. A text that several share comes once.
fn notices(metadata: &Metadata) -> Result<String> {
    let mut packages = metadata.linked(&["--package", "wordwright-host", "--all-features"])?;
    packages.retain(|package| package.name.starts_with("wordwright-data"));
    packages.extend(metadata.linked(&ENGINE)?);
    let own = ["LICENSE-MIT", "LICENSE-APACHE"].map(|name| root().join(name));
    let mut sources = vec![("Wordwright: MIT OR Apache-2.0".to_owned(), own.to_vec())];
    for package in packages {
        sources.push((package.to_string(), package.notices()?));
    }

    let mut seen: BTreeMap<String, String> = BTreeMap::new();
    let mut all = String::from("The app's JavaScript packages are listed in licenses.txt.\n");
    for (title, paths) in sources {
        all += &format!("\n\n======== {title} ========\n");
        for file in files_in(paths)? {
            let text = String::from_utf8_lossy(&fs::read(&file)?).into_owned();
            let name = file.file_name().unwrap_or_default().display();
            all += &match seen.get(&text) {
                Some(first) => format!("\n{name} is the same as {first}\n"),
                None => format!("\n{name}:\n\n{text}"),
            };
            seen.entry(text).or_insert_with(|| format!("{name} of {title}"));
        }
    }
    Ok(all)
}

/// These files, and those in these folders.
fn files_in(paths: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    let (folders, mut files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
    for folder in folders {
        let inside = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        files.extend(files_in(inside.collect::<Result<_>>()?)?);
    }
    files.sort();
    Ok(files)
}

/// Installs the app's packages, unless those that are there are newer than their list.
fn install_packages() -> Result<()> {
    let web = root().join("web");
    let time = |path| fs::metadata(web.join(path)).and_then(|file| file.modified()).ok();
    if time("node_modules/.package-lock.json") < time("package-lock.json") {
        run(Command::new(NPM).current_dir(&web).args(["ci", "--ignore-scripts"]))?;
    }
    Ok(())
}

fn npm(args: &[&str], site: &Path) -> Result<()> {
    let mut command = Command::new(NPM);
    command.current_dir(root().join("web")).args(args).env("WORDWRIGHT_SITE", site);
    ensure!(command.status()?.success(), "npm {} failed", args.join(" "));
    Ok(())
}
