//! How workers that share no memory do one piece of work together.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytemuck::Pod;

/// A worker's share of a simulation or a match. The default is the whole of it.
///
/// The same work, with the same seed, is run in two rounds. In the first, each worker has a
/// [part](Share::part): it does only its own tasks and notes their results, and its answer is of no
/// use. In the second, one worker has the [merged](Share::merged) notes, takes them in place of
/// working, and gives the answer that a single worker would have given. It does any task that has no
/// note, unless the work has a deadline or is cancelled: it then ends where the notes end.
///
/// ```
/// use wordwright_lexicon::Share;
///
/// let parts = [0, 1].map(|number| Share::part(number, 2));
/// for task in 0..4 {
///     parts.iter().filter(|part| part.owns(task)).for_each(|part| part.note(task, &[task * task]));
/// }
/// let merged = Share::merged(parts.iter().map(Share::to_bytes)).unwrap();
/// assert_eq!(merged.noted::<u64>(3), Some(vec![9]));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Share(Role);

type Notes = BTreeMap<u64, Vec<u8>>;

#[derive(Clone, Debug, Default)]
enum Role {
    #[default]
    Whole,
    Part {
        number: u64,
        parts: u64,
        notes: Arc<Mutex<Notes>>,
    },
    Merged(Arc<Notes>),
}

impl Share {
    /// The part of this `number`, from 0, among so many. Clones share their notes.
    pub fn part(number: u64, parts: u64) -> Self {
        Self(Role::Part { number, parts: parts.max(1), notes: Arc::default() })
    }

    /// The notes of some parts, each as [`to_bytes`](Self::to_bytes) gave them in this release of
    /// the program, or `None` if any are cut short.
    pub fn merged(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Option<Self> {
        let mut notes = Notes::new();
        for part in parts {
            let mut bytes = part.as_ref();
            while !bytes.is_empty() {
                let (task, rest) = bytes.split_first_chunk()?;
                let (length, rest) = rest.split_first_chunk()?;
                let (note, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
                notes.insert(u64::from_le_bytes(*task), note.to_vec());
                bytes = rest;
            }
        }
        Some(Self(Role::Merged(Arc::new(notes))))
    }

    /// What a part has noted so far.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (task, note) in self.own_notes().iter().flat_map(|notes| notes.iter()) {
            bytes.extend(task.to_le_bytes());
            bytes.extend((note.len() as u32).to_le_bytes());
            bytes.extend(note);
        }
        bytes
    }

    /// Whether this is a part, whose answer is of no use.
    pub fn is_part(&self) -> bool {
        matches!(self.0, Role::Part { .. })
    }

    /// Among how many workers the work is shared: 1, unless this is a part.
    pub fn parts(&self) -> u64 {
        if let Role::Part { parts, .. } = self.0 { parts } else { 1 }
    }

    pub(crate) fn is_merged(&self) -> bool {
        matches!(self.0, Role::Merged(_))
    }

    /// Whether the task with this place in the queue is this worker's.
    pub fn owns(&self, place: u64) -> bool {
        match self.0 {
            Role::Part { number, parts, .. } => place % parts == number,
            _ => true,
        }
    }

    /// Keeps a task's result, if this is a part.
    pub fn note<T: Pod>(&self, task: u64, result: &[T]) {
        if let Some(mut notes) = self.own_notes() {
            notes.insert(task, bytemuck::cast_slice(result).to_vec());
        }
    }

    /// A task's result, if it is among the merged notes.
    pub fn noted<T: Pod>(&self, task: u64) -> Option<Vec<T>> {
        let Role::Merged(notes) = &self.0 else { return None };
        Some(bytemuck::pod_collect_to_vec(notes.get(&task)?))
    }

    pub(crate) fn has_note(&self, task: u64) -> bool {
        matches!(&self.0, Role::Merged(notes) if notes.contains_key(&task))
    }

    fn own_notes(&self) -> Option<MutexGuard<'_, Notes>> {
        let Role::Part { notes, .. } = &self.0 else { return None };
        Some(notes.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_that_are_cut_short_are_refused() {
        let part = Share::part(0, 1);
        part.note(7, &[1.5_f64]);
        let bytes = part.to_bytes();
        assert!((1..bytes.len()).all(|length| Share::merged([&bytes[..length]]).is_none()));
        assert_eq!(Share::merged([bytes]).unwrap().noted(7), Some(vec![1.5_f64]));
    }
}
