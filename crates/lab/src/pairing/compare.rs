//! Gives the same tournaments so far to our pairer and to py4swiss, and counts how their rounds differ.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    process::Command,
};

use anyhow::{Context, bail};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use sholo_guti_model::pairing::{
    Pairing,
    swiss::{self, Candidate},
};
use sholo_guti_rules::Side;

use super::{draw_result, newcomers};

/// In the last round the Dutch system lets the leaders have one side three times more. No round
/// here is the last.
const ROUNDS_DECLARED: usize = 30;

pub fn run(program: &str, tournaments: u64) -> anyhow::Result<()> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 0..tournaments {
        let chance = &mut StdRng::seed_from_u64(seed);
        let mut field = newcomers(chance.random_range(4..=40));
        let mut games = vec![String::new(); field.len()];
        for _ in 0..chance.random_range(3..=7) {
            let (ours, theirs) = (swiss::pair(&field, chance), ask(program, &field, &games)?);
            for finding in ["rounds", difference(&field, &ours, &theirs)] {
                *counts.entry(finding).or_default() += 1;
            }
            let Some(pairing) = ours else { break };
            swiss::play_round(&mut field, &pairing, |board| {
                let half_points = draw_result(board, chance);
                for (side, colour) in [(0, 'w'), (1, 'b')] {
                    let result = ['0', '=', '1'][[half_points, 2 - half_points][side] as usize];
                    games[board[side]] += &format!("  {:4} {colour} {result}", board[1 - side] + 1);
                }
                half_points
            });
            pairing.bye.inspect(|&number| games[number] += "  0000 - U");
        }
    }
    counts.iter().for_each(|(finding, count)| println!("{count:5} {finding}"));
    Ok(())
}

/// The other program's pairing. It is told the tournament as FIDE's report file.
fn ask(program: &str, field: &[Candidate], games: &[String]) -> anyhow::Result<Option<Pairing>> {
    let mut report = format!("012 Test\nXXR {ROUNDS_DECLARED}\nXXC white1\n");
    for (player, games) in field.iter().zip(games) {
        let (number, points) = (player.number + 1, player.half_points as f64 / 2.0);
        report += &format!(
            "001 {number:4}      {:33} {:4}{:28}{points:4.1} {number:4}{games}\n",
            "Player",
            2000 - number,
            ""
        );
    }
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("in.trf"), folder.path().join("out.txt"));
    fs::write(&input, report)?;
    let ran = Command::new(program).arg("-t").arg(&input).arg("-p").arg(&output).output();
    match String::from_utf8_lossy(&ran.with_context(|| format!("cannot run {program}"))?.stderr) {
        complaint if complaint.contains("PairingError") => return Ok(None),
        complaint if !complaint.is_empty() => bail!("{program} failed: {complaint}"),
        _ => {}
    }
    let mut pairing = Pairing::default();
    for line in fs::read_to_string(output)?.lines().skip(1) {
        match line.split_whitespace().map(str::parse).collect::<Result<Vec<usize>, _>>()?[..] {
            [alone, 0] => pairing.bye = Some(alone - 1),
            [soldiers, t3rminators] => pairing.boards.push([soldiers - 1, t3rminators - 1]),
            _ => bail!("{program} wrote {line:?}"),
        }
    }
    Ok(Some(pairing))
}

/// The first measure by which two pairings differ.
fn difference(
    field: &[Candidate],
    ours: &Option<Pairing>,
    theirs: &Option<Pairing>,
) -> &'static str {
    let both = match (ours, theirs) {
        (Some(ours), Some(theirs)) => [ours, theirs],
        (None, None) => return "neither finds a pairing",
        (Some(_), None) => return "only ours finds a pairing",
        (None, Some(_)) => return "only theirs finds a pairing",
    };
    let opponents = |it: &Pairing| -> BTreeSet<_> {
        it.boards.iter().map(|&[one, other]| (one.min(other), one.max(other))).collect()
    };
    if opponents(both[0]) == opponents(both[1]) {
        return "the same opponents";
    }
    let score = |number: usize| field[number].half_points;
    let gaps = |it: &Pairing| {
        it.boards.iter().map(|&[one, other]| (score(one) - score(other)).pow(2)).sum::<i64>()
    };
    let uneven = |it: &Pairing| {
        let sides = it.boards.iter().flat_map(|board| board.iter().zip(Side::BOTH));
        let lean = |(&number, side): (&usize, Side)| {
            let so_far = &field[number].sides;
            let same = so_far.iter().filter(|&&it| it == side).count() as i64;
            (2 * same + 1 - so_far.len() as i64).pow(2)
        };
        sides.map(lean).sum::<i64>()
    };
    let measures = both.map(|it| [it.bye.map_or(0, score), gaps(it), uneven(it)]);
    let findings = [
        ["ours gives the bye to a lower score", "theirs gives the bye to a lower score"],
        ["ours has nearer scores", "theirs has nearer scores"],
        [
            "scores are as near, and ours has more even sides",
            "scores are as near, and theirs has more even sides",
        ],
    ];
    let first = (0..3).find(|&at| measures[0][at] != measures[1][at]);
    let finding = |at: usize| findings[at][usize::from(measures[0][at] > measures[1][at])];
    first.map_or("other opponents, as good by every measure", finding)
}
