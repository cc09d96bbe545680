//! Orders certificates from an authority such as Let's Encrypt (RFC 8555), by the HTTP challenge.
//!
//! All its state is in the database. So a restart orders nothing and cuts no wait short, only one
//! node orders at a time, and whichever node the authority reaches can answer it. Waits count in
//! service time, and the authority's own clock says when a certificate is due.

use std::{path::Path, sync::Arc, time::Duration};

use instant_acme::{
    Account, AuthorizationStatus, CertificateIdentifier, ChallengeType, Error, Identifier,
    NewAccount, NewOrder, Order, OrderStatus, Problem, RetryPolicy,
};
use rcgen::{CertificateParams, DistinguishedName, KeyPair};
use rustls::pki_types::CertificateDer;
use sholo_guti_model::time::{ServiceTime, WallTime};
use sholo_guti_store::{CertificateKey, Store, StoreError, StoredCertificate};
use tokio::time::timeout;

use super::{
    Domain,
    certificate::{Certificate, read_certificates},
    client::Client,
    renewal,
    settings::read_text,
};
use crate::{
    changes::Changes,
    tls::{https_client, root_cause},
};

/// How long an order may take. It is over before any node may begin the next.
const ORDER_TIMEOUT: Duration = Duration::from_secs(90);
const _: () = assert!(ORDER_TIMEOUT.as_secs() < renewal::FIRST_RETRY.as_secs());

const ADVICE_TIMEOUT: Duration = Duration::from_secs(20);

/// The authority says how long its advice holds, within these bounds.
const SHORTEST_ADVICE: Duration = Duration::from_mins(1);
const LONGEST_ADVICE: Duration = Duration::from_hours(12);

/// When to renew a certificate.
pub struct Advice {
    pub due_in: Duration,
    pub holds_for: Duration,
    /// By the authority's own clock.
    pub has_expired: bool,
    /// The certificate's id, if the authority knows it by that. An order that names it is exempt
    /// from rate limits.
    pub replaces: Option<CertificateIdentifier<'static>>,
}

pub struct Acme {
    key: CertificateKey,
    more_roots: Vec<CertificateDer<'static>>,
    store: Store,
    changes: Arc<Changes>,
}

impl Acme {
    pub fn new(
        domain: &Domain,
        directory: String,
        ca: Option<&Path>,
        store: Store,
        changes: Arc<Changes>,
    ) -> Result<Acme, String> {
        let more_roots = ca.map(|file| read_certificates(&read_text(file)?)).transpose()?;
        let key = CertificateKey { domain: domain.to_string(), authority: directory };
        Ok(Acme { key, more_roots: more_roots.unwrap_or_default(), store, changes })
    }

    pub async fn stored(&self) -> Result<StoredCertificate, StoreError> {
        let key = self.key.clone();
        self.store.read(async move |db| db.certificate(&key).await).await
    }

    pub async fn answer_challenge(&self, token: &str) -> Option<String> {
        let answer = self.stored().await.ok()?.challenge_answer?;
        (answer.split_once('.')?.0 == token).then_some(answer)
    }

    /// Asks the authority when to renew (RFC 9773). `now` counts only if it does not tell the time.
    pub async fn advice(
        &self,
        account: Option<&str>,
        certificate: &Certificate,
        now: WallTime,
    ) -> Advice {
        let (client, der) = (self.client().await, &certificate.key.cert[0]);
        let ask = async {
            let builder = Account::builder_with_http(Box::new(client.clone()));
            let account =
                builder.from_credentials(serde_json::from_str(account?).ok()?).await.ok()?;
            let id = CertificateIdentifier::try_from(der).ok()?.into_owned();
            let (info, holds_for) = account.renewal_info(&id).await.ok()?;
            let [start, end] = [info.suggested_window.start, info.suggested_window.end]
                .map(|time| WallTime(time.unix_timestamp() * 1000));
            Some(((start..end, holds_for), id))
        };
        let (answer, replaces) = timeout(ADVICE_TIMEOUT, ask).await.ok().flatten().unzip();
        let (window, holds_for) = answer.unzip();
        // The last byte of the signature is as good as random, and the same on every node.
        let due_at = renewal::due_at(&certificate.valid, window, der[der.len() - 1]);
        Advice {
            due_in: due_at.since(client.heard().date.unwrap_or(now)),
            has_expired: client.heard().date.is_some_and(|date| date >= certificate.valid.end),
            holds_for: holds_for.unwrap_or(LONGEST_ADVICE).clamp(SHORTEST_ADVICE, LONGEST_ADVICE),
            replaces,
        }
    }

