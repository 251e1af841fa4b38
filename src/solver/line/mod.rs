//! From what an engine has found to a line of real moves, with no needless fill.

mod flexible;
mod replay;

pub use self::flexible::Script;
pub use self::replay::Replay;
use super::context::Job;

/// Leaves out of the job's line each fill that it does as well without.
pub fn trim(job: &mut Job) {
    let mut script = Script::new(job.game, &job.best.moves);
    script.trim();
    // A script may also make discards that the line declined, and spread the aces of a won game.
    (job.best.left_max, job.best.moves) = script.line();
    job.publish();
}
