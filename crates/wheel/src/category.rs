//! Categories: free text, matched loosely to the kinds that the model knows.

/// What a category says about its answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the variants are the categories of the show that they name")]
#[non_exhaustive]
pub enum Kind {
    /// No category was given.
    #[default]
    Unspecified,
    /// Any other text, such as the clue of a crossword round.
    Clue,
    Phrase,
    Thing,
    Doing,
    BeforeAndAfter,
    Food,
    Kitchen,
    House,
    Wearing,
    Place,
    Map,
    Landmark,
    Event,
    Person,
    Occupation,
    ProperName,
    Character,
    Fun,
    ShowBiz,
    LivingThing,
    SameName,
    SameLetter,
    Rhyme,
    Quotation,
    Title,
    /// A work and its maker, or a star and a role.
    Credit,
    Headline,
}

impl Kind {
    pub(crate) const COUNT: usize = Self::Headline as usize + 1;

    /// The kind that is stored as `number`.
    pub(crate) fn numbered(number: u8) -> Option<Self> {
        let mut kinds = KEYS.iter().map(|&(kind, _)| kind).chain([Self::Unspecified, Self::Clue]);
        kinds.find(|&kind| kind as u8 == number)
    }

    /// Whether the answers are names or titles, in which every word has a capital.
    pub fn is_name(self) -> bool {
        use Kind::{Character, Credit, Landmark, Map, ProperName, Title};
        matches!(self, ProperName | Character | Map | Landmark | Title | Credit)
    }
}

/// A category has the kind of the first line with a key whose words it all holds.
const KEYS: &[(Kind, &str)] = &[
    (Kind::BeforeAndAfter, "before after"),
    (Kind::SameName, "same name"),
    (Kind::SameLetter, "same letter, alliteration"),
    (Kind::Rhyme, "rhyme, rhyming"),
    (Kind::Doing, "doing, action"),
    (Kind::Wearing, "wearing, clothing, clothes, fashion"),
    (Kind::Credit, "song artist, title author, star role, person title"),
    (Kind::Quotation, "lyric, quotation, quote, slogan, next line, who said"),
    (Kind::LivingThing, "living, animal, plant, nature, wildlife"),
    (Kind::Kitchen, "kitchen"),
    (Kind::Food, "food, drink, menu, dessert, dish"),
    (Kind::House, "house, household"),
    (Kind::Map, "map, city, cities, country, countries, geography"),
    (Kind::Landmark, "landmark"),
    (Kind::ShowBiz, "biz, showbiz, show business, entertainment"),
    (Kind::Fun, "fun, game, sport, hobby, hobbies"),
    (Kind::Character, "character"),
    (Kind::Title, "title, tv, seller, bestseller, movie, film, song, book"),
    (Kind::ProperName, "name, husband wife, family, celebrity, celebrities, actor"),
    (Kind::Occupation, "occupation, job, profession"),
    (Kind::Headline, "headline, news"),
    (Kind::Phrase, "phrase, slang, saying, idiom, proverb, expression"),
    (Kind::Person, "person, people"),
    (Kind::Place, "place, location"),
    (Kind::Event, "event"),
    (Kind::Thing, "thing, object, megaword"),
    (Kind::Title, "60, 70, 80, 90, sixties, seventies, eighties, nineties"),
];

/// Keys shorter than this must be spelled right, since one slip would make another word of them.
const SHORTEST_FORGIVEN: usize = 6;
/// Only this many words of a category are read.
const MAX_WORDS: usize = 16;

/// A puzzle's category. Any text will do: what is not one of the show's usual categories is used
/// as a clue to the answer's topic.
///
/// ```
/// use wordwright_wheel::Category;
///
/// assert_eq!(Category::new("food and drink"), Category::new("Food & Drink"));
/// assert_eq!(Category::new(""), Category::default());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Category {
    kind: Kind,
    plural: bool,
    /// The words of a clue, in lower case.
    clue: Vec<String>,
}

impl Category {
    /// Reads a category, ignoring case, punctuation and small slips. Empty text is no category.
    pub fn new(text: &str) -> Self {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words: Vec<_> = words.take(MAX_WORDS).map(str::to_ascii_lowercase).collect();
        if words.is_empty() {
            return Self::default();
        }
        // A blank marks a crossword clue, as in "Family _____", whatever its other words are.
        let known = [is_form_of, is_slip_for].into_iter().find_map(|same| recognise(&words, same));
        match known.filter(|_| !text.contains("__")) {
            Some((kind, plural)) => Self { kind, plural, clue: Vec::new() },
            None => Self { kind: Kind::Clue, plural: false, clue: words },
        }
    }

    /// Whether this is one of the categories that the model has rules or weights for.
    pub(crate) fn is_known(&self) -> bool {
        !matches!(self.kind, Kind::Unspecified | Kind::Clue)
    }

    /// The category of a kind, in the singular.
    pub fn of_kind(kind: Kind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// What the category says about its answers.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub(crate) fn clue(&self) -> &[String] {
        &self.clue
    }

    /// Appends the category as a network's inputs.
    pub(crate) fn describe(&self, inputs: &mut Vec<f32>) {
        let mut flags = [0.0; Kind::COUNT + 1];
        flags[self.kind as usize] = 1.0;
        flags[Kind::COUNT] = f32::from(self.plural);
        inputs.extend(flags);
    }
}

/// The kind of a category, and whether it is in the plural.
fn recognise(words: &[String], same: fn(&str, &str) -> bool) -> Option<(Kind, bool)> {
    let holds = |key: &str| key.split(' ').all(|part| words.iter().any(|word| same(word, part)));
    let &(kind, _) = KEYS.iter().find(|(_, keys)| keys.split(", ").any(holds))?;
    let countable = matches!(
        kind,
        Kind::Thing
            | Kind::LivingThing
            | Kind::Place
            | Kind::Landmark
            | Kind::Event
            | Kind::Person
            | Kind::Occupation
            | Kind::ProperName
            | Kind::Character
    );
    let last = words.last()?;
    Some((kind, countable && (last.ends_with('s') || same(last, "people"))))
}

fn is_form_of(word: &str, key: &str) -> bool {
    word == key || word.strip_suffix('s') == Some(key)
}

fn is_slip_for(word: &str, key: &str) -> bool {
    let near =
        |word: &str| word.len().abs_diff(key.len()) <= 1 && strsim::osa_distance(word, key) <= 1;
    is_form_of(word, key)
        || (key.len() >= SHORTEST_FORGIVEN && (near(word) || near(word.trim_end_matches('s'))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn categories_are_matched_loosely() {
        for (text, kind, plural) in [
            ("", Kind::Unspecified, false),
            ("Thing", Kind::Thing, false),
            ("THINGS", Kind::Thing, true),
            ("living things", Kind::LivingThing, true),
            ("People", Kind::Person, true),
            ("before and after", Kind::BeforeAndAfter, false),
            ("80's What Are You Wearing?", Kind::Wearing, false),
            ("Song Lyrics", Kind::Quotation, false),
            ("Song/Artist", Kind::Credit, false),
            ("Same Name", Kind::SameName, false),
            ("Proper Name", Kind::ProperName, false),
            ("ocupations", Kind::Occupation, true),
            ("Prhase", Kind::Phrase, false),
            ("Family _____", Kind::Clue, false),
            ("On My Plate", Kind::Clue, false),
        ] {
            let category = Category::new(text);
            assert_eq!((category.kind, category.plural), (kind, plural), "{text}");
        }
    }
}
