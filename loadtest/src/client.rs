//! A player in a room. It repeats a command until it is answered.

use std::time::Duration;

use hexmoot_protocol::{
    ClientFrame, Command, Encoding, FaultCode, Joined, PlayableModules, Refusal, RoomCode,
    SeenStep, Seq, ServerFrame, Token,
};
use tokio::time::Instant;

use crate::{Api, Failure, View, link::Link};

const RESEND_AFTER: Duration = Duration::from_secs(1);
const RESEND_AFTER_REFUSAL: Duration = Duration::from_millis(100);

pub struct Client {
    link: Link,
    token: Token,
    seq: Seq,
    pub view: Box<View>,
}

impl Client {
    pub async fn connect(
        api: Api,
        room: RoomCode,
        token: Token,
        encoding: Encoding,
    ) -> Result<Client, Failure> {
        let client =
            format!("{:012x}", fastrand::u64(..1 << 48)).try_into().map_err(Refusal::from)?;
        let modules = Some(PlayableModules::all());
        let mut link = Link::new(
            api,
            ClientFrame::Hello { room, token: token.clone(), client, modules, patches: true },
            encoding,
        );
        let give_up_at = link.wait_ends();
        while let Some(frame) = link.hear(give_up_at).await? {
            if let ServerFrame::Update(update) = frame {
                return Ok(Client { link, token, seq: 0, view: View::first(*update)?.into() });
            }
        }
        Err(Failure::TimedOut("an answer to hello".into()))
    }

    pub(crate) fn reconnects(&self) -> u64 {
        self.link.reconnects
    }

    pub async fn history(&mut self) -> Result<Vec<SeenStep>, Failure> {
        let joined =
            Joined { room: self.view.room.code, player: self.view.you, token: self.token.clone() };
        self.link.api.history(&joined).await
    }

    /// Takes in the next update, unless `until` comes first.
    pub(crate) async fn next_update(&mut self, until: Instant) -> Result<bool, Failure> {
        while let Some(frame) = self.link.hear(until).await? {
            if let ServerFrame::Update(update) = frame {
                self.view.take_in(*update);
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub async fn wait_until(&mut self, holds: impl Fn(&View) -> bool) -> Result<(), Failure> {
        let give_up_at = self.link.wait_ends();
        while !holds(&self.view) {
            if !self.next_update(give_up_at).await? {
                return Err(Failure::TimedOut(format!("a change in room {}", self.view.room.code)));
            }
        }
        Ok(())
    }

    /// Returns once the command is stored. The inner error is the room's refusal.
    pub async fn command(&mut self, command: Command) -> Result<Result<Seq, Refusal>, Failure> {
        self.seq += 1;
        let frame = ClientFrame::Command { seq: self.seq, command };
        let give_up_at = self.link.wait_ends();
        while Instant::now() < give_up_at {
            self.link.send(&frame).await;
            let mut resend_at = Instant::now() + RESEND_AFTER;
            while let Some(heard) = self.link.hear(resend_at).await? {
                match heard {
                    ServerFrame::Update(update) => {
                        self.view.take_in(*update);
                        if self.view.acked >= self.seq {
                            return Ok(Ok(self.seq));
                        }
                        // A whole view follows a break, in which the command may have been lost.
                        if self.view.board.is_some() {
                            resend_at = resend_at.min(Instant::now() + RESEND_AFTER_REFUSAL);
                        }
                    }
                    ServerFrame::Refused { seq, refusal }
                        if seq.is_none_or(|seq| seq == self.seq) =>
                    {
                        if !refusal.retryable && !refusal.is(FaultCode::Repeated) {
                            return Ok(Err(refusal));
                        }
                        resend_at = Instant::now() + RESEND_AFTER_REFUSAL;
                    }
                    _ => {}
                }
            }
        }
        Err(Failure::TimedOut(format!("an answer in room {}", self.view.room.code)))
    }
}
