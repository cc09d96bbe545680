//! The reports that wait for a moderator.

use sholo_guti_model::{
    PlayerId, TournamentId,
    moderation::{Report, Subject},
    time::WallTime,
};
use sqlx::{Row, any::AnyRow};

use crate::{
    Connection, StoreError, Transaction,
    connection::{Statement, parsed, parsed_or_null},
};

/// A report, with the names of what it is about and of its maker.
pub struct OpenReport {
    pub report: Report,
    pub subject: String,
    pub reporter: Option<String>,
}

impl Connection {
    /// The subjects with open reports. Those that the most accounts have reported come first, and
    /// then the oldest. Anybody can make guests, so theirs add no weight.
    pub async fn reported_subjects(&mut self, limit: usize) -> Result<Vec<Subject>, StoreError> {
        let find = sqlx::query(
            "SELECT player_id, tournament_id FROM reports LEFT JOIN players ON id = reporter_id
             GROUP BY player_id, tournament_id
             ORDER BY COUNT(CASE membership WHEN 'account' THEN 1 END) DESC, MIN(made_at) LIMIT $1",
        );
        self.all_sound(find.bind(limit as i64), read_subject).await
    }

    /// The oldest open reports about one subject. Players' come before those of the screening.
    pub async fn reports_about(
        &mut self,
        subject: Subject,
        limit: usize,
    ) -> Result<Vec<OpenReport>, StoreError> {
        let find = sqlx::query(
            "SELECT reports.*, (SELECT name FROM players WHERE id = reporter_id) AS reporter,
                 COALESCE((SELECT name FROM players WHERE id = player_id),
                     (SELECT name FROM tournaments WHERE id = tournament_id)) AS subject
             FROM reports WHERE player_id = $1 OR tournament_id = $2
             ORDER BY reporter_id IS NULL, made_at LIMIT $3",
        );
        self.all_sound(bind_subject(find, subject).bind(limit as i64), read_report).await
    }

    /// The open reports that a player has made.
    pub async fn reports_by(&mut self, reporter: PlayerId) -> Result<Vec<OpenReport>, StoreError> {
        let find = sqlx::query(
            "SELECT reports.*, CAST(NULL AS TEXT) AS reporter,
                 COALESCE((SELECT name FROM players WHERE id = player_id),
                     (SELECT name FROM tournaments WHERE id = tournament_id)) AS subject
             FROM reports WHERE reporter_id = $1 ORDER BY made_at",
        );
        self.all_sound(find.bind(reporter.0), read_report).await
    }
}

impl Transaction {
    /// Stores a report in the place of its maker's earlier one about the same subject.
    pub async fn save_report(&mut self, report: Report) -> Result<(), StoreError> {
        let reporter = report.reporter.map(|id| id.0);
        let remove = sqlx::query(
            "DELETE FROM reports WHERE (player_id = $1 OR tournament_id = $2)
             AND COALESCE(reporter_id, 0) = $3 AND COALESCE(alias, '') = $4",
        );
        let remove = bind_subject(remove, report.subject).bind(reporter.unwrap_or(0));
        self.run(remove.bind(report.alias.clone().unwrap_or_default())).await?;
        let insert = sqlx::query(
            "INSERT INTO reports (player_id, tournament_id, reporter_id, reason, game_id, alias, made_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        );
        let insert =
            (bind_subject(insert, report.subject).bind(reporter).bind(report.reason.code()))
                .bind(report.game.map(|id| id.to_string()))
                .bind(report.alias)
                .bind(report.made_at.0);
        self.run(insert).await.map(drop)
    }

    /// Closes the reports about a subject: all of them, or only those about its name.
    pub async fn close_reports(
        &mut self,
        subject: Subject,
        only_name: bool,
    ) -> Result<(), StoreError> {
        let remove = sqlx::query(
            "DELETE FROM reports WHERE (player_id = $1 OR tournament_id = $2)
             AND ($3 = 0 OR reason = 'name' AND alias IS NULL)",
        );
        self.run(bind_subject(remove, subject).bind(i64::from(only_name))).await.map(drop)
    }

    /// Closes the report about a doubtful alias that is no longer shown.
    pub async fn close_report_of_alias(
        &mut self,
        tournament: TournamentId,
        alias: String,
    ) -> Result<(), StoreError> {
        let remove = sqlx::query("DELETE FROM reports WHERE tournament_id = $1 AND alias = $2");
        self.run(remove.bind(tournament.to_string()).bind(alias)).await.map(drop)
    }

    pub async fn forget_reports(&mut self, before: WallTime) -> Result<(), StoreError> {
        self.run(sqlx::query("DELETE FROM reports WHERE made_at < $1").bind(before.0))
            .await
            .map(drop)
    }
}

/// Binds `$1` and `$2`.
fn bind_subject(statement: Statement, subject: Subject) -> Statement {
    match subject {
        Subject::Player(id) => statement.bind(Some(id.0)).bind(None::<String>),
        Subject::Tournament(id) => statement.bind(None::<i64>).bind(Some(id.to_string())),
    }
}

fn read_subject(row: &AnyRow) -> sqlx::Result<Subject> {
    match row.try_get("player_id")? {
        Some(id) => Ok(Subject::Player(PlayerId(id))),
        None => parsed(row, "tournament_id").map(Subject::Tournament),
    }
}

fn read_report(row: &AnyRow) -> sqlx::Result<OpenReport> {
    let report = Report {
        subject: read_subject(row)?,
        reporter: row.try_get::<Option<i64>, _>("reporter_id")?.map(PlayerId),
        reason: parsed(row, "reason")?,
        game: parsed_or_null(row, "game_id")?,
        alias: row.try_get("alias")?,
        made_at: WallTime(row.try_get("made_at")?),
    };
    Ok(OpenReport { report, subject: row.try_get("subject")?, reporter: row.try_get("reporter")? })
}
