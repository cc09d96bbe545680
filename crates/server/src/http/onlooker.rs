//! Whoever looks at something that may name pupils. Every handler that reads a game, an invitation,
//! a tournament, a study or a player by name does so through this.

use std::sync::Arc;

use axum::{extract::FromRequestParts, http::request::Parts};
use sholo_guti_model::{
    GameId, InvitationId, TournamentId,
    circle::{Private, Reader},
    game::GameState,
    invitation::Invitation,
    player::{Caller, Player},
};
use sholo_guti_store::Error;
use tokio::sync::OnceCell;

use super::{SharedSite, Site, problem::Problem};
use crate::{identity::Credential, studies::Shown, tournaments::Snapshot};

/// Most things are public, so who asks is looked up only when it matters. The default is a stranger.
#[derive(Default)]
pub struct Onlooker {
    credential: Option<Credential>,
    caller: OnceCell<Option<Caller>>,
}

impl FromRequestParts<SharedSite> for Onlooker {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &SharedSite) -> Result<Onlooker, Problem> {
        let credential = Option::from_request_parts(parts, site).await?;
        Ok(Onlooker { credential, caller: OnceCell::new() })
    }
}

impl From<Option<Caller>> for Onlooker {
    fn from(caller: Option<Caller>) -> Onlooker {
        Onlooker { credential: None, caller: caller.into() }
    }
}

impl Onlooker {
    pub async fn caller(&self, site: &Site) -> Result<Option<&Caller>, Error> {
        let identify = async || match self.credential.clone() {
            Some(credential) => Box::pin(site.identity.identify(credential)).await,
            None => Ok(None),
        };
        self.caller.get_or_try_init(identify).await.map(Option::as_ref)
    }

    pub async fn reader(&self, site: &Site) -> Result<Reader, Error> {
        match self.caller(site).await? {
            Some(caller) => site.identity.reader(caller).await,
            None => Ok(Reader::default()),
        }
    }

    pub async fn game(&self, site: &Site, id: GameId) -> Result<Arc<GameState>, Error> {
        let game = site.play.game(id).await?;
        self.check(site, &*game).await.map(|()| game)
    }

    pub async fn invitation(&self, site: &Site, id: InvitationId) -> Result<Invitation, Error> {
        let invitation = site.lobby.invitation(id).await?;
        self.check(site, &invitation).await.map(|()| invitation)
    }

    pub async fn tournament(&self, site: &Site, id: TournamentId) -> Result<Arc<Snapshot>, Error> {
        let snapshot = site.tournaments.snapshot(id).await?;
        self.check(site, &snapshot.tournament).await.map(|()| snapshot)
    }

    pub async fn study(&self, site: &Site, id: String) -> Result<Shown, Error> {
        let role = self.caller(site).await?.map(|caller| caller.role);
        site.studies.shown(id, self.reader(site).await?, role).await
    }

    pub async fn player(&self, site: &Site, name: &str) -> Result<Player, Error> {
        site.accounts.named(name, self.caller(site).await?).await
    }

    async fn check<T: Private + Sync>(&self, site: &Site, it: &T) -> Result<(), Error> {
        let is_shown = it.is_public() || it.is_shown_to(&Box::pin(self.reader(site)).await?);
        if is_shown { Ok(()) } else { Err(T::MISSING.into()) }
    }
}
