//! Reports, sanctions, and who may act on them.

pub(crate) mod acts;
pub(crate) mod filing;
pub(crate) mod reports;
pub(crate) mod roles;
pub(crate) mod sanctions;
