//! Lists in JSON and JSON Lines.

use super::entries::Entries;
use super::headings::{is_count_heading, is_definition_heading, is_gloss_heading, is_word_heading};
use super::lines::is_one_word;
use super::numbers::{DecimalMark, is_number};
use crate::ListError;
use crate::table::{Json, JsonRow, JsonShape};

const SHAPE: JsonShape = JsonShape {
    names_entries: is_word_heading,
    names_group: |_| false,
    names_note: is_gloss_heading,
    is_entry: is_one_word,
};

pub(super) fn read(json: Json<'_>, entries: &mut Entries) -> Result<(), ListError> {
    json.read(SHAPE, |JsonRow { line, cells, .. }| {
        let unnamed = || cells.iter().filter(|(key, _)| key.is_empty()).map(|(_, text)| text);
        let named = |is_wanted: fn(&str) -> bool| {
            cells.iter().find(|(key, _)| is_wanted(key)).map(|(_, text)| text)
        };
        let mut texts = unnamed().filter(|text| !is_number(text));
        let value = named(|key| key == "value").filter(|_| unnamed().next().is_some());
        let word = texts.next().or_else(|| named(is_word_heading)).or(value).or(unnamed().next());
        let word = word.ok_or(ListError::NoWordKey { line })?;
        if texts.any(|text| is_one_word(text)) {
            return Err(ListError::several_words(
                line,
                &unnamed().cloned().collect::<Vec<String>>().join(", "),
            ));
        }
        let count = named(is_count_heading).or_else(|| unnamed().nth(1)).or(value);
        let definition = named(is_definition_heading).or_else(|| unnamed().nth(1)).or(value);
        let definition = definition.filter(|text| *text != word && !is_number(text));
        let count = count.and_then(|count| DecimalMark::Point.parse(count));
        entries.add_defined(line, word, count, definition.map_or("", String::as_str))
    })
}
