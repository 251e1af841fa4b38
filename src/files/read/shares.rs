//! A large piece of text, read on several threads.
//!
//! Each share but the first is read ahead by a twin of the reader, which assumes that the share
//! starts between two deals. If that proves wrong, as inside a quoted cell or a deck of several
//! lines, the twin's work is dropped and the share is read in its turn. So the rows, and the
//! faults, are always those of a single thread.

use memchr::{memchr, memchr_iter};

use super::table::Table;
use super::text::Text;
use crate::files::Fault;
use crate::files::threads::ahead;

/// Fewer bytes are not worth a thread.
const SMALLEST_SHARE: usize = 1 << 15;

pub(super) fn read(piece: &str, text: &mut Text, table: &mut Table) -> Result<(), Fault> {
    let shares = cut(piece, table.intake.options.threads);
    let mut lines = 0;
    let twins = shares.windows(2).map(|pair| {
        lines += memchr_iter(b'\n', pair[0].as_bytes()).count() as u64;
        let (mut text, mut table, share) = (text.fork(lines)?, table.fork()?, pair[1]);
        Some(move || (text.push(share, &mut table), text, table))
    });
    let Some(twins) = twins.collect::<Option<Vec<_>>>() else { return text.push(piece, table) };

    let width = table.names().len();
    let (first, later) = ahead(twins, || text.push(shares[0], table));
    first?;
    shares[1..].iter().zip(later).try_for_each(|(share, twin)| {
        let is_as_assumed =
            text.fork(0).is_some() && table.fork().is_some() && table.names().len() == width;
        match twin.filter(|_| is_as_assumed) {
            Some((outcome, its_text, its_table)) => {
                *text = its_text;
                table.adopt(its_table).and(outcome)
            }
            None => text.push(share, table),
        }
    })
}

/// At most `most` shares of about one size. Each but the last ends a line.
fn cut(mut piece: &str, most: usize) -> Vec<&str> {
    let size = (piece.len() / most.max(1)).max(SMALLEST_SHARE);
    let mut shares = Vec::new();
    while piece.len() >= size + size / 2
        && let Some(end) = memchr(b'\n', &piece.as_bytes()[size..])
    {
        let (share, rest) = piece.split_at(size + end + 1);
        shares.push(share);
        piece = rest;
    }
    shares.push(piece);
    shares
}