    /// Orders the certificate that follows `old`, unless another node is seeing to that. Stores it,
    /// or why there is none. The rest after `old` is not waited out if that `has_expired`.
    pub async fn renew(
        &self,
        old: Option<String>,
        has_expired: bool,
        replaces: Option<CertificateIdentifier<'static>>,
        domain: &Domain,
    ) -> Result<(), Error> {
        // The order counts as failed from its start, so that being killed cuts no wait short.
        let claim = self.update(move |stored, now| {
            let may_order = stored.next_order <= now || has_expired && stored.attempts == 0;
            (stored.pem == old && may_order).then(|| {
                (stored.attempts, stored.failure) = (stored.attempts.saturating_add(1), None);
                stored.next_order = now + renewal::wait_after(stored.attempts, Duration::ZERO);
                (stored.account.clone(), stored.attempts)
            })
        });
        let Some((account, attempts)) = claim.await? else { return Ok(()) };
        tracing::info!("asking {} for a certificate for {domain}", self.key.authority);
        let (client, had_account) = (self.client().await, account.is_some());
        // An authority refuses to replace a certificate twice, or for another account.
        let order = self.order(&client, account, replaces.filter(|_| attempts == 1));
        let ordered = timeout(ORDER_TIMEOUT, order).await.unwrap_or(Err(Error::Timeout(None)));
        let has_lost_account = had_account
            && matches!(&ordered, Err(Error::Api(problem)) if kind(problem) == "accountDoesNotExist");
        let ordered = ordered.map_err(|error| self.explain(&error));
        let ordered = ordered.and_then(|pem| {
            let valid = Certificate::read(&pem, &pem, domain)?.valid;
            // It would have no rest, and be ordered again without end.
            if client.heard().date.is_some_and(|date| date >= valid.end) {
                return Err("the authority sent one that has expired".to_owned());
            }
            Ok((valid, pem))
        });
        let retry_after = client.heard().retry_after;
        let settle = self.update(move |stored, now| {
            stored.challenge_answer = None;
            match ordered {
                Ok((valid, pem)) => {
                    (stored.pem, stored.attempts) = (Some(pem), 0);
                    stored.next_order = now + renewal::rest_after(&valid);
                }
                Err(_) if has_lost_account => (stored.account, stored.next_order) = (None, now),
                Err(cause) => {
                    stored.failure = Some(cause);
                    stored.next_order = now + renewal::wait_after(attempts, retry_after);
                }
            }
        });
        settle.await
    }

    async fn client(&self) -> Client {
        Client::new(https_client(self.more_roots.clone()).await)
    }

    /// Returns the new private key and its chain, as PEM.
    async fn order(
        &self,
        client: &Client,
        account: Option<String>,
        replaces: Option<CertificateIdentifier<'static>>,
    ) -> Result<String, Error> {
        let names = [Identifier::Dns(self.key.domain.clone())];
        let mut new = NewOrder::new(&names);
        if let Some(id) = replaces {
            new = new.replaces(id);
        }
        let mut order = self.account(client, account).await?.new_order(&new).await?;
        self.prove_domain(&mut order).await?;
        let other = |error: rcgen::Error| Error::Other(error.into());
        let mut request = CertificateParams::new([self.key.domain.clone()]).map_err(other)?;
        request.distinguished_name = DistinguishedName::new();
        let key = KeyPair::generate().map_err(other)?;
        order.finalize_csr(request.serialize_request(&key).map_err(other)?.der()).await?;
        Ok(key.serialize_pem() + &order.poll_certificate(&patience()).await?)
    }

