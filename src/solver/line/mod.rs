//! From what an engine has found to a line of real moves, with no needless fill.

mod flexible;
mod replay;

pub use self::flexible::FlexibleLine;
pub use self::replay::Replay;
use super::context::Context;

/// Removes from the line in `ctx` each fill that it does as well without.
pub fn trim(ctx: &mut Context) {
    let mut flexible = FlexibleLine::new(ctx.game, &ctx.best.moves);
    flexible.trim();
    // The replay may also make discards that the line declined, and spread the aces of a won game.
    (ctx.best.left_max, ctx.best.moves) = flexible.line();
    ctx.report_progress();
}
