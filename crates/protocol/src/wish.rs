//! The kinds of match that the queue makes, and those that one ticket accepts.

use hexmoot_board::MapName;
use hexmoot_rules::{Module, is_default};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{AnyOf, Mode, RoomOptions, Speed, any_of::OneOrMany, options::table_modules};

/// The most usual first.
const SPEEDS: [Speed; 3] = [Speed::Normal, Speed::Fast, Speed::Slow];

/// All that the queue settles about a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
pub struct MatchKind {
    pub seats: u8,
    pub map: MapName,
    pub speed: Speed,
    pub rated: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<Mode>", optional)]
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub teams: bool,
}

/// The matches that somebody would play. A setting that is left out, or is an empty list, may be anything.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct Wish {
    /// From 2 to as many as the largest of the maps has.
    #[serde(default)]
    #[ts(as = "Option<OneOrMany<u8>>", optional)]
    #[schema(value_type = OneOrMany<u8>)]
    pub seats: AnyOf<u8>,
    /// Built-in ones. A scenario, `huge` and a generated island are played only by those who name them.
    #[serde(default)]
    #[ts(as = "Option<OneOrMany<MapName>>", optional)]
    #[schema(value_type = OneOrMany<MapName>)]
    pub map: AnyOf<MapName>,
    #[serde(default)]
    #[ts(as = "Option<OneOrMany<Speed>>", optional)]
    #[schema(value_type = OneOrMany<Speed>)]
    pub speed: AnyOf<Speed>,
    /// For accounts alone. They are matched by rating. Only bots' accounts ever meet the server's bots.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub rated: bool,
    /// Each has a queue of its own. Without it, `classic`. With `duel`, the seats, map and speed count for nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<Mode>", optional)]
    pub mode: Mode,
    /// Two teams, of 4, 6 or 8 seats in all. It has a queue of its own, which is never rated.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub teams: bool,
}

fn seats_on(map: MapName) -> u8 {
    map.map().map_or(0, |map| map.seats())
}

impl MatchKind {
    /// Whether it has fewer seats than people usually play its map with.
    pub fn is_small(self) -> bool {
        self.mode != Mode::Duel && self.seats < RoomOptions::DEFAULT_SEATS.min(seats_on(self.map))
    }

    /// Those of its room.
    pub fn options(self) -> RoomOptions {
        let MatchKind { seats, map, speed, .. } = self;
        RoomOptions {
            seats,
            map,
            speed: Some(speed),
            modules: self.modules(),
            ..RoomOptions::default()
        }
        .settled()
    }

    /// The most friends that can sit together in it.
    pub fn side(self) -> u8 {
        if self.teams { self.seats / 2 } else { self.seats }
    }

    fn modules(self) -> Vec<Module> {
        self.mode.modules().into_iter().chain(self.teams.then_some(Module::Teams)).collect()
    }

    /// Whether its mode and its teams go with its map and its seats.
    fn is_playable(self) -> bool {
        let all = Vec::from_iter(table_modules(self.map, self.seats).chain(self.modules()));
        let fills_teams = self.seats >= RoomOptions::DEFAULT_SEATS && self.seats.is_multiple_of(2);
        (fills_teams || !self.teams)
            && all
                .iter()
                .all(|one| all.iter().all(|other| one == other || one.combines_with(*other)))
    }

    /// Lower for the kind that is chosen where several would do. Larger tables come before smaller
    /// ones, since they seat more people.
    pub fn preference(self) -> impl Ord + Copy {
        let speed = SPEEDS.iter().position(|&speed| speed == self.speed);
        (
            self.seats < RoomOptions::DEFAULT_SEATS,
            self.seats.abs_diff(RoomOptions::DEFAULT_SEATS),
            self.map,
            speed,
        )
    }
}

impl From<MatchKind> for Wish {
    fn from(MatchKind { seats, map, speed, rated, mode, teams }: MatchKind) -> Wish {
        Wish { seats: seats.into(), map: map.into(), speed: speed.into(), rated, mode, teams }
    }
}

impl Wish {
    /// Wishes in different queues never meet.
    pub fn queue(&self) -> (Mode, bool, bool) {
        (self.mode, self.rated, self.teams)
    }

