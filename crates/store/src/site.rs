//! What is stored of the site as a whole.

use sholo_guti_model::{
    TokenHash,
    moderation::{About, Notice},
    time::WallTime,
};
use sqlx::{Row, any::AnyRow};

use crate::{Connection, StoreError, Transaction, rows::get};

/// How the backups are going.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BackupState {
    pub latest: Option<WallTime>,
    /// Why the attempt after it failed.
    pub failure: Option<String>,
}

impl Connection {
    pub async fn notice(&mut self) -> Result<Notice, StoreError> {
        let read = |row: &AnyRow| {
            Ok(Notice {
                announcement: row.try_get("announcement")?,
                is_stopping: get(row, "stopping")?,
            })
        };
        Ok(self
            .optional(sqlx::query("SELECT announcement, stopping FROM site"), read)
            .await?
            .unwrap_or_default())
    }

    pub async fn about(&mut self) -> Result<About, StoreError> {
        let read = |row: &AnyRow| {
            Ok(About { operator: row.try_get("operator")?, contact: row.try_get("contact")? })
        };
        let find = sqlx::query("SELECT operator, contact FROM site");
        Ok(self.optional(find, read).await?.unwrap_or_default())
    }

    pub async fn is_set_up_link(&mut self, hash: &TokenHash) -> Result<bool, StoreError> {
        let find = sqlx::query("SELECT secret_hash FROM set_up_link WHERE secret_hash = $1");
        Ok(self.optional(find.bind(hash.as_str()), |_| Ok(())).await?.is_some())
    }

    pub async fn backup_state(&mut self) -> Result<BackupState, StoreError> {
        let read = |row: &AnyRow| {
            let latest = row.try_get::<Option<i64>, _>(0)?.map(WallTime);
            Ok(BackupState { latest, failure: row.try_get(1)? })
        };
        let find = sqlx::query(
            "SELECT (SELECT made_at FROM backups WHERE kind <> 'found' ORDER BY number DESC LIMIT 1),
                 backup_failure FROM site",
        );
        Ok(self.optional(find, read).await?.unwrap_or_default())
    }
}

impl Transaction {
    pub async fn save_notice(&mut self, notice: Notice) -> Result<(), StoreError> {
        let save = sqlx::query("UPDATE site SET announcement = $1, stopping = $2");
        self.run(save.bind(notice.announcement).bind(i64::from(notice.is_stopping))).await.map(drop)
    }

    pub async fn save_about(&mut self, about: About) -> Result<(), StoreError> {
        let save = sqlx::query("UPDATE site SET operator = $1, contact = $2");
        self.run(save.bind(about.operator).bind(about.contact)).await.map(drop)
    }

    /// Replaces the link that makes the first operator, or with `None` leaves none.
    pub async fn save_set_up_link(&mut self, hash: Option<TokenHash>) -> Result<(), StoreError> {
        self.run(sqlx::query("DELETE FROM set_up_link")).await?;
        if let Some(hash) = hash {
            let add = sqlx::query("INSERT INTO set_up_link (secret_hash) VALUES ($1)");
            self.run(add.bind(hash.as_str())).await?;
        }
        Ok(())
    }

    pub async fn save_backup_failure(&mut self, failure: Option<String>) -> Result<(), StoreError> {
        self.run(sqlx::query("UPDATE site SET backup_failure = $1").bind(failure)).await.map(drop)
    }
}
