//! What must hold of players' studies.

use anyhow::{Context, ensure};

use crate::stored::Stored;

/// A version is replaced only by one that was made from it, and only an account's is shared.
pub fn no_version_is_lost(before: &Stored, stored: &Stored) -> anyhow::Result<()> {
    let player = |id: i64| stored.players.iter().find(|it| it.id == id && !it.is_deleted);
    for (&owner, study) in &stored.studies {
        let owner = player(owner).with_context(|| format!("{study:?} has outlasted its owner"))?;
        let is_deleted = study.record.is_empty();
        ensure!(is_deleted || study.record.contains(&study.stamps[0]), "{study:?} is mixed");
        let may_be_shared = owner.rating.is_some() && !is_deleted;
        ensure!(may_be_shared || !study.is_shared, "{study:?} of {owner:?} is shared");
    }
    for (&owner, old) in before.studies.iter().filter(|(owner, _)| player(**owner).is_some()) {
        let now = stored.studies.get(&owner).with_context(|| format!("{old:?} is gone"))?;
        let was_deleted = old.record.is_empty();
        ensure!(was_deleted || now.stamps.contains(&old.stamps[0]), "{now:?} overwrote {old:?}");
    }
    Ok(())
}
