//! Every way in which the site refuses a request, in words that a person can act on.

use sholo_guti_rules::{Illegal, ParseMoveError};

use crate::{accounts::NameFault, pool::Busy, store::StoreError};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Name(#[from] NameFault),
    #[error("that name is taken; choose another")]
    NameTaken,
    #[error("a password has 8 to 128 characters")]
    PasswordLength,
    #[error("the name or the password is wrong")]
    WrongCredentials,
    #[error("sign in first")]
    NotSignedIn,
    #[error("no player has that name")]
    NoSuchPlayer,
    #[error("no game has that id")]
    NoSuchGame,
    #[error("you already have such a game; finish it or resign first")]
    AlreadyPlaying,
    #[error("you are not a player of this game")]
    NotAPlayer,
    #[error("the game is over")]
    GameOver,
    #[error("the time for this turn has run out")]
    Overdue,
    #[error("it is your opponent's turn")]
    NotYourTurn,
    #[error("`turn` is the number of moves played so far, which is {0}")]
    WrongTurn(usize),
    #[error(transparent)]
    UnreadableMove(#[from] ParseMoveError),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error(transparent)]
    Busy(#[from] Busy),
    #[error(transparent)]
    Store(#[from] StoreError),
}