    pub fn maps(&self) -> impl Iterator<Item = MapName> {
        let is_usual = |map: &MapName| {
            self.map.is_any()
                && !matches!(map, MapName::Island(_) | MapName::Scenario(_) | MapName::Huge)
        };
        self.map.named().chain(MapName::built_in().filter(is_usual))
    }

    /// The preferred first. There are a few hundred at most.
    pub fn kinds(&self) -> Vec<MatchKind> {
        if self.mode == Mode::Duel {
            let (rated, mode) = (self.rated, self.mode);
            return vec![MatchKind {
                seats: 2,
                map: MapName::Classic,
                speed: Speed::Fast,
                rated,
                mode,
                teams: false,
            }];
        }
        let mut kinds = Vec::new();
        for map in self.maps() {
            for seats in (2..=seats_on(map)).filter(|&seats| self.seats.accepts(seats)) {
                let speeds = SPEEDS.into_iter().filter(|&speed| self.speed.accepts(speed));
                kinds.extend(speeds.map(|speed| MatchKind {
                    seats,
                    map,
                    speed,
                    rated: self.rated,
                    mode: self.mode,
                    teams: self.teams,
                }));
            }
        }
        kinds.retain(|kind| kind.is_playable());
        kinds.sort_by_key(|kind| kind.preference());
        kinds
    }

    /// How much it would have to give up to play this kind: 0 if it accepts it. Another map is a
    /// larger step than another speed, or one seat more or less.
    pub fn distance_to(&self, kind: MatchKind) -> u32 {
        if self.mode == Mode::Duel {
            return 0;
        }
        let seats = self.seats.named().map(|seats| seats.abs_diff(kind.seats)).min();
        u32::from(seats.unwrap_or(0))
            + u32::from(!self.speed.accepts(kind.speed))
            + 2 * u32::from(!self.accepts_map(kind.map))
    }

    /// The same wish, with this kind's seats, map and speed added.
    pub fn widened_to(&self, kind: MatchKind) -> Wish {
        let map = if self.accepts_map(kind.map) {
            self.map.clone()
        } else {
            self.maps().chain([kind.map]).collect()
        };
        Wish {
            seats: self.seats.with(kind.seats),
            map,
            speed: self.speed.with(kind.speed),
            ..*self
        }
    }

    fn accepts_map(&self, wanted: MapName) -> bool {
        self.maps().any(|map| map == wanted)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::{Encoding, NESTING_MAX};

    fn wish(written: Value) -> Wish {
        let [json, packed] = Encoding::ALL
            .map(|encoding| encoding.decode(&encoding.encode(&written), NESTING_MAX).unwrap());
        assert_eq!(json, packed);
        json
    }

    #[test]
    fn one_value_is_a_list_of_one_and_is_written_as_the_value() {
        let single = json!({"seats": 3, "map": "large", "speed": "fast", "rated": false});
        let listed = wish(json!({"seats": [3, 3], "map": ["large"], "speed": ["fast"]}));
        assert_eq!((json!(listed), listed.kinds().len()), (single.clone(), 1));
        assert_eq!(wish(single), listed);
    }

    #[test]
    fn anything_prefers_the_usual_match_and_leaves_out_generated_islands() {
        let anything = wish(json!({}));
        let usual = MatchKind {
            seats: 4,
            map: MapName::Classic,
            speed: Speed::Normal,
            rated: false,
            mode: Mode::Classic,
            teams: false,
        };
        assert_eq!(anything.kinds()[0], usual);
        let island = MatchKind { map: MapName::Island(3), ..usual };
        assert!(!anything.kinds().contains(&island) && anything.distance_to(island) > 0);
        let widened = anything.widened_to(island).kinds();
        assert!(widened.contains(&island) && widened.contains(&usual));
    }

    #[test]
    fn seats_are_paired_only_with_maps_that_have_them() {
        let kinds =
            wish(json!({"seats": [4, 6], "map": ["shores3", "large"], "speed": "slow"})).kinds();
        let pairs: Vec<_> = kinds.iter().map(|kind| (kind.seats, kind.map)).collect();
        assert_eq!(pairs, [(4, MapName::Large), (6, MapName::Large)]);
    }
}
