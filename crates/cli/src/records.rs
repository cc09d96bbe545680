//! Reads the games of a record, for the commands that take one.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    path::Path,
};

use anyhow::{Context, ensure};
use sholo_guti_rules::record::{Reader, Record, Verdict};

/// Visits each game of `file` with its number, as it is read. `-` is standard input.
pub fn for_each(
    file: &Path,
    mut visit: impl FnMut(u64, &Record) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (source, name): (Box<dyn BufRead>, String) = if file.as_os_str() == "-" {
        (Box::new(io::stdin().lock()), "standard input".to_owned())
    } else {
        let name = file.display().to_string();
        let opened = File::open(file).with_context(|| format!("cannot open {name}"))?;
        (Box::new(BufReader::new(opened)), name)
    };
    let mut games = Reader::new(source).peekable();
    ensure!(games.peek().is_some(), "{name} holds no game");
    for (record, number) in games.zip(1_u64..) {
        let record = record.with_context(|| format!("{name}, game {number}"))?;
        visit(number, &record)?;
        if let Some(decided) = contradicted(&record) {
            let stated = record.verdict();
            let warning = format!("the record says {stated}, but the board decides {decided}");
            let _ = writeln!(io::stderr(), "warning: {name}, game {number}: {warning}");
        }
    }
    Ok(())
}

/// The board's result, if the record states another.
fn contradicted(record: &Record) -> Option<Verdict> {
    let decided = Verdict::from(Some(record.game().outcome()?));
    (![decided, Verdict::Other].contains(&record.verdict())).then_some(decided)
}
