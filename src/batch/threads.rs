//! The default number of threads for a batch.

use std::num::NonZero;
use std::thread::available_parallelism;

use sysinfo::{MemoryRefreshKind, Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::solver::Solver;

pub const MOST_THREADS: usize = 1024;
/// A thread's stack, and the addresses that the allocator sets aside for it.
const THREAD_ADDRESSES: u64 = 66 << 20;

/// One for each core that this process may use. With `solving`, no more solvers than fit in memory.
pub fn default_threads(solving: bool) -> usize {
    let cores = available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
    let fitting = solving.then(|| fitting(Solver::MEMORY_LIMIT as u64)).flatten();
    fitting.map_or(cores, |fitting| fitting.clamp(1, cores as u64) as usize)
}

/// How many threads of `size` bytes there is room for, if the system tells.
fn fitting(size: u64) -> Option<u64> {
    let (mut system, pid) = (System::new().ok()?, Pid::from_u32(std::process::id()));
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, memory);
    let process = system.process(pid)?;
    // A cgroup's "free" memory leaves out the file cache, although the system would evict that for
    // us.
    let in_group =
        process.cgroup_limits().map(|group| group.total_memory.saturating_sub(group.rss));
    let free = system.available_memory().min(in_group.unwrap_or(u64::MAX));
    // A quarter is left for the results, and for other programs.
    Some((free / 4 * 3 / size).min(free_addresses(process) / 4 * 3 / (size + THREAD_ADDRESSES)))
}

/// What `ulimit -v` leaves.
fn free_addresses(process: &Process) -> u64 {
    #[cfg(unix)]
    let limit = rlimit::Resource::AS.get_soft().ok();
    #[cfg(not(unix))]
    let limit = None;
    limit.unwrap_or(u64::MAX).saturating_sub(process.virtual_memory())
}
