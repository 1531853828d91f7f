//! Names and new words, which people set as secrets though a word list lacks them.

use std::ops::RangeBounds;

use wordwright_lexicon::{Lexicon, LexiconBuilder, Marks, Word};

/// What tells a joined name from a name that the list itself has.
const JOINED: Marks = Marks::NAME.union(Marks::GUESS_ONLY);

/// The words of `lengths` for [`Best`](crate::strategy::Best) to guess from: those of `lexicon`, and
/// the `names` that it lacks. A name's frequency is its share of all the games about a name.
///
/// Make the strategy itself from `lexicon` alone.
///
/// # Panics
/// If the alphabets differ.
pub fn with_names(
    lexicon: &Lexicon,
    names: &Lexicon,
    lengths: impl RangeBounds<usize> + Clone,
) -> Lexicon {
    assert_eq!(lexicon.alphabet(), names.alphabet(), "the names are in another alphabet");
    let mut builder = LexiconBuilder::new(lexicon.alphabet().clone());
    let mut add = |word: Word<'_>, marks| {
        builder.add(word.letters(), marks, word.frequency()).expect("it was in a list");
    };
    let mut groups: Vec<usize> = (lexicon.groups_within(lengths.clone()))
        .chain(names.groups_within(lengths))
        .map(|group| group.word_length())
        .collect();
    groups.sort_unstable();
    groups.dedup();
    // Both are in order, and merging them spares the builder a sort on every hint.
    for length in groups {
        let mut names = names.of_length(length).iter().peekable();
        for word in lexicon.of_length(length).iter() {
            while let Some(name) = names.next_if(|name| name.letters() <= word.letters()) {
                if name.letters() != word.letters() {
                    add(name, JOINED);
                }
            }
            add(word, word.marks());
        }
        names.for_each(|name| add(name, JOINED));
    }
    builder.build()
}

/// A word's share of the games about a name, if it came from the names.
pub(crate) fn share(word: Word<'_>) -> Option<f64> {
    word.marks().contains(JOINED).then(|| f64::from(word.frequency().unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::{config, lexicons};

    proptest! {
        #![proptest_config(config(50))]

        #[test]
        fn the_merge_is_the_union_and_marks_only_what_is_new(list in lexicons(3, 1..=4, 1..30), names in lexicons(3, 1..=5, 1..30)) {
            let joined = with_names(&list, &names, 2..);
            let plain = list.words().chain(names.words()).map(|word| word.letters());
            let plain: BTreeSet<_> = plain.filter(|word| word.len() >= 2).collect();
            prop_assert_eq!(joined.alphabetical(), Vec::from_iter(plain));
            prop_assert!(joined.words().all(|word| share(word).is_none() == list.contains(word.letters())));
        }
    }
}
