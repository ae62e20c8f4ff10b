//! Every list comes a page at a time.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::Fault;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct Paging {
    /// How many items to skip.
    pub offset: Option<u32>,
    /// 1 to 100; 20 if it is left out.
    #[param(minimum = 1, maximum = 100)]
    pub limit: Option<u8>,
}

impl Paging {
    pub const DEFAULT_LIMIT: u8 = 20;
    pub const LIMIT_MAX: u8 = 100;

    /// The limit that was asked for, or the default.
    pub fn checked_limit(limit: Option<u8>) -> Result<u8, Fault> {
        match limit.unwrap_or(Paging::DEFAULT_LIMIT) {
            limit @ 1..=Paging::LIMIT_MAX => Ok(limit),
            _ => Err(Fault::misuse(format!("The limit of a page is 1 to {}.", Paging::LIMIT_MAX))),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// The `offset` of the next page, if there is one.
    pub next: Option<u32>,
}
