//! `lab replays`: records the two Zen games that the front page shows.

use std::{fs, path::PathBuf};

use anyhow::Context;
use fastrand::Rng;
use sholo_guti_engine::{Aim, Budget, Level, Master, Settings, endings::Endings};
use sholo_guti_rules::{Game, Reason, Side, record::Record};

const GAMES: u64 = 60;
const NODES: u64 = 20_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "web/src/features/front/replays.pdn")]
    out: PathBuf,
}

struct Played {
    game: Game,
    master: Side,
}

pub fn run(Args { out }: Args) -> anyhow::Result<()> {
    let mut master = Master::new(&Settings::playing(Endings::built_in()));
    let games: Vec<Played> = (0..GAMES).map(|seed| play(&mut master, seed)).collect();
    let jumps = |played: &Played, turn: usize| played.game.moves()[turn].jumped().count();

    // Each side has its moment: the Soldiers make the chain, and the T3rminators end a game.
    let by_soldiers = games.iter().filter(|played| played.master == Side::Soldiers);
    let turns = by_soldiers.flat_map(|played| {
        (0..played.game.moves().len()).step_by(2).map(move |turn| (played, turn))
    });
    let chain =
        turns.max_by_key(|&(played, turn)| jumps(played, turn)).context("no game was played")?;
    let taken_all = games.iter().filter(|played| {
        let end = played.game.outcome().map(|outcome| (outcome.winner(), outcome.reason()));
        played.master == Side::T3rminators
            && end == Some((Some(played.master), Reason::CapturedAll))
    });
    let last_turns = taken_all.map(|played| (played, played.game.moves().len() - 1));
    let last =
        last_turns.max_by_key(|&(played, turn)| jumps(played, turn)).context("no game was won")?;

    let text = format!("{}\n{}", record("long-chain", chain)?, record("last-piece", last)?);
    fs::write(&out, text).with_context(|| format!("cannot write {}", out.display()))
}

fn play(master: &mut Master, seed: u64) -> Played {
    master.clear();
    let (mut game, mut chance) = (Game::new(), Rng::with_seed(seed));
    let side = Side::BOTH[seed as usize % 2];
    loop {
        let seed = chance.u64(..);
        let report = if game.position().turn() == side {
            master.search(&game, Aim::Play { seed }, Budget::nodes(NODES), &mut |_| {})
        } else {
            Level::Calm.handicap().and_then(|calm| calm.search(&game, seed))
        };
        let Some(report) = report else { return Played { game, master: side } };
        game.play(report.best_move()).expect("the move is a legal one");
    }
}

fn record(highlight: &str, (played, turn): (&Played, usize)) -> anyhow::Result<Record> {
    let mut record = Record::new(played.game.clone(), None);
    for side in Side::BOTH {
        let name = if side == played.master { "Zen Master" } else { "Zen Calm" };
        record.set_tag(&side.to_string(), name)?;
    }
    record.set_tag("MadeBy", "cargo run --release -p sholo-guti-lab -- replays")?;
    record.set_tag("Highlight", highlight)?;
    record.set_tag("HighlightTurn", &turn.to_string())?;
    Ok(record)
}
