//! Who takes an action. Few can do much with it at any time, so they are picked more often.

use super::{Action, Event, Meeting, Sanction, School};
use crate::{CHILDREN, PEOPLE, World};

/// Only the last few people ever ask to be bots, since that is for good.
const BOTS: usize = 3;

/// One action in so many is anybody's, so that refusals are tried too.
const ANYBODY_ONE_IN: u32 = 4;

impl World {
    pub fn choose_actor(&mut self, action: Action) -> usize {
        let may_act = match action {
            Action::Meet(Meeting::BecomeBot) => PEOPLE - BOTS..PEOPLE,
            Action::School(School::UseCard | School::Meet) => 0..CHILDREN,
            Action::School(_) => CHILDREN..PEOPLE,
            _ => 0..PEOPLE,
        };
        let suited: Vec<_> = may_act.clone().filter(|&who| self.suits(action, who)).collect();
        let suited = self.chance.choice(suited).filter(|_| self.chance.u32(..ANYBODY_ONE_IN) > 0);
        suited.unwrap_or_else(|| self.chance.usize(may_act))
    }

    fn suits(&self, action: Action, who: usize) -> bool {
        let stored = &self.stored;
        let Some(player) = stored.named(&self.people[who].name) else { return false };
        let mut live = stored.games_of(player.id).filter(|game| game.is_live());
        match action {
            Action::Move => live.any(|game| game.players[game.moves.len() % 2] == Some(player.id)),
            Action::RevokeToken => self.people[who].token.as_ref().is_some_and(|it| !it.is_revoked),
            Action::MakeToken => player.rating.is_some() && self.people[who].token.is_none(),
            Action::PlayOn => live.any(|game| game.rated),
            Action::Sanction(Sanction::Void | Sanction::Delete) | Action::DeleteAccount => {
                stored.games_of(player.id).any(|it| it.counted_week.is_some() && !it.is_voided)
            }
            Action::Tournament(Event::Correct) => {
                stored.tournaments.boards_run_by(player.id).next().is_some()
            }
            Action::EditStudy => stored.studies.contains_key(&player.id),
            Action::Resign => live.next().is_some(),
            Action::AskForRematch => stored
                .games_of(player.id)
                .any(|game| game.rematch_offered_to == Some(player.id) && game.rematch.is_none()),
            Action::Meet(Meeting::SayYes | Meeting::SayNo) => {
                stored.seek_of(player.id).is_some_and(|it| it.wish.ask_first && it.has_question)
            }
            Action::Meet(Meeting::Ready) => {
                stored.invitations.iter().any(|it| it.is_waiting_for(player.id))
            }
            Action::Meet(Meeting::Decline) => {
                stored.invitations.iter().any(|it| it.is_open() && it.to == Some(player.id))
            }
            Action::Meet(Meeting::Unblock) => stored.blocked_by(player.id).next().is_some(),
            Action::Meet(Meeting::BecomeBot) => {
                let has_rated_game = stored.games_of(player.id).any(|game| game.rated);
                player.rating.is_some() && !player.is_bot && !has_rated_game
            }
            Action::Tournament(Event::Join | Event::Withdraw) => live.next().is_none(),
            Action::Tournament(Event::Create) | Action::School(School::MakeClass) => {
                player.rating.is_some()
            }
            Action::School(School::UseCard) => player.class.is_none(),
            Action::School(_) => stored.teachers.iter().any(|(_, teacher)| *teacher == player.id),
            Action::Tournament(Event::Enter | Event::GiveResult) => stored
                .tournaments
                .unfinished()
                .any(|it| it.organiser == Some(player.id) && it.is_on_boards),
            Action::Tournament(_) => {
                stored.tournaments.unfinished().any(|it| it.organiser == Some(player.id))
            }
            _ => false,
        }
    }
}
