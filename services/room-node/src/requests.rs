//! What a loaded room does with each request.

use fastrand::Rng;
use hexmoot_bots::{ADVISER, Bot};
use hexmoot_cluster::{Answer, Call, CommitId, Log, NodeId, Request};
use hexmoot_protocol::{
    Advice, ChatPage, Fault, FaultCode, PlayerId, Refusal, Stage, StepPage, Subject, time::millis,
};
use hexmoot_room::{Digest, Input, Room, Socket, Step};

use crate::{
    attached::Attached,
    loaded_room::{LoadedRoom, Unload},
};

type Served<T> = Result<Result<T, Refusal>, Unload>;

impl LoadedRoom {
    pub(crate) async fn serve(&mut self, request: &Request) -> Result<(), Unload> {
        self.catch_up().await?;
        let Err(refusal) = self.try_serve(request).await? else { return Ok(()) };
        let remembering = match *request {
            Request::Command { socket, seq, .. } => self.room.with_refusal(socket, seq, &refusal),
            _ => None,
        };
        match remembering {
            Some(room) => self.store_unseen(room).await?,
            None => self.confirm_ownership().await?,
        }
        // A repeat means that the acknowledgement was lost.
        if let (&Request::Command { socket, .. }, true) = (request, refusal.is(FaultCode::Repeated))
        {
            self.send_whole_view(socket);
        }
        self.context.refuse(request, refusal);
        Ok(())
    }

    async fn try_serve(&mut self, request: &Request) -> Served<()> {
        match *request {
            Request::Attach { socket, token, ref client, fresh, known, ref modules, patches } => {
                if self.note_heard(socket).is_none() {
                    if self.has_silent_gateway() && self.holder_of(token).is_ok() {
                        drop(self.apply(Input::Resume).await?);
                    }
                    let (client, modules) = (client.clone(), modules.clone());
                    let input = Input::Connect { token, socket, client, fresh, modules };
                    if let Err(refusal) = self.apply(input).await? {
                        return Ok(Err(refusal));
                    }
                } else if known != Some(self.published) {
                    self.confirm_ownership().await?;
                    self.send_whole_view(socket);
                }
                if let Some(attached) = self.note_heard(socket) {
                    attached.wants_patches = Some(patches);
                }
                Ok(Ok(()))
            }
            Request::Remind { gateway, ref sockets } => {
                self.take_reminder(gateway, sockets).await.map(Ok)
            }
            Request::Command { socket, seq, ref command } => {
                self.note_heard(socket);
                self.apply(Input::Command { socket, seq, command: command.clone() }).await
            }
            Request::Detach { socket } => self.apply(Input::Disconnect(socket)).await,
            Request::Call { caller, ref call } => {
                let answer = self.answer(call).await?;
                Ok(answer.map(|answer| self.context.node.reply(caller, Ok(answer))))
            }
            Request::Watched { by, count } => {
                (self.broadcast_by, self.broadcast_at) = (Some(by), self.context.now());
                if count == self.room.watchers() {
                    Ok(Ok(()))
                } else {
                    self.apply(Input::Watchers(count)).await
                }
            }
            Request::Wake => self.confirm_ownership().await.map(Ok),
        }
    }

    async fn take_reminder(
        &mut self,
        gateway: NodeId,
        sockets: &[(u64, CommitId)],
    ) -> Result<(), Unload> {
        let now = self.context.now();
        // So soon after a commit, its update has most likely crossed the reminder on the way.
        let has_settled = now >= self.published_at + millis(self.context.node.timing().beat());
        let mut behind = Vec::new();
        for &(number, known) in sockets {
            let is_it = |each: &&mut Attached| {
                (each.socket.gateway, each.socket.number) == (gateway.0, number)
            };
            match self.attached.iter_mut().find(is_it).filter(|each| each.wants_patches.is_some()) {
                Some(attached) => {
                    attached.heard_at = now;
                    behind.extend(
                        (has_settled && known != self.published).then_some(attached.socket),
                    );
                }
                None => self.context.node.ask_to_reattach(gateway, number),
            }
        }
        if !behind.is_empty() {
            self.confirm_ownership().await?;
            behind.into_iter().for_each(|socket| self.send_whole_view(socket));
        }
        Ok(())
    }

    /// Whoever comes back then has most likely been waiting on it, and gets that time back. No client can
    /// bring this about, as gateways send reminders whatever their sockets do.
    fn has_silent_gateway(&self) -> bool {
        let late = millis(self.context.node.timing().reminder_overdue());
        self.attached.iter().any(|attached| attached.heard_at + late < self.context.now())
    }

    /// `None` if the socket is not one of the room's.
    fn note_heard(&mut self, socket: Socket) -> Option<&mut Attached> {
        let attached = self.attached.iter_mut().find(|attached| attached.socket == socket)?;
        attached.heard_at = self.context.now();
        Some(attached)
    }

