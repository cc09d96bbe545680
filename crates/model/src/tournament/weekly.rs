//! The site's weekly tournament, which has no organiser and runs by itself.

use std::{fmt, str::FromStr, time::Duration};

use jiff::{
    civil::{Time, Weekday},
    tz::TimeZone,
};
use sholo_guti_rules::Minutes;

use super::{Settings, System, Tournament, Venue};
use crate::{TournamentId, codes::JoinCode, time::WallTime};

const DAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// A local hour on one day of the week, such as `friday 20:00 Asia/Dhaka`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weekly {
    day: Weekday,
    time: Time,
    zone: TimeZone,
}

/// Why a weekly hour could not be read.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeeklyFault {
    #[error("give a day, a time and a time zone, as in: friday 20:00 Asia/Dhaka")]
    Form,
    #[error("{0:?} is no day of the week; write it in English, as in friday")]
    Day(String),
    #[error("{0:?} is no time of day; write it from 00:00 to 23:59")]
    Time(String),
    #[error("{0:?} is no time zone; name one as in Asia/Dhaka or Asia/Kolkata")]
    Zone(String),
}

impl FromStr for Weekly {
    type Err = WeeklyFault;

    fn from_str(text: &str) -> Result<Weekly, WeeklyFault> {
        let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let [day, time, zone] = words.collect::<Vec<_>>()[..] else {
            return Err(WeeklyFault::Form);
        };
        let typed = day.to_lowercase();
        let is_meant = |name: &str| [name, &name[..3], &format!("{name}s")].contains(&&*typed);
        let found = Weekday::Monday.cycle_forward().zip(DAYS).find(|(_, name)| is_meant(name));
        Ok(Weekly {
            day: found.ok_or_else(|| WeeklyFault::Day(day.to_owned()))?.0,
            time: Time::strptime("%H:%M", time).map_err(|_| WeeklyFault::Time(time.to_owned()))?,
            zone: (TimeZone::get(zone).ok().filter(|it| it.iana_name().is_some()))
                .ok_or_else(|| WeeklyFault::Zone(zone.to_owned()))?,
        })
    }
}

impl fmt::Display for Weekly {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let day = DAYS[self.day.to_monday_zero_offset() as usize];
        let zone = self.zone.iana_name().unwrap_or_default();
        write!(f, "{day} {} {zone}", self.time.strftime("%H:%M"))
    }
}

impl Weekly {
    /// Its first time after `now`. An hour that the clocks skip is taken an hour later.
    pub fn next_after(&self, now: WallTime) -> WallTime {
        let today = self.zone.to_datetime(now.timestamp()).date();
        let days = today.series(jiff::Span::new().days(1)).filter(|it| it.weekday() == self.day);
        let times = days.filter_map(|day| self.zone.to_timestamp(day.to_datetime(self.time)).ok());
        let mut times = times.map(|at| WallTime(at.as_millisecond()));
        times.find(|&at| at > now).unwrap_or(WallTime(i64::MAX))
    }
}

coded_enum! {
    /// How near one week's tournament is.
    pub enum Stage {
        Announced = "announced",
        Reminded = "reminded",
        Begun = "begun",
    }
}

/// What makes a tournament one week's. As it begins, it hands its hour on to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub weekly: Weekly,
    pub stage: Stage,
}

impl Tournament {
    /// The first weekly tournament after a time. It is unrated, so that guests can play.
    pub fn weekly(id: TournamentId, weekly: Weekly, code: JoinCode, after: WallTime) -> Tournament {
        let settings = Settings {
            name: "Weekly tournament".to_owned(),
            system: System::Swiss,
            venue: Venue::Online,
            class: None,
            minutes: Minutes::ALL[0],
            rated: false,
            rounds: None,
            break_length: Some(Duration::from_secs(30)),
        };
        let new = Tournament::new(id, settings, code, weekly.next_after(after));
        let weekly = Some(Occurrence { weekly, stage: Stage::Announced });
        Tournament { is_listed: true, weekly, ..new }
    }

    /// Moves a weekly tournament that has not begun to another hour.
    pub fn move_to(&mut self, weekly: Weekly, now: WallTime) {
        self.hold_at(weekly.next_after(now));
        self.weekly = Some(Occurrence { weekly, stage: Stage::Announced });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(weekly: &str, now: &str) -> String {
        let now = WallTime(now.parse::<jiff::Timestamp>().unwrap().as_millisecond());
        weekly.parse::<Weekly>().unwrap().next_after(now).timestamp().to_string()
    }

    #[test]
    fn the_hour_is_local_in_summer_and_in_winter() {
        let dhaka = "friday 20:00 Asia/Dhaka";
        assert_eq!(next(dhaka, "2027-01-01T13:59:59Z"), "2027-01-01T14:00:00Z");
        assert_eq!(next(dhaka, "2027-01-01T14:00:00Z"), "2027-01-08T14:00:00Z");
        assert_eq!(next("sat 2:00 Asia/Dhaka", "2027-01-01T19:00:00Z"), "2027-01-01T20:00:00Z");
        let london = "sunday 18:00 Europe/London";
        assert_eq!(next(london, "2027-03-20T00:00:00Z"), "2027-03-21T18:00:00Z");
        assert_eq!(next(london, "2027-03-21T18:00:00Z"), "2027-03-28T17:00:00Z");
        assert_eq!(next("sun 01:30 Europe/London", "2027-03-27T00:00:00Z"), "2027-03-28T01:30:00Z");
    }

    #[test]
    fn an_hour_is_read_as_people_type_it_or_refused_with_the_cause() {
        let read = |text: &str| text.parse::<Weekly>().map(|it| it.to_string());
        assert_eq!(read(" Fridays,  8:05 asia/dhaka").unwrap(), "friday 08:05 Asia/Dhaka");
        assert_eq!(read("friday 20:00"), Err(WeeklyFault::Form));
        assert_eq!(read("fry 20:00 UTC"), Err(WeeklyFault::Day("fry".into())));
        assert_eq!(read("friday 24:00 UTC"), Err(WeeklyFault::Time("24:00".into())));
        assert_eq!(read("friday 20:00 Dhaka"), Err(WeeklyFault::Zone("Dhaka".into())));
    }
}
