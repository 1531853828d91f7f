//! KWG and KBWG files, the word graphs of wolges, Macondo and MAGPIE.
//!
//! A file is an array of 32-bit nodes with no header and no checksum, so nothing in it is trusted.
//! Only its DAWG is read; the GADDAG that may follow holds the same words.

mod order;
mod write;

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

    /// The format that a file's name stands for.
    pub fn of_path(path: impl AsRef<std::path::Path>) -> Option<Self> {
        Self::of_extension(path.as_ref().extension()?.to_str()?)
    }

    fn max_nodes(self) -> usize {
        if self == Self::Kwg { 1 << 22 } else { 1 << 24 }
    }

    fn pack(self, node: KwgNode) -> u32 {
        let (tile, children) = (node.tile as u32, node.children as u32);
        let flags = u32::from(node.is_last) | u32::from(node.ends_word) << 1;
        match self {
            Self::Kwg => tile << 24 | flags << 22 | children,
            Self::Kbwg => children << 8 | flags << 6 | tile,
        }
    }

    fn unpack(self, bits: u32) -> KwgNode {
        let (tile, flags, children) = match self {
            Self::Kwg => (bits >> 24, bits >> 22, bits & 0x3f_ffff),
            Self::Kbwg => (bits & 0x3f, bits >> 6, bits >> 8),
        };
        KwgNode {
            tile: tile as usize,
            is_last: flags & 1 != 0,
            ends_word: flags & 2 != 0,
            children: children as usize,
        }
    }
}

#[derive(Clone, Copy)]
struct KwgNode {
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
            return Err(damaged(nodes.len()));
        }
        let graph = Reader { nodes, format, alphabet: &alphabet };
        let root = graph.node(0)?;
        if root.tile != 0 || root.ends_word {
            return Err(damaged(0));
        }
        // A few nodes can hold astronomically many words, so count before listing.
        if graph.count(root.children, 0, &mut vec![0; nodes.len()])? == 0 {
            return Err(ListError::NoWords);
        }
        let mut builder = LexiconBuilder::new(alphabet.clone());
        graph.list(root.children, &mut Vec::new(), &mut builder)?;
        Ok(builder.build())
    }
}

struct Reader<'a> {
    nodes: &'a [[u8; 4]],
    format: KwgFormat,
    alphabet: &'a Alphabet,
}

impl Reader<'_> {
    fn node(&self, index: usize) -> Result<KwgNode, ListError> {
        let bytes = self.nodes.get(index).ok_or_else(|| damaged(index))?;
        Ok(self.format.unpack(u32::from_le_bytes(*bytes)))
    }

    /// Checks the list of siblings at `first` and all below it, and counts their words. `counts`
    /// remembers the lists that are done, since many paths share each.
    fn count(&self, first: usize, depth: usize, counts: &mut [u32]) -> Result<u32, ListError> {
        match counts.get(first) {
            _ if first == 0 => return Ok(0),
            Some(&known) if known > 0 => return Ok(known),
            _ if depth == Lexicon::MAX_WORD_LENGTH => {
                return Err(damaged(first));
            }
            _ => {}
        }
        let (mut words, mut previous_tile) = (0, 0);
        for index in first.. {
            let node = self.node(index)?;
            self.check(index, node, previous_tile)?;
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

    fn check(&self, index: usize, node: KwgNode, previous_tile: usize) -> Result<(), ListError> {
        if node.tile <= previous_tile || node.children == 0 && !node.ends_word {
            return Err(damaged(index));
        }
        if node.tile > self.alphabet.len() {
            let (alphabet, letters) = (self.alphabet.name().to_owned(), self.alphabet.len());
            return Err(ListError::WordGraphAlphabet { tile: node.tile, alphabet, letters });
        }
        Ok(())
    }

    /// Adds the words below a list that [`Reader::count`] has checked.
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

fn damaged(node: usize) -> ListError {
    ListError::DamagedWordGraph { node }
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

    /// Every string of tiles below a list of nodes that ends a word.
    fn strings(bytes: &[u8], first: usize, start: &str, found: &mut Vec<String>) {
        for packed in bytes.as_chunks().0.iter().skip(first).take_while(|_| first > 0) {
            let node = KwgFormat::Kwg.unpack(u32::from_le_bytes(*packed));
            let string = format!("{start}{}", char::from(b'@' + node.tile as u8));
            found.extend(node.ends_word.then(|| string.clone()));
            strings(bytes, node.children, &string, found);
            if node.is_last {
                break;
            }
        }
    }

    #[test]
    fn a_written_graph_has_the_words_and_their_gaddag() {
        let lexicon = crate::testing::english_list("care\ncar\n");
        for format in [KwgFormat::Kwg, KwgFormat::Kbwg] {
            assert_eq!(read(&lexicon.to_kwg(format).unwrap(), format).unwrap(), ["car", "care"]);
        }
        let (bytes, mut found) = (lexicon.to_kwg(KwgFormat::Kwg).unwrap(), Vec::new());
        let root = KwgFormat::Kwg.unpack(u32::from_le_bytes(bytes.as_chunks().0[1]));
        strings(&bytes, root.children, "", &mut found);
        assert_eq!(found, ["AC@R", "AC@RE", "C@AR", "C@ARE", "ERAC", "RAC", "RAC@E"]);
    }

    #[test]
    fn german_is_numbered_as_wolges_numbers_it() {
        let haus = [
            (0, true, false, 1),
            (9, true, false, 2),
            (1, true, false, 3),
            (23, true, false, 4),
            (21, true, true, 0),
        ];
        let german = Alphabet::built_in("de").unwrap();
        let lexicon = Lexicon::from_kwg(&pack(&haus, KwgFormat::Kwg), KwgFormat::Kwg, german);
        assert_eq!(crate::testing::spelled(&lexicon.unwrap()), ["haus"]);
    }

    #[test]
    fn faults_are_named() {
        assert!(error_for(&[WORDS[0], (1, true, true, 1)]).contains("at node 1"));
        assert!(error_for(&[WORDS[0], (27, true, true, 0)]).contains("another language"));
        assert!(error_for(&[(0, true, false, 0)]).contains("no words"));
        assert!(read(b"cat\ndog\n", KwgFormat::Kwg).unwrap_err().contains("at node 0"));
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
