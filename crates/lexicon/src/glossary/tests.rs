use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{Alphabet, Gloss, GlossKind, Glossary, Lexicon, PartOfSpeech};

fn gloss(part: &str, kind: GlossKind, text: &str) -> Gloss {
    Gloss { part_of_speech: PartOfSpeech::from_abbreviation(part), kind, text: text.to_owned() }
}

fn texts(glossary: &Glossary, word: &str, family: bool) -> Vec<String> {
    glossary.meanings(word, family).unwrap().into_iter().map(|meaning| meaning.text).collect()
}

#[test]
fn an_inflection_has_its_lemmas_senses_in_its_own_role_and_a_family_gets_no_slur() {
    let dog = vec![
        gloss("n", GlossKind::Sense, "a pet"),
        gloss("n", GlossKind::OffensiveSense, "an insult"),
        gloss("v", GlossKind::Sense, "to follow"),
    ];
    let form = |part| vec![gloss(part, GlossKind::FormOf, "dog")];
    let entries = [("dog", dog), ("dogged", form("v")), ("dogs", form("n"))];
    let glossary = Glossary::new(&entries.map(|(word, own)| (word.to_owned(), own)).into());
    assert_eq!(texts(&glossary, "dog", true), ["a pet", "to follow"]);
    assert_eq!(texts(&glossary, "dogs", true), ["a pet"]);
    assert_eq!(texts(&glossary, "dogs", false), ["a pet", "an insult"]);
    assert_eq!(glossary.meanings("dogged", true).unwrap()[0].lemma.as_deref(), Some("dog"));
    assert!(["", "a", "do", "zoo"].iter().all(|word| texts(&glossary, word, false).is_empty()));
}

#[test]
fn packed_blocks_hold_what_a_map_does() {
    let entry = |n: usize| (format!("w{n}"), vec![gloss("", GlossKind::Sense, &"é>".repeat(n))]);
    let entries: BTreeMap<_, _> = (1..400).map(entry).collect();
    let packed = Glossary::new(&entries).packed(|lines| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(lines).unwrap();
        encoder.finish().unwrap()
    });
    let bytes = packed.to_bytes();
    let glossary = Glossary::from_bytes(bytes.clone().into()).unwrap();
    assert_eq!(glossary.entries().unwrap(), entries);
    entries.iter().for_each(|(word, own)| assert_eq!(&glossary.glosses(word).unwrap(), own));
    assert!(Glossary::from_bytes(bytes[..bytes.len() - 1].to_vec().into()).is_err());
}

fn read(text: &str) -> (Lexicon, Option<Glossary>) {
    let (lexicon, report) = Lexicon::parse(text, Alphabet::english()).unwrap();
    (lexicon, report.glossary(&Alphabet::english()))
}

#[test]
fn a_list_of_any_shape_keeps_its_definitions_and_exports_them() {
    for text in [
        "CAT a small, furry pet\nEMU a bird",
        "cat: a small, furry pet\nemu: a bird",
        "cat - a small, furry pet\nemu - a bird",
        "cat\ta small, furry pet\nemu\ta bird",
        "cat,a small, furry pet\nemu,a bird",
        "meaning,count,word\n\"a small,\nfurry pet\",5,cat\n\"\"\"a\"\" bird\",2,emu\n,1,yak",
        "ant\nbee\ncat\ta small, furry pet\nemu",
        r#"[{"word": "cat", "definition": "a small, furry pet"}, {"word": "emu"}]"#,
        r#"{"cat": "a small, furry pet", "emu": "a bird"}"#,
    ] {
        let (lexicon, glossary) = read(text);
        let glossary = glossary.expect(text);
        assert_eq!(texts(&glossary, "cat", true), ["a small, furry pet"], "{text}");
        let (again, kept) = read(&lexicon.to_text_with(&glossary).unwrap());
        assert_eq!(again.fingerprint(), lexicon.fingerprint(), "{text}");
        assert_eq!(kept.unwrap().entries(), glossary.entries(), "{text}");
    }
}

#[test]
fn counts_labels_and_hooks_are_no_definitions() {
    for text in [
        "cat 5\nemu 2",
        "cat,noun\nemu,noun\nrun,verb\nyak,noun\nowl,noun",
        "word\tfront\nat\tb c e\nam\td h j",
        r#"{"cat": 5, "emu": 2}"#,
    ] {
        assert!(read(text).1.is_none(), "{text}");
    }
}
