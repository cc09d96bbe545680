//! What is stored of the site as a whole.

use sholo_guti_model::{
    TokenHash,
    moderation::{About, Notice},
};
use sqlx::{Row, any::AnyRow};

use crate::{Connection, StoreError, Transaction, rows::get};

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

    /// Why a node's latest attempt at a backup failed.
    pub async fn backup_failure(&mut self) -> Result<Option<String>, StoreError> {
        let find = sqlx::query("SELECT backup_failure FROM site");
        Ok(self.optional(find, |row| row.try_get(0)).await?.flatten())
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
