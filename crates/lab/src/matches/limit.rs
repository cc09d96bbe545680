//! How long an engine may think.

use std::{fmt, num::NonZeroU32, str::FromStr, time::Duration};

use sholo_guti_engine::ugi::Go;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    MoveTime(Duration),
    Nodes(u32),
    Depth(u32),
    Clock { base: Duration, increment: Duration },
}

impl Limit {
    /// The limit on each move. A clock runs from move to move, and the game keeps it.
    pub fn for_each_move(self) -> Go {
        match self {
            Limit::MoveTime(time) => Go { movetime: Some(time), ..Go::default() },
            Limit::Nodes(nodes) => Go { nodes: Some(nodes.into()), ..Go::default() },
            Limit::Depth(depth) => Go { depth: Some(depth), ..Go::default() },
            Limit::Clock { .. } => Go::default(),
        }
    }

    /// The time at the start, and the increment.
    pub fn clock(self) -> Option<(Duration, Duration)> {
        match self {
            Limit::Clock { base, increment } => Some((base, increment)),
            _ => None,
        }
    }

    fn read(text: &str) -> Option<Limit> {
        let (kind, amount) = text.split_once('=')?;
        let count = || amount.parse().ok().map(NonZeroU32::get);
        let seconds = |text: &str| {
            let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
            seconds.map(Duration::from_secs_f64)
        };
        match kind {
            "movetime" => Some(Limit::MoveTime(Duration::from_millis(count()?.into()))),
            "nodes" => count().map(Limit::Nodes),
            "depth" => count().map(Limit::Depth),
            "clock" => {
                let (base, increment) = amount.split_once('+').unwrap_or((amount, "0"));
                let base = seconds(base).filter(|base| !base.is_zero())?;
                Some(Limit::Clock { base, increment: seconds(increment)? })
            }
            _ => None,
        }
    }
}

impl FromStr for Limit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Limit, &'static str> {
        Limit::read(text).ok_or("a limit is like movetime=50, nodes=20000, depth=4 or clock=10+0.1")
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Limit::MoveTime(time) => write!(f, "movetime={}", time.as_millis()),
            Limit::Nodes(nodes) => write!(f, "nodes={nodes}"),
            Limit::Depth(depth) => write!(f, "depth={depth}"),
            Limit::Clock { base, increment } => {
                write!(f, "clock={}+{}", base.as_secs_f64(), increment.as_secs_f64())
            }
        }
    }
}
