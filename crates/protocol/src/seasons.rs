//! Each quarter of a year has leaderboards of its own.

use std::{fmt, str::FromStr};

use jiff::{Timestamp, civil::date, tz::Offset};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Fault, Millis, Mode, Statistics};

/// A quarter of a year in UTC, such as `2027-Q1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
#[schema(value_type = String, example = "2027-Q1", pattern = "^2[0-9]{3}-Q[1-4]$")]
pub struct Season(Quarter);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Quarter {
    year: i16,
    number: i8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Seasons {
    /// The present one first, and then each earlier one that had a rated match.
    pub seasons: Vec<Season>,
    /// When the present one ends.
    #[schema(value_type = u64)]
    pub ends_at: Millis,
    /// A player is ranked after this many rated matches of a mode in a season.
    pub placement_matches: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeasonStanding {
    pub season: Season,
    pub mode: Mode,
    /// It starts anew with each season.
    pub rating: i32,
    /// After the placement matches.
    pub rank: Option<u32>,
    /// Of the season's rated matches.
    pub statistics: Statistics,
}

impl Season {
    pub fn at(moment: Millis) -> Season {
        let moment = Timestamp::from_millisecond(moment.cast_signed()).unwrap_or_default();
        let day = Offset::UTC.to_datetime(moment);
        Season(Quarter { year: day.year(), number: (day.month() + 2) / 3 })
    }

    pub fn ends_at(self) -> Millis {
        let Quarter { year, number } = self.0;
        let next = date(year + i16::from(number / 4), number % 4 * 3 + 1, 1);
        let moment = Offset::UTC.to_timestamp(next.into()).unwrap_or(Timestamp::MAX);
        moment.as_millisecond().cast_unsigned()
    }
}

impl fmt::Display for Season {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-Q{}", self.0.year, self.0.number)
    }
}

impl FromStr for Season {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Season, Fault> {
        let typed = typed.trim().to_ascii_uppercase();
        let parts = typed.split_once("-Q");
        let parts = parts.and_then(|(year, quarter)| year.parse().ok().zip(quarter.parse().ok()));
        match parts {
            Some((year @ 2000..3000, number @ 1..=4)) => Ok(Season(Quarter { year, number })),
            _ => Err(Fault::misuse("A season is a year and a quarter, such as 2027-Q1.")),
        }
    }
}

impl TryFrom<String> for Season {
    type Error = Fault;

    fn try_from(typed: String) -> Result<Season, Fault> {
        typed.parse()
    }
}

impl From<Season> for String {
    fn from(season: Season) -> String {
        season.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_season_ends_as_the_next_begins() {
        const NEW_YEAR_2027: Millis = 1_798_761_600_000;
        let last: Season = " 2026-q4 ".parse().unwrap();
        assert_eq!((Season::at(NEW_YEAR_2027 - 1), last.ends_at()), (last, NEW_YEAR_2027));
        let seasons = std::iter::successors(Some(last), |each| Some(Season::at(each.ends_at())));
        let names = Vec::from_iter(seasons.skip(1).take(5).map(String::from));
        assert_eq!(names, ["2027-Q1", "2027-Q2", "2027-Q3", "2027-Q4", "2028-Q1"]);
        assert!("2027-Q5".parse::<Season>().is_err());
    }
}
