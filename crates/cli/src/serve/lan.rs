//! The addresses at which phones on the same network can reach the site.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcodegen::{QrCode, QrCodeEcc};

/// The blank margin of a QR code, in modules.
const QUIET_ZONE: i32 = 3;

/// How the names of the networks of containers and virtual machines begin.
const VIRTUAL: [&str; 7] = ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vEthernet"];

/// The same port on every address, in the place of one that only this machine could reach.
pub fn on_every_address(listen: &str) -> String {
    match listen.rsplit_once(':') {
        Some(("127.0.0.1" | "localhost" | "[::1]", port)) => format!("0.0.0.0:{port}"),
        _ => listen.to_owned(),
    }
}

/// This machine's addresses that another device could open, the likeliest first.
pub fn addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    usable(interfaces.filter(|it| it.is_oper_up()).map(|it| (it.ip(), it.name)))
}

fn usable(interfaces: impl Iterator<Item = (IpAddr, String)>) -> Vec<IpAddr> {
    let is_virtual = |name: &str| VIRTUAL.iter().any(|start| name.starts_with(start));
    let mut found: Vec<Ipv4Addr> = interfaces
        .filter_map(|(address, name)| match address {
            IpAddr::V4(it) if !it.is_loopback() && !it.is_link_local() && !is_virtual(&name) => {
                Some(it)
            }
            _ => None,
        })
        .collect();
    // Hotspots and home routers nearly all give out 192.168.
    found.sort_by_key(|it| (it.octets()[..2] != [192, 168], !it.is_private(), *it));
    found.dedup();
    found.into_iter().map(IpAddr::V4).collect()
}

/// What a server that listens at `bound` prints. The first line ends with an address that works.
pub fn greeting(bound: SocketAddr, with_codes: bool) -> String {
    let reachable = if bound.ip().is_unspecified() { addresses() } else { vec![bound.ip()] };
    let url = |ip| format!("http://{}", SocketAddr::new(ip, bound.port()));
    let first = reachable.first().copied().unwrap_or(Ipv4Addr::LOCALHOST.into());
    let mut text = format!("T-3 Sholo Guti is ready at {}\n", url(first));
    if reachable.is_empty() {
        text += "This machine is on no network, so no phone can reach it. Turn on a hotspot or \
                 join one, and then start the server again.\n";
    }
    for (index, url) in reachable.into_iter().map(url).enumerate() {
        if with_codes {
            text += &format!(
                "\nOn a phone on the same network, scan this or open {url}\n{}",
                draw(&url)
            );
        } else if index > 0 {
            text += &format!("It is also at {url}\n");
        }
    }
    text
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_that_a_phone_could_open_are_given_with_a_hotspots_first() {
        let interfaces = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("169.254.3.4", "eth1"),
            ("fe80::1", "wlan0"),
            ("10.0.0.7", "eth0"),
            ("192.168.43.20", "wlan0"),
        ];
        let found =
            usable(interfaces.into_iter().map(|(ip, name)| (ip.parse().unwrap(), name.into())));
        assert_eq!(format!("{found:?}"), "[192.168.43.20, 10.0.0.7]");
    }
}
