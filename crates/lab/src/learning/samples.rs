//! Labelled positions, and the files that keep a round's worth of them.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use sholo_guti_rules::Points;

/// A position with no capture open, and the result that self-play leads Zen to expect from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub zen: Points,
    pub opponent: Points,
    pub zen_to_move: bool,
    /// Whether the opponent was weaker. If not, the sample holds for either side.
    pub at_odds: bool,
    /// From −1 to 1.
    pub value: f32,
    /// If not 0, the value follows from the sample stored before this one, which came so many turns
    /// later in the same game.
    pub turns_to_next: u8,
}

impl Sample {
    const BYTES: usize = 16;

    /// The same position, with the opponent in Zen's place.
    pub fn reversed(self) -> Sample {
        let Sample { zen, opponent, zen_to_move, value, .. } = self;
        Sample { zen: opponent, opponent: zen, zen_to_move: !zen_to_move, value: -value, ..self }
    }

    fn to_bytes(self) -> [u8; Sample::BYTES] {
        let value = (self.value * f32::from(i16::MAX)).round() as i16;
        let bits = u128::from(self.zen.bits())
            | u128::from(self.opponent.bits()) << 48
            | u128::from(value as u16) << 96
            | u128::from(self.zen_to_move) << 112
            | u128::from(self.at_odds) << 113
            | u128::from(self.turns_to_next) << 120;
        bits.to_le_bytes()
    }

    fn from_bytes(bytes: [u8; Sample::BYTES]) -> Sample {
        let bits = u128::from_le_bytes(bytes);
        Sample {
            zen: Points::from_bits(bits as u64),
            opponent: Points::from_bits((bits >> 48) as u64),
            value: f32::from((bits >> 96) as i16) / f32::from(i16::MAX),
            zen_to_move: bits >> 112 & 1 == 1,
            at_odds: bits >> 113 & 1 == 1,
            turns_to_next: (bits >> 120) as u8,
        }
    }
}

/// Writes a file whole or not at all, so that a stopped run leaves nothing half made.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = path.with_extension("unfinished");
    let written = fs::write(&unfinished, bytes).and_then(|()| fs::rename(&unfinished, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn save(path: &Path, samples: &[Sample]) -> Result<()> {
    write_whole(path, &samples.iter().flat_map(|sample| sample.to_bytes()).collect::<Vec<u8>>())
}

pub fn load(path: &Path) -> Result<Vec<Sample>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (samples, rest) = bytes.as_chunks();
    ensure!(rest.is_empty(), "{} is cut short", path.display());
    Ok(samples.iter().copied().map(Sample::from_bytes).collect())
}
