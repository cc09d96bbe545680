//! Signing up, in and out.

use sholo_guti_model::{
    CardCode, PlayerId, RecoveryCode, Refusal, Token, TokenHash,
    limits::{Address, LimitedAction, guesses::Guess},
    me::Me,
    moderation::Subject,
    name::{self, NameForms},
    player::{Caller, Credentials, Player, Role, SIGN_IN_LIFE, check_password},
};
use sholo_guti_store::{Card, Error, Lock};

use super::{Accounts, find_named, named_like};
use crate::{changes::Change, names, standing};

const EXPIRED_AT_ONCE: usize = 500;

impl Accounts {
    /// Makes an account and signs it in. A guest or a released pupil becomes the account, and so
    /// keeps their games.
    pub async fn sign_up(
        &self,
        (address, caller): (Address, Option<Caller>),
        name: String,
        password: String,
    ) -> Result<(Token, Me, RecoveryCode), Error> {
        let name = name::accept(&name).map_err(Refusal::from)?;
        check_password(&password)?;
        // The change decides. Asking first only spares a hash.
        name::check_free(&named_like(&self.store, &name).await?, None)?;
        self.limits.allow(LimitedAction::SignUp(address))?;
        let (credentials, code) = self.passwords.new_credentials(password).await?;
        let token = Token::random();
        let token_hash = token.hash();
        let mut locks = Vec::from(standing::name_locks(&NameForms::of(&name)));
        locks.extend(caller.as_ref().map(|caller| Lock::player(caller.player)));
        let add = self.changes.commit(locks, async move |change| {
            let visitor = match caller {
                Some(caller) => change.tx.player(caller.player).await?,
                None => None,
            };
            let guest = visitor.filter(|visitor| matches!(visitor.role, Role::Guest | Role::Pupil));
            if let Some(pupil) = guest.as_ref().filter(|guest| guest.role == Role::Pupil) {
                pupil.check_not_in_class()?;
                change.tx.remove_card(pupil.id).await?;
            }
            let account = Player::account(name, guest, &mut change.chance, change.now.wall);
            standing::save_with_new_name(change, &account).await?;
            names::screen(change, Subject::Player(account.id), &account.name).await?;
            change.tx.note_sign_up(account.id, change.now.wall).await?;
            change.tx.save_nickname(account.id, None).await?;
            change.tx.save_credentials(account.id, credentials).await?;
            // A guest's seek and invitations were shown as unrated, and must not turn rated unseen.
            change.tx.remove_seeks(&[account.id]).await?;
            let concerned = change.tx.unrate_invitations_of(account.id).await?;
            change.players_changed(concerned);
            // Whoever once held the guest's cookie must not hold the account.
            change.tx.remove_sign_ins(account.id, None).await?;
            add_sign_in(change, account.id, &token_hash).await.map(|()| account.id)
        });
        Ok((token, self.me(add.await?).await?, code))
    }

    /// Signs in by password. `marks` are what `sign_out` has left on this device, for anybody.
    pub async fn sign_in(
        &self,
        (address, marks): (Address, Vec<TokenHash>),
        name: &str,
        password: String,
    ) -> Result<(Token, Me), Error> {
        // Names are public, so answering sooner for an unknown one gives nothing away.
        let (player, credentials) =
            self.account_named(name).await?.ok_or(Refusal::WrongCredentials)?;
        let mark =
            credentials.device_mark().map(|mark| mark.hash()).filter(|mark| marks.contains(mark));
        let marked = mark.map(|mark| Guess::from_owners_device(player, &mark));
        // Whoever uses a shared computer next has the mark too, and may have spent its allowance.
        let mut is_right = Ok(false);
        for guess in marked.into_iter().chain([Guess::from_address(player, address)]) {
            is_right = self.verify(guess, password.clone(), &credentials).await;
            if !matches!(is_right, Err(Error::Refused(Refusal::TooOften(_)))) {
                break;
            }
        }
        if !is_right? {
            return Err(Refusal::WrongCredentials.into());
        }
        let token = Token::random();
        let token_hash = token.hash();
        let admit = self.changes.commit([Lock::player(player)], async move |change| {
            let stored = change.tx.credentials(player).await?;
            if stored.is_none_or(|stored| stored.password_hash != credentials.password_hash) {
                return Err(Refusal::WrongCredentials.into());
            }
            add_sign_in(change, player, &token_hash).await
        });
        admit.await?;
        Ok((token, self.me(player).await?))
    }

