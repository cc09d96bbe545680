//! Zstandard in pure Rust, since the C library does not build for the browser.

use std::io;

use ruzstd::decoding::FrameDecoder;

/// The bytes of one frame, if there are at most `most` and its checksum holds.
pub fn decompress(frame: &[u8], most: usize) -> io::Result<Vec<u8>> {
    let (mut decoder, mut bytes) = (FrameDecoder::new(), vec![0; most]);
    // The decoder's own errors are left out, since printing them takes a tenth of the download.
    let length = decoder
        .decode_all(frame, &mut bytes)
        .map_err(|_| io::Error::other("it cannot be decompressed"))?;
    bytes.truncate(length);
    let sound = decoder.get_checksum_from_data() == decoder.get_calculated_checksum();
    if sound { Ok(bytes) } else { Err(io::Error::other("its checksum does not hold")) }
}
