//! Where a request comes from.

use std::{
    fmt,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use ipnet::IpNet;

/// An IPv4 address, or the /64 of an IPv6 one, all of which one subscriber may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The proxies whose `X-Forwarded-For` is believed.
#[derive(Clone, Debug, Default)]
pub struct Proxies(Vec<IpNet>);

#[derive(Debug, thiserror::Error)]
#[error("a trusted proxy is an address such as 127.0.0.1 or a range such as 10.0.0.0/8, not {0:?}")]
pub struct InvalidProxy(String);

impl FromStr for Proxies {
    type Err = InvalidProxy;

    fn from_str(list: &str) -> Result<Proxies, InvalidProxy> {
        let read = |text: &str| {
            let range = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
            range.map_err(|_| InvalidProxy(text.to_owned()))
        };
        let entries = list.split(',').map(str::trim).filter(|entry| !entry.is_empty());
        entries.map(read).collect::<Result<_, _>>().map(Proxies)
    }
}

impl Proxies {
    pub fn include(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|range| range.contains(&ip.to_canonical()))
    }

    /// The client behind a request: the last in the list that is not one of our proxies. Each
    /// proxy adds whom it heard from, and all before that may be made up.
    pub fn client<'a>(
        &self,
        peer: IpAddr,
        forwarded_for: impl DoubleEndedIterator<Item = &'a [u8]>,
    ) -> Address {
        let mut hops = forwarded_for.flat_map(|line| line.split(|&byte| byte == b','));
        let mut client = peer;
        while self.include(client)
            && let Some(hop) = hops.next_back().and_then(read_hop)
        {
            client = hop;
        }
        client.into()
    }
}

/// Reads one forwarded address. Some proxies add the port.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_counts_only_from_a_named_proxy() {
        let proxies: Proxies = "127.0.0.1, 198.51.100.0/24".parse().unwrap();
        for (peer, forwarded, client) in [
            ("192.0.2.1", "192.0.2.2", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.9, 192.0.2.2", "192.0.2.2"),
            ("::ffff:127.0.0.1", "192.0.2.9,192.0.2.2:80, 198.51.100.7", "192.0.2.2"),
            ("127.0.0.1", "192.0.2.9, unknown", "127.0.0.1"),
            ("127.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ] {
            let found = proxies.client(peer.parse().unwrap(), [forwarded.as_bytes()].into_iter());
            assert_eq!(found.to_string(), client);
        }
    }
}
