//! The certificate for a site that serves HTTPS itself: getting it, keeping it and renewing it.

mod acme;
mod certificate;
mod client;
mod renewal;
mod settings;

use std::{
    ops::Range,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use rustls::{
    ServerConfig,
    server::{ClientHello, ResolvesServerCert},
    sign::CertifiedKey,
};
use sholo_guti_model::time::WallTime;
use sholo_guti_store::Store;
use tokio::{sync::watch, time::sleep};
use tokio_rustls::TlsAcceptor;

use self::acme::Acme;
pub use self::{
    certificate::Certificate,
    settings::{CertificateSource, Domain, Https},
};
use crate::{changes::Changes, clock::Clock, metrics::Metrics, tls};

/// How often a node looks for a new certificate: in its files, or from another node.
const LOOK_EVERY: Duration = Duration::from_secs(60);
const LOOK_SOON: Duration = Duration::from_secs(1);

/// The certificate in use, which every handshake asks for.
#[derive(Debug, Default)]
struct Current(watch::Sender<Option<Certificate>>);

impl ResolvesServerCert for Current {
    fn resolve(&self, _: ClientHello) -> Option<Arc<CertifiedKey>> {
        self.0.borrow().as_ref().map(|it| Arc::clone(&it.key))
    }
}

enum Source {
    Files(settings::Files),
    Acme(Acme),
}

/// What the authority last advised: to leave a certificate alone for a while.
struct Advised {
    pem: Option<String>,
    /// A clock that jumps out of it, either way, only makes the node ask again.
    holds: Range<WallTime>,
}

pub struct Certificates {
    domain: Domain,
    source: Source,
    current: Arc<Current>,
    failure: Mutex<Option<String>>,
    clock: Arc<Clock>,
    metrics: Arc<Metrics>,
}

impl Certificates {
    /// Reads the files that the settings name. The error says what is wrong with one.
    pub fn new(
        Https { domain, source, .. }: Https,
        (store, changes): (Store, Arc<Changes>),
        clock: Arc<Clock>,
        metrics: Arc<Metrics>,
    ) -> Result<Certificates, String> {
        let source = match source {
            CertificateSource::Files { chain, key } => {
                Source::Files(settings::Files { chain, key })
            }
            CertificateSource::Acme { directory, ca } => {
                Source::Acme(Acme::new(&domain, directory, ca.as_deref(), store, changes)?)
            }
        };
        let (current, failure) = Default::default();
        let certificates = Certificates { domain, source, current, failure, clock, metrics };
        if let Source::Files(files) = &certificates.source {
            certificates.take_up(files.read(&certificates.domain)?);
        }
        Ok(certificates)
    }

    pub fn acceptor(&self) -> TlsAcceptor {
        let mut config = ServerConfig::builder_with_provider(tls::ciphers())
            .with_safe_default_protocol_versions()
            .expect("ring has the default versions")
            .with_no_client_auth()
            .with_cert_resolver(self.current.clone());
        config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
        Arc::new(config).into()
    }

    /// When the certificate in use expires, if there is one.
    pub fn expires_at(&self) -> Option<WallTime> {
        self.current.0.borrow().as_ref().map(|certificate| certificate.valid.end)
    }

    /// Why the latest attempt to get a certificate failed.
    pub fn failure(&self) -> Option<String> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub async fn until_there_is_one(&self) {
        let _ = self.current.0.subscribe().wait_for(Option::is_some).await;
    }

    /// What to tell the authority that asks for this token, if an order is under way.
    pub async fn answer_challenge(&self, token: &str) -> Option<String> {
        match &self.source {
            Source::Acme(acme) => acme.answer_challenge(token).await,
            Source::Files(_) => None,
        }
    }

    /// Keeps the certificate fresh, for ever.
    pub async fn keep_fresh(&self) {
        let mut advised = None;
        loop {
            let wait = match &self.source {
                Source::Files(files) => {
                    let read = files.read(&self.domain).map(|read| self.take_up(read));
                    self.report(read.err(), "The server reads its files again every minute");
                    LOOK_EVERY
                }
                Source::Acme(acme) => self.look(acme, &mut advised).await.min(LOOK_EVERY),
            };
            sleep(wait).await;
        }
    }

    /// Takes up the latest certificate, and orders one if that is due. Returns when to look again.
    async fn look(&self, acme: &Acme, advised: &mut Option<Advised>) -> Duration {
        // Trouble with the database is reported elsewhere, and is no reason to wait long.
        let Ok(stored) = acme.stored().await else { return LOOK_SOON };
        let certificate =
            stored.pem.as_ref().and_then(|pem| Certificate::read(pem, pem, &self.domain).ok());
        certificate.iter().for_each(|certificate| self.take_up(certificate.clone()));
        let now = self.clock.moment();
        let wait = stored.next_order.since(now.service);
        let next = format!(
            "The server tries again in {}. Once you have mended the cause, \
             `sholo-guti retry-certificate` ends the wait",
            in_words(wait)
        );
        self.report(stored.failure.filter(|_| !wait.is_zero()), &next);
        // A rest counts in service time, so it outlasts a certificate while the server is off.
        let seems_expired = certificate.as_ref().is_some_and(|held| held.valid.end <= now.wall);
        if !wait.is_zero() && (stored.attempts > 0 || !seems_expired) {
            // Another node's order, or the operator's command, may end it at any moment.
            return if stored.attempts > 0 { LOOK_SOON } else { wait };
        }
        let (mut replaces, mut has_expired) = (None, false);
        if let Some(certificate) = certificate {
            if let Some(Advised { pem, holds }) = advised
                && *pem == stored.pem
                && holds.contains(&now.wall)
            {
                return holds.end.since(now.wall);
            }
            let advice = acme.advice(stored.account.as_deref(), &certificate, now.wall).await;
            if !advice.due_in.is_zero() {
                tracing::info!("the certificate is due for renewal in {}", in_words(advice.due_in));
                let holds_for = advice.holds_for.min(advice.due_in);
                *advised = Some(Advised { pem: stored.pem, holds: now.wall..now.wall + holds_for });
                return holds_for;
            }
            if !wait.is_zero() && !advice.has_expired {
                return wait;
            }
            (replaces, has_expired) = (advice.replaces, advice.has_expired);
        }
        let _ = acme.renew(stored.pem, has_expired, replaces, &self.domain).await;
        LOOK_SOON
    }

    /// Keeps a failure for the operator's page, and logs it if it is new.
    fn report(&self, failure: Option<String>, what_next: &str) {
        let mut known = self.failure.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cause) = failure.as_ref().filter(|_| failure != *known) {
            tracing::error!("cannot get a certificate for {}: {cause}. {what_next}", self.domain);
        }
        *known = failure;
    }

    fn take_up(&self, certificate: Certificate) {
        let is_new = |it: &Certificate| it.key.cert != certificate.key.cert;
        if self.current.0.borrow().as_ref().is_none_or(is_new) {
            tracing::info!(
                "the certificate for {} is valid until {}",
                self.domain,
                certificate.valid.end
            );
            self.metrics.certificate_expiry.set(certificate.valid.end.0 / 1000);
            self.current.0.send_replace(Some(certificate));
        }
    }
}

fn in_words(wait: Duration) -> String {
    match wait.as_secs().div_ceil(60) {
        0..=1 => "a minute".to_owned(),
        minutes @ 2..120 => format!("{minutes} minutes"),
        minutes => format!("{} hours", (minutes + 30) / 60),
    }
}
