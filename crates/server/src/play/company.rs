//! What passes at a table and is not kept: who is connected, and their greetings.

use serde::{Deserialize, Serialize};
use sholo_guti_rules::Side;
use utoipa::ToSchema;

use super::{Actor, GameId, table};
use crate::{
    accounts::PlayerId,
    error::Error,
    limits::{self, Deed},
    site::Site,
};

/// Each reader's page words it in their own language.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
}

#[derive(Clone, Copy, Debug)]
pub enum Company {
    Greeting(Side, Phrase),
    /// A player has come or gone. Readers ask `connected` who is there now.
    CameOrWent,
}

pub async fn greet(site: &Site, id: GameId, player: PlayerId, phrase: Phrase) -> Result<(), Error> {
    let side = table(site, id).await?.side_of(Actor::Person(player))?;
    limits::allow(site, Deed::Greeting(player))?;
    site.bus.publish_company(id, Company::Greeting(side, phrase));
    Ok(())
}

/// In the order of `Side::BOTH`. Zen always is.
pub fn connected(site: &Site, id: GameId, is_zen: [bool; 2]) -> [bool; 2] {
    let elsewhere = site.bus.here.recent.seated_elsewhere(id);
    Side::BOTH.map(|side| {
        is_zen[side as usize] || elsewhere[side as usize] || site.seated.is_here((id, side))
    })
}

pub fn sit_down(site: &Site, id: GameId, side: Side) {
    site.seated.enter((id, side));
    site.bus.publish_company(id, Company::CameOrWent);
}

/// Whether that was the player's last socket on the game.
pub fn stand_up(site: &Site, id: GameId, side: Side) -> bool {
    let was_last = site.seated.leave((id, side));
    site.bus.publish_company(id, Company::CameOrWent);
    was_last && !site.bus.here.recent.seated_elsewhere(id)[side as usize]
}
