//! Seeks. Pairing empties the table as fast as it fills, so it holds only a few rows.

use sholo_guti_model::{
    PlayerId,
    seek::{Question, Seek, Wish},
    time::ServiceTime,
};
use sqlx::{Row, any::AnyRow};

use crate::{
    Connection, StoreError, Transaction,
    connection::{flag, json_ids, minutes, with_ids},
};

impl Connection {
    /// Every seek, with those that have lapsed and are not yet removed.
    pub async fn seeks(&mut self) -> Result<Vec<Seek>, StoreError> {
        let all = sqlx::query(
            "SELECT seeks.*, (SELECT rating FROM players WHERE id = player_id) AS rating
             FROM seeks ORDER BY queued, player_id",
        );
        self.all_sound(all, read).await
    }
}

impl Transaction {
    /// Stores a seek in the place of its player's earlier one.
    pub async fn save_seek(&mut self, seek: Seek) -> Result<(), StoreError> {
        let save = sqlx::query(
            "INSERT INTO seeks (player_id, minutes, queued, deadline, passed_over, found_id,
                 found_minutes, found_rated, answer_by, any_clock, casual, ask_first, lasting,
                 leave_zen)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
             ON CONFLICT (player_id) DO UPDATE SET minutes = $2, queued = $3, deadline = $4,
                 passed_over = $5, found_id = $6, found_minutes = $7, found_rated = $8,
                 answer_by = $9, any_clock = $10, casual = $11, ask_first = $12, lasting = $13,
                 leave_zen = $14",
        );
        let Seek { wish, question, .. } = seek;
        let save = (save.bind(seek.player.0).bind(i64::from(wish.minutes.get())))
            .bind(seek.queued.0)
            .bind(seek.deadline.0)
            .bind(seek.passed_over.map(|at| at.0))
            .bind(question.map(|it| it.opponent.0))
            .bind(question.map(|it| i64::from(it.minutes.get())))
            .bind(question.map(|it| i64::from(it.rated)))
            .bind(question.map(|it| it.answer_by.0));
        let flags = [wish.any_clock, wish.casual, wish.ask_first, wish.lasting, wish.leave_zen];
        let save = flags.into_iter().fold(save, |save, flag| save.bind(i64::from(flag)));
        self.run(save).await.map(drop)
    }

    /// Removes these players' seeks. Returns false if there was none.
    pub async fn remove_seeks(&mut self, players: &[PlayerId]) -> Result<bool, StoreError> {
        let remove = with_ids!(self, "DELETE FROM seeks WHERE player_id", "");
        Ok(self.run(remove.bind(json_ids(players))).await? > 0)
    }

    /// Removes every seek. Returns whose they were.
    pub async fn remove_all_seeks(&mut self) -> Result<Vec<PlayerId>, StoreError> {
        let remove = sqlx::query("DELETE FROM seeks RETURNING player_id");
        self.all(remove, |row| row.try_get(0).map(PlayerId)).await
    }

    /// Removes the player's seek. Returns false if there was none.
    pub async fn remove_seek(&mut self, player: PlayerId) -> Result<bool, StoreError> {
        self.remove_seeks(&[player]).await
    }
}

fn read(row: &AnyRow) -> sqlx::Result<Seek> {
    Ok(Seek {
        player: PlayerId(row.try_get("player_id")?),
        rating: row.try_get("rating")?,
        wish: read_wish(row)?,
        queued: ServiceTime(row.try_get("queued")?),
        deadline: ServiceTime(row.try_get("deadline")?),
        passed_over: row.try_get::<Option<i64>, _>("passed_over")?.map(ServiceTime),
        question: read_question(row)?,
    })
}

pub(crate) fn read_wish(row: &AnyRow) -> sqlx::Result<Wish> {
    Ok(Wish {
        minutes: minutes(row, "minutes")?,
        any_clock: flag(row, "any_clock")?,
        casual: flag(row, "casual")?,
        ask_first: flag(row, "ask_first")?,
        lasting: flag(row, "lasting")?,
        leave_zen: flag(row, "leave_zen")?,
    })
}

pub(crate) fn read_question(row: &AnyRow) -> sqlx::Result<Option<Question>> {
    let Some(opponent) = row.try_get("found_id")? else { return Ok(None) };
    Ok(Some(Question {
        opponent: PlayerId(opponent),
        minutes: minutes(row, "found_minutes")?,
        rated: flag(row, "found_rated")?,
        answer_by: ServiceTime(row.try_get("answer_by")?),
    }))
}
