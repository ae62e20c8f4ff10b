use std::collections::BTreeMap;

use parking_lot::{Mutex, MutexGuard};
use tokio::time::Instant;

/// Entries that each last until a set time, or until the process ends.
pub(super) struct Expiring<K, V>(Mutex<BTreeMap<K, (V, Instant)>>);

impl<K, V> Default for Expiring<K, V> {
    fn default() -> Self {
        Expiring(Mutex::default())
    }
}

impl<K: Ord, V> Expiring<K, V> {
    pub(super) fn unexpired(&self) -> MutexGuard<'_, BTreeMap<K, (V, Instant)>> {
        let (mut entries, now) = (self.0.lock(), Instant::now());
        entries.retain(|_, (_, expiry)| *expiry > now);
        entries
    }
}
