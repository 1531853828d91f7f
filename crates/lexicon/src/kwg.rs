//! Reading the words of a KWG or KBWG file, the word graphs of wolges, Macondo and MAGPIE.
//!
//! A file is an array of 32-bit nodes with no header and no checksum, so nothing in it is trusted.
//! Only its DAWG is read; the GADDAG that may follow holds the same words.

use crate::{Alphabet, Letter, Lexicon, LexiconBuilder, ListError, Marks};

/// How a word graph packs its nodes. Only the file's extension tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KwgFormat {
    /// `.kwg`: up to 2^22 nodes.
    Kwg,
    /// `.kbwg`: up to 2^24 nodes.
    Kbwg,
}

impl KwgFormat {
    /// The format that a file's extension stands for, in either case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        let formats = [("kwg", Self::Kwg), ("kbwg", Self::Kbwg)];
        formats
            .into_iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(extension))
            .map(|entry| entry.1)
    }

    fn unpack(self, bits: u32) -> Node {
        let (tile, flags, children) = match self {
            Self::Kwg => (bits >> 24, bits >> 22, bits & 0x3f_ffff),
            Self::Kbwg => (bits & 0x3f, bits >> 6, bits >> 8),
        };
        Node {
            tile: tile as usize,
            is_last: flags & 1 != 0,
            ends_word: flags & 2 != 0,
            children: children as usize,
        }
    }
}

#[derive(Clone, Copy)]
struct Node {
    /// One more than the letter's index.
    tile: usize,
    is_last: bool,
    ends_word: bool,
    /// Where the list of children starts; 0 for none.
    children: usize,
}

impl Lexicon {
    /// Reads the words of a word graph. The file numbers its letters and does not name them, so
    /// `alphabet` must list them in the order that the file's maker used.
    ///
    /// # Errors
    /// If the graph is damaged, has no words or too many, or has more letters than `alphabet`.
    pub fn from_kwg(
        bytes: &[u8],
        format: KwgFormat,
        alphabet: Alphabet,
    ) -> Result<Self, ListError> {
        let (nodes, rest) = bytes.as_chunks();
        if !rest.is_empty() {
            return Err(damaged("its length is no multiple of four bytes"));
        }
        let graph = Graph { nodes, format, alphabet: &alphabet };
        let root = graph.node(0)?;
        if root.tile != 0 || root.ends_word {
            return Err(damaged("it does not start as a word graph does"));
        }
        // A few nodes can hold astronomically many words, so count before listing.
        if graph.count(root.children, 0, &mut vec![0; nodes.len()])? == 0 {
            return Err(ListError::NoWords { reason: None });
        }
        let mut builder = LexiconBuilder::new(alphabet.clone());
        graph.list(root.children, &mut Vec::new(), &mut builder)?;
        Ok(builder.build())
    }
}

struct Graph<'a> {
    nodes: &'a [[u8; 4]],
    format: KwgFormat,
    alphabet: &'a Alphabet,
}

impl Graph<'_> {
    fn node(&self, index: usize) -> Result<Node, ListError> {
        let bytes = self.nodes.get(index).ok_or_else(|| damaged("it ends too soon"))?;
        Ok(self.format.unpack(u32::from_le_bytes(*bytes)))
    }

    /// Checks the list of siblings at `first` and all below it, and counts their words. `counts`
    /// remembers the lists that are done, since many paths share each.
    fn count(&self, first: usize, depth: usize, counts: &mut [u32]) -> Result<u32, ListError> {
        match counts.get(first) {
            _ if first == 0 => return Ok(0),
            Some(&known) if known > 0 => return Ok(known),
            _ if depth == Lexicon::MAX_WORD_LENGTH => {
                return Err(damaged("it has a loop or an endless word"));
            }
            _ => {}
        }
        let (mut words, mut previous_tile) = (0, 0);
        for index in first.. {
            let node = self.node(index)?;
            self.check(node, previous_tile)?;
            words += u32::from(node.ends_word) + self.count(node.children, depth + 1, counts)?;
            if words as usize > Lexicon::MAX_WORDS {
                return Err(ListError::TooManyWords);
            }
            if node.is_last {
                break;
            }
            previous_tile = node.tile;
        }
        counts[first] = words;
        Ok(words)
    }

    fn check(&self, node: Node, previous_tile: usize) -> Result<(), ListError> {
        if node.tile <= previous_tile || node.children == 0 && !node.ends_word {
            return Err(damaged("its nodes are out of order or lead nowhere"));
        }
        if node.tile > self.alphabet.len() {
            let (tile, name, letters) = (node.tile, self.alphabet.name(), self.alphabet.len());
            let reason = format!(
                "the word graph has a letter number {tile}, but the {name} alphabet has {letters}; is it for another language?"
            );
            return Err(ListError::Layout { reason });
        }
        Ok(())
    }

    /// Adds the words below a list that [`Graph::count`] has checked.
    fn list(
        &self,
        first: usize,
        word: &mut Vec<Letter>,
        builder: &mut LexiconBuilder,
    ) -> Result<(), ListError> {
        if word.len() == Lexicon::MAX_WORD_LENGTH {
            return Err(ListError::WordLength { found: word.len() + 1 });
        }
        for index in first.. {
            let node = self.node(index)?;
            word.push(Letter::new(node.tile as u8 - 1));
            if node.ends_word {
                builder.add_read(word, Marks::NONE, None)?;
            }
            if node.children != 0 {
                self.list(node.children, word, builder)?;
            }
            word.pop();
            if node.is_last {
                break;
            }
        }
        Ok(())
    }
}

