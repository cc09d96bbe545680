//! Asking for notifications on a device, and no longer.

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Deserializer, Serialize, de};
use sholo_guti_model::{limits::LimitedAction, push};
use utoipa::ToSchema;

use super::{Shared, extract::Body, named_player::PlayerSlot, problem::Problem, sender::Owner};

#[derive(Serialize, ToSchema)]
pub struct PushKey {
    /// The `applicationServerKey`, in base64url. Null if this site sends no notifications.
    #[schema(required)]
    key: Option<String>,
}

/// A browser's `PushSubscription` as JSON, and the language of its device.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Subscription {
    #[schema(max_length = 2048)]
    endpoint: String,
    keys: SubscriptionKeys,
    #[serde(deserialize_with = "language_code")]
    #[schema(pattern = "^[a-z]{2,3}$")]
    language: String,
}

/// Both are in base64url.
#[derive(Serialize, Deserialize, ToSchema)]
struct SubscriptionKeys {
    p256dh: String,
    auth: String,
}

fn language_code<'de, D: Deserializer<'de>>(field: D) -> Result<String, D::Error> {
    let code = String::deserialize(field)?;
    let is_code = matches!(code.len(), 2..=3) && code.bytes().all(|it| it.is_ascii_lowercase());
    is_code.then_some(code).ok_or_else(|| de::Error::custom("expected a code such as `bn`"))
}

impl From<push::Subscription> for Subscription {
    fn from(stored: push::Subscription) -> Subscription {
        let push::Subscription { endpoint, p256dh, auth, language } = stored;
        Subscription { endpoint, keys: SubscriptionKeys { p256dh, auth }, language }
    }
}

/// The key with which a browser subscribes to this site's notifications.
#[utoipa::path(get, path = "/push", responses(
    (status = 200, description = "The key, or null.", body = PushKey),
))]
pub async fn push_key(State(site): Shared) -> Result<Json<PushKey>, Problem> {
    Ok(Json(PushKey { key: site.push.public_key().await? }))
}

/// Be notified on this device, for as long as it stays signed in.
///
/// It replaces this sign-in's subscription, and anybody's in the same slot at that endpoint. Of a
/// player's devices, the ten that subscribed last are kept.
#[utoipa::path(put, path = "/me/push", request_body = Subscription,
    security(("cookie" = [])), responses(
    (status = 204, description = "It is stored."),
    (status = 409, description = "This site sends no notifications."),
    (status = 422, description = "The endpoint is at no known push service, or a field is wrong."),
))]
pub async fn subscribe(
    State(site): Shared,
    slot: PlayerSlot,
    Owner(caller): Owner,
    Body(Subscription { endpoint, keys, language }): Body<Subscription>,
) -> Result<StatusCode, Problem> {
    site.limits.allow(LimitedAction::Subscription(caller.player))?;
    let SubscriptionKeys { p256dh, auth } = keys;
    let subscription = push::Subscription { endpoint, p256dh, auth, language };
    site.push.subscribe(caller, slot.as_str().to_owned(), subscription).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Stop being notified on this device.
#[utoipa::path(delete, path = "/me/push", security(("cookie" = [])), responses(
    (status = 204, description = "This sign-in has no subscription now."),
))]
pub async fn unsubscribe(State(site): Shared, Owner(caller): Owner) -> Result<StatusCode, Problem> {
    site.limits.allow(LimitedAction::Subscription(caller.player))?;
    site.push.unsubscribe(caller).await?;
    Ok(StatusCode::NO_CONTENT)
}
