//! Storing a tournament.

use sholo_guti_model::{
    PlayerId, TournamentId,
    time::WallTime,
    tournament::{Bar, Tournament},
};

use super::rows::{BoardRow, ParticipantRow, TournamentRow};
use crate::{StoreError, Transaction};

/// SQL that does what `Tournament::mark_changed` does to the version, at the time `$2`.
pub(super) const NEXT_VERSION: &str =
    "version = CASE WHEN version < $2 THEN $2 ELSE version + 1 END";

impl Transaction {
    /// Stores what differs from `before`, which is the tournament as this transaction read it.
    /// A tournament that is over comes with every participant's place on the podium.
    pub async fn save_tournament(
        &mut self,
        tournament: &Tournament,
        before: Option<&Tournament>,
        podium: Option<Vec<usize>>,
    ) -> Result<(), StoreError> {
        self.save(&[TournamentRow::of(tournament)]).await?;
        self.save(&changed_participants(tournament, before, podium)).await?;
        self.save(&changed_boards(tournament, before)).await
    }

    /// Removes a tournament. Its games stay.
    pub async fn remove_tournament(&mut self, id: TournamentId) -> Result<(), StoreError> {
        self.run(sqlx::query("DELETE FROM tournaments WHERE id = $1").bind(id.as_str()))
            .await
            .map(drop)
    }

    /// Gives these tournaments a new version.
    pub async fn renew_tournaments(
        &mut self,
        ids: &[TournamentId],
        now: WallTime,
    ) -> Result<(), StoreError> {
        let renew =
            self.with_list(&format!("UPDATE tournaments SET {NEXT_VERSION} WHERE id @listed"), ids);
        self.run(renew.bind(now.0)).await.map(drop)
    }

    /// Marks a player as removed by the staff, without reading the tournament.
    pub async fn bar(&mut self, id: TournamentId, player: PlayerId) -> Result<(), StoreError> {
        let bar = "UPDATE participants SET barred = 2 WHERE tournament_id = $1 AND player_id = $2";
        self.run(sqlx::query(bar).bind(id.as_str()).bind(player.0)).await.map(drop)
    }

    /// Removes every name that the player has typed for a tournament.
    pub async fn erase_aliases(&mut self, player: PlayerId) -> Result<(), StoreError> {
        let erase = sqlx::query("UPDATE participants SET alias = NULL WHERE player_id = $1");
        self.run(erase.bind(player.0)).await.map(drop)
    }
}

fn changed_participants(
    tournament: &Tournament,
    before: Option<&Tournament>,
    podium: Option<Vec<usize>>,
) -> Vec<ParticipantRow> {
    let stored = before.filter(|_| podium.is_none()).map_or(&[][..], |before| &before.participants);
    let numbered = tournament.participants.iter().enumerate();
    let changed = numbered.filter(|&(number, participant)| stored.get(number) != Some(participant));
    let rows = changed.map(|(number, participant)| {
        let (pass_hash, pass_expiry) = participant.pass.clone().unzip();
        ParticipantRow {
            tournament_id: tournament.id,
            number,
            player_id: participant.player,
            alias: participant.alias.clone(),
            status: participant.status,
            barred: participant.bar.map_or(0, |bar| if bar == Bar::Ban { 1 } else { 2 }),
            slot: participant.slot,
            roll_call: participant.answers_roll_call,
            pass_hash,
            pass_expiry,
            podium: podium.as_ref().map(|places| places[number]),
        }
    });
    rows.collect()
}

fn changed_boards(tournament: &Tournament, before: Option<&Tournament>) -> Vec<BoardRow> {
    let mut rows = Vec::new();
    for (at, round) in tournament.rounds.iter().enumerate() {
        let stored = before.and_then(|before| before.rounds.get(at));
        let new_bye = round.bye.filter(|_| stored.is_none());
        rows.extend(new_bye.map(|bye| BoardRow::bye(tournament.id, at + 1, bye)));
        for (index, board) in round.boards.iter().enumerate() {
            if stored.and_then(|stored| stored.boards.get(index)) != Some(board) {
                rows.push(BoardRow::of((tournament.id, at + 1, index + 1), board));
            }
        }
    }
    rows
}
