//! Every refusal as an RFC 9457 problem document.

use std::time::Duration;

use axum::{
    Extension, Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use sholo_guti_rules::Illegal;
use utoipa::ToSchema;

use crate::{
    accounts::NameFault,
    error::{Error, whole_seconds},
    store::StoreError,
};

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
    BAD_REQUEST: MalformedBody, InvalidPath, InvalidQuery, NotASocket;
    UNAUTHORIZED: NotSignedIn, WrongCredentials, WrongRecoveryCode;
    FORBIDDEN: ForeignOrigin, NotAPlayer, NotTheHost, AccountNeeded, WrongPassword, Banned;
    NOT_FOUND: NotFound, GameNotFound, PlayerNotFound, InvitationNotFound;
    METHOD_NOT_ALLOWED: MethodNotAllowed;
    REQUEST_TIMEOUT: TooSlow;
    CONFLICT: NameTaken, AlreadyPlaying, GameOver, Overdue, NotYourTurn, WrongTurn,
        InvitationTaken, GameNotOver, AgainstZen;
    PAYLOAD_TOO_LARGE: BodyTooLarge;
    UNSUPPORTED_MEDIA_TYPE: NotJson;
    UNPROCESSABLE_ENTITY: InvalidBody, InvalidMinutes, NameLength, NameCharacters, NameReserved,
        PasswordLength, UnreadableMove, NoPiece, WrongSide, MustCapture, NoLine, NoJump, Occupied,
        NoEnemy, MustContinue, IllegalMove;
    TOO_MANY_REQUESTS: RateLimited, SeekDelayed;
    INTERNAL_SERVER_ERROR: Internal;
    SERVICE_UNAVAILABLE: Busy, Unavailable;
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
    /// In seconds. It is sent as a header.
    #[serde(skip)]
    retry_after: Option<u64>,
    /// For the log alone.
    #[serde(skip)]
    cause: Option<StoreError>,
}

impl Problem {
    pub fn too_slow(patience: Duration) -> Problem {
        Problem::new(
            Code::TooSlow,
            format!("a request's head and its body may take {patience:?} each"),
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
        (
            self.code.status(),
            [(header::CONTENT_TYPE, CONTENT_TYPE)],
            wait,
            Extension(self.code),
            self.cause.clone().map(Extension),
            Json(self),
        )
            .into_response()
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Problem {
        let detail = "the server cannot use its database; try again shortly";
        Problem { cause: Some(error), ..Problem::new(Code::Unavailable, detail) }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        let code = match error {
            Error::Name(NameFault::Length) => Code::NameLength,
            Error::Name(NameFault::Characters) => Code::NameCharacters,
            Error::Name(NameFault::PassesForZen) => Code::NameReserved,
            Error::NameTaken => Code::NameTaken,
            Error::PasswordLength => Code::PasswordLength,
            Error::WrongCredentials => Code::WrongCredentials,
            Error::WrongPassword => Code::WrongPassword,
            Error::WrongRecoveryCode => Code::WrongRecoveryCode,
            Error::Banned => Code::Banned,
            Error::AccountNeeded => Code::AccountNeeded,
            Error::TooOften(_) => Code::RateLimited,
            Error::SeekDelayed(_) => Code::SeekDelayed,
            Error::NoSuchInvitation => Code::InvitationNotFound,
            Error::InvitationTaken => Code::InvitationTaken,
            Error::NotTheHost => Code::NotTheHost,
            Error::GameNotOver => Code::GameNotOver,
            Error::AgainstZen => Code::AgainstZen,
            Error::NotSignedIn => Code::NotSignedIn,
            Error::NoSuchPlayer => Code::PlayerNotFound,
            Error::NoSuchGame => Code::GameNotFound,
            Error::AlreadyPlaying => Code::AlreadyPlaying,
            Error::NotAPlayer => Code::NotAPlayer,
            Error::GameOver | Error::Illegal(Illegal::GameOver) => Code::GameOver,
            Error::Overdue => Code::Overdue,
            Error::NotYourTurn => Code::NotYourTurn,
            Error::WrongTurn(_) => Code::WrongTurn,
            Error::UnreadableMove(_) => Code::UnreadableMove,
            Error::Illegal(Illegal::NoPiece(_)) => Code::NoPiece,
            Error::Illegal(Illegal::WrongSide(_)) => Code::WrongSide,
            Error::Illegal(Illegal::MustCapture) => Code::MustCapture,
            Error::Illegal(Illegal::NoLine(..)) => Code::NoLine,
            Error::Illegal(Illegal::NoJump(..)) => Code::NoJump,
            Error::Illegal(Illegal::Occupied(_)) => Code::Occupied,
            Error::Illegal(Illegal::NoEnemy(_)) => Code::NoEnemy,
            Error::Illegal(Illegal::MustContinue(_)) => Code::MustContinue,
            Error::Illegal(_) => Code::IllegalMove,
            Error::Busy(_) => Code::Busy,
            Error::Store(error) => return error.into(),
        };
        let problem = Problem::new(code, error.to_string());
        match error {
            Error::TooOften(wait) | Error::SeekDelayed(wait) => {
                Problem { retry_after: Some(whole_seconds(wait)), ..problem }
            }
            _ => problem,
        }
    }
}
