//! What can happen in a step, and how often.

mod actor;
mod meeting;
mod school;
mod staff;
mod studies;
mod tournament;

use anyhow::ensure;
use serde_json::{Value, json};
use sholo_guti_rules as rules;

use self::staff::Sanction;
pub use self::{meeting::Meeting, school::School, tournament::Event};
use crate::{World, people::PASSWORD, stored::Game};

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Meet(Meeting),
    Tournament(Event),
    School(School),
    OpenPage,
    ClosePage,
    PlayZen,
    /// Sends a game from a device, under one of a few keys.
    KeepOwnGame,
    EditStudy,
    Move,
    /// Both players move until their game is long enough to count for the week, and one resigns.
    PlayOn,
    Resign,
    AskForRematch,
    RefuseRematch,
    RepeatRequest,
    SignUp,
    SignOut,
    MakeToken,
    RevokeToken,
    DeleteAccount,
    Sanction(Sanction),
    PassMoment,
    PassMinute,
    Restart,
    JumpClock,
    JumpClockInRestart,
    BeginOutage,
    EndOutage,
}

/// A game of so many turns counts for the week.
const LONG_GAME: usize = 20;

const WEIGHTS: &[(Action, u32)] = &[
    (Action::Meet(Meeting::PlainSeek), 10),
    (Action::Meet(Meeting::Seek), 34),
    (Action::Meet(Meeting::WithdrawSeek), 3),
    (Action::Meet(Meeting::SayYes), 8),
    (Action::Meet(Meeting::SayNo), 2),
    (Action::Meet(Meeting::Invite), 4),
    (Action::Meet(Meeting::Challenge), 14),
    (Action::Meet(Meeting::Ready), 36),
    (Action::Meet(Meeting::Decline), 3),
    (Action::Meet(Meeting::Follow), 6),
    (Action::Meet(Meeting::Unfollow), 2),
    (Action::Meet(Meeting::Block), 6),
    (Action::Meet(Meeting::Unblock), 6),
    (Action::Meet(Meeting::SetPrivacy), 3),
    (Action::Meet(Meeting::BecomeBot), 8),
    (Action::Tournament(Event::Create), 6),
    (Action::Tournament(Event::Join), 32),
    (Action::Tournament(Event::Withdraw), 2),
    (Action::Tournament(Event::StartRound), 14),
    (Action::Tournament(Event::Pause), 2),
    (Action::Tournament(Event::Correct), 7),
    (Action::Tournament(Event::End), 1),
    (Action::Tournament(Event::Enter), 6),
    (Action::Tournament(Event::GiveResult), 6),
    (Action::School(School::MakeClass), 6),
    (Action::School(School::UseCard), 8),
    (Action::School(School::Meet), 6),
    (Action::School(School::AddPupil), 3),
    (Action::School(School::ReplaceCard), 4),
    (Action::School(School::SetWork), 1),
    (Action::School(School::AddTeacher), 1),
    (Action::School(School::Release), 2),
    (Action::School(School::DeletePupil), 1),
    (Action::School(School::DeleteClass), 1),
    (Action::OpenPage, 16),
    (Action::ClosePage, 10),
    (Action::PlayZen, 12),
    (Action::KeepOwnGame, 8),
    (Action::EditStudy, 16),
    (Action::Move, 90),
    (Action::PlayOn, 10),
    (Action::Resign, 32),
    (Action::AskForRematch, 18),
    (Action::RefuseRematch, 2),
    (Action::RepeatRequest, 14),
    (Action::SignUp, 2),
    (Action::SignOut, 2),
    (Action::MakeToken, 4),
    (Action::RevokeToken, 5),
    (Action::DeleteAccount, 1),
    (Action::Sanction(Sanction::Ban), 2),
    (Action::Sanction(Sanction::Unban), 6),
    (Action::Sanction(Sanction::Void), 2),
    (Action::Sanction(Sanction::VoidDeleted), 1),
    (Action::Sanction(Sanction::Delete), 1),
    (Action::PassMoment, 28),
    (Action::PassMinute, 2),
    (Action::Restart, 1),
    (Action::JumpClock, 4),
    (Action::JumpClockInRestart, 1),
    (Action::BeginOutage, 2),
    (Action::EndOutage, 10),
];

