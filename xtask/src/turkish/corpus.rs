//! Reads Zemberek's language models, which are in its SmoothLm format.
//!
//! Numbers are big-endian, and a probability is a byte that picks a value from a table. Pairs of
//! words are not listed: a perfect hash gives a pair its place, where a fingerprint tells whether
//! the model holds it.

use anyhow::{Context, Result, ensure};

use crate::packages::ZEMBEREK;

/// A back-off model of words, and perhaps of pairs.
pub(super) struct Corpus {
    /// Each word with its probability, in the order of their numbers.
    pub(super) words: Vec<(String, f32)>,
    /// For each word, the factor for a follower that the model lacks.
    pub(super) backoffs: Vec<f32>,
    pairs: Option<Pairs>,
}

struct Pairs {
    probabilities: Vec<f32>,
    /// Three bytes of fingerprint, and then the probability.
    records: Vec<[u8; 4]>,
    page_mask: u32,
    page_shift: u32,
    /// Each page's first place and its levels.
    pages: Vec<(u32, Vec<Level>)>,
}

/// A level of a perfect hash. A bucket with the seed 0 is left to the next level.
struct Level {
    keys: u32,
    seeds: Vec<u8>,
    /// The places of the next level's keys.
    free_places: Vec<u32>,
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).context("the model is cut short")
    }

    fn number(&mut self) -> Result<u32> {
        Ok(u32::from_be_bytes(self.bytes(4)?.try_into()?))
    }

    /// A count, and then as many items.
    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.number()?).map(|_| item(self)).collect()
    }

    /// A table of probabilities, which are stored as logarithms to the base 10.
    fn table(&mut self) -> Result<Vec<f32>> {
        self.list(|own| Ok(10f64.powf(f64::from_be_bytes(own.bytes(8)?.try_into()?)) as f32))
    }

    fn records(&mut self, width: u32) -> Result<&'a [u8]> {
        let count = self.number()?;
        let found = self.number()? + self.number()? + self.number()?;
        ensure!(found == width, "a record has {found} bytes, not {width}");
        self.bytes((count * width) as usize)
    }

    fn level(&mut self) -> Result<Level> {
        let (keys, buckets) = (self.number()?, self.number()?);
        let seeds = self.bytes(buckets as usize)?.to_vec();
        Ok(Level { keys, seeds, free_places: self.list(Self::number)? })
    }

    fn pairs(&mut self, probabilities: Vec<f32>) -> Result<Pairs> {
        let records = self.records(4)?.as_chunks().0.to_vec();
        let (page_mask, _, page_shift) = (self.number()?, self.number()?, self.number()?);
        let starts = self.list(Self::number)?.into_iter();
        let pages = starts.map(|start| Ok((start, self.list(Self::level)?)));
        let pages = pages.collect::<Result<_>>()?;
        Ok(Pairs { probabilities, records, page_mask, page_shift, pages })
    }

    fn word(&mut self) -> Result<String> {
        let length = u16::from_be_bytes(self.bytes(2)?.try_into()?);
        Ok(String::from_utf8_lossy(self.bytes(length.into())?).into_owned())
    }
}

impl Corpus {
    /// The model of 500,000 words, mostly of news.
    pub(super) fn news() -> Result<Self> {
        Self::parse(&ZEMBEREK.read("lm-unigram.slm")?)
    }

    /// The model of 300,000 words and their pairs, in which more of the text is informal.
    pub(super) fn web() -> Result<Self> {
        Self::parse(&ZEMBEREK.read("lm.2gram.slm")?)
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let mut file = Reader(bytes);
        // The version, the kind of hash and the base of the logarithms.
        file.bytes(16)?;
        let has_pairs = file.list(Reader::number)?.len() > 1;
        let singles = file.table()?;
        let of_pairs = has_pairs.then(|| file.table()).transpose()?;
        let backoffs = if has_pairs { file.table()? } else { Vec::new() };
        let width = 1 + u32::from(has_pairs);
        let records = file.records(width)?.chunks(width as usize);
        let pairs = of_pairs.map(|table| file.pairs(table)).transpose()?;
        let probabilities = records.clone().map(|record| singles[usize::from(record[0])]);
        Ok(Self {
            words: file.list(Reader::word)?.into_iter().zip(probabilities).collect(),
            backoffs: records.filter_map(|own| Some(backoffs[usize::from(*own.get(1)?)])).collect(),
            pairs,
        })
    }

    /// Calls `found` with each of `seconds` that the model lists after `first`, by its place among
    /// them, and with its probability there.
    pub(super) fn followers(&self, first: u32, seconds: &[u32], mut found: impl FnMut(usize, f32)) {
        const BATCH: usize = 256;
        let Some(pairs) = &self.pairs else { return };
        // Every record is a cache miss. In a loop of their own, the misses overlap.
        let mut places = [(0, 0); BATCH];
        for (batch, start) in seconds.chunks(BATCH).zip((0..).step_by(BATCH)) {
            for (place, &second) in places.iter_mut().zip(batch) {
                *place = pairs.place([first, second]);
            }
            for (at, &(place, fingerprint)) in places[..batch.len()].iter().enumerate() {
                let record = u32::from_be_bytes(pairs.records[place]);
                if record >> 8 == fingerprint {
                    found(start + at, pairs.probabilities[record as usize & 0xff]);
                }
            }
        }
    }
}

impl Pairs {
    /// Where a pair would be, and the fingerprint that it would have.
    fn place(&self, pair: [u32; 2]) -> (usize, u32) {
        const FNV_START: u32 = 0x811c_9dc5;
        const FNV_PRIME: u32 = 0x0100_0193;
        let step = |hash: u32, word: &u32| (hash ^ word).wrapping_mul(FNV_PRIME);
        let hash = |seed: u32| pair.iter().fold(seed, step) & 0x7fff_ffff;
        let quick = hash(FNV_START);
        let (start, levels) = &self.pages[((quick & self.page_mask) >> self.page_shift) as usize];
        let place = levels.iter().enumerate().find_map(|(depth, level)| {
            let seed = level.seeds[(quick % level.seeds.len() as u32) as usize];
            let place = (seed != 0).then(|| hash(seed.into()) % level.keys)?;
            Some(
                depth
                    .checked_sub(1)
                    .map_or(place, |above| levels[above].free_places[place as usize]),
            )
        });
        ((start + place.unwrap_or(0)) as usize, quick & 0xff_ffff)
    }
}
