//! A model's files, and how to tell that one is whole.

use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};

/// The Hugging Face name of the model that the reranker's weights were chosen for.
pub const DEFAULT_MODEL: &str = "HuggingFaceTB/SmolLM2-135M";
/// The only revision of [`DEFAULT_MODEL`] that is ever fetched.
pub const DEFAULT_REVISION: &str = "93efa2f097d58c2a74874c7e644dbc9b0cee75a2";

pub(crate) const CONFIG_FILE: &str = "config.json";
pub(crate) const TOKENIZER_FILE: &str = "tokenizer.json";
pub(crate) const WEIGHTS_FILE: &str = "model.safetensors";

/// The SHA-256 of that revision's files.
const DEFAULT_CHECKSUMS: [(&str, &str); 4] = [
    (CONFIG_FILE, "1d556eab73b69c7f11f64c557a2f9c6f440bd4c6b89bb2584a6b498c92603843"),
    (TOKENIZER_FILE, "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"),
    (WEIGHTS_FILE, "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1"),
    ("vocab.json", "82b84012e3add4d01d12ba14442026e49b8cbbaead1f79ecf3d919784f82dc79"),
];

/// Whether `path` holds `file` of `model`. Where no checksum is known, it must be well formed.
pub(crate) fn is_whole(path: &Path, model: &str, file: &str) -> bool {
    let Ok(bytes) = fs::read(path) else { return false };
    let known = DEFAULT_CHECKSUMS.iter().find(|(name, _)| model == DEFAULT_MODEL && *name == file);
    match known {
        Some((_, checksum)) => {
            let digits = Sha256::digest(bytes).into_iter().map(|byte| format!("{byte:02x}"));
            digits.collect::<String>() == *checksum
        }
        None if file.ends_with(".safetensors") => {
            safetensors::SafeTensors::read_metadata(&bytes).is_ok()
        }
        None => serde_json::from_slice::<serde_json::Value>(&bytes)
            .is_ok_and(|json| json.is_object() && !json["error"].is_string()),
    }
}
