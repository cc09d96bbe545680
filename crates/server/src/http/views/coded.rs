//! The model's enums that are sent and read as their codes.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sholo_guti_model as model;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::http::extract::one_of;

macro_rules! coded {
    ($Name:ident($Model:ty), $description:literal) => {
        #[doc = $description]
        #[derive(Clone, Copy)]
        pub struct $Name(pub $Model);

        impl Serialize for $Name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.0.code())
            }
        }

        impl<'de> Deserialize<'de> for $Name {
            fn deserialize<D: Deserializer<'de>>(field: D) -> Result<$Name, D::Error> {
                one_of(field, <$Model>::ALL.iter().map(|&it| (it.code(), $Name(it))))
            }
        }

        impl PartialSchema for $Name {
            fn schema() -> RefOr<Schema> {
                ObjectBuilder::new()
                    .schema_type(Type::String)
                    .description(Some($description))
                    .enum_values(Some(<$Model>::ALL.iter().map(|it| it.code())))
                    .into()
            }
        }

        impl ToSchema for $Name {}
    };
}

coded!(Phrase(model::Phrase), "Each reader's page words it in their own language.");
coded!(Emoji(model::Emoji), "A reaction to the game.");
coded!(
    Challengers(model::people::Challengers),
    "Who may challenge you. `following` is the players whom you follow."
);
coded!(System(model::tournament::System), "How a tournament's players are paired.");
coded!(
    Venue(model::tournament::Venue),
    "On real `boards`, the organiser enters the names and results."
);
coded!(
    WorkKind(model::class::WorkKind),
    "A lesson to finish, puzzles of a theme to solve, a level to beat, or a study to go through."
);
coded!(TournamentState(model::tournament::State), "It is `open` until its first round.");
coded!(
    ParticipantStatus(model::tournament::Status),
    "Only whoever is `playing` is paired. All but the `removed` can join again."
);
coded!(
    BoardResult(model::tournament::BoardResult),
    "A side that is named has won. With `void`, neither scores."
);
coded!(ReportReason(model::moderation::Reason), "Why something is reported.");
coded!(Reason(sholo_guti_rules::Reason), "Why a game ended.");
coded!(GameResult(model::game::GameResult), "A live, abandoned or voided game has none.");
coded!(Rank(model::moderation::Staff), "An operator can do all that a moderator can.");
