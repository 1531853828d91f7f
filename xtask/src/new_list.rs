//! Makes the built-in files for a word list that needs no recipe of its own.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use wordwright_host::catalogue::Language;
use wordwright_lexicon::{Alphabet, Lexicon, decode_text_in};
use wordwright_scrabble::{RuleSet, Rules, WordIndex};

const FOLDER: &str = "crates/data-languages/data";

/// Writes the list, and leave values if its language has none. Prints the catalogue's new lines.
pub(crate) fn add(name: &str, language: &str, file: &Path) -> Result<()> {
    let alphabet = Alphabet::built_in(language)
        .with_context(|| format!("crates/lexicon/languages has no file for '{language}'"))?;
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let (lexicon, _) = Lexicon::parse(&decode_text_in(&bytes, &alphabet)?, alphabet.clone())?;
    crate::write_output(&format!("{FOLDER}/words/{name}.lexicon"), lexicon.to_bytes())?;

    let (code, total) = (alphabet.code(), lexicon.len());
    println!("Add to the language {code} in crates/host/built-in.toml:");
    println!(r#"lists = [{{ name = "{name}", total = {total} }}]"#);
    if Language::of(&alphabet).is_none_or(|own| own.leaves.is_none()) {
        let rules = Rules::new(RuleSet::standard(), &alphabet)?;
        let path = format!("{FOLDER}/leaves/{code}.leaves");
        crate::leaves::train(&rules, &WordIndex::new(&lexicon), &path)?;
        println!(r#"leaves = "leaves/{code}""#);
    }
    Ok(())
}
