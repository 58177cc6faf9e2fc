use fnv::FnvHasher;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::hash::Hasher;

/// Random numbers that follow from a seed, and are the same on every device.
///
/// The generator is a named one and draws only `u32`s, as `StdRng` and `usize` differ by target.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: &str) -> Self {
        Self(Pcg32::seed_from_u64(hash(seed.as_bytes())))
    }

    /// The dice for the `nth` chance event of a game, so that none depends on earlier draws.
    pub fn for_event(seed: u32, nth: usize) -> Self {
        let event = u64::from(seed) << 32 | nth as u64;
        Self(Pcg32::seed_from_u64(hash(&event.to_le_bytes())))
    }

    /// A number for a deal to keep, from which [`Dice::for_event`] later draws.
    pub fn seed(&mut self) -> u32 {
        self.0.random()
    }

    /// One of `0..count`, each equally likely.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    /// The numbers `0..count` in random order. `rand`'s own shuffle may change between versions.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        for last in (1..count).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }
}

/// A short stand-in for a text, stable enough to store.
pub fn fingerprint(text: &str) -> u32 {
    let hash = hash(text.as_bytes());
    (hash ^ hash >> 32) as u32
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}
