//! A class as it is sent.

use serde::Serialize;
use sholo_guti_model::{
    PlayerId, class as model, player::Player, progress::Parts, tournament::Summary,
};
use sholo_guti_store::{self as store, PupilReport};
use utoipa::ToSchema;

use crate::{
    classes,
    http::views::{Score, TournamentSummary, WorkKind},
};

/// A class as its teachers see it. Its page is `/class/{id}`.
#[derive(Serialize, ToSchema)]
pub struct Class {
    #[serde(flatten)]
    common: Classroom,
    /// In the order in which they were entered.
    pupils: Vec<Pupil>,
}

/// A class as one of its pupils sees it.
#[derive(Serialize, ToSchema)]
pub struct OwnClass {
    #[serde(flatten)]
    common: Classroom,
    /// All but you.
    classmates: Vec<Classmate>,
}

#[derive(Serialize, ToSchema)]
struct Classroom {
    id: String,
    name: String,
    teachers: Vec<String>,
    /// Oldest first.
    work: Vec<Work>,
    /// At most 50: the unfinished ones, and then the finished, each with the latest first.
    tournaments: Vec<TournamentSummary>,
}

#[derive(Serialize, ToSchema)]
struct Pupil {
    id: String,
    name: String,
    #[schema(required)]
    face: Option<String>,
    /// Whether their present card has been used.
    has_signed_in: bool,
    /// That of their present card. A card with another has been replaced.
    card_mark: String,
    /// Of their games on the server.
    score: Score,
    /// How many games against Zen their devices have sent.
    own_games: i64,
    /// The parts `lessons`, `puzzles`, `ladder`, `feats` and `studied`, as their devices saved them.
    #[schema(value_type = HashMap<String, Value>)]
    progress: Parts,
}

#[derive(Serialize, ToSchema)]
struct Classmate {
    name: String,
    #[schema(required)]
    face: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Work {
    number: i64,
    kind: WorkKind,
    /// For a study, the id by which the class reads it at `/studies/{id}`.
    subject: String,
    count: usize,
    /// It is there only for a study.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    study: Option<SetStudy>,
    #[schema(format = DateTime)]
    set_at: String,
}

#[derive(Serialize, ToSchema)]
struct SetStudy {
    /// Its author's name for it.
    key: String,
    title: String,
}

#[derive(Serialize, ToSchema)]
pub struct ClassSummary {
    id: String,
    name: String,
    pupils: usize,
}

/// A class's new cards.
#[derive(Serialize, ToSchema)]
pub struct Cards {
    id: String,
    name: String,
    pupils: Vec<Card>,
}

#[derive(Serialize, ToSchema)]
struct Card {
    /// The pupil's.
    id: String,
    name: String,
    /// It is never shown again. The page `/card#{code}` signs in with it.
    #[schema(example = "K7Q1-0X9D-M4TB")]
    code: String,
    card_mark: String,
}

impl Classroom {
    fn of(class: model::Class, tournaments: Vec<Summary>) -> Classroom {
        let work = |model::Work { number, task, set_at }| Work {
            number,
            kind: WorkKind(task.kind),
            subject: task.subject,
            count: task.count,
            study: task.study.map(|study| SetStudy { key: study.key, title: study.title }),
            set_at: set_at.to_string(),
        };
        Classroom {
            id: class.id().to_string(),
            name: class.heading.name,
            teachers: class.teachers.into_iter().map(|teacher| teacher.name).collect(),
            work: class.work.into_iter().map(work).collect(),
            tournaments: tournaments.into_iter().map(Into::into).collect(),
        }
    }
}

impl Class {
    pub fn of(class: model::Class, reports: Vec<PupilReport>, tournaments: Vec<Summary>) -> Class {
        let pupil = |PupilReport { player, has_signed_in, card_mark, own_games, progress }| Pupil {
            id: player.id.0.to_string(),
            name: player.name,
            face: player.face,
            has_signed_in,
            card_mark,
            score: player.score.into(),
            own_games,
            progress,
        };
        Class {
            common: Classroom::of(class, tournaments),
            pupils: reports.into_iter().map(pupil).collect(),
        }
    }
}

impl OwnClass {
    pub fn of(mut class: model::Class, tournaments: Vec<Summary>, reader: PlayerId) -> OwnClass {
        let others =
            std::mem::take(&mut class.pupils).into_iter().filter(|pupil| pupil.id != reader);
        let classmates = others.map(|Player { name, face, .. }| Classmate { name, face }).collect();
        OwnClass { common: Classroom::of(class, tournaments), classmates }
    }
}

impl From<store::ClassSummary> for ClassSummary {
    fn from(store::ClassSummary { id, name, pupils }: store::ClassSummary) -> ClassSummary {
        ClassSummary { id: id.to_string(), name, pupils }
    }
}

impl From<classes::Cards> for Cards {
    fn from(classes::Cards { class, pupils }: classes::Cards) -> Cards {
        let cards = pupils.into_iter().map(|(pupil, code)| Card {
            id: pupil.id.0.to_string(),
            name: pupil.name,
            code: code.reveal().to_owned(),
            card_mark: model::card_mark(&code.hash()),
        });
        Cards { id: class.id.to_string(), name: class.name, pupils: cards.collect() }
    }
}
