//! Reads a record as people and programs write it, in memory that is in proportion to its size.

use hexmoot_json::{Error, RawValue, fields, for_each_item, forgiving, from_value};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Record, Unreadable};
use crate::Module;

/// Of each field that is read, but `steps`. Reading can take a hundred times its size.
const FIELD_BYTES_MAX: usize = 1 << 20;
/// Their exact text decides the dice.
const VERBATIM: [&str; 1] = ["nonces"];

/// A field that is taken out of its object, and not yet read.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    name: &'static str,
    json: Option<&'a RawValue>,
}

/// Each field is read when its step is played, so that a malformed move is refused at its step like
/// any other illegal one.
pub(super) struct Step<'a> {
    pub(super) seat: Field<'a>,
    pub(super) played: Field<'a>,
    pub(super) legal: Field<'a>,
    pub(super) after: Field<'a>,
}

impl Record {
    /// Letter case and spaces around a word make no difference.
    pub fn read(json: &RawValue) -> Result<Record, Unreadable> {
        let [format, rules, id, map, seats, options, board, deck, proof, steps, winner] =
            Field::all(
                json,
                [
                    "format", "rules", "id", "map", "seats", "options", "board", "deck", "proof",
                    "steps", "winner",
                ],
            )?;
        // First, because a newer format may have fields that this one refuses.
        let format = format.read::<Option<u32>>()?.unwrap_or_default();
        if format > Module::newest_format() {
            return Err(Unreadable::NewerFormat(format));
        }
        Ok(Record {
            format,
            rules: rules.read()?,
            id: id.verbatim()?,
            map: map.verbatim()?,
            seats: seats.required()?.read()?,
            options: options.read::<Option<_>>()?.unwrap_or_default(),
            board: board.required()?.read()?,
            deck: deck.required()?.read()?,
            proof: proof.read()?,
            steps: steps_of(steps)?,
            winner: winner.json.map(|_| winner.read()).transpose()?,
        })
    }
}

fn steps_of(list: Field<'_>) -> Result<Vec<Box<RawValue>>, Error> {
    let mut steps = Vec::new();
    let json = list.json.ok_or_else(|| Error::missing(list.name))?;
    for_each_item(json, |step| Step::of(step).map(|_| steps.push(step.to_owned())))
        .map_err(|error| error.within(list.name))?;
    Ok(steps)
}

impl<'a> Step<'a> {
    pub(super) fn of(json: &'a RawValue) -> Result<Step<'a>, Error> {
        let [seat, played, legal, after] = Field::all(json, ["seat", "move", "legal", "after"])?;
        Ok(Step { seat: seat.required()?, played: played.required()?, legal, after })
    }
}

impl<'a> Field<'a> {
    fn all<const N: usize>(
        object: &'a RawValue,
        names: [&'static str; N],
    ) -> Result<[Field<'a>; N], Error> {
        let found = fields(object, names)?;
        Ok(std::array::from_fn(|index| Field { name: names[index], json: found[index] }))
    }

    fn required(self) -> Result<Self, Error> {
        self.json.map(|_| self).ok_or_else(|| Error::missing(self.name))
    }

    /// A field that is left out reads as `null`.
    fn with_json<T>(self, read: impl Fn(&RawValue) -> Result<T, Error>) -> Result<T, Error> {
        let json = self.json.unwrap_or(RawValue::NULL);
        let value = match json.get().len() {
            ..=FIELD_BYTES_MAX => read(json),
            _ => Err(Error::new(format!("it is larger than {} MiB", FIELD_BYTES_MAX >> 20))),
        };
        value.map_err(|error| error.within(self.name))
    }

    pub(super) fn read<T: DeserializeOwned>(self) -> Result<T, Error> {
        self.with_json(|json| from_value(&forgiving(json, &VERBATIM)?))
    }

    fn verbatim(self) -> Result<Option<Value>, Error> {
        self.with_json(|json| hexmoot_json::from_slice(json.get().as_bytes()))
    }
}
