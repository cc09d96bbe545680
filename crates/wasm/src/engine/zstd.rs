//! Zstandard in pure Rust, since the C library does not build for the browser.

use std::io::{self, Read};

use ruzstd::decoding::StreamingDecoder;

/// The bytes of one frame, if there are at most `most` and its checksum holds.
pub fn decompress(frame: &[u8], most: usize) -> io::Result<Vec<u8>> {
    let mut stream = StreamingDecoder::new(frame).map_err(io::Error::other)?;
    let mut bytes = Vec::with_capacity(most);
    stream.by_ref().take(most as u64).read_to_end(&mut bytes)?;
    let ended = stream.read(&mut [0])? == 0;
    let sound = stream.decoder.get_checksum_from_data() == stream.decoder.get_calculated_checksum();
    if ended && sound { Ok(bytes) } else { Err(io::Error::other("its checksum does not hold")) }
}
