//! A pause that the people at an unrated table agree on. Clocks and bots then stand still.

use hexmoot_protocol::{AgreedPause, Fault, PlayerId, Refusal, Stage, formats};
use hexmoot_rules::{Illegal, Viewer, is_default};
use serde::{Deserialize, Serialize};

use crate::{Room, member::Member, transaction::Transaction};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pausing {
    current: Option<AgreedPause>,
    /// The turn in which each person last asked in vain, so that nobody can pester the table.
    turned_down: Vec<(PlayerId, u16)>,
}

impl Pausing {
    pub(crate) fn is_on(&self) -> bool {
        self.current.as_ref().is_some_and(|pause| pause.is_on)
    }
}

impl Room {
    pub(crate) fn agreed_pause(&self) -> Option<&AgreedPause> {
        self.table
            .as_ref()
            .filter(|_| self.stage() == Stage::Playing)?
            .progress
            .pausing
            .current
            .as_ref()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.agreed_pause().is_some_and(|pause| pause.is_on)
    }
}

impl Transaction<'_> {
    pub(crate) fn answer_pause(&mut self, id: PlayerId, agrees: bool) -> Result<(), Refusal> {
        let room = self.room();
        let turn =
            room.table.as_ref().ok_or(Fault::MatchNotStarted)?.game.view(Viewer::Public).turn();
        if room.setup.rated {
            return Err(Fault::RatedMatch.into());
        }
        if !room.is_playing(id) {
            return Err(Illegal::NotPlaying.into());
        }
        if !agrees {
            self.end_pause();
        }
        let Pausing { current, turned_down } = &mut self.progress()?.pausing;
        turned_down.retain(|&(_, asked_in)| asked_in == turn);
        if !agrees {
            turned_down.extend(current.take().map(|request| (request.agreed[0], turn)));
        } else if current.is_none() && turned_down.contains(&(id, turn)) {
            return Err(Fault::PauseAsked.into());
        } else {
            let agreed = &mut current.get_or_insert_default().agreed;
            agreed.extend((!agreed.contains(&id)).then_some(id));
        }
        Ok(())
    }

    /// Those who are away, or for whom a bot plays, are not asked.
    pub(crate) fn begin_pause_if_agreed(&mut self) -> Result<(), Refusal> {
        let room = self.room();
        let Some(request) = room.agreed_pause().filter(|request| !request.is_on) else {
            return Ok(());
        };
        let is_asked = |member: &&Member| member.socket().is_some() && member.played_by().is_none();
        if room.people_playing().filter(is_asked).any(|member| !request.agreed.contains(&member.id))
        {
            return Ok(());
        }
        let puts_aside = request.aside && room.may_put_aside();
        self.begin_pause();
        if puts_aside { self.put_aside() } else { Ok(()) }
    }

    pub(crate) fn begin_pause(&mut self) {
        let everybody = self.room().people_playing().map(|member| member.id).collect();
        self.raise_format(formats::SECOND);
        if let Some(table) = &mut self.change.room.table {
            table.charge_clock(self.now);
            let unasked = AgreedPause { agreed: everybody, ..AgreedPause::default() };
            table.progress.pausing.current.get_or_insert(unasked).is_on = true;
        }
    }

    pub(crate) fn mark_pause_as_aside(&mut self) {
        let pause = self.progress().ok().and_then(|progress| progress.pausing.current.as_mut());
        pause.into_iter().for_each(|pause| pause.aside = true);
    }

    pub(crate) fn end_pause(&mut self) {
        let table = self.change.room.table.as_mut();
        if let Some(table) = table.filter(|table| table.progress.pausing.is_on()) {
            table.charge_clock(self.now);
            (table.progress.pausing.current, table.progress.moved_at) = (None, self.now);
        }
    }
}
