//! Who can reach this node: its own machine alone, or a classroom's phones too, and at what address.

mod addresses;
mod choice;
mod listener;

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use tokio::{
    net::TcpListener,
    sync::{self, mpsc, oneshot},
    task::spawn_blocking,
};
use tokio_util::sync::CancellationToken;

pub use self::{addresses::Interface, listener::listen};
use self::{
    choice::{Choice, Picked},
    listener::{MovableListener, Move},
};

/// What decides who can reach the node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Players come by a domain or through a proxy, so the machine's own addresses are nobody's business.
    Public,
    /// The address that it was told to listen on.
    Listen,
    /// The same, but with every address in the place of a loopback one.
    Lan,
    /// The operator's answer, and until there is one, the loopback address that it listens on.
    Chosen,
}

#[derive(Clone)]
pub struct NetworkSettings {
    pub reach: Reach,
    /// Where the operator's choice is remembered. With none, it lasts until the node stops.
    pub file: Option<PathBuf>,
    /// Reads the machine's addresses. Tests make up their own.
    pub interfaces: Arc<dyn Fn() -> Vec<Interface> + Send + Sync>,
}

impl Default for NetworkSettings {
    fn default() -> NetworkSettings {
        let interfaces = Arc::new(addresses::of_this_machine);
        NetworkSettings { reach: Reach::Listen, file: None, interfaces }
    }
}

impl NetworkSettings {
    /// Where to listen at the start, given the address that the node was told.
    pub(crate) fn first_address(&self, listen: &str) -> String {
        let is_open = self.reach == Reach::Lan || self.answer() == Some(true);
        match listen.rsplit_once(':') {
            Some(("127.0.0.1" | "localhost" | "[::1]", port)) if is_open => {
                format!("0.0.0.0:{port}")
            }
            _ => listen.to_owned(),
        }
    }

    /// The operator's answer to whether the site is for a classroom, if it counts.
    pub fn answer(&self) -> Option<bool> {
        self.remembered().answer(self.reach)
    }

    fn remembered(&self) -> Choice {
        self.file.as_deref().map(Choice::read).unwrap_or_default()
    }
}

/// Why the operator's choice was not carried out.
#[derive(Debug, thiserror::Error)]
pub enum ChoiceError {
    #[error("classroom: the server's flags decide this")]
    SetByFlags,
    #[error("address: phones cannot reach the server at {0}")]
    NotReachable(IpAddr),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Save(PathBuf, io::Error),
}

/// How the node can be reached at one moment.
pub struct Reachability {
    pub reach: Reach,
    pub bound: SocketAddr,
    /// The operator's answer to whether it is for a classroom, if it counts.
    pub answer: Option<bool>,
    /// The addresses that another device might open, the likeliest first.
    pub interfaces: Vec<Interface>,
    /// The one of them to give out.
    pub address: Option<IpAddr>,
}

pub struct Network {
    settings: NetworkSettings,
    /// Where the node listens, and what was chosen. It is held for the whole of a change.
    state: sync::Mutex<(SocketAddr, Choice)>,
    moves: mpsc::Sender<Move>,
    /// The listener takes it, if the operator may choose.
    asked_moves: Mutex<Option<mpsc::Receiver<Move>>>,
}

impl Network {
    pub fn new(settings: NetworkSettings, bound: SocketAddr) -> Network {
        let (moves, asked) = mpsc::channel(1);
        let asked_moves = Mutex::new(Some(asked).filter(|_| settings.reach == Reach::Chosen));
        Network { state: (bound, settings.remembered()).into(), settings, moves, asked_moves }
    }

    /// Takes over a port. A node whose operator may choose has only one.
    pub fn listener(&self, socket: TcpListener, stopping: CancellationToken) -> MovableListener {
        let moves = self.asked_moves.lock().unwrap_or_else(PoisonError::into_inner).take();
        MovableListener::new(socket, moves, stopping)
    }

    /// It reads the addresses afresh, since a laptop goes from one network to another.
    pub async fn reachability(&self) -> Reachability {
        let (reach, (bound, choice)) = (self.settings.reach, self.state.lock().await.clone());
        let interfaces = self.reachable(bound).await;
        let answer = choice.answer(reach);
        Reachability { reach, bound, answer, address: choice.among(&interfaces), interfaces }
    }

    /// Opens the node to the classroom or closes it, picks the address to give out, or does both.
    /// If it fails, nothing has changed.
    pub async fn choose(
        &self,
        classroom: Option<bool>,
        address: Option<IpAddr>,
    ) -> Result<(), ChoiceError> {
        let mut state = self.state.lock().await;
        let (before, (mut bound, mut choice)) = (state.0, state.clone());
        if let Some(is_open) = classroom {
            if self.settings.reach != Reach::Chosen {
                return Err(ChoiceError::SetByFlags);
            }
            bound.set_ip(if is_open { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into());
            choice.classroom = classroom;
        }
        if let Some(address) = address {
            let mut all = self.reachable(bound).await.into_iter();
            let found = all.find(|interface| interface.address == address);
            let name = found.ok_or(ChoiceError::NotReachable(address))?.name;
            choice.picked = Some(Picked { name, address });
        }
        self.move_listener(&mut state.0, bound).await?;
        if let Some(file) = &self.settings.file
            && let Err(cause) = choice.save(file)
        {
            self.move_listener(&mut state.0, before).await?;
            return Err(ChoiceError::Save(file.clone(), cause));
        }
        state.1 = choice;
        Ok(())
    }

    async fn move_listener(
        &self,
        bound: &mut SocketAddr,
        to: SocketAddr,
    ) -> Result<(), ChoiceError> {
        if *bound != to {
            let (answer, answered) = oneshot::channel();
            let _ = self.moves.send((to, answer)).await;
            let moved = answered.await.unwrap_or(Err(io::Error::other("the server is stopping")));
            moved.map_err(|cause| ChoiceError::Listen(to, cause))?;
            tracing::info!("listening on {to} from now on");
            *bound = to;
        }
        Ok(())
    }

    async fn reachable(&self, bound: SocketAddr) -> Vec<Interface> {
        if self.settings.reach == Reach::Public || bound.ip().is_loopback() {
            return Vec::new();
        }
        let read = Arc::clone(&self.settings.interfaces);
        addresses::reachable(bound.ip(), spawn_blocking(move || read()).await.unwrap_or_default())
    }
}
