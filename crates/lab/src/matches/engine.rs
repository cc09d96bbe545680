//! A running engine, spoken to over UGI.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow, bail};
use sholo_guti_engine::ugi::{Command, Go, Info, OptionSpec, Reply};
use sholo_guti_rules::{Game, Move};

use super::entrant::Entrant;

/// How long an engine has to end by itself before it is killed.
const TIME_TO_EXIT: Duration = Duration::from_millis(500);

pub struct Engine<'a> {
    pub entrant: &'a Entrant,
    name: String,
    takes_seed: bool,
    patience: Duration,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

pub struct Thought {
    pub best: Move,
    /// The last that the engine reported.
    pub info: Info,
    /// By the runner's clock.
    pub took: Duration,
}

impl<'a> Engine<'a> {
    pub fn start(entrant: &'a Entrant, patience: Duration) -> anyhow::Result<Engine<'a>> {
        let started = Engine::spawn(entrant, patience).and_then(Engine::set_up);
        started.with_context(|| {
            format!("the {} engine, `{}`, did not start", entrant.role, entrant.command)
        })
    }

    /// The name that it gave, and its conditions.
    pub fn title(&self) -> String {
        format!("{} ({})", self.name, self.entrant.conditions())
    }

    pub fn blame(&self) -> String {
        format!("the {} engine, {}, failed", self.entrant.role, self.title())
    }

    pub fn new_game(&mut self, seed: u32) -> anyhow::Result<()> {
        if self.takes_seed {
            self.send(Command::SetOption {
                name: OptionSpec::SEED.into(),
                value: seed.to_string(),
            })?;
        }
        self.send(Command::NewGame)?;
        self.send(Command::IsReady)?;
        self.wait_for("readyok", Duration::ZERO, |reply| (reply == Reply::ReadyOk).then_some(()))
    }

    pub fn think(&mut self, game: &Game, go: Go) -> anyhow::Result<Thought> {
        let clock = go.clock(game.position().turn()).map(|(left, _)| left);
        self.send(Command::Position(game.clone()))?;
        let (started, mut info) = (Instant::now(), Info::default());
        self.send(Command::Go(go))?;
        let allowed = go.movetime.or(clock).unwrap_or_default();
        let best = self.wait_for("bestmove", allowed, |reply| {
            match reply {
                Reply::BestMove(best) => return Some(best),
                Reply::Info(latest) if latest.nodes > 0 => info = latest,
                _ => {}
            }
            None
        })?;
        let best = best.context("it found no move in a game that is not over")?;
        Ok(Thought { best, info, took: started.elapsed() })
    }

    fn spawn(entrant: &'a Entrant, patience: Duration) -> anyhow::Result<Engine<'a>> {
        let mut child = entrant.process()?.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        // A pipe cannot be read with a time limit, and a channel can.
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        let name = entrant.command.clone();
        Ok(Engine { entrant, name, takes_seed: false, patience, child, input, lines })
    }

    /// Options are checked here, since an engine would only remark on a bad one and play on.
    fn set_up(mut self) -> anyhow::Result<Engine<'a>> {
        let (mut name, mut offered) = (self.name.clone(), Vec::new());
        self.send(Command::Ugi)?;
        self.wait_for("ugiok", Duration::ZERO, |reply| {
            match reply {
                Reply::UgiOk => return Some(()),
                Reply::Name(given) => name = given,
                Reply::Option(spec) => offered.push(spec),
                _ => {}
            }
            None
        })?;
        self.name = name;
        self.takes_seed = offered.iter().any(|spec| spec.name == OptionSpec::SEED);
        for (name, value) in &self.entrant.options {
            let (name, _) = OptionSpec::check(&offered, name, value)?;
            self.takes_seed &= name != OptionSpec::SEED;
            self.send(Command::SetOption { name: name.to_owned(), value: value.clone() })?;
        }
        Ok(self)
    }

    fn send(&mut self, command: Command) -> anyhow::Result<()> {
        self.input.write_all(format!("{command}\n").as_bytes()).map_err(|_| self.gone())
    }

    /// Hands each reply to `read` until that gives an answer. Unknown lines are passed over.
    fn wait_for<T>(
        &mut self,
        awaited: &str,
        allowed: Duration,
        mut read: impl FnMut(Reply) -> Option<T>,
    ) -> anyhow::Result<T> {
        let (started, most) = (Instant::now(), allowed + self.patience);
        while let Some(left) = most.checked_sub(started.elapsed()) {
            let line = match self.lines.recv_timeout(left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(self.gone()),
            };
            match line.parse().map(&mut read) {
                Ok(Some(answer)) => return Ok(answer),
                Err(unreadable) if line.starts_with(awaited) => bail!(unreadable),
                _ => {}
            }
        }
        bail!("it hung: no {awaited} came within {most:.1?}")
    }

    fn gone(&mut self) -> anyhow::Error {
        match self.end() {
            Ok(status) => anyhow!("it ended early ({status})"),
            Err(error) => error.into(),
        }
    }

    fn end(&mut self) -> std::io::Result<std::process::ExitStatus> {
        let started = Instant::now();
        while self.child.try_wait()?.is_none() && started.elapsed() < TIME_TO_EXIT {
            thread::sleep(Duration::from_millis(2));
        }
        self.child.kill()?;
        self.child.wait()
    }
}

impl Drop for Engine<'_> {
    fn drop(&mut self) {
        let _ = self.send(Command::Quit);
        let _ = self.end();
    }
}
