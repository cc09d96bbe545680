//! The operator's commands, beside the running node.

use std::time::Duration;

use anyhow::{Context, bail};
use nix::sys::{
    resource::{UsageWho, getrusage},
    time::TimeValLike,
};

use super::{Figures, Table, milliseconds, stage::Stage};
use crate::{seed::HEAVY_PLAYERS, services::output};

pub fn time_all(stage: &Stage, figures: &mut Figures) -> anyhow::Result<()> {
    let made = stage.site.command().args(["tournaments", "weekly"]).output()?.stdout;
    let made = String::from_utf8(made)?;
    let weekly = made
        .split(|c: char| !c.is_ascii_alphanumeric())
        .rfind(|word| word.len() == 8 && made.contains(&format!("is {word},")))
        .context("no weekly tournament")?;
    for command in commands(stage, &[])? {
        let (heavy, spare) = (HEAVY_PLAYERS[0].name(), stage.spare().name());
        let arguments = match &*command {
            // Filling the site has timed the second.
            "serve" | "restore" => continue,
            "backup" => "nightly".to_owned(),
            "players show"
            | "players export"
            | "players void"
            | "players ban"
            | "players unban"
            | "players reset-password" => heavy,
            "players delete" => HEAVY_PLAYERS[3].name(),
            "players pupils" => "সুমাইয়া".to_owned(),
            "players rename" => format!("{spare} renamed"),
            "players role" => format!("{spare} moderator"),
            "games clear" => "12345678".to_owned(),
            "tournaments list" | "tournaments unlist" => weekly.to_owned(),
            "tournaments weekly" => "saturday 20:00 Asia/Dhaka".to_owned(),
            "words refuse" | "words doubt" | "words remove" => "grumble".to_owned(),
            "players pairs" | "games damaged" | "words list" | "retry-certificate" => String::new(),
            _ => bail!("give `{command}` its arguments in {}", file!()),
        };
        let mut run = stage.site.command();
        run.current_dir(stage.site.folder.path())
            .args(format!("{command} {arguments}").split_whitespace());
        let before = childrens_cpu()? + stage.meter.read()?;
        // No game is damaged, so that one command is timed as it refuses.
        if let Err(error) = output(&mut run)
            && command != "games clear"
        {
            return Err(error.context(command));
        }
        figures.insert(
            (Table::NoTarget, format!("sholo-guti {command}")),
            milliseconds(childrens_cpu()? + stage.meter.read()? - before),
        );
    }
    Ok(())
}

/// The commands under these words that use the database.
fn commands(stage: &Stage, words: &[&str]) -> anyhow::Result<Vec<String>> {
    let help = output(stage.site.command().args(words).arg("--help"))?;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names: Vec<_> = listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect();
    if names.is_empty() {
        return Ok(Vec::from_iter(help.contains("--database").then(|| words.join(" "))));
    }
    let below = names.into_iter().map(|name| commands(stage, &[words, &[name]].concat()));
    Ok(below.collect::<anyhow::Result<Vec<_>>>()?.concat())
}

fn childrens_cpu() -> anyhow::Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok(Duration::from_micros(
        (usage.user_time() + usage.system_time()).num_microseconds().try_into()?,
    ))
}
