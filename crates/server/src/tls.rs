//! The ciphers for every use of TLS, and a client for HTTPS.

use std::{error::Error, sync::Arc};

use axum::body::Body;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::{TokioExecutor, TokioTimer},
};
use rustls::{ClientConfig, RootCertStore, crypto::CryptoProvider, pki_types::CertificateDer};
use tokio::task::spawn_blocking;

const MOST_IDLE_FOR_A_HOST: usize = 16;

/// It follows no redirect, and uses no proxy.
pub type HttpsClient = Client<HttpsConnector<HttpConnector>, Body>;

pub fn ciphers() -> Arc<CryptoProvider> {
    #[expect(deprecated, reason = "ring is built already, and aws-lc would lengthen the build")]
    Arc::new(rustls::crypto::ring::default_provider())
}

/// A client that trusts the system's roots, and these too.
pub async fn https_client(more_roots: Vec<CertificateDer<'static>>) -> HttpsClient {
    let system = spawn_blocking(rustls_native_certs::load_native_certs).await;
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(system.map(|found| found.certs).unwrap_or_default());
    roots.add_parsable_certificates(more_roots);
    let tls = ClientConfig::builder_with_provider(ciphers())
        .with_safe_default_protocol_versions()
        .expect("ring has the default versions")
        .with_root_certificates(roots)
        .with_no_client_auth();
    let connector = HttpsConnectorBuilder::new().with_tls_config(tls).https_only().enable_http1();
    Client::builder(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        .pool_max_idle_per_host(MOST_IDLE_FOR_A_HOST)
        .build(connector.build())
}

/// The innermost cause of a failed request, which is the one that says something.
pub fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
