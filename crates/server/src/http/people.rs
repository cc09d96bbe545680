//! Finding other players, following and blocking them, and choosing who may reach you.

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    PlayerId,
    circle::Circle,
    limits::{Address, LimitedAction},
    people::{self, Stance},
    player::{Caller, Role},
};
use utoipa::{IntoParams, ToSchema};

use super::{
    Shared, Site,
    extract::{Body, NameStart, Query, Segment},
    problem::Problem,
    sender::Owner,
    views::{Challengers, Score},
};
use crate::people::SHORT_LIST;

/// Another player, as you see them.
#[derive(Serialize, ToSchema)]
pub struct Contact {
    name: String,
    /// The code of the chosen face. Later releases may add others.
    #[schema(required)]
    face: Option<String>,
    /// A guest and a bot have none.
    #[schema(required)]
    rating: Option<i64>,
    guest: bool,
    computer: bool,
    /// False for a player who hides it.
    online: bool,
    /// The id of their live game, while they show as online.
    #[schema(required)]
    game: Option<String>,
    following: bool,
    /// Whether you have blocked them.
    blocked: bool,
    /// Whether they would get a challenge from you, or from a new guest if you are not signed in.
    challengeable: bool,
    /// Your results against them.
    score: Score,
}

#[derive(Serialize, ToSchema)]
pub struct Contacts {
    players: Vec<Contact>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Privacy {
    challenges_from: Challengers,
    shows_online: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// The starts of any words of a name, whatever their case and punctuation.
    #[param(value_type = String, min_length = 1, max_length = 40)]
    q: NameStart,
}

impl Contact {
    fn of(site: &Site, reader: Option<&Caller>, contact: people::Contact) -> Contact {
        let reader = reader.map(|reader| (reader.player, reader.role, reader.circle));
        Contact::seen(site.people.is_shown_online(&contact), reader, contact)
    }

    pub fn seen(
        online: bool,
        reader: Option<(PlayerId, Role, Circle)>,
        contact: people::Contact,
    ) -> Contact {
        let is_reader = reader.is_some_and(|(id, ..)| id == contact.player.id);
        let (role, circle) =
            reader.map_or((Role::Guest, Circle::Public), |(_, role, circle)| (role, circle));
        Contact {
            rating: contact.player.rating_at_stake(),
            guest: contact.player.role == Role::Guest,
            computer: contact.player.is_bot,
            online,
            game: contact.live_game.filter(|_| online).map(|id| id.to_string()),
            following: contact.mine == Some(Stance::Follows),
            blocked: contact.mine == Some(Stance::Blocks),
            challengeable: !is_reader && contact.check_challenge(role, circle).is_ok(),
            score: contact.score.into(),
            name: contact.player.name,
            face: contact.player.face,
        }
    }
}

impl Contacts {
    fn of(site: &Site, reader: Option<&Caller>, contacts: Vec<people::Contact>) -> Contacts {
        Contacts { players: contacts.into_iter().map(|it| Contact::of(site, reader, it)).collect() }
    }
}

impl From<people::Privacy> for Privacy {
    fn from(people::Privacy { challenges_from, shows_online }: people::Privacy) -> Privacy {
        Privacy { challenges_from: Challengers(challenges_from), shows_online }
    }
}

/// Up to 20 accounts whose names have these words.
#[utoipa::path(get, path = "/players", params(Search), responses(
    (status = 200, description = "The players, by name.", body = Contacts),
))]
pub async fn search(
    State(site): Shared,
    address: Address,
    caller: Option<Caller>,
    Query(Search { q }): Query<Search>,
) -> Result<Json<Contacts>, Problem> {
    site.limits.allow(LimitedAction::Search(address))?;
    let found = site.people.search(caller.as_ref().map(|it| it.player), q.0).await?;
    Ok(Json(Contacts::of(&site, caller.as_ref(), found)))
}

/// A player as you see them: whether they are online, and your score against them.
#[utoipa::path(get, path = "/players/{name}/contact", params(("name" = String, Path)), responses(
    (status = 200, description = "The player.", body = Contact),
    (status = 404, description = "No player has that name."),
))]
pub async fn contact(
    State(site): Shared,
    caller: Option<Caller>,
    Segment(name): Segment,
) -> Result<Json<Contact>, Problem> {
    let player = site.accounts.named(&name, caller.as_ref()).await?.id;
    let contact = site.people.contact(caller.as_ref().map(|it| it.player), player).await?;
    Ok(Json(Contact::of(&site, caller.as_ref(), contact)))
}

/// Up to 100 bots that are online.
#[utoipa::path(get, path = "/bots", responses(
    (status = 200, description = "The bots, by name.", body = Contacts),
))]
pub async fn bots(State(site): Shared, caller: Option<Caller>) -> Result<Json<Contacts>, Problem> {
    let bots = site.people.online_bots(caller.as_ref().map(|it| it.player)).await?;
    Ok(Json(Contacts::of(&site, caller.as_ref(), bots)))
}

