//! Parallel work that gives a fair sample when it is stopped.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use bytemuck::Pod;
use rayon::prelude::*;
use wordwright_lexicon::Control;

/// Does the jobs numbered from 0 on all threads, and hands their results to `take` in that order.
///
/// A job that is told to stop gives `None`. The results after it are then dropped too, for keeping
/// those that happened to finish would favour the quick ones. Of shared work, it does only
/// this worker's jobs.
pub(crate) fn in_order<T: Pod + Send, E: Send>(
    (stage, jobs): (&'static str, u64),
    control: &Control,
    work: impl Fn(u64) -> Result<Option<T>, E> + Sync,
    take: impl FnMut(T) + Send,
) -> Result<(), E> {
    control.report(stage, 0, Some(jobs));
    let queue = Mutex::new((0, BTreeMap::new(), take));
    let own = (0..jobs).filter(|&number| control.share().owns(number));
    let due = (0..).zip(own.take_while(|&number| control.is_due(number)));
    due.par_bridge().try_for_each(|(place, number): (u64, u64)| {
        let noted = control.share().noted(number).and_then(|mut noted| noted.pop());
        let Some(result) = noted.map_or_else(|| work(number), |noted| Ok(Some(noted)))? else {
            return Ok(());
        };
        control.share().note(number, &[result]);
        let (taken, waiting, take) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.insert(place, result);
        while let Some(result) = waiting.remove(taken) {
            take(result);
            *taken += 1;
        }
        control.report(stage, *taken, Some(jobs));
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_after_an_unfinished_job_is_taken() {
        let mut taken = Vec::new();
        let work = |number| Ok::<_, ()>((number != 5).then_some(number));
        in_order(("jobs", 100), &Control::new(), work, |number| taken.push(number)).unwrap();
        assert_eq!(taken, [0, 1, 2, 3, 4]);
    }
}
