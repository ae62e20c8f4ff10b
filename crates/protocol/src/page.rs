//! Every list comes a page at a time.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// The `offset` of the next page, if there is one.
    pub next: Option<u32>,
}