    /// Signs a pupil in by their card. Its code is too long to guess, so a wrong one costs nothing.
    pub async fn sign_in_by_card(&self, code: CardCode) -> Result<(Token, Me), Error> {
        let hash = code.hash();
        let holder = self.store.read(async move |db| db.card_holder(hash).await).await?;
        let pupil = holder.ok_or(Refusal::WrongCard)?;
        self.limits.allow(LimitedAction::Card(pupil))?;
        let (token, card) = (Token::random(), Card { pupil, hash: code.hash() });
        let token_hash = token.hash();
        let admit = self.changes.commit([Lock::player(pupil)], async move |change| {
            if !change.tx.use_card(card).await? {
                return Err(Refusal::WrongCard.into());
            }
            add_sign_in(change, pupil, &token_hash).await
        });
        admit.await?;
        Ok((token, self.me(pupil).await?))
    }

    /// Ends the sign-in and its sockets, and withdraws a seek that nobody would answer for.
    ///
    /// Returns a mark for the device, by which the owner gets in again while others are guessing.
    pub async fn sign_out(&self, caller: Caller) -> Result<Option<Token>, Error> {
        let sign_out = self.changes.commit([Lock::player(caller.player)], async move |change| {
            change.tx.remove_seeks(&[caller.player]).await?;
            change.tx.remove_sign_in(&caller.token_hash).await?;
            change.players_changed([caller.player]);
            Ok(change.tx.credentials(caller.player).await?)
        });
        Ok(sign_out.await?.and_then(|credentials| credentials.device_mark()))
    }

    pub async fn sign_out_everywhere(&self, player: PlayerId) -> Result<(), Error> {
        self.changes
            .commit([Lock::player(player)], async move |change| {
                standing::shut_out(change, player).await
            })
            .await
    }

    pub(super) async fn remove_expired_sign_ins(&self) -> Result<(), Error> {
        let remove = async |change: &mut Change| {
            let players =
                change.tx.remove_expired_sign_ins(change.now.service, EXPIRED_AT_ONCE).await?;
            let has_more = players.len() == EXPIRED_AT_ONCE;
            change.players_changed(players);
            Ok(has_more)
        };
        while self.changes.commit([], remove).await? {}
        Ok(())
    }

    pub(super) async fn account_named(
        &self,
        name: &str,
    ) -> Result<Option<(PlayerId, Credentials)>, Error> {
        let Some(Player { id, .. }) = find_named(&self.store, name).await? else {
            return Ok(None);
        };
        Ok(self.credentials(id).await?.map(|credentials| (id, credentials)))
    }

    pub(super) async fn credentials(&self, id: PlayerId) -> Result<Option<Credentials>, Error> {
        Ok(self.store.read(async move |db| db.credentials(id).await).await?)
    }

    /// Tries a password. The guess is charged first, so that guesses sent together gain nothing.
    pub(super) async fn verify(
        &self,
        guess: Guess,
        password: String,
        credentials: &Credentials,
    ) -> Result<bool, Error> {
        let Some(hash) = credentials.password_hash.clone() else { return Ok(false) };
        let charges = self.limits.charge(guess).await?;
        let is_right = self.passwords.verify(password, hash).await;
        if !matches!(is_right, Ok(false)) {
            self.limits.refund(charges).await?;
        }
        Ok(is_right?)
    }
}

/// Signs a player in, unless they are banned. An account has just given its password.
pub(super) async fn add_sign_in(
    change: &mut Change<'_>,
    player: PlayerId,
    token_hash: &TokenHash,
) -> Result<(), Error> {
    if standing::find(change, player).await?.banned_at.is_some() {
        return Err(Refusal::Banned.into());
    }
    Ok(change
        .tx
        .insert_sign_in(player, token_hash, change.now, change.now.service + SIGN_IN_LIFE)
        .await?)
}
