//! Bytes as text, where nobody has named their encoding: chardetng guesses, and encoding_rs decodes.

use std::mem::take;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::files::Fault;

/// Other code pages are too easily taken for one another to be read on a guess.
const TRUSTED: [&Encoding; 4] = [UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252];
/// So many bytes are enough to guess from, if their line is longer.
const ENOUGH: usize = 1000;

/// Decodes one input, a piece at a time.
#[derive(Default)]
pub struct Decoder {
    /// Chosen at the first letter beyond ASCII, which may be far down a pipe.
    chosen: Option<encoding_rs::Decoder>,
    waiting: Vec<u8>,
}

impl Decoder {
    /// The text of `bytes`, as far as it is complete.
    pub fn decode(&mut self, bytes: &[u8], is_last: bool) -> Result<String, Fault> {
        self.waiting.extend(bytes);
        let beyond_ascii = &self.waiting[Encoding::ascii_valid_up_to(&self.waiting)..];
        if self.chosen.is_none() && beyond_ascii.is_empty() {
            return Ok(String::from_utf8(take(&mut self.waiting)).expect("ASCII is UTF-8"));
        }
        // The guess gets the rest of the line, since part of a letter would mislead it.
        let is_enough =
            beyond_ascii.len() > ENOUGH || beyond_ascii.iter().any(|b| b"\r\n".contains(b));
        if self.chosen.is_none() && !is_enough && !is_last {
            return Ok(String::new());
        }
        let bytes = take(&mut self.waiting);
        let decoder = self.chosen.get_or_insert_with(|| guess(&bytes).new_decoder());
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        let (outcome, _) = decoder.decode_to_string_without_replacement(&bytes, &mut text, is_last);
        let name = decoder.encoding().name();
        // encoding_rs passes on the bytes that Windows-1252 leaves unused, as control characters.
        let has_gaps = decoder.encoding() == WINDOWS_1252
            && text.contains(|letter| ('\u{80}'..='\u{9f}').contains(&letter));
        match outcome {
            _ if !TRUSTED.contains(&decoder.encoding()) => Err(format!("it may be {name} text")),
            DecoderResult::InputEmpty if !has_gaps => Ok(text),
            _ => Err(format!("it is not {name} text throughout")),
        }
        .map_err(undecodable)
    }
}

/// A fault that the right encoding would mend.
pub(super) fn undecodable(cause: impl Into<Fault>) -> Fault {
    cause.into().with_remedy("encoding", "name its encoding")
}

/// A byte order mark overrules this, once a decoder sees it.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    // A few accents are little to go on. This hint makes Windows-1252 win a close call.
    detector.guess(Some(b"uk"), Utf8Detection::Allow)
}
