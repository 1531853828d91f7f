//! The classes into which a letter sorts the words that hold it. The table knows the loss of most
//! classes, so one pass over the words finds all the keys, and a class is listed only on demand.

use std::ops::Range;

use wordwright_lexicon::Letter;

use super::frame::{BATCH, Set, Size, Width};
use super::roster::{Member, Record, Roster};
use super::table::TranspositionTable;

/// A class whose loss has to be searched for.
#[derive(Clone, Copy, Default)]
pub(super) struct Class {
    pub(super) key: u64,
    pub(super) words: u32,
    /// Its loss is at least this.
    pub(super) floor: u32,
    pub(super) answer: u32,
    /// Its last member, among [`Hits::members`].
    last: u32,
}

/// The words seen so far with one answer.
#[derive(Clone, Copy, Default)]
struct Group {
    key: u64,
    words: u32,
    last: u32,
}

/// What [`Hits::split`] found. It must be [released](Hits::release) before any earlier one is.
pub(super) struct Split {
    /// The key of all the words that hold the letter.
    key: u64,
    /// Their number.
    words: u32,
    /// The sum of what is known about the losses of the classes.
    pub(super) loss: u32,
    /// The numbers of the classes whose loss is not known exactly.
    pub(super) unsolved: Range<usize>,
    /// Where it begins on the stack.
    start: usize,
}

impl Split {
    /// The size of the misses, from that of the set and the weight of the hits.
    #[inline(always)]
    pub(super) fn rest_of(&self, whole: Size, weight: u32) -> Size {
        let (key, words) = (whole.key ^ self.key, whole.words - self.words);
        Size { key, words, weight: whole.weight - weight }
    }
}

/// The classes of all the letters that one thread is trying, as a stack.
pub(super) struct Hits {
    /// Indexed by answer, and all empty between splits.
    groups: Vec<Group>,
    /// The answers that the latest split met.
    answers: Vec<u32>,
    members: Vec<Member>,
    /// For each of `members`, the place of the one before it in its class.
    links: Vec<u32>,
    classes: Vec<Class>,
    /// Those three are free from here on.
    top: usize,
}

impl Hits {
    pub(super) fn new(roster: &Roster) -> Self {
        Self {
            groups: vec![Group::default(); roster.distinct_answers()],
            answers: vec![0; roster.distinct_answers() + 1],
            members: Vec::new(),
            links: Vec::new(),
            classes: Vec::new(),
            top: 0,
        }
    }

    /// No branch here depends on a word or on the table, since it could not be predicted, and would
    /// keep the table's slow reads from overlapping.
    #[inline(always)]
    pub(super) fn split<W: Width>(
        &mut self,
        (roster, table): (&Roster, &TranspositionTable),
        set: &Set<'_, W>,
        letter: Letter,
        lives: u32,
    ) -> Split {
        let start = self.top;
        let room = start + set.size.words as usize + BATCH;
        if self.members.len() < room {
            self.grow(room);
        }
        let words = set.list_holders(letter, &mut self.members[start..]);
        self.top += words;
        let met = match roster.long_answers(letter) {
            Some(answers) => self.group(start, roster, |member, _| answers[member as usize]),
            None => self.group(start, roster, |_, record| record.short_answer(letter).into()),
        };

        let (mut key, mut large) = (0, 0);
        let (groups, classes) = (&mut self.groups[..], &mut self.classes[start..]);
        for &answer in &self.answers[..met] {
            let group = std::mem::take(&mut groups[answer as usize]);
            classes[large] =
                Class { key: group.key, words: group.words, floor: 0, answer, last: group.last };
            large += usize::from(group.words > lives);
            key ^= group.key;
        }
        let (mut loss, mut unsolved) = (0, 0);
        for number in 0..large {
            let class = classes[number];
            let known = table.get(class.key, lives);
            classes[unsolved] = Class { floor: known.loss, ..class };
            unsolved += usize::from(!known.is_exact);
            loss += known.loss;
        }
        Split { key, words: words as u32, loss, unsolved: start..start + unsolved, start }
    }

    /// Adds the members from `start` on to their groups, and returns the number of groups.
    #[inline(never)]
    fn group(
        &mut self,
        start: usize,
        roster: &Roster,
        answer: impl Fn(Member, Record) -> u32,
    ) -> usize {
        let (groups, answers) = (&mut self.groups[..], &mut self.answers[..]);
        let (records, mut met) = (roster.records(), 0);
        let members = self.members[start..self.top].iter().zip(&mut self.links[start..]);
        for (place, (&member, link)) in members.enumerate() {
            let record = records[member as usize];
            let answer = answer(member, record);
            let group = &mut groups[answer as usize];
            let Group { key, words, last } = *group;
            *group =
                Group { key: key ^ record.key, words: words + 1, last: (start + place) as u32 };
            *link = last;
            answers[met] = answer;
            met += usize::from(words == 0);
        }
        met
    }

    #[cold]
    fn grow(&mut self, length: usize) {
        self.members.resize(length, 0);
        self.links.resize(length, 0);
        self.classes.resize(length, Class::default());
    }

    #[inline(always)]
    pub(super) fn release(&mut self, split: Split) {
        self.top = split.start;
    }

    /// Raises the floor of each unsolved class to what `floor` gives for its answer and weight.
    #[inline(always)]
    pub(super) fn raise_floors(
        &mut self,
        roster: &Roster,
        split: &mut Split,
        floor: impl Fn(u32, u32) -> u32,
    ) {
        for number in split.unsolved.clone() {
            let class = self.classes[number];
            let raised = floor(class.answer, roster.total_weight(self.members(class)));
            self.classes[number].floor = class.floor.max(raised);
            split.loss += raised.saturating_sub(class.floor);
        }
    }

    /// Takes the largest unsolved class, which is the likeliest to refute the letter.
    #[inline(always)]
    pub(super) fn next_class(&mut self, split: &mut Split) -> Option<Class> {
        let largest = split.unsolved.clone().max_by_key(|&number| self.classes[number].words)?;
        let class = self.classes[largest];
        self.classes[largest] = self.classes[split.unsolved.next_back()?];
        Some(class)
    }

    #[inline(always)]
    pub(super) fn members(&self, class: Class) -> impl ExactSizeIterator<Item = Member> {
        let mut place = class.last as usize;
        (0..class.words).map(move |_| {
            let member = self.members[place];
            place = self.links[place] as usize;
            member
        })
    }
}
