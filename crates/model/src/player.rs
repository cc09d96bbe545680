//! Players, and how they prove who they are.

use std::time::Duration;

use rand::{Rng, RngExt};
use sholo_guti_rules::{Minutes, STARTING_RATING};

use crate::{GameId, InvitationId, PlayerId, Refusal, Token, TokenHash, time::WallTime};

const DAY: Duration = Duration::from_hours(24);

/// How long a sign-in lasts.
pub const SIGN_IN_LIFE: Duration = Duration::from_hours(365 * 24);

const GUESTS_KEPT_FOR_DAYS: u32 = 30;

/// How many faces there are to choose from.
const FACES: u8 = 12;

coded_enum! {
    /// What kind of player somebody is, which decides what they may do.
    pub enum Role {
        Account = "account",
        /// A player with no password and no rating.
        Guest = "guest",
        /// Only a nameless seat in other people's games is left.
        Deleted = "deleted",
    }
}

/// A player's standing on the site. The counts cover games against Zen too.
#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub role: Role,
    /// The code of the chosen face. It may be one that only a newer release knows.
    pub face: Option<String>,
    pub rating: Option<i64>,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    pub joined_at: WallTime,
    /// When a guest or a deleted player was last here, to the day. An account has none.
    pub seen_at: Option<WallTime>,
    pub banned_at: Option<WallTime>,
}

impl Player {
    /// A new guest, whose name may turn out to be taken. No account's name can hold a `#`.
    pub fn guest(chance: &mut impl Rng, now: WallTime) -> Player {
        let name = format!("Guest #{}", chance.random_range(1_000_000..10_000_000));
        Player {
            seen_at: Some(now),
            ..Player::new(PlayerId::random(chance), name, Role::Guest, now)
        }
    }

    /// A new account. It takes the place of `guest`, if there is one, and so keeps what they had.
    pub fn account(
        name: String,
        guest: Option<Player>,
        chance: &mut impl Rng,
        now: WallTime,
    ) -> Player {
        let (id, joined_at, face) = match guest {
            Some(guest) => (guest.id, guest.joined_at, guest.face),
            None => (PlayerId::random(chance), now, None),
        };
        let rating = Some(STARTING_RATING.into());
        Player { face, rating, ..Player::new(id, name, Role::Account, joined_at) }
    }

    /// What is left of a player who is deleted.
    pub fn deleted(id: PlayerId, seen_at: Option<WallTime>) -> Player {
        Player { seen_at, ..Player::new(id, "Anonymous".to_owned(), Role::Deleted, WallTime(0)) }
    }

    fn new(id: PlayerId, name: String, role: Role, joined_at: WallTime) -> Player {
        let (face, rating, wins, draws, losses, seen_at, banned_at) = Default::default();
        Player { id, name, role, face, rating, wins, draws, losses, joined_at, seen_at, banned_at }
    }

    /// Refuses a player who was banned or deleted after their request was let in.
    pub fn check_present(&self) -> Result<(), Refusal> {
        let is_gone = self.banned_at.is_some() || self.role == Role::Deleted;
        if is_gone { Err(Refusal::NotSignedIn) } else { Ok(()) }
    }

    /// Whether a visit now is worth storing. A guest's is stored at most once a day.
    pub fn is_new_visit(&self, now: WallTime) -> bool {
        self.role == Role::Guest && self.seen_at.is_some_and(|last| last < now - DAY)
    }
}

/// The codes of the faces that a player may choose. They are stored, and never change.
pub fn faces() -> impl Iterator<Item = String> {
    (1..=FACES).map(|number| format!("face-{number}"))
}

/// Guests who were last seen before this are cleared away.
pub fn guest_cutoff(now: WallTime) -> WallTime {
    // The extra day is the one in which visits are not stored.
    now - DAY * (GUESTS_KEPT_FOR_DAYS + 1)
}

/// The player behind a request, and the token by which they are known.
#[derive(Clone)]
pub struct Caller {
    pub player: PlayerId,
    pub role: Role,
    pub token_hash: TokenHash,
}

/// What a player is told about themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Me {
    pub id: PlayerId,
    pub name: String,
    pub role: Role,
    pub face: Option<String>,
    pub rating: Option<i64>,
    pub playing: Vec<GameId>,
    pub seek: Option<Minutes>,
    /// Their open invitation, and the name of the friend who waits on it.
    pub invitation: Option<(InvitationId, Option<String>)>,
    /// The latest game whose opponent offers a rematch, and that opponent's name.
    pub rematch: Option<(GameId, String)>,
}

/// The hashes of the secrets that open an account. An account need not have either.
#[derive(Clone, PartialEq, Eq)]
pub struct Credentials {
    pub password_hash: Option<String>,
    pub recovery_hash: Option<String>,
}

impl Credentials {
    /// The mark left on a device where the owner has signed out, which has its own allowance of
    /// guesses. It opens nothing. The hash's salt keeps it secret, and a new password ends it.
    pub fn device_mark(&self) -> Option<Token> {
        self.password_hash.as_deref().map(Token::derived_from)
    }
}

/// Refuses a new password that is too short or too long.
pub fn check_password(password: &str) -> Result<(), Refusal> {
    let fits = (8..=128).contains(&password.chars().count());
    if fits { Ok(()) } else { Err(Refusal::PasswordLength) }
}
