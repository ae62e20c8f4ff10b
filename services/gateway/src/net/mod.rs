//! Connections, and what is known of them before any route.

pub(crate) mod address;
pub(crate) mod capacity;
pub(crate) mod headers;
pub(crate) mod https;
pub(crate) mod listener;
