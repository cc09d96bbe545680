//! What falls due: the weekly tournament's reminder and start, and the end of any
//! tournament that has been forgotten.

use sholo_guti_model::{Event, Notification, TournamentId, tournament::Alarm};
use sholo_guti_store::Error;

use super::weekly::announce;
use crate::{changes::Change, lifecycle::tournament};

/// Acts on a tournament's alarm, if it is due.
pub(super) async fn ring(change: &mut Change<'_>, id: TournamentId) -> Result<(), Error> {
    let (alarm, it) = tournament::edit(change, id, |whole, now| Ok(whole.ring(now))).await?;
    match (alarm, &it.weekly) {
        (Some(Alarm::Remind), _) if change.now.wall < it.held_at => {
            for player in change.tx.subscribers_among(&it.expected_players()).await? {
                change.emit(Event::Notify(player, Notification::WeeklySoon { tournament: id }));
            }
            Ok(())
        }
        (Some(Alarm::Begin), Some(this)) => {
            announce(change, this.weekly.clone(), it.held_at.max(change.now.wall)).await
        }
        _ => Ok(()),
    }
}
