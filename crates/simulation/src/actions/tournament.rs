//! Making tournaments, playing in them, and running them.

use serde_json::json;

use crate::World;

/// More would leave each with too few players.
const MOST_AT_ONCE: usize = 3;

const RESULTS: [&str; 6] =
    ["soldiers", "t3rminators", "draw", "soldiers-by-forfeit", "t3rminators-by-forfeit", "void"];

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Create,
    Join,
    Withdraw,
    StartRound,
    Pause,
    Correct,
    End,
    Enter,
    GiveResult,
}

impl World {
    pub async fn in_tournament(&mut self, event: Event, who: usize) -> anyhow::Result<()> {
        let (chance, player) = (&mut self.chance, self.stored.named(&self.people[who].name));
        let unfinished: Vec<_> = self.stored.tournaments.unfinished().collect();
        let own = unfinished.iter().find(|it| it.organiser == player.map(|player| player.id));
        let chosen = match event {
            Event::Create if unfinished.len() >= MOST_AT_ONCE => return Ok(()),
            Event::Create => {
                let taught =
                    self.stored.teachers.iter().find(|it| Some(it.1) == player.map(|it| it.id));
                let class = taught.filter(|_| chance.bool()).map(|(class, _)| class);
                let is_on_boards = unfinished.iter().all(|it| !it.is_on_boards) && chance.bool();
                let body = json!({
                    "name": "Cup",
                    "class": class,
                    "venue": if is_on_boards { "boards" } else { "online" },
                    "system": chance.choice(["swiss", "swiss", "round-robin"]),
                    "rounds": 4,
                    "rated": chance.u32(..3) == 0 && !is_on_boards && class.is_none(),
                    "break_seconds": if is_on_boards || chance.bool() { 0 } else { 5 },
                });
                return self.post(who, "/tournaments", body).await;
            }
            Event::Join | Event::Withdraw => {
                let class = player.and_then(|player| player.class.as_ref());
                let open =
                    unfinished.iter().filter(|it| !it.is_on_boards && it.class.as_ref() == class);
                let open = chance.choice(Vec::from_iter(open)).filter(|_| chance.u32(..8) > 0);
                open.or(chance.choice(&unfinished))
            }
            // A result can be corrected after the end too.
            Event::Correct => return self.correct(who).await,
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
            Event::Enter => ("entries", json!({"names": ["Mita", "Rafi", "Mita"]})),
            Event::GiveResult => {
                let mut boards = self.stored.tournaments.boards_of(&tournament.id);
                let open = boards.find(|it| it.other.is_some() && it.played.is_none());
                let board = open.map_or(1, |it| it.number);
                (
                    "results",
                    json!({"round": round, "board": board, "result": chance.choice(RESULTS)}),
                )
            }
            Event::End => ("end", json!({})),
            _ => ("join", json!({})),
        };
        let route = format!("/tournaments/{}/{action}", tournament.id);
        self.post(who, &route, body).await
    }

    /// Gives any result to a board, which is one of the person's own if they have any.
    async fn correct(&mut self, who: usize) -> anyhow::Result<()> {
        let player = self.stored.named(&self.people[who].name).map(|player| player.id);
        let tournaments = &self.stored.tournaments;
        let own: Vec<_> = player.into_iter().flat_map(|id| tournaments.boards_run_by(id)).collect();
        let Some(board) = self.chance.choice(own).or(self.chance.choice(&tournaments.boards))
        else {
            return Ok(());
        };
        let result = self.chance.choice(RESULTS);
        let body = json!({"round": board.round, "board": board.number, "result": result});
        self.post(who, &format!("/tournaments/{}/corrections", board.tournament), body).await
    }
}
