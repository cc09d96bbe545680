//! The routes of classes. They take no token, so that no program is left holding children's names.

mod pupils;
mod teaching;
mod views;

use axum::{Json, extract::FromRequestParts, http::request::Parts};
use sholo_guti_model::{ClassId, PlayerId, Refusal, limits::LimitedAction};
use utoipa_axum::{router::OpenApiRouter, routes};

use self::views::Class;
pub use self::views::ClassSummary;
use super::{SharedSite, Site, extract::Segment, problem::Problem, sender::Owner};

type Answer = Result<Json<Class>, Problem>;

pub fn routes() -> OpenApiRouter<SharedSite> {
    OpenApiRouter::new()
        .routes(routes!(teaching::classes, pupils::create_class))
        .routes(routes!(teaching::class, teaching::delete_class))
        .routes(routes!(teaching::rename_class))
        .routes(routes!(teaching::set_work))
        .routes(routes!(teaching::remove_work))
        .routes(routes!(teaching::add_teacher, teaching::remove_teacher))
        .routes(routes!(pupils::add_pupils))
        .routes(routes!(pupils::replace_cards))
        .routes(routes!(pupils::rename_pupil))
        .routes(routes!(pupils::release_pupil))
        .routes(routes!(pupils::delete_pupil))
        .routes(routes!(pupils::own_class))
}

/// Whoever asks as a teacher, within their allowance. Each class decides whether they are one.
struct Teacher(PlayerId);

impl FromRequestParts<SharedSite> for Teacher {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &SharedSite) -> Result<Teacher, Problem> {
        let Owner(caller) = Owner::from_request_parts(parts, site).await?;
        site.limits.allow(LimitedAction::Class(caller.player))?;
        Ok(Teacher(caller.player))
    }
}

/// A class's id, and the part of the path that names something in the class.
struct Within(ClassId, String);

impl FromRequestParts<SharedSite> for Within {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &SharedSite) -> Result<Within, Problem> {
        let Segment((id, what)): Segment<(String, _)> =
            Segment::from_request_parts(parts, site).await?;
        Ok(Within(id.parse().map_err(|_| Refusal::NoSuchClass)?, what))
    }
}

/// The class as its teachers see it.
async fn answer(site: &Site, id: ClassId, teacher: PlayerId) -> Answer {
    let (class, tournaments) = site.classes.class(id).await?;
    if !class.is_taught_by(teacher) {
        return Err(Refusal::NoSuchClass.into());
    }
    Ok(Json(Class::of(class, site.classes.reports(id).await?, tournaments)))
}
