//! The tokens of SmolLM2-135M and its embedding table, from one pinned revision.

use std::process::Command;

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;

use crate::packages::{downloads_folder, read_verified, run};

const SOURCE: &str = "https://huggingface.co/HuggingFaceTB/SmolLM2-135M/resolve";
const REVISION: &str = "93efa2f097d58c2a74874c7e644dbc9b0cee75a2";
/// Files with their SHA-256.
const VOCABULARY: (&str, &str) =
    ("vocab.json", "82b84012e3add4d01d12ba14442026e49b8cbbaead1f79ecf3d919784f82dc79");
const WEIGHTS: (&str, &str) =
    ("model.safetensors", "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1");

/// The tokenizer's sign for the space before a word.
pub(super) const WORD_START: char = 'Ġ';

/// The tokens in the order of their numbers, which is about that of their frequencies.
pub(super) fn tokens() -> Result<Vec<String>> {
    let numbers: FxHashMap<String, usize> = serde_json::from_slice(&fetch(VOCABULARY)?)?;
    let mut tokens: Vec<_> = numbers.into_iter().collect();
    tokens.sort_by_key(|&(_, number)| number);
    Ok(tokens.into_iter().map(|(token, _)| token).collect())
}

/// Each token with its row of the embedding table.
pub(super) fn embeddings() -> Result<Vec<(String, Vec<f32>)>> {
    // A safetensors file is the length of a JSON header, the header, and the tensors' bytes.
    let file = fetch(WEIGHTS)?;
    let (length, rest) = file.split_first_chunk().context("the model is empty")?;
    let (header, data) = rest.split_at(usize::try_from(u64::from_le_bytes(*length))?);
    let header: serde_json::Value = serde_json::from_slice(header)?;
    let number = |field: &str, at: usize| {
        let number = header["model.embed_tokens.weight"][field][at].as_u64();
        number.map(|number| number as usize).context("the model has no embedding table")
    };
    let rows = data[number("data_offsets", 0)?..].as_chunks::<2>().0.chunks(number("shape", 1)?);
    // A bfloat16 is the upper half of a float.
    let widen = |&[low, high]: &[u8; 2]| f32::from_le_bytes([0, 0, low, high]);
    Ok(tokens()?.into_iter().zip(rows.map(|row| row.iter().map(widen).collect())).collect())
}

fn fetch((file, sha256): (&str, &str)) -> Result<Vec<u8>> {
    let path = downloads_folder().join(format!("SmolLM2-135M-{file}"));
    if !path.is_file() {
        let options = ["--fail", "--location", "--create-dirs", "--remove-on-error", "--output"];
        run(Command::new("curl")
            .args(options)
            .arg(&path)
            .arg(format!("{SOURCE}/{REVISION}/{file}")))?;
    }
    read_verified(&path, sha256)
}
