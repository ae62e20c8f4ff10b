use hexmoot_rules::Module;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// Stands for every module, for a client that plays from prompts and legal moves alone.
const ANY: &str = "*";

/// The names of the modules that a client can play besides the classic ones, or `["*"]` for all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayableModules(Vec<String>);

impl PlayableModules {
    pub fn all() -> PlayableModules {
        PlayableModules(vec![ANY.into()])
    }

    pub fn include(&self, module: Module) -> bool {
        module.is_classic() || self.0.iter().any(|name| name == ANY || name == module.name())
    }

    /// Without the names that mean nothing to this version, which bounds its size.
    pub fn known(&self) -> PlayableModules {
        let names = Module::ALL.iter().map(|module| module.name()).chain([ANY]);
        PlayableModules(
            names
                .filter(|&known| self.0.iter().any(|name| name == known))
                .map(Into::into)
                .collect(),
        )
    }
}
