//! JSON objects, written where their values are at hand.

use queensat::Solution;
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

/// Its fields keep their order, and its numbers all of their 128 bits.
#[derive(Default)]
pub struct Object(Vec<(String, Box<RawValue>)>);

/// An [`Object`] with these fields.
macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {
        crate::json::Object::default()$(.with(stringify!($key), $value))*
    };
}

impl Object {
    pub fn with(mut self, key: &str, value: impl Serialize) -> Self {
        self.0.push((
            key.into(),
            to_raw_value(&value).expect("every key is a string"),
        ));
        self
    }

    /// Leaves the field out if it has no value.
    pub fn with_some(self, key: &str, value: Option<impl Serialize>) -> Self {
        value
            .into_iter()
            .fold(self, |object, value| object.with(key, value))
    }

    pub fn and(mut self, more: Object) -> Self {
        self.0.extend(more.0);
        self
    }
}

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// An array whose items are made one at a time, since millions at once would take gigabytes.
pub struct Array<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Array<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// The columns of `board`, from 1.
pub fn vector(board: &Solution) -> Vec<usize> {
    board.columns().map(|column| column + 1).collect()
}
