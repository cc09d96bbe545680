//! Reads commands and answers them, for any player.

use std::{
    io::{self, BufRead, Read, Write},
    ops::ControlFlow,
    sync::{Mutex, OnceLock, PoisonError},
    thread,
};

use sholo_guti_rules::{Game, Outcome, Side};

use super::{
    BadLine, Command, OptionSpec, Player, Query, Reply, Response,
    worker::{SendReply, Worker},
};

/// The longest line read: several times the `position` line of the longest legal game.
const MAX_LINE_BYTES: usize = 64 << 10;

const AUTHOR: &str = "the Sholo Guti project";

/// Serves a player until `quit` or the end of the input.
pub fn serve(
    player: &mut dyn Player,
    mut input: impl BufRead,
    output: impl Write + Send,
) -> io::Result<()> {
    let (output, failure) = (Mutex::new(output), OnceLock::new());
    let send = |reply: Reply| {
        let mut output = output.lock().unwrap_or_else(PoisonError::into_inner);
        let sent = output.write_all(format!("{reply}\n").as_bytes()).and_then(|()| output.flush());
        sent.map_err(|error| failure.set(error)).is_ok()
    };
    thread::scope(|scope| {
        let (name, options) = (player.name(), player.options());
        let worker = Worker::spawn(scope, player, &send)?;
        let mut session = Session { name, options, game: Game::new(), worker, send: &send };
        while failure.get().is_none()
            && let Some(line) = read_line(&mut input)?
        {
            match line.and_then(|line| session.handle(&line)) {
                Ok(ControlFlow::Break(())) => break,
                Ok(ControlFlow::Continue(())) => {}
                Err(bad) => session.send(Reply::Message(bad.to_string())),
            }
        }
        io::Result::Ok(())
    })?;
    failure.into_inner().map_or(Ok(()), Err)
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, BadLine>>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(BadLine(format!("a line has at most {MAX_LINE_BYTES} bytes")))));
    }
    Ok(Some(Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned())))
}

struct Session<'out> {
    name: String,
    options: Vec<OptionSpec>,
    game: Game,
    worker: Worker<'out>,
    send: SendReply<'out>,
}

impl Session<'_> {
    fn send(&self, reply: Reply) {
        (self.send)(reply);
    }

    /// Carries out one line. A line that is refused changes nothing.
    fn handle(&mut self, line: &str) -> Result<ControlFlow<()>, BadLine> {
        if line.trim().is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        match line.parse()? {
            Command::Ugi => self.introduce(),
            Command::IsReady => {
                self.worker.wait_unless_searching();
                self.send(Reply::ReadyOk);
            }
            Command::SetOption { name, value } => {
                let (name, value) = OptionSpec::check(&self.options, &name, &value)?;
                let (name, send) = (name.to_owned(), self.send);
                self.worker.queue(move |player| {
                    if let Err(reason) = player.set_option(&name, value) {
                        send(Reply::Message(reason));
                    }
                });
            }
            Command::NewGame => {
                self.game = Game::new();
                self.worker.queue(|player| player.new_game());
            }
            Command::Position(game) => self.game = game,
            Command::Go(go) => {
                let side = self.game.position().turn();
                if go.is_infinite(side)
                    && go.clock(!side).is_some()
                    && self.game.outcome().is_none()
                {
                    return Err(BadLine(format!("go needs p{}time", side as u8 + 1)));
                }
                self.worker.search(self.game.clone(), go);
            }
            Command::Stop => self.worker.stop(),
            Command::Query(query) => self.send(Reply::Response(answer(query, &self.game))),
            Command::Quit => {
                self.worker.stop();
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn introduce(&self) {
        self.send(Reply::Name(self.name.clone()));
        self.send(Reply::Author(AUTHOR.to_owned()));
        self.options.iter().for_each(|option| self.send(Reply::Option(option.clone())));
        self.send(Reply::UgiOk);
    }
}

fn answer(query: Query, game: &Game) -> Response {
    match query {
        Query::P1Turn => (game.position().turn() == Side::Soldiers).into(),
        Query::GameOver => game.outcome().is_some().into(),
        Query::Result => match game.outcome().map(Outcome::winner) {
            Some(Some(Side::Soldiers)) => Response::P1Win,
            Some(Some(Side::T3rminators)) => Response::P2Win,
            Some(None) => Response::Draw,
            None => Response::None,
        },
    }
}
