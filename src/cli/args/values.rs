//! Parsers for the values of options: names from a list, times, and numbers that cannot be 0.

use std::ffi::OsStr;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// A parser for a value that the library knows by name, such as an engine. The help and the error
/// messages list the names of `values`.
pub fn one_of<T: Copy + Display + FromStr + Send + Sync>(
    values: &'static [T],
) -> impl TypedValueParser<Value = T> {
    OneOf { values }
}

#[derive(Clone)]
struct OneOf<T: 'static> {
    values: &'static [T],
}

impl<T: Copy + Display + FromStr + Send + Sync> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<T, clap::Error> {
        // The library reads the name, because it accepts more spellings than are listed.
        if let Some(name) = text.to_str()
            && let Ok(value) = name.parse()
        {
            return Ok(value);
        }

        // clap's own parser is used only for its error, which lists the names and suggests one.
        let names = PossibleValuesParser::new(self.values.iter().map(T::to_string));
        let rejected = names.parse_ref(command, argument, text);
        Err(rejected.expect_err("the library reads every name that is listed"))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = self.values.iter().map(T::to_string);
        Some(Box::new(names.map(PossibleValue::from)))
    }
}

/// Reads a time above 0. A number without a unit means seconds.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let duration = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    match duration {
        Some(duration) if !duration.is_zero() => Ok(duration),
        _ => Err("write a time greater than 0, such as 90, 1.5s, 10m or 2h"),
    }
}

/// Reads a number of things that cannot be 0, such as threads.
pub fn at_least_one(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "write a whole number, 1 or more")
}
