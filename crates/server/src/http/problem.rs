//! Every refusal as an RFC 9457 problem document.

use std::time::Duration;

use axum::{
    Extension, Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use sholo_guti_model::{Refusal, name::NameFault, whole_seconds};
use sholo_guti_rules::Illegal;
use sholo_guti_store::{Error, StoreError};
use utoipa::ToSchema;

pub const CONTENT_TYPE: &str = "application/problem+json";

/// Declares each code under its status, so that none can lack one.
macro_rules! codes {
    ($($status:ident: $($code:ident),+;)+) => {
        /// What went wrong. A code keeps its meaning, and later releases may add others.
        #[derive(Clone, Copy, Debug, Serialize, ToSchema)]
        #[serde(rename_all = "kebab-case")]
        #[expect(clippy::enum_variant_names, reason = "a recovery code is another kind of code")]
        pub enum Code { $($($code,)+)+ }

        impl Code {
            fn status(self) -> StatusCode {
                match self { $($(Code::$code)|+ => StatusCode::$status,)+ }
            }
        }
    };
}

codes! {
    BAD_REQUEST: MalformedBody, InvalidPath, InvalidQuery, InvalidPlayer, NotASocket;
    UNAUTHORIZED: NotSignedIn, WrongCredentials, WrongRecoveryCode, WrongCard;
    FORBIDDEN: ForeignOrigin, NotAPlayer, NotTheHost, AccountNeeded, WrongPassword, Banned,
        NotChallenged, NotAccepted, BotAccount, TokenNotAllowed, NotTheOrganiser, Removed,
        NotStaff, RankTooLow, HttpsNeeded, WrongLink, NotThisComputer, Pupil, StudyRemoved,
        BotTeacher, NotFollowed;
    NOT_FOUND: NotFound, GameNotFound, PlayerNotFound, InvitationNotFound, TokenNotFound,
        TournamentNotFound, CodeNotFound, BoardNotFound, ClassNotFound, StudyNotFound;
    METHOD_NOT_ALLOWED: MethodNotAllowed;
    REQUEST_TIMEOUT: TooSlow;
    CONFLICT: NameTaken, AlreadyPlaying, GameOver, Overdue, NotYourTurn, WrongTurn,
        InvitationTaken, GameNotOver, AgainstZen, RematchDeclined, ProgressChanged,
        ChallengeDeclined, ListFull, HasRatedGames, PushOff, TournamentOver, TournamentFull,
        TableFixed, TooManyTournaments, HasLeft, NotAGuest, HasAPlace, PassForGuests, WrongRound,
        RoundInProgress, TooFewPlayers, NotAnAccount, TooManyReports, Stopping, OtherPlayer,
        NoPairing, WrongVenue, LastTeacher, CardUnused, StudyChanged;
    PAYLOAD_TOO_LARGE: BodyTooLarge, ProgressTooLarge, StudyTooLarge;
    UNSUPPORTED_MEDIA_TYPE: NotJson;
    UNPROCESSABLE_ENTITY: InvalidBody, InvalidMinutes, NameLength, NameCharacters, NameReserved,
        PasswordLength, UnreadableMove, NoPiece, WrongSide, MustCapture, NoLine, NoJump, Occupied,
        NoEnemy, MustContinue, IllegalMove, Yourself, TokenName, PushServiceUnknown,
        TournamentName, RoundCount, NameAbusive, UnfinishedGame, ListedName, ClassName,
        StudyTitle, UnreadableRecord;
    TOO_MANY_REQUESTS: RateLimited, SeekDelayed;
    INTERNAL_SERVER_ERROR: Internal;
    SERVICE_UNAVAILABLE: Busy, Unavailable, GameDamaged, BackupFailed;
}

/// An RFC 9457 problem document.
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    /// Always `about:blank`: `code` tells problems apart.
    r#type: &'static str,
    /// The name of the status.
    title: &'static str,
    status: u16,
    code: Code,
    /// The cause, in English, for a person to act on.
    detail: String,
    /// The seconds to wait, which are sent as a header.
    #[serde(skip)]
    retry_after: Option<u64>,
    /// The database's error, which only the log shows.
    #[serde(skip)]
    cause: Option<StoreError>,
}

impl Problem {
    pub fn too_slow(limit: Duration) -> Problem {
        Problem::new(
            Code::TooSlow,
            format!("a request's head and its body may take {limit:?} each"),
        )
    }

    /// A whole answer that ends its connection, for a client whose request was never read.
    pub fn to_last_answer(&self) -> String {
        let body = serde_json::to_string(self).expect("a problem is plain data");
        let wait =
            self.retry_after.map_or(String::new(), |wait| format!("retry-after: {wait}\r\n"));
        let (status, length) = (self.code.status(), body.len());
        format!(
            "HTTP/1.1 {status}\r\ncontent-type: {CONTENT_TYPE}\r\ncontent-length: {length}\r\n\
             {wait}connection: close\r\n\r\n{body}"
        )
    }

