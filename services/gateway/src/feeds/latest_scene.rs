//! The newest frame of a feed, in each form that its sockets need. Each form is made once.

use bytes::Bytes;
use hexmoot_cluster::PartialScene;
use hexmoot_protocol::patch;

pub(crate) struct LatestScene {
    /// From 1.
    pub(crate) version: u64,
    pub(crate) whole: Bytes,
    partial: Option<PartialScene>,
    /// With the frame that each builds on. Sockets that skip scenes leave only a few of those.
    patches: Vec<(FrameId, Bytes)>,
}

/// What a socket was last sent.
#[derive(Default)]
pub(crate) struct LastSent {
    id: FrameId,
    static_id: Option<u64>,
    /// The frame itself, for a socket that takes patches.
    base: Option<Bytes>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct FrameId {
    version: u64,
    is_partial: bool,
}

impl LastSent {
    pub(crate) fn nothing(takes_patches: bool) -> LastSent {
        LastSent { base: takes_patches.then(Bytes::new), ..LastSent::default() }
    }
}

impl LatestScene {
    pub(crate) fn new(version: u64, whole: Bytes, partial: Option<PartialScene>) -> LatestScene {
        LatestScene { version, whole, partial, patches: Vec::new() }
    }

    pub(crate) fn is_news_to(&self, held: &LastSent) -> bool {
        self.version != held.id.version
    }

    /// Gives the message that brings a socket up to date, and counts it as sent.
    pub(crate) fn message_for(&mut self, held: &mut LastSent) -> &[u8] {
        let partial = self.partial.as_ref();
        let fitting = partial.filter(|partial| held.static_id == Some(partial.static_id));
        let frame = fitting.map_or(&self.whole, |partial| &partial.frame);
        let id = FrameId { version: self.version, is_partial: fitting.is_some() };
        let base_id = std::mem::replace(&mut held.id, id);
        held.static_id = partial.map(|partial| partial.static_id);
        let Some(base) = held.base.as_mut().map(|base| std::mem::replace(base, frame.clone()))
        else {
            return frame;
        };
        let place = self.patches.iter().position(|(id, _)| *id == base_id).unwrap_or_else(|| {
            self.patches.push((base_id, patch::first_part(&base, frame).into()));
            self.patches.len() - 1
        });
        &self.patches[place].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patches_give_each_socket_its_own_frames_whichever_scenes_it_skips() {
        let mut random = fastrand::Rng::with_seed(1);
        let join = || (LastSent::nothing(true), LastSent::nothing(false), patch::Reader::default());
        let (mut sockets, mut static_id) = (Vec::new(), 0);
        for version in 1..300 {
            static_id += u64::from(random.u8(..10) == 0);
            let state = Vec::from_iter((0..40).map(|place| (place, version / (place + 1))));
            let frame = format!("{state:?}").into();
            let whole = format!("room {static_id}, {state:?}").into();
            let mut scene =
                LatestScene::new(version, whole, Some(PartialScene { static_id, frame }));
            sockets.extend(random.bool().then(join));
            for (patched, plain, reader) in sockets.iter_mut().filter(|_| random.bool()) {
                let frame = reader.read(scene.message_for(patched)).unwrap().into_owned();
                assert_eq!(frame, scene.message_for(plain));
            }
        }
    }
}
