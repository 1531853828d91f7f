//! The Llama architecture, reading a whole tree of tokens in one pass.
//!
//! candle's own Llama continues one sequence at a time and returns only its last prediction. Here
//! a mask lets each token see the prompt and its own ancestors, so that all of a board's candidates
//! share one trip through the weights, which is what a small batch spends its time on.

use candle_core::safetensors::SliceSafetensors;
use candle_core::{D, DType, Device, Result, Tensor, bail};
use serde::Deserialize;

use crate::tree::TokenTree;

/// What we need of a model's `config.json`.
#[derive(Deserialize)]
pub(crate) struct Config {
    model_type: String,
    hidden_size: usize,
    intermediate_size: usize,
    num_hidden_layers: usize,
    num_attention_heads: usize,
    num_key_value_heads: usize,
    vocab_size: usize,
    rms_norm_eps: f64,
    rope_theta: f32,
    #[serde(default)]
    rope_scaling: Option<serde_json::Value>,
    #[serde(default)]
    tie_word_embeddings: bool,
}

impl Config {
    fn check(&self) -> Result<()> {
        if self.model_type != "llama" || self.rope_scaling.is_some() {
            bail!("only Llama models without RoPE scaling are supported");
        }
        let divides =
            |part: usize, whole: usize| part > 0 && whole > 0 && whole.is_multiple_of(part);
        if !divides(self.num_key_value_heads, self.num_attention_heads)
            || !divides(self.num_attention_heads.saturating_mul(2), self.hidden_size)
        {
            bail!("the numbers of heads do not divide hidden_size");
        }
        Ok(())
    }

    fn head_size(&self) -> usize {
        self.hidden_size / self.num_attention_heads
    }
}

pub(crate) struct Llama {
    config: Config,
    embeddings: Tensor,
    layers: Vec<Layer>,
    norm: Tensor,
    output: Tensor,
}

/// Each matrix has a row for each of its outputs, as in the file.
struct Layer {
    attention_norm: Tensor,
    query_key_value: Tensor,
    attention_output: Tensor,
    feed_forward_norm: Tensor,
    gate_up: Tensor,
    down: Tensor,
}

/// Each layer's keys and values for the tokens read so far, as `[heads, tokens, head size]`.
#[derive(Default)]
pub(crate) struct Memory {
    layers: Vec<(Tensor, Tensor)>,
    tokens: usize,
}

/// What attention needs to know of the tokens' places; the same in every layer.
struct Places {
    cos: Tensor,
    sin: Tensor,
    mask: Tensor,
}

impl Llama {
    /// Reads the weights from the bytes of a safetensors file.
    pub(crate) fn new(config: Config, safetensors: &[u8]) -> Result<Self> {
        config.check()?;
        let file = SliceSafetensors::new(safetensors)?;
        let weight = |name: &str, shape: &[usize]| {
            let tensor = file.load(&format!("{name}.weight"), &Device::Cpu)?;
            if tensor.dims() != shape {
                bail!("{name} has the shape {:?}, not {shape:?}", tensor.dims());
            }
            tensor.to_dtype(DType::F32)
        };
        let (hidden, inner) = (config.hidden_size, config.intermediate_size);
        let shared = config.num_key_value_heads * config.head_size();
        let layer = |index| {
            let part =
                |name, shape: &[usize]| weight(&format!("model.layers.{index}.{name}"), shape);
            let query = part("self_attn.q_proj", &[hidden, hidden])?;
            let key = part("self_attn.k_proj", &[shared, hidden])?;
            let value = part("self_attn.v_proj", &[shared, hidden])?;
            let gate = part("mlp.gate_proj", &[inner, hidden])?;
            let up = part("mlp.up_proj", &[inner, hidden])?;
            Ok(Layer {
                attention_norm: part("input_layernorm", &[hidden])?,
                query_key_value: Tensor::cat(&[query, key, value], 0)?,
                attention_output: part("self_attn.o_proj", &[hidden, hidden])?,
                feed_forward_norm: part("post_attention_layernorm", &[hidden])?,
                gate_up: Tensor::cat(&[gate, up], 0)?,
                down: part("mlp.down_proj", &[hidden, inner])?,
            })
        };
        let embeddings = weight("model.embed_tokens", &[config.vocab_size, hidden])?;
        let output = if config.tie_word_embeddings {
            embeddings.clone()
        } else {
            weight("lm_head", &[config.vocab_size, hidden])?
        };
        let layers = (0..config.num_hidden_layers).map(layer).collect::<Result<_>>()?;
        let norm = weight("model.norm", &[hidden])?;
        Ok(Self { config, embeddings, layers, norm, output })
    }

    pub(crate) fn vocabulary_size(&self) -> usize {
        self.config.vocab_size
    }

