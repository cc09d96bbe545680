//! Reads the arguments of calls. All but a file come as text, in the rules' notation.

use std::{error::Error, str::FromStr};

use crate::{call::Result, json::Text};

pub trait Argument: Sized {
    fn read(bytes: &[u8]) -> Result<Self>;
}

/// The contents of a file.
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Uint8Array"))]
pub struct Bytes(pub Vec<u8>);

impl Argument for Bytes {
    fn read(bytes: &[u8]) -> Result<Bytes> {
        Ok(Bytes(bytes.to_vec()))
    }
}

impl Argument for String {
    fn read(bytes: &[u8]) -> Result<String> {
        Ok(str::from_utf8(bytes)?.to_owned())
    }
}

impl Argument for u32 {
    fn read(bytes: &[u8]) -> Result<u32> {
        Ok(str::from_utf8(bytes)?.parse().map_err(|_| "a whole number was expected")?)
    }
}

impl<T: FromStr<Err: Error + 'static>> Argument for Text<T> {
    fn read(bytes: &[u8]) -> Result<Text<T>> {
        Ok(Text(str::from_utf8(bytes)?.parse()?))
    }
}

/// No text stands for `None`.
impl<T: Argument> Argument for Option<T> {
    fn read(bytes: &[u8]) -> Result<Option<T>> {
        (!bytes.is_empty()).then(|| T::read(bytes)).transpose()
    }
}

/// Each item ends with a NUL.
impl<T: Argument> Argument for Vec<T> {
    fn read(bytes: &[u8]) -> Result<Vec<T>> {
        let items = bytes.split_inclusive(|&byte| byte == 0);
        items.map(|item| T::read(item.strip_suffix(&[0]).unwrap_or(item))).collect()
    }
}
