//! The reports that wait for a moderator.

use sholo_guti_model::{
    GameId, PlayerId, TournamentId,
    moderation::{Reason, Report, Subject},
    player::Role,
    time::{ServiceTime, WallTime},
};
use sqlx::any::AnyRow;

use crate::{
    Connection, StoreError, Transaction,
    connection::Statement,
    held_names::name_for_staff,
    rows::{Row, get, row},
};

row! {
    /// It is about a player or a tournament. A doubtful name has no reporter.
    struct ReportRow in "reports" {
        player_id: Option<PlayerId>,
        tournament_id: Option<TournamentId>,
        reporter_id: Option<PlayerId>,
        reason: Reason,
        game_id: Option<GameId>,
        alias: Option<String>,
        made_at: WallTime,
        expiry: ServiceTime,
        study_id: Option<String>,
    }
}

/// A report, with what its reader is told of its subject and its maker.
pub struct OpenReport {
    pub report: Report,
    /// The name that anybody sees.
    pub subject: String,
    pub subject_for_staff: String,
    pub is_banned: bool,
    pub is_deleted: bool,
    pub reporter: Option<String>,
    /// Whether its subject is the reader, or a tournament that they organise or have joined.
    pub concerns_reader: bool,
}

/// A query for rows that `read_report` understands, from a table of reports. `$1` is the reader.
macro_rules! select_reports {
    ($table:literal, $rest:literal) => {
        sqlx::query(concat!(
            "SELECT reports.*, reporter.name AS reporter, player.banned_at, player.membership,
                 COALESCE(player.name, tournaments.name) AS subject, COALESCE(",
            name_for_staff!("reports.player_id"),
            ", tournaments.name) AS subject_for_staff,
                 CAST(CASE WHEN $1 IN (player.id, organiser_id) OR EXISTS (
                     SELECT 1 FROM participants WHERE participants.player_id = $1
                     AND participants.tournament_id = tournaments.id)
                 THEN 1 ELSE 0 END AS BIGINT) AS concerns_reader
             FROM ",
            $table,
            " AS reports LEFT JOIN players AS player ON player.id = reports.player_id
             LEFT JOIN players AS reporter ON reporter.id = reporter_id
             LEFT JOIN tournaments ON tournaments.id = reports.tournament_id ",
            $rest
        ))
    };
}

impl Connection {
    /// The oldest open reports about the most pressing subjects, one subject after another.
    ///
    /// Those that the most accounts have reported come first, and then the oldest. Anybody can make
    /// guests, so theirs add no weight. Of one subject's reports, players' come before those of the
    /// screening, and every reason and study comes before any is repeated.
    pub async fn pressing_reports(
        &mut self,
        reader: PlayerId,
        subjects: usize,
        of_each: usize,
    ) -> Result<Vec<OpenReport>, StoreError> {
        let find = select_reports!(
            "(WITH pressing AS MATERIALIZED (
                     SELECT player_id, tournament_id, ROW_NUMBER() OVER (ORDER BY
                         COUNT(DISTINCT CASE membership WHEN 'account' THEN id END) DESC, MIN(made_at)) AS place
                     FROM reports LEFT JOIN players ON id = reporter_id
                     GROUP BY player_id, tournament_id ORDER BY place LIMIT $2),
                 about AS (
                     SELECT reports.*, place FROM pressing JOIN reports USING (player_id) UNION ALL
                     SELECT reports.*, place FROM pressing JOIN reports USING (tournament_id)),
                 counted AS (
                     SELECT *, ROW_NUMBER() OVER (PARTITION BY place, reason, study_id ORDER BY made_at) AS nth FROM about)
                 SELECT *, ROW_NUMBER() OVER (PARTITION BY place ORDER BY reporter_id IS NULL, nth, made_at, reason) AS line
                 FROM counted)",
            "WHERE line <= $3 ORDER BY place, line"
        );
        let find = find.bind(reader.0).bind(subjects as i64).bind(of_each as i64);
        self.all_sound(find, read_report).await
    }

    /// The open reports that a player has made.
    pub async fn reports_by(
        &mut self,
        reporter: PlayerId,
        reader: PlayerId,
    ) -> Result<Vec<OpenReport>, StoreError> {
        let find = select_reports!("reports", "WHERE reporter_id = $2 ORDER BY made_at, reason");
        self.all_sound(find.bind(reader.0).bind(reporter.0), read_report).await
    }

    /// Whether another player's report about this one is open.
    pub async fn is_reported(&mut self, player: PlayerId) -> Result<bool, StoreError> {
        let find = "SELECT 1 FROM reports WHERE player_id = $1 AND reporter_id IS NOT NULL LIMIT 1";
        Ok(!self.rows(sqlx::query(find).bind(player.0)).await?.is_empty())
    }
}

