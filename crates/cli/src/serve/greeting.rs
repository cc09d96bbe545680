//! What a server prints when it is ready: where it is, and how to become its operator.

use std::{
    env,
    io::{self, IsTerminal},
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use qrcodegen::{QrCode, QrCodeEcc};
use same_file::Handle;
use sholo_guti_server::{Reach, Reachability};

/// The blank margin of a QR code, in modules.
const QUIET_ZONE: i32 = 3;

/// The site's address for a browser on this machine.
pub fn own_url(bound: SocketAddr) -> String {
    url(if bound.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { bound.ip() }, bound)
}

/// The address for phones, or else for this machine.
pub fn first_url(now: &Reachability) -> String {
    now.address.map_or_else(|| own_url(now.bound), |address| url(address, now.bound))
}

fn url(address: IpAddr, bound: SocketAddr) -> String {
    format!("http://{}", SocketAddr::new(address, bound.port()))
}

pub fn is_for_classroom(now: &Reachability) -> bool {
    now.reach == Reach::Lan || now.answer == Some(true)
}

/// The addresses at which other devices can open the site. A classroom gets QR codes.
pub fn for_phones(now: &Reachability) -> String {
    let Some(first) = now.address else {
        let advice =
            "This machine is on no network, so no phone can reach it until it joins one.\n";
        return if is_for_classroom(now) { advice.to_owned() } else { String::new() };
    };
    let others = now.interfaces.iter().filter(|other| other.address != first && !other.is_virtual);
    let mut text = String::new();
    if is_for_classroom(now) {
        let url = url(first, now.bound);
        text = format!("\nOn a phone on the same network, scan this or open {url}\n{}", draw(&url));
    }
    text.extend(others.map(|other| format!("It is also at {}\n", url(other.address, now.bound))));
    text
}

/// How to become the first operator. Whoever can read a log must not find the link there.
pub fn for_first_operator(link: &str) -> String {
    if !is_output_logged() {
        return format!(
            "\nThis site has no operator. To become it, open this secret link:\n{link}\n"
        );
    }
    let command = env::var("GUTI_ADMIN_COMMAND").unwrap_or("sholo-guti".to_owned());
    format!(
        "This site has no operator. Make an account, and run: {command} players role NAME operator\n"
    )
}

/// Whether standard output goes where the log does, to systemd's journal, or to a container's log.
fn is_output_logged() -> bool {
    // A container's log keeps what its first process prints, to a terminal too.
    if std::process::id() == 1 {
        return true;
    }
    if io::stdout().is_terminal() {
        return false;
    }
    let Ok(output) = Handle::stdout() else { return false };
    #[cfg(unix)]
    let is_journal = env::var("JOURNAL_STREAM")
        .is_ok_and(|stream| stream == format!("{}:{}", output.dev(), output.ino()));
    #[cfg(not(unix))]
    let is_journal = false;
    let is_beside_log = Handle::stderr().is_ok_and(|log| log == output);
    is_journal || is_beside_log
}

/// A QR code in text, two rows to a line. It sets its colours, since a terminal's may be either way round.
fn draw(text: &str) -> String {
    let code = QrCode::encode_text(text, QrCodeEcc::Medium).expect("an address is short");
    let span = || -QUIET_ZONE..code.size() + QUIET_ZONE;
    let line = |y| {
        let cell = |x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        format!("\x1b[30;107m{}\x1b[0m\n", span().map(cell).collect::<String>())
    };
    span().step_by(2).map(line).collect()
}
