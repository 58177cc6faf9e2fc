//! All that the home page says.

pub const TITLE: &str = "Recess: small garden games";
pub const HEADING: &str = "Come out to play";
pub const PITCH: &str =
    "Small garden games. No adverts and no account, and every move is saved on this device.";

pub fn in_progress(mode: Option<String>) -> String {
    mode.map_or("In progress".into(), |mode| format!("In progress · {mode}"))
}

pub fn daily(is_done: bool) -> &'static str {
    if is_done { "Today's daily: done" } else { "Today's daily: to play" }
}
