//! XML as a flat run of elements, which is all the structure that a .rif needs.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::record::limits::{MAX_BYTES, ensure_size};
use crate::record::problem::Problem;

pub(super) enum Item<'a> {
    Start(BytesStart<'a>),
    End(String),
    Text(String),
    /// Markup that is not well formed.
    Damaged(Problem),
}

/// The items of a document, each with its line.
pub(super) struct Items<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    line: usize,
    /// The lines are counted up to here.
    counted: usize,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        // Damage in one game must not keep the next from being read.
        let config = reader.config_mut();
        config.check_end_names = false;
        config.allow_unmatched_ends = true;
        config.allow_dangling_amp = true;
        config.expand_empty_elements = true;
        Self {
            text,
            reader,
            line: 1,
            counted: 0,
        }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = (usize, Item<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (line, start) = (self.line, self.counted);
            let event = self.reader.read_event();
            self.counted = (self.reader.buffer_position() as usize).clamp(start, self.text.len());
            let raw = &self.text.as_bytes()[start..self.counted];
            self.line += raw.iter().filter(|&&byte| byte == b'\n').count();
            if let Err(problem) = ensure_size(raw.len(), MAX_BYTES) {
                return Some((line, Item::Damaged(problem)));
            }
            let item = match event {
                Ok(Event::Eof) => return None,
                // A tag with a stray quote or no `>` has swallowed the tags after it.
                Ok(Event::Start(tag)) if tag.contains('<') => Item::Damaged(Problem::unclosed('<')),
                Ok(Event::End(tag)) if tag.contains('<') => Item::Damaged(Problem::unclosed('<')),
                Ok(Event::Start(tag)) => Item::Start(tag),
                Ok(Event::End(tag)) => Item::End(tag.name().as_ref().into()),
                Ok(Event::Text(text)) => Item::Text(text.into_inner().into()),
                Ok(Event::CData(text)) => Item::Text(text.into_inner().into()),
                Ok(Event::GeneralRef(name)) => {
                    let reference = format!("&{};", &*name);
                    Item::Text(unescape(&reference).unwrap_or((&reference).into()).into())
                }
                Ok(_) => continue,
                Err(_) => Item::Damaged(Problem::unclosed('<')),
            };
            return Some((line, item));
        }
    }
}

/// The attributes that have a value, in order.
pub(super) fn attributes(tag: &BytesStart) -> Result<Vec<(String, String)>, Problem> {
    let mut found = Vec::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|_| Problem::unexpected(tag))?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        let value = value.as_deref().unwrap_or(&attribute.value).trim();
        if !value.is_empty() {
            found.push((attribute.key.as_ref().into(), value.into()));
        }
    }
    Ok(found)
}
