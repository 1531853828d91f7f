//! A sparse table of bytes, stored row by row.

use wordwright_lexicon::Bytes;

use super::format::{DataError, SectionWriter, Sections, number_at, number_table};
use super::word_id::WordId;

/// A sparse table whose columns are words. An entry packs a 24-bit word above a byte.
#[derive(Default)]
pub struct Rows {
    starts: Bytes,
    entries: Bytes,
}

/// The entries of one row, in the order of their words.
#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    /// How many entries the rows before this one hold.
    offset: usize,
    entries: &'a [[u8; 4]],
}

impl Rows {
    /// Builds the table from `(row, word, value)` in ascending order.
    pub fn from_sorted(cells: impl IntoIterator<Item = (usize, WordId, u8)>) -> Self {
        let (mut starts, mut entries) = (Vec::new(), Vec::new());
        for (row, word, value) in cells {
            debug_assert!(row + 1 >= starts.len());
            starts.resize(row + 1, entries.len() as u32);
            entries.push(word.0 << 8 | u32::from(value));
        }
        starts.push(entries.len() as u32);
        Self { starts: number_table(starts), entries: number_table(entries) }
    }

    /// The table called `name`.
    pub fn read(sections: &Sections, name: &str) -> Result<Self, DataError> {
        Ok(Self { starts: sections.get(name, "starts")?, entries: sections.get(name, "entries")? })
    }

    /// Adds the table to a file, under `name`.
    pub fn write(&self, writer: &mut SectionWriter, name: &str) {
        writer.add(name, "starts", &self.starts);
        writer.add(name, "entries", &self.entries);
    }

    /// All entries, as [`from_sorted`](Self::from_sorted) takes them.
    pub fn cells(&self) -> Vec<(usize, WordId, u8)> {
        let of_row = |row| self.row(row).iter().map(move |(word, value)| (row, word, value));
        (0..self.starts.len() / size_of::<u32>()).flat_map(of_row).collect()
    }

    /// A row, which is empty past the table's end.
    pub fn row(&self, row: usize) -> Row<'_> {
        match (number_at(&self.starts, row), number_at(&self.starts, row + 1)) {
            (Some(offset), Some(end)) => {
                Row { offset, entries: &self.entries.as_chunks().0[offset..end] }
            }
            _ => Row::default(),
        }
    }
}

fn word_of(entry: [u8; 4]) -> WordId {
    WordId(u32::from_le_bytes(entry) >> 8)
}

impl Row<'_> {
    /// Each word with its value.
    pub fn iter(self) -> impl Iterator<Item = (WordId, u8)> {
        self.entries.iter().map(|&entry| (word_of(entry), entry[0]))
    }

    /// A word's place among all entries of the table, and its value.
    pub(crate) fn locate(self, word: WordId) -> Option<(usize, u8)> {
        let at = self.entries.binary_search_by_key(&word, |&entry| word_of(entry)).ok()?;
        Some((self.offset + at, self.entries[at][0]))
    }

    /// A word's value, if the row holds it.
    pub fn get(self, word: WordId) -> Option<u8> {
        self.locate(word).map(|(_, value)| value)
    }

    /// Calls `found` with the tag and the value of each of the sorted `keys` that the row holds.
    pub(crate) fn join(self, mut keys: &[(WordId, u32)], mut found: impl FnMut(usize, u8)) {
        let mut entries = self.entries;
        // Each side leaps to the other's next word, so the cost follows the shorter side.
        while let (Some(&(key, tag)), Some(&entry)) = (keys.first(), entries.first()) {
            let word = word_of(entry);
            if word < key {
                entries = skip_while(entries, |&entry| word_of(entry) < key);
            } else if key < word {
                keys = skip_while(keys, |&(key, _)| key < word);
            } else {
                found(tag as usize, entry[0]);
                keys = &keys[1..];
            }
        }
    }
}

/// Drops a sorted list's leading items in time logarithmic in their number.
fn skip_while<T>(items: &[T], before: impl Fn(&T) -> bool) -> &[T] {
    let mut reach = 4;
    while reach < items.len() && before(&items[reach]) {
        reach *= 8;
    }
    &items[items[..reach.min(items.len())].partition_point(before)..]
}

#[cfg(test)]
mod tests {
    use proptest::collection::{btree_map, vec};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded_cases(128))]

        #[test]
        fn join_agrees_with_a_look_up_for_each_key(
            cells in btree_map((0..3usize, 0..400u32), any::<u8>(), 0..300),
            mut words in vec(0..400u32, 0..120),
        ) {
            let rows = Rows::from_sorted(cells.iter().map(|(&(r, w), &v)| (r, WordId(w), v)));
            words.sort_unstable();
            let keys: Vec<_> = words.iter().map(|&word| WordId(word)).zip(0..).collect();
            for row in 0..4 {
                let mut joined = Vec::new();
                rows.row(row).join(&keys, |tag, value| joined.push((tag, value)));
                let plain: Vec<_> = (words.iter().enumerate())
                    .filter_map(|(tag, &word)| Some((tag, *cells.get(&(row, word))?)))
                    .collect();
                prop_assert_eq!(joined, plain);
            }
        }
    }
}
