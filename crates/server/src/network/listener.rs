//! A listening socket that can be moved to another address while its connections go on.

use std::{future::pending, io, net::SocketAddr};

use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::{mpsc, oneshot},
};
use tokio_util::sync::CancellationToken;

/// After a restart, every page connects again at once.
const BACKLOG: u32 = 4096;

/// Where to listen from now on, and who waits to hear whether that worked.
pub(super) type Move = (SocketAddr, oneshot::Sender<io::Result<()>>);

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    if address.is_ipv6() {
        // Only some systems take IPv4 on such a socket unasked.
        let _ = socket2::SockRef::from(&socket).set_only_v6(false);
    }
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub struct MovableListener {
    /// After a move that failed, it is the address to go back to.
    socket: Result<TcpListener, SocketAddr>,
    moves: Option<mpsc::Receiver<Move>>,
    stopping: CancellationToken,
    /// Ends the connections of other machines, when the site is closed to them.
    closing: CancellationToken,
}

impl MovableListener {
    pub(super) fn new(
        socket: TcpListener,
        moves: Option<mpsc::Receiver<Move>>,
        stopping: CancellationToken,
    ) -> MovableListener {
        MovableListener { socket: Ok(socket), moves, closing: stopping.child_token(), stopping }
    }

    /// The next connection, its peer, and the token that tells it to end.
    pub async fn accept(&mut self) -> io::Result<(TcpStream, SocketAddr, CancellationToken)> {
        loop {
            let socket = match &self.socket {
                Ok(socket) => socket,
                Err(address) => {
                    self.socket = Ok(listen(*address)?);
                    continue;
                }
            };
            let next_move = async {
                match &mut self.moves {
                    Some(moves) => moves.recv().await,
                    None => pending().await,
                }
            };
            tokio::select! {
                accepted = socket.accept() => {
                    let (stream, peer) = accepted?;
                    let parent = if peer.ip().is_loopback() { &self.stopping } else { &self.closing };
                    // Every poll locks the token, so each connection has its own.
                    return Ok((stream, peer, parent.child_token()));
                }
                Some((address, answer)) = next_move => drop(answer.send(self.move_to(address))),
            }
        }
    }

    fn move_to(&mut self, address: SocketAddr) -> io::Result<()> {
        // Linux does not let one port be open on one address and on every address at once.
        if let Ok(socket) = &self.socket {
            self.socket = Err(socket.local_addr()?);
        }
        self.socket = Ok(listen(address)?);
        if address.ip().is_loopback() {
            std::mem::replace(&mut self.closing, self.stopping.child_token()).cancel();
        }
        Ok(())
    }
}
