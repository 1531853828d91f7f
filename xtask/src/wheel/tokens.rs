//! The tokens of SmolLM2-135M and its embedding table, from one pinned revision.

use std::fs;

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;
use wordwright_lexicon::Control;
use wordwright_neural::{DEFAULT_MODEL, Hub};

use crate::packages::downloads_folder;

/// The tokenizer's sign for the space before a word.
pub(super) const WORD_START: char = 'Ġ';

/// The tokens in the order of their numbers, which is about that of their frequencies.
pub(super) fn tokens() -> Result<Vec<String>> {
    let numbers: FxHashMap<String, usize> = serde_json::from_slice(&fetch("vocab.json")?)?;
    let mut tokens: Vec<_> = numbers.into_iter().collect();
    tokens.sort_by_key(|&(_, number)| number);
    Ok(tokens.into_iter().map(|(token, _)| token).collect())
}

/// Each token with its row of the embedding table.
pub(super) fn embeddings() -> Result<Vec<(String, Vec<f32>)>> {
    // A safetensors file is the length of a JSON header, the header, and the tensors' bytes.
    let file = fetch("model.safetensors")?;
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

fn fetch(file: &str) -> Result<Vec<u8>> {
    let folder =
        Hub::new(&downloads_folder()).fetch_files(DEFAULT_MODEL, &[file], &Control::new())?;
    Ok(fs::read(folder.join(file))?)
}
