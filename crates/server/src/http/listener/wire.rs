//! A connection that gives up on a client who sends a request's head, or takes an answer, too slowly.
//!
//! hyper's own timer cannot tell a slow head from a connection that rests between requests.

use std::{
    io::{self, IoSlice},
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
    task::{Context, Poll},
    time::Duration,
};

use axum::http::StatusCode;
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    time::{Sleep, sleep},
};
use tokio_rustls::server::TlsStream;
use tokio_util::either::Either;

use crate::http::{problem::Problem, slots::Slot};

/// A client that takes nothing for this long is dropped.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);

const RESTING: u8 = 0;
const SENDING_HEAD: u8 = 1;
/// Being answered, or a socket.
const SERVED: u8 = 2;

/// How far the current request has come, which only whoever parses it can tell.
#[derive(Clone)]
pub struct Stage(Arc<AtomicU8>);

impl Stage {
    pub fn head_arrived(&self) {
        self.0.store(SERVED, Relaxed);
    }

    pub fn answered(&self, status: StatusCode) {
        if status != StatusCode::SWITCHING_PROTOCOLS {
            self.0.store(RESTING, Relaxed);
        }
    }
}

/// A connection, plain or with TLS.
pub type Stream = Either<TcpStream, Box<TlsStream<TcpStream>>>;

type Deadline = Option<Pin<Box<Sleep>>>;

pub struct Wire {
    stream: Stream,
    stage: Stage,
    head_due: Deadline,
    write_due: Deadline,
    head_timeout: Duration,
    /// It stays with the stream if that becomes a socket.
    _slot: Slot,
}

impl Wire {
    pub fn new(stream: Stream, slot: Slot, head_timeout: Duration) -> (Wire, Stage) {
        let stage = Stage(Arc::new(AtomicU8::new(SENDING_HEAD)));
        let (head_due, write_due) = (None, None);
        (
            Wire { stream, stage: stage.clone(), head_due, write_due, head_timeout, _slot: slot },
            stage,
        )
    }

    fn written<T>(&mut self, cx: &mut Context, poll: Poll<io::Result<T>>) -> Poll<io::Result<T>> {
        if poll.is_ready() {
            self.write_due = None;
        } else if has_passed(&mut self.write_due, WRITE_TIMEOUT, cx) {
            return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
        }
        poll
    }
}

/// Whether a wait has lasted too long. The timer starts at the first wait, which most requests never have.
fn has_passed(deadline: &mut Deadline, limit: Duration, cx: &mut Context) -> bool {
    deadline.get_or_insert_with(|| Box::pin(sleep(limit))).as_mut().poll(cx).is_ready()
}

impl AsyncRead for Wire {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let wire = self.get_mut();
        let poll = Pin::new(&mut wire.stream).poll_read(cx, buffer);
        let limit = wire.head_timeout;
        match wire.stage.0.load(Relaxed) {
            SENDING_HEAD if poll.is_pending() && has_passed(&mut wire.head_due, limit, cx) => {
                let answer = Problem::too_slow(limit).to_last_answer();
                let _ = Pin::new(&mut wire.stream).poll_write(cx, answer.as_bytes());
                return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
            }
            SENDING_HEAD => {}
            stage => {
                wire.head_due = None;
                if stage == RESTING && poll.is_ready() {
                    wire.stage.0.store(SENDING_HEAD, Relaxed);
                }
            }
        }
        poll
    }
}

impl AsyncWrite for Wire {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let poll = Pin::new(&mut self.stream).poll_write(cx, bytes);
        self.written(cx, poll)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        parts: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let poll = Pin::new(&mut self.stream).poll_write_vectored(cx, parts);
        self.written(cx, poll)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        // TLS holds what it could not send, and then waits here. A flush with nothing to do shows
        // no progress, so it must not restart the timer.
        match Pin::new(&mut self.stream).poll_flush(cx) {
            Poll::Pending => self.written(cx, Poll::Pending),
            done => done,
        }
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        let poll = Pin::new(&mut self.stream).poll_shutdown(cx);
        self.written(cx, poll)
    }
}
