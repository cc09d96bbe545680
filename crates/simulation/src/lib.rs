//! A seeded simulation: random players use the real server while its commits fail, its replies are
//! lost, its database refuses writes, its nodes restart and its clock jumps. The promises are
//! checked after every step. On several nodes the players also race each other.
//!
//! The seed decides every step and all the server's chance, and the clock moves only when a step
//! moves it. So on one node a seed repeats exactly. On several, NATS's timing may vary a run.
//!
//! To add an action, give it a variant and a weight in `actions`. To add a promise, give it a
//! function in `promises`.
//!
//! Internal to `sholo-guti`.

mod actions;
mod clock_jumps;
mod faults;
mod page;
mod people;
mod promises;
mod races;
mod site;
mod stored;
mod tokens;

use std::{
    collections::BTreeMap,
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
};

use anyhow::Context;
pub use sholo_guti_server::LockKind;

use self::{
    faults::Outage,
    people::Person,
    promises::Ledger,
    races::{DUELS, Duellist, Entry, RACES, Race},
    site::Site,
    stored::Stored,
};

const PEOPLE: usize = 13;

/// The first few people are children, who use a card whenever a teacher has made them one.
const CHILDREN: usize = 3;

/// On several nodes, a race follows every so many steps.
const RACE_EVERY: usize = 10;

/// A run gives up on what it awaits at so many times its steps.
const LONGEST_OVERRUN: usize = 5;

/// How many of the last steps a failure shows.
const STEPS_SHOWN: usize = 30;

/// What to simulate.
pub struct Plan {
    pub seed: u64,
    pub steps: usize,
    /// What must be among the summary's counts. Until it all is, the run goes on past `steps`,
    /// since on several nodes no seed can promise a rare event.
    pub awaited: Vec<&'static str>,
    /// Without one, there is a single node on SQLite.
    pub cluster: Option<Cluster>,
}

/// The servers on which several nodes run. Each run makes a database of its own.
#[derive(Clone)]
pub struct Cluster {
    pub postgres: String,
    pub nats: String,
    pub nodes: usize,
    /// A kind of lock that the nodes do without. The run should then fail.
    pub left_out: Option<LockKind>,
}

/// What happened in a run that kept every promise.
#[derive(Debug, PartialEq, Eq)]
pub struct Summary {
    /// How often each thing of note happened.
    pub counts: BTreeMap<String, usize>,
    /// A hash of every step, and of the games that were stored at the end.
    pub digest: u64,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.counts.iter().try_for_each(|(what, count)| write!(f, "{count} {what}, "))?;
        write!(f, "digest {:016x}", self.digest)
    }
}

/// Everything that a step can read or change.
struct World {
    chance: fastrand::Rng,
    site: Site,
    people: Vec<Person>,
    /// The database as the last step left it.
    stored: Stored,
    ledger: Ledger,
    outage: Option<Outage>,
    /// While a race is being prepared, requests are put here and not sent.
    gathered: Option<Vec<Entry>>,
    duellists: Vec<Duellist>,
    /// A line for each step and each request.
    trace: Vec<String>,
    counts: BTreeMap<String, usize>,
}

impl World {
    fn count(&mut self, what: impl Into<String>) {
        *self.counts.entry(what.into()).or_default() += 1;
    }

    fn summary_counts(&self) -> BTreeMap<String, usize> {
        let mut counts = self.counts.clone();
        for game in &self.stored.games {
            *counts.entry(format!("games by {}", game.origin)).or_default() += 1;
        }
        counts
    }

