//! A tournament's game as a record.

use sholo_guti_rules::record::Record;

use super::Tournament;
use crate::game::GameState;

impl Tournament {
    /// The record of a game of the round at this index, with the names that the tournament shows.
    pub fn record_of(&self, round: usize, game: &GameState) -> Record {
        let mut record = game.record();
        let mut boards = (1..).zip(&self.rounds[round].boards);
        if let Some((number, board)) = boards.find(|(_, board)| board.game == Some(game.id)) {
            let [soldiers, t3rminators] = board.players.map(|at| self.participants[at].name());
            for (tag, value) in [
                ("Event", &*self.settings.name),
                ("Round", &format!("{}.{number}", round + 1)),
                ("Soldiers", soldiers),
                ("T3rminators", t3rminators),
            ] {
                // The record is of use without a name that is too long for a tag.
                let _ = record.set_tag(tag, value);
            }
        }
        record
    }
}
