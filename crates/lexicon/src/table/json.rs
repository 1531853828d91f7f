//! JSON and JSON Lines as rows.
//!
//! Values stay slices of the text until they are wanted, since a tree of a whole file would take
//! gigabytes.

use rustc_hash::FxHashSet;
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::error::TableError;
use super::lines::offset_in;
use crate::list::excerpt;

/// An object with more members than this is a collection, and no record or wrapper.
const MAX_FIELDS: usize = 64;
/// Entries are looked for this deep.
const MAX_DEPTH: usize = 8;
/// What a collection holds is told from this many of its members.
const SAMPLE_MEMBERS: usize = 50;
/// The keys under which a group may give its own name.
const LABELS: [&str; 3] = ["category", "name", "title"];
/// The keys that may hold a file's entries, whatever those are, and that name no group.
const CONTAINERS: [&str; 6] = ["items", "entries", "data", "list", "results", "records"];
/// The keys that tell about the entries beside them.
const ABOUT: [&str; 12] = [
    "tags",
    "keywords",
    "categories",
    "languages",
    "authors",
    "sources",
    "hints",
    "clues",
    "notes",
    "meta",
    "metadata",
    "info",
];

/// What tells a file's entries, such as words or puzzles, from the rest of it.
#[derive(Clone, Copy, Debug)]
pub struct JsonShape {
    /// Whether a key names an entry or a list of them, as `word` and `words` do.
    pub names_entries: fn(&str) -> bool,
    /// Whether a key is a well-known group's, as `Phrase` is among puzzles.
    pub names_group: fn(&str) -> bool,
    /// Whether a key names a note on an entry, as `synonyms` does.
    pub names_note: fn(&str) -> bool,
    /// Whether a string could be an entry.
    pub is_entry: fn(&str) -> bool,
}

/// An entry of a JSON file, with what the file says about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JsonRow<'a> {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// The key of the group that it is in, or that group's `category`. It may be empty.
    pub group: &'a str,
    /// Its strings and numbers, each after its key. The key is empty for a bare string and for the
    /// items of an array such as `["cat", 5]`. The member `"cat": 5` gives `cat` with no key, and
    /// `5` with the key `value`.
    pub cells: Vec<(String, String)>,
}

/// Text that is JSON, or JSON Lines.
#[derive(Clone, Copy, Debug)]
pub struct Json<'a> {
    text: &'a str,
    /// The part of `text` that holds the values.
    values: &'a str,
}

impl<'a> Json<'a> {
    /// The JSON that `text` holds, perhaps after comments or in a Markdown fence, if it starts as
    /// JSON does.
    pub fn find(text: &'a str) -> Option<Self> {
        let mut values = text.trim_start_matches('\u{feff}').trim();
        while ["#", "//", "```"].iter().any(|opening| values.starts_with(opening)) {
            values = values.split_once(['\n', '\r'])?.1.trim_start();
        }
        // A bracket may also open a letter, as in `[ch]e`, but no quote or bracket follows it then.
        let inside = values.strip_prefix(['[', '{'])?.trim_start();
        let values = values.trim_end_matches('`');
        inside.starts_with(['"', '[', '{', ']', '}']).then_some(Self { text, values })
    }

    /// Shows `visit` each row. The rows may be in an array, on lines of their own, under a key
    /// that names them, in groups under other keys, or be the members of one object.
    ///
    /// # Errors
    /// If the JSON is broken or could be read in two ways, or `visit` fails.
    pub fn read<E: From<TableError>>(
        self,
        shape: JsonShape,
        mut visit: impl FnMut(JsonRow<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut walk = Walk { text: self.text, shape, visit: &mut visit, counted: 0, line: 1 };
        let mut count = 0;
        for value in Deserializer::from_str(self.values).into_iter::<IgnoredAny>() {
            value.map_err(|error| TableError::BrokenJson {
                line: walk.line_of(self.values) + error.line() - 1,
                column: error.column(),
            })?;
            count += 1;
        }
        let read = if count == 1 { Walk::collection } else { Walk::item };
        values(self.values).try_for_each(|value| read(&mut walk, value, "", 0))
    }
}

/// The values at the start of well-formed JSON, up to a closing bracket. Keys are among them.
fn values(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let start = text.trim_start_matches([' ', '\t', '\n', '\r', ',', ':']);
        let mut stream = Deserializer::from_str(start).into_iter::<IgnoredAny>();
        stream.next()?.ok()?;
        let (value, rest) = start.split_at(stream.byte_offset());
        text = rest;
        Some(value)
    })
}

