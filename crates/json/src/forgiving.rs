//! Reads a value whatever the letter case of its words, and the spaces around them.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};
use serde_path_to_error::Track;

use crate::{Error, RawValue};

/// Every name and text is trimmed and put in lower case, but for the values of the fields in
/// `verbatim`. A number such as `6.0` becomes whole, and a field that is given twice is refused.
///
/// The result can be a hundred times the size of `json`.
pub fn forgiving(json: &RawValue, verbatim: &[&str]) -> Result<Value, Error> {
    let mut track = Track::new();
    let value = Forgiving { verbatim }
        .deserialize(serde_path_to_error::Deserializer::new(json, &mut track));
    value.map_err(|error| Error::at(&track.path(), &error))
}

pub(crate) fn word(written: &str) -> String {
    written.trim().to_lowercase()
}

#[derive(Clone, Copy)]
struct Forgiving<'a> {
    verbatim: &'a [&'a str],
}

impl<'de> DeserializeSeed<'de> for Forgiving<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Value, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Forgiving<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(truth.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        let whole = number as i32;
        Ok(if f64::from(whole) == number { whole.into() } else { number.into() })
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(word(text).into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| list.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        let mut fields = Map::new();
        while let Some(name) = object.next_key::<String>()? {
            let name = word(&name);
            if fields.contains_key(&name) {
                return Err(de::Error::custom(format_args!("duplicate field `{name}`")));
            }
            let value = match self.verbatim.contains(&name.as_str()) {
                true => object.next_value()?,
                false => object.next_value_seed(self)?,
            };
            fields.insert(name, value);
        }
        Ok(fields.into())
    }
}
