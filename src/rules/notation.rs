//! Deals, moves and results are written as whole numbers between commas.

pub fn number(text: &str) -> Option<u32> {
    text.parse().ok()
}

pub fn list(text: &str) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    for part in text.split(',') {
        numbers.push(number(part)?);
    }
    Some(numbers)
}

/// Exactly `N` numbers.
pub fn numbers<const N: usize>(text: &str) -> Option<[u32; N]> {
    list(text)?.as_slice().try_into().ok()
}

pub fn write(numbers: &[u32]) -> String {
    let mut text = String::new();
    for number in numbers {
        text += &format!("{number},");
    }
    text.pop();
    text
}

/// Splits a move such as `b3,4` into its letter and the rest.
pub fn lettered(word: &str) -> Option<(char, &str)> {
    let mut letters = word.chars();
    Some((letters.next()?, letters.as_str()))
}
