//! Reads the games of a record, for the commands that take one.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufRead, BufReader, Write},
    path::Path,
};

use anyhow::{Context, ensure};
use sholo_guti_rules::record::{Reader, Record, Verdict};

/// Visits each game of `file` with its number, as it is read. `-` is standard input.
///
/// A game that cannot be read is reported at once, and fails the command once the rest are done.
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
    let mut reader = Reader::new(source);
    let (mut games, mut broken) = (0, 0);
    while let Some(read) = reader.next() {
        games += 1;
        let report = |level: &str, what: &dyn Display| {
            let _ = writeln!(io::stderr(), "{level}: {name}, game {games}: {what}");
        };
        let Ok(record) = read.inspect_err(|error| report("error", error)) else {
            broken += 1;
            continue;
        };
        visit(games, &record)?;
        reader.warnings().iter().for_each(|warning| report("warning", warning));
        if let Some(decided) = contradicted(&record) {
            let stated = record.verdict();
            report(
                "warning",
                &format!("the record says {stated}, but the board decides {decided}"),
            );
        }
    }
    ensure!(games > 0, "{name} holds no game");
    for warning in reader.warnings() {
        let _ = writeln!(io::stderr(), "warning: {name}: {warning}");
    }
    ensure!(broken == 0, "{name}: {broken} of {games} could not be read");
    Ok(())
}

/// The board's result, if the record states another.
fn contradicted(record: &Record) -> Option<Verdict> {
    let decided = Verdict::from(Some(record.game().outcome()?));
    (![decided, Verdict::Other].contains(&record.verdict())).then_some(decided)
}
