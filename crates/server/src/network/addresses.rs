//! Which of this machine's addresses a phone could open, and which is the likeliest.

use std::net::IpAddr;

/// How the names of containers' networks begin. No phone is ever on one.
const OF_CONTAINERS: [&str; 5] = ["docker", "br-", "veth", "virbr", "podman"];

/// In the names of virtual machines' networks and of VPNs, in lower case.
const VIRTUAL: [&str; 8] =
    ["virtualbox", "vbox", "vmware", "vmnet", "vethernet", "vpn", "tailscale", "zerotier"];

/// How the hardware addresses of VirtualBox's and VMware's adapters on a host begin. Windows may
/// call such an adapter just `Ethernet 2`.
const VIRTUAL_HARDWARE: [&[u8]; 2] = [&[0x0a, 0x00, 0x27], &[0x00, 0x50, 0x56, 0xc0]];

/// How the names of Wi-Fi adapters begin, in lower case.
const WIRELESS: [&str; 5] = ["wi-fi", "wifi", "wireless", "wl", "en0"];

/// What Windows and NetworkManager give a machine that is itself the hotspot.
const OWN_HOTSPOT: [[u8; 4]; 2] = [[192, 168, 137, 1], [10, 42, 0, 1]];

/// One of this machine's addresses.
#[derive(Clone, Debug)]
pub struct Interface {
    /// What the system calls its network.
    pub name: String,
    pub address: IpAddr,
    /// It seems to lead only to virtual machines or into a VPN, so it is given only if it is picked.
    pub is_virtual: bool,
}

impl Interface {
    pub fn new(name: &str, address: IpAddr) -> Interface {
        let lower = name.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|word| lower.contains(word));
        Interface { name: name.to_owned(), address, is_virtual }
    }
}

/// The addresses that are up now.
pub(super) fn of_this_machine() -> Vec<Interface> {
    let read = |found: if_addrs::Interface| {
        let hardware = found.mac_addr().map(|mac| mac.octets()).unwrap_or_default();
        let mut interface = Interface::new(&found.name, found.ip());
        interface.is_virtual |=
            found.is_p2p() || VIRTUAL_HARDWARE.iter().any(|start| hardware.starts_with(start));
        interface
    };
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    all.filter(if_addrs::Interface::is_oper_up).map(read).collect()
}

/// Those at which another device could reach a server that listens at `bound`, the likeliest first.
pub(super) fn reachable(bound: IpAddr, mut all: Vec<Interface>) -> Vec<Interface> {
    if bound.to_canonical().is_loopback() {
        return Vec::new();
    }
    if !bound.is_unspecified() {
        all.retain(|interface| interface.address == bound);
        all.iter_mut().for_each(|interface| interface.is_virtual = false);
        return all;
    }
    let rank = |Interface { name, address, is_virtual }: &Interface| {
        let IpAddr::V4(ip) = *address else { return None };
        let is_containers = OF_CONTAINERS.iter().any(|start| name.starts_with(start));
        let is_wireless = WIRELESS.iter().any(|start| name.to_lowercase().starts_with(start));
        let is_hotspot = OWN_HOTSPOT.contains(&ip.octets());
        // Routers nearly all give out 192.168.
        let is_routers = ip.octets()[..2] == [192, 168];
        let rank = (*is_virtual, !is_hotspot, !is_wireless, !is_routers, !ip.is_private(), ip);
        (!ip.is_loopback() && !ip.is_link_local() && !is_containers).then_some(rank)
    };
    all.retain(|interface| rank(interface).is_some());
    all.sort_by_key(rank);
    all.dedup_by_key(|interface| interface.address);
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    fn given(bound: &str, interfaces: &[(&str, &str)]) -> Vec<String> {
        let all = interfaces.iter().map(|(name, ip)| Interface::new(name, ip.parse().unwrap()));
        let found = reachable(bound.parse().unwrap(), all.collect());
        found.into_iter().map(|interface| interface.name).collect()
    }

    #[test]
    fn only_addresses_that_a_phone_could_open_are_given() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth1", "169.254.3.4"),
            ("wlan1", "fe80::1"),
            ("eth0", "10.0.0.7"),
            ("eth2", "192.168.43.20"),
        ];
        assert_eq!(given("0.0.0.0", &interfaces), ["eth2", "eth0"]);
        assert_eq!(given("10.0.0.7", &interfaces), ["eth0"]);
        assert_eq!(given("10.0.0.8", &interfaces), [""; 0]);
        assert_eq!(given("127.0.0.1", &interfaces), [""; 0]);
    }

    #[test]
    fn the_laptops_own_hotspot_comes_first_then_its_wi_fi_and_a_virtual_machines_last() {
        let interfaces = [
            ("VirtualBox", "192.168.56.1"),
            ("Ethernet", "192.168.1.5"),
            ("Wi-Fi", "172.20.10.2"),
            ("Local Area Connection* 2", "192.168.137.1"),
        ];
        let order = ["Local Area Connection* 2", "Wi-Fi", "Ethernet", "VirtualBox"];
        assert_eq!(given("0.0.0.0", &interfaces), order);
    }
}
