//! The match's `.pdn` file. Games are appended as they end, so that a stopped match resumes.

use std::{
    collections::HashSet,
    fs::File,
    io::{Read, Write},
    path::Path,
};

use anyhow::{Context, bail, ensure};
use sholo_guti_rules::{
    Game,
    record::{Reader, Record},
};

use super::played::Played;

/// Tags that every game carries, and that hold all that decides how the games go.
pub type Settings = [(&'static str, String); 3];

pub struct Journal {
    file: File,
    settings: Settings,
}

impl Journal {
    /// Also gives the games that the file holds. A file that is refused is left as it was.
    pub fn open(path: &Path, settings: Settings) -> anyhow::Result<(Journal, Vec<Played>)> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().context("another match is writing to it")?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;

        let mut model = Record::new(Game::new(), None);
        settings.iter().try_for_each(|(name, value)| model.set_tag(name, value))?;
        let (whole, torn) = bytes.split_at(end_of_whole_games(&bytes));
        let (mut games, mut numbers) = (Vec::new(), HashSet::new());
        for record in Reader::new(whole) {
            let record = record?;
            for (name, _) in &settings {
                let [held, wanted] =
                    [&record, &model].map(|record| record.tag(name).unwrap_or("nothing"));
                ensure!(
                    held == wanted,
                    "it holds another match: {name} is `{held}`, not `{wanted}`"
                );
            }
            let game = Played::from_record(&record)?;
            ensure!(numbers.insert(game.number), "it holds game {} twice", game.number);
            games.push(game);
        }
        if !torn.is_empty() {
            let heading: String =
                model.to_string().split_inclusive('\n').take(1 + settings.len()).collect();
            if !torn.iter().zip(heading.as_bytes()).all(|(held, wanted)| held == wanted) {
                bail!("it ends with something that this match did not write");
            }
            eprintln!("The last game in {} was cut short, and is played again.", path.display());
            file.set_len(whole.len() as u64)?;
        }
        Ok((Journal { file, settings }, games))
    }

    pub fn append(&mut self, game: &Played, titles: &[String; 2]) -> anyhow::Result<()> {
        let text = format!("{}\n", game.to_record(&self.settings, titles)?);
        self.file.write_all(text.as_bytes()).context("cannot save a game")
    }
}

/// A game is whole once a blank line follows its result. The other blank line follows its tags.
fn end_of_whole_games(bytes: &[u8]) -> usize {
    let ends_game = |three: &[u8]| matches!(three, [last, b'\n', b'\n'] if *last != b']');
    bytes.windows(3).rposition(ends_game).map_or(0, |start| start + 3)
}
