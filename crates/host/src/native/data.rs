//! The names of the data that the binary embeds.

use {
    wordwright_data_leaves as leaves, wordwright_data_wheel as wheel,
    wordwright_data_words as words,
};

/// Every piece of built-in data, with its name.
pub fn built_in_data() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let pieces = [
        ("words/english", words::ENGLISH),
        ("words/english-everyday", words::ENGLISH_EVERYDAY),
        ("words/turkish", words::TURKISH),
        ("meanings/en", words::ENGLISH_MEANINGS),
        ("offensive/en", words::OFFENSIVE_ENGLISH.as_bytes()),
        ("offensive/tr", words::OFFENSIVE_TURKISH.as_bytes()),
        ("leaves/en", leaves::ENGLISH),
        ("leaves/tr", leaves::TURKISH),
        ("glyphs", wordwright_data_glyphs::MODEL),
        ("wheel/words", wheel::FILES[0]),
        ("wheel/bigrams", wheel::FILES[1]),
        ("wheel/trigrams", wheel::FILES[2]),
        ("wheel/vectors", wheel::FILES[3]),
        ("wheel/phrases", wheel::FILES[4]),
        ("wheel/weights", wheel::FILES[5]),
        ("wheel/text", wheel::FILES[6]),
        ("wheel/runs", wheel::FILES[7]),
        ("wheel/pairing", wheel::FILES[8]),
        ("puzzles/en", wheel::PUZZLES.as_bytes()),
    ];
    pieces
        .into_iter()
        .chain(leaves::PIECES.iter().copied())
        .chain(wordwright_data_languages::PIECES.iter().copied())
}
