//! Bytes as text, by chardetng and encoding_rs.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::DecoderResult;

use crate::game::InputError;

/// Decodes the pieces of a stream. The encoding is found at the first byte beyond ASCII.
#[derive(Default)]
pub struct Decoder(Option<encoding_rs::Decoder>);

impl Decoder {
    /// The text of the next piece, which may be the `last`.
    pub fn decode(&mut self, piece: &[u8], last: bool) -> Result<String, InputError> {
        if self.0.is_none() && piece.is_ascii() {
            return Ok(str::from_utf8(piece).expect("it is ASCII").into());
        }
        let decoder = self.0.get_or_insert_with(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(piece, false);
            // Without a western domain to go by, it takes "Hélène" for Czech.
            detector.guess(Some(b"uk"), Utf8Detection::Allow).new_decoder()
        });
        let mut text = String::with_capacity(3 * piece.len() + 16);
        match decoder.decode_to_string_without_replacement(piece, &mut text, last).0 {
            DecoderResult::InputEmpty => Ok(text),
            _ => Err(InputError::from(format!("it is not {} text", decoder.encoding().name()))
                .with_remedy("encoding", "name its encoding")),
        }
    }
}
