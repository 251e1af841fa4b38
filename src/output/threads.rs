//! Running the parts of a task on several threads.

use std::panic::resume_unwind;
use std::thread;

/// Runs each of `later` on a thread of its own while `first` runs here. A part for which the system
/// refuses a thread gives `None`, and is left to the caller.
pub(super) fn ahead<First, Later: Send>(
    later: impl IntoIterator<Item = impl FnOnce() -> Later + Send>,
    first: impl FnOnce() -> First,
) -> (First, Vec<Option<Later>>) {
    thread::scope(|scope| {
        let start = |part| thread::Builder::new().spawn_scoped(scope, part).ok();
        let threads: Vec<_> = later.into_iter().map(start).collect();
        let first = first();
        let ends = threads.into_iter().map(|thread| thread.map(|thread| thread.join()));
        (first, ends.map(|end| Some(end?.unwrap_or_else(|panic| resume_unwind(panic)))).collect())
    })
}
