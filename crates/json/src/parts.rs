//! Takes a large document apart without building it in memory.

use std::fmt;

use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::{Error, RawValue, forgiving::word, plain, wording::without_position};

/// The named fields of an object, whatever their letter case. Other fields are skipped.
pub fn fields<'a, const N: usize>(
    object: &'a RawValue,
    names: [&'static str; N],
) -> Result<[Option<&'a RawValue>; N], Error> {
    object.deserialize_map(Fields(names)).map_err(|error| plain(without_position(&error)))
}

/// Stops at the first error, and puts the item's index in its path.
pub fn for_each_item<'a>(
    list: &'a RawValue,
    mut visit: impl FnMut(&'a RawValue) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut failure = None;
    let items = Items { visit: &mut visit, failure: &mut failure };
    let read = list.deserialize_seq(items);
    read.map_err(|error| failure.unwrap_or_else(|| plain(without_position(&error))))
}

struct Fields<const N: usize>([&'static str; N]);

impl<'de, const N: usize> Visitor<'de> for Fields<N> {
    type Value = [Option<&'de RawValue>; N];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut found = [None; N];
        while let Some((name, value)) = object.next_entry::<String, &RawValue>()? {
            let name = word(&name);
            if let Some(index) = self.0.iter().position(|&wanted| wanted == name)
                && found[index].replace(value).is_some()
            {
                return Err(de::Error::duplicate_field(self.0[index]));
            }
        }
        Ok(found)
    }
}

struct Items<'v, 'de> {
    visit: &'v mut dyn FnMut(&'de RawValue) -> Result<(), Error>,
    failure: &'v mut Option<Error>,
}

impl<'de> Visitor<'de> for Items<'_, 'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        for index in 0_usize.. {
            let Some(item) = list.next_element()? else { break };
            if let Err(error) = (self.visit)(item) {
                *self.failure = Some(error.within(format_args!("[{index}]")));
                return Err(de::Error::custom("an item is refused"));
            }
        }
        Ok(())
    }
}