    async fn answer(&mut self, call: &Call) -> Served<Answer> {
        let answer = match *call {
            Call::Create { token, .. } => Ok(self.joined(token).unwrap_or(Answer::CodeTaken)),
            Call::SpectatorLine(ref spectator_line) => {
                return self.carry_out(Input::SpectatorLine(spectator_line.clone())).await;
            }
            Call::Join(ref new_member) => {
                let joined = self.apply(Input::Join(*new_member.clone())).await?;
                return Ok(joined.and_then(|()| self.joined(new_member.token)));
            }
            Call::Close => return self.carry_out(Input::Close).await,
            Call::Expel(account) => return self.carry_out(Input::Expel(account)).await,
            Call::ExpelPlayer(id) => return self.carry_out(Input::ExpelPlayer(id)).await,
            Call::Erase(ref deleted) => return self.carry_out(Input::Erase(deleted.clone())).await,
            Call::SetBlock { block, is_blocked } => {
                return self.carry_out(Input::SetBlock { block, is_blocked }).await;
            }
            Call::PlaceOf(_) | Call::PlaceWith(_) => Ok(place_for(&self.room, call)),
            Call::Row => Ok(self.room.row().map_or(Answer::Nothing, |row| Answer::Row(row.into()))),
            Call::Table(ref orders) => match self.room.is_changed_by(orders) {
                Some(true) => {
                    let followed = self.apply(Input::TableOrders(orders.clone())).await?;
                    return Ok(followed.map(|()| Answer::Score(self.room.live_score())));
                }
                Some(false) => Ok(Answer::Score(self.room.live_score())),
                None => Ok(Answer::CodeTaken),
            },
            Call::Hint { token } => self
                .think(ADVISER, move |room, bot, rng| hint(room, token, bot, rng))
                .await?
                .map_err(Into::into),
            Call::Steps { token, from } => self.steps(token, from).await.map(Answer::Steps),
            Call::Evidence { subject, reporter } => self.evidence(subject, reporter).await,
            Call::Chat { token } => self.chat(token).await.map(Answer::Chat),
        };
        // After the read: a later match's moves must not be unmasked by this one's ending.
        self.confirm_ownership().await?;
        Ok(answer)
    }

    async fn carry_out(&mut self, input: Input) -> Served<Answer> {
        Ok(self.apply(input).await?.map(|()| Answer::Nothing))
    }

    fn joined(&self, token: Digest) -> Result<Answer, Refusal> {
        self.holder_of(token).map(|player| Answer::Joined { room: self.ownership.room, player })
    }

    fn holder_of(&self, token: Digest) -> Result<PlayerId, Refusal> {
        Ok(self.room.holder_of(token).ok_or(Fault::BadToken)?)
    }

    async fn steps(&self, token: Digest, from: u32) -> Result<StepPage, Refusal> {
        let player = self.holder_of(token)?;
        let stored: Vec<Step> = self.read(Log::Steps, from, StepPage::STEPS_MAX + 1).await?;
        let page = stored.iter().take(StepPage::STEPS_MAX as usize);
        Ok(StepPage {
            match_number: self.room.match_number(),
            steps: page.map(|step| self.room.step_seen_by(step, player)).collect(),
            next: (stored.len() > StepPage::STEPS_MAX as usize).then(|| from + StepPage::STEPS_MAX),
        })
    }

    async fn evidence(
        &self,
        subject: Subject,
        reporter: Option<Digest>,
    ) -> Result<Answer, Refusal> {
        let chat = self.read(Log::Chat, 0, u32::MAX).await?;
        let gallery = self.read(Log::Gallery, 0, u32::MAX).await?;
        Ok(Answer::Evidence(self.room.evidence(subject, reporter, chat, gallery)?.into()))
    }

    async fn chat(&self, token: Digest) -> Result<ChatPage, Refusal> {
        let reader = self.holder_of(token)?;
        let lines = self.room.chat_for(reader, self.read(Log::Chat, 0, u32::MAX).await?);
        let gallery_lines = if self.room.stage() == Stage::PostGame { u32::MAX } else { 0 };
        Ok(ChatPage { chat: lines, gallery: self.read(Log::Gallery, 0, gallery_lines).await? })
    }
}

pub(crate) fn place_for(room: &Room, call: &Call) -> Answer {
    let place = match *call {
        Call::PlaceOf(account) => room.place(account),
        Call::PlaceWith(token) => room.place_with(token),
        _ => None,
    };
    place.map_or(Answer::Nothing, Answer::Place)
}

fn hint(room: &Room, token: Digest, bot: Bot, rng: &mut Rng) -> Result<Answer, Fault> {
    let view =
        room.hint_turn(room.holder_of(token).ok_or(Fault::BadToken)?).ok_or(Fault::Forbidden)?;
    let advice = view.seat().zip(bot.choose(view, rng));
    advice
        .map(|(seat, chosen)| Answer::Advice(Advice { seat, chosen }))
        .ok_or(Fault::NothingToAdvise)
}
