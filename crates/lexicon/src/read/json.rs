//! Lists in JSON: an array of words, of `[word, count]` pairs or of records, or an object from
//! words to counts.
//!
//! Items are read one at a time, since a tree of a whole list would take gigabytes.

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, Visitor};

use super::entries::Entries;
use super::headings::{is_count_heading, is_word_heading};
use super::lines::{content_lines, offset_in};
use super::numbers::DecimalMark;
use super::report::{Remark, Unit};
use crate::ListError;

/// The text from its opening bracket on, if it is JSON, perhaps after comments.
pub(super) fn find(text: &str) -> Option<&str> {
    let (_, first) = content_lines(text).next()?;
    let json = text[offset_in(text, first)..].trim().trim_end_matches('`');
    // A bracket may also open a letter, as in `[ch]e`, but no quote or bracket follows it then.
    json.strip_prefix(['[', '{'])?
        .trim_start()
        .starts_with(['"', '[', '{', ']', '}'])
        .then_some(json)
}

pub(super) fn read(text: &str, entries: &mut Entries) -> Result<(), ListError> {
    entries.report.unit = Unit::Item;
    let wrapper = if text.starts_with('{') { find_wrapper(text)? } else { None };
    let mut number = 0;
    walk(text, wrapper.as_deref(), &mut |key, item| {
        number += 1;
        if let Some(key) = &key
            && item.members.is_some()
            && item.count.is_none()
        {
            entries.report.remark(Remark::KeyTaken, number, key);
        }
        let word = key.or(item.word).ok_or_else(|| ListError::Layout {
            reason: format!("item {number} of the JSON array is not a word"),
        })?;
        entries.add(number, &word, item.count)
    })
}

/// The key of the array that holds the words, as in `{"version": 2, "words": [...]}`.
///
/// A dictionary may have arrays too, and the key "word", so it takes two of three signs: the array
/// is the only one, its key names words, or it is as long as the object.
fn find_wrapper(text: &str) -> Result<Option<String>, ListError> {
    let (mut keys, mut arrays) = (0, 0);
    let mut likeliest: Option<(bool, usize, String)> = None;
    walk(text, None, &mut |key, item| {
        keys += 1;
        if let (Some(key), Some(Members::Array(length))) = (key, item.members) {
            arrays += 1;
            likeliest = likeliest.take().max(Some((is_word_heading(&key), length, key)));
        }
        Ok(())
    })?;
    Ok(likeliest.and_then(|(names_words, length, key)| {
        let signs = [arrays == 1, names_words, length >= keys];
        (signs.into_iter().filter(|&sign| sign).count() >= 2).then_some(key)
    }))
}

/// Hears of each item of an array, or of each key of an object with its value.
type Listener<'a> = &'a mut dyn FnMut(Option<String>, Item) -> Result<(), ListError>;

/// Walks the text's array or object, or else the array under its key `wrapper`.
fn walk(text: &str, wrapper: Option<&str>, listener: Listener<'_>) -> Result<(), ListError> {
    let mut refusal = None;
    let mut parser = serde_json::Deserializer::from_str(text);
    let walked = Walk { wrapper, listener, refusal: &mut refusal }.deserialize(&mut parser);
    walked.and_then(|()| parser.end()).map_err(|error| {
        refusal.unwrap_or(ListError::Layout { reason: format!("the JSON is broken: {error}") })
    })
}

struct Walk<'a> {
    wrapper: Option<&'a str>,
    listener: Listener<'a>,
    /// The listener's error, which the parser's own cannot carry.
    refusal: &'a mut Option<ListError>,
}

impl Walk<'_> {
    fn tell<E: de::Error>(&mut self, key: Option<String>, item: Item) -> Result<(), E> {
        (self.listener)(key, item).map_err(|error| E::custom(self.refusal.insert(error)))
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list of words")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.tell(None, item)?;
        }
        Ok(())
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut members: A) -> Result<(), A::Error> {
        while let Some(key) = members.next_key::<String>()? {
            match self.wrapper {
                None => self.tell(Some(key), members.next_value()?)?,
                Some(wrapper) if wrapper == key => members.next_value_seed(Walk {
                    wrapper: None,
                    listener: self.listener,
                    refusal: self.refusal,
                })?,
                Some(_) => _ = members.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

/// What any JSON value has to offer a word list.
#[derive(Default)]
struct Item {
    word: Option<String>,
    count: Option<f32>,
    members: Option<Members>,
}

#[derive(Clone, Copy)]
enum Members {
    /// An array of this length.
    Array(usize),
    Object,
}

impl<'de> Deserialize<'de> for Item {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_any(ItemVisitor)
    }
}

struct ItemVisitor;

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Item;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Item, E> {
        Ok(Item::default())
    }

    fn visit_bool<E>(self, _: bool) -> Result<Item, E> {
        Ok(Item::default())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Item, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Item, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E>(self, number: f64) -> Result<Item, E> {
        let count = Some(number as f32).filter(|count| (0.0..=f32::MAX).contains(count));
        Ok(Item { count, ..Item::default() })
    }

    fn visit_str<E>(self, text: &str) -> Result<Item, E> {
        let count = DecimalMark::Point.parse(text);
        Ok(Item { word: Some(text.to_owned()), count, members: None })
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Item, A::Error> {
        let (mut pair, mut length) = (Item::default(), 0);
        while let Some(item) = items.next_element::<Item>()? {
            match length {
                0 if item.members.is_none() => pair.word = item.word,
                1 => pair.count = item.count,
                _ => {}
            }
            length += 1;
        }
        Ok(Item { members: Some(Members::Array(length)), ..pair })
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut fields: A) -> Result<Item, A::Error> {
        let mut record = Item { members: Some(Members::Object), ..Item::default() };
        while let Some((key, value)) = fields.next_entry::<String, Item>()? {
            if value.members.is_some() {
                continue;
            }
            if record.word.is_none() && is_word_heading(&key) {
                record.word = value.word;
            } else if record.count.is_none() && is_count_heading(&key) {
                record.count = value.count;
            }
        }
        Ok(record)
    }
}
