//! A proxy in front of a test's server, which speaks TLS and spoils moves on cue.

use std::{
    io,
    path::Path,
    process::Command,
    sync::{Arc, Mutex},
    time::Instant,
};

use rustls::{
    ServerConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional},
    net::{TcpListener, TcpStream},
};
use tokio_rustls::TlsAcceptor;

#[derive(Clone, Copy)]
pub enum Fault {
    LoseRequest,
    LoseAnswer,
    /// It answers so itself.
    Answer(&'static str),
}

#[derive(Default)]
pub struct Moves {
    /// What happens to each move in turn. Later ones go through.
    pub faults: Vec<Fault>,
    /// When each one came.
    pub times: Vec<Instant>,
}

pub struct Relay {
    pub url: String,
    pub moves: Arc<Mutex<Moves>>,
}

impl Relay {
    /// Its certificate is signed by `authority.pem` in the folder, and not by `stranger.pem`.
    pub async fn start(server_url: &str, folder: &Path) -> Relay {
        let (tls, server) = (certify(folder), server_url.replace("http://", ""));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("https://{}", listener.local_addr().unwrap());
        let relay = Relay { url, moves: Arc::default() };
        let moves = Arc::clone(&relay.moves);
        tokio::spawn(async move {
            while let Ok((wire, _)) = listener.accept().await {
                tokio::spawn(pass_on(wire, tls.clone(), server.clone(), Arc::clone(&moves)));
            }
        });
        relay
    }
}

async fn pass_on(
    wire: TcpStream,
    tls: TlsAcceptor,
    server: String,
    moves: Arc<Mutex<Moves>>,
) -> io::Result<()> {
    let (mut bot, mut request) = (tls.accept(wire).await?, Vec::with_capacity(4096));
    let holds = |request: &[u8], text| String::from_utf8_lossy(request).contains(text);
    bot.read_buf(&mut request).await?;
    let mut fault = None;
    if holds(&request, "/moves HTTP") {
        while !request.ends_with(b"}") && bot.read_buf(&mut request).await? > 0 {}
        let mut moves = moves.lock().unwrap();
        fault = moves.faults.get(moves.times.len()).copied();
        moves.times.push(Instant::now());
    }
    let mut server = TcpStream::connect(server).await?;
    match fault {
        Some(Fault::LoseRequest) => Ok(()),
        Some(Fault::Answer(answer)) => bot.write_all(answer.as_bytes()).await,
        Some(Fault::LoseAnswer) => {
            server.write_all(&request).await?;
            server.read_u8().await.map(drop)
        }
        None => {
            server.write_all(&request).await?;
            copy_bidirectional(&mut bot, &mut server).await.map(drop)
        }
    }
}

fn certify(folder: &Path) -> TlsAcceptor {
    let certify = |name: &str, more: &str| {
        let arguments = format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes \
             -subj /CN={name} -keyout {name}.key -out {name}.pem {more}"
        );
        let mut openssl = Command::new("openssl");
        let output = openssl.args(arguments.split_whitespace()).current_dir(folder).output();
        assert!(output.expect("openssl is missing").status.success());
    };
    certify("authority", "");
    certify("stranger", "");
    certify(
        "relay",
        "-CA authority.pem -CAkey authority.key \
         -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    );
    let chain = vec![CertificateDer::from_pem_file(folder.join("relay.pem")).unwrap()];
    let key = PrivateKeyDer::from_pem_file(folder.join("relay.key")).unwrap();
    #[expect(deprecated, reason = "it picks ring, the only provider that is built")]
    let config = ServerConfig::builder().with_no_client_auth().with_single_cert(chain, key);
    Arc::new(config.unwrap()).into()
}
