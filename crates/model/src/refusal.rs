//! Every way in which the site refuses a request, in words that a person can act on.

use std::time::Duration;

use sholo_guti_rules::{Illegal, ParseMoveError};

use crate::{
    api_token, class, moderation,
    name::{LONGEST_LINE, NameFault},
    own_game, progress, study, tournament,
};

/// Why a request was refused. Nothing has changed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Name(#[from] NameFault),
    #[error("that name, or one that looks the same, is taken; choose another")]
    NameTaken,
    #[error("a password has 8 to 128 characters")]
    PasswordLength,
    #[error("the name or the password is wrong")]
    WrongCredentials,
    #[error("the password is wrong")]
    WrongPassword,
    #[error("send your `password` too; it was not given for this sign-in in the last ten minutes")]
    PasswordNeeded,
    #[error("the name or the recovery code is wrong")]
    WrongRecoveryCode,
    #[error("this account is banned; ask whoever runs the site")]
    Banned,
    #[error("a guest cannot do this; sign up first")]
    AccountNeeded,
    #[error("that was done too often; try again in {} seconds", whole_seconds(*.0))]
    TooOften(Duration),
    #[error("you abandoned your last games; you can seek again in {} seconds", whole_seconds(*.0))]
    SeekDelayed(Duration),
    #[error("there is no such invitation; it may have expired or been withdrawn")]
    NoSuchInvitation,
    #[error("somebody else has taken up this invitation")]
    InvitationTaken,
    #[error("only whoever made an invitation can withdraw it")]
    NotTheHost,
    #[error("this challenge is for another player")]
    NotChallenged,
    #[error("this challenge was declined")]
    ChallengeDeclined,
    #[error("that player does not accept this from you")]
    NotAccepted,
    #[error("that is your own name; choose another player")]
    Yourself,
    #[error("you can have at most {0} {1}; remove one first")]
    ListFull(usize, &'static str),
    #[error("a bot cannot seek, since whoever seeks is promised a person; it plays by challenge")]
    BotAccount,
    #[error("this account has played a rated game; make a new account for a bot")]
    HasRatedGames,
    #[error("a token only reads and plays; sign in with the password to do this")]
    TokenNotAllowed,
    #[error(
        "this token only reads and plays; make one with `\"organise\": true` to run tournaments"
    )]
    TokenCannotOrganise,
    #[error("a token's name has 1 to {} characters, on one line", api_token::LONGEST_NAME)]
    TokenName,
    #[error("you have no token with that id")]
    NoSuchToken,
    #[error("the game is not over yet")]
    GameNotOver,
    #[error("Zen needs no offer; start a new game against it")]
    AgainstZen,
    #[error("your opponent has declined a rematch; only they can offer one now")]
    RematchDeclined,
    #[error("the progress has changed since you read it; read it again, and merge")]
    ProgressChanged,
    #[error("a player's progress has at most {} bytes, as JSON", progress::MOST_BYTES)]
    ProgressTooLarge,
    #[error("key: it has 1 to {} characters, on one line", own_game::LONGEST_KEY)]
    GameKey,
    #[error("moves[{0}]: {1}")]
    IllegalTurn(usize, String),
    #[error(
        "the board does not decide this game; give its `winner`, and `resigned`, `time` or \
         `move-time` as its `reason`"
    )]
    UnfinishedGame,
    #[error("there is no such study; it may have been deleted, or be no longer shared")]
    NoSuchStudy,
    #[error(
        "a key or a stamp has 1 to {} of a-z and 0-9, and there are 1 to {} `stamps`",
        study::LONGEST_KEY,
        study::MOST_STAMPS
    )]
    StudyKey,
    #[error("title: it has 1 to {LONGEST_LINE} visible characters")]
    StudyTitle,
    #[error("record: {0}")]
    StudyRecord(String),
    #[error("a study's record has at most {} bytes", study::MOST_BYTES)]
    StudyTooLarge,
    #[error(
        "your studies have at most {} bytes in all; delete one first",
        study::MOST_BYTES_IN_ALL
    )]
    StudiesFull,
    #[error(
        "the study has changed since you read it; read it again, or save yours under a new key"
    )]
    StudyChanged,
    #[error(
        "a moderator has removed a study of yours; it cannot be shown to others, nor can another for \
         30 days"
    )]
    StudyRemoved,
    #[error("only a guest has a nickname; an account goes by its name")]
    NicknameForGuests,
    #[error("this site sends no notifications")]
    PushOff,
    #[error("notifications go only to the push services of Google, Mozilla, Apple and Microsoft")]
    UnknownPushService,
    #[error("keys: `p256dh` is a point of P-256 and `auth` has 16 bytes, both in base64url")]
    PushKeys,
    #[error("no tournament has that id")]
    NoSuchTournament,
    #[error("no tournament has that code; it may have ended, or a pass may have expired")]
    NoSuchCode,
    #[error(
        "no open invitation has that code, which is six digits; it may have been used or withdrawn"
    )]
    NoSuchInvitationCode,
    #[error("nobody in the tournament has that number")]
    NoSuchParticipant,
    #[error("the tournament has no such round, or the round no such board")]
    NoSuchBoard,
    #[error("a tournament's name has 1 to {LONGEST_LINE} visible characters")]
    TournamentName,
    #[error("rounds: this Swiss can have {0} to {most}", most = tournament::MOST_SWISS_ROUNDS)]
    RoundCount(usize),
    #[error("break_seconds: a break has 5 to 3600 seconds, and 0 stands for none")]
    BreakLength,
    #[error("name: in a rated tournament everybody plays under their account's name")]
    AliasWhenRated,
    #[error("only the tournament's organiser can do this")]
    NotTheOrganiser,
    #[error("you were removed from this tournament; ask its organiser")]
    RemovedFromTournament,
    #[error("a bot cannot play in a tournament")]
    BotInTournament,
    #[error("the tournament is over")]
    TournamentOver,
    #[error("the tournament is full; it has room for {0} players")]
    TournamentFull(usize),
    #[error("this round robin has begun, and its table has no free place")]
    TableFixed,
    #[error("you can {0} at most {most} unfinished tournaments", most = tournament::MOST_UNFINISHED)]
    TooManyTournaments(&'static str),
    #[error("that player has left the tournament, and only they can join it again")]
    HasLeft,
    #[error("only a guest needs a pass; that player can sign in on another device")]
    NotAGuest,
    #[error("you have a place of your own in this tournament; use the pass on another device")]
    HasAPlace,
    #[error("an account cannot take a guest's place; sign out, or use the pass on another device")]
    PassForGuests,
    #[error("the next round is {0}")]
    WrongRound(usize),
    #[error("only a result of the latest round can be cleared")]
    EarlierRound,
    #[error("the last round still has games in progress")]
    RoundInProgress,
    #[error("too few players are ready for a round; wait for more, or end the tournament")]
    TooFewPlayers,
    #[error("no pairing is left in which nobody meets twice; end the tournament, or add players")]
    NoPairing,
    #[error("this tournament is played on real boards, and its organiser enters names and results")]
    PlayedOnBoards,
    #[error("this tournament is played online, where players join and games give the results")]
    PlayedOnline,
    #[error(
        "a tournament on boards, or a class's, is unrated; and on boards it has no timed break"
    )]
    SchoolSettings,
    #[error("a moderator removed that player, so the organiser cannot let them back")]
    Barred,
    #[error("name {0} of the list must be one line of 1 to {LONGEST_LINE} visible characters")]
    ListedName(usize),
    #[error("name {0} of the list: {1}")]
    ScreenedName(usize, NameFault),
    #[error("you have no such class")]
    NoSuchClass,
    #[error("the class has no such pupil")]
    NoSuchPupil,
    #[error("a class's name has 1 to {LONGEST_LINE} visible characters")]
    ClassName,
    #[error(
        "work has a `subject` of 1 to {} of a-z, 0-9 and -, and a `count` from 1 to {}",
        class::LONGEST_SUBJECT,
        class::MOST_PUZZLES
    )]
    Work,
    #[error("a class needs a teacher; add another first, or delete the class")]
    LastTeacher,
    #[error("a bot cannot teach a class")]
    BotTeacher,
    #[error("that player must follow you first; ask them to open your profile and press Follow")]
    NotFollowed,
    #[error("a class's tournament is seen only in its class, and cannot be listed")]
    ClassTournament,
    #[error("no card has that code; if it was replaced, ask your teacher for the new one")]
    WrongCard,
    #[error("pupils play only their classmates and Zen, and do nothing that strangers would see")]
    Pupil,
    #[error("a pupil cannot do this until their teacher has released them")]
    NotReleased,
    #[error("a pupil can be released once they have signed in with their present card")]
    CardUnused,
    #[error("only the site's moderators can do this")]
    NotStaff,
    #[error("only an operator can do this")]
    NotAnOperator,
    #[error("only the server's command line can do this")]
    CommandLineOnly,
    #[error("the coming weekly tournament goes only when an operator clears its hour")]
    WeeklyToCome,
    #[error("that player is a guest, who has no account")]
    NotAnAccount,
    #[error("that player is deleted; only their games can be voided, and their reports dismissed")]
    AccountDeleted,
    #[error("text: an announcement has at most {0} characters")]
    Announcement(usize),
    #[error("word: each word or phrase has 2 to 40 letters, with commas between several")]
    ScreenedWord,
    #[error(
        "you have reports waiting about {} others; a moderator will see to those first",
        moderation::MOST_OPEN_REPORTS
    )]
    TooManyReports,
    #[error("game: it must be a game that the reported player or tournament had")]
    UnrelatedGame,
    #[error(
        "a guest can report only an opponent, with their game, or a tournament that they joined"
    )]
    GuestsReport,
    #[error("the site is about to stop for a while, and starts no new games")]
    Stopping,
    #[error("sign in first")]
    NotSignedIn,
    #[error("this is meant for another player than the one who is signed in")]
    OtherPlayer,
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
    WrongTurn(i64),
    #[error(transparent)]
    UnreadableMove(#[from] ParseMoveError),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("the server is busy; try again in a moment")]
    Busy,
}

/// A wait in seconds, rounded up, so that whoever waits this long is let in.
pub fn whole_seconds(wait: Duration) -> u64 {
    wait.as_secs() + u64::from(wait.subsec_nanos() > 0)
}
