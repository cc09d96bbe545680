//! Making classes and running them, and signing in by a card.

use reqwest::Method;
use serde_json::json;

use crate::{CHILDREN, PEOPLE, World, people::Request};

/// With two, pupils can try to cross from one to the other.
const MOST_CLASSES: usize = 2;

#[derive(Clone, Copy, Debug)]
pub enum School {
    MakeClass,
    UseCard,
    /// Two children use their cards, and meet by a link.
    Meet,
    AddPupil,
    ReplaceCard,
    SetWork,
    AddTeacher,
    Release,
    DeletePupil,
    DeleteClass,
}

impl World {
    pub async fn teach(&mut self, event: School, who: usize) -> anyhow::Result<()> {
        let player = self.stored.named(&self.people[who].name).map(|player| player.id);
        let (teachers, chance) = (&self.stored.teachers, &mut self.chance);
        // No two pupils have one name, since the simulation knows people by theirs.
        let name = |child: usize| format!("pupil {child} no {}", self.trace.len());
        if let School::MakeClass = event {
            if teachers.len() >= MOST_CLASSES {
                return Ok(());
            }
            let body = json!({"name": "Seven", "pupils": Vec::from_iter((0..CHILDREN).map(name))});
            return self.post(who, "/classes", body).await;
        }
        let own = teachers.iter().find(|(_, teacher)| Some(*teacher) == player);
        let Some((class, _)) = own.or(chance.choice(teachers)) else { return Ok(()) };
        let pupils =
            self.stored.players.iter().filter(|player| player.class.as_ref() == Some(class));
        let pupil = chance.choice(Vec::from_iter(pupils)).map_or(0, |pupil| pupil.id);
        let (class, colleague) = (class.clone(), chance.usize(..PEOPLE));
        let (method, route, body) = match event {
            School::AddPupil => {
                (Method::POST, "/pupils".into(), json!({"names": [name(chance.usize(..CHILDREN))]}))
            }
            School::ReplaceCard => {
                (Method::POST, "/cards".into(), json!({"pupils": [pupil.to_string()]}))
            }
            School::SetWork => {
                (Method::POST, "/work".into(), json!({"kind": "lesson", "subject": "step"}))
            }
            School::AddTeacher => {
                let follow = format!("/me/following/{}", self.people[who].account_name);
                self.send(
                    colleague,
                    Request { method: Method::PUT, route: follow, body: json!({}) },
                )
                .await?;
                let name = &self.people[colleague].account_name;
                (Method::PUT, format!("/teachers/{name}"), json!({}))
            }
            School::Release => (Method::POST, format!("/pupils/{pupil}/release"), json!({})),
            School::DeletePupil => (Method::DELETE, format!("/pupils/{pupil}"), json!({})),
            _ => (Method::DELETE, String::new(), json!({})),
        };
        self.send(who, Request { method, route: format!("/classes/{class}{route}"), body }).await?;
        for child in 0..CHILDREN {
            self.check_session(child).await?;
        }
        Ok(())
    }

    pub async fn children_meet(&mut self, who: usize) -> anyhow::Result<()> {
        let both = [who, (who + 1) % CHILDREN];
        for child in both {
            self.use_card(child).await?;
        }
        self.post(who, "/invitations", json!({})).await?;
        let find = sqlx::query_scalar(
            "SELECT invitations.id FROM invitations JOIN players ON players.id = host_id
             WHERE name = $1 AND game_id IS NULL",
        );
        let found: Option<String> =
            find.bind(self.people[who].name.clone()).fetch_optional(&mut self.site.db).await?;
        let Some(id) = found else { return Ok(()) };
        for child in both {
            let body = json!({"leave_zen": self.people[child].leaves_zen});
            self.post(child, &format!("/invitations/{id}/ready"), body).await?;
        }
        Ok(())
    }

    /// A child mostly uses their latest card, and now and then one that was replaced.
    pub async fn use_card(&mut self, who: usize) -> anyhow::Result<()> {
        let latest = self.ledger.cards.latest(&format!("pupil {who} "));
        let old = self.ledger.cards.replaced().filter(|_| self.chance.u32(..4) == 0);
        let Some(code) = old.or(latest) else { return Ok(()) };
        self.post(who, "/sign-in/code", json!({"code": code})).await
    }
}
