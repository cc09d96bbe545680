//! Gathers all that is stored about a player, for them or for a parent who asks.

use futures_util::{Stream, TryStreamExt, stream};
use sholo_guti_model::{
    PlayerId, Refusal,
    api_token::ApiToken,
    circle::{Private, Reader},
    game::GameState,
    me::Me,
    moderation::LogEntry,
    own_game::OwnGame,
    people::{Contact, Stance},
    player::Role,
    progress::Progress,
    push::Subscription,
    study::Study,
    time::{Moment, WallTime},
    tournament::Summary,
};
use sholo_guti_store::{
    ClassSummary, Connection, Error, OpenReport, PlaceInRound, Store, StoreError, TournamentList,
    WeekTotal,
};

const ALL: usize = i32::MAX as usize;
const GAMES_READ_AT_ONCE: usize = 50;

/// What is stored about a player, besides their games and the hashes of their secrets. Open
/// reports about them are left out, since those would tell who made them.
pub struct PersonalData {
    /// Whom it is for. They are not given the pupils whom they may not see.
    pub reader: Reader,
    pub me: Me,
    /// The player's own row and choices.
    pub own: Contact,
    pub signed_up_at: Option<WallTime>,
    pub signed_in_until: Vec<WallTime>,
    pub games_abandoned_in_a_row: i64,
    pub weeks: Vec<WeekTotal>,
    pub progress: Progress,
    pub studies: Vec<Study>,
    pub following: Vec<Contact>,
    pub blocked: Vec<Contact>,
    pub opponents: Vec<Contact>,
    pub tokens: Vec<ApiToken>,
    pub subscriptions: Vec<Subscription>,
    pub reports: Vec<OpenReport>,
    pub staff_log: Vec<LogEntry>,
    pub classes: Vec<ClassSummary>,
    pub tournaments: Vec<Summary>,
    pub places: Vec<PlaceInRound>,
}

impl PersonalData {
    /// A player's data. Another `reader` does not get the player's reports that concern them.
    pub async fn read(
        store: &Store,
        id: PlayerId,
        reader: PlayerId,
        now: Moment,
    ) -> Result<PersonalData, Error> {
        let read = store.read_aside(async move |db| {
            let Some(((me, _), own)) = db.me(id, now).await?.zip(db.contact(None, id).await?)
            else {
                return Ok(None);
            };
            let mut reports = db.reports_by(id, reader).await?;
            reports.retain(|open| reader == id || !open.concerns_reader);
            let until = db.sign_ins_of(id).await?.into_iter().map(|expiry| now.wall_at(expiry));
            let mut opponents = db.opponents(id, ALL).await?;
            opponents.retain(|other| reader == id || other.player.role != Role::Pupil);
            Ok(Some(PersonalData {
                reader: Reader { player: Some(reader), classes: Vec::new() },
                classes: db.classes_taught_by(id).await?,
                me,
                own,
                signed_up_at: db.signed_up_at(id).await?,
                signed_in_until: until.collect(),
                games_abandoned_in_a_row: db.abandoned(id).await?.map_or(0, |run| run.in_a_row),
                weeks: db.weeks_of(id).await?,
                progress: db.progress(id).await?,
                studies: db.studies(id).await?,
                following: db.contacts_by_stance(id, Stance::Follows).await?,
                blocked: db.contacts_by_stance(id, Stance::Blocks).await?,
                opponents,
                tokens: db.api_tokens(id).await?,
                subscriptions: db.subscriptions_of(id, now.service).await?,
                reports,
                staff_log: db.staff_log_of(id).await?,
                tournaments: db.tournaments(TournamentList::Of(id), ALL).await?,
                places: db.places_of(id).await?,
            }))
        });
        Ok(read.await?.ok_or(Refusal::NoSuchPlayer)?)
    }
}

/// Every game of a player's that the reader may see, as text, newest first.
pub fn games_of(
    store: Store,
    (player, reader): (PlayerId, Reader),
    write: impl Fn(&GameState) -> String + Copy + Send + 'static,
) -> impl Stream<Item = Result<String, StoreError>> {
    in_pages(store, async move |db, after| {
        let page = db.games_of(player, after, GAMES_READ_AT_ONCE).await?;
        let shown = page.games.iter().filter(|game| game.is_shown_to(&reader));
        Ok((shown.map(write).collect(), page.next))
    })
}

/// The same for those that were played on their devices.
pub fn own_games_of(
    store: Store,
    player: PlayerId,
    write: fn(&OwnGame) -> String,
) -> impl Stream<Item = Result<String, StoreError>> {
    in_pages(store, async move |db, after| {
        let page = db.own_games(player, after, GAMES_READ_AT_ONCE).await?;
        Ok((page.games.iter().map(write).collect(), page.next))
    })
}

/// Reads a long list a page at a time, aside from the requests, and only as fast as it is taken.
/// `read_page` gives the text of the page after a cursor, and the next cursor.
fn in_pages<C, F>(store: Store, read_page: F) -> impl Stream<Item = Result<String, StoreError>>
where
    C: Copy + Send + 'static,
    F: AsyncFnOnce(&mut Connection, Option<C>) -> Result<(String, Option<C>), StoreError>,
    F: Clone + Send + 'static,
{
    // The state is the next page's cursor, and `None` after the last page.
    let pages = stream::try_unfold(Some(None), move |next| {
        let (store, read_page) = (store.clone(), read_page.clone());
        async move {
            let Some(after) = next else { return Ok(None) };
            let (text, next) = store.read_aside(async move |db| read_page(db, after).await).await?;
            Ok(Some((text, next.map(Some))))
        }
    });
    pages.inspect_err(|error: &StoreError| tracing::error!("a download broke off: {error}"))
}