fn items(array: &str) -> impl Iterator<Item = &str> {
    values(array.strip_prefix('[').unwrap_or(""))
}

fn members(object: &str) -> impl Iterator<Item = (String, &str)> {
    let mut parts = values(object.strip_prefix('{').unwrap_or(""));
    std::iter::from_fn(move || Some((scalar(parts.next()?), parts.next()?)))
}

fn is_nested(value: &str) -> bool {
    value.starts_with(['[', '{'])
}

/// The text of a string or a number. Any other value has none.
fn scalar(value: &str) -> String {
    if value.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
        return value.to_owned();
    }
    serde_json::from_str(value).unwrap_or_default()
}

fn fields(object: &str) -> impl Iterator<Item = (String, String)> {
    members(object).take(MAX_FIELDS).map(|(key, value)| (key, scalar(value)))
}

fn is_label(key: &str) -> bool {
    LABELS.iter().any(|label| key.eq_ignore_ascii_case(label))
}

fn is_container(key: &str) -> bool {
    CONTAINERS.iter().any(|own| key.eq_ignore_ascii_case(own))
}

/// A list of records is more than a remark, whatever its key.
fn is_about(key: &str, value: &str) -> bool {
    ABOUT.contains(&key) && !items(value).next().is_some_and(is_nested)
}

impl JsonShape {
    /// The keys that name entries, of the members whose values start with `opening`.
    fn entry_keys(self, value: &str, opening: char) -> impl Iterator<Item = String> {
        let members = members(value).filter(move |(_, own)| own.starts_with(opening));
        members.map(|(key, _)| key).filter(move |key| (self.names_entries)(key))
    }

    /// An object's cells. A list of notes, such as `definitions`, makes one.
    fn cells(self, object: &str) -> Vec<(String, String)> {
        let note = |item: &str| {
            let inner = fields(item).find(|(key, _)| (self.names_note)(key));
            inner.map_or_else(|| scalar(item), |(_, text)| text)
        };
        let cell = |(key, value): (String, &str)| {
            if !(value.starts_with('[') && (self.names_note)(&key)) {
                return (key, scalar(value));
            }
            let notes = items(value).take(MAX_FIELDS).map(&note).filter(|text| !text.is_empty());
            (key, notes.collect::<Vec<String>>().join("; "))
        };
        members(object).take(MAX_FIELDS).map(cell).collect()
    }

    /// A `name` or a `title` beside a list of entries is that list's.
    fn is_record(self, value: &str) -> bool {
        let is_list = |(key, own): (String, &str)| {
            own.starts_with('[') && ((self.names_entries)(&key) || is_container(&key))
        };
        let has_list = || members(value).any(is_list);
        members(value).nth(MAX_FIELDS).is_none()
            && self.entry_keys(value, '"').any(|key| !is_label(&key) || !has_list())
    }

    /// Whether keys such as `Phrase` are groups here, though they could name all the entries.
    fn has_known_groups(self, value: &str) -> bool {
        let known = members(value).filter(|(key, own)| is_nested(own) && (self.names_group)(key));
        let known: Vec<String> = known.map(|(key, _)| key).take(2).collect();
        known.len() > 1 || known.iter().any(|key| key.starts_with(char::is_uppercase))
    }

    /// Whether the members are objects whose keys are entries. Records would repeat their keys.
    fn has_keyed_groups(self, value: &str) -> bool {
        let keys = |(_, own): (String, &str)| -> Vec<String> {
            members(own).take(SAMPLE_MEMBERS).map(|(key, _)| key).collect()
        };
        let groups: Vec<Vec<String>> = members(value).take(SAMPLE_MEMBERS).map(keys).collect();
        let keys = || groups.iter().flatten();
        groups.len() > 1
            && groups.iter().all(|keys| keys.len() > 1)
            && 10 * keys().collect::<FxHashSet<&String>>().len() > 9 * keys().count()
            && half(keys().map(|key| (self.is_entry)(key) && !(self.names_note)(key)))
    }

