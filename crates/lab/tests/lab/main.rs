//! The lab, run as its users run it. Every match here is seeded and limited by depth or nodes.

#[cfg(unix)]
mod breakdowns;
mod results;
mod resuming;
mod training;

use std::{fs, path::PathBuf, process::Command};

use sholo_guti_rules::record::{Reader, Record};
use tempfile::TempDir;

/// A folder to run matches in, which all save their games to one file.
struct Hall(TempDir);

struct Ran {
    succeeded: bool,
    summary: String,
    log: String,
}

impl Hall {
    fn new() -> Hall {
        Hall(TempDir::new().unwrap())
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("match.pdn")
    }

    fn attempt(&self, args: &str) -> Ran {
        let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
        lab.current_dir(&self.0).args(["match", "--out", "match.pdn"]);
        let output = lab.args(shlex::split(args).unwrap()).output().unwrap();
        let [summary, log] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Ran { succeeded: output.status.success(), summary, log }
    }

    fn play(&self, args: &str) -> Ran {
        let ran = self.attempt(args);
        assert!(ran.succeeded, "{}", ran.log);
        ran
    }

    #[track_caller]
    fn fails(&self, args: &str, causes: &[&str]) {
        let ran = self.attempt(args);
        assert!(
            !ran.succeeded && causes.iter().all(|cause| ran.log.contains(cause)),
            "{}",
            ran.log
        );
    }

    /// The saved games, by number.
    fn records(&self) -> Vec<Record> {
        let bytes = fs::read(self.file()).unwrap();
        let mut records: Vec<Record> = Reader::new(&bytes[..]).map(Result::unwrap).collect();
        records.sort_by_key(|record| record.tag("Round").unwrap().parse::<u32>().unwrap());
        records
    }
}

impl Ran {
    fn row(&self, label: &str) -> &str {
        let row = self.summary.lines().find_map(|line| line.strip_prefix(&format!("{label}  ")));
        row.unwrap_or_else(|| panic!("no {label} in\n{}", self.summary)).trim()
    }
}
