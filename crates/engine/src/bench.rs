//! A fixed search whose count of nodes is the same on every machine.
//!
//! A change that leaves the count alone has not changed the search.

use sholo_guti_rules::Game;

use crate::{Aim, Budget, Master};

pub const DEFAULT_DEPTH: u32 = 14;

/// The positions searched. They run from the opening to the edge of the endgame tables, with even
/// and uneven material, and one is near the fortieth quiet turn.
pub const POSITIONS: [&str; 12] = [
    "TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0",
    "TTT/TTT/TTTTT/TT1TT/S3T/S1SSS/SSSSS/SSS/SSS t 9",
    "TTT/TTT/T1TTT/TT2T/5/S2SS/SSS1S/SSS/SSS s 2",
    "TTT/TTT/2TTT/T1TT1/T4/S1S2/SS3/SSS/SSS s 0",
    "TTT/TTT/T2T1/T4/3T1/S2S1/SS1SS/1S1/SSS t 1",
    "TTT/1TT/T1T2/T3T/5/S2S1/S1S1S/S2/SSS t 6",
    "T1T/1T1/TT2T/2T2/5/S3S/S1S1S/1S1/2S s 31",
    "TTT/TTT/2T2/T4/5/1S3/S4/3/2S s 11",
    "TTT/3/T3T/5/S4/5/S4/2S/SS1 t 0",
    "3/1T1/T1T1T/5/5/1S3/S1S1S/1S1/3 s 4",
    "2T/3/T3T/5/5/2S2/1S1S1/1S1/3 s 0",
    "3/1T1/2T2/4T/5/S4/2S2/1S1/3 t 12",
];

/// Searches each position with a cleared engine, and returns the total of nodes.
pub fn run(master: &mut Master, depth: u32) -> u64 {
    let search = |text: &str| {
        master.clear();
        let game = Game::from_position(text.parse().expect("a test reads these"));
        let report = master.search(&game, Aim::Lines(1), Budget::depth(depth), &mut |_| {});
        report.map_or(0, |report| report.nodes)
    };
    POSITIONS.into_iter().map(search).sum()
}
