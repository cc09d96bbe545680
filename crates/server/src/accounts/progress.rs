//! Keeping a player's progress, which several devices may save at once.

use std::sync::Arc;

use sholo_guti_model::{
    PlayerId, Refusal,
    limits::{Address, LimitedAction},
    progress::Progress,
};
use sholo_guti_store::{Error, Lock};

use super::Accounts;
use crate::standing;

impl Accounts {
    pub async fn progress(&self, player: PlayerId) -> Result<Progress, Error> {
        Ok(self.store.read(async move |db| db.progress(player).await).await?)
    }

    /// Replaces some parts of a player's progress, and returns its new version. The address is
    /// charged only for growth, so saving again and again costs it nothing.
    pub async fn save_progress(
        &self,
        (address, player): (Address, PlayerId),
        edit: Progress,
    ) -> Result<i64, Error> {
        // The JSON is read and written out here, so that no move waits for it.
        let before = self.progress(player).await?;
        let bytes_before = before.parts_as_json().len();
        let next = before.after(edit)?;
        let (version, parts) = (next.version, Arc::<str>::from(next.parts_as_json()));
        let growth = parts.len().saturating_sub(bytes_before) as u32;
        let action = LimitedAction::ProgressByte(address);
        self.limits.allow_many(action, growth)?;
        let save = self.changes.commit([Lock::player(player)], async move |change| {
            standing::find(change, player).await?.check_present()?;
            let is_saved = change.tx.save_progress(player, version, &parts).await?;
            if is_saved { Ok(version) } else { Err(Refusal::ProgressChanged.into()) }
        });
        save.await.inspect_err(|_| self.limits.give_back(action, growth))
    }
}
