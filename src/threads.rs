//! Spreads functions over threads, where there is enough work to pay for starting them.

use std::cmp::Reverse;
use std::sync::{Mutex, PoisonError};
use wavelc_isel::ir::Function;

/// A thread that was asked for is started for this many values.
const VALUES_PER_THREAD: usize = 4000;
/// One that was not must save much more, since each costs CPU time that a parallel build has other uses for.
const VALUES_PER_UNASKED_THREAD: usize = 40_000;

/// The results are in the order of `functions`, whatever the number of threads. 0 leaves that number to the machine.
pub fn map<T: Send>(functions: Vec<Function>, threads: usize, work: impl Fn(Function) -> T + Sync) -> Vec<T> {
    let values: usize = functions.iter().map(|function| function.values.len()).sum();
    let useful = functions.len().min(values / if threads == 0 { VALUES_PER_UNASKED_THREAD } else { VALUES_PER_THREAD });
    let available = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if useful < 2 { 1 } else { useful.min(if threads == 0 { available() } else { threads }) };
    if threads == 1 {
        return functions.into_iter().map(work).collect();
    }
    // With the largest first, no thread is left to finish a long one alone.
    let mut queue: Vec<_> = functions.into_iter().enumerate().collect();
    queue.sort_by_key(|(_, function)| Reverse(function.values.len()));
    let queue = Mutex::new(queue.into_iter());
    let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || std::iter::from_fn(take).map(|(index, function)| (index, work(function))).collect::<Vec<_>>();
    let mut results = std::thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|_| scope.spawn(drain)).collect();
        let mut results = drain();
        others
            .into_iter()
            .for_each(|other| results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))));
        results
    });
    results.sort_unstable_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}
