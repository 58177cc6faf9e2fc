//! Saves hold deals, moves and results as whole numbers between commas.

/// The text is not what a save would hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

pub fn number(text: &str) -> Result<u32, Unreadable> {
    text.parse().or(Err(Unreadable))
}

pub fn list(text: &str) -> Result<Vec<u32>, Unreadable> {
    text.split(',').map(number).collect()
}

/// Exactly `N` numbers.
pub fn numbers<const N: usize>(text: &str) -> Result<[u32; N], Unreadable> {
    list(text)?.as_slice().try_into().or(Err(Unreadable))
}

pub fn write(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

/// Splits a move such as `b3,4` into its letter and the rest.
pub fn lettered(word: &str) -> Result<(char, &str), Unreadable> {
    let mut letters = word.chars();
    Ok((letters.next().ok_or(Unreadable)?, letters.as_str()))
}

/// Splits text at the first `separator`, which must be there.
pub fn split(text: &str, separator: char) -> Result<(&str, &str), Unreadable> {
    text.split_once(separator).ok_or(Unreadable)
}
