//! A command gets one verdict, however often it is sent.

use hexmoot_protocol::{ClientId, Fault, PlayerId, Refusal, Seq};
use hexmoot_rules::is_default;
use serde::{Deserialize, Serialize};

use crate::{Room, Socket, member::Member, transaction::Transaction};

/// How far one client's commands have been dealt with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Acked {
    pub(crate) client: ClientId,
    /// The last that was carried out.
    pub(crate) seq: Seq,
    /// The last since then that was refused for good.
    #[serde(default, skip_serializing_if = "is_default")]
    refused: Option<Box<Refused>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Refused {
    seq: Seq,
    refusal: Refusal,
}

impl Acked {
    pub(crate) fn new(client: ClientId) -> Acked {
        Acked { client, seq: 0, refused: None }
    }

    fn check_new(&self, seq: Seq) -> Result<(), Refusal> {
        match &self.refused {
            _ if seq == 0 => Err(Fault::misuse("Commands are numbered from 1.").into()),
            _ if seq <= self.seq => Err(Fault::Repeated.into()),
            Some(refused) if seq <= refused.seq => Err(refused.refusal.clone()),
            _ => Ok(()),
        }
    }
}

fn newest_client(member: &mut Member) -> Option<&mut Acked> {
    member.person_mut()?.clients.first_mut()
}

impl Room {
    /// The room that will refuse a copy of this command in the same way, even when it has become
    /// legal. Nobody's view differs. `None` if this room will do so already, or need not.
    pub fn with_refusal(&self, socket: Socket, seq: Seq, refusal: &Refusal) -> Option<Room> {
        let mut room = (!refusal.retryable).then(|| self.clone())?;
        let sender =
            room.membership.members.iter_mut().find(|member| member.socket() == Some(socket));
        let acked = newest_client(sender?).filter(|acked| acked.check_new(seq).is_ok())?;
        acked.refused = Some(Box::new(Refused { seq, refusal: refusal.clone() }));
        Some(room)
    }
}

impl Transaction<'_> {
    pub(crate) fn acknowledge(&mut self, sender: PlayerId, seq: Seq) -> Result<(), Refusal> {
        let acked = newest_client(self.member(sender)?).ok_or(Fault::Unavailable)?;
        acked.check_new(seq)?;
        (acked.seq, acked.refused) = (seq, None);
        Ok(())
    }
}
