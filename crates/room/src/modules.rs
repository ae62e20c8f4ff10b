//! Nobody is seated for a match that their client cannot play.

use hexmoot_protocol::{Fault, PlayableModules, Reason, Refusal};
use hexmoot_rules::Module;

use crate::Room;

/// Kept by name, so that a version that lacks one of them can still read the room.
pub(crate) fn unplayable(playable: Option<&PlayableModules>) -> Vec<String> {
    let lacks =
        |module: &&Module| !playable.map_or(module.is_classic(), |some| some.include(**module));
    Module::ALL.iter().filter(lacks).map(|module| module.name().into()).collect()
}

impl Room {
    /// Without a list, the request came through an older gateway, and another may do better.
    pub(crate) fn check_client(&self, playable: Option<&PlayableModules>) -> Result<(), Fault> {
        let needed = self.setup.choices.needed_modules();
        let Some(playable) = playable else {
            return if needed.is_empty() { Ok(()) } else { Err(Fault::Unavailable) };
        };
        let lacking = needed.iter().find(|&&module| !playable.include(module));
        lacking.map_or(Ok(()), |&module| Err(Fault::UnsupportedModule { module }))
    }

    pub(crate) fn check_members_can_play(&self, modules: &[Module]) -> Result<(), Refusal> {
        for member in &self.membership.members {
            let unplayable = member.person().map_or(&[][..], |person| &person.unplayable);
            if let Some(&module) =
                modules.iter().find(|each| unplayable.iter().any(|name| name == each.name()))
            {
                let why = Reason::PlayerLacksModule { name: member.name.clone(), module };
                return Err(Refusal::from(Fault::UnsupportedModule { module }).because(why));
            }
        }
        Ok(())
    }
}
