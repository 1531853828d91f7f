use proptest::prelude::*;

use super::*;
use crate::testing::{english_list, seeded, spanish, spelled};
use crate::{Control, Marks};

fn marks(lexicon: &Lexicon, word: &str) -> Marks {
    lexicon.find(&lexicon.alphabet().parse_word(word).unwrap()).unwrap().marks()
}

fn frequencies(text: &str) -> Vec<f32> {
    english_list(text).words().filter_map(|word| word.frequency()).collect()
}

fn words_or_error(text: &str) -> String {
    let read = Lexicon::parse(text, Alphabet::english());
    read.map_or_else(|error| error.to_string(), |(lexicon, _)| spelled(&lexicon).join(" "))
}

fn warnings(text: &str) -> Vec<String> {
    Lexicon::parse(text, Alphabet::english()).unwrap().1.warnings()
}

#[test]
fn every_layout_gives_the_same_words() {
    let layouts = [
        "ant\nbee\ncow\n",
        "cow\r\nant\r\nbee",
        "ant\rbee\rcow\r",
        "\u{feff}ANT\nBEE\nCOW\n",
        "# animals\n\n  ant\t\n\nbee # buzzes\n// and\ncow\nant\n",
        "\"ant\",\n\"bee\",\n\"cow\"\n",
        "ant, bee, cow",
        "ant bee cow\n",
        "3\nant/SM\nbee\ncow/MDGS\n",
        "ANT an insect, small [n -S]\nBEE an insect, striped [n -S]\nCOW to scare [v]\n",
        "ant: an insect\nbee: another\ncow: no insect\n",
        "ant\tan insect\nbee\tanother\ncow\tno insect\n",
        "ant 5\nbee 4\ncow 3\n",
        "     5 ant\n     4 bee\n     3 cow\n",
        "1. ant\n2. bee\n3. cow\n",
        "Word,Count\nant,5\nbee,4\ncow,3\n,\n",
        "Animal,Legs\nant,6\nbee,6\ncow,4\n",
        "My words\n\nword;frequency\n\"ant\";0,5\n\"bee\";0,4\n\"cow\";0,3\n",
        "kind,word\ninsect,ant\ninsect,bee\nmammal,cow\n",
        "\tant\t5\n\tbee\t4\n\tcow\t3\n",
        "word,count\nant,5\nbee,4\ncow,3\nTotal,12\n",
        "word,count\nant,n/a\nbee,4\ncow,3\n",
        "ant\nbee\tan insect\ncow\n",
        "ant an insect\nbee an insect\ncow a mammal\n",
        "ant - insect\nbee - buzzer\nice cream - dessert\ncow - mammal\n",
        "My farm animals\nANT an insect\nBEE another\nCOW no insect\n",
        "ANT# an insect\nBEE+ another\nCOW no insect\n",
        "1. ant: an insect\n2. bee: another\n3. cow: no insect\n",
        "word,count\nant,\nbee,\ncow,\n",
        "word\tdefinition\nant\t\nbee\t\ncow\t\n",
        "word,count\n<b>x</b>,9\nant,5\nbee,4\ncow,3\n",
        "cow to scare [v]\nant small, busy insect [n]\nbee another [n]\n",
        r#"{"version": 2, "words": {"ant": 5, "bee": 4, "cow": 3}}"#,
        "ant:5\nbee:4\ncow:3\n",
        "ant,noun,5\nbee,noun,4\ncow,noun,3\n",
        "ant,TRUE\nbee,FALSE\ncow,TRUE\n",
        "\"\t9\nant\t5\nbee\t4\ncow\t3\n",
        "ant\n\"bee\ncow\n",
        "ant\nbee\nand/or\ncow\n",
        "Word\ncow\nant\nbee\n",
        "word\nant\nbee\ncow\n",
        "sep=;\nword;count\nant;5\nbee;4\ncow;3\n",
        "| Word | Count |\n|---|---|\n| ant | 5 |\n| bee | 4 |\n| cow | 3 |\n",
        "ant/SM\nbee\ncow/S\n",
        "words = [\n  'ant',\n  'bee',\n  'cow',\n]\n",
        "\"ant\"\n\"bee\"\n\"cow\"\n",
        r#"{"easy": {"small": ["ant", "bee"]}, "hard": {"big": ["cow"]}, "version": 2}"#,
        r#"[{"category": "small", "words": ["ant", "bee"]}, {"category": "big", "words": ["cow"]}]"#,
        r#"{"1": {"word": "ant", "like": ["emmet"]}, "2": {"word": "bee"}, "3": {"word": "cow"}}"#,
        r#"{"1": "ant", "2": "bee", "3": "cow"}"#,
        r#"{"ant": "an insect", "bee": "insect", "cow": {"legs": 4}}"#,
        "ant 5\u{2028}bee 4\u{2028}cow 3\n",
        "Animals,2024\nword,count\nant,5\nbee,4\ncow,3\n",
        "My list\nword meaning\nant insect\nbee insect\ncow mammal\n",
        "Animals of the farm, all\nkind,word\ninsect,ant\ninsect,bee\nmammal,cow\n",
        "word,note\nant,\nbee,\ncow,moos\n",
        "meaning,word\nan insect,ant\nan insect,bee\na mammal,cow\n",
        "word,meaning\nant,\"an insect\nsmall, \"\"busy\"\"\"\nbee,\"an\r\ninsect\"\ncow,moos\n",
        "ant\t\"a stray\nbee\t\"a stray\ncow\tit moos\n",
        "2024-01-02,ant\n2024-01-02,bee\n2024-01-03,cow\n",
        "- ant\n- bee\n- ice cream\n- cow\n",
        "ant 5\nice cream 7\nbee 4\ncow 3\n",
        "5 ant\n7 ice cream\n4 bee\n3 cow\n",
        "ant, 42, bee, cow",
        r#"{"a": 1, "b": null, "c": true, "d": "x", "words": ["ant", "bee", "cow"]}"#,
        r#"{"tags": ["farm"], "words": ["ant", "bee", "cow"]}"#,
        r#"{"ant": ["an insect"], "bee": ["an insect"], "cow": []}"#,
        "// animals\n```json\n[\"ant\", \"bee\", \"cow\"]\n```\n",
        r#"["ant", "bee", "cow"]"#,
        r#"{"small": {"ant": "an insect", "bee": "another"}, "big": {"cow": "a mammal", "a cow": ""}}"#,
        r#"{"ant": {"definition": "x y", "synonyms": ["emmet"]}, "bee": {"Synonyms": ["drone"]}, "cow": {}}"#,
        r#"{"languages": ["english"], "tags": ["easy"], "entries": ["ant", "bee", "cow"]}"#,
        r#"{"meta": {"tags": ["farm"]}, "data": {"words": ["ant", "bee", "cow"]}}"#,
        r#"{"items": ["ant"], "animals": ["bee", "cow"]}"#,
        "·ANT·\n·BEE\nCOW\n",
        "word\n\"ant\",\n\"bee\",\n\"cow\",\n",
        "COW\tmammal\nANT#\tinsect\nBEE\tbuzzer\n",
        "1,cow,n,9\n2,bee,v,8\n3,ant,adj,7\n",
        "# mine,all\ntag,word\n#small,ant\n# of 2,bee\nbig,cow\n# the end\n",
        "ant\t\"an insect\nbee\tone more\ncow\ta mammal\"\n",
        "word,count\n\"ant,5\nbee,4\ncow\",3\n",
        "alphagram,word\nant,ant\nbee,bee\ncow,cow\n",
        r#"{"words": ["ant", "bee", "cow"]}"#,
        r#"{"ant": 1, "bee": 1, "cow": 1}"#,
        r#"[{"word": "ant", "count": 2}, {"word": "bee"}, ["cow", 3]]"#,
    ];
    let read = layouts.map(|text| (text, words_or_error(text)));
    let wrong: Vec<_> = read.iter().filter(|(_, words)| words != "ant bee cow").collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn counts_are_read_in_any_convention() {
    for text in [
        "ant 1200\nbee 30\n",
        "Word,#\nant,1200\nbee,30\n",
        "ant,\"1,200\"\nbee,30\n",
        "ant;1.200\nbee;30\n",
        "ant;1 200,0\nbee;30,0\n",
        "ant\t1.2e3\nbee\t30.0\n",
        "rank,word,frequency\n1,ant,1200\n2,bee,30\n",
        "word,meaning,count\nant,\"an\ninsect\",1200\nbee,another,30\n",
        r#"[{"word": "ant", "count": "1200"}, ["bee", 30.0]]"#,
        r#"{"ant": {"count": 1200}, "bee": 30}"#,
    ] {
        assert_eq!(frequencies(text), [1200.0, 30.0], "{text:?}");
    }
    assert_eq!(frequencies("ant;1,250\nbee;0,125\n"), [1.25, 0.125]);
    assert!(frequencies("No.,Word\n1,ant\n2,bee\n").is_empty());
    assert!(frequencies("1,ant\n2,bee\n3,cow\n").is_empty());
    assert!(frequencies("501,ant\n502,bee\n507,cow\n").is_empty());
    assert_eq!(frequencies("1,ant,70\n2,bee,8\n"), [70.0, 8.0]);
}

#[test]
fn hunspell_flags_are_no_counts() {
    let (lexicon, report) =
        Lexicon::parse("3\nant/1,20\nbee/4,50\ncow/7,80,9\n", Alphabet::english()).unwrap();
    assert_eq!((lexicon.len(), lexicon.has_frequencies(), report.skipped()), (3, false, 0));
}

#[test]
fn a_count_that_holds_the_separator_is_not_misread() {
    let text = "word,count\nant,1,200\nbee,4\ncow,3\n";
    assert_eq!(frequencies(text), [0.0, 4.0, 3.0]);
    assert!(warnings(text)[0].starts_with("could not read the count of 1 entry"));
}

#[test]
fn an_entry_that_looks_like_a_heading_does_not_hide_those_above_it() {
    for text in ["ant\tan insect\nentry\ta way in\nfox\ta mammal\n", "- ant\n- entry\n- fox\n"] {
        assert_eq!(spelled(&english_list(text)), ["ant", "entry", "fox"], "{text:?}");
    }
}

#[test]
fn anagrams_side_by_side_are_no_quiz() {
    assert_eq!(words_or_error("act\ncat\nopt\ntop\ndog\ngod\n"), "act cat dog god opt top");
    assert_eq!(
        words_or_error("alphagram,word\nAET,ATE\nAET,EAT\nDGO,DOG\nDGO,GOD\n"),
        "ate dog eat god"
    );
}

#[test]
fn one_line_of_words_is_no_heading() {
    assert_eq!(words_or_error("count, fox, word"), "count fox word");
}

#[test]
fn a_word_without_its_count_is_kept() {
    assert_eq!(frequencies("ant\nbee 4\ncow 3\n"), [0.0, 4.0, 3.0]);
}

#[test]
fn names_and_apostrophes_are_remembered() {
    let lexicon =
        english_list("bill\nBill\nRome\nRome's\ndon't\ncat's\ncat\ndog’s\nIll\ni'll\nox\nélan\n");
    assert_eq!(spelled(&lexicon), ["bill", "cat", "dog", "dont", "elan", "ill", "ox", "rome"]);
    assert_eq!(marks(&lexicon, "bill"), Marks::NONE);
    assert_eq!(marks(&lexicon, "cat"), Marks::NONE);
    assert_eq!(marks(&lexicon, "rome"), Marks::NAME);
    assert_eq!(marks(&lexicon, "dont"), Marks::APOSTROPHE);
    assert_eq!(marks(&lexicon, "ill"), Marks::NAME | Marks::APOSTROPHE);
}

#[test]
fn capitals_mark_no_name_where_most_words_have_them() {
    assert_eq!(marks(&english_list("Ant\nBee\ncow\n"), "ant"), Marks::NONE);
}

#[test]
fn skipped_lines_are_counted_with_an_example() {
    assert_eq!(
        warnings("ant\r\nb2b\r\nbee\r\nice cream\r\nx-ray\r\ncow\r\n"),
        [
            "skipped 2 entries with a character outside the alphabet, such as \"b2b\" on line 2",
            "skipped 1 entry with several words, such as \"ice cream\" on line 4",
        ]
    );
    assert!(warnings("2\nant/S\nbee\n")[0].starts_with("only the stems were read"));
    assert!(warnings("word\ncow\nant\n")[0].starts_with("took \"word\" on line 1 as a word"));
    assert!(warnings("KELİME;SIKLIK\nant;5\n").is_empty());
}

#[test]
fn a_shape_that_leaves_the_words_unclear_is_refused_by_its_line() {
    let shapes = [
        (1, include_str!("../../tests/cases/quiz.txt")),
        (1, include_str!("../../tests/cases/hooks.tsv")),
        (1, include_str!("../../tests/cases/rows.txt")),
        (1, include_str!("../../tests/cases/source.txt")),
        (1, "acorn badge cider\ndingo ember fjord\n"),
        (1, "ice cream\nhot dog\n"),
        (1, r#"{"answers": ["cigar", "rebut"], "words": ["aahed", "aalii"]}"#),
        (1, r#"{"words": ["cat", "dog"], "animals": ["emu"], "fruit": ["fig"]}"#),
        (1, r#"{"languages": ["english"], "pets": ["cat", "dog"]}"#),
        (1, "ant,zebra\nbee,cat\ncow,dog\neel,fox\ngnu,ape\n"),
        (1, "bcfARMsy\nsCATs\nDOGes\n"),
        (4, "const char *words[] = {\n  \"ant\",\n  \"bee\",\n  NULL\n};\n"),
        (6, "def words\n  [\n    'ant',\n    'bee',\n  ]\nend\n"),
        (1, "bcf ARM sy\ns CAT s\nDOG s\n"),
        (1, "BCF ARM SY\nS CAT S\nX DOG S\n"),
        (1, r#"{"cat": ["noun"], "dog": ["noun"], "run": ["verb"]}"#),
        (1, "AET ATE EAT TEA\nDGO DOG GOD\n"),
        (1, "pets: cat, dog, fish\nwild: elk, fox, wolf\n"),
        (3, "acorn\nbadge\ncider, dingo\nember\n"),
        (1, "WORDS = ['acorn',\n'badge',\n'cider']\n"),
        (2, "// words\n'acorn', 'badge',\n'cider', 'dingo',\n"),
        (2, "word,count\n\"ant,5\nbee\ncow\",3\ndog,2\n"),
        (1, "AET\n  ATE\n  EAT\nDGO\n  DOG\n  GOD\n"),
        (1, "1. AET\nATE\nEAT\n\n2. DGO\nDOG\n"),
        (1, "AET: ATE EAT TEA\nDGO: DOG GOD\n"),
        (1, "AET\tATE EAT TEA\nDGO\tDOG GOD\n"),
        (1, "Q: AET\nA: ATE\n"),
        (1, "A: aa ab ad\nB: ba be bi\n"),
        (1, "bf ARM s (a limb)\nch EAT s (to feed)\n"),
        (2, "DOG s\ns CAT s\nEMU s\n"),
        (2, "DOG\ns\tCAT\ts\nEMU\n"),
        (1, "AA AB AD\nBA BE BI\nEF\nGO\nJO\n"),
        (1, "acorn,badge\ncider,dingo\nember,fjord\n"),
        (2, "words = 'ant baboon\nbear beaver'.split()\n"),
        (1, "words = \"ant bee cow\"\n"),
        (1, "const W = `ant\nbee\ncow`;\n"),
        (
            1,
            r#"{"animals": ["polar bear", "sea lion", "cat"], "films": ["top gun", "big fish", "jaws"]}"#,
        ),
        (2, "[\n[\"ant\", \"bee\"], [\"cow\", \"dog\"]]"),
    ];
    let read = shapes.map(|(line, text)| (format!("line {line}"), text, words_or_error(text)));
    let wrong: Vec<_> = read.iter().filter(|(line, _, said)| !said.starts_with(line)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn real_files_give_their_words_and_no_names() {
    for (text, words) in [
        (include_str!("../../tests/cases/marked.txt"), "aa aah aahed cat dog"),
        (include_str!("../../tests/cases/fields.dic"), "cat dog emu"),
        (include_str!("../../tests/cases/groups.json"), "apple mango tiger zebra"),
        (include_str!("../../tests/cases/lines.jsonl"), "apple pear"),
        (include_str!("../../tests/cases/hash-heading.csv"), "cat dog emu"),
        (include_str!("../../tests/cases/booleans.csv"), "cat dog emu false true"),
    ] {
        assert_eq!(spelled(&english_list(text).without(Marks::NAME)).join(" "), words);
    }
    assert_eq!(frequencies(include_str!("../../tests/cases/hash-cell.csv")), [50.0, 3.0, 4.0]);
    assert_eq!(frequencies(include_str!("../../tests/cases/ranks.csv")), [3e3, 1e3, 2e3, 5e3]);
}

#[test]
fn german_nouns_are_no_names_and_greek_has_its_final_sigma() {
    let german = Alphabet::built_in("de").unwrap();
    let (nouns, _) = Lexicon::parse(include_str!("../../tests/cases/german.txt"), german).unwrap();
    assert_eq!(marks(&nouns, "haus"), Marks::NONE);
    let greek = Alphabet::from_toml(include_str!("../../tests/cases/case-forms.toml")).unwrap();
    let (words, _) =
        Lexicon::parse(include_str!("../../tests/cases/case-forms.txt"), greek).unwrap();
    assert_eq!(spelled(&words), ["λογοσ", "νερο", "φωσ"]);
}

fn hunspell(dic: &str, aff: &str, control: &Control) -> Result<String, ListError> {
    let read = Lexicon::from_hunspell(dic.as_bytes(), aff.as_bytes(), Alphabet::english(), control);
    read.map(|(lexicon, _)| spelled(&lexicon).join(" "))
}

#[test]
fn a_hunspell_dictionary_gives_its_forms_less_the_forbidden() {
    let words = |dic: &str, aff: &str| hunspell(dic, aff, &Control::new()).unwrap();
    let (dic, aff) = (
        include_str!("../../tests/cases/affixes.dic"),
        include_str!("../../tests/cases/affixes.aff"),
    );
    assert_eq!(words(dic, aff), "cat cats walk walked walks");
    assert_eq!(words("2\nfoot/S\nfoots/X\n", aff), "foot");

    let aff = "FLAG long\nNEEDAFFIX Na\nONLYINCOMPOUND Oc\nPFX Un Y 1\nPFX Un 0 un .\n\
        SFX Er Y 2\nSFX Er y ier/Pl [^aeiou]y\nSFX Er 0 er/Pl [^y]\nSFX Pl Y 1\nSFX Pl 0 s .\n";
    let forms = "dier diers lock locker lockers unlock unlocker unlockers";
    assert_eq!(words("3\nlock/UnEr\ndy/NaEr\nish/Oc\n", aff), forms);
}

#[test]
fn a_hunspell_dictionary_may_have_any_line_ends_and_tells_of_missing_affixes() {
    let (dic, aff) = ("2\rcat/S\rdog\r", "SET UTF-8\rSFX S Y 1\rSFX S 0 s .\r");
    assert_eq!(hunspell(dic, aff, &Control::new()).unwrap(), "cat cats dog");
    let read = Lexicon::from_hunspell(dic.as_bytes(), b"", Alphabet::english(), &Control::new());
    assert!(read.unwrap().1.warnings()[0].starts_with("only the stems were read"));
}

#[test]
fn a_few_abbreviations_are_no_hooks() {
    assert_eq!(words_or_error("ant\nCDs\nDVDs\nmRNA\nox\n"), "ant cds dvds mrna ox");
}

#[test]
fn expanding_a_dictionary_can_be_stopped() {
    let control = Control::new();
    control.cancel();
    let dic = format!("2000\n{}", "cat\n".repeat(2000));
    assert_eq!(hunspell(&dic, "", &control), Err(ListError::ReadingStopped));
}

#[test]
fn the_word_total_is_kept_unless_it_holds_the_sum() {
    assert_eq!(frequencies("ant 5\nbee 4\ntotal 2\n"), [5.0, 4.0, 2.0]);
}

#[test]
fn a_list_without_words_says_why() {
    let error = |text| Lexicon::parse(text, Alphabet::english()).unwrap_err().to_string();
    assert_eq!(error("# nothing\n\n"), "the list has no words");
    assert!(error("кот\nпёс\n").contains("English alphabet: line 1"));
    assert!(error("[\"ant\", ").contains("JSON is broken"));
    assert!(error("[\n{\"name\": \"ant\"}]").starts_with("line 2: this JSON record has no key"));
}

#[test]
fn a_bracketed_letter_is_not_json() {
    let (lexicon, _) = Lexicon::parse("[c]he\nche\n", spanish()).unwrap();
    assert_eq!(spelled(&lexicon), ["[c]he", "che"]);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_fast_path_agrees_with_folding(words in prop::collection::vec("[ab]{0,2}[a-cA][ab]{0,2}", 1..12)) {
        // A space after a word keeps its line off the fast path.
        let (fast, folded) = (english_list(&words.join("\n")), english_list(&(words.join(" \n") + " ")));
        prop_assert!(fast.words().eq(folded.words()));
    }

    #[test]
    fn any_text_gives_a_list_or_an_error(text in r#"([a-cAé1,.;:|'"\[\]{}#/ \t\r\n]|word){0,40}"#) {
        if let Ok((lexicon, _)) = Lexicon::parse(&text, Alphabet::english()) {
            prop_assert!(!lexicon.is_empty());
        }
    }
}

/// Debian's Dutch list starts so.
#[test]
fn a_number_and_a_slash_among_digits_make_no_hunspell_file() {
    let (lexicon, report) = Lexicon::parse("06\n24/7-dienst\naal\n", Alphabet::english()).unwrap();
    assert_eq!((lexicon.len(), report.warnings().len()), (1, 1));
}

#[test]
fn where_nouns_have_capitals_only_an_abbreviation_is_a_name() {
    let names = |text| {
        let (lexicon, _) = Lexicon::parse(text, Alphabet::built_in("de").unwrap()).unwrap();
        let (again, _) = Lexicon::parse(&lexicon.to_text(), lexicon.alphabet().clone()).unwrap();
        assert_eq!(again.fingerprint(), lexicon.fingerprint());
        lexicon.len() - lexicon.without(Marks::NAME).len()
    };
    assert_eq!(names("Haus\nÖl\nBaum\nGmbH\nTÜV\nAG\ngehen\n"), 3);
    assert_eq!(names("HAUS\nÖL\nBAUM\n"), 0);
}

#[test]
fn only_a_definition_is_taken_for_one() {
    let emu = |text: &str| -> Option<String> {
        let (_, report) = Lexicon::parse(text, Alphabet::english()).unwrap();
        let meanings = report.glossary(&Alphabet::english())?.meanings("emu", false).unwrap();
        meanings.first().map(|meaning| meaning.text.clone())
    };
    for text in [
        "word,example\ncat,The cat sat\nemu,An emu ran\n",
        "ant\nbee\ncat\nemu\t# check this\n",
        "ant\tan insect\ncat\tsmall pet\nemu\t# check this\n",
    ] {
        assert_eq!(emu(text), None, "{text}");
    }
    for text in [
        "word,example,short meaning\ncat,The cat sat,a pet\nemu,An emu ran,a bird; a runner\n",
        "ant\nbee\ncat\nemu\ta bird; a runner\t# check this\n",
        r#"[{"word": "emu", "definitions": ["a bird", "a runner"]}]"#,
        r#"[{"word": "emu", "meanings": [{"meaning": "a bird"}, {"meaning": "a runner"}]}]"#,
    ] {
        assert_eq!(emu(text).as_deref(), Some("a bird; a runner"), "{text}");
    }
}
