//! Lists the files of `data/`, so that giving a language built-in data touches no Rust.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=data");
    let mut rows: Vec<String> = Vec::new();
    for folder in fs::read_dir("data")? {
        let folder = folder?;
        if !folder.file_type()?.is_dir() {
            continue;
        }
        let kind = folder.file_name().to_string_lossy().into_owned();
        for file in fs::read_dir(folder.path())? {
            let file = file?.file_name().to_string_lossy().into_owned();
            let Some((name, _)) = file.split_once('.').filter(|(name, _)| !name.is_empty()) else {
                continue;
            };
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/data/{kind}/{file}")"#);
            rows.push(format!(
                r#"("{kind}/{name}", wordwright_lexicon::include_aligned!({path}))"#
            ));
        }
    }
    rows.sort();
    let list = Path::new(&env::var("OUT_DIR")?).join("pieces.rs");
    Ok(fs::write(list, format!("&[{}]", rows.join(",\n")))?)
}