    /// The member that an object wraps, as in `{"version": 2, "words": [...]}`.
    fn wrapped(self, value: &str, depth: usize) -> Option<(String, &str)> {
        if members(value).nth(MAX_FIELDS).is_some() || self.has_known_groups(value) {
            return None;
        }
        let is_alone = || members(value).filter(|(_, own)| is_nested(own)).nth(1).is_none();
        let is_wrapped = |(key, own): &(String, &str)| {
            (self.names_entries)(key)
                && (self.holds_entries(own, depth + 1)
                    || own.starts_with('{') && depth < MAX_DEPTH && is_alone())
        };
        // Beside other lists, `items` is one group among them.
        let is_contained = |(key, own): &(String, &str)| {
            is_container(key)
                && self.holds_entries(own, depth + 1)
                && self.other_list(value, key, depth).is_none()
        };
        members(value).find(is_wrapped).or_else(|| members(value).find(is_contained))
    }

    /// The key of a member other than `key` that holds what look like entries.
    fn other_list(self, object: &str, key: &str, depth: usize) -> Option<String> {
        let is_list = |(other, own): &(String, &str)| {
            other != key
                && !is_about(other, own)
                && !(self.names_note)(other)
                && !self.is_record(own)
                && self.holds_entries(own, depth + 1)
        };
        members(object).find(is_list).map(|(other, _)| other)
    }

    /// Whether a value is an entry's record, or has entries in it, and is no mere note on its key.
    fn holds_entries(self, value: &str, depth: usize) -> bool {
        let is_entry = |item: &str| {
            is_nested(item) && self.holds_entries(item, depth + 1)
                || item.starts_with('"') && (self.is_entry)(&scalar(item))
        };
        depth < MAX_DEPTH
            && match value.as_bytes()[0] {
                b'[' => half(items(value).map(is_entry)),
                b'{' => {
                    members(value).nth(MAX_FIELDS).is_some()
                        || self.is_record(value)
                        || !members(value).any(|(key, _)| (self.names_note)(&key))
                            && self.has_groups(value, depth)
                }
                _ => false,
            }
    }

    fn has_groups(self, object: &str, depth: usize) -> bool {
        let nested = members(object).filter(|(_, own)| is_nested(own) && own.len() > 2);
        members(object).filter(|(_, own)| !is_nested(own)).nth(MAX_FIELDS).is_none()
            && half(nested.map(|(_, own)| self.holds_entries(own, depth + 1)))
    }
}

/// Whether some of the first answers are yes, and half of them at least.
fn half(answers: impl Iterator<Item = bool>) -> bool {
    let answers: Vec<bool> = answers.take(SAMPLE_MEMBERS).collect();
    2 * answers.iter().filter(|&&yes| yes).count() >= answers.len().max(1)
}

struct Walk<'a, E> {
    text: &'a str,
    shape: JsonShape,
    visit: &'a mut dyn FnMut(JsonRow<'_>) -> Result<(), E>,
    /// How much of the text `line` has counted.
    counted: usize,
    line: usize,
}

