//! Finding one tournament, and reading it whole.

use sholo_guti_model::{
    ClassId, GameId, PlayerId, TournamentId,
    codes::TypedCode,
    player::Role,
    tournament::{Bar, Occurrence, Organiser, Participant, Round, Tournament},
};
use sqlx::any::AnyRow;

use super::rows::{BoardRow, ParticipantRow, TournamentRow};
use crate::{
    Connection, StoreError,
    rows::{Row, Unreadable, get, row, sql},
};

row! {
    /// The player who holds a place, as they are now.
    struct Holder {
        number: usize,
        name: String,
        membership: Role,
        bot: bool,
        rating: Option<i64>,
    }
}

row! {
    struct Teacher {
        player_id: PlayerId,
    }
}

impl Connection {
    /// It is one statement, so that it is of one moment.
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>, StoreError> {
        let find = sql(format!(
            "SELECT tournaments.*, (SELECT name FROM players WHERE id = organiser_id) AS organiser,
                 (SELECT bot FROM players WHERE id = organiser_id) AS organiser_is_bot,
                 (SELECT {} FROM participants WHERE tournament_id = $1) AS participants,
                 (SELECT {} FROM participants JOIN players ON id = player_id WHERE tournament_id = $1) AS holders,
                 (SELECT {} FROM boards WHERE tournament_id = $1) AS boards,
                 (SELECT {} FROM teachers WHERE class_id = tournaments.class_id) AS teachers
             FROM tournaments WHERE id = $1",
            self.gathered::<ParticipantRow>(), self.gathered::<Holder>(), self.gathered::<BoardRow>(),
            self.gathered::<Teacher>(),
        ));
        self.optional(find.bind(id.as_str()), |row| read(row).map_err(sqlx::Error::Decode)).await
    }

    /// Every tournament that shows the player's name.
    pub async fn tournaments_showing(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<TournamentId>, StoreError> {
        let find = sqlx::query(
            "SELECT tournament_id AS id FROM participants WHERE player_id = $1
             UNION SELECT id FROM tournaments WHERE organiser_id = $1",
        );
        self.all_sound(find.bind(player.0), |row| get(row, "id")).await
    }

    pub async fn tournaments_of_class(
        &mut self,
        class: ClassId,
    ) -> Result<Vec<TournamentId>, StoreError> {
        let find = sqlx::query("SELECT id FROM tournaments WHERE class_id = $1 ORDER BY id");
        self.all_sound(find.bind(class.as_str()), |row| get(row, "id")).await
    }

    /// One finished tournament from which the staff have not removed the player.
    pub async fn finished_tournament_of(
        &mut self,
        player: PlayerId,
    ) -> Result<Option<TournamentId>, StoreError> {
        let find = sqlx::query(
            "SELECT tournament_id FROM participants
             WHERE player_id = $1 AND podium IS NOT NULL AND barred = 0 ORDER BY podium DESC LIMIT 1",
        );
        Ok(self.all_sound(find.bind(player.0), |row| get(row, "tournament_id")).await?.pop())
    }

    pub async fn tournament_version(
        &mut self,
        id: TournamentId,
    ) -> Result<Option<i64>, StoreError> {
        let find = sqlx::query("SELECT version FROM tournaments WHERE id = $1");
        self.optional(find.bind(id.as_str()), |row| get(row, "version")).await
    }

    /// The tournament that a code or a pass leads to.
    pub async fn tournament_with_code(
        &mut self,
        code: TypedCode,
    ) -> Result<Option<TournamentId>, StoreError> {
        let find = match code {
            TypedCode::Join(code) => {
                sqlx::query("SELECT id FROM tournaments WHERE code = $1").bind(code.0)
            }
            TypedCode::Pass(pass) => sqlx::query(
                "SELECT tournament_id AS id FROM participants WHERE pass_hash = $1
                 ORDER BY pass_expiry",
            )
            .bind(pass.hash()),
        };
        self.optional(find, |row| get(row, "id")).await
    }

    pub async fn tournament_of_game(
        &mut self,
        game: GameId,
    ) -> Result<Option<TournamentId>, StoreError> {
        let find = sqlx::query("SELECT tournament_id FROM boards WHERE game_id = $1");
        self.optional(find.bind(game.as_str()), |row| get(row, "tournament_id")).await
    }
}

fn read(row: &AnyRow) -> Result<Tournament, Unreadable> {
    let participants = read_participants(
        Row::read_gathered(get(row, "participants")?)?,
        Row::read_gathered(get(row, "holders")?)?,
    )?;
    let teachers = Teacher::read_gathered(get(row, "teachers")?)?;
    let own = TournamentRow::read(row)?;
    let is_bot = get::<Option<bool>>(row, "organiser_is_bot")? == Some(true);
    Ok(Tournament {
        id: own.id,
        version: own.version,
        settings: own.settings(),
        phase: own.phase()?,
        organiser: own.organiser_id.zip(get(row, "organiser")?).map(|(id, name)| Organiser {
            id,
            name,
            is_bot,
        }),
        teachers: teachers.into_iter().map(|teacher| teacher.player_id).collect(),
        weekly: own
            .weekly
            .zip(own.weekly_stage)
            .map(|(weekly, stage)| Occurrence { weekly, stage }),
        is_listed: own.listed,
        code: own.code,
        held_at: own.held_at,
        times_moved: own.times_moved,
        is_paused: own.paused,
        has_old_tie_breaks: own.old_tie_breaks,
        deadline: own.deadline,
        rounds: read_rounds(Row::read_gathered(get(row, "boards")?)?, participants.len())?,
        participants,
    })
}

fn read_participants(
    mut rows: Vec<ParticipantRow>,
    holders: Vec<Holder>,
) -> Result<Vec<Participant>, Unreadable> {
    rows.sort_by_key(|row| row.number);
    if !rows.iter().map(|row| row.number).eq(0..rows.len()) {
        return Err("a tournament lacks one of its participants".into());
    }
    let place = |row: ParticipantRow| Participant {
        player: row.player_id,
        alias: row.alias,
        status: row.status,
        bar: (row.barred > 0).then_some(if row.barred == 1 { Bar::Ban } else { Bar::ForGood }),
        slot: row.slot,
        answers_roll_call: row.roll_call,
        pass: row.pass_hash.zip(row.pass_expiry),
        ..Participant::default()
    };
    let mut places: Vec<_> = rows.into_iter().map(place).collect();
    for Holder { number, name, membership, bot, rating } in holders {
        let place = &mut places[number];
        (place.own_name, place.role, place.is_bot, place.rating) = (name, membership, bot, rating);
    }
    Ok(places)
}

fn read_rounds(mut rows: Vec<BoardRow>, participants: usize) -> Result<Vec<Round>, Unreadable> {
    rows.sort_by_key(|row| (row.round, row.board));
    let mut rounds: Vec<Round> = Vec::new();
    for row in rows {
        if row.round == rounds.len() + 1 {
            rounds.push(Round::default());
        }
        let is_known = row.soldiers.max(row.t3rminators.unwrap_or(0)) < participants;
        let round = rounds.get_mut(row.round.wrapping_sub(1)).filter(|_| is_known);
        let round = round.ok_or("a tournament has a board that fits none of its rounds")?;
        match row.to_board() {
            None => round.bye = Some(row.soldiers),
            Some(board) => round.boards.push(board),
        }
    }
    Ok(rounds)
}
