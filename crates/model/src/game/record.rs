//! A stored game as a record.

use jiff::tz::Offset;
use sholo_guti_rules::{Side, record::Record};

use super::GameState;

impl GameState {
    /// The game as a record, with its date and its players.
    pub fn record(&self) -> Record {
        let date = Offset::UTC.to_datetime(self.started_at.timestamp()).strftime("%Y.%m.%d");
        let mut record = Record::new(self.game.clone(), self.outcome());
        for (tag, value) in [
            ("Date", &date.to_string()),
            ("Soldiers", &self.seat(Side::Soldiers).name),
            ("T3rminators", &self.seat(Side::T3rminators).name),
        ] {
            // Only a damaged name is too long for a tag, and the record is of use without it.
            let _ = record.set_tag(tag, value);
        }
        for side in Side::BOTH {
            if self.seat(side).is_bot {
                let _ = record.mark_program(side);
            }
        }
        if self.is_voided {
            let _ = record.set_tag("Voided", "yes");
        }
        record
    }
}
