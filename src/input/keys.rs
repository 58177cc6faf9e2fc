//! Which of a game's commands a key stands for, on any keyboard layout.
//!
//! ```
//! use recess::input::keys::{Binding, Key, Keystroke, binding_for};
//!
//! const KEYS: &[Binding<&str>] = &[Binding::new(&[Key::Types('k')], "sinkhole")];
//! let press = |key, code| binding_for(KEYS, &Keystroke::new(key, code)).map(|found| found.command);
//! assert_eq!(press("k", "KeyV"), Some("sinkhole")); // Dvorak
//! assert_eq!(press("t", "KeyK"), None);
//! assert_eq!(press("л", "KeyK"), Some("sinkhole")); // Russian
//! ```

/// The last of Unicode's blocks of Latin letters and accents ends here.
const LAST_LATIN: char = '\u{2ff}';

/// A key as a game asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The key that types this character, in either case.
    Types(char),
    /// The key at this place on the keyboard, by its `code`, whatever it types.
    Place(&'static str),
    /// A key that types nothing, by its name: `Escape`, `ArrowUp`.
    Named(&'static str),
    /// Enter or Space.
    Confirm,
    /// Any key that types a character.
    Any,
}

/// A key as the browser reports it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keystroke {
    /// What it types, or its name.
    pub key: String,
    /// Its place on the keyboard.
    pub code: String,
    pub shift: bool,
}

impl Keystroke {
    pub fn new(key: &str, code: &str) -> Self {
        Self { key: key.into(), code: code.into(), shift: false }
    }

    /// What it types, in lower case. A layout with no Latin letters goes by the key's place.
    pub fn character(&self) -> Option<char> {
        let typed = if self.key.starts_with(|first| first > LAST_LATIN) {
            self.code.strip_prefix("Key").or(self.code.strip_prefix("Digit")).unwrap_or(&self.key)
        } else {
            &self.key
        };
        let mut characters = typed.chars();
        let only = characters.next().filter(|&first| first != ' ' && characters.next().is_none());
        only.map(|only| only.to_ascii_lowercase())
    }

    pub fn is(&self, key: Key) -> bool {
        match key {
            Key::Types(character) => self.character() == Some(character),
            Key::Place(code) => self.code == code,
            Key::Named(name) => self.key == name,
            Key::Confirm => self.key == "Enter" || self.key == " ",
            Key::Any => self.character().is_some(),
        }
    }
}

/// One line of a game's list of keys. Its handler, its buttons and its help all read that list.
#[derive(Clone, Copy, Debug)]
pub struct Binding<C> {
    /// A button shows the first.
    pub keys: &'static [Key],
    pub command: C,
    /// Whether holding the key does it again and again. Otherwise a held key counts once.
    pub repeats: bool,
}

impl<C> Binding<C> {
    pub const fn new(keys: &'static [Key], command: C) -> Self {
        Self { keys, command, repeats: false }
    }

    pub const fn repeating(keys: &'static [Key], command: C) -> Self {
        Self { keys, command, repeats: true }
    }
}

/// The first binding that takes the keystroke.
pub fn binding_for<'a, C>(bindings: &'a [Binding<C>], stroke: &Keystroke) -> Option<&'a Binding<C>> {
    bindings.iter().find(|binding| binding.keys.iter().any(|&key| stroke.is(key)))
}

/// The key that a command's button shows, as `aria-keyshortcuts` writes it.
pub fn shortcut<C: PartialEq>(bindings: &[Binding<C>], command: C) -> Option<String> {
    match *bindings.iter().find(|binding| binding.command == command)?.keys.first()? {
        Key::Types(character) => Some(character.to_ascii_uppercase().into()),
        Key::Place(code) => code.strip_prefix("Key").map(String::from),
        Key::Named(name) => Some(name.into()),
        Key::Confirm => Some("Enter".into()),
        Key::Any => None,
    }
}
