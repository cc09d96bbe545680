//! What stands between two players: following, blocking, their score, and who may challenge whom.

use crate::{
    GameId, Refusal,
    circle::Circle,
    player::{Player, Role, Score},
};

coded_enum! {
    /// What one player has chosen to do about another.
    pub enum Stance {
        Follows = "follows",
        Blocks = "blocks",
    }
}

impl Stance {
    /// Refuses one more player on a list that has `listed` already.
    pub fn check_room(self, listed: usize) -> Result<(), Refusal> {
        let (most, what) = match self {
            Stance::Follows => (200, "followed players"),
            Stance::Blocks => (500, "blocked players"),
        };
        if listed < most { Ok(()) } else { Err(Refusal::ListFull(most, what)) }
    }
}

coded_enum! {
    /// Who may challenge a player.
    pub enum Challengers {
        Anyone = "anyone",
        /// Those whom the player follows.
        Following = "following",
        Nobody = "nobody",
    }
}

/// How much a player lets others reach them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Privacy {
    pub challenges_from: Challengers,
    pub shows_online: bool,
}

/// Another player, as one reader sees them.
#[derive(Clone, Debug)]
pub struct Contact {
    pub player: Player,
    pub privacy: Privacy,
    /// The reader's stance towards them.
    pub mine: Option<Stance>,
    /// Their stance towards the reader.
    pub theirs: Option<Stance>,
    /// The reader's results against them.
    pub score: Score,
    pub live_game: Option<GameId>,
}

impl Contact {
    /// Whether the reader may learn that they are online, and which game they are in.
    pub fn shows_online(&self) -> bool {
        self.privacy.shows_online && self.theirs != Some(Stance::Blocks)
    }

    /// Refuses if either has blocked the other.
    pub fn check_unblocked(&self) -> Result<(), Refusal> {
        let is_blocked = [self.mine, self.theirs].contains(&Some(Stance::Blocks));
        if is_blocked { Err(Refusal::NotAccepted) } else { Ok(()) }
    }

    /// Refuses a challenge from a reader of this role and circle. A block reads like a setting, so that it
    /// is not given away.
    pub fn check_challenge(&self, from: Role, circle: Circle) -> Result<(), Refusal> {
        circle.check_meets(self.player.circle())?;
        self.check_unblocked()?;
        let is_welcome = match self.privacy.challenges_from {
            Challengers::Anyone => true,
            Challengers::Following => self.theirs == Some(Stance::Follows),
            Challengers::Nobody => false,
        };
        if !is_welcome || self.player.check_present().is_err() {
            return Err(Refusal::NotAccepted);
        }
        // Anybody can make guests without end, and so could pester a stranger past any block.
        let has_guest = [from, self.player.role].contains(&Role::Guest);
        let are_strangers = self.score.games() == 0 && !self.player.is_bot;
        if has_guest && are_strangers { Err(Refusal::AccountNeeded) } else { Ok(()) }
    }
}
