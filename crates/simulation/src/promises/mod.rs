//! What must hold after every step.

mod classes;
mod counts;
mod deleting;
mod own_games;
mod people;
mod seeks;
mod standings;
mod studies;
mod tallies;
mod tournaments;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, ensure};
use serde_json::Value;

use self::{
    classes::Cards, counts::AgainstPeople, own_games::OwnGames, seeks::Posted,
    standings::Corrections,
};
use crate::{
    World,
    actions::Action,
    people::{Person, Request},
    stored::{Game, Stored},
};

/// What the promises need to know that the database does not say.
#[derive(Default)]
pub struct Ledger {
    /// The latest version of each game that the server has sent in a reply.
    games: BTreeMap<String, Acknowledged>,
    /// How many rounds each tournament was said to have started.
    rounds: BTreeMap<String, i64>,
    against_people: AgainstPeople,
    /// The seek that this step has posted.
    posted: Option<Posted>,
    /// Whose games this step has voided, and how many it said they were.
    voiding: Option<(i64, usize)>,
    pub corrections: Corrections,
    pub own_games: OwnGames,
    pub cards: Cards,
}

struct Acknowledged {
    version: i64,
    moves: Vec<String>,
    reason: Option<String>,
}

impl Ledger {
    pub fn note_request(&mut self, name: &str, request: &Request) {
        if let Ok(wish) = serde_json::from_value(request.body.clone()) {
            self.posted = Some(Posted { name: name.to_owned(), wish });
        }
    }

    pub fn note_voiding(&mut self, player: i64, games: usize) {
        self.voiding = Some((player, games));
    }

    /// Notes the game or the tournament in a reply, if it holds one.
    pub fn note(&mut self, reply: &Value) {
        if let (Some(id), Some(rounds)) = (reply["id"].as_str(), reply["rounds_started"].as_i64()) {
            self.rounds.insert(id.to_owned(), rounds);
            return;
        }
        let game = if reply["game"].is_object() { &reply["game"] } else { reply };
        if let (Some(id), Some(version)) = (game["id"].as_str(), game["version"].as_i64()) {
            let moves = serde_json::from_value(game["moves"].clone()).unwrap_or_default();
            let reason = game["outcome"]["reason"].as_str().map(String::from);
            self.games.insert(id.to_owned(), Acknowledged { version, moves, reason });
        }
    }
}

impl World {
    /// What must hold whatever has happened since `before`, and in whatever order.
    pub async fn check_state(&mut self, before: &Stored) -> anyhow::Result<()> {
        let (stored, ledger) = (&self.stored, &mut self.ledger);
        forget_games_of_the_deleted(ledger, before, stored);
        nothing_acknowledged_is_gone(ledger, stored)?;
        nobody_has_two_games_of_a_kind(stored)?;
        ledger.against_people.note_ended_games(before, stored);
        counts::ratings_and_counts_add_up(&ledger.against_people, stored)?;
        counts::scores_add_up(stored)?;
        counts::weeks_add_up(stored)?;
        tallies::ranks_add_up(stored)?;
        tallies::pairs_add_up(stored)?;
        deleting::only_seats_are_left(stored)?;
        ledger.corrections.check(stored)?;
        ledger.own_games.check(before, stored)?;
        studies::no_version_is_lost(before, stored)?;
        classes::pupils_stay_in_their_class(before, stored)?;
        people::no_bot_is_rated_or_seeking(stored)?;
        people::nothing_crosses_a_block(stored)?;
        tournaments::rounds_start_once_and_whole(&ledger.rounds, stored)?;
        seeks::no_two_ready_seeks_that_fit_are_waiting(stored)?;
        self.check_standings(before).await
    }

    /// That, and what must hold of a single action.
    pub async fn check_promises(&mut self, action: Action, before: &Stored) -> anyhow::Result<()> {
        self.check_state(before).await?;
        let (stored, ledger) = (&self.stored, &mut self.ledger);
        counts::only_a_voiding_voids(ledger.voiding.take(), before, stored)?;
        counts::the_right_games_count_for_the_week(before, stored)?;
        people::new_challenges_were_welcome(before, stored)?;
        // It is the sweep that finds somebody else for a seek whose question has fallen through.
        if matches!(action, Action::PassMoment | Action::PassMinute) && self.outage.is_none() {
            seeks::no_two_seeks_that_fit_are_left_unasked(stored)?;
        }
        let posted = ledger.posted.take();
        let is_new = |game: &&Game| before.games.iter().all(|old| old.id != game.id);
        for game in stored.games.iter().filter(is_new) {
            the_rules_of_starting_held(game, &self.people, stored)?;
            its_terms_were_agreed(game, posted.as_ref(), before, stored)?;
        }
        self.check_outage().await
    }
}

