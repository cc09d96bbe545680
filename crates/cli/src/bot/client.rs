//! Requests and sockets to a site's API, with a token. Each has a connection of its own.

use std::{error::Error, fmt, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use http_body_util::{BodyExt, Full, Limited};
use hyper::{
    Method, Request, Response, StatusCode,
    body::{Bytes, Incoming},
    header::{self, HeaderMap, HeaderValue},
    http::request,
    upgrade::Upgraded,
};
use hyper_util::rt::TokioIo;
use rustls::{ClientConfig, RootCertStore, crypto::ring, pki_types::ServerName};
use serde::Deserialize;
use serde_json::Value;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    time::timeout,
};
use tokio_rustls::TlsConnector;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        handshake::client::generate_key,
        protocol::{Role, WebSocketConfig},
    },
};

use super::{TOKEN_VARIABLE, address::Address};

/// After this long, an answer counts as lost.
const TIMEOUT: Duration = Duration::from_secs(10);

/// In bytes. It is far above the longest game.
const LARGEST_MESSAGE: usize = 1 << 20;

pub type Socket = WebSocketStream<TokioIo<Upgraded>>;

#[derive(Clone)]
pub struct Client {
    address: Arc<Address>,
    authorization: HeaderValue,
    tls: Option<TlsConnector>,
}

/// Why a request did not succeed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    BadToken,
    /// The site has said no, and would say so again.
    Refused(Problem),
    /// The request may or may not have been carried out, and is worth sending again.
    Temporary {
        cause: String,
        retry_after: Option<Duration>,
    },
}

#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
pub struct Problem {
    code: String,
    detail: String,
}

impl Client {
    pub fn new(address: Address, token: &str) -> anyhow::Result<Client> {
        let is_plain = token.bytes().all(|byte| byte.is_ascii_graphic());
        ensure!(is_plain, "{TOKEN_VARIABLE} has characters that no token has");
        let mut authorization = HeaderValue::try_from(format!("Bearer {token}"))?;
        authorization.set_sensitive(true);
        let tls = address.is_https().then(tls_connector).transpose()?;
        Ok(Client { address: Arc::new(address), authorization, tls })
    }

    pub fn address(&self) -> &Address {
        &self.address
    }

    /// Sends a request once, and returns the answer's body.
    pub async fn request(
        &self,
        method: Method,
        route: &str,
        json: Option<&Value>,
    ) -> Result<Bytes, Failure> {
        let mut head = self.head(route).method(method);
        if json.is_some() {
            head = head.header(header::CONTENT_TYPE, "application/json");
        }
        let exchange = async {
            let answer = self.send(head, json.map(Value::to_string).unwrap_or_default()).await?;
            if answer.status().is_success() {
                body(answer).await
            } else {
                Err(refusal(answer).await)
            }
        };
        timeout(TIMEOUT, exchange).await.map_err(|_| Failure::temporary("no answer came"))?
    }

    pub async fn socket(&self, route: &str) -> Result<Socket, Failure> {
        let head = (self.head(route).header(header::CONNECTION, "upgrade"))
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key());
        let exchange = async {
            let answer = self.send(head, String::new()).await?;
            if answer.status() != StatusCode::SWITCHING_PROTOCOLS {
                return Err(refusal(answer).await);
            }
            let wire = TokioIo::new(hyper::upgrade::on(answer).await.map_err(Failure::temporary)?);
            let config = WebSocketConfig::default().max_message_size(Some(LARGEST_MESSAGE));
            Ok(WebSocketStream::from_raw_socket(wire, Role::Client, Some(config)).await)
        };
        timeout(TIMEOUT, exchange).await.map_err(|_| Failure::temporary("no answer came"))?
    }

    fn head(&self, route: &str) -> request::Builder {
        (Request::builder().uri(format!("/api/v1{route}")))
            .header(header::HOST, self.address.authority())
            .header(header::AUTHORIZATION, &self.authorization)
            .header(header::USER_AGENT, concat!("sholo-guti-bot/", env!("CARGO_PKG_VERSION")))
    }

    /// No redirect is followed, so the token goes to this address alone.
    async fn send(
        &self,
        head: request::Builder,
        body: String,
    ) -> Result<Response<Incoming>, Failure> {
        let send = async {
            let (request, host) = (head.body(Full::from(body))?, self.address.host());
            let wire = TcpStream::connect((host, self.address.port())).await?;
            wire.set_nodelay(true)?;
            let Some(tls) = &self.tls else { return Ok(send_on(wire, request).await?) };
            let wire = tls.connect(ServerName::try_from(host.to_owned())?, wire).await?;
            Ok::<_, Box<dyn Error + Send + Sync>>(send_on(wire, request).await?)
        };
        send.await.map_err(Failure::temporary)
    }
}

