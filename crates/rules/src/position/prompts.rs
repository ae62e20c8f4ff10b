use crate::values::{Prompt, PromptKind, Seat};

/// What the match waits for, in the order in which it will be asked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prompts(pub(crate) Vec<Prompt>);

impl Prompts {
    /// That of the open ones.
    pub(crate) fn kind(&self) -> Option<PromptKind> {
        self.0.first().map(|prompt| prompt.kind)
    }

    /// Those that can be answered now.
    pub(crate) fn open(&self) -> &[Prompt] {
        let count = match self.kind() {
            None => 0,
            Some(kind) if !kind.is_simultaneous() => 1,
            Some(kind) => self.0.iter().take_while(|prompt| prompt.kind == kind).count(),
        };
        &self.0[..count]
    }

    pub(crate) fn open_for(&self, seat: Seat) -> Option<Prompt> {
        self.open().iter().copied().find(|prompt| prompt.seat == seat)
    }

    /// How many the seat is asked for now by a prompt of this kind.
    pub(crate) fn owed(&self, seat: Seat, kind: PromptKind) -> u8 {
        self.open_for(seat).filter(|prompt| prompt.kind == kind).map_or(0, |prompt| prompt.count)
    }

    pub(crate) fn push(&mut self, prompt: Prompt) {
        self.0.push(prompt);
    }

    /// Ahead of all that are open.
    pub(crate) fn push_first(&mut self, prompt: Prompt) {
        self.0.insert(0, prompt);
    }

    /// Removes the seat's open prompt.
    pub(crate) fn close(&mut self, seat: Seat) {
        if let Some(place) = self.open().iter().position(|prompt| prompt.seat == seat) {
            self.0.remove(place);
        }
    }

    /// One of the pieces that the first prompt asks for has been placed.
    pub(crate) fn count_down(&mut self) {
        match &mut self.0[0].count {
            count @ 2.. => *count -= 1,
            _ => drop(self.0.remove(0)),
        }
    }
}
