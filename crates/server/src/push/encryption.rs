//! Encrypts a message so that only one browser can read it (RFC 8291, in the coding of RFC 8188).

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use ring::{
    aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey},
    agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral},
    hkdf::{HKDF_SHA256, Salt},
    rand::SystemRandom,
};
use sholo_guti_model::push::Subscription;

/// A message is one record, and ours are far shorter than this.
const RECORD_SIZE: u32 = 4096;
const LAST_RECORD: u8 = 2;

/// A browser's keys.
pub struct Recipient {
    public_key: [u8; 65],
    pub auth: [u8; 16],
}

impl Recipient {
    pub fn of(subscription: &Subscription) -> Option<Recipient> {
        let (public_key, auth) = (decode(&subscription.p256dh)?, decode(&subscription.auth)?);
        Some(Recipient { public_key, auth })
    }

    /// The body of a push message, or `None` if the browser's key is not a point of the curve.
    pub fn encrypt(&self, message: &[u8]) -> Option<Vec<u8>> {
        let private = EphemeralPrivateKey::generate(&ECDH_P256, &SystemRandom::new()).ok()?;
        let public = private.compute_public_key().ok()?;
        let theirs = UnparsedPublicKey::new(&ECDH_P256, &self.public_key);
        let seal = |shared: &[u8]| self.seal(shared, public.as_ref(), rand::random(), message);
        agree_ephemeral(private, &theirs, seal).ok()
    }

    fn seal(&self, shared: &[u8], our_key: &[u8], salt: [u8; 16], message: &[u8]) -> Vec<u8> {
        let secret = hkdf(&self.auth, shared, &[b"WebPush: info\0", &self.public_key, our_key]);
        let key = hkdf(&salt, &secret, &[b"Content-Encoding: aes128gcm\0"]);
        let nonce = hkdf(&salt, &secret, &[b"Content-Encoding: nonce\0"]);
        let key = UnboundKey::new(&AES_128_GCM, &key[..16]).expect("a key has 16 bytes");
        let nonce = Nonce::try_assume_unique_for_key(&nonce[..12]).expect("a nonce has 12 bytes");
        let mut record = [message, &[LAST_RECORD]].concat();
        let sealed =
            LessSafeKey::new(key).seal_in_place_append_tag(nonce, Aad::empty(), &mut record);
        sealed.expect("the message is short");
        [&salt[..], &RECORD_SIZE.to_be_bytes(), &[our_key.len() as u8], our_key, &record].concat()
    }
}

/// The first block of HKDF-SHA-256. A shorter output is the start of it.
fn hkdf(salt: &[u8], secret: &[u8], info: &[&[u8]]) -> [u8; 32] {
    let (key, mut block) = (Salt::new(HKDF_SHA256, salt).extract(secret), [0; 32]);
    let filled = key.expand(info, HKDF_SHA256).and_then(|output| output.fill(&mut block));
    filled.expect("a block has 32 bytes");
    block
}

fn decode<const LENGTH: usize>(text: &str) -> Option<[u8; LENGTH]> {
    // Some browsers pad their keys, with up to two signs.
    let bare = text.strip_suffix("==").or(text.strip_suffix('=')).unwrap_or(text);
    BASE64_URL_SAFE_NO_PAD.decode(bare).ok()?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const BROWSER_KEY: &str =
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    const SERVER_KEY: &str =
        "BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8";

    fn browser() -> Recipient {
        let auth = decode("BTBZMqHH6r4Tts7J_aSIgg==").unwrap();
        Recipient { public_key: decode(BROWSER_KEY).unwrap(), auth }
    }

    /// `ring` takes no chosen private key, so this starts from the example's shared secret.
    #[test]
    fn the_example_of_rfc_8291_comes_out_to_the_byte() {
        let body = browser().seal(
            &decode::<32>("kyrL1jIIOHEzg3sM2ZWRHDRB62YACZhhSlknJ672kSs").unwrap(),
            &decode::<65>(SERVER_KEY).unwrap(),
            decode("DGv6ra1nlYgDCS1FRnbzlw").unwrap(),
            b"When I grow up, I want to be a watermelon",
        );
        assert_eq!(
            BASE64_URL_SAFE_NO_PAD.encode(body),
            "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY\
             WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS\
             gSxsj_Qulcy4a-fN"
        );
    }

    #[test]
    fn no_two_messages_share_a_salt_or_a_key() {
        let [one, other] = [(); 2].map(|()| browser().encrypt(b"hello").unwrap());
        assert_ne!(one[..16], other[..16]);
        assert_ne!(one[21..86], other[21..86]);
    }
}
