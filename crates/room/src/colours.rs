//! Each member has a colour of their own.

use hexmoot_protocol::{Colour, Fault, PlayerId, Reason};

use crate::{member::MemberKind, transaction::Transaction};

impl Transaction<'_> {
    pub(crate) fn pick_colour(&mut self, id: PlayerId, colour: Colour) -> Result<(), Fault> {
        self.room().require_waiting()?;
        if !Colour::for_seats(self.room().setup.options().seats).contains(&colour) {
            return Err(Fault::BadField(Reason::ColourOfLargerRooms));
        }
        let given_up = self.member(id)?.colour;
        if let Some(owner) =
            self.membership().members.iter_mut().find(|member| member.colour == colour)
        {
            // A bot does not mind a swap.
            if owner.id != id && !matches!(owner.kind, MemberKind::Bot(_)) {
                return Err(Fault::ColourTaken);
            }
            owner.colour = given_up;
        }
        self.member(id)?.colour = colour;
        Ok(())
    }

    /// For a room that has fewer seats now, and so fewer colours.
    pub(crate) fn recolour(&mut self) {
        let allowed = Colour::for_seats(self.room().setup.options().seats);
        let members = &mut self.membership().members;
        let mut free = allowed.to_vec();
        free.retain(|&colour| members.iter().all(|member| member.colour != colour));
        let without = members.iter_mut().filter(|member| !allowed.contains(&member.colour));
        without.zip(free).for_each(|(member, colour)| member.colour = colour);
    }
}
