//! Sampling and shuffling are ours, so that no library upgrade changes a shared board or an old
//! proof of the dice.

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};

/// One of the ChaCha20 streams of a key, read as little-endian 32-bit words.
#[derive(Clone, Debug)]
pub struct Stream(ChaCha20Rng);

impl Stream {
    pub fn new(key: [u8; 32], stream: u64) -> Stream {
        let mut generator = ChaCha20Rng::from_seed(key);
        generator.set_stream(stream);
        Stream(generator)
    }

    /// Goes on from where [`words_read`](Self::words_read) said that a stream stood.
    pub fn resume(key: [u8; 32], stream: u64, words_read: u64) -> Stream {
        let mut resumed = Stream::new(key, stream);
        resumed.0.set_word_pos(words_read.into());
        resumed
    }

    pub fn words_read(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    /// A number from 0 to `bound - 1`, each as likely as any other.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Words past the last whole multiple of the bound would favour small results.
        let fair_words = (1_u64 << 32) / u64::from(bound) * u64::from(bound);
        loop {
            let word = self.0.next_u32();
            if u64::from(word) < fair_words {
                return word % bound;
            }
        }
    }

    /// Fisher-Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