    /// Counts what has newly come about, so that a run can show what it has put to the test.
    fn count_news(&mut self, before: &Stored) {
        let sizes = |stored: &Stored| {
            let challenges = || stored.invitations.iter().filter(|it| it.to.is_some());
            let counted = || stored.games.iter().filter(|game| game.counted_week.is_some());
            let bots = || stored.players.iter().filter(|player| player.is_bot);
            [
                ("seeks with questions", stored.seeks.iter().filter(|it| it.has_question).count()),
                ("accepted challenges", challenges().filter(|it| it.game.is_some()).count()),
                ("declined challenges", challenges().filter(|it| it.is_declined).count()),
                ("blocks", stored.players.iter().flat_map(|it| stored.blocked_by(it.id)).count()),
                (
                    "follows",
                    stored.relations.iter().filter(|it| stored.follows(it.players)).count(),
                ),
                ("bots", bots().count()),
                ("deleted players", stored.players.iter().filter(|it| it.is_deleted).count()),
                ("own games", stored.own_games.len()),
                ("shared studies", stored.studies.values().filter(|it| it.is_shared).count()),
                ("pupils", stored.players.iter().filter(|it| it.is_pupil).count()),
                (
                    "released pupils",
                    stored.players.iter().filter(|it| it.is_pupil && it.class.is_none()).count(),
                ),
                (
                    "games of pupils",
                    stored
                        .games
                        .iter()
                        .filter(|it| {
                            it.is_between_people() && stored.players_of(it).all(|it| it.is_pupil)
                        })
                        .count(),
                ),
                (
                    "results on boards",
                    stored.tournaments.on_real_boards().filter(|it| it.played.is_some()).count(),
                ),
                ("held names", stored.held_names.len()),
                ("voided games", stored.games.iter().filter(|game| game.is_voided).count()),
                ("games that counted for a week", counted().count()),
                ("voided games of a week", counted().filter(|game| game.is_voided).count()),
                ("corrections", stored.tournaments.corrected().count()),
                (
                    "second rounds",
                    stored.tournaments.all.iter().filter(|it| it.rounds_started > 1).count(),
                ),
            ]
        };
        for ((what, now), (_, then)) in sizes(&self.stored).into_iter().zip(sizes(before)) {
            (then..now).for_each(|_| self.count(what));
        }
    }

    async fn step(&mut self, number: usize) -> anyhow::Result<()> {
        let has_races = self.site.addresses().len() > 1;
        if number == 1 && has_races {
            for duel in DUELS {
                self.race(Race::Duel(duel)).await?;
            }
        }
        let action = actions::draw(&mut self.chance);
        let who = self.choose_actor(action);
        self.trace.push(format!("step {number}: {action:?}, {}", self.people[who].name));
        self.act(action, who).await?;
        self.site.wait_for_zen().await?;
        let before = std::mem::replace(&mut self.stored, Stored::read(&mut self.site.db).await?);
        self.count_news(&before);
        self.check_promises(action, &before).await?;
        if number.is_multiple_of(RACE_EVERY) && has_races && self.outage.is_none() {
            self.race(RACES[number / RACE_EVERY % RACES.len()]).await?;
        }
        Ok(())
    }
}

/// Runs a simulation. A broken promise is an error that names the seed and the last steps.
#[tokio::main(flavor = "current_thread")]
pub async fn run(Plan { seed, steps, awaited, cluster }: Plan) -> anyhow::Result<Summary> {
    let mut chance = fastrand::Rng::with_seed(seed);
    let nodes = cluster.as_ref().map_or(String::new(), |it| format!(" --nodes {}", it.nodes));
    let mut world = World {
        site: Site::start(cluster, &mut chance).await?,
        people: (0..PEOPLE).map(Person::new).collect(),
        chance,
        stored: Stored::default(),
        ledger: Ledger::default(),
        outage: None,
        gathered: None,
        duellists: Vec::new(),
        trace: Vec::new(),
        counts: BTreeMap::new(),
    };
    let mut result = Ok(());
    for number in 1..=LONGEST_OVERRUN * steps {
        if number > steps && awaited.iter().all(|&event| world.summary_counts().contains_key(event))
        {
            break;
        }
        result = world.step(number).await.with_context(|| {
            let last = &world.trace[world.trace.len().saturating_sub(STEPS_SHOWN)..];
            format!(
                "seed {seed} failed at step {number}. To repeat it: \
                 lab simulate --seed {seed} --runs 1 --steps {number}{nodes}\n{}",
                last.join("\n")
            )
        });
        if result.is_err() {
            break;
        }
    }
    let counts = world.summary_counts();
    let World { site, people, stored, trace, .. } = world;
    drop(people);
    site.stop().await;
    let mut digest = DefaultHasher::new();
    (trace, stored.games).hash(&mut digest);
    result.map(|()| Summary { counts, digest: digest.finish() })
}