/// A player's games against Zen rightly go with their account, a game between pupils with the last
/// of them, a class's tournaments with the class, and others on boards with their organiser.
fn forget_games_of_the_deleted(ledger: &mut Ledger, before: &Stored, stored: &Stored) {
    for player in stored.players.iter().filter(|player| player.is_deleted) {
        for game in before.games_of(player.id).filter(|game| !game.is_between_people()) {
            ledger.games.remove(&game.id);
        }
    }
    for game in before.games.iter().filter(|it| before.players_of(it).any(|it| it.is_pupil)) {
        if stored.players_of(game).all(|player| player.is_deleted) {
            ledger.games.remove(&game.id);
        }
    }
    let is_taught = |class: &String| stored.teachers.iter().any(|(taught, _)| taught == class);
    for tournament in &before.tournaments.all {
        let is_orphan = tournament.organiser.is_some_and(|id| {
            stored.players.iter().all(|player| player.id != id || player.is_deleted)
        });
        if tournament
            .class
            .as_ref()
            .map_or(tournament.is_on_boards && is_orphan, |class| !is_taught(class))
        {
            ledger.rounds.remove(&tournament.id);
        }
    }
}

fn nothing_acknowledged_is_gone(ledger: &Ledger, stored: &Stored) -> anyhow::Result<()> {
    let games: BTreeMap<_, _> = stored.games.iter().map(|game| (&game.id, game)).collect();
    for (id, Acknowledged { version, moves, reason }) in &ledger.games {
        let game = games.get(id).with_context(|| format!("the acknowledged game {id} is gone"))?;
        ensure!(
            game.moves.starts_with(moves)
                && game.version >= *version
                && (reason.is_none() || game.reason == *reason),
            "version {version} with {moves:?} and {reason:?} was acknowledged, but {game:?} is stored"
        );
    }
    Ok(())
}

fn nobody_has_two_games_of_a_kind(stored: &Stored) -> anyhow::Result<()> {
    let (mut kinds, mut seats) = (BTreeSet::new(), BTreeSet::new());
    for game in stored.games.iter().filter(|game| game.is_live()) {
        for player in game.players.into_iter().flatten() {
            let is_only_one = kinds.insert((player, game.is_between_people()));
            ensure!(is_only_one, "player {player} has another game like {game:?}");
            seats.insert((player, game.id.clone()));
        }
    }
    let marked = BTreeSet::from_iter(stored.live_games.iter().cloned());
    ensure!(marked == seats, "the live games are {seats:?}, but {marked:?} are marked");
    Ok(())
}

fn the_rules_of_starting_held(
    game: &Game,
    people: &[Person],
    stored: &Stored,
) -> anyhow::Result<()> {
    // A tournament pairs by its own rules, or a block would let a player choose their opponents.
    let is_tournaments = game.origin == "tournament";
    let is_blocked = game.pairs().any(|pair| stored.is_blocked(pair));
    ensure!(is_tournaments || !is_blocked, "{game:?} started across a block");
    for player in stored.players_of(game) {
        ensure!(!player.is_banned && !player.is_deleted, "{game:?} started with {player:?}");
        if game.is_between_people() {
            let is_seeking = stored.seek_of(player.id).is_some();
            ensure!(!is_seeking, "{player:?} still seeks after {game:?} started");
            let leaves_zen =
                is_tournaments || people.iter().any(|it| it.name == player.name && it.leaves_zen);
            let live_games = stored.games_of(player.id).filter(|game| game.is_live()).count();
            ensure!(
                !leaves_zen || live_games == usize::from(game.is_live()),
                "{player:?} still plays Zen beside {game:?}"
            );
        }
    }
    Ok(())
}

fn its_terms_were_agreed(
    game: &Game,
    posted: Option<&Posted>,
    before: &Stored,
    stored: &Stored,
) -> anyhow::Result<()> {
    let wants_rated = match game.origin.as_str() {
        "seek" => seeks::both_had_wished_for(game, posted, before, stored).map(|()| true)?,
        "invitation" => {
            let invitation =
                stored.invitations.iter().find(|it| it.game.as_ref() == Some(&game.id));
            let invitation = invitation.with_context(|| format!("{game:?} has no invitation"))?;
            people::the_invitation_was_for(game, invitation)?;
            invitation.wants_rated
        }
        "rematch" => {
            let last = stored.games.iter().find(|it| it.rematch.as_ref() == Some(&game.id));
            let last = last.with_context(|| format!("{game:?} follows no game"))?;
            last.rated
        }
        "tournament" => tournaments::is_on_a_rated_board(game, stored)?,
        _ => false,
    };
    let can_be_rated = stored.players_of(game).all(|it| it.rating.is_some() && !it.is_bot);
    ensure!(game.rated == (wants_rated && can_be_rated), "{game:?} is rated wrongly");
    Ok(())
}
