//! What teachers do with a class as a whole.

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{ClassId, class::Task};
use utoipa::ToSchema;

use super::{
    Answer, Teacher, Within, answer,
    views::{Class, ClassSummary},
};
use crate::http::{
    Shared,
    extract::{Body, Count},
    problem::{Code, Problem},
    views::WorkKind,
};

#[derive(Serialize, ToSchema)]
pub struct Classes {
    /// By name.
    classes: Vec<ClassSummary>,
}

/// The classes that you teach.
#[utoipa::path(get, path = "/classes",
    security(("cookie" = [])), responses(
    (status = 200, description = "The list.", body = Classes),
))]
pub async fn classes(State(site): Shared, Teacher(by): Teacher) -> Result<Json<Classes>, Problem> {
    let taught = site.classes.taught_by(by).await?;
    Ok(Json(Classes { classes: taught.into_iter().map(Into::into).collect() }))
}

/// A class that you teach, with what each pupil has done.
#[utoipa::path(get, path = "/classes/{id}", params(("id" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "The class.", body = Class),
    (status = 404, description = "You teach no such class."),
))]
pub async fn class(State(site): Shared, Teacher(by): Teacher, id: ClassId) -> Answer {
    answer(&site, id, by).await
}

/// Delete a class with its pupils, their games and progress, and its work and tournaments.
#[utoipa::path(delete, path = "/classes/{id}", params(("id" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 204, description = "It is deleted."),
    (status = 404, description = "You teach no such class."),
))]
pub async fn delete_class(
    State(site): Shared,
    Teacher(by): Teacher,
    id: ClassId,
) -> Result<StatusCode, Problem> {
    site.classes.delete(id, by).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct Renaming {
    /// 1 to 60 characters.
    pub name: String,
}

/// Rename a class.
#[utoipa::path(post, path = "/classes/{id}/name", params(("id" = String, Path)), request_body = Renaming,
    security(("cookie" = [])), responses(
    (status = 200, description = "The class.", body = Class),
    (status = 404, description = "You teach no such class."),
))]
pub async fn rename_class(
    State(site): Shared,
    Teacher(by): Teacher,
    id: ClassId,
    Body(Renaming { name }): Body<Renaming>,
) -> Answer {
    site.classes.rename(id, by, &name).await?;
    answer(&site, id, by).await
}

#[derive(Deserialize, ToSchema)]
pub struct NewWork {
    kind: WorkKind,
    /// A lesson's name, a theme of puzzles, a level's code, or the key of one of your studies.
    #[schema(pattern = "^[a-z0-9-]{1,40}$")]
    subject: String,
    /// How many puzzles. By default, 1.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 100)]
    count: Option<Count>,
}

/// Set work for a class. Sent again, it changes nothing.
#[utoipa::path(post, path = "/classes/{id}/work", params(("id" = String, Path)), request_body = NewWork,
    security(("cookie" = [])), responses(
    (status = 200, description = "The class.", body = Class),
    (status = 403, description = "A moderator has removed that study, or another of yours in the last 30 days."),
    (status = 404, description = "You teach no such class, or have no such study."),
    (status = 409, description = "It has 50 pieces of work."),
))]
pub async fn set_work(
    State(site): Shared,
    Teacher(by): Teacher,
    id: ClassId,
    Body(NewWork { kind, subject, count }): Body<NewWork>,
) -> Answer {
    let task = Task::new(kind.0, subject, count.map_or(1, |Count(count)| count))?;
    site.classes.set_work(id, by, task).await?;
    answer(&site, id, by).await
}

/// Take work off a class's list.
#[utoipa::path(delete, path = "/classes/{id}/work/{number}", params(("id" = String, Path), ("number" = i64, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "The class.", body = Class),
    (status = 404, description = "You teach no such class."),
))]
pub async fn remove_work(
    State(site): Shared,
    Teacher(by): Teacher,
    Within(id, number): Within,
) -> Answer {
    let invalid = |_| Problem::new(Code::InvalidPath, "work is named by its `number`");
    site.classes.remove_work(id, by, number.parse().map_err(invalid)?).await?;
    answer(&site, id, by).await
}

/// Add a teacher, who must follow you. They can then do all that you can with the class.
#[utoipa::path(put, path = "/classes/{id}/teachers/{name}", params(("id" = String, Path), ("name" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 200, description = "The class.", body = Class),
    (status = 403, description = "It is a bot, or does not follow you."),
    (status = 404, description = "You teach no such class, or no player has that name."),
    (status = 409, description = "It is a guest, the class has four teachers, or they teach 20 classes."),
))]
pub async fn add_teacher(
    State(site): Shared,
    Teacher(by): Teacher,
    Within(id, name): Within,
) -> Answer {
    let new = site.accounts.named(&name, None).await?.id;
    site.classes.add_teacher(id, [by, new]).await?;
    answer(&site, id, by).await
}

/// Remove a teacher, who may be you.
#[utoipa::path(delete, path = "/classes/{id}/teachers/{name}", params(("id" = String, Path), ("name" = String, Path)),
    security(("cookie" = [])), responses(
    (status = 204, description = "They do not teach it."),
    (status = 404, description = "You teach no such class, or no player has that name."),
    (status = 409, description = "It has no other teacher."),
))]
pub async fn remove_teacher(
    State(site): Shared,
    Teacher(by): Teacher,
    Within(id, name): Within,
) -> Result<StatusCode, Problem> {
    let old = site.accounts.named(&name, None).await?.id;
    site.classes.remove_teacher(id, [by, old]).await?;
    Ok(StatusCode::NO_CONTENT)
}