/// The last 20 players against whom you have a result.
#[utoipa::path(get, path = "/me/opponents", security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The players, the latest first.", body = Contacts),
))]
pub async fn opponents(State(site): Shared, caller: Caller) -> Result<Json<Contacts>, Problem> {
    let mut opponents = site.people.opponents(caller.player, SHORT_LIST).await?;
    // A released pupil and their old classmates are strangers now.
    opponents.retain(|other| {
        other.player.is_deleted() || caller.circle.check_meets(other.player.circle()).is_ok()
    });
    Ok(Json(Contacts::of(&site, Some(&caller), opponents)))
}

/// The players whom you follow.
#[utoipa::path(get, path = "/me/following", security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The players by name, those online first.", body = Contacts),
))]
pub async fn following(State(site): Shared, caller: Caller) -> Result<Json<Contacts>, Problem> {
    listed(&site, &caller, Stance::Follows).await.map(Json)
}

/// Up to five of the players whom you follow who show as online. This is the list to poll.
#[utoipa::path(get, path = "/me/following-online", security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The players.", body = Contacts),
))]
pub async fn following_online(
    State(site): Shared,
    caller: Caller,
) -> Result<Json<Contacts>, Problem> {
    let online = site.people.followed_online(caller.player).await?;
    Ok(Json(Contacts::of(&site, Some(&caller), online)))
}

/// Follow a player. They are not told.
#[utoipa::path(put, path = "/me/following/{name}", params(("name" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 204, description = "You follow them."),
    (status = 403, description = "One of you has blocked the other, or you sent a token."),
    (status = 404, description = "No player has that name."),
    (status = 409, description = "You follow 200 players already."),
    (status = 422, description = "It is your own name."),
))]
pub async fn follow(
    State(site): Shared,
    owner: Owner,
    name: Segment,
) -> Result<StatusCode, Problem> {
    site.people.take_stance(pair(&site, owner, name).await?, Stance::Follows).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Stop following a player.
#[utoipa::path(delete, path = "/me/following/{name}", params(("name" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 204, description = "You do not follow them."),
    (status = 404, description = "No player has that name."),
))]
pub async fn unfollow(
    State(site): Shared,
    owner: Owner,
    name: Segment,
) -> Result<StatusCode, Problem> {
    site.people.unfollow(pair(&site, owner, name).await?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The players whom you have blocked.
#[utoipa::path(get, path = "/me/blocked", security(("cookie" = []), ("token" = [])), responses(
    (status = 200, description = "The players.", body = Contacts),
))]
pub async fn blocked(State(site): Shared, caller: Caller) -> Result<Json<Contacts>, Problem> {
    listed(&site, &caller, Stance::Blocks).await.map(Json)
}

/// Block a player. They are not told.
///
/// It ends pairing, invitations, challenges, rematches, greetings and following between you. A live
/// game goes on.
#[utoipa::path(put, path = "/me/blocked/{name}", params(("name" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 204, description = "They are blocked."),
    (status = 404, description = "No player has that name."),
    (status = 409, description = "You have blocked 500 players already."),
    (status = 422, description = "It is your own name."),
))]
pub async fn block(
    State(site): Shared,
    owner: Owner,
    name: Segment,
) -> Result<StatusCode, Problem> {
    site.people.take_stance(pair(&site, owner, name).await?, Stance::Blocks).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Unblock a player.
#[utoipa::path(delete, path = "/me/blocked/{name}", params(("name" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 204, description = "You do not block them."),
    (status = 404, description = "No player has that name."),
))]
pub async fn unblock(
    State(site): Shared,
    owner: Owner,
    name: Segment,
) -> Result<StatusCode, Problem> {
    site.lobby.unblock(pair(&site, owner, name).await?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Who may challenge you, and whether you show as online.
#[utoipa::path(get, path = "/me/privacy", security(("cookie" = [])), responses(
    (status = 200, description = "Your choices.", body = Privacy),
))]
pub async fn privacy(State(site): Shared, Owner(caller): Owner) -> Result<Json<Privacy>, Problem> {
    Ok(Json(site.people.privacy(caller.player).await?.into()))
}

/// Choose who may challenge you, and whether you show as online.
#[utoipa::path(put, path = "/me/privacy", request_body = Privacy,
    security(("cookie" = [])), responses(
    (status = 200, description = "Your choices.", body = Privacy),
))]
pub async fn set_privacy(
    State(site): Shared,
    Owner(caller): Owner,
    Body(Privacy { challenges_from, shows_online }): Body<Privacy>,
) -> Result<Json<Privacy>, Problem> {
    site.limits.allow(LimitedAction::Relation(caller.player))?;
    let privacy = people::Privacy { challenges_from: challenges_from.0, shows_online };
    site.people.set_privacy(caller.player, privacy).await?;
    Ok(Json(privacy.into()))
}

async fn listed(site: &Site, caller: &Caller, stance: Stance) -> Result<Contacts, Problem> {
    Ok(Contacts::of(site, Some(caller), site.people.listed(caller.player, stance).await?))
}

/// The caller and the named player, for a change to what stands between them.
async fn pair(
    site: &Site,
    Owner(caller): Owner,
    Segment(name): Segment,
) -> Result<[PlayerId; 2], Problem> {
    site.limits.allow(LimitedAction::Relation(caller.player))?;
    Ok([caller.player, site.accounts.named(&name, Some(&caller)).await?.id])
}
