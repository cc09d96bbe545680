//! The lines that an engine sends.

use std::{fmt, str::FromStr, time::Duration};

use sholo_guti_rules::Move;

use super::{
    OptionSpec,
    words::{BadLine, Words, quoted},
};

/// A line sent by an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Name(String),
    Author(String),
    Option(OptionSpec),
    UgiOk,
    ReadyOk,
    Info(Info),
    /// `info string`: text for a person.
    Message(String),
    /// The chosen move, or `None` in a finished game.
    BestMove(Option<Move>),
    Response(Response),
}

/// How far a search has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Info {
    pub depth: u32,
    pub score: Score,
    pub nodes: u64,
    pub time: Duration,
    pub pv: Vec<Move>,
}

/// A score for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// An estimate, in hundredths of a piece.
    Cp(i32),
    /// A win in so many of its own moves, or a loss if negative.
    Mate(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    True,
    False,
    P1Win,
    P2Win,
    Draw,
    None,
}

impl Score {
    /// A forced end after so many turns of both sides together.
    pub fn forced_end(wins: bool, turns: u32) -> Score {
        let moves = turns.div_ceil(2).cast_signed();
        Score::Mate(if wins { moves } else { -moves })
    }
}

impl Default for Score {
    fn default() -> Score {
        Score::Cp(0)
    }
}

impl Response {
    const NAMES: [(Response, &str); 6] = [
        (Response::True, "true"),
        (Response::False, "false"),
        (Response::P1Win, "p1win"),
        (Response::P2Win, "p2win"),
        (Response::Draw, "draw"),
        (Response::None, "none"),
    ];

    fn read(words: &mut Words) -> Result<Response, BadLine> {
        let named = Response::NAMES.into_iter().find(|(_, name)| words.eat(name));
        named.map(|(response, _)| response).ok_or_else(|| BadLine("unknown response".into()))
    }
}

impl From<bool> for Response {
    fn from(truth: bool) -> Response {
        if truth { Response::True } else { Response::False }
    }
}

impl Info {
    /// Reads an `info` line. Other engines leave fields out and add their own, so both are allowed.
    fn read(words: &mut Words) -> Result<Info, BadLine> {
        let (mut info, mut nps) = (Info::default(), 0);
        let small = |number: i64| number.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        while let Some(field) = words.next() {
            match field {
                "depth" => info.depth = words.small_count(field)?,
                "cp" => info.score = Score::Cp(small(words.number(field)?)),
                "mate" => info.score = Score::Mate(small(words.number(field)?)),
                "nodes" => info.nodes = words.count(field)?,
                "time" => info.time = words.millis(field)?,
                "nps" => nps = words.count(field)?,
                "pv" => info.pv = words.map_while(|word| word.parse().ok()).collect(),
                "string" => break,
                _ => {}
            }
        }
        // The rate gives the time of a short search more finely than whole milliseconds do.
        if info.nodes > 0
            && let Ok(time) = Duration::try_from_secs_f64(info.nodes as f64 / nps as f64)
        {
            info.time = time;
        }
        Ok(info)
    }
}

impl FromStr for Reply {
    type Err = BadLine;

    fn from_str(line: &str) -> Result<Reply, BadLine> {
        let mut words = Words::new(line);
        Ok(match words.next().unwrap_or_default() {
            "id" if words.eat("name") => Reply::Name(words.rest()),
            "id" if words.eat("author") => Reply::Author(words.rest()),
            "option" => Reply::Option(OptionSpec::read(&mut words)?),
            "ugiok" => Reply::UgiOk,
            "readyok" => Reply::ReadyOk,
            "info" if words.eat("string") => Reply::Message(words.rest()),
            "info" => Reply::Info(Info::read(&mut words)?),
            "bestmove" if words.eat("none") => Reply::BestMove(None),
            "bestmove" => {
                let word = words.next().unwrap_or_default();
                let unreadable = |why| BadLine(format!("{} is not a move: {why}", quoted(word)));
                Reply::BestMove(Some(word.parse().map_err(unreadable)?))
            }
            "response" => Reply::Response(Response::read(&mut words)?),
            unknown => return Err(BadLine(format!("unknown reply {}", quoted(unknown)))),
        })
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Reply::Name(name) => write!(f, "id name {name}"),
            Reply::Author(author) => write!(f, "id author {author}"),
            Reply::Option(spec) => write!(f, "option {spec}"),
            Reply::UgiOk => f.write_str("ugiok"),
            Reply::ReadyOk => f.write_str("readyok"),
            Reply::Info(info) => write!(f, "info {info}"),
            // A message may quote the sender, and must stay one printable line.
            Reply::Message(text) => {
                write!(f, "info string {}", text.replace(char::is_control, "\u{fffd}"))
            }
            Reply::BestMove(Some(mv)) => write!(f, "bestmove {mv}"),
            Reply::BestMove(None) => f.write_str("bestmove none"),
            Reply::Response(response) => {
                write!(f, "response {}", Response::NAMES[*response as usize].1)
            }
        }
    }
}

impl fmt::Display for Info {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Info { depth, score, nodes, time, pv } = self;
        let score = match score {
            Score::Cp(hundredths) => format!("cp {hundredths}"),
            Score::Mate(moves) => format!("mate {moves}"),
        };
        let (millis, nps) =
            (time.as_millis(), u128::from(*nodes) * 1_000_000 / time.as_micros().max(1));
        write!(f, "depth {depth} score {score} nodes {nodes} time {millis} nps {nps} pv")?;
        pv.iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}
