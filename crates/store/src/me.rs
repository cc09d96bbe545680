//! What a player is told about themselves.

use sholo_guti_model::{
    PlayerId,
    class::Heading,
    me::{CHALLENGES_SHOWN, Challenge, Found, Me, OwnInvitation},
    time::{Moment, ServiceTime},
};
use sqlx::{Row, any::AnyRow};

use crate::{Connection, StoreError, rows::get, seeks::read_seek};

/// One statement, so that a pairing never shows as a seek and a game together, or as neither.
const ONE_ROW_A_GAME: &str = "
    SELECT me.id, me.name, me.nickname, me.membership, me.staff, me.bot, me.face, me.rating,
        me.class_id, classes.name AS class, classes.version AS class_version,
        live_games.game_id, seeks.*,
        invitations.id AS invitation, friend.name AS friend, friend_ready_until,
        challenged.name AS challenged, challenged.bot AS challenged_is_bot,
        (SELECT MAX(expiry) FROM invitations WHERE to_id = $1 AND game_id IS NULL) AS challenged_until,
        (SELECT COUNT(*) FROM participants WHERE player_id = $1 AND podium IS NULL) AS tournaments,
        offer.id AS rematch, offer.rematch_until, opponent.name AS opponent
    FROM players AS me
    LEFT JOIN classes ON classes.id = me.class_id
    LEFT JOIN seeks ON seeks.player_id = me.id AND seeks.deadline > $2
    LEFT JOIN live_games ON live_games.player_id = me.id
    LEFT JOIN invitations ON host_id = me.id AND invitations.game_id IS NULL AND expiry > $2
        AND declined = 0
    LEFT JOIN players AS friend ON friend.id = friend_id AND friend_ready_until > $2
    LEFT JOIN players AS challenged ON challenged.id = invitations.to_id
    LEFT JOIN games AS offer ON offer.id = (
        SELECT id FROM games WHERE rematch_until > $2
        AND $1 = CASE rematch_by WHEN 'soldiers' THEN t3rminators_id ELSE soldiers_id END
        ORDER BY rematch_until DESC LIMIT 1)
    LEFT JOIN players AS opponent ON opponent.id =
        CASE offer.rematch_by WHEN 'soldiers' THEN offer.soldiers_id ELSE offer.t3rminators_id END
    WHERE me.id = $1 ORDER BY live_games.against";

impl Connection {
    /// The player as of `now`, and the time at which somebody's readiness or an offer will lapse.
    pub async fn me(
        &mut self,
        id: PlayerId,
        now: Moment,
    ) -> Result<Option<(Me, Option<ServiceTime>)>, StoreError> {
        let find = sqlx::query(ONE_ROW_A_GAME).bind(id.0).bind(now.service.0);
        let rows = self.rows(find).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let mut me = read(&rows, now.service)?;
        let mut lapses: Vec<Option<i64>> =
            vec![row.try_get("friend_ready_until")?, row.try_get("rematch_until")?];
        // Few players have a challenge, so the rest are spared these reads.
        if row.try_get::<Option<i64>, _>("challenged_until")?.is_some() {
            for invitation in self.challenges_to(id, now.service, CHALLENGES_SHOWN).await? {
                lapses.push(Some(invitation.host.ready_until.0));
                me.challenges.push(Challenge::of(&invitation, now.service));
            }
        }
        if get::<bool>(row, "tournaments")? {
            me.tournaments = self.participations(id, now).await?;
        }
        let lapses = lapses.into_iter().flatten().map(ServiceTime);
        Ok(Some((me, lapses.filter(|&at| at > now.service).min())))
    }
}

/// Reads all but the challenges and the tournaments, from at least one row.
fn read(rows: &[AnyRow], now: ServiceTime) -> sqlx::Result<Me> {
    let row = &rows[0];
    let playing = rows.iter().filter_map(|row| get::<Option<_>>(row, "game_id").transpose());
    let seek = read_seek(row).ok();
    let question = seek.and_then(|seek| seek.question).filter(|question| question.answer_by > now);
    let found = question.map(|it| Found {
        minutes: it.minutes,
        rated: it.rated,
        time_left: it.answer_by.since(now),
    });
    let (friend, to) = (row.try_get("friend")?, row.try_get("challenged")?);
    let is_to_bot = get::<Option<bool>>(row, "challenged_is_bot")? == Some(true);
    let class = match get(row, "class_id")? {
        Some(id) => {
            Some(Heading { id, name: get(row, "class")?, version: get(row, "class_version")? })
        }
        None => None,
    };
    Ok(Me {
        id: PlayerId(row.try_get("id")?),
        name: row.try_get("name")?,
        nickname: row.try_get("nickname")?,
        role: get(row, "membership")?,
        class,
        staff: get(row, "staff").unwrap_or(None),
        is_bot: get(row, "bot")?,
        face: row.try_get("face")?,
        rating: row.try_get("rating")?,
        playing: playing.collect::<Result<_, _>>()?,
        seek: seek.map(|seek| (seek.wish, found)),
        invitation: get::<Option<_>>(row, "invitation")?.map(|id| OwnInvitation {
            id,
            friend,
            to,
            is_to_bot,
        }),
        challenges: Vec::new(),
        tournaments: Vec::new(),
        rematch: get::<Option<_>>(row, "rematch")?.zip(row.try_get("opponent")?),
    })
}
