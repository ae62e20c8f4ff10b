use hexmoot_rules::Module;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

/// A way to play that has its own queue and its own rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, TS, ToSchema, strum::IntoStaticStr, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Mode {
    #[default]
    Classic,
    Siege,
    Duel,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct ModeQuery {
    /// Without it, `classic`.
    #[param(inline)]
    pub mode: Option<Mode>,
}

impl Mode {
    /// The optional ones that its matches have.
    pub fn modules(self) -> Vec<Module> {
        match self {
            Mode::Classic => Vec::new(),
            Mode::Siege => vec![Module::Siege],
            Mode::Duel => vec![Module::Duel],
        }
    }
}
