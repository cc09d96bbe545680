//! A push service on loopback, and the browsers behind it, which decrypt what they are sent.

use std::sync::Arc;

use axum::{
    body::{Body, Bytes},
    http::{HeaderMap, Request, Response},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use http_body_util::BodyExt;
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use ring::{aead, agreement, hmac, rand::SystemRandom, signature};
use rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer};
use serde_json::{Value, json};
use sholo_guti_server::{Config, StandIn};
use tokio::{
    net::TcpListener,
    sync::{mpsc, oneshot},
    time::timeout,
};
use tokio_rustls::TlsAcceptor;

use super::PATIENCE;

pub struct PushService {
    pub stand_in: StandIn,
    received: mpsc::UnboundedReceiver<Delivery>,
}

/// A request that has come, and waits for its answer.
pub struct Delivery {
    pub path: String,
    pub headers: HeaderMap,
    pub body: Bytes,
    answer: oneshot::Sender<Response<Body>>,
}

impl PushService {
    pub async fn start() -> PushService {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
        #[expect(deprecated, reason = "it picks ring, the only provider that is built")]
        let tls = ServerConfig::builder().with_no_client_auth();
        let tls = tls.with_single_cert(vec![made.cert.der().clone()], key.into()).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        let (deliveries, received) = mpsc::unbounded_channel();
        tokio::spawn(serve(listener, Arc::new(tls).into(), deliveries));
        PushService { stand_in: StandIn { port, certificate: made.cert.der().to_vec() }, received }
    }

    pub fn allow(&self, config: &mut Config) {
        config.push.as_mut().unwrap().stand_ins.push(self.stand_in.clone());
    }

    pub fn origin(&self) -> String {
        format!("https://127.0.0.1:{}", self.stand_in.port)
    }

    pub fn browser(&self, name: &str) -> Browser {
        Browser::at(&format!("{}/{name}", self.origin()))
    }

    pub async fn next(&mut self) -> Delivery {
        timeout(PATIENCE, self.received.recv()).await.expect("nothing was sent").unwrap()
    }

    /// Whether every request that came has been taken by `next`.
    pub fn is_quiet(&self) -> bool {
        self.received.is_empty()
    }
}

async fn serve(listener: TcpListener, tls: TlsAcceptor, to: mpsc::UnboundedSender<Delivery>) {
    while let Ok((connection, _)) = listener.accept().await {
        let (handshake, to) = (tls.accept(connection), to.clone());
        tokio::spawn(async move {
            let Ok(stream) = handshake.await else { return };
            let service = service_fn(|request| receive(request, to.clone()));
            let _ = http1::Builder::new().serve_connection(TokioIo::new(stream), service).await;
        });
    }
}

async fn receive(
    request: Request<Incoming>,
    deliveries: mpsc::UnboundedSender<Delivery>,
) -> Result<Response<Body>, oneshot::error::RecvError> {
    let ((head, body), (answer, answered)) = (request.into_parts(), oneshot::channel());
    let (path, body) = (head.uri.path().to_owned(), body.collect().await.unwrap().to_bytes());
    let _ = deliveries.send(Delivery { path, headers: head.headers, body, answer });
    answered.await
}

impl Delivery {
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    /// Every answer names another place, as a redirect would.
    pub fn answer(self, status: u16) {
        let answer = Response::builder().status(status).header("location", "/elsewhere");
        let _ = self.answer.send(answer.body(Body::empty()).unwrap());
    }

    /// The claims of its token, which must be signed with the site's key.
    pub fn claims(&self, site_key: &str) -> Value {
        let credentials = self.header("authorization").strip_prefix("vapid t=").unwrap();
        let (token, key) = credentials.split_once(", k=").unwrap();
        assert_eq!(key, site_key);
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let bytes = |text| BASE64.decode(text).unwrap();
        let key =
            signature::UnparsedPublicKey::new(&signature::ECDSA_P256_SHA256_FIXED, bytes(key));
        key.verify(signed.as_bytes(), &bytes(signature)).unwrap();
        let read = |part| serde_json::from_slice::<Value>(&bytes(part)).unwrap();
        let (head, claims) = signed.split_once('.').unwrap();
        assert_eq!(read(head), json!({"typ": "JWT", "alg": "ES256"}));
        read(claims)
    }
}

pub struct Browser {
    endpoint: String,
    private_key: agreement::EphemeralPrivateKey,
    public_key: Vec<u8>,
    auth: [u8; 16],
}

impl Browser {
    pub fn at(endpoint: &str) -> Browser {
        let chance = SystemRandom::new();
        let private_key =
            agreement::EphemeralPrivateKey::generate(&agreement::ECDH_P256, &chance).unwrap();
        let public_key = private_key.compute_public_key().unwrap().as_ref().to_vec();
        Browser { endpoint: endpoint.to_owned(), private_key, public_key, auth: rand::random() }
    }

    pub fn subscription(&self, language: &str) -> Value {
        let (p256dh, auth) = (BASE64.encode(&self.public_key), BASE64.encode(self.auth));
        let keys = json!({"p256dh": p256dh, "auth": auth});
        json!({"endpoint": self.endpoint, "keys": keys, "language": language})
    }

    /// Decrypts by the steps of RFC 8291, section 3.4. `ring` lets a private key be used once.
    pub fn read(self, delivery: &Delivery) -> Value {
        assert_eq!(delivery.header("content-encoding"), "aes128gcm");
        let body = &delivery.body;
        let (salt, (server_key, record)) = (&body[..16], body[21..].split_at(body[20].into()));
        let theirs = agreement::UnparsedPublicKey::new(&agreement::ECDH_P256, server_key);
        let shared = agreement::agree_ephemeral(self.private_key, &theirs, <[u8]>::to_vec).unwrap();
        let mac = |key: &[u8], text: &[u8]| {
            hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), text).as_ref().to_vec()
        };
        let info = [&b"WebPush: info\0"[..], &self.public_key, server_key, &[1]].concat();
        let secret = mac(salt, &mac(&mac(&self.auth, &shared), &info));
        let key = &mac(&secret, b"Content-Encoding: aes128gcm\0\x01")[..16];
        let nonce = &mac(&secret, b"Content-Encoding: nonce\0\x01")[..12];
        let key = aead::LessSafeKey::new(aead::UnboundKey::new(&aead::AES_128_GCM, key).unwrap());
        let nonce = aead::Nonce::try_assume_unique_for_key(nonce).unwrap();
        let mut record = record.to_vec();
        let text = key.open_in_place(nonce, aead::Aad::empty(), &mut record).unwrap();
        serde_json::from_slice(text.strip_suffix(&[2]).unwrap()).unwrap()
    }
}
