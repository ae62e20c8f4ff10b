use hexmoot_protocol::UserId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    pub by: UserId,
    pub of: UserId,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DeletedAccount {
    pub id: UserId,
    pub name: String,
}
