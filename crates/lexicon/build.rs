//! Lists the files of `languages/`, so that adding a language touches no Rust.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=languages");
    let mut rows: Vec<String> = Vec::new();
    for entry in fs::read_dir("languages")? {
        if let Some(code) = entry?.file_name().to_string_lossy().strip_suffix(".toml") {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/languages/{code}.toml")"#);
            rows.push(format!("({code:?}, include_str!({path}))"));
        }
    }
    rows.sort();
    let list = Path::new(&env::var("OUT_DIR")?).join("languages.rs");
    Ok(fs::write(list, format!("&[{}]", rows.join(",\n")))?)
}
