//! Players' studies, and the work that is one.

use sholo_guti_model::{
    ClassId, PlayerId,
    study::{DELETIONS_KEPT, Study, Text, Usage},
    time::WallTime,
};
use sqlx::any::AnyRow;

use crate::{
    Connection, StoreError, Transaction,
    rows::{Row, get, row, select, sql},
};

row! {
    struct StudyRow in "studies" by "player_id, key" {
        player_id: PlayerId,
        key: String,
        stamps: String,
        saved_at: WallTime,
        link: Option<String>,
        removed: bool,
        bytes: usize,
        title: String,
        record: String,
    }
}

row! {
    /// A study in its owner's list. A deleted one has no bytes.
    pub struct StudySummary {
        key: String,
        stamps: String,
        saved_at: WallTime,
        link: Option<String>,
        removed: bool,
        bytes: usize,
        title: String,
    }
}

impl Connection {
    /// A player's study, even a deleted one.
    pub async fn study(&mut self, owner: PlayerId, key: &str) -> Result<Option<Study>, StoreError> {
        let find = select::<StudyRow>("WHERE player_id = $1 AND key = $2");
        self.optional(find.bind(owner.0).bind(key), read_study).await
    }

    /// All of a player's studies but the deleted, the latest first.
    pub async fn studies(&mut self, owner: PlayerId) -> Result<Vec<Study>, StoreError> {
        let find =
            select::<StudyRow>("WHERE player_id = $1 AND bytes > 0 ORDER BY saved_at DESC, key");
        self.all_sound(find.bind(owner.0), read_study).await
    }

    /// The same with the deleted, and without their records.
    pub async fn study_summaries(
        &mut self,
        owner: PlayerId,
    ) -> Result<Vec<StudySummary>, StoreError> {
        let find = sql(format!(
            "SELECT {} FROM studies WHERE player_id = $1 ORDER BY saved_at DESC, key",
            StudySummary::COLUMNS
        ));
        self.all_sound(find.bind(owner.0), StudySummary::read).await
    }

    pub async fn study_usage(&mut self, owner: PlayerId) -> Result<Usage, StoreError> {
        let count = sqlx::query(
            "SELECT COUNT(*) AS studies, CAST(COALESCE(SUM(bytes), 0) AS BIGINT) AS bytes
             FROM studies WHERE player_id = $1 AND bytes > 0",
        );
        let read =
            |row: &AnyRow| Ok(Usage { studies: get(row, "studies")?, bytes: get(row, "bytes")? });
        self.one(count.bind(owner.0), read).await
    }

    pub async fn study_by_link(&mut self, link: &str) -> Result<Option<Study>, StoreError> {
        self.optional(select::<StudyRow>("WHERE link = $1").bind(link), read_study).await
    }

    /// The study that is set as work under this id, and the class for which it is.
    pub async fn study_by_work(
        &mut self,
        subject: &str,
    ) -> Result<Option<(Study, ClassId)>, StoreError> {
        let find = sqlx::query(
            "SELECT studies.*, class_id FROM work JOIN studies ON player_id = author_id AND key = study_key
             WHERE subject = $1 AND author_id IS NOT NULL",
        );
        self.optional(find.bind(subject), |row| Ok((read_study(row)?, get(row, "class_id")?))).await
    }

    /// The class and number of each piece of work that is a study of this author's, and the study's key.
    pub async fn work_by(
        &mut self,
        author: PlayerId,
    ) -> Result<Vec<(ClassId, i64, String)>, StoreError> {
        let find = sqlx::query(
            "SELECT class_id, number, study_key FROM work WHERE author_id = $1 ORDER BY class_id, number",
        );
        let read =
            |row: &AnyRow| Ok((get(row, "class_id")?, get(row, "number")?, get(row, "study_key")?));
        self.all_sound(find.bind(author.0), read).await
    }
}

impl Transaction {
    pub async fn save_study(&mut self, study: &Study) -> Result<(), StoreError> {
        let Study { owner, key, stamps, text: Text { title, record }, saved_at, link, is_removed } =
            study.clone();
        let row = StudyRow {
            player_id: owner,
            key,
            stamps: stamps.join(" "),
            saved_at,
            link,
            removed: is_removed,
            bytes: record.len(),
            title,
            record,
        };
        self.save(&[row]).await
    }

    pub async fn forget_old_deletions(&mut self, owner: PlayerId) -> Result<(), StoreError> {
        let forget = sqlx::query(
            "DELETE FROM studies WHERE player_id = $1 AND bytes = 0 AND key NOT IN (
                 SELECT key FROM studies WHERE player_id = $1 AND bytes = 0
                 ORDER BY saved_at DESC, key LIMIT $2)",
        );
        self.run(forget.bind(owner.0).bind(DELETIONS_KEPT as i64)).await.map(drop)
    }
}

fn read_study(row: &AnyRow) -> sqlx::Result<Study> {
    let StudyRow { player_id, key, stamps, saved_at, link, removed, title, record, .. } =
        Row::read(row)?;
    Ok(Study {
        owner: player_id,
        key,
        stamps: stamps.split_whitespace().map(String::from).collect(),
        text: Text { title, record },
        saved_at,
        link,
        is_removed: removed,
    })
}