    /// Reads a tree that continues `past`. Returns a row of state for each node, and the memory of
    /// both, which can be continued in its turn if the tree is a single sequence.
    pub(crate) fn read(&self, past: &Memory, tree: &TokenTree) -> Result<(Tensor, Memory)> {
        let places = self.places(past.tokens, tree)?;
        let mut memory = Memory { layers: Vec::new(), tokens: past.tokens + tree.len() };
        let tokens = Tensor::new(tree.tokens(), &Device::Cpu)?;
        let mut state = self.embeddings.index_select(&tokens, 0)?;
        for (index, layer) in self.layers.iter().enumerate() {
            let input = self.normalise(&state, &layer.attention_norm)?;
            let projected = apply(&layer.query_key_value, &input)?;
            let (mixed, seen) = self.attend(&projected, past.layers.get(index), &places)?;
            memory.layers.push(seen);
            state = (state + apply(&layer.attention_output, &mixed)?)?;

            let input = self.normalise(&state, &layer.feed_forward_norm)?;
            let gate_up = apply(&layer.gate_up, &input)?.chunk(2, 1)?;
            state = (state + apply(&layer.down, &(gate_up[0].silu()? * &gate_up[1])?)?)?;
        }
        Ok((state, memory))
    }

    /// For each row of state, the unnormalised log probability of every next token.
    pub(crate) fn logits(&self, state: &Tensor) -> Result<Tensor> {
        apply(&self.output, &self.expectations(state)?)
    }

    /// For each row of state, the vector whose product with a token's output row is its logit.
    pub(crate) fn expectations(&self, state: &Tensor) -> Result<Tensor> {
        self.normalise(state, &self.norm)
    }

    fn normalise(&self, state: &Tensor, weight: &Tensor) -> Result<Tensor> {
        let scale = (state.sqr()?.mean_keepdim(1)? + self.config.rms_norm_eps)?.sqrt()?;
        state.broadcast_div(&scale)?.broadcast_mul(weight)
    }

    fn places(&self, past: usize, tree: &TokenTree) -> Result<Places> {
        let (nodes, half) = (tree.len(), self.config.head_size() / 2);
        let frequency = |pair| self.config.rope_theta.powf(-(pair as f32) / half as f32);
        let angles: Vec<f32> = tree
            .depths()
            .flat_map(|depth| (0..half).map(move |pair| (past + depth) as f32 * frequency(pair)))
            .collect();
        let angles = Tensor::from_vec(angles, (nodes, half), &Device::Cpu)?;

        let mut mask = vec![f32::NEG_INFINITY; nodes * (past + nodes)];
        for (node, row) in mask.chunks_mut(past + nodes).enumerate() {
            row[..past].fill(0.0);
            tree.lineage(node).for_each(|seen| row[past + seen] = 0.0);
        }
        let mask = Tensor::from_vec(mask, (nodes, past + nodes), &Device::Cpu)?;
        Ok(Places { cos: angles.cos()?, sin: angles.sin()?, mask })
    }

    /// Grouped-query attention. Also returns the keys and values, past and new.
    fn attend(
        &self,
        projected: &Tensor,
        past: Option<&(Tensor, Tensor)>,
        places: &Places,
    ) -> Result<(Tensor, (Tensor, Tensor))> {
        let (heads, groups) = (self.config.num_attention_heads, self.config.num_key_value_heads);
        let (size, (nodes, seen)) = (self.config.head_size(), places.mask.dims2()?);
        let by_head = projected.reshape((nodes, (), size))?.transpose(0, 1)?.contiguous()?;
        let rotated = rotate(&by_head.narrow(0, 0, heads + groups)?, places)?;
        let mut keys = rotated.narrow(0, heads, groups)?;
        let mut values = by_head.narrow(0, heads + groups, groups)?;
        if let Some((past_keys, past_values)) = past {
            keys = Tensor::cat(&[past_keys, &keys], 1)?;
            values = Tensor::cat(&[past_values, &values], 1)?;
        }

        // Stacking the queries of a group spares us a copy of its keys for each head.
        let queries = rotated.narrow(0, 0, heads)?.reshape((groups, (), size))?;
        let scores = (queries / (size as f64).sqrt())?.matmul(&keys.t()?)?;
        let scores = scores.reshape((heads, nodes, seen))?.broadcast_add(&places.mask)?;
        let weights = scores.broadcast_sub(&scores.max_keepdim(D::Minus1)?)?.exp()?;
        let mixed = weights.reshape((groups, (), seen))?.matmul(&values)?;
        let mixed = mixed.reshape((heads, nodes, size))?;
        let mixed = mixed.broadcast_div(&weights.sum_keepdim(D::Minus1)?)?;
        Ok((mixed.transpose(0, 1)?.reshape((nodes, ()))?, (keys, values)))
    }
}

/// Multiplies each row of `input` by a matrix.
fn apply(matrix: &Tensor, input: &Tensor) -> Result<Tensor> {
    input.matmul(&matrix.t()?)
}

/// The rotary position encoding, which pairs each half of a head with the other.
fn rotate(heads: &Tensor, Places { cos, sin, .. }: &Places) -> Result<Tensor> {
    let halves = heads.chunk(2, D::Minus1)?;
    let (first, second) = (halves[0].contiguous()?, halves[1].contiguous()?);
    let new_first = (first.broadcast_mul(cos)? - second.broadcast_mul(sin)?)?;
    let new_second = (second.broadcast_mul(cos)? + first.broadcast_mul(sin)?)?;
    Tensor::cat(&[new_first, new_second], D::Minus1)?.contiguous()
}