pub fn draw(chance: &mut fastrand::Rng) -> Action {
    let mut lot = chance.u32(..WEIGHTS.iter().map(|(_, weight)| weight).sum::<u32>());
    let is_drawn =
        |(_, weight): &&(Action, u32)| lot.checked_sub(*weight).map(|it| lot = it).is_none();
    WEIGHTS.iter().find(is_drawn).expect("the lot is below the sum").0
}

/// The body of `POST /me/games`. The side tells two games under one key apart.
pub fn own_game(owner: i64, key: &str, side: &str) -> Value {
    json!({
        "key": key, "owner": owner.to_string(), "opponent": "zen-calm", "side": side,
        "moves": ["b4-a5", "d6-e5"], "played_at": "2026-12-24T09:30:00Z",
        "winner": "soldiers", "reason": "resigned",
    })
}

impl World {
    pub async fn act(&mut self, action: Action, who: usize) -> anyhow::Result<()> {
        match action {
            Action::PassMoment => self.pass(3000).await,
            Action::PassMinute => self.pass(70_000).await,
            Action::Restart => {
                let ms = self.chance.i64(0..300_000);
                self.restart(|site| site.stay_down(ms)).await
            }
            Action::JumpClock => self.jump_clock(who, false).await,
            Action::JumpClockInRestart => self.jump_clock(who, true).await,
            Action::BeginOutage => self.begin_outage().await,
            Action::EndOutage => self.end_outage().await,
            Action::Sanction(sanction) => self.sanction(sanction, who).await,
            Action::School(School::UseCard) => self.use_card(who).await,
            Action::School(School::Meet) => self.children_meet(who).await,
            _ if self.people[who].cookie.is_empty() => self.arrive(who).await,
            _ => self.act_signed_in(action, who).await,
        }
    }

    async fn act_signed_in(&mut self, action: Action, who: usize) -> anyhow::Result<()> {
        let leave_zen = self.people[who].leaves_zen;
        match action {
            Action::Meet(meeting) => self.meet(meeting, who).await,
            Action::Tournament(event) => self.in_tournament(event, who).await,
            Action::School(event) => self.teach(event, who).await,
            Action::OpenPage => self.open_page(who).await,
            Action::ClosePage => self.close_page(who).await.map(drop),
            Action::MakeToken => {
                let organise = self.chance.bool();
                let body = json!({"name": "script", "organise": organise, "password": PASSWORD});
                self.post(who, "/me/tokens", body).await
            }
            Action::RevokeToken => match &self.people[who].token {
                Some(token) => self.delete(who, &token.route()).await,
                None => Ok(()),
            },
            Action::PlayZen => {
                let side = self.chance.choice(["soldiers", "t3rminators"]);
                self.post(who, "/games", json!({"opponent": "zen-calm", "side": side})).await
            }
            Action::KeepOwnGame => {
                let Some(owner) = self.stored.named(&self.people[who].name) else { return Ok(()) };
                let side = if self.chance.bool() { "soldiers" } else { "t3rminators" };
                let game = own_game(owner.id, if self.chance.bool() { "a" } else { "b" }, side);
                self.post(who, "/me/games", game).await
            }
            Action::Move | Action::Resign => self.play(action, who).await,
            Action::EditStudy => self.edit_study(who).await,
            Action::PlayOn => self.play_on(who).await,
            Action::AskForRematch | Action::RefuseRematch => {
                let is_over = |game: &&Game| !game.is_live() && game.is_between_people();
                let Some(game) = self.games_of(who).into_iter().rfind(is_over) else {
                    return Ok(());
                };
                let route = format!("/games/{}/rematch", game.id);
                match action {
                    Action::RefuseRematch => self.delete(who, &route).await,
                    _ => self.post(who, &route, json!({"leave_zen": leave_zen})).await,
                }
            }
            _ => self.change_account(action, who).await,
        }
    }

