//! Players, and how they prove who they are.

use std::time::Duration;

use rand::{Rng, RngExt};
use sholo_guti_rules::STARTING_RATING;

use crate::{
    ClassId, PlayerId, Refusal, Token, TokenHash,
    circle::Circle,
    time::{Moment, ServiceTime, WallTime},
};

const DAY: Duration = Duration::from_hours(24);

/// How long a sign-in lasts.
pub const SIGN_IN_LIFE: Duration = Duration::from_hours(365 * 24);

/// For so long after the password is given, a device need not give it again for a token or a bot.
const PASSWORD_FRESH_FOR: Duration = Duration::from_mins(10);

/// What every deleted player is called.
pub const DELETED_NAME: &str = "Anonymous";

const GUESTS_KEPT_FOR_DAYS: u32 = 30;

/// Longer than any school holiday.
const RELEASED_PUPILS_KEPT_FOR_DAYS: u32 = 365;

/// How many faces there are. The last four are earned on a device, which the server cannot check.
const FACES: u8 = 16;

coded_enum! {
    /// What kind of player somebody is, which decides what they may do.
    pub enum Role {
        Account = "account",
        /// A player with no password and no rating.
        Guest = "guest",
        /// Signs in by a card, and is seen only in their class.
        Pupil = "pupil",
        /// Only a nameless seat in other people's games is left.
        Deleted = "deleted",
    }
}

impl Role {
    pub fn check_account(self) -> Result<(), Refusal> {
        match self {
            Role::Account => Ok(()),
            Role::Pupil => Err(Refusal::Pupil),
            Role::Guest | Role::Deleted => Err(Refusal::AccountNeeded),
        }
    }
}

/// How a player's games have ended. Abandoned ones are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Score {
    pub fn games(self) -> i64 {
        self.wins + self.draws + self.losses
    }
}

/// A player's standing on the site.
#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub role: Role,
    /// A pupil's, until they are released.
    pub class: Option<ClassId>,
    /// Whether a program plays this account.
    pub is_bot: bool,
    /// The code of the chosen face. It may be one that only a newer release knows.
    pub face: Option<String>,
    pub rating: Option<i64>,
    /// Against anybody.
    pub score: Score,
    pub against_people: Score,
    pub joined_at: WallTime,
    /// When a guest, a released pupil or a deleted player was last here, to the day.
    pub last_seen: Option<ServiceTime>,
    pub banned_at: Option<WallTime>,
}

impl Player {
    /// A new guest, whose name may turn out to be taken. No account's name can hold a `#`.
    pub fn guest(chance: &mut impl Rng, now: Moment) -> Player {
        let name = format!("Guest #{}", chance.random_range(1_000_000..10_000_000));
        Player {
            last_seen: Some(now.service),
            ..Player::new(PlayerId::random(chance), name, Role::Guest, now.wall)
        }
    }

    pub fn pupil(name: String, class: ClassId, rng: &mut impl Rng, now: WallTime) -> Player {
        let id = PlayerId::random(rng);
        Player { class: Some(class), ..Player::new(id, name, Role::Pupil, now) }
    }

    /// A new account. It takes the place of a guest or a released pupil, if there is one, and so
    /// keeps what they had.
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
    pub fn deleted(id: PlayerId, last_seen: Option<ServiceTime>) -> Player {
        Player { last_seen, ..Player::new(id, DELETED_NAME.to_owned(), Role::Deleted, WallTime(0)) }
    }

    fn new(id: PlayerId, name: String, role: Role, joined_at: WallTime) -> Player {
        let (class, is_bot, face, rating, score, against_people, last_seen, banned_at) =
            Default::default();
        Player {
            id,
            name,
            role,
            class,
            is_bot,
            face,
            rating,
            score,
            against_people,
            joined_at,
            last_seen,
            banned_at,
        }
    }

    pub fn circle(&self) -> Circle {
        Circle::of(self.role, self.class)
    }

    /// The rating that a game would put at stake. A guest and a bot play unrated.
    pub fn rating_at_stake(&self) -> Option<i64> {
        self.rating.filter(|_| !self.is_bot)
    }

    /// The results against Zen and bots.
    pub fn against_computers(&self) -> Score {
        let (all, people) = (self.score, self.against_people);
        Score {
            wins: all.wins - people.wins,
            draws: all.draws - people.draws,
            losses: all.losses - people.losses,
        }
    }

    /// Refuses a pupil what reaches out to strangers.
    pub fn check_public(&self) -> Result<(), Refusal> {
        self.check_present()?;
        self.circle().check_meets(Circle::Public)
    }

    /// Refuses what only their teacher may do about a pupil.
    pub fn check_not_in_class(&self) -> Result<(), Refusal> {
        if self.class.is_some() { Err(Refusal::NotReleased) } else { Ok(()) }
    }

    /// Refuses a guest and a pupil.
    pub fn check_account(&self) -> Result<(), Refusal> {
        self.check_present()?;
        self.role.check_account()
    }

    /// Refuses a nickname to anybody but a guest.
    pub fn check_may_have_nickname(&self) -> Result<(), Refusal> {
        self.check_present()?;
        if self.role == Role::Guest { Ok(()) } else { Err(Refusal::NicknameForGuests) }
    }

    /// The account as a bot. One that has played a rated game did so as a person, and stays one.
    pub fn into_bot(self, has_rated_games: bool) -> Result<Player, Refusal> {
        self.check_account()?;
        if has_rated_games {
            Err(Refusal::HasRatedGames)
        } else {
            Ok(Player { is_bot: true, ..self })
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.role == Role::Deleted
    }

    /// Refuses a player who was banned or deleted after their request was let in.
    pub fn check_present(&self) -> Result<(), Refusal> {
        let is_gone = self.banned_at.is_some() || self.is_deleted();
        if is_gone { Err(Refusal::NotSignedIn) } else { Ok(()) }
    }

    /// Whether a visit now is worth storing. It is stored at most once a day.
    pub fn is_new_visit(&self, now: ServiceTime) -> bool {
        !self.is_deleted() && self.last_seen.is_some_and(|last| last < now - DAY)
    }
}

/// The codes of the faces that a player may choose. They are stored, and never change.
pub fn faces() -> impl Iterator<Item = String> {
    (1..=FACES).map(|number| format!("face-{number}"))
}

/// Players of this role who were last seen before this are cleared away.
pub fn clearing_cutoff(role: Role, now: ServiceTime) -> ServiceTime {
    let days =
        if role == Role::Pupil { RELEASED_PUPILS_KEPT_FOR_DAYS } else { GUESTS_KEPT_FOR_DAYS };
    // The extra day is the one in which visits are not stored.
    now - DAY * (days + 1)
}

/// The player behind a request, and the token by which they are known.
#[derive(Clone)]
pub struct Caller {
    pub player: PlayerId,
    pub role: Role,
    pub circle: Circle,
    pub token_hash: TokenHash,
    /// Whether that is a program's token, and no device's sign-in.
    pub is_program: bool,
    /// A device may run tournaments, and a token only if it was made for that.
    pub may_organise: bool,
    /// When the password was last given for this sign-in.
    pub password_given: Moment,
}

impl Caller {
    /// Refuses unless the password was given just now. Both clocks must say so: service time
    /// stands still through a night with the server off, and the wall clock may be set back.
    pub fn check_password_fresh(&self, now: Moment) -> Result<(), Refusal> {
        let given = self.password_given;
        let age = now.service.since(given.service).max(now.wall.since(given.wall));
        if age <= PASSWORD_FRESH_FOR { Ok(()) } else { Err(Refusal::PasswordNeeded) }
    }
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
