//! Devices that have asked for notifications, and the only addresses that are ever sent one.

use url::Url;

use crate::Refusal;

/// The most devices of one player. One more takes the place of the one that subscribed longest ago.
pub const MOST_DEVICES: usize = 10;

pub const LONGEST_ENDPOINT: usize = 2048;

/// What a browser gives a site that may notify it (RFC 8291).
#[derive(Clone)]
pub struct Subscription {
    /// Where its push service takes messages. It is a secret, so it is never logged.
    pub endpoint: String,
    /// The browser's public key, in base64url.
    pub p256dh: String,
    /// The browser's authentication secret, in base64url.
    pub auth: String,
    /// The language that the device shows. It is passed back to the device, which has the words.
    pub language: String,
}

/// Whoever carries messages to a browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PushService {
    Google,
    Mozilla,
    Apple,
    Microsoft,
    /// A test's server, at this port of the loopback address.
    StandIn(u16),
}

impl PushService {
    pub const KNOWN: [PushService; 4] =
        [PushService::Google, PushService::Mozilla, PushService::Apple, PushService::Microsoft];

    pub fn name(self) -> &'static str {
        match self {
            PushService::Google => "google",
            PushService::Mozilla => "mozilla",
            PushService::Apple => "apple",
            PushService::Microsoft => "microsoft",
            PushService::StandIn(_) => "stand-in",
        }
    }

    fn at(host: &str, path: &str) -> Option<PushService> {
        match host {
            "fcm.googleapis.com" => Some(PushService::Google),
            // Some builds of Chrome are given this host, which serves other things too.
            "jmt17.google.com" if path.starts_with("/fcm/send/") => Some(PushService::Google),
            "updates.push.services.mozilla.com" => Some(PushService::Mozilla),
            _ if is_under(host, ".push.apple.com") => Some(PushService::Apple),
            _ if is_under(host, ".notify.windows.com") => Some(PushService::Microsoft),
            _ => None,
        }
    }
}

fn is_under(host: &str, suffix: &str) -> bool {
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
    };
    host.strip_suffix(suffix).is_some_and(|start| start.split('.').all(is_label))
}

/// An address that may be sent to. Players supply these, and any other would let them make the
/// server call into its own network.
pub struct Endpoint {
    url: Url,
    service: PushService,
}

impl Endpoint {
    /// Accepts HTTPS at a known push service, or at a port of 127.0.0.1 that is in `stand_ins`.
    pub fn check(text: &str, stand_ins: &[u16]) -> Result<Endpoint, Refusal> {
        let url = Url::parse(text).map_err(|_| Refusal::UnknownPushService)?;
        let is_plain = url.scheme() == "https"
            && url.username().is_empty()
            && url.password().is_none()
            && url.fragment().is_none()
            && url.as_str().len() <= LONGEST_ENDPOINT;
        let service = match (url.host_str(), url.port()) {
            (Some(host), None) => PushService::at(host, url.path()),
            (Some("127.0.0.1"), Some(port)) if stand_ins.contains(&port) => {
                Some(PushService::StandIn(port))
            }
            _ => None,
        };
        let service = service.filter(|_| is_plain).ok_or(Refusal::UnknownPushService)?;
        Ok(Endpoint { url, service })
    }

    /// The address as it was checked, which is the only spelling to send to.
    pub fn as_str(&self) -> &str {
        self.url.as_str()
    }

    pub fn origin(&self) -> String {
        self.url.origin().ascii_serialization()
    }

    pub fn service(&self) -> PushService {
        self.service
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn service(text: &str) -> Option<&'static str> {
        Endpoint::check(text, &[]).ok().map(|endpoint| endpoint.service().name())
    }

    #[test]
    fn each_browsers_push_service_is_accepted() {
        for (text, name) in [
            ("https://fcm.googleapis.com/fcm/send/a:b", "google"),
            ("https://FCM.googleapis.com:443/wp/a", "google"),
            ("https://jmt17.google.com/fcm/send/a", "google"),
            ("https://updates.push.services.mozilla.com/wpush/v2/a", "mozilla"),
            ("https://web.push.apple.com/a", "apple"),
            ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", "microsoft"),
        ] {
            assert_eq!(service(text), Some(name), "{text}");
        }
    }

    #[test]
    fn every_other_address_is_refused() {
        for text in [
            "",
            "fcm.googleapis.com/a",
            "http://fcm.googleapis.com/a",
            "wss://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com./a",
            "https://fcm.googleapis.com/a#b",
            "https://mita@fcm.googleapis.com/a",
            "https://:secret@fcm.googleapis.com/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://example.org\\@fcm.googleapis.com/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://example.org/fcm.googleapis.com",
            "https://example.org/?.push.apple.com",
            "https://storage.googleapis.com/a",
            "https://jmt17.google.com/fcm/send/../../a",
            "https://notpush.apple.com/a",
            "https://.push.apple.com/a",
            "https://a$b.notify.windows.com/a",
            "https://localhost/a",
            "https://127.0.0.1/a",
            "https://127.0.0.1:4000/a",
            "https://[::1]/a",
            "https://192.0.2.1/a",
            &format!("https://fcm.googleapis.com/{}", "a".repeat(LONGEST_ENDPOINT)),
        ] {
            assert_eq!(service(text), None, "{text}");
        }
    }

    #[test]
    fn a_stand_in_opens_one_port_of_loopback_and_only_to_https() {
        let is_open = |text| Endpoint::check(text, &[4000]).is_ok();
        assert!(is_open("https://127.0.0.1:4000/a"));
        let others = ["https://127.0.0.1:4001/", "http://127.0.0.1:4000/", "https://a.test:4000/"];
        assert_eq!(others.map(is_open), [false; 3]);
    }
}
