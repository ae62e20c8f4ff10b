//! Reads what several commands are given: a map, and words of the protocol.

use std::{fs::File, io::Read, path::Path, sync::Arc};

use anyhow::{Context, Result, anyhow, ensure};
use hexmoot_board::{MAP_BYTES_MAX, Map, MapFile, MapName, UnknownMap};
use serde::de::{DeserializeOwned, IntoDeserializer, value};

pub(crate) const MAP_HELP: &str = "classic, large, shores3, shores4, shores56, huge, island1 to island10, mist, archipelago, dunes, gifts, weavers, great_works, sea_forts, or a map file";

/// A built-in map's name, in its size for the seats, or else a file's path.
pub(crate) fn map(typed: &str, seats: u8) -> Result<(MapName, Arc<Map>)> {
    if let Some((name, map)) =
        typed.parse().ok().and_then(|name: MapName| Some((name, name.map_for(seats)?)))
    {
        return Ok((name, map.clone()));
    }
    ensure!(Path::new(typed).exists(), "there is no map or file {typed:?}: {UnknownMap}");
    let mut bytes = Vec::new();
    File::open(typed)
        .and_then(|file| file.take(MAP_BYTES_MAX as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {typed}"))?;
    ensure!(
        bytes.len() <= MAP_BYTES_MAX,
        "{typed}: a map can have up to {} KiB",
        MAP_BYTES_MAX >> 10
    );
    let unusable = |why| anyhow!("{typed}: {why}");
    let mut files = MapFile::read_all(&bytes).map_err(unusable)?;
    if files.len() > 1 {
        eprintln!("hexmoot: {typed} holds {} setups, and the first is used", files.len());
    }
    let map = Map::new(files.swap_remove(0)).map_err(unusable)?;
    Ok((MapName::Custom, Arc::new(map)))
}

/// One of an enum's names, in any letter case.
pub(crate) fn word<T: DeserializeOwned>(typed: &str) -> Result<T, hexmoot_json::Error> {
    T::deserialize(typed.trim().to_lowercase().replace('-', "_").into_deserializer())
        .map_err(hexmoot_json::plain::<value::Error>)
}
