//! The file that holds all of a player's data.

use axum::{extract::State, response::Response};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Serialize;
use sholo_guti_model::{
    PlayerId,
    limits::{Address, LimitedAction},
    moderation::LogEntry,
    people,
    time::{Moment, WallTime},
};
use sholo_guti_store::{self as store, OpenReport, Store, StoreError, WeekTotal};
use utoipa::ToSchema;

use super::{
    Shared, Site,
    classes::ClassSummary,
    downloads::attachment,
    own_games::OwnGame,
    people::{Contact, Privacy},
    players::Profile,
    problem::Problem,
    programs::Token,
    progress::Progress,
    push::Subscription,
    sender::Owner,
    studies::Study,
    views::{
        BoardResult, Game, Me, ParticipantStatus, ReportReason, Score, TournamentSummary, to_json,
    },
};
use crate::accounts::{PersonalData, games_of, own_games_of};

/// Everything stored about a player, but for the hashes of their secrets, and open reports about
/// them, which would tell who made them.
#[derive(Serialize, ToSchema)]
pub struct MyData {
    me: Me,
    profile: Profile,
    #[schema(format = DateTime)]
    joined_at: String,
    /// When a guest became an account, or the account was made.
    #[schema(required, format = DateTime)]
    signed_up_at: Option<String>,
    #[schema(required, format = DateTime)]
    banned_at: Option<String>,
    /// A guest's or a released pupil's latest visit, to the day. Time when the site was down makes it seem later.
    #[schema(required, format = DateTime)]
    last_seen_at: Option<String>,
    /// When each device's sign-in ends.
    signed_in_until: Vec<String>,
    games_abandoned_in_a_row: i64,
    /// Newest first.
    weeks: Vec<OwnWeek>,
    progress: Progress,
    /// The latest first.
    studies: Vec<Study>,
    privacy: Privacy,
    following: Vec<Contact>,
    blocked: Vec<Contact>,
    /// Everybody against whom you have a result, with your score.
    opponents: Vec<Contact>,
    tokens: Vec<Token>,
    /// The devices that are sent notifications.
    push_subscriptions: Vec<Subscription>,
    reports: Vec<OwnReport>,
    /// What the staff have done to you, and what you have done as one of them. Newest first.
    staff_log: Vec<OwnLogEntry>,
    /// Those that you teach.
    classes: Vec<ClassSummary>,
    /// Those that you organised or joined.
    tournaments: Vec<TournamentSummary>,
    tournament_rounds: Vec<OwnRound>,
    /// Those that were played on your devices, newest first.
    own_games: Vec<OwnGame>,
    /// Newest first.
    games: Vec<Game>,
}

/// A week in which a game of yours counted for its leaderboard.
#[derive(Serialize, ToSchema)]
struct OwnWeek {
    #[schema(format = DateTime)]
    ends_at: String,
    points: i64,
    score: Score,
}

/// A report of yours that waits for a moderator.
#[derive(Serialize, ToSchema)]
struct OwnReport {
    /// The name of the player or of the tournament.
    about: String,
    reason: ReportReason,
    #[schema(required)]
    game: Option<String>,
    #[schema(format = DateTime)]
    made_at: String,
}

#[derive(Serialize, ToSchema)]
struct OwnLogEntry {
    #[schema(format = DateTime)]
    at: String,
    by_you: bool,
    action: String,
    subject: String,
    detail: String,
}

/// Your place in a tournament, once for each round in which you were paired, or once with no round.
#[derive(Serialize, ToSchema)]
struct OwnRound {
    /// The tournament's id.
    tournament: String,
    status: ParticipantStatus,
    #[schema(required)]
    podium: Option<i64>,
    #[schema(required)]
    round: Option<i64>,
    #[schema(required)]
    game: Option<String>,
    #[schema(required)]
    result: Option<BoardResult>,
}

/// Download your data.
#[utoipa::path(get, path = "/me/data", security(("cookie" = [])), responses(
    (status = 200, description = "All of it.", body = MyData),
))]
pub async fn my_data(
    State(site): Shared,
    address: Address,
    Owner(caller): Owner,
) -> Result<Response, Problem> {
    site.limits.allow(LimitedAction::Download(address))?;
    download(&site, caller.player, caller.player).await
}

/// A player's data as a file for `reader`.
pub async fn download(
    site: &Site,
    player: PlayerId,
    reader: PlayerId,
) -> Result<Response, Problem> {
    let (store, now) = (site.accounts.store.clone(), site.clock.moment());
    let data = PersonalData::read(&store, player, reader, now).await?;
    let text = data_as_json(store, data, now, &|contact| site.people.is_shown_online(contact));
    Ok(attachment("sholo-guti-data.json", "application/json", text))
}

