//! Short synthesised sounds.

use super::clock;
use gloo_timers::callback::Timeout;
use std::cell::{Cell, OnceCell};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// Milliseconds from the start of the last sound.
const REST_AFTER: u32 = 1500;

/// A tone that slides between two pitches, in hertz, over so many milliseconds.
pub struct Note(u16, u16, u16);

pub struct Sound(OscillatorType, &'static [Note]);

pub const STEP: Sound = Sound(OscillatorType::Sine, &[Note(260, 330, 60)]);
pub const SNAP: Sound = Sound(OscillatorType::Triangle, &[Note(900, 500, 35), Note(620, 740, 70)]);
pub const MISS: Sound = Sound(OscillatorType::Triangle, &[Note(190, 110, 110), Note(330, 440, 130)]);
pub const CRASH: Sound = Sound(OscillatorType::Sawtooth, &[Note(210, 50, 90), Note(120, 35, 170)]);
pub const RUMBLE: Sound = Sound(OscillatorType::Triangle, &[Note(420, 50, 420)]);
pub const WIN: Sound = Sound(
    OscillatorType::Triangle,
    &[Note(440, 440, 100), Note(587, 587, 100), Note(554, 554, 100), Note(740, 880, 340)],
);
pub const LOSS: Sound =
    Sound(OscillatorType::Triangle, &[Note(311, 294, 170), Note(233, 220, 170), Note(247, 110, 380)]);

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static REST: Cell<Option<Timeout>> = const { Cell::new(None) };
}

pub fn play(sound: &'static Sound) {
    // Opening the audio device is slow, and the move must show first.
    clock::after_paint(move || {
        AUDIO.with(|audio| {
            if let Some(audio) = audio.get_or_init(|| AudioContext::new().ok()) {
                _ = schedule(audio, sound);
            }
        });
    });
}

fn schedule(audio: &AudioContext, Sound(wave, notes): &Sound) -> Result<(), JsValue> {
    _ = audio.resume()?;
    let mut start = audio.current_time();
    for &Note(from, to, milliseconds) in *notes {
        let end = start + f64::from(milliseconds) / 1000.0;
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.set_type(*wave);
        tone.frequency()
            .set_value_at_time(from.into(), start)?
            .exponential_ramp_to_value_at_time(to.into(), end)?;
        volume.gain().set_value_at_time(0.16, start)?.exponential_ramp_to_value_at_time(0.004, end)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
        start = end;
    }
    // A running context keeps the audio thread busy, and an idle page should be idle.
    let audio = audio.clone();
    REST.set(Some(Timeout::new(REST_AFTER, move || _ = audio.suspend())));
    Ok(())
}
