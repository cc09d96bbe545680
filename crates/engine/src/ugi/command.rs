//! The lines that an engine is sent.

use std::{fmt, str::FromStr, time::Duration};

use sholo_guti_rules::{Game, Move, Position, Side};

use super::words::{BadLine, Words, quoted};

/// A line sent to an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Ugi,
    IsReady,
    SetOption {
        name: String,
        value: String,
    },
    NewGame,
    /// The whole game, since repetition depends on the earlier positions.
    Position(Game),
    Go(Go),
    Stop,
    Query(Query),
    Quit,
}

/// The limits on a search, which ends at the first that it reaches. With none it is infinite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Go {
    /// What is left on each side's game clock, the Soldiers' first.
    pub time: [Option<Duration>; 2],
    /// What each side's clock gains with a move.
    pub increment: [Option<Duration>; 2],
    pub movetime: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    P1Turn,
    GameOver,
    Result,
}

impl Go {
    /// A side's time and its increment, if it plays on a clock.
    pub fn clock(&self, side: Side) -> Option<(Duration, Duration)> {
        Some((self.time[side as usize]?, self.increment[side as usize].unwrap_or_default()))
    }

    /// Whether only `stop` ends a search by `side`.
    pub fn is_infinite(&self, side: Side) -> bool {
        self.clock(side).is_none() && (self.movetime, self.depth, self.nodes) == (None, None, None)
    }

    fn read(words: &mut Words) -> Result<Go, BadLine> {
        let (mut go, mut infinite) = (Go::default(), false);
        while let Some(field) = words.next() {
            match field {
                "p1time" => go.time[0] = Some(words.clock(field)?),
                "p2time" => go.time[1] = Some(words.clock(field)?),
                "p1inc" => go.increment[0] = Some(words.millis(field)?),
                "p2inc" => go.increment[1] = Some(words.millis(field)?),
                "movetime" => go.movetime = Some(words.millis(field)?),
                "depth" => go.depth = Some(words.small_count(field)?.max(1)),
                "nodes" => go.nodes = Some(words.count(field)?),
                "infinite" => infinite = true,
                // Some runners send it, but this game's clocks are never topped up.
                "movestogo" => drop(words.count(field)?),
                _ => return Err(BadLine(format!("go has no limit {}", quoted(field)))),
            }
        }
        Ok(if infinite { Go::default() } else { go })
    }
}

impl Query {
    const ALL: [Query; 3] = [Query::P1Turn, Query::GameOver, Query::Result];

    fn name(self) -> &'static str {
        match self {
            Query::P1Turn => "p1turn",
            Query::GameOver => "gameover",
            Query::Result => "result",
        }
    }

    fn read(words: &mut Words) -> Result<Query, BadLine> {
        let named = Query::ALL.into_iter().find(|query| words.eat(query.name()));
        named.ok_or_else(|| BadLine("query needs p1turn, gameover or result".into()))
    }
}

fn read_option(words: &mut Words) -> Result<Command, BadLine> {
    let name = if words.eat("name") { words.until("value") } else { String::new() };
    if name.is_empty() || !words.eat("value") {
        return Err(BadLine("an option is set with: setoption name N value V".into()));
    }
    Ok(Command::SetOption { name, value: words.rest() })
}

fn read_game(words: &mut Words) -> Result<Game, BadLine> {
    let start = match words.next() {
        Some("startpos") => Position::START,
        Some("fen") => {
            let text = words.until("moves");
            text.parse().map_err(|why| BadLine(format!("not a position: {why}")))?
        }
        _ => return Err(BadLine("position needs startpos or fen".into())),
    };
    let mut game = Game::from_position(start);
    if words.eat("moves") {
        for (word, turn) in words.zip(1_u32..) {
            let refused = |why: &dyn fmt::Display| {
                BadLine(format!("move {turn}, {}, is refused: {why}", quoted(word)))
            };
            let mv: Move = word.parse().map_err(|why| refused(&why))?;
            game.play(mv).map_err(|why| refused(&why))?;
        }
    }
    Ok(game)
}

impl FromStr for Command {
    type Err = BadLine;

    fn from_str(line: &str) -> Result<Command, BadLine> {
        let mut words = Words::new(line);
        let command = match words.next().unwrap_or_default() {
            "ugi" => Command::Ugi,
            "isready" => Command::IsReady,
            "setoption" => read_option(&mut words)?,
            "uginewgame" => Command::NewGame,
            "position" => Command::Position(read_game(&mut words)?),
            "go" => Command::Go(Go::read(&mut words)?),
            "stop" => Command::Stop,
            "query" => Command::Query(Query::read(&mut words)?),
            "quit" => Command::Quit,
            unknown => return Err(BadLine(format!("unknown command {}", quoted(unknown)))),
        };
        words
            .next()
            .map_or(Ok(command), |extra| Err(BadLine(format!("unexpected {}", quoted(extra)))))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Command::Ugi => f.write_str("ugi"),
            Command::IsReady => f.write_str("isready"),
            Command::SetOption { name, value } => write!(f, "setoption name {name} value {value}"),
            Command::NewGame => f.write_str("uginewgame"),
            Command::Position(game) => write_game(f, game),
            Command::Go(go) => write_go(f, go),
            Command::Stop => f.write_str("stop"),
            Command::Query(query) => write!(f, "query {}", query.name()),
            Command::Quit => f.write_str("quit"),
        }
    }
}

fn write_game(f: &mut fmt::Formatter, game: &Game) -> fmt::Result {
    match game.start() {
        Position::START => f.write_str("position startpos")?,
        start => write!(f, "position fen {start}")?,
    }
    if !game.moves().is_empty() {
        f.write_str(" moves")?;
    }
    game.moves().iter().try_for_each(|mv| write!(f, " {mv}"))
}

fn write_go(f: &mut fmt::Formatter, go: &Go) -> fmt::Result {
    if *go == Go::default() {
        return f.write_str("go infinite");
    }
    let millis = |time: Option<Duration>| time.map(|time| time.as_millis());
    let fields = [
        ("p1time", millis(go.time[0])),
        ("p2time", millis(go.time[1])),
        ("p1inc", millis(go.increment[0])),
        ("p2inc", millis(go.increment[1])),
        ("movetime", millis(go.movetime)),
        ("depth", go.depth.map(u128::from)),
        ("nodes", go.nodes.map(u128::from)),
    ];
    f.write_str("go")?;
    let mut given = fields.into_iter().filter_map(|(field, value)| Some((field, value?)));
    given.try_for_each(|(field, value)| write!(f, " {field} {value}"))
}
