//! How many there are of each kind: of supplies in a hand, or of cards in a deck.

use std::{
    fmt,
    ops::{Add, AddAssign, Index, IndexMut, Mul, SubAssign},
};

use hexmoot_board::Supply;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, IgnoredAny, SeqAccess, Visitor},
};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    card::Card,
    packed::{eight, sixteen},
};

/// Those of the classic game are always written. Later kinds are written only up to the last that is there.
const CLASSIC_KINDS: usize = 5;

macro_rules! counts {
    ($(#[$doc:meta])* $name:ident of $kind:ident in $packed:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, TS, ToSchema)]
        #[ts(type = "[number, number, number, number, number, ...number[]]")]
        pub struct $name([u8; $packed::KINDS_MAX]);

        impl $name {
            pub const NONE: $name = $name([0; $packed::KINDS_MAX]);

            pub const fn new<const KINDS: usize>(first: [u8; KINDS]) -> $name {
                const { assert!(KINDS <= $kind::ALL.len()) };
                let mut counts = [0; $packed::KINDS_MAX];
                counts.split_at_mut(KINDS).0.copy_from_slice(&first);
                $name(counts)
            }

            pub fn of(kind: $kind, count: u8) -> $name {
                $name($packed::only(kind as usize, count))
            }

            pub fn total(self) -> u16 {
                $packed::sum(self.0)
            }

            pub fn is_empty(self) -> bool {
                self == $name::NONE
            }

            pub fn covers(self, price: $name) -> bool {
                $packed::is_none_below(self.0, price.0)
            }

            pub fn missing_for(self, price: $name) -> $name {
                $name($packed::saturating_sub(price.0, self.0))
            }

            /// Those of which there is at least one.
            pub fn kinds(self) -> impl Iterator<Item = $kind> + Clone {
                $packed::places_at_least(self.0, [1; $packed::KINDS_MAX]).map(|place| $kind::ALL[place])
            }

            /// Those of which there are some, and at least as many as in `least`.
            pub fn kinds_covering(self, least: $name) -> impl Iterator<Item = $kind> {
                $packed::places_at_least(self.0, least.0).map(|place| $kind::ALL[place])
            }

            /// Each card singly, in the order of the counts.
            pub fn cards(self) -> impl Iterator<Item = $kind> {
                self.kinds().flat_map(move |kind| std::iter::repeat_n(kind, self[kind].into()))
            }
        }

        impl FromIterator<$kind> for $name {
            fn from_iter<I: IntoIterator<Item = $kind>>(cards: I) -> $name {
                let mut counts = $name::NONE;
                cards.into_iter().for_each(|kind| counts[kind] += 1);
                counts
            }
        }

        impl Index<$kind> for $name {
            type Output = u8;

            fn index(&self, kind: $kind) -> &u8 {
                &self.0[kind as usize]
            }
        }

        impl IndexMut<$kind> for $name {
            fn index_mut(&mut self, kind: $kind) -> &mut u8 {
                &mut self.0[kind as usize]
            }
        }

        impl Add for $name {
            type Output = $name;

            fn add(self, more: $name) -> $name {
                debug_assert!(self.missing_for($name([u8::MAX; $packed::KINDS_MAX])).covers(more));
                $name($packed::add(self.0, more.0))
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, more: $name) {
                *self = *self + more;
            }
        }

        impl Mul<u8> for $name {
            type Output = $name;

            fn mul(self, times: u8) -> $name {
                (0..times).fold($name::NONE, |sum, _| sum + self)
            }
        }

        impl SubAssign for $name {
            fn sub_assign(&mut self, less: $name) {
                debug_assert!(self.covers(less));
                self.0 = $packed::sub(self.0, less.0);
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let last = self.0.iter().rposition(|&count| count > 0).unwrap_or(0);
                self.0[..CLASSIC_KINDS.max(last + 1)].serialize(to)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<$name, D::Error> {
                from.deserialize_seq(CountsOf($kind::ALL.len())).map($name)
            }
        }
    };
}

counts! {
    /// Counts of `[wood, clay, wool, grain, stone]`, and then of `[ink, felt, bronze]` up to the last that is not 0.
    Supplies of Supply in eight
}

counts! {
    /// Counts of `[knight, road_building, year_of_plenty, monopoly, victory_point]`, and then of a host's own cards up
    /// to the last that is not 0.
    Cards of Card in sixteen
}

impl Supplies {
    /// Without the Goods.
    pub fn basic(self) -> Supplies {
        Supplies::new([0, 0, 0, 0, 0, u8::MAX, u8::MAX, u8::MAX]).missing_for(self)
    }

    pub fn goods(self) -> Supplies {
        self.basic().missing_for(self)
    }
}

/// Reads the counts of up to this many kinds.
struct CountsOf<const ROOM: usize>(usize);

impl<'de, const ROOM: usize> Visitor<'de> for CountsOf<ROOM> {
    type Value = [u8; ROOM];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of {CLASSIC_KINDS} to {} counts", self.0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<[u8; ROOM], A::Error> {
        let (mut counts, mut length) = ([0; ROOM], 0);
        while length < self.0
            && let Some(count) = list.next_element()?
        {
            counts[length] = count;
            length += 1;
        }
        while length >= self.0 && list.next_element::<IgnoredAny>()?.is_some() {
            length += 1;
        }
        let fits = (CLASSIC_KINDS..=self.0).contains(&length);
        if fits { Ok(counts) } else { Err(Error::invalid_length(length, &self)) }
    }
}

/// Reads like "1 Wood, 1 Clay and 2 Grain".
impl fmt::Display for Supplies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = self.kinds().count();
        for (place, supply) in self.kinds().enumerate() {
            let joint = match place {
                0 => "",
                _ if place + 1 == kinds => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{} {supply}", self[supply])?;
        }
        Ok(())
    }
}
