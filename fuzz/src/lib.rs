//! What the targets check of every reader.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

/// Reads any text. A refusal must give a cause, and what is accepted must survive being written.
pub fn read<T>(text: &str) -> Option<T>
where
    T: FromStr<Err: Display> + Display + Debug + PartialEq,
{
    checked(text.parse())
}

/// The same for what was read in another way.
pub fn checked<T>(reading: Result<T, T::Err>) -> Option<T>
where
    T: FromStr<Err: Display> + Display + Debug + PartialEq,
{
    let value = reading.inspect_err(|cause| assert_ne!(cause.to_string(), "")).ok()?;
    let written = value.to_string();
    match written.parse::<T>() {
        Ok(again) => assert_eq!(again, value, "it was written as {written:?}"),
        Err(cause) => panic!("{value:?} was written as {written:?}, which is refused: {cause}"),
    }
    Some(value)
}
