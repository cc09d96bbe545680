//! `lab match`: plays two UGI engines against each other, and says which is stronger.

mod args;
mod engine;
mod entrant;
mod journal;
mod limit;
mod played;
mod referee;
mod schedule;
mod statistics;
mod tally;

use std::{
    io::{self, Write},
    ops::ControlFlow,
    sync::{Mutex, OnceLock},
    thread,
    time::{Duration, Instant},
};

use anyhow::Context;
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};

pub use args::Args;
use engine::Engine;
use entrant::Entrant;
use journal::Journal;
use played::Played;
use referee::Fixture;
use tally::Tally;

/// Where there is no terminal for a progress bar, a line is logged this often.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

pub fn run(args: Args) -> anyhow::Result<()> {
    let entrants = entrants(&args);
    let patience = Duration::from_secs(args.patience.into());
    let start_pair = |_| {
        anyhow::Ok([Engine::start(&entrants[0], patience)?, Engine::start(&entrants[1], patience)?])
    };
    let boards = args.concurrency.get().min(args.games as usize);
    let pairs: Vec<[Engine; 2]> = (0..boards).map(start_pair).collect::<Result<_, _>>()?;
    let titles = pairs[0].each_ref().map(Engine::title);

    let mut tally = Tally::new(args.sprt);
    let mut journal = resume(&args, &entrants, &mut tally)?;
    let played = tally.games().map(|game| game.number).collect();
    let games = if tally.is_decided() { 0 } else { args.games };
    let fixtures = schedule::fixtures(args.openings, args.seed, games, played);

    let style = ProgressStyle::with_template("{pos}/{len} {wide_msg} {eta} left")?;
    let bar = ProgressBar::new(args.games.into()).with_style(style);
    bar.set_position(tally.games().count() as u64);
    bar.reset_eta();
    let mut logged = Instant::now();
    let ended = play_all(pairs, fixtures, |game| {
        journal.iter_mut().try_for_each(|journal| journal.append(&game, &titles))?;
        tally.add(game);
        bar.set_message(tally.progress());
        bar.inc(1);
        if bar.is_hidden() && logged.elapsed() >= LOG_INTERVAL {
            eprintln!("{}/{} {}", bar.position(), args.games, tally.progress());
            logged = Instant::now();
        }
        Ok(if tally.is_decided() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    });
    bar.finish_and_clear();
    if tally.games().next().is_some() {
        io::stdout().write_all(tally.summary(&titles).as_bytes())?;
    }
    ended
}

fn entrants(args: &Args) -> [Entrant; 2] {
    [
        ("first", &args.first, &args.first_option, args.first_limit),
        ("second", &args.second, &args.second_option, args.second_limit),
    ]
    .map(|(role, command, options, limit)| Entrant {
        role,
        command: command.clone(),
        options: options.clone(),
        limit: limit.unwrap_or(args.limit),
    })
}

/// Opens the match's file, if it has one, and counts the games that are already there.
fn resume(
    args: &Args,
    entrants: &[Entrant; 2],
    tally: &mut Tally,
) -> anyhow::Result<Option<Journal>> {
    let Some(path) = &args.out else { return Ok(None) };
    let set = args.openings.to_possible_value().context("a set of openings has no name")?;
    let settings = [
        ("First", entrants[0].settings()),
        ("Second", entrants[1].settings()),
        ("Openings", format!("{}, seed {}", set.get_name(), args.seed)),
    ];
    let (journal, games) =
        Journal::open(path, settings).with_context(|| format!("cannot use {}", path.display()))?;
    games.into_iter().filter(|game| game.number <= args.games).for_each(|game| tally.add(game));
    Ok(Some(journal))
}

/// Each pair of engines plays one fixture after another, until `record` breaks off or something
/// fails. Games that are under way by then are finished and recorded.
fn play_all(
    pairs: Vec<[Engine; 2]>,
    fixtures: impl Iterator<Item = anyhow::Result<Fixture>> + Send,
    record: impl FnMut(Played) -> anyhow::Result<ControlFlow<()>> + Send,
) -> anyhow::Result<()> {
    let (fixtures, record) = (Mutex::new(fixtures), Mutex::new(record));
    let ended = OnceLock::new();
    let next_fixture = || fixtures.lock().ok().filter(|_| ended.get().is_none())?.next();
    let play_on = |mut engines: [Engine; 2]| {
        while let Some(fixture) = next_fixture() {
            let played = fixture.and_then(|fixture| referee::play(&mut engines, fixture));
            let Ok(mut record) = record.lock() else { break };
            match played.and_then(&mut *record) {
                Ok(ControlFlow::Continue(())) => {}
                end => drop(ended.set(end.map(drop))),
            }
        }
    };
    thread::scope(|scope| {
        for engines in pairs {
            scope.spawn(move || play_on(engines));
        }
    });
    ended.into_inner().unwrap_or(Ok(()))
}
