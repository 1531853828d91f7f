use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::testing::{seeded, spanish};

fn folded(alphabet: &Alphabet, text: &str) -> String {
    alphabet.lowercase(&alphabet.parse_word(text).unwrap())
}

fn error_for(keys: &str) -> String {
    Alphabet::from_toml(&format!("code = 'xx'\nname = 'Test'\n{keys}")).unwrap_err().to_string()
}

#[test]
fn turkish_keeps_dotted_and_dotless_i_apart() {
    let turkish = Alphabet::turkish();
    assert_eq!(folded(&turkish, "IŞIK"), "ışık");
    assert_eq!(folded(&turkish, "İLİK"), "ilik");
    assert_eq!(turkish.uppercase(&turkish.parse_word("ilık").unwrap()), "İLIK");
}

#[test]
fn turkish_circumflexes_are_dropped() {
    assert_eq!(folded(&Alphabet::turkish(), "kâğıtMİLLÎsükûnî"), "kağıtmillisükuni");
}

#[test]
fn decomposed_text_reads_like_composed_text() {
    let decomposed: String = "ÇİĞÖŞÜ".nfd().collect();
    assert_eq!(folded(&Alphabet::turkish(), &decomposed), "çiğöşü");
    // What lower-casing İ gives in software that does not know Turkish.
    assert_eq!(folded(&Alphabet::turkish(), "i\u{307}l"), "il");
}

#[test]
fn english_folds_accents_and_ligatures() {
    assert_eq!(folded(&Alphabet::english(), "CaféÆonSmørÅ"), "cafeaeonsmora");
}

#[test]
fn a_fold_may_be_given_as_a_capital() {
    let definition = "code = 'xx'\nname = 'Test'\nletters = 'a e'\n[folds]\n'Æ' = 'ae'";
    assert_eq!(folded(&Alphabet::from_toml(definition).unwrap(), "Ææ"), "aeae");
}

#[test]
fn a_third_form_folds_as_its_letter_does() {
    let language =
        |letters| Alphabet::from_toml(&format!("code = 'x'\nname = 'X'\nletters = '{letters}'"));
    let greek = language("γ λ ο σ").unwrap();
    assert_eq!([folded(&greek, "λόγος"), folded(&greek, "ΛΌΓΟΣ")], ["λογοσ"; 2]);
    assert_eq!(folded(&language("a m ß").unwrap(), "MAẞ"), "maß");
    assert_eq!(folded(&Alphabet::built_in("de").unwrap(), "MAẞmaß"), "massmass");
    assert!(!language("ש").unwrap().has_capital(Letter::new(0)));
    assert!(greek.has_capital(Letter::new(0)));
}

#[test]
fn built_in_languages_are_found_by_code_name_and_lexicon() {
    for language in Alphabet::all_built_in() {
        assert_eq!(Alphabet::built_in(language.code()).unwrap().name(), language.name());
    }
    assert_eq!(Alphabet::built_in("FRANÇAIS").unwrap().code(), "fr");
    assert_eq!(Alphabet::of_tournament_lexicon("osps49").unwrap().code(), "pl");
    assert_eq!(Alphabet::of_tournament_lexicon("house"), None);
    assert_eq!(
        Alphabet::built_in("ca").unwrap().parse_word("coŀlegi qüestió").unwrap_err().found,
        ' '
    );
}

#[test]
fn a_huge_language_file_is_refused_unparsed() {
    assert!(error_for(&"[".repeat(10_000_000)).contains("at most"));
}

#[test]
fn an_error_is_a_key_and_its_values() {
    let error = Alphabet::turkish().unknown('q');
    let keyed = r#"{"key":"not_in_alphabet","values":{"found":"q","alphabet":"Turkish"}}"#;
    assert_eq!(serde_json::to_string(&error).unwrap(), keyed);
}

#[test]
fn a_foreign_letter_is_named() {
    let error = Alphabet::turkish().parse_word("qat").unwrap_err();
    assert_eq!(error.to_string(), "'q' is not in the Turkish alphabet");
}

#[test]
fn an_escape_code_is_not_echoed() {
    let error = Alphabet::english().parse_word("\x1b[2J").unwrap_err();
    assert!(!error.to_string().contains('\x1b'));
}

#[test]
fn sets_may_have_separators_and_repeats() {
    let english = Alphabet::english();
    assert_eq!(english.parse_set("E, O e"), english.parse_set("eo"));
    assert_eq!(english.parse_set("eo").unwrap().len(), 2);
}

#[test]
fn brackets_settle_letters_of_several_characters() {
    let spanish = spanish();
    let lengths =
        ["churro", "[CH]U[RR]O", "[c]hurro"].map(|w| spanish.parse_word(w).unwrap().len());
    assert_eq!(lengths, [4, 4, 5]);
    assert_eq!(folded(&spanish, "[CH]U[RR]O"), "churro");
    assert_eq!(folded(&spanish, "c[h]e"), "[c]he");
    assert_eq!(spanish.spell_tiles(spanish.symbols("CHUrr?")), "[CH]U[rr]?");
}

#[test]
fn a_faulty_definition_names_its_fault() {
    assert_eq!(error_for("letters = 'a b a'"), "`letters` lists 'a' twice");
    assert!(error_for("letters = 'abcdef'").contains("spaces between"));
    assert!(error_for("letters = 'A B'").contains("lower case"));
    assert!(error_for("letters = 'a ?'").contains("'?'"));
    assert!(error_for("letters = 'i ı'").contains("share 'I'"));
    assert!(error_for("letters = 'a b'\ncapitals = 'A'").contains("1 for 2"));
    assert!(error_for("letters = 'a b'\nvowels = 'e'").contains("\"e\""));
    assert!(error_for("letters = 'a'\n[folds]\n'æ' = 'ae'").contains("\"ae\""));
    assert!(error_for("letters = 'a'\n[tiles]\na = ['9', 1]").starts_with("line 5: a tile needs"));
    assert!(error_for("letters = 'a'\nvowel = 'a'").starts_with("line 4: unknown field `vowel`"));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn written_letters_read_back(word in prop::collection::vec("[chlr]|ch|ll|rr", 0..8)) {
        let spanish = spanish();
        let letters: Vec<Letter> = word.iter().flat_map(|l| spanish.parse_word(l).unwrap()).collect();
        let tiles = spanish.spell_tiles(letters.iter().map(|&l| Symbol::Letter(l, Case::Upper)));
        for text in [spanish.lowercase(&letters), spanish.uppercase(&letters), tiles] {
            prop_assert_eq!(&spanish.parse_word(&text).unwrap(), &letters);
        }
    }
}
