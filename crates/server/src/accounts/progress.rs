//! Keeping a player's progress, which several devices may save at once.

use std::sync::Arc;

use sholo_guti_model::{PlayerId, Refusal, progress::Progress};
use sholo_guti_store::Error;

use super::{Accounts, standing};

impl Accounts {
    pub async fn progress(&self, player: PlayerId) -> Result<Progress, Error> {
        Ok(self.store.read(async move |db| db.progress(player).await).await?)
    }

    /// Replaces some parts of a player's progress, and returns its new version.
    pub async fn save_progress(&self, player: PlayerId, edit: Progress) -> Result<i64, Error> {
        // The JSON is read and written out here, so that no move waits for it.
        let next = self.progress(player).await?.after(edit)?;
        let (version, parts) = (next.version, Arc::<str>::from(next.parts_as_json()));
        let save = self.changes.commit(async move |change| {
            standing::find(change, player).await?.check_present()?;
            let is_saved = change.tx.save_progress(player, version, &parts).await?;
            if is_saved { Ok(version) } else { Err(Refusal::ProgressChanged.into()) }
        });
        save.await
    }
}
