//! Making tournaments, playing in them, and running them.

use serde_json::json;

use crate::World;

/// More would leave each with too few players.
const MOST_AT_ONCE: usize = 2;

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Create,
    Join,
    Withdraw,
    StartRound,
    Pause,
    Correct,
    End,
}

impl World {
    pub async fn in_tournament(&mut self, event: Event, who: usize) -> anyhow::Result<()> {
        let (chance, player) = (&mut self.chance, self.stored.named(&self.people[who].name));
        let unfinished: Vec<_> = self.stored.tournaments.unfinished().collect();
        let own = unfinished.iter().find(|it| it.organiser == player.map(|player| player.id));
        let chosen = match event {
            Event::Create if unfinished.len() >= MOST_AT_ONCE => return Ok(()),
            Event::Create => {
                let body = json!({
                    "name": "Cup",
                    "system": chance.choice(["swiss", "swiss", "round-robin"]),
                    "rounds": 4,
                    "rated": chance.u32(..3) == 0,
                    "break_seconds": chance.choice([0, 5]),
                });
                return self.post(who, "/tournaments", body).await;
            }
            Event::Join | Event::Withdraw => chance.choice(&unfinished),
            _ => own.or(chance.choice(&unfinished)),
        };
        let Some(tournament) = chosen else { return Ok(()) };
        let round = tournament.rounds_started;
        let (action, body) = match event {
            Event::Withdraw => ("withdraw", json!({})),
            Event::StartRound => {
                ("rounds", json!({"round": round + 1, "countdown": chance.bool()}))
            }
            Event::Pause => ("schedule", json!({"paused": chance.bool()})),
            Event::Correct => {
                ("corrections", json!({"round": round, "board": 1, "result": "draw"}))
            }
            Event::End => ("end", json!({})),
            _ => ("join", json!({})),
        };
        let route = format!("/tournaments/{}/{action}", tournament.id);
        self.post(who, &route, body).await
    }
}
