//! Friends, blocks, conversations and messages.

pub(crate) mod conversations;
pub(crate) mod messages;
pub(crate) mod relations;
