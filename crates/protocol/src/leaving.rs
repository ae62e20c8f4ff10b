//! How often an account leaves its matches, and when that is not held against it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Fault;

/// An account's latest matches against other people. Those that it left with an `Excuse` are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct FinishRate {
    pub finished: u8,
    /// 1 to 20.
    pub of: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Excuse {
    /// The server may have lost their connection. Their rating stays as it is too.
    ServerFault,
    /// They resigned a match of two, or were the last person at the table. In a tournament, they may also have
    /// left before the start, been removed, or come back to finish.
    NobodyWaited,
}

impl FinishRate {
    pub const MATCHES: u8 = 20;
    /// With fewer, an account meets any minimum.
    pub const JUDGED_FROM: u8 = 5;

    /// A guest has no record, and so meets no minimum. An account that has no `rate` yet meets any.
    pub fn check(
        least: Option<u8>,
        is_account: bool,
        rate: Option<FinishRate>,
    ) -> Result<(), Fault> {
        let meets = |least| is_account && rate.is_none_or(|rate| rate.meets(least));
        least
            .filter(|&least| !meets(least))
            .map_or(Ok(()), |least| Err(Fault::FinishRateTooLow { least }))
    }

    pub fn meets(self, percent: u8) -> bool {
        self.of < FinishRate::JUDGED_FROM
            || u32::from(self.finished) * 100 >= u32::from(self.of) * u32::from(percent)
    }
}
