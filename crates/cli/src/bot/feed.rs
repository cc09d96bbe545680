//! The latest of what a socket pushes. It connects again whenever the socket ends.

use std::{convert::Infallible, time::Duration};

use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::{sync::watch, time::timeout};
use tokio_tungstenite::tungstenite::Message;

use super::{
    backoff::Backoff,
    client::{Client, Failure},
};

/// The site sends a heartbeat every 10 seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(25);

/// What a socket sends whole, on opening and after each change.
pub trait Pushed: Clone + DeserializeOwned + Send + Sync + 'static {
    /// The message's `type`, which is also the name of its field.
    const TYPE: &str;
}

/// None until the first message. An error is final.
type Latest<T> = Option<Result<T, Failure>>;

/// The socket stays open until the last clone is dropped.
#[derive(Clone)]
pub struct Feed<T>(watch::Receiver<Latest<T>>);

impl<T: Pushed> Feed<T> {
    pub fn open(client: &Client, route: &str) -> Feed<T> {
        let (sender, receiver) = watch::channel(None);
        let (client, route) = (client.clone(), route.to_owned());
        tokio::spawn(async move {
            tokio::select! {
                () = sender.closed() => {}
                failure = keep_open(&client, &route, &sender) => {
                    sender.send_replace(Some(Err(failure)));
                }
            }
        });
        Feed(receiver)
    }

    /// The latest value, waiting only if there has been none.
    pub async fn latest(&mut self) -> Result<T, Failure> {
        let latest = self.0.wait_for(Option::is_some).await.map_err(Failure::temporary)?;
        latest.clone().expect("it waited for one")
    }

    /// Waits for a value that has not been read.
    pub async fn next(&mut self) -> Result<T, Failure> {
        // If the socket has ended for good, the latest value says why.
        let _ = self.0.changed().await;
        self.latest().await
    }
}

/// Returns the refusal after which there is no use in trying again.
async fn keep_open<T: Pushed>(
    client: &Client,
    route: &str,
    sender: &watch::Sender<Latest<T>>,
) -> Failure {
    let mut backoff = Backoff::default();
    loop {
        let Err(failure) = listen(client, route, |value| {
            if std::mem::take(&mut backoff).failures() > 0 {
                tracing::info!("{route} is open again");
            }
            sender.send_replace(Some(Ok(value)));
        })
        .await;
        let Failure::Temporary { cause, retry_after } = failure else { return failure };
        if backoff.failures() == 0 {
            tracing::warn!("{route} is down, and will be tried again: {cause}");
        }
        backoff.wait(retry_after).await;
    }
}

async fn listen<T: Pushed>(
    client: &Client,
    route: &str,
    mut receive: impl FnMut(T),
) -> Result<Infallible, Failure> {
    let mut socket = client.socket(route).await?;
    loop {
        let frame = timeout(LONGEST_SILENCE, socket.next()).await;
        let frame = frame.map_err(|_| Failure::temporary("it fell silent"))?;
        let frame = frame.ok_or_else(|| Failure::temporary("the site closed it"))?;
        if let Message::Text(text) = frame.map_err(Failure::temporary)? {
            let message: Value = serde_json::from_str(&text).map_err(Failure::temporary)?;
            if message["type"] == T::TYPE {
                receive(T::deserialize(&message[T::TYPE]).map_err(Failure::temporary)?);
            }
        }
    }
}
