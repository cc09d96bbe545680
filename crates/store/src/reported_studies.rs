//! Studies as they were when they were reported, which their owners can no longer change.

use sholo_guti_model::{PlayerId, moderation::KEPT_FOR, study::Study, time::ServiceTime};

use crate::{
    Connection, StoreError, Transaction,
    rows::{Row, row, select},
};

row! {
    pub struct ReportedStudy in "reported_studies" by "id" {
        id: String,
        player_id: PlayerId,
        key: String,
        removed: bool,
        expiry: ServiceTime,
        title: String,
        record: String,
    }
}

impl Connection {
    pub async fn reported_study(&mut self, id: &str) -> Result<Option<ReportedStudy>, StoreError> {
        self.optional(select::<ReportedStudy>("WHERE id = $1").bind(id), ReportedStudy::read).await
    }

    /// Whether the staff have removed this study of the player's, or another with its record.
    pub async fn was_removed(&mut self, study: &Study) -> Result<bool, StoreError> {
        let find = sqlx::query(
            "SELECT 1 FROM reported_studies
             WHERE player_id = $1 AND removed = 1 AND (key = $2 OR record = $3) LIMIT 1",
        );
        let find = find.bind(study.owner.0).bind(&study.key).bind(&study.text.record);
        Ok(!self.rows(find).await?.is_empty())
    }

    /// Whether the staff have removed any study of the player's after this time.
    pub async fn had_removal_after(
        &mut self,
        owner: PlayerId,
        time: ServiceTime,
    ) -> Result<bool, StoreError> {
        let find = sqlx::query(
            "SELECT 1 FROM reported_studies
             WHERE player_id = $1 AND removed = 1 AND expiry > $2 LIMIT 1",
        );
        Ok(!self.rows(find.bind(owner.0).bind((time + KEPT_FOR).0)).await?.is_empty())
    }
}

impl Transaction {
    /// Keeps a copy of the study until `expiry` at the latest, and returns the copy's id.
    pub async fn keep_reported_study(
        &mut self,
        study: Study,
        expiry: ServiceTime,
    ) -> Result<String, StoreError> {
        let id = study.fingerprint();
        let Study { owner: player_id, key, text, .. } = study;
        let (title, record) = (text.title, text.record);
        let copy =
            ReportedStudy { id: id.clone(), player_id, key, removed: false, expiry, title, record };
        self.insert_or("expiry = excluded.expiry", &[copy]).await.map(|()| id)
    }

    /// Marks every copy of the study as removed. Its year begins anew, so its expiry dates the removal.
    pub async fn mark_removed(
        &mut self,
        owner: PlayerId,
        key: &str,
        now: ServiceTime,
    ) -> Result<(), StoreError> {
        let mark = sqlx::query(
            "UPDATE reported_studies SET removed = 1, expiry = $3
             WHERE player_id = $1 AND key = $2 AND removed = 0",
        );
        self.run(mark.bind(owner.0).bind(key).bind((now + KEPT_FOR).0)).await.map(drop)
    }

    /// Removes the copies that no report names, but for those whose owner could share them again.
    pub(crate) async fn forget_unreported_studies(
        &mut self,
        owner: PlayerId,
    ) -> Result<(), StoreError> {
        let forget = sqlx::query(
            "DELETE FROM reported_studies WHERE player_id = $1
             AND NOT EXISTS (SELECT 1 FROM reports WHERE reports.player_id = $1 AND study_id = reported_studies.id)
             AND (removed = 0 OR (SELECT membership FROM players WHERE players.id = $1) = 'deleted')",
        );
        self.run(forget.bind(owner.0)).await.map(drop)
    }
}
