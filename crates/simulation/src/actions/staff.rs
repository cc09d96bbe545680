//! What the operator does to a player, from the command line.

use anyhow::ensure;

use crate::World;

#[derive(Clone, Copy, Debug)]
pub enum Sanction {
    Ban,
    Unban,
    Void,
    /// Voids the games of any account that has been deleted.
    VoidDeleted,
    Delete,
}

impl World {
    pub async fn sanction(&mut self, sanction: Sanction, who: usize) -> anyhow::Result<()> {
        let name = &self.people[who].name;
        let target = match sanction {
            Sanction::VoidDeleted => self.chance.choice(&self.stored.held_names).cloned(),
            _ => self
                .stored
                .named(name)
                .filter(|it| !it.is_pupil)
                .map(|player| (player.id, name.clone())),
        };
        let Some((player, name)) = target else { return Ok(()) };
        let operator = &self.site.operator;
        let (done, what) = match sanction {
            Sanction::Ban => (operator.ban(&name).await, "bans"),
            Sanction::Unban => (operator.unban(&name).await, "lifted bans"),
            Sanction::Delete => {
                (operator.delete(&name).await.map(drop), "deletions by the operator")
            }
            Sanction::Void | Sanction::VoidDeleted => {
                let voided = operator.void(&name).await;
                (voided.map(|games| self.ledger.note_voiding(player, games)), "voidings")
            }
        };
        self.trace.push(format!("  {name}: {done:?}"));
        ensure!(done.is_ok() || self.outage.is_some(), "the operator failed with no fault");
        if done.is_ok() {
            self.count(what);
        }
        self.check_session(who).await
    }
}