impl<E: From<TableError>> Walk<'_, E> {
    /// The line of a value, which must not stand before the last one asked about.
    fn line_of(&mut self, value: &str) -> usize {
        let start = offset_in(self.text, value);
        self.line += memchr::memchr_iter(b'\n', &self.text.as_bytes()[self.counted..start]).count();
        self.counted = start;
        self.line
    }

    fn row(&mut self, value: &str, group: &str, cells: Vec<(String, String)>) -> Result<(), E> {
        let line = self.line_of(value);
        (self.visit)(JsonRow { line, group, cells })
    }

    /// Refuses an object that has a list beside the member `key`.
    fn refuse_other_list(&mut self, object: &str, key: &str, depth: usize) -> Result<(), E> {
        let Some(other) = self.shape.other_list(object, key, depth) else { return Ok(()) };
        let (line, first, second) = (self.line_of(object), excerpt(key), excerpt(&other));
        Err(TableError::SeveralLists { line, first, second }.into())
    }

    /// A value in an array, or on a line of its own.
    fn item(&mut self, value: &str, group: &str, depth: usize) -> Result<(), E> {
        if !self.shape.is_record(value)
            && let Some((key, wrapped)) = self.shape.wrapped(value, depth)
        {
            self.refuse_other_list(value, &key, depth)?;
            // A whole file's name or title is no category.
            let labels = if depth == 0 { &LABELS[..1] } else { &LABELS[..] };
            let category = labels
                .iter()
                .find_map(|label| fields(value).find(|(key, _)| key.eq_ignore_ascii_case(label)));
            return self.collection(
                wrapped,
                category.as_ref().map_or(group, |own| &own.1),
                depth + 1,
            );
        }
        let unnamed = |value: &str| (String::new(), scalar(value));
        let cells = match value.as_bytes()[0] {
            b'{' => self.shape.cells(value),
            b'[' => items(value).take(MAX_FIELDS).map(unnamed).collect(),
            _ => vec![unnamed(value)],
        };
        self.row(value, group, cells)
    }

    fn collection(&mut self, value: &str, group: &str, depth: usize) -> Result<(), E> {
        let shape = self.shape;
        if value.starts_with('[') {
            return items(value).try_for_each(|item| self.item(item, group, depth + 1));
        }
        let is_titled_file = depth == 0
            && shape.entry_keys(value, '"').all(|key| is_label(&key))
            && shape.has_groups(value, depth);
        if shape.is_record(value) && !is_titled_file || shape.wrapped(value, depth).is_some() {
            return self.item(value, group, depth);
        }
        let listed: Vec<&str> =
            members(value).flat_map(|(_, own)| items(own)).take(SAMPLE_MEMBERS).collect();
        if !shape.has_groups(value, depth) {
            if shape.has_keyed_groups(value) {
                return members(value).try_for_each(|(group, own)| {
                    members(own).try_for_each(|(key, own)| self.member(key, own, &group))
                });
            }
            // A few lists with many entries in them may as well be groups as definitions.
            let entries = listed.iter().filter(|item| (shape.is_entry)(&scalar(item))).count();
            if 4 * entries > listed.len() && members(value).nth(MAX_FIELDS).is_none() {
                return Err(TableError::KeysOrValues { line: self.line_of(value) }.into());
            }
            return members(value).try_for_each(|(key, own)| self.member(key, own, group));
        }
        // Under keys that could be entries, many lists may as well be their synonyms, and lists
        // that repeat each other their tags.
        let mut lists =
            members(value).filter(|(key, own)| !shape.is_record(own) && (shape.is_entry)(key));
        let distinct = listed.iter().collect::<FxHashSet<&&str>>().len();
        if lists.nth(4 * MAX_FIELDS).is_some() || 4 * distinct < 3 * listed.len() {
            return Err(TableError::KeysOrValues { line: self.line_of(value) }.into());
        }
        // With no key for the entries, `languages` may as well be a group of them.
        let is_unclear =
            |(key, own): &(String, &str)| is_about(key, own) && shape.holds_entries(own, depth + 1);
        if let Some((key, _)) = members(value).find(is_unclear) {
            self.refuse_other_list(value, &key, depth)?;
        }
        for (key, own) in members(value)
            .filter(|(_, own)| own.starts_with('[') || shape.holds_entries(own, depth + 1))
        {
            self.collection(own, if shape.is_record(own) { group } else { &key }, depth + 1)?;
        }
        Ok(())
    }

    /// A member whose key is the entry.
    fn member(&mut self, key: String, value: &str, group: &str) -> Result<(), E> {
        let mut cells = vec![(String::new(), key)];
        match value.as_bytes()[0] {
            b'{' => cells.extend(self.shape.cells(value)),
            _ => cells.push(("value".to_owned(), scalar(value))),
        }
        self.row(value, group, cells)
    }
}
