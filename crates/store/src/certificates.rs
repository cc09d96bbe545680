//! The certificate that the nodes share, and the order for the next one.

use sholo_guti_model::time::WallTime;
use sqlx::{Row, any::AnyRow};

use crate::{Connection, StoreError, Transaction};

/// Which certificate is meant. One from a testing authority must not pass for a real one.
#[derive(Clone)]
pub struct CertificateKey {
    pub domain: String,
    pub authority: String,
}

#[derive(Clone, Default)]
pub struct StoredCertificate {
    /// The account at the authority, as JSON.
    pub account: Option<String>,
    /// The private key and the chain.
    pub pem: Option<String>,
    /// Until then, one node is ordering a certificate.
    pub claim_ends_at: WallTime,
    /// What every node tells the authority meanwhile, to show that the domain leads here.
    pub challenge_answer: Option<String>,
}

impl Connection {
    pub async fn certificate(
        &mut self,
        key: &CertificateKey,
    ) -> Result<StoredCertificate, StoreError> {
        let find = sqlx::query("SELECT * FROM certificates WHERE domain = $1 AND authority = $2");
        let read = |row: &AnyRow| {
            Ok(StoredCertificate {
                account: row.try_get("account")?,
                pem: row.try_get("pem")?,
                claim_ends_at: WallTime(row.try_get("claim_ends_at")?),
                challenge_answer: row.try_get("challenge_answer")?,
            })
        };
        Ok(self
            .optional(find.bind(&key.domain).bind(&key.authority), read)
            .await?
            .unwrap_or_default())
    }
}

impl Transaction {
    pub async fn save_certificate(
        &mut self,
        key: &CertificateKey,
        it: StoredCertificate,
    ) -> Result<(), StoreError> {
        let save = sqlx::query(
            "INSERT INTO certificates (domain, authority, account, pem, claim_ends_at, challenge_answer)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (domain, authority) DO UPDATE
             SET account = $3, pem = $4, claim_ends_at = $5, challenge_answer = $6",
        );
        let save = save.bind(&key.domain).bind(&key.authority).bind(it.account).bind(it.pem);
        self.run(save.bind(it.claim_ends_at.0).bind(it.challenge_answer)).await.map(drop)
    }
}
