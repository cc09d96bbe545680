//! The ways in which people find each other, and keep each other away.

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    CHILDREN, PEOPLE, World,
    people::{PASSWORD, Request},
    stored::{Invitation, Wish},
};

#[derive(Clone, Copy, Debug)]
pub enum Meeting {
    /// A seek as the first release had it.
    PlainSeek,
    Seek,
    WithdrawSeek,
    /// A question that is never answered is ignored.
    SayYes,
    SayNo,
    Invite,
    Challenge,
    Ready,
    Decline,
    Follow,
    Unfollow,
    Block,
    Unblock,
    SetPrivacy,
    BecomeBot,
}

impl World {
    pub async fn meet(&mut self, action: Meeting, who: usize) -> anyhow::Result<()> {
        let player = self.stored.named(&self.people[who].name).map(|player| player.id);
        let among = if who < CHILDREN && self.chance.u32(..4) > 0 { CHILDREN } else { PEOPLE };
        let other = self.people[self.chance.usize(..among)].name.clone();
        let minutes = if self.chance.u32(..3) == 0 { 15 } else { 10 };
        let invitation = json!({"minutes": minutes, "rated": self.chance.u32(..4) > 0});
        match action {
            Meeting::PlainSeek => self.seek(who, Wish { minutes, ..Wish::default() }).await,
            Meeting::Seek => {
                let [any_clock, casual, ask_first, lasting] =
                    [2, 3, 2, 2].map(|quarters| self.chance.u32(..4) < quarters);
                self.seek(who, Wish { minutes, any_clock, casual, ask_first, lasting }).await
            }
            Meeting::SayYes => match player.and_then(|it| self.stored.seek_of(it)) {
                Some(seek) => self.seek(who, Wish { ask_first: false, ..seek.wish }).await,
                None => Ok(()),
            },
            Meeting::WithdrawSeek | Meeting::SayNo => self.delete(who, "/seeks").await,
            Meeting::Invite => self.post(who, "/invitations", invitation).await,
            Meeting::Challenge => {
                let mut challenge = invitation;
                challenge["to"] = other.into();
                self.post(who, "/invitations", challenge).await
            }
            Meeting::Ready => self.answer_invitation(who, player, "ready").await,
            Meeting::Decline => self.answer_invitation(who, player, "decline").await,
            Meeting::Follow => self.put(who, format!("/me/following/{other}"), Value::Null).await,
            Meeting::Unfollow => self.delete(who, &format!("/me/following/{other}")).await,
            Meeting::Block => {
                // Blocking somebody who is seeking too has the most to race with.
                let seeker = self.chance.choice(&self.stored.seeks).map(|seek| seek.player);
                let seeker = seeker.filter(|&it| Some(it) != player);
                let other = seeker.map_or(&other, |it| &self.stored.player(it).name);
                self.put(who, format!("/me/blocked/{other}"), Value::Null).await
            }
            Meeting::Unblock => match player.and_then(|it| self.stored.blocked_by(it).next()) {
                Some(blocked) => {
                    let route = format!("/me/blocked/{}", self.stored.player(blocked).name);
                    self.delete(who, &route).await
                }
                None => Ok(()),
            },
            Meeting::SetPrivacy => {
                let from = self.chance.choice(["anyone", "anyone", "following", "nobody"]);
                let privacy = json!({"challenges_from": from, "shows_online": self.chance.bool()});
                self.put(who, "/me/privacy".into(), privacy).await
            }
            Meeting::BecomeBot => self.post(who, "/me/bot", json!({"password": PASSWORD})).await,
        }
    }

    async fn seek(&mut self, who: usize, wish: Wish) -> anyhow::Result<()> {
        let mut body = json!(wish);
        body["leave_zen"] = self.people[who].leaves_zen.into();
        self.post(who, "/seeks", body).await
    }

    /// Mostly answers an invitation that is the player's business, and now and then any other.
    async fn answer_invitation(
        &mut self,
        who: usize,
        player: Option<i64>,
        answer: &str,
    ) -> anyhow::Result<()> {
        let meddles = self.chance.u32(..6) == 0;
        let is_theirs = |it: &&Invitation| {
            let may_be_ready = it.to.is_none() || Some(it.host) == player;
            meddles || it.to == player || answer == "ready" && may_be_ready && !it.is_declined
        };
        let open = self.stored.invitations.iter().filter(|it| it.game.is_none());
        let waiting = open.clone().find(|it| player.is_some_and(|id| it.is_waiting_for(id)));
        let any = self.chance.choice(open.filter(is_theirs).collect::<Vec<_>>());
        let Some(invitation) = waiting.filter(|_| answer == "ready").or(any) else {
            return Ok(());
        };
        let route = format!("/invitations/{}/{answer}", invitation.id);
        self.post(who, &route, json!({"leave_zen": self.people[who].leaves_zen})).await
    }

    async fn put(&mut self, who: usize, route: String, body: Value) -> anyhow::Result<()> {
        self.send(who, Request { method: Method::PUT, route, body }).await
    }
}