impl Transaction {
    /// Stores a report in the place of its maker's earlier one with the same subject and reason.
    pub async fn save_report(&mut self, report: Report) -> Result<(), StoreError> {
        let reporter = report.reporter.map(|id| id.0);
        let remove = sqlx::query(
            "DELETE FROM reports WHERE (player_id = $1 OR tournament_id = $2) AND reason = $3
             AND COALESCE(reporter_id, 0) = $4 AND COALESCE(alias, study_id, '') = $5",
        );
        let remove = bind_subject(remove, report.subject).bind(report.reason.code());
        let detail = report.alias.clone().or(report.study.clone()).unwrap_or_default();
        self.run(remove.bind(reporter.unwrap_or(0)).bind(detail)).await?;
        let Report {
            subject,
            reporter: reporter_id,
            reason,
            game: game_id,
            alias,
            study: study_id,
            made_at,
            expiry,
        } = report;
        let (player_id, tournament_id) = match subject {
            Subject::Player(id) => (Some(id), None),
            Subject::Tournament(id) => (None, Some(id)),
        };
        self.insert(&[ReportRow {
            player_id,
            tournament_id,
            reporter_id,
            reason,
            game_id,
            alias,
            made_at,
            expiry,
            study_id,
        }])
        .await
    }

    /// Makes the reports of foul play in a tournament into reports about its organiser.
    pub async fn pass_reports_to_organiser(
        &mut self,
        tournament: TournamentId,
        organiser: PlayerId,
    ) -> Result<(), StoreError> {
        let pass = sqlx::query(
            "UPDATE reports SET tournament_id = NULL, player_id = $2
             WHERE tournament_id = $1 AND reason <> 'name' AND reporter_id <> $2",
        );
        self.run(pass.bind(tournament.to_string()).bind(organiser.0)).await.map(drop)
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
        self.run(bind_subject(remove, subject).bind(i64::from(only_name))).await?;
        match subject {
            Subject::Player(id) => self.forget_unreported_studies(id).await,
            Subject::Tournament(_) => Ok(()),
        }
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

    pub async fn forget_reports(&mut self, now: ServiceTime) -> Result<(), StoreError> {
        for sql in [
            "DELETE FROM reports WHERE expiry <= $1",
            "DELETE FROM reported_studies WHERE expiry <= $1",
        ] {
            self.run(sqlx::query(sql).bind(now.0)).await?;
        }
        Ok(())
    }
}

/// Binds two parameters: a player and a tournament.
fn bind_subject(statement: Statement, subject: Subject) -> Statement {
    match subject {
        Subject::Player(id) => statement.bind(Some(id.0)).bind(None::<String>),
        Subject::Tournament(id) => statement.bind(None::<i64>).bind(Some(id.to_string())),
    }
}

fn read_subject(row: &AnyRow) -> sqlx::Result<Subject> {
    match get(row, "player_id")? {
        Some(id) => Ok(Subject::Player(id)),
        None => get(row, "tournament_id").map(Subject::Tournament),
    }
}

fn read_report(row: &AnyRow) -> sqlx::Result<OpenReport> {
    let ReportRow {
        reporter_id: reporter,
        reason,
        game_id: game,
        alias,
        made_at,
        expiry,
        study_id,
        ..
    } = Row::read(row)?;
    Ok(OpenReport {
        report: Report {
            subject: read_subject(row)?,
            reporter,
            reason,
            game,
            alias,
            study: study_id,
            made_at,
            expiry,
        },
        subject: get(row, "subject")?,
        subject_for_staff: get(row, "subject_for_staff")?,
        is_banned: get::<Option<WallTime>>(row, "banned_at")?.is_some(),
        is_deleted: get::<Option<Role>>(row, "membership")? == Some(Role::Deleted),
        reporter: get(row, "reporter")?,
        concerns_reader: get(row, "concerns_reader")?,
    })
}