    /// The actions that may end a sign-in.
    async fn change_account(&mut self, action: Action, who: usize) -> anyhow::Result<()> {
        match action {
            Action::RepeatRequest => {
                // A second class from one list would have pupils whom no name tells apart.
                let last = self.people[who].last_request.clone();
                if let Some(request) = last.filter(|request| request.route != "/classes") {
                    self.send(who, request).await?;
                }
            }
            Action::SignUp => self.use_password(who, "/accounts").await?,
            Action::DeleteAccount => {
                self.post(who, "/me/delete", json!({"password": PASSWORD})).await?;
            }
            _ => {
                let route = if self.chance.bool() { "/sign-out" } else { "/sign-out-everywhere" };
                self.post(who, route, json!({})).await?;
            }
        }
        self.check_session(who).await
    }

    /// Signs in, signs up, or comes in as a guest.
    async fn arrive(&mut self, who: usize) -> anyhow::Result<()> {
        if self.stored.named(&self.people[who].account_name).is_some() {
            self.people[who].name = self.people[who].account_name.clone();
            self.use_password(who, "/sign-in").await
        } else if self.chance.u32(..4) == 0 {
            self.post(who, "/guests", json!({})).await
        } else {
            self.use_password(who, "/accounts").await?;
            let name = &mut self.people[who].account_name;
            if self.stored.held_names.iter().any(|(_, held)| held == name) {
                *name = format!("player {who} no {}", self.stored.held_names.len());
            }
            Ok(())
        }
    }

    async fn use_password(&mut self, who: usize, route: &str) -> anyhow::Result<()> {
        let body = json!({"name": self.people[who].account_name, "password": PASSWORD});
        self.post(who, route, body).await
    }

    /// Moves or resigns in one of the person's live games, whether or not it is their turn.
    async fn play(&mut self, action: Action, who: usize) -> anyhow::Result<()> {
        let live = self.games_of(who).into_iter().filter(|game| game.is_live());
        let live: Vec<_> = live.map(|game| (game.id.clone(), game.moves.clone())).collect();
        let Some((id, moves)) = self.chance.choice(live) else { return Ok(()) };
        if let Action::Resign = action {
            return self.post(who, &format!("/games/{id}/resign"), json!({})).await;
        }
        self.make_move(who, &id, &moves).await
    }

    async fn play_on(&mut self, who: usize) -> anyhow::Result<()> {
        let rated = self.games_of(who).into_iter().find(|game| game.is_live() && game.rated);
        let Some(game) = rated.filter(|_| self.outage.is_none()) else { return Ok(()) };
        let seated = self.stored.players_of(game).filter_map(|player| {
            self.people.iter().position(|it| it.name == player.name && !it.cookie.is_empty())
        });
        let (id, sides) = (game.id.clone(), seated.collect::<Vec<_>>());
        // Some of the moves meet faults.
        for _ in 0..2 * LONG_GAME {
            let game = Game::read(&mut self.site.db, &id).await?;
            if sides.len() < 2 || !game.is_live() || game.moves.len() >= LONG_GAME {
                break;
            }
            self.make_move(sides[game.moves.len() % 2], &id, &game.moves).await?;
        }
        self.post(who, &format!("/games/{id}/resign"), json!({})).await
    }

    async fn make_move(&mut self, who: usize, id: &str, moves: &[String]) -> anyhow::Result<()> {
        let mut game = rules::Game::new();
        for path in moves {
            game.play(path.parse()?)?;
        }
        let path = self.chance.choice(game.position().legal_moves()).map(|path| path.to_string());
        let body = json!({"turn": moves.len(), "move": path});
        self.post(who, &format!("/games/{id}/moves"), body).await
    }

    /// Lets up to so many milliseconds go by.
    async fn pass(&mut self, most: i64) -> anyhow::Result<()> {
        let is_well = self.site.pass(self.chance.i64(0..=most)).await?;
        ensure!(is_well || self.outage.is_some(), "a node's own work failed with no fault");
        Ok(())
    }

    fn games_of(&self, who: usize) -> Vec<&Game> {
        let player = self.stored.named(&self.people[who].name);
        player.into_iter().flat_map(|player| self.stored.games_of(player.id)).collect()
    }
}
