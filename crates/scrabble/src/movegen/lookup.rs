//! Finds the words that parts of a rack make in some windows, by their anagrams.
//!
//! Each stage drops only what the next would: a bag of letters that the filter has never seen, and a
//! word that lacks the board's tiles at their places. The last stage is the whole test of a word
//! against its squares. The words may still need tiles that the rack lacks.

use super::anagrams::{Anagrams, SIGNATURES, Signature};
use super::grid::Grid;
use super::sieve::{Fan, Sieve, count_members, members};
use super::subracks::{BY_SIZE, Family, MEETING, Subracks};
use crate::RACK_SIZE;
use crate::bits::ones;
use crate::hand::SUBSETS;

/// So many parts of the rack are tried between two branches.
const AT_ONCE: usize = 4;

/// A window of `row + 1` tiles, and the tiles that it plays through.
#[derive(Clone, Copy, Default)]
pub(super) struct Site {
    pub(super) lane: u8,
    pub(super) start: u8,
    pub(super) length: u8,
    pub(super) row: u8,
    pub(super) signature: Signature,
}

/// A window with the rack slots to lay in it.
#[derive(Clone, Copy, Default)]
pub(super) struct Lookup {
    pub(super) lane: u8,
    pub(super) start: u8,
    pub(super) length: u8,
    pub(super) used: u8,
    /// The signature of the letters, until it gives way to the number of a word on their shelf.
    key: u32,
}

impl Lookup {
    #[inline(always)]
    fn new(site: &Site, member: usize, subracks: &Subracks) -> Lookup {
        let Site { lane, start, length, row, signature } = *site;
        let used = BY_SIZE[usize::from(row)][member];
        let key = signature.wrapping_add(subracks.signatures[usize::from(row)][member]);
        Lookup { lane, start, length, used, key }
    }

    #[inline(always)]
    fn plus(self, more: u32) -> Lookup {
        Lookup { key: self.key.wrapping_add(more), ..self }
    }

    #[inline(always)]
    pub(super) fn word<'a>(&self, anagrams: &'a Anagrams) -> &'a [u8] {
        anagrams.of_length(usize::from(self.length)).word(self.key)
    }
}

/// Working memory.
#[derive(Clone, Default)]
pub(super) struct Lookups {
    /// Sites with the parts of the rack that hold a blank.
    with_blanks: Sieve<Fan<Site>>,
    /// Look-ups with the letters that their last blank may stand for, and then with their words.
    fans: Sieve<Fan<Lookup>>,
    /// The bags of letters that may spell a word, and then the words.
    found: Sieve<Lookup>,
}

impl Lookups {
    /// The words that fit. Each site comes with its family of parts, and `blanks` has their slots.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        sites: &mut Sieve<Fan<Site>>,
        grid: &Grid,
        anagrams: &Anagrams,
        subracks: &Subracks,
        blanks: u8,
    ) -> &[Lookup] {
        self.found.clear();
        if blanks != 0 {
            self.set_blanks_apart(sites, blanks);
            self.fill_blanks(anagrams, subracks, blanks);
        }
        sites.retain(
            #[inline(always)]
            |Fan { set, item: site }| {
                *set = may_spell(*set, site, anagrams, subracks);
                *set != 0
            },
        );
        let mut bags = self.found.append(count_members(sites));
        for (site, member) in members(sites) {
            bags.push_if(true, Lookup::new(site, member, subracks));
        }
        drop(bags);
        self.fetch_words(anagrams);

        let mut words = self.found.refill(count_members(&self.fans));
        for (first, n) in members(&self.fans) {
            let found = first.plus(n as u32);
            let pattern = &grid.lanes[usize::from(found.lane)].pattern;
            let (start, length) = (usize::from(found.start), usize::from(found.length));
            words.push_if(pattern.has_tiles(start, found.word(anagrams), length), found);
        }
        drop(words);
        self.found.retain(
            #[inline(always)]
            |found| {
                let pattern = &grid.lanes[usize::from(found.lane)].pattern;
                pattern.fits(
                    usize::from(found.start),
                    found.word(anagrams),
                    usize::from(found.length),
                )
            },
        );
        &self.found
    }

    #[inline(always)]
    fn set_blanks_apart(&mut self, sites: &mut Sieve<Fan<Site>>, blanks: u8) {
        let mut with_blanks = self.with_blanks.refill(sites.len());
        sites.retain(|Fan { set, item }| {
            let with_blank = MEETING[usize::from(item.row)][usize::from(blanks) % SUBSETS];
            with_blanks.push_fan(*set & with_blank, *item);
            *set &= !with_blank;
            *set != 0
        });
    }

    /// Adds a bag for each choice of letters that may make a word of its one or two blanks.
    #[inline(always)]
    fn fill_blanks(&mut self, anagrams: &Anagrams, subracks: &Subracks, blanks: u8) {
        let letters = anagrams.letters;
        let each = if blanks.is_power_of_two() { 1 } else { letters.count_ones() as usize + 1 };
        let mut choices = self.fans.refill(each * count_members(&self.with_blanks));
        for (site, member) in members(&self.with_blanks) {
            let bag = Lookup::new(site, member, subracks);
            let shelf = anagrams.of_length(usize::from(bag.length));
            if (bag.used & blanks).is_power_of_two() {
                choices.push_fan(shelf.completions(bag.key) & letters, bag);
                continue;
            }
            for higher in ones(letters) {
                let bag = bag.plus(SIGNATURES[higher]);
                choices.push_fan(shelf.completions(bag.key) & letters & ((2 << higher) - 1), bag);
            }
        }
        drop(choices);
        let mut bags = self.found.append(count_members(&self.fans));
        for (bag, letter) in members(&self.fans) {
            let bag = bag.plus(SIGNATURES[letter]);
            bags.push_if(anagrams.of_length(usize::from(bag.length)).may_spell(bag.key), bag);
        }
    }

    /// Gives each bag its words, 64 at a time.
    #[inline(always)]
    fn fetch_words(&mut self, anagrams: &Anagrams) {
        let mut fans = self.fans.refill(self.found.len());
        for bag in self.found.iter() {
            let (mut key, end) = anagrams.of_length(usize::from(bag.length)).candidates(bag.key);
            while end - key > 63 {
                fans.push_fan(u64::MAX, Lookup { key, ..*bag });
                key += 64;
                drop(fans);
                fans = self.fans.append(self.found.len());
            }
            fans.push_fan((1 << (end - key)) - 1, Lookup { key, ..*bag });
        }
    }
}

/// Those of some parts with no blank that may spell a word in a site.
#[inline(always)]
fn may_spell(parts: Family, site: &Site, anagrams: &Anagrams, subracks: &Subracks) -> Family {
    let shelf = anagrams.of_length(usize::from(site.length));
    let signatures = &subracks.signatures[usize::from(site.row)];
    if usize::from(site.row) == RACK_SIZE - 1 {
        return shelf.may_spell(signatures[0].wrapping_add(site.signature)).into();
    }
    let (mut left, mut hits) = (parts, 0);
    loop {
        // A few tries too many cost less than a wrong guess at the loop's end.
        for _ in 0..AT_ONCE {
            let member = left.trailing_zeros() as usize % 64;
            let signature = signatures[member].wrapping_add(site.signature);
            hits |= Family::from(shelf.may_spell(signature)) << member;
            left &= left.wrapping_sub(1);
        }
        if left == 0 {
            return hits & parts;
        }
    }
}
