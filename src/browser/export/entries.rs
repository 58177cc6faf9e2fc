//! Reads an export's entries one by one, without ever holding the whole file.

use super::{FORMAT, VERSION};
use crate::session::Entry;
use gloo_file::{Blob, futures::read_as_array_buffer};
use js_sys::Uint8Array;
use json_event_parser::{JsonEvent, LowLevelJsonParser, LowLevelJsonParserResult};
use web_sys::{TextDecodeOptions, TextDecoder};

/// Several times the largest photo that the table keeps.
pub const LONGEST_ENTRY_MEGABYTES: usize = 64;
const SLICE: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Empty,
    Unreadable,
    NotJson,
    NotAnExport,
    Newer,
    NoVersion,
    PartMissing,
    NotText,
    EntryTooLong,
}

/// What the parser found, as far as an export can hold it.
enum Token {
    Open,
    Close,
    Key(String),
    Text(String),
    Number(String),
    Other,
}

pub struct Entries {
    file: Blob,
    bytes_read: u64,
    decoder: TextDecoder,
    parser: LowLevelJsonParser,
    text: String,
    /// How much of `text` the parser has had.
    parsed: usize,
    is_ours: bool,
    version: Option<u32>,
    sections: Vec<String>,
    is_in_section: bool,
}

impl Entries {
    pub async fn of(file: Blob) -> Result<Self, FileError> {
        let start = read_as_array_buffer(&file.slice(0, 2)).await.or(Err(FileError::Unreadable))?;
        // An editor may have saved it as UTF-16, and a decoder that streams has to be told.
        let encoding = match Uint8Array::new(&start).to_vec()[..] {
            [] => return Err(FileError::Empty),
            [0xff, 0xfe] => "utf-16le",
            [0xfe, 0xff] => "utf-16be",
            _ => "utf-8",
        };
        let mut entries = Self {
            file,
            bytes_read: 0,
            decoder: TextDecoder::new_with_label(encoding).or(Err(FileError::Unreadable))?,
            parser: LowLevelJsonParser::new(),
            text: String::new(),
            parsed: 0,
            is_ours: false,
            version: None,
            sections: Vec::new(),
            is_in_section: false,
        };
        if matches!(entries.token().await?, Token::Open) { Ok(entries) } else { Err(FileError::NotAnExport) }
    }

    pub fn percent_read(&self) -> u32 {
        (100 * self.bytes_read / self.file.size()) as u32
    }

    /// Nothing at the end of the file.
    pub async fn next(&mut self) -> Result<Option<Entry>, FileError> {
        loop {
            let Token::Key(key) = self.token().await? else {
                if std::mem::take(&mut self.is_in_section) {
                    continue;
                }
                return Ok(None);
            };
            match (key.as_str(), self.token().await?) {
                (_, Token::Text(text)) if self.is_in_section => return Ok(Some((key, text))),
                _ if self.is_in_section => return Err(FileError::NotText),
                ("format", Token::Text(format)) if format == FORMAT => self.is_ours = true,
                ("version", Token::Number(version)) => self.version = version.parse().ok(),
                ("entries" | "local" | "database", Token::Open) => {
                    self.sections.push(key);
                    self.is_in_section = true;
                }
                _ => return Err(self.version().err().unwrap_or(FileError::PartMissing)),
            }
            if self.is_ours && self.version > Some(VERSION) {
                return Err(FileError::Newer);
            }
        }
    }

    /// The format of the entries, which is certain only once they have all been read.
    pub fn version(&self) -> Result<u32, FileError> {
        let has = |name: &str| self.sections.iter().any(|section| section == name);
        match self.version {
            _ if !self.is_ours => Err(FileError::NotAnExport),
            Some(1) if has("local") && has("database") => Ok(1),
            Some(VERSION) if has("entries") => Ok(VERSION),
            Some(1 | VERSION) => Err(FileError::PartMissing),
            _ => Err(FileError::NoVersion),
        }
    }

    async fn token(&mut self) -> Result<Token, FileError> {
        loop {
            let is_ending = self.bytes_read == self.file.size();
            let LowLevelJsonParserResult { consumed_bytes, event } =
                self.parser.parse_next(&self.text.as_bytes()[self.parsed..], is_ending);
            self.parsed += consumed_bytes;
            return Ok(match event {
                Some(Ok(JsonEvent::StartObject)) => Token::Open,
                Some(Ok(JsonEvent::EndObject)) => Token::Close,
                Some(Ok(JsonEvent::ObjectKey(key))) => Token::Key(key.into()),
                Some(Ok(JsonEvent::String(text))) => Token::Text(text.into()),
                Some(Ok(JsonEvent::Number(number))) => Token::Number(number.into()),
                Some(Ok(_)) => Token::Other,
                None if !is_ending => {
                    self.read_more().await?;
                    continue;
                }
                _ => return Err(FileError::NotJson),
            });
        }
    }

    async fn read_more(&mut self) -> Result<(), FileError> {
        self.text.drain(..std::mem::take(&mut self.parsed));
        if self.text.len() > LONGEST_ENTRY_MEGABYTES * 1_000_000 {
            return Err(FileError::EntryTooLong);
        }
        // The parser starts an unfinished text again, so the longer that is, the more is read at once.
        let end = self.file.size().min(self.bytes_read + SLICE + self.text.len() as u64);
        let bytes = read_as_array_buffer(&self.file.slice(self.bytes_read, end))
            .await
            .or(Err(FileError::Unreadable))?;
        let options = TextDecodeOptions::new();
        options.set_stream(true);
        let text = self.decoder.decode_with_buffer_source_and_options(&bytes, &options);
        self.text += &text.or(Err(FileError::Unreadable))?;
        self.bytes_read = end;
        Ok(())
    }
}