    pub fn new(code: Code, detail: impl Into<String>) -> Problem {
        let status = code.status();
        Problem {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code,
            detail: detail.into(),
            retry_after: matches!(status.as_u16(), 429 | 503).then_some(1),
            cause: None,
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let wait =
            self.retry_after.map(|seconds| [(header::RETRY_AFTER, HeaderValue::from(seconds))]);
        // RFC 9110 asks every 401 to name a scheme. Browsers show no dialog for this one.
        let challenge = (self.code.status() == StatusCode::UNAUTHORIZED)
            .then_some([(header::WWW_AUTHENTICATE, "Cookie realm=\"sholo-guti\"")]);
        (
            self.code.status(),
            [(header::CONTENT_TYPE, CONTENT_TYPE)],
            wait,
            challenge,
            Extension(self.code),
            self.cause.clone().map(Extension),
            Json(self),
        )
            .into_response()
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Problem {
        if let StoreError::Damaged(_) = error {
            let detail = "the stored game cannot be read; resigning ends it with no result";
            return Problem::new(Code::GameDamaged, detail);
        }
        let detail = "the server cannot use its database; try again shortly";
        Problem { cause: Some(error), ..Problem::new(Code::Unavailable, detail) }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        match error {
            Error::Refused(refusal) => refusal.into(),
            Error::Store(error) => error.into(),
        }
    }
}

impl From<Refusal> for Problem {
    fn from(error: Refusal) -> Problem {
        let code = match error {
            Refusal::Name(NameFault::Length) => Code::NameLength,
            Refusal::Name(NameFault::Characters) => Code::NameCharacters,
            Refusal::Name(NameFault::PassesForZen | NameFault::PassesForSite) => Code::NameReserved,
            Refusal::Name(NameFault::Abusive) => Code::NameAbusive,
            Refusal::NameTaken => Code::NameTaken,
            Refusal::PasswordLength => Code::PasswordLength,
            Refusal::WrongCredentials => Code::WrongCredentials,
            Refusal::WrongPassword | Refusal::PasswordNeeded => Code::WrongPassword,
            Refusal::WrongRecoveryCode => Code::WrongRecoveryCode,
            Refusal::Banned => Code::Banned,
            Refusal::AccountNeeded => Code::AccountNeeded,
            Refusal::TooOften(_) => Code::RateLimited,
            Refusal::SeekDelayed(_) => Code::SeekDelayed,
            Refusal::NoSuchInvitation => Code::InvitationNotFound,
            Refusal::InvitationTaken => Code::InvitationTaken,
            Refusal::NotTheHost => Code::NotTheHost,
            Refusal::NotChallenged => Code::NotChallenged,
            Refusal::ChallengeDeclined => Code::ChallengeDeclined,
            Refusal::NotAccepted => Code::NotAccepted,
            Refusal::Yourself => Code::Yourself,
            Refusal::BotAccount => Code::BotAccount,
            Refusal::HasRatedGames => Code::HasRatedGames,
            Refusal::TokenNotAllowed | Refusal::TokenCannotOrganise => Code::TokenNotAllowed,
            Refusal::TokenName => Code::TokenName,
            Refusal::ListFull(..) => Code::ListFull,
            Refusal::NoSuchToken => Code::TokenNotFound,
            Refusal::GameNotOver => Code::GameNotOver,
            Refusal::AgainstZen => Code::AgainstZen,
            Refusal::RematchDeclined => Code::RematchDeclined,
            Refusal::ProgressChanged => Code::ProgressChanged,
            Refusal::ProgressTooLarge => Code::ProgressTooLarge,
            Refusal::GameKey => Code::InvalidBody,
            Refusal::IllegalTurn(..) => Code::IllegalMove,
            Refusal::UnfinishedGame => Code::UnfinishedGame,
            Refusal::NoSuchStudy => Code::StudyNotFound,
            Refusal::StudyKey => Code::InvalidBody,
            Refusal::StudyTitle => Code::StudyTitle,
            Refusal::StudyRecord(_) => Code::UnreadableRecord,
            Refusal::StudyTooLarge => Code::StudyTooLarge,
            Refusal::StudiesFull => Code::ListFull,
            Refusal::StudyChanged => Code::StudyChanged,
            Refusal::StudyRemoved => Code::StudyRemoved,
            Refusal::PushOff => Code::PushOff,
            Refusal::UnknownPushService => Code::PushServiceUnknown,
            Refusal::PushKeys => Code::InvalidBody,
            Refusal::NoSuchTournament => Code::TournamentNotFound,
            Refusal::NoSuchCode | Refusal::NoSuchInvitationCode => Code::CodeNotFound,
            Refusal::NoSuchParticipant => Code::PlayerNotFound,
            Refusal::NoSuchBoard => Code::BoardNotFound,
            Refusal::TournamentName => Code::TournamentName,
            Refusal::RoundCount(_) => Code::RoundCount,
            Refusal::AliasWhenRated | Refusal::BreakLength => Code::InvalidBody,
            Refusal::NotTheOrganiser => Code::NotTheOrganiser,
            Refusal::RemovedFromTournament => Code::Removed,
            Refusal::BotInTournament => Code::BotAccount,
            Refusal::TournamentOver => Code::TournamentOver,
            Refusal::TournamentFull(_) => Code::TournamentFull,
            Refusal::TableFixed => Code::TableFixed,
            Refusal::TooManyTournaments(_) => Code::TooManyTournaments,
            Refusal::HasLeft => Code::HasLeft,
            Refusal::NotAGuest | Refusal::NicknameForGuests => Code::NotAGuest,
            Refusal::HasAPlace => Code::HasAPlace,
            Refusal::PassForGuests => Code::PassForGuests,
            Refusal::WrongRound(_) | Refusal::EarlierRound => Code::WrongRound,
            Refusal::RoundInProgress => Code::RoundInProgress,
            Refusal::TooFewPlayers => Code::TooFewPlayers,
            Refusal::NoPairing => Code::NoPairing,
            Refusal::PlayedOnBoards | Refusal::PlayedOnline => Code::WrongVenue,
            Refusal::SchoolSettings | Refusal::Work => Code::InvalidBody,
            Refusal::Barred => Code::Removed,
            Refusal::ListedName(_) | Refusal::ScreenedName(..) => Code::ListedName,
            Refusal::NoSuchClass => Code::ClassNotFound,
            Refusal::NoSuchPupil => Code::PlayerNotFound,
            Refusal::ClassName => Code::ClassName,
            Refusal::LastTeacher => Code::LastTeacher,
            Refusal::CardUnused => Code::CardUnused,
            Refusal::BotTeacher => Code::BotTeacher,
            Refusal::NotFollowed => Code::NotFollowed,
            Refusal::ClassTournament => Code::Pupil,
            Refusal::WrongCard => Code::WrongCard,
            Refusal::Pupil | Refusal::NotReleased => Code::Pupil,
            Refusal::NotStaff => Code::NotStaff,
            Refusal::NotAnOperator | Refusal::CommandLineOnly | Refusal::WeeklyToCome => {
                Code::RankTooLow
            }
            Refusal::NotAnAccount | Refusal::AccountDeleted => Code::NotAnAccount,
            Refusal::Announcement(_) | Refusal::ScreenedWord | Refusal::UnrelatedGame => {
                Code::InvalidBody
            }
            Refusal::TooManyReports => Code::TooManyReports,
            Refusal::GuestsReport => Code::AccountNeeded,
            Refusal::Stopping => Code::Stopping,
            Refusal::NotSignedIn => Code::NotSignedIn,
            Refusal::OtherPlayer => Code::OtherPlayer,
            Refusal::NoSuchPlayer => Code::PlayerNotFound,
            Refusal::NoSuchGame => Code::GameNotFound,
            Refusal::AlreadyPlaying => Code::AlreadyPlaying,
            Refusal::NotAPlayer => Code::NotAPlayer,
            Refusal::GameOver | Refusal::Illegal(Illegal::GameOver) => Code::GameOver,
            Refusal::Overdue => Code::Overdue,
            Refusal::NotYourTurn => Code::NotYourTurn,
            Refusal::WrongTurn(_) => Code::WrongTurn,
            Refusal::UnreadableMove(_) => Code::UnreadableMove,
            Refusal::Illegal(Illegal::NoPiece(_)) => Code::NoPiece,
            Refusal::Illegal(Illegal::WrongSide(_)) => Code::WrongSide,
            Refusal::Illegal(Illegal::MustCapture) => Code::MustCapture,
            Refusal::Illegal(Illegal::NoLine(..)) => Code::NoLine,
            Refusal::Illegal(Illegal::NoJump(..)) => Code::NoJump,
            Refusal::Illegal(Illegal::Occupied(_)) => Code::Occupied,
            Refusal::Illegal(Illegal::NoEnemy(_)) => Code::NoEnemy,
            Refusal::Illegal(Illegal::MustContinue(_)) => Code::MustContinue,
            Refusal::Illegal(_) => Code::IllegalMove,
            Refusal::Busy => Code::Busy,
        };
        let problem = Problem::new(code, error.to_string());
        match error {
            Refusal::TooOften(wait) | Refusal::SeekDelayed(wait) => {
                Problem { retry_after: Some(whole_seconds(wait)), ..problem }
            }
            _ => problem,
        }
    }
}