    async fn account(&self, client: &Client, stored: Option<String>) -> Result<Account, Error> {
        let builder = Account::builder_with_http(Box::new(client.clone()));
        if let Some(credentials) = stored.and_then(|json| serde_json::from_str(&json).ok()) {
            return builder.from_credentials(credentials).await;
        }
        let new =
            NewAccount { contact: &[], terms_of_service_agreed: true, only_return_existing: false };
        let (account, credentials) = builder.create(&new, self.key.authority.clone(), None).await?;
        let json = serde_json::to_string(&credentials)?;
        self.update(move |stored, _| stored.account = Some(json)).await.map(|()| account)
    }

    async fn prove_domain(&self, order: &mut Order) -> Result<(), Error> {
        if let Some(mut authorization) = order.authorizations().next().await.transpose()?
            && authorization.status == AuthorizationStatus::Pending
        {
            let challenge = authorization.challenge(ChallengeType::Http01);
            let mut challenge = challenge.ok_or(Error::Unsupported("the HTTP challenge"))?;
            let answer = challenge.key_authorization().as_str().to_owned();
            self.update(move |stored, _| stored.challenge_answer = Some(answer)).await?;
            challenge.set_ready().await?;
        }
        let ready = order.poll_ready(&patience()).await;
        if matches!(ready, Ok(OrderStatus::Ready)) {
            return Ok(());
        }
        // The challenge says more than the order does.
        if let Some(Ok(mut authorization)) = order.authorizations().next().await
            && let Some(problem) =
                authorization.refresh().await?.challenges.iter().find_map(|it| it.error.clone())
        {
            return Err(problem.into());
        }
        Err(ready.err().unwrap_or(Error::Str("the reason for the refusal")))
    }

    async fn update<T, F>(&self, edit: F) -> Result<T, Error>
    where
        T: Send + 'static,
        F: FnOnce(&mut StoredCertificate, ServiceTime) -> T + Clone + Send + 'static,
    {
        let key = self.key.clone();
        let update = self.changes.commit([sholo_guti_store::Lock::SITE], async move |change| {
            let mut stored = change.tx.certificate(&key).await?;
            let result = edit(&mut stored, change.now.service);
            Ok(change.tx.save_certificate(&key, stored).await.map(|()| result)?)
        });
        update.await.map_err(|error| Error::Other(format!("the database failed: {error}").into()))
    }

    /// Says what is wrong, in words that the operator can act on.
    fn explain(&self, error: &Error) -> String {
        let CertificateKey { domain, authority } = &self.key;
        let Error::Api(problem) = error else {
            return format!("the order at {authority} failed: {}", root_cause(error));
        };
        let advice = match kind(problem) {
            "dns" => format!(
                "{domain} has no address yet; give it this machine's at your domain's registrar"
            ),
            "connection" => {
                format!("{domain} does not point to this machine, or a firewall closes port 80")
            }
            "unauthorized" | "incorrectResponse" | "tls" => {
                format!("{domain} points to another server; give it only this machine's addresses")
            }
            "rateLimited" => "there have been too many attempts for now".to_owned(),
            _ => "the authority refuses it".to_owned(),
        };
        format!(
            "{advice} (the authority says: {})",
            problem.detail.as_deref().unwrap_or("nothing more")
        )
    }
}

fn patience() -> RetryPolicy {
    RetryPolicy::new().backoff(1.3).timeout(ORDER_TIMEOUT / 2)
}

/// The last part of a problem's type, such as `dns`.
fn kind(problem: &Problem) -> &str {
    problem.r#type.as_deref().and_then(|it| it.rsplit(':').next()).unwrap_or_default()
}
