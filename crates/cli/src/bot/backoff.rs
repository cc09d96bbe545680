//! How long to wait before trying the site again.

use std::time::Duration;

const FIRST: Duration = Duration::from_millis(250);

/// The clocks run as soon as the site is back, so a bot must not be long behind it.
const LONGEST: Duration = Duration::from_secs(5);

/// Counts failures in a row.
#[derive(Default)]
pub struct Backoff {
    failures: u32,
}

impl Backoff {
    pub fn failures(&self) -> u32 {
        self.failures
    }

    /// Counts a failure, and waits.
    pub async fn wait(&mut self, retry_after: Option<Duration>) {
        let delay = delay(self.failures, retry_after, rand::random());
        self.failures = self.failures.saturating_add(1);
        tokio::time::sleep(delay).await;
    }
}

/// `chance`, from 0 to 1, keeps a site's bots from all coming back at one moment.
fn delay(failures: u32, retry_after: Option<Duration>, chance: f64) -> Duration {
    let doubled = FIRST.saturating_mul(2_u32.saturating_pow(failures)).min(LONGEST);
    doubled.mul_f64(1.0 - chance / 4.0).max(retry_after.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_delay_doubles_up_to_a_limit() {
        let delays = [0, 1, 2, 5, u32::MAX].map(|failures| delay(failures, None, 0.0).as_millis());
        assert_eq!(delays, [250, 500, 1000, 5000, 5000]);
        assert_eq!(delay(2, None, 1.0).as_millis(), 750);
    }

    #[test]
    fn the_delay_is_never_less_than_the_site_asked_for() {
        assert_eq!(delay(0, Some(Duration::from_secs(30)), 1.0), Duration::from_secs(30));
        assert_eq!(delay(9, Some(Duration::from_secs(1)), 0.0), LONGEST);
    }
}
