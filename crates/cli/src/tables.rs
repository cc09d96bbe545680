//! `sholo-guti tables`: builds the six-piece endgame tables, and finds them for other commands.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use sholo_guti_engine::endings::{Class, Endings, MOST_PIECES, solve};
use sholo_guti_rules::QUIET_TURNS_TO_DRAW;

#[derive(clap::Args)]
pub struct Folder {
    /// The folder of the six-piece endgame tables [default: in your data folder]
    #[arg(long, env = "GUTI_TABLES", value_name = "FOLDER")]
    tables: Option<PathBuf>,
}

impl Folder {
    pub fn path(&self) -> Option<PathBuf> {
        self.tables.clone().or_else(|| Some(crate::data_folder()?.join("tables")))
    }

    /// The built-in tables and the sound ones in the folder. The rest are reported.
    pub fn endings(&self) -> Endings {
        let mut endings = Endings::built_in();
        for error in self.path().map(|folder| endings.load(&folder)).unwrap_or_default() {
            let _ = writeln!(io::stderr(), "warning: {error}");
        }
        endings
    }
}

pub fn run(folder: Folder) -> anyhow::Result<()> {
    let path = folder.path().context("there is no data folder; give --tables")?;
    fs::create_dir_all(&path).with_context(|| format!("cannot make {}", path.display()))?;
    let endings = folder.endings();
    let missing =
        |class: &Class| [*class, class.reversed()].iter().any(|&c| endings.table(c).is_none());
    for class in Class::pairs_with_pieces(MOST_PIECES).filter(missing) {
        let style =
            ProgressStyle::with_template("{msg} {wide_bar} turn {pos} of {len}, {elapsed}")?;
        let bar = ProgressBar::new(QUIET_TURNS_TO_DRAW.into()).with_style(style);
        bar.set_message(class.to_string());
        for table in solve(class, &endings, || bar.inc(1)) {
            table.save(&path)?;
        }
        bar.finish_and_clear();
        let _ = writeln!(io::stderr(), "solved {class} in {:.0?}", bar.elapsed());
    }
    Ok(writeln!(io::stdout(), "The six-piece tables are in {}", path.display())?)
}
