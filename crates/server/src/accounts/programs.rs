//! Letting a program play: tokens, and making an account a bot.

use sholo_guti_model::{
    ApiTokenId, PlayerId, Refusal, Token, api_token::ApiToken, me::Me, player::Caller,
    tournament::Status,
};
use sholo_guti_store::{Error, Lock};

use super::Accounts;
use crate::{lifecycle, standing};

impl Accounts {
    /// Makes a token, and returns it with its secret.
    pub async fn make_token(
        &self,
        caller: Caller,
        password: Option<String>,
        name: String,
        organises: bool,
    ) -> Result<(ApiToken, Token), Error> {
        self.confirm_lately(&caller, password).await?;
        let (secret, player) = (Token::for_program(), caller.player);
        let token_hash = secret.hash();
        let make = self.changes.commit([Lock::player(player)], async move |change| {
            // A new password ends every other sign-in, and none of them may leave a token behind.
            let holder = change.tx.token_holder(&caller.token_hash, change.now.service).await?;
            holder.ok_or(Refusal::NotSignedIn)?.0.check_account()?;
            let held = change.tx.api_tokens(player).await?.len();
            let token = ApiToken::new(&name, organises, held, &mut change.chance, change.now.wall)?;
            change.tx.insert_api_token(player, &token_hash, &token).await?;
            Ok(token)
        });
        Ok((make.await?, secret))
    }

    pub async fn tokens(&self, player: PlayerId) -> Result<Vec<ApiToken>, Error> {
        Ok(self.store.read(async move |db| db.api_tokens(player).await).await?)
    }

    /// Revokes a token, and closes its sockets.
    pub async fn revoke_token(&self, player: PlayerId, id: ApiTokenId) -> Result<(), Error> {
        let revoke = self.changes.commit([Lock::player(player)], async move |change| {
            if !change.tx.remove_api_token(player, id).await? {
                return Err(Refusal::NoSuchToken.into());
            }
            change.players_changed([player]);
            Ok(())
        });
        revoke.await
    }

    /// Makes the account a bot for good, and takes it out of the queue and of tournaments.
    pub async fn become_bot(&self, caller: Caller, password: Option<String>) -> Result<Me, Error> {
        self.confirm_lately(&caller, password).await?;
        let id = caller.player;
        let convert = self.changes.commit([Lock::player(id)], async move |change| {
            let has_rated_games = change.tx.has_rated_games(id).await?;
            let bot = standing::find(change, id).await?.into_bot(has_rated_games)?;
            if !change.tx.classes_taught_by(id).await?.is_empty() {
                return Err(Refusal::BotTeacher.into());
            }
            change.tx.remove_seeks(&[id]).await?;
            lifecycle::tournament::leave_all(change, id, Status::Withdrawn).await?;
            // Whoever has seen its challenge took it for a person's.
            let concerned = change.tx.remove_open_invitation(id).await?;
            change.players_changed(concerned);
            standing::save_and_show(change, &bot).await
        });
        convert.await?;
        self.me(id).await
    }
}
