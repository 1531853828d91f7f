//! A language model that says how likely each of several texts is to follow a prompt.

use std::fmt::Display;
use std::fs;
use std::path::Path;

use rayon::prelude::*;
use tokenizers::Tokenizer;

use crate::error::NeuralError;
use crate::files::{CONFIG_FILE, TOKENIZER_FILE, WEIGHTS_FILE};
use crate::llama::{Llama, Memory};
use crate::tree::{Token, TokenTree};

/// A Llama-style language model with its tokenizer, run on the CPU.
///
/// It holds four bytes for each parameter: 540 MB for SmolLM2-135M.
pub struct LanguageModel {
    llama: Llama,
    tokenizer: Tokenizer,
}

/// A text that the model has read, ready to be continued any number of times.
pub struct Prompt {
    memory: Memory,
    /// Left unread, to be the root of the continuations' tree, which predicts their first tokens.
    last: Token,
}

impl LanguageModel {
    /// Loads `config.json`, `tokenizer.json` and `model.safetensors` from a folder.
    pub fn load(folder: &Path) -> Result<Self, NeuralError> {
        let bad = |file: &str, reason: &dyn Display| NeuralError::UnusableModelFile {
            path: folder.join(file).display().to_string(),
            reason: reason.to_string(),
        };
        let read = |file| fs::read(folder.join(file)).map_err(|error| bad(file, &error));
        let config =
            serde_json::from_slice(&read(CONFIG_FILE)?).map_err(|e| bad(CONFIG_FILE, &e))?;
        let tokenizer =
            Tokenizer::from_bytes(read(TOKENIZER_FILE)?).map_err(|e| bad(TOKENIZER_FILE, &e))?;
        let llama = Llama::new(config, &read(WEIGHTS_FILE)?).map_err(|e| bad(WEIGHTS_FILE, &e))?;
        Ok(Self { llama, tokenizer })
    }

    /// Reads a prompt, which must not be empty.
    pub fn prompt(&self, text: &str) -> Result<Prompt, NeuralError> {
        let mut tokens = self.tokens(text)?;
        let last = tokens.pop().ok_or(NeuralError::EmptyPrompt)?;
        let mut memory = Memory::default();
        if !tokens.is_empty() {
            let mut sequence = TokenTree::default();
            sequence.insert(&tokens);
            (_, memory) = self.llama.read(&memory, &sequence).map_err(failure)?;
        }
        Ok(Prompt { memory, last })
    }

    /// The natural logarithm of the chance that the prompt goes on with each text.
    ///
    /// Time and memory grow with the number of tokens, but a beginning that several texts share
    /// counts once.
    pub fn log_probabilities(
        &self,
        prompt: &Prompt,
        texts: &[impl AsRef<str>],
    ) -> Result<Vec<f64>, NeuralError> {
        let mut tree = TokenTree::default();
        tree.insert(&[prompt.last]);
        let mut paths = Vec::new();
        for text in texts {
            let tokens = self.tokens(text.as_ref())?;
            // Each token is predicted at the one before it, so the last need not be read.
            let read = [&[prompt.last], &tokens[..]].concat();
            paths.push((tree.insert(&read[..tokens.len()]), tokens));
        }
        let logits = self.logits(prompt, &tree).map_err(failure)?;
        let totals: Vec<f32> = logits.par_iter().map(|row| log_sum_exp(row)).collect();
        let step = |(&node, &next): (&usize, &Token)| logits[node][next as usize] - totals[node];
        let sum = |(nodes, tokens): &(Vec<_>, Vec<_>)| {
            nodes.iter().zip(tokens).map(step).map(f64::from).sum()
        };
        Ok(paths.iter().map(sum).collect())
    }

    /// What the model expects after the prompt and each text: a vector whose product with a
    /// token's output embedding is that token's logit.
    pub fn expectations(
        &self,
        prompt: &Prompt,
        texts: &[impl AsRef<str>],
    ) -> Result<Vec<Vec<f32>>, NeuralError> {
        let (mut tree, mut ends) = (TokenTree::default(), Vec::new());
        for text in texts {
            let tokens = [vec![prompt.last], self.tokens(text.as_ref())?].concat();
            ends.extend(tree.insert(&tokens).pop());
        }
        let (state, _) = self.llama.read(&prompt.memory, &tree).map_err(failure)?;
        let rows = self.llama.expectations(&state).and_then(|rows| rows.to_vec2());
        let rows: Vec<Vec<f32>> = rows.map_err(failure)?;
        Ok(ends.into_iter().map(|node| rows[node].clone()).collect())
    }

    fn logits(&self, prompt: &Prompt, tree: &TokenTree) -> candle_core::Result<Vec<Vec<f32>>> {
        let (state, _) = self.llama.read(&prompt.memory, tree)?;
        self.llama.logits(&state)?.to_vec2()
    }

    /// The numbers of a text's tokens.
    pub fn tokens(&self, text: &str) -> Result<Vec<Token>, NeuralError> {
        let encoding = self.tokenizer.encode_fast(text, false).map_err(failure)?;
        let tokens = encoding.get_ids();
        if tokens.iter().any(|&token| token as usize >= self.llama.vocabulary_size()) {
            return Err(NeuralError::WrongTokenizer);
        }
        Ok(tokens.to_vec())
    }
}

fn failure(reason: impl Display) -> NeuralError {
    NeuralError::InferenceFailed { reason: reason.to_string() }
}

fn log_sum_exp(logits: &[f32]) -> f32 {
    let largest = logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    largest + logits.iter().map(|logit| (logit - largest).exp()).sum::<f32>().ln()
}
