//! Every stored text ends in a fingerprint of itself and its key, so that no changed character is believed.

use crate::rules::fingerprint;

pub fn seal(key: &str, text: &str) -> String {
    format!("{text}#{}", fingerprint(&format!("{key} {text}")))
}

/// The text as it was sealed, if it is whole.
pub fn unseal<'a>(key: &str, sealed: &'a str) -> Option<&'a str> {
    let (text, _) = sealed.rsplit_once('#')?;
    (seal(key, text) == sealed).then_some(text)
}
