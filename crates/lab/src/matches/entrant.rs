//! One side of a match: how its engine is started and set up.

use std::{env, fs, process::Command};

use anyhow::{Context, bail};

use super::limit::Limit;

/// Commands that stand for the lab's own engines.
const BUILT_IN: [&str; 2] = ["baseline", "random"];

pub struct Entrant {
    /// `first` or `second`.
    pub role: &'static str,
    pub command: String,
    pub options: Vec<(String, String)>,
    pub limit: Limit,
}

impl Entrant {
    pub fn process(&self) -> anyhow::Result<Command> {
        let (program, args) = if BUILT_IN.contains(&self.command.as_str()) {
            (env::current_exe()?, vec![self.command.clone()])
        } else {
            let mut words =
                shlex::split(&self.command).context("a quote in the command is open")?;
            if words.is_empty() {
                bail!("the command is empty");
            }
            (words.remove(0).into(), words)
        };
        let mut process = Command::new(program);
        process.args(args);
        Ok(process)
    }

    /// The limit and the options.
    pub fn conditions(&self) -> String {
        let options = self.options.iter().map(|(name, value)| format!(", {name}={value}"));
        format!("{}{}", self.limit, options.collect::<String>())
    }

    /// All that decides how it plays. A program given by its path adds its checksum, so that a
    /// match is never resumed with a different build.
    pub fn settings(&self) -> String {
        let program = shlex::split(&self.command).and_then(|words| words.into_iter().next());
        let build = program.filter(|path| path.contains('/')).and_then(|path| fs::read(path).ok());
        let checksum = build.map(|bytes| format!(", build {:08x}", crc32fast::hash(&bytes)));
        format!("{}, {}{}", self.command, self.conditions(), checksum.unwrap_or_default())
    }
}
