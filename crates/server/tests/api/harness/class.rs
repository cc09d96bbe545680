//! A class, with its teacher and its cards.

use serde_json::{Value, json};

use super::{Answer, Site, Tournament, Visitor};

pub struct Class {
    pub id: String,
    pub route: String,
    pub teacher: Visitor,
    /// Each with `id`, `name` and `code`.
    pub cards: Vec<Value>,
}

impl Site {
    pub async fn try_card(&self, code: &Value) -> Answer {
        self.stranger().post("/sign-in/code", json!({"code": code})).await
    }
}

impl Class {
    pub async fn new(site: &Site, pupils: &[&str]) -> Class {
        Class::by(site.sign_up("teacher").await, pupils).await
    }

    pub async fn by(teacher: Visitor, pupils: &[&str]) -> Class {
        let made = teacher.post("/classes", json!({"name": "Seven B", "pupils": pupils})).await;
        let (made, route) = (made.json(201), |id: &str| format!("/classes/{id}"));
        let id = made["id"].as_str().unwrap().to_owned();
        Class { route: route(&id), id, teacher, cards: made["pupils"].as_array().unwrap().clone() }
    }

    pub async fn pupil(&self, site: &Site, number: usize) -> Visitor {
        site.stranger().signed_in_by(&site.try_card(&self.cards[number]["code"]).await)
    }

    pub fn pupils_route(&self, number: usize) -> String {
        format!("{}/pupils/{}", self.route, self.cards[number]["id"].as_str().unwrap())
    }

    pub async fn post(&self, action: &str, body: Value) -> Answer {
        self.teacher.post(&format!("{}/{action}", self.route), body).await
    }

    pub async fn add_teacher(&self, new: &Visitor) {
        new.list("following", &self.teacher).await;
        self.teacher
            .put(&format!("{}/teachers/{}", self.route, new.name), json!({}))
            .await
            .json(200);
    }

    pub async fn release(&self, number: usize) {
        self.teacher
            .post(&format!("{}/release", self.pupils_route(number)), json!({}))
            .await
            .json(200);
    }

    pub async fn state(&self) -> Value {
        self.teacher.get(&self.route).await.json(200)
    }

    pub async fn tournament(&self, venue: &str) -> Tournament {
        let settings =
            json!({"name": "Seven B cup", "class": self.id, "venue": venue, "rounds": 1});
        Tournament::by(self.teacher.clone(), settings).await
    }
}
