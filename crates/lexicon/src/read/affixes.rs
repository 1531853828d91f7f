//! The forms that a Hunspell stem may have.
//!
//! This only proposes forms, generously. Which of them are words is for the spelling checker to
//! say, which knows the rest of the `.aff` file's language.

use rustc_hash::FxHashMap;

/// A prefix or a suffix.
pub(super) struct Affix<'a> {
    is_prefix: bool,
    strip: &'a str,
    add: &'a str,
    /// What the stem must start or end with: characters, `.` and classes such as `[^aeiou]`.
    condition: Vec<&'a str>,
    /// The flags of the affixes that may follow it.
    flags: &'a str,
}

impl Affix<'_> {
    fn apply(&self, stem: &str) -> Option<String> {
        let fits = |(class, own): (&&str, char)| match class.strip_prefix('^') {
            Some(excluded) => !excluded.contains(own),
            None => *class == "." || class.contains(own),
        };
        if self.is_prefix {
            let rest = stem.strip_prefix(self.strip)?;
            self.condition.iter().zip(stem.chars()).all(fits).then(|| [self.add, rest].concat())
        } else {
            let rest = stem.strip_suffix(self.strip)?;
            let mut ending = self.condition.iter().rev().zip(stem.chars().rev());
            ending.all(fits).then(|| [rest, self.add].concat())
        }
    }
}

/// The affixes of an `.aff` file.
#[derive(Default)]
pub(super) struct Affixes<'a> {
    /// The value of `FLAG`: how flags are written.
    notation: &'a str,
    /// The `AF` lines, whose numbers stand for their flags. The first is their count.
    aliases: Vec<&'a str>,
    by_flag: FxHashMap<&'a str, Vec<Affix<'a>>>,
}

/// Hears of each affix that is tried, with the form that it gives, if it fits.
pub(super) type Listener<'a, E> = dyn FnMut(Option<&str>) -> Result<(), E> + 'a;

impl<'a> Affixes<'a> {
    pub(super) fn parse(text: &'a str) -> Self {
        let mut affixes = Self::default();
        let or_empty = |part: &'a str| if part == "0" { "" } else { part };
        for line in text.lines() {
            match line.split_whitespace().take(5).collect::<Vec<&str>>()[..] {
                ["FLAG", notation, ..] => affixes.notation = notation,
                ["AF", flags, ..] => affixes.aliases.push(flags),
                [kind @ ("PFX" | "SFX"), flag, strip, add, ref condition @ ..] => {
                    let (add, flags) = add.split_once('/').unwrap_or((add, ""));
                    let (strip, add) = (or_empty(strip), or_empty(add));
                    // This leaves out headers, and the countless forms such as l'eau and dis-le.
                    if !add.contains(|c: char| c == '’' || c.is_ascii() && !c.is_alphabetic()) {
                        let condition = classes(condition.first().unwrap_or(&""));
                        let affix =
                            Affix { is_prefix: kind == "PFX", strip, add, condition, flags };
                        affixes.by_flag.entry(flag).or_default().push(affix);
                    }
                }
                _ => {}
            }
        }
        affixes
    }

    pub(super) fn is_empty(&self) -> bool {
        self.by_flag.is_empty()
    }

    /// Proposes a stem with up to two suffixes, each with a prefix and without.
    pub(super) fn forms<E>(
        &self,
        stem: &str,
        flags: &'a str,
        listener: &mut Listener<'_, E>,
    ) -> Result<(), E> {
        self.extend(stem, flags, &[], 2, listener)
    }

    fn extend<E>(
        &self,
        form: &str,
        flags: &'a str,
        inherited: &[&Affix<'a>],
        suffixes_left: usize,
        listener: &mut Listener<'_, E>,
    ) -> Result<(), E> {
        listener(Some(form))?;
        let (mut prefixes, suffixes): (Vec<&Affix<'a>>, Vec<&Affix<'a>>) =
            self.named(flags).partition(|affix| affix.is_prefix);
        prefixes.extend(inherited);
        for prefix in &prefixes {
            listener(prefix.apply(form).as_deref())?;
        }
        for suffix in suffixes {
            match suffix.apply(form).filter(|_| suffixes_left > 0) {
                Some(longer) => {
                    self.extend(&longer, suffix.flags, &prefixes, suffixes_left - 1, listener)?
                }
                None => listener(None)?,
            }
        }
        Ok(())
    }

    fn named(&self, flags: &'a str) -> impl Iterator<Item = &Affix<'a>> {
        let alias = flags.parse().ok().and_then(|number: usize| self.aliases.get(number));
        let mut rest = alias.copied().unwrap_or(flags);
        let mut names: Vec<&str> = Vec::new();
        while !rest.is_empty() {
            let end = match self.notation {
                "num" => rest.find(',').map(|comma| comma + 1),
                "long" => rest.char_indices().nth(2).map(|(end, _)| end),
                _ => rest.char_indices().nth(1).map(|(end, _)| end),
            };
            let (name, after) = rest.split_at(end.unwrap_or(rest.len()));
            names.push(if self.notation == "num" { name.trim_end_matches(',') } else { name });
            rest = after;
        }
        names.sort_unstable();
        names.dedup();
        names.into_iter().filter_map(|name| self.by_flag.get(name)).flatten()
    }
}

/// A condition's characters and classes, the latter without their brackets.
fn classes(mut condition: &str) -> Vec<&str> {
    let mut classes = Vec::new();
    while let Some(first) = condition.chars().next() {
        let class = condition.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (class, rest) = class.unwrap_or_else(|| condition.split_at(first.len_utf8()));
        classes.push(class);
        condition = rest;
    }
    classes
}
