//! What keys, touches and wheels are taken to mean.
#![cfg(not(target_arch = "wasm32"))]

mod gesture;
mod keys;
mod repeat;
#[path = "../common/seeded.rs"]
mod seeded;
mod wheel;
