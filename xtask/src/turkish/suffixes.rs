//! Turkish suffixes, and how their sounds follow the stem's.
//!
//! A suffix is written as grammars write it. `A` is a or e, and `I` is ı, i, u or ü, by the last
//! vowel. `C` and `D` become ç and t after a voiceless consonant. `Y` and `N` are a y and an n that
//! appear only after a vowel, and `J` is an `I` that appears only after a consonant.

pub(super) const VOWELS: [char; 8] = ['a', 'e', 'ı', 'i', 'o', 'ö', 'u', 'ü'];

/// `stem` with a suffix. Some loanwords, such as saat, take front vowels against the rule.
pub(super) fn attach(stem: &str, suffix: &str, mut takes_front_vowels: bool) -> String {
    let mut word = stem.to_owned();
    for sound in suffix.chars() {
        let vowel = word.chars().rfind(|letter| VOWELS.contains(letter)).unwrap_or('e');
        let is_back = "aıou".contains(vowel) && !takes_front_vowels;
        let after_vowel = word.ends_with(VOWELS);
        let after_voiceless = word.ends_with(['ç', 'f', 'h', 'k', 'p', 's', 'ş', 't']);
        let letter = match sound {
            'Y' | 'N' if !after_vowel => continue,
            'J' if after_vowel => continue,
            'Y' => 'y',
            'N' => 'n',
            'A' => ['e', 'a'][usize::from(is_back)],
            'I' | 'J' if "oöuü".contains(vowel) => ['ü', 'u'][usize::from(is_back)],
            'I' | 'J' => ['i', 'ı'][usize::from(is_back)],
            'C' => ['c', 'ç'][usize::from(after_voiceless)],
            'D' => ['d', 't'][usize::from(after_voiceless)],
            letter => letter,
        };
        takes_front_vowels &= !VOWELS.contains(&letter);
        word.push(letter);
    }
    word
}

/// A stem as it may be before a vowel, if it ends in a consonant that softens: kitap is kitab.
pub(super) fn softened(stem: &str) -> Option<String> {
    let pairs = [("nk", "ng"), ("k", "ğ"), ("p", "b"), ("ç", "c"), ("t", "d")];
    pairs.iter().find_map(|(hard, soft)| Some(format!("{}{soft}", stem.strip_suffix(hard)?)))
}

/// The stem of an infinitive.
pub(super) fn verb_stem(word: &str) -> Option<&str> {
    let stem = word.strip_suffix("mak").or_else(|| word.strip_suffix("mek"));
    stem.filter(|stem| stem.contains(VOWELS))
}

pub(super) fn length(word: &str) -> usize {
    word.chars().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suffixes_follow_the_stem() {
        for (stem, suffix, word) in [
            ("kitap", "CI", "kitapçı"),
            ("göz", "lIk", "gözlük"),
            ("oku", "YIş", "okuyuş"),
            ("gel", "YAbilmek", "gelebilmek"),
            ("mavi", "JmsI", "mavimsi"),
            ("mor", "JmsI", "morumsu"),
            ("kapı", "NIn", "kapının"),
        ] {
            assert_eq!(attach(stem, suffix, false), word);
        }
        assert_eq!(attach("saat", "CIlIk", true), "saatçilik");
        assert_eq!(softened("renk").as_deref(), Some("reng"));
    }
}