/// The text of a player's data and their games, a piece at a time.
pub fn data_as_json(
    store: Store,
    data: PersonalData,
    now: Moment,
    is_online: &dyn Fn(&people::Contact) -> bool,
) -> impl Stream<Item = Result<String, StoreError>> + use<> {
    let (player, reader) = (data.me.id, data.reader.clone());
    // The games come last, so they are streamed into the two empty lists that end the document.
    const BETWEEN: &str = r#"],"games":["#;
    const END: &str = "]}";
    let mut head = to_json(&MyData::without_games(data, now, is_online));
    head.truncate(head.len() - BETWEEN.len() - END.len());
    let own_games = own_games_of(store.clone(), player, |game| list_item(&OwnGame::from(game)));
    let games =
        games_of(store, (player, reader), move |game| list_item(&Game::at(game, now.service)));
    let text = |text: String| stream::iter([Ok(text)]);
    text(head)
        .chain(without_first_comma(own_games))
        .chain(text(BETWEEN.into()))
        .chain(without_first_comma(games))
        .chain(text(END.into()))
}

fn list_item(view: &impl Serialize) -> String {
    format!(",\n{}", to_json(view))
}

fn without_first_comma(
    pages: impl Stream<Item = Result<String, StoreError>>,
) -> impl Stream<Item = Result<String, StoreError>> {
    let mut is_first = true;
    pages.map_ok(move |mut page| {
        if !page.is_empty() && std::mem::take(&mut is_first) {
            page.remove(0);
        }
        page
    })
}

impl MyData {
    fn without_games(
        data: PersonalData,
        now: Moment,
        is_online: &dyn Fn(&people::Contact) -> bool,
    ) -> MyData {
        let (player, time) = (data.own.player, |at: WallTime| at.to_string());
        let (id, role, circle) = (player.id, player.role, player.circle());
        let contacts = |list: Vec<people::Contact>| {
            let contact =
                |contact| Contact::seen(is_online(&contact), Some((id, role, circle)), contact);
            list.into_iter().map(contact).collect()
        };
        let log_entry = |LogEntry { at, action, subject, detail, actor, .. }| OwnLogEntry {
            at: time(at),
            by_you: actor == Some(id),
            action,
            subject,
            detail,
        };
        MyData {
            me: data.me.into(),
            joined_at: time(player.joined_at),
            signed_up_at: data.signed_up_at.map(time),
            banned_at: player.banned_at.map(time),
            last_seen_at: player.last_seen.map(|seen| time(now.wall - now.service.since(seen))),
            profile: player.into(),
            signed_in_until: data.signed_in_until.into_iter().map(time).collect(),
            games_abandoned_in_a_row: data.games_abandoned_in_a_row,
            weeks: data.weeks.into_iter().map(OwnWeek::from).collect(),
            progress: data.progress.into(),
            studies: data.studies.into_iter().map(Study::from).collect(),
            privacy: data.own.privacy.into(),
            following: contacts(data.following),
            blocked: contacts(data.blocked),
            opponents: contacts(data.opponents),
            tokens: data.tokens.into_iter().map(Token::from).collect(),
            push_subscriptions: data.subscriptions.into_iter().map(Subscription::from).collect(),
            reports: data.reports.into_iter().map(OwnReport::from).collect(),
            staff_log: data.staff_log.into_iter().map(log_entry).collect(),
            classes: data.classes.into_iter().map(ClassSummary::from).collect(),
            tournaments: data.tournaments.into_iter().map(TournamentSummary::from).collect(),
            tournament_rounds: data.places.into_iter().map(OwnRound::from).collect(),
            own_games: Vec::new(),
            games: Vec::new(),
        }
    }
}

impl From<WeekTotal> for OwnWeek {
    fn from(WeekTotal { week, points, score }: WeekTotal) -> OwnWeek {
        OwnWeek { ends_at: week.end().to_string(), points, score: score.into() }
    }
}

impl From<OpenReport> for OwnReport {
    fn from(OpenReport { report, subject, .. }: OpenReport) -> OwnReport {
        OwnReport {
            about: subject,
            reason: ReportReason(report.reason),
            game: report.game.map(|id| id.to_string()),
            made_at: report.made_at.to_string(),
        }
    }
}

impl From<store::PlaceInRound> for OwnRound {
    fn from(place: store::PlaceInRound) -> OwnRound {
        OwnRound {
            tournament: place.tournament.to_string(),
            status: ParticipantStatus(place.status),
            podium: place.podium,
            round: place.round,
            game: place.game.map(|id| id.to_string()),
            result: place.result.map(BoardResult),
        }
    }
}
