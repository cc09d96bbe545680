//! What one node tells the others about a game.

use std::{error::Error, sync::Arc};

use serde::{Deserialize, Serialize};
use sholo_guti_rules::Side;

use super::Here;
use crate::{
    play::{
        GameId, Table,
        company::{Company, Phrase},
    },
    store::GameRow,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// All of it, so that the nodes that hear it need not read it.
    Game(Box<GameRow>),
    Greeting(String, Phrase),
    CameOrWent,
}

impl Message {
    pub fn of_game(table: &Table) -> Message {
        Message::Game(Box::new(table.into()))
    }

    pub fn deliver(json: &[u8], id: GameId, to: &Here) -> Result<(), Box<dyn Error + Send + Sync>> {
        match serde_json::from_slice(json)? {
            Message::Game(row) => to.offer_game(&Arc::new(Table::try_from(*row)?)),
            Message::Greeting(side, phrase) => {
                to.company.publish(id, Company::Greeting(side.parse::<Side>()?, phrase));
            }
            Message::CameOrWent => to.reseated.mark([id]),
        }
        Ok(())
    }
}