fn damaged(how: &str) -> ListError {
    ListError::Layout { reason: format!("the word graph is damaged: {how}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A node's tile, whether it is its list's last, whether it ends a word, and its children.
    type Parts = (u32, bool, bool, u32);

    /// AB, AD, B, BAD and BAB. The two As share their children.
    const WORDS: [Parts; 6] = [
        (0, true, false, 1),
        (1, false, false, 4),
        (2, true, true, 3),
        (1, true, false, 4),
        (2, false, true, 0),
        (4, true, true, 0),
    ];

    fn pack(nodes: &[Parts], format: KwgFormat) -> Vec<u8> {
        let bits = |&(tile, is_last, ends_word, children): &Parts| {
            let flags = u32::from(is_last) | u32::from(ends_word) << 1;
            match format {
                KwgFormat::Kwg => tile << 24 | flags << 22 | children,
                KwgFormat::Kbwg => children << 8 | flags << 6 | tile,
            }
        };
        nodes.iter().map(bits).flat_map(u32::to_le_bytes).collect()
    }

    fn read(bytes: &[u8], format: KwgFormat) -> Result<Vec<String>, String> {
        let lexicon = Lexicon::from_kwg(bytes, format, Alphabet::english())
            .map_err(|error| error.to_string())?;
        Ok(lexicon
            .alphabetical()
            .into_iter()
            .map(|word| lexicon.alphabet().lowercase(word))
            .collect())
    }

    fn error_for(nodes: &[Parts]) -> String {
        read(&pack(nodes, KwgFormat::Kwg), KwgFormat::Kwg).unwrap_err()
    }

    #[test]
    fn both_formats_give_their_words() {
        for format in [KwgFormat::Kwg, KwgFormat::Kbwg] {
            assert_eq!(
                read(&pack(&WORDS, format), format).unwrap(),
                ["ab", "ad", "b", "bab", "bad"]
            );
        }
    }

    #[test]
    fn faults_are_named() {
        assert!(error_for(&[WORDS[0], (1, true, true, 1)]).contains("loop"));
        assert!(error_for(&[WORDS[0], (27, true, true, 0)]).contains("another language"));
        assert!(error_for(&[(0, true, false, 0)]).contains("no words"));
        assert!(read(b"cat\ndog\n", KwgFormat::Kwg).unwrap_err().contains("does not start"));
    }

    #[test]
    fn a_small_graph_of_countless_words_is_refused() {
        let level = |n: u32| {
            [1, 2].map(|tile| (tile, tile == 2, true, if n == 59 { 0 } else { 2 * n + 3 }))
        };
        let nodes: Vec<Parts> = std::iter::once(WORDS[0]).chain((0..60).flat_map(level)).collect();
        assert!(error_for(&nodes).contains("limit"));
    }

    #[test]
    fn every_cut_is_refused_and_no_flipped_bit_panics() {
        let bytes = pack(&WORDS, KwgFormat::Kwg);
        assert!((0..bytes.len()).all(|length| read(&bytes[..length], KwgFormat::Kwg).is_err()));
        let is_refused = |&bit: &usize| {
            let mut flipped = bytes.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            read(&flipped, KwgFormat::Kwg).is_err()
        };
        assert!((0..bytes.len() * 8).filter(is_refused).count() > bytes.len() * 4);
    }
}
