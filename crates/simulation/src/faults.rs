//! What goes wrong: commits that fail, a database that refuses writes, and nodes that restart.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use sholo_guti_server::CommitFault;
use sqlx::AssertSqlSafe;

use crate::{World, site::Site};

/// One request in so many meets a fault in its commit.
const COMMIT_FAILS_ONE_IN: u32 = 12;

/// A disk that is nearly full takes the writes that make no row longer.
const GROWING_ROWS: [(&str, &str); 2] = [
    ("live_states", "NEW.moves <> OLD.moves"),
    ("games", "OLD.reason IS NULL AND NEW.reason IS NOT NULL"),
];

const REFUSE_ON_POSTGRES: &str = "CREATE FUNCTION refuse() RETURNS TRIGGER LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;";

/// Each live game's turn, and the milliseconds that are left for its move.
type Clocks = BTreeMap<String, (usize, i64)>;

/// A time in which the database refuses writes to games.
pub struct Outage {
    refuses_all: bool,
    /// The clocks as they stood when the server could first know of it.
    clocks: Option<Clocks>,
}

impl World {
    /// Perhaps sets a fault for the next commit, and returns it.
    pub fn set_commit_fault(&mut self) -> Option<CommitFault> {
        let kind = self.chance.choice([CommitFault::RolledBack, CommitFault::AnswerLost]);
        let fault =
            kind.filter(|_| self.outage.is_none() && self.chance.u32(..COMMIT_FAILS_ONE_IN) == 0);
        self.site.faults.replace(fault);
        fault
    }

    pub async fn begin_outage(&mut self) -> anyhow::Result<()> {
        if self.outage.is_some() {
            return Ok(());
        }
        let refuses_all = self.chance.bool();
        let mut triggers = (String::new(), REFUSE_ON_POSTGRES.to_owned());
        for (table, growing) in GROWING_ROWS {
            let rows = if refuses_all { "TRUE" } else { growing };
            let trigger =
                format!("CREATE TRIGGER refuse_{table} BEFORE UPDATE ON {table} FOR EACH ROW");
            triggers.0 += &format!("{trigger} WHEN {rows} BEGIN SELECT RAISE(ABORT, 'full'); END;");
            triggers.1 += &format!("{trigger} WHEN ({rows}) EXECUTE FUNCTION refuse();");
        }
        self.run_sql(triggers.0, triggers.1).await?;
        let clocks = if refuses_all { Some(self.clocks().await?) } else { None };
        self.outage = Some(Outage { refuses_all, clocks });
        self.count("outages");
        Ok(())
    }

    pub async fn end_outage(&mut self) -> anyhow::Result<()> {
        if let Some(outage) = self.outage.take() {
            self.run_sql(
                "DROP TRIGGER refuse_games; DROP TRIGGER refuse_live_states".into(),
                "DROP FUNCTION refuse CASCADE".into(),
            )
            .await?;
            // The second round tells the first nodes that the last has recovered.
            ensure!(
                self.site.pass(0).await? && self.site.pass(0).await?,
                "a node does not recover"
            );
            self.check_health(200).await?;
            self.check_stood_still(&outage.clocks.unwrap_or_default()).await?;
        }
        Ok(())
    }

    /// Notes that the server now knows of the outage.
    pub async fn note_refused_move(&mut self) -> anyhow::Result<()> {
        let clocks = self.clocks().await?;
        self.outage.as_mut().context("there is no outage")?.clocks.get_or_insert(clocks);
        self.count("refused moves");
        // A node that recovers from an earlier fault lifts every halt. The second round of
        // heartbeats then calls this one again, and the third tells the nodes that came before.
        for _ in 0..3 {
            self.site.pass(0).await?;
        }
        self.check_health(503).await
    }

    /// Stops a node and starts another, with something to happen in between.
    pub async fn restart(&mut self, meanwhile: impl FnOnce(&mut Site)) -> anyhow::Result<()> {
        let clocks = self.clocks().await?;
        self.site.restart(meanwhile, &mut self.chance).await?;
        self.site.wait_for_zen().await?;
        let nodes = self.site.addresses();
        self.people.iter_mut().for_each(|it| it.pages.retain(|page| nodes.contains(&page.node)));
        // The new node has seen no move refused.
        if let Some(outage) = self.outage.as_mut().filter(|outage| !outage.refuses_all) {
            outage.clocks = None;
        }
        self.count("restarts");
        self.check_stood_still(&clocks).await
    }

    /// No clock runs during an outage.
    pub async fn check_outage(&mut self) -> anyhow::Result<()> {
        match self.outage.as_ref().and_then(|outage| outage.clocks.clone()) {
            Some(clocks) => self.check_stood_still(&clocks).await,
            None => Ok(()),
        }
    }

    pub async fn check_stood_still(&mut self, before: &Clocks) -> anyhow::Result<()> {
        for (id, &(turn, left)) in before {
            let (turn_now, left_now) = self.clock_of(id).await?;
            ensure!(
                turn_now != turn || left_now >= left,
                "a clock ran while the site did not: game {id} had {left} ms for its move, and has {left_now}"
            );
        }
        Ok(())
    }

    async fn check_health(&self, expected: u16) -> anyhow::Result<()> {
        for node in self.site.addresses() {
            let (status, _) = self.get(node, "/healthz", "").await?;
            ensure!(status == expected, "/healthz is {status} where it should be {expected}");
        }
        Ok(())
    }

    pub async fn clocks(&mut self) -> anyhow::Result<Clocks> {
        let mut clocks = Clocks::new();
        // A pupil's game is shown to nobody who is sure to be signed in.
        let public = self.stored.live_games.iter().filter(|it| !self.stored.player(it.0).is_pupil);
        for (_, id) in Vec::from_iter(public.cloned()) {
            let clock = self.clock_of(&id).await?;
            clocks.insert(id, clock);
        }
        Ok(clocks)
    }

    /// A game's turn and the time left for it, as any node tells them. A finished game has none left.
    async fn clock_of(&mut self, id: &str) -> anyhow::Result<(usize, i64)> {
        let node = self.any_node();
        let (_, game) = self.get(node, &format!("/api/v1/games/{id}"), "").await?;
        let turn = game["moves"].as_array().context("a live game is gone")?.len();
        Ok((turn, game["clock"]["move_ms"].as_i64().unwrap_or(0)))
    }

    async fn run_sql(&mut self, on_sqlite: String, on_postgres: String) -> anyhow::Result<()> {
        let sql = if self.site.db.backend_name() == "SQLite" { on_sqlite } else { on_postgres };
        Ok(sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.site.db).await.map(drop)?)
    }
}
