//! The secret link that makes a site's first operator.
//!
//! Its hash is in the database, so every node takes the latest link and none takes an earlier one.

use sholo_guti_model::{
    PlayerId, Token, TokenHash,
    moderation::{Action, Staff},
};
use sholo_guti_store::{Connection, Error, Lock, StoreError};

use super::{Actor, Moderation, carry_out, locks_for};
use crate::changes::Change;

/// Draws the secret of the only link that works, unless the site has an operator. It needs the
/// site's lock.
pub async fn replace_link(change: &mut Change<'_>) -> Result<Option<Token>, Error> {
    let secret = (!change.tx.has_operator().await?).then(Token::random);
    change.tx.save_set_up_link(secret.as_ref().map(Token::hash)).await?;
    Ok(secret)
}

async fn works(db: &mut Connection, hash: &TokenHash) -> Result<bool, StoreError> {
    Ok(db.is_set_up_link(hash).await? && !db.has_operator().await?)
}

impl Moderation {
    /// The secret of a new link, if the site has no operator.
    pub async fn new_set_up_link(&self) -> Result<Option<Token>, Error> {
        if self.store.read(async |db| db.has_operator().await).await? {
            return Ok(None);
        }
        self.changes.commit([Lock::SITE], async |change| replace_link(change).await).await
    }

    pub async fn is_set_up_link(&self, hash: TokenHash) -> Result<bool, StoreError> {
        self.store.read(async move |db| works(db, &hash).await).await
    }

    /// Makes the holder of the link the operator. Returns false if the link does not work.
    pub async fn claim(&self, holder: PlayerId, hash: TokenHash) -> Result<bool, Error> {
        // Whoever guesses must not be able to queue for the site's lock.
        if !self.is_set_up_link(hash.clone()).await? {
            return Ok(false);
        }
        let by = Actor::LinkHolder(holder);
        let action = Action::Appoint(holder, Some(Staff::Operator));
        let claim = self.changes.commit(locks_for(by, &action), async move |change| {
            if !works(change.tx, &hash).await? {
                return Ok(false);
            }
            carry_out(change, by, action).await.map(|_| true)
        });
        claim.await
    }
}
