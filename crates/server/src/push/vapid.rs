//! The site's key, by which a push service knows that a message is from the site (RFC 8292).

use std::time::Duration;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use ring::{
    rand::SystemRandom,
    signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair},
};
use serde_json::json;
use sholo_guti_model::time::WallTime;

/// Half of the most that is allowed, so that a clock may be wrong either way.
const TOKEN_LIFE: Duration = Duration::from_hours(12);

const HAS_RANDOMNESS: &str = "the system has randomness";

pub struct SiteKey(EcdsaKeyPair);

impl SiteKey {
    /// A new key as it is stored: PKCS #8 in base64url.
    pub fn generate() -> String {
        let key = EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new());
        BASE64.encode(key.expect(HAS_RANDOMNESS))
    }

    pub fn parse(stored: &str) -> Option<SiteKey> {
        let pkcs8 = BASE64.decode(stored).ok()?;
        EcdsaKeyPair::from_pkcs8(&ES256, &pkcs8, &SystemRandom::new()).ok().map(SiteKey)
    }

    /// What a browser subscribes with.
    pub fn public(&self) -> String {
        BASE64.encode(self.0.public_key())
    }

    /// The `Authorization` header for a push service. `contact` says who runs the site.
    pub fn authorization(&self, origin: &str, contact: Option<&str>, now: WallTime) -> String {
        let mut claims = json!({"aud": origin, "exp": (now + TOKEN_LIFE).timestamp().as_second()});
        if let Some(contact) = contact {
            claims["sub"] = contact.into();
        }
        let parts = [json!({"typ": "JWT", "alg": "ES256"}), claims];
        let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature = self.0.sign(&SystemRandom::new(), signed.as_bytes()).expect(HAS_RANDOMNESS);
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature), self.public())
    }
}
