//! What players do to their own accounts: a face, a new password, recovery, and deletion.

use sholo_guti_model::{
    PlayerId, RecoveryCode, Refusal, Token, TokenHash,
    limits::guesses::Guess,
    me::Me,
    player::{Caller, Credentials, Player, Role, check_password},
};
use sholo_guti_store::{Error, Lock};

use super::{Accounts, sign_ins::add_sign_in};
use crate::{changes::Change, lifecycle, long_jobs, standing};

impl Accounts {
    /// Gives the player a face, or with `None` takes it away.
    pub async fn choose_face(&self, id: PlayerId, face: Option<String>) -> Result<Me, Error> {
        let choose = self.changes.commit([Lock::player(id)], async move |change| {
            let player = standing::find(change, id).await?;
            player.check_present()?;
            if player.face != face {
                standing::save_and_show(change, &Player { face, ..player }).await?;
            }
            Ok(())
        });
        choose.await?;
        self.me(id).await
    }

    /// Changes the password. It signs out every other device, and replaces the recovery code,
    /// which a thief may have renewed.
    pub async fn change_password(
        &self,
        caller: Caller,
        password: String,
        new_password: String,
    ) -> Result<RecoveryCode, Error> {
        check_password(&new_password)?;
        let old = self.confirm(&caller, password).await?;
        let (new, code) = self.passwords.new_credentials(new_password).await?;
        self.replace_own(caller, old, new).await.map(|()| code)
    }

    /// Replaces the recovery code. The old one stops working.
    pub async fn renew_recovery_code(
        &self,
        caller: Caller,
        password: String,
    ) -> Result<RecoveryCode, Error> {
        let (old, code) = (self.confirm(&caller, password).await?, RecoveryCode::random());
        let new = Credentials { recovery_hash: Some(code.hash()), ..old.clone() };
        self.replace_own(caller, old, new).await.map(|()| code)
    }

    /// Sets a new password by the recovery code, and signs in. A code works once, so a new one is
    /// given. It is too long to guess, and needs no limit of its own.
    pub async fn recover(
        &self,
        name: &str,
        code: RecoveryCode,
        new_password: String,
    ) -> Result<(Token, Me, RecoveryCode), Error> {
        check_password(&new_password)?;
        let account = self.account_named(name).await?;
        let account = account.filter(|(_, old)| old.recovery_hash == Some(code.hash()));
        let (player, old) = account.ok_or(Refusal::WrongRecoveryCode)?;
        let (new, next_code) = self.passwords.new_credentials(new_password).await?;
        let token = Token::random();
        let token_hash = token.hash();
        let recover = self.changes.commit([Lock::player(player)], async move |change| {
            if !replace(change, player, &old, new, None).await? {
                return Err(Refusal::WrongRecoveryCode.into());
            }
            add_sign_in(change, player, &token_hash).await
        });
        recover.await?;
        Ok((token, self.me(player).await?, next_code))
    }

    /// Deletes the player. Their live games are resigned, and their opponents keep the games
    /// under an anonymous name.
    pub async fn delete(&self, caller: Caller, password: String) -> Result<(), Error> {
        if caller.role == Role::Account {
            self.confirm(&caller, password).await?;
        }
        let player = caller.player;
        let delete = async move |change: &mut Change| {
            standing::find(change, player).await?.check_not_in_class()?;
            // Nobody should lose a whole class by a tap that does not name it.
            lifecycle::class::leave_all(change, player, false).await?;
            standing::delete(change, player).await
        };
        self.changes.commit([Lock::player(player)], delete).await?;
        long_jobs::finish(&self.store, &self.changes, player).await
    }

    /// Checks the caller's password. A device that is left signed in must not be enough to take
    /// over the account.
    pub async fn confirm(&self, caller: &Caller, password: String) -> Result<Credentials, Error> {
        caller.role.check_account()?;
        let credentials = self.credentials(caller.player).await?.ok_or(Refusal::AccountNeeded)?;
        let guess = Guess::from_owners_device(caller.player, &caller.token_hash);
        let is_right = self.verify(guess, password, &credentials).await?;
        if !is_right {
            return Err(Refusal::WrongPassword.into());
        }
        let sign_in = caller.token_hash.clone();
        let note = self.changes.commit([Lock::player(caller.player)], async move |change| {
            Ok(change.tx.note_password_given(&sign_in, change.now).await?)
        });
        note.await.map(|()| credentials)
    }

    /// The same, but the password may be left out if this device gave it just now.
    pub(super) async fn confirm_lately(
        &self,
        caller: &Caller,
        password: Option<String>,
    ) -> Result<(), Error> {
        match password {
            Some(password) => self.confirm(caller, password).await.map(drop),
            None => {
                caller.role.check_account()?;
                Ok(caller.check_password_fresh(self.clock.moment())?)
            }
        }
    }

    async fn replace_own(
        &self,
        Caller { player, token_hash, .. }: Caller,
        old: Credentials,
        new: Credentials,
    ) -> Result<(), Error> {
        let kept = Some(token_hash);
        let replace =
            async move |it: &mut Change| replace(it, player, &old, new, kept.as_ref()).await;
        if self.changes.commit([Lock::player(player)], replace).await? {
            Ok(())
        } else {
            Err(Refusal::WrongPassword.into())
        }
    }
}

/// Replaces an account's credentials. A new password ends every sign-in but `kept`. Returns false
/// if they are no longer `old`.
async fn replace(
    change: &mut Change<'_>,
    player: PlayerId,
    old: &Credentials,
    new: Credentials,
    kept: Option<&TokenHash>,
) -> Result<bool, Error> {
    if change.tx.credentials(player).await?.as_ref() != Some(old) {
        return Ok(false);
    }
    if new.password_hash != old.password_hash {
        change.tx.remove_sign_ins(player, kept).await?;
        change.players_changed([player]);
    }
    change.tx.save_credentials(player, new).await?;
    Ok(true)
}
