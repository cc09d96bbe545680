//! What this node counts, for Prometheus.

use prometheus_client::{
    encoding::{prometheus_text, text},
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};

pub struct Metrics {
    pub games_started: Counter,
    pub games_ended: Counter,
    pub connections: Gauge,
    pub sockets: Gauge,
    pub responses: Family<[(&'static str, u16); 1], Counter>,
    pub move_seconds: Histogram,
    pub commit_seconds: Histogram,
    pub commit_changes: Histogram,
    pub zen_turns: Counter,
    pub bus_sent: Counter,
    pub bus_heard: Counter,
    pub bus_dropped: Counter,
    pub bus_up: Gauge,
    pub live_games: Gauge,
    pub zen_queue: Gauge,
    pub push_queue: Gauge,
    pub pushes: Family<[(&'static str, &'static str); 2], Counter>,
    pub backup_time: Gauge,
    pub backup_failing: Gauge,
    pub certificate_expiry: Gauge,
    registry: Registry,
}

impl Default for Metrics {
    fn default() -> Metrics {
        let mut registry = Registry::with_prefix("guti");
        let all = &mut registry;
        let seconds = || Histogram::new(exponential_buckets(0.00025, 2.0, 16));
        let sizes = Histogram::new(exponential_buckets(1.0, 2.0, 9));
        Metrics {
            live_games: add(all, "live_games", "Games in play on the whole site", Gauge::default()),
            games_started: add(all, "games_started", "Games started", Counter::default()),
            games_ended: add(all, "games_ended", "Games ended", Counter::default()),
            connections: add(all, "connections", "Open connections of any kind", Gauge::default()),
            sockets: add(all, "sockets", "Open WebSockets", Gauge::default()),
            responses: add(all, "responses", "Answers, by status", Family::default()),
            move_seconds: add(
                all,
                "move_seconds",
                "From reading a move to publishing it",
                seconds(),
            ),
            commit_seconds: add(all, "commit_seconds", "One transaction, to the disk", seconds()),
            commit_changes: add(all, "commit_changes", "Changes that shared a commit", sizes),
            zen_queue: add(all, "zen_queue", "Turns that wait for Zen", Gauge::default()),
            zen_turns: add(all, "zen_turns", "Turns that Zen took up", Counter::default()),
            push_queue: add(all, "push_queue", "Notifications under way", Gauge::default()),
            pushes: add(all, "pushes", "Notifications, by outcome", Family::default()),
            bus_up: add(all, "bus_up", "1 while connected to NATS", Gauge::default()),
            bus_sent: add(all, "bus_sent", "Messages sent to NATS", Counter::default()),
            bus_heard: add(all, "bus_heard", "Messages from other nodes", Counter::default()),
            bus_dropped: add(all, "bus_dropped", "Messages not sent", Counter::default()),
            backup_time: add(
                all,
                "backup_timestamp_seconds",
                "The latest daily backup",
                Gauge::default(),
            ),
            backup_failing: add(all, "backup_failing", "1 while backups fail", Gauge::default()),
            certificate_expiry: add(
                all,
                "certificate_expiry_timestamp_seconds",
                "When the certificate expires",
                Gauge::default(),
            ),
            registry,
        }
    }
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

pub enum Format {
    OpenMetrics,
    Prometheus,
}

impl Metrics {
    pub fn encode(&self, format: Format) -> String {
        let mut report = String::new();
        let encoded = match format {
            Format::OpenMetrics => text::encode(&mut report, &self.registry),
            Format::Prometheus => prometheus_text::encode(&mut report, &self.registry),
        };
        encoded.expect("a string takes any text");
        report
    }
}
