//! Pupils: their order in a class, their cards, and what their teachers are told of them.

use sholo_guti_model::{ClassId, PlayerId, class::card_mark, player::Player, progress::Parts};
use sqlx::any::AnyRow;

use crate::{
    Connection, StoreError, Transaction,
    players::{PLAYER, PlayerRow, read_player},
    progress::read_parts,
    rows::{get, row, select, sql},
};

row! {
    struct PupilRow in "pupils" by "player_id" {
        player_id: PlayerId,
        number: i64,
        card_hash: String,
        card_used: bool,
    }
}

row! {
    /// A pupil's card, by the hash of its code.
    #[derive(Clone)]
    pub struct Card {
        pupil: PlayerId,
        hash: String,
    }
}

/// One line of a teacher's table.
pub struct PupilReport {
    pub player: Player,
    /// Whether their present card has been used.
    pub has_signed_in: bool,
    pub card_mark: String,
    pub own_games: i64,
    pub progress: Parts,
}

const IN_CLASS: &str =
    "FROM players JOIN pupils ON pupils.player_id = id WHERE class_id = $1 ORDER BY number";

impl Connection {
    pub async fn pupils(&mut self, class: ClassId) -> Result<Vec<Player>, StoreError> {
        self.all(sql(format!("SELECT {PLAYER} {IN_CLASS}")).bind(class.as_str()), read_player).await
    }

    /// Every pupil of the site, released or not, the earliest first.
    pub async fn all_pupils(&mut self) -> Result<Vec<Player>, StoreError> {
        let find = select::<PlayerRow>(
            "WHERE id IN (SELECT player_id FROM pupils) ORDER BY created_at, id",
        );
        self.all_sound(find, read_player).await
    }

    pub async fn pupil_reports(&mut self, class: ClassId) -> Result<Vec<PupilReport>, StoreError> {
        let find = sql(format!(
            "SELECT {PLAYER}, card_used, card_hash,
                 (SELECT COUNT(*) FROM own_games WHERE own_games.player_id = id) AS own_games,
                 (SELECT parts FROM progress WHERE progress.player_id = id) AS parts {IN_CLASS}"
        ));
        let read = |row: &AnyRow| {
            let (player, parts) = (read_player(row)?, get::<Option<String>>(row, "parts")?);
            Ok(PupilReport {
                has_signed_in: get(row, "card_used")?,
                card_mark: card_mark(&get::<String>(row, "card_hash")?),
                own_games: get(row, "own_games")?,
                progress: parts.map(|json| read_parts(player.id, &json)).unwrap_or_default(),
                player,
            })
        };
        self.all_sound(find.bind(class.as_str()), read).await
    }

    pub async fn card_holder(&mut self, hash: String) -> Result<Option<PlayerId>, StoreError> {
        let find = sqlx::query("SELECT player_id FROM pupils WHERE card_hash = $1");
        self.optional(find.bind(hash), |row| get(row, "player_id")).await
    }

    pub async fn has_used_card(&mut self, pupil: PlayerId) -> Result<bool, StoreError> {
        let find = sqlx::query("SELECT card_used FROM pupils WHERE player_id = $1");
        self.one(find.bind(pupil.0), |row| get(row, "card_used")).await
    }
}

impl Transaction {
    /// Stores new pupils, with a card's hash each, at the end of their class's list.
    pub async fn insert_pupils(
        &mut self,
        class: ClassId,
        pupils: &[Player],
        hashes: Vec<String>,
    ) -> Result<(), StoreError> {
        let next = sqlx::query(
            "SELECT COALESCE(MAX(number), 0) + 1 AS next FROM players
             JOIN pupils ON player_id = id WHERE class_id = $1",
        );
        let next: i64 = self.one(next.bind(class.as_str()), |row| get(row, "next")).await?;
        let rows = (next..).zip(pupils).zip(hashes).map(|((number, pupil), card_hash)| PupilRow {
            player_id: pupil.id,
            number,
            card_hash,
            card_used: false,
        });
        self.insert(&Vec::from_iter(pupils.iter().map(PlayerRow::from))).await?;
        self.insert(&Vec::from_iter(rows)).await
    }

    /// Gives pupils new cards, and ends the sign-ins of their old ones.
    pub async fn replace_cards(&mut self, cards: &[Card]) -> Result<(), StoreError> {
        let replace =
            "UPDATE pupils SET card_hash = hash, card_used = 0 FROM @given WHERE player_id = pupil";
        self.write_rows(&["pupils"], replace, cards).await?;
        let pupils: Vec<_> = cards.iter().map(|card| card.pupil).collect();
        self.write_list(&["sign_ins"], "DELETE FROM sign_ins WHERE player_id @listed", &pupils)
            .await
    }

    /// Notes that a card is used. Returns false if it is no longer the pupil's.
    pub async fn use_card(&mut self, Card { pupil, hash }: Card) -> Result<bool, StoreError> {
        let note =
            sqlx::query("UPDATE pupils SET card_used = 1 WHERE player_id = $1 AND card_hash = $2");
        Ok(self.run(note.bind(pupil.0).bind(hash)).await? > 0)
    }

    pub async fn remove_card(&mut self, pupil: PlayerId) -> Result<(), StoreError> {
        self.run(sqlx::query("DELETE FROM pupils WHERE player_id = $1").bind(pupil.0))
            .await
            .map(drop)
    }
}
