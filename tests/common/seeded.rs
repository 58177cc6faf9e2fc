use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, so that a failure can be run again.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
