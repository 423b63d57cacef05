//! Building the objects that `--json` prints.
//!
//! A command writes `object! { n: 8, count: 92 }` at the place where it has the values, and needs
//! no struct for each shape. Unlike with `serde_json::json!`, the fields keep their order, and
//! numbers keep all of their 128 bits.

use queensat::Solution;
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

/// A JSON object. Each value is turned into text when it is added.
#[derive(Default)]
pub struct Object {
    fields: Vec<(String, Box<RawValue>)>,
}

/// Makes an [`Object`] from a list of `key: value` pairs.
macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {
        crate::cli::io::json::Object::default()$(.with(stringify!($key), $value))*
    };
}
pub(crate) use object;

impl Object {
    /// Adds a field. A `value` of `None` is written as `null`.
    pub fn with(mut self, key: &str, value: impl Serialize) -> Self {
        let value = to_raw_value(&value).expect("every key is a string");
        self.fields.push((key.into(), value));
        self
    }

    /// Adds a field if there is a `value`, and otherwise leaves the field out.
    pub fn with_some(self, key: &str, value: Option<impl Serialize>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    /// Adds all fields of `more`.
    pub fn and(mut self, more: Object) -> Self {
        self.fields.extend(more.fields);
        self
    }
}

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.fields.iter().map(|(key, value)| (key, value)))
    }
}

/// A JSON array whose items come from an iterator. They are made one at a time, because millions
/// of objects at once would take gigabytes.
pub struct Array<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Array<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// A board as JSON shows it: the column of each row's queen, counted from 1.
pub fn vector(board: &Solution) -> Vec<usize> {
    board.columns().map(|column| column + 1).collect()
}