async fn send_on(
    wire: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    request: Request<Full<Bytes>>,
) -> hyper::Result<Response<Incoming>> {
    let (mut sender, connection) =
        hyper::client::conn::http1::handshake(TokioIo::new(wire)).await?;
    tokio::spawn(connection.with_upgrades());
    sender.send_request(request).await
}

/// Trusts the system's certificates, or those that `SSL_CERT_FILE` or `SSL_CERT_DIR` names.
fn tls_connector() -> anyhow::Result<TlsConnector> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    ensure!(!roots.is_empty(), "there are no certificates to trust; install ca-certificates");
    #[expect(deprecated, reason = "the server uses ring, and aws-lc would lengthen the build")]
    let ciphers = Arc::new(ring::default_provider());
    let config = ClientConfig::builder_with_provider(ciphers)
        .with_safe_default_protocol_versions()
        .context("cannot set up TLS")?;
    Ok(Arc::new(config.with_root_certificates(roots).with_no_client_auth()).into())
}

async fn body(answer: Response<Incoming>) -> Result<Bytes, Failure> {
    let body = Limited::new(answer.into_body(), LARGEST_MESSAGE).collect().await;
    Ok(body.map_err(Failure::temporary)?.to_bytes())
}

async fn refusal(answer: Response<Incoming>) -> Failure {
    let (status, headers) = (answer.status(), answer.headers().clone());
    Failure::of_answer(status, &headers, &body(answer).await.unwrap_or_default())
}

impl Failure {
    pub fn temporary(cause: impl ToString) -> Failure {
        Failure::Temporary { cause: cause.to_string(), retry_after: None }
    }

    pub fn has_code(&self, code: &str) -> bool {
        matches!(self, Failure::Refused(problem) if problem.code == code)
    }

    /// Only the site's own problem document is final. A proxy may say anything during a restart.
    fn of_answer(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Failure {
        match (status.as_u16(), serde_json::from_slice::<Problem>(body)) {
            (401, Ok(_)) => Failure::BadToken,
            (_, Ok(problem)) if problem.code == "game-damaged" => Failure::Refused(problem),
            (408 | 429 | 500.., _) | (_, Err(_)) => {
                let seconds = headers.get(header::RETRY_AFTER).and_then(|it| it.to_str().ok());
                let seconds = seconds.and_then(|seconds| seconds.parse::<u16>().ok());
                Failure::Temporary {
                    cause: format!("it answered {status}"),
                    retry_after: seconds.map(|seconds| Duration::from_secs(seconds.into())),
                }
            }
            (_, Ok(problem)) => Failure::Refused(problem),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Failure::BadToken => {
                write!(f, "the token in {TOKEN_VARIABLE} is wrong or revoked; make one in Settings")
            }
            Failure::Refused(Problem { code, detail }) => write!(f, "{detail} ({code})"),
            Failure::Temporary { cause, .. } => f.write_str(cause),
        }
    }
}

impl Error for Failure {}

#[cfg(test)]
mod tests {
    use super::*;

    fn failure(status: u16, code: Option<&str>) -> Failure {
        let body = code.map(|code| format!(r#"{{"code": "{code}", "detail": ""}}"#));
        let headers = HeaderMap::from_iter([(header::RETRY_AFTER, HeaderValue::from(7))]);
        let body = body.unwrap_or("<html>".into());
        Failure::of_answer(status.try_into().unwrap(), &headers, body.as_bytes())
    }

    #[test]
    fn the_sites_own_refusals_are_final() {
        assert_eq!(failure(401, Some("not-signed-in")), Failure::BadToken);
        assert!(failure(409, Some("game-over")).has_code("game-over"));
        assert!(failure(503, Some("game-damaged")).has_code("game-damaged"));
    }

    #[test]
    fn a_busy_site_or_a_proxys_page_is_tried_again_when_it_says() {
        let answers = [(429, Some("rate-limited")), (503, Some("busy")), (502, None), (404, None)];
        for (status, code) in answers {
            let Failure::Temporary { retry_after, .. } = failure(status, code) else {
                panic!("{status} is final");
            };
            assert_eq!(retry_after, Some(Duration::from_secs(7)));
        }
    }
}
