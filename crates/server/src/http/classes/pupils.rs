//! Making pupils and their cards, their leaving, and what a pupil sees of their class.

use axum::{Json, extract::State, http::StatusCode};
use serde::Deserialize;
use sholo_guti_model::{ClassId, PlayerId, Refusal, player::Caller};
use utoipa::ToSchema;

use super::{
    Answer, Teacher, Within, answer,
    teaching::Renaming,
    views::{Cards, Class, OwnClass},
};
use crate::http::{Shared, extract::Body, problem::Problem};

type NewCards = Result<(StatusCode, Json<Cards>), Problem>;

#[derive(Deserialize, ToSchema)]
pub struct NewClass {
    /// 1 to 60 characters.
    name: String,
    /// Up to 100 names of 1 to 60 characters. A namesake gets a number, as in `Mita (2)`.
    #[serde(default)]
    pupils: Vec<String>,
}

/// Make a class, with a card for each pupil.
#[utoipa::path(post, path = "/classes", request_body = NewClass,
    security(("cookie" = [])), responses(
    (status = 201, description = "The cards.", body = Cards),
    (status = 403, description = "You are a guest, a pupil or a bot."),
    (status = 409, description = "You teach 20 classes, or it has too many pupils."),
))]
pub async fn create_class(
    State(site): Shared,
    Teacher(by): Teacher,
    Body(NewClass { name, pupils }): Body<NewClass>,
) -> NewCards {
    Ok((StatusCode::CREATED, Json(site.classes.create(by, &name, &pupils).await?.into())))
}

#[derive(Deserialize, ToSchema)]
pub struct NewPupils {
    names: Vec<String>,
}

/// Add pupils to a class. All are added, or none.
#[utoipa::path(post, path = "/classes/{id}/pupils", params(("id" = String, Path)), request_body = NewPupils,
    security(("cookie" = [])), responses(
    (status = 201, description = "The cards.", body = Cards),
    (status = 404, description = "You teach no such class."),
    (status = 409, description = "It would have more than 100."),
))]
pub async fn add_pupils(
    State(site): Shared,
    Teacher(by): Teacher,
    id: ClassId,
    Body(NewPupils { names }): Body<NewPupils>,
) -> NewCards {
    Ok((StatusCode::CREATED, Json(site.classes.add_pupils(id, by, &names).await?.into())))
}

#[derive(Deserialize, ToSchema)]
pub struct CardRequest {
    /// Their ids.
    pupils: Vec<String>,
}

/// Give pupils new cards. Their old cards stop working, and they are signed out everywhere.
#[utoipa::path(post, path = "/classes/{id}/cards", params(("id" = String, Path)), request_body = CardRequest,
    security(("cookie" = [])), responses(
    (status = 201, description = "The cards.", body = Cards),
    (status = 404, description = "You teach no such class, or it has no such pupil."),
))]
pub async fn replace_cards(
    State(site): Shared,
    Teacher(by): Teacher,
    id: ClassId,
    Body(CardRequest { pupils }): Body<CardRequest>,
) -> NewCards {
    let pupils = pupils.iter().map(|id| pupil_id(id)).collect::<Result<_, _>>()?;
    Ok((StatusCode::CREATED, Json(site.classes.replace_cards(id, by, pupils).await?.into())))
}

/// Rename a pupil. Their card goes on working.
#[utoipa::path(post, path = "/classes/{id}/pupils/{pupil}/name", params(("id" = String, Path), ("pupil" = String, Path)), request_body = Renaming,
    security(("cookie" = [])), responses(
    (status = 200, description = "The class.", body = Class),
    (status = 404, description = "You teach no such class, or it has no such pupil."),
    (status = 409, description = "A classmate has that name."),
))]
pub async fn rename_pupil(
    State(site): Shared,
    Teacher(by): Teacher,
    Within(id, pupil): Within,
    Body(Renaming { name }): Body<Renaming>,
) -> Answer {
    site.classes.rename_pupil(id, [by, pupil_id(&pupil)?], name).await?;
    answer(&site, id, by).await
}

/// Release a pupil from the class. They stay private, and their card works, until they sign up or stay away for a year.
#[utoipa::path(post, path = "/classes/{id}/pupils/{pupil}/release", params(("id" = String, Path), ("pupil" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "The class.", body = Class),
    (status = 404, description = "You teach no such class, or it has no such pupil."),
    (status = 409, description = "They have not signed in with their present card."),
))]
pub async fn release_pupil(
    State(site): Shared,
    Teacher(by): Teacher,
    Within(id, pupil): Within,
) -> Answer {
    site.classes.release(id, [by, pupil_id(&pupil)?]).await?;
    answer(&site, id, by).await
}

/// Delete a pupil with all their data.
#[utoipa::path(delete, path = "/classes/{id}/pupils/{pupil}", params(("id" = String, Path), ("pupil" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "The class.", body = Class),
    (status = 404, description = "You teach no such class, or it has no such pupil."),
))]
pub async fn delete_pupil(
    State(site): Shared,
    Teacher(by): Teacher,
    Within(id, pupil): Within,
) -> Answer {
    site.classes.delete_pupil(id, [by, pupil_id(&pupil)?]).await?;
    answer(&site, id, by).await
}

/// The class of which you are a pupil.
#[utoipa::path(get, path = "/me/class",
    security(("cookie" = [])), responses(
    (status = 200, description = "The class.", body = OwnClass),
    (status = 404, description = "You are in none."),
))]
pub async fn own_class(State(site): Shared, caller: Caller) -> Result<Json<OwnClass>, Problem> {
    let id = caller.circle.class().ok_or(Refusal::NoSuchClass)?;
    let (class, tournaments) = site.classes.class(id).await?;
    Ok(Json(OwnClass::of(class, tournaments, caller.player)))
}

fn pupil_id(text: &str) -> Result<PlayerId, Refusal> {
    text.parse().map(PlayerId).map_err(|_| Refusal::NoSuchPupil)
}
