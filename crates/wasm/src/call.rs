//! How the client calls a module. `web/src/platform/rules/call.ts` is the other end.
//!
//! The client sizes the one buffer with [`buffer`], and writes each argument as its length in four
//! bytes and then its text. It calls an export, and reads back as many bytes as that returned:
//! JSON if the number is positive, and an error's message if it is negative.

use std::cell::RefCell;

use crate::{argument::Argument, json::Json};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Exports the module's functions that have these signatures, less the `Result`. In tests,
/// `calls` gives the TypeScript interface of that name.
macro_rules! exports {
    ($interface:ident: $(
        $(#[doc = $doc:literal])*
        fn $name:ident($($argument:ident: $type:ty),*) -> $answer:ty;
    )*) => {
        $(const _: () = {
            #[unsafe(export_name = stringify!($name))]
            extern "C" fn export() -> isize {
                crate::call::answer::<$answer>(|_arguments| $name($(_arguments.take::<$type>()?),*))
            }
        };)*

        #[cfg(test)]
        pub fn calls() -> String {
            use crate::typescript::{interface, method, name_of};
            interface(stringify!($interface), &[$(method(
                &[$($doc),*],
                stringify!($name),
                &[$((stringify!($argument), name_of::<$type>())),*],
                name_of::<$answer>(),
            )),*])
        }
    };
}

/// Makes the buffer `len` bytes long, keeping what fits, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(len: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(len, 0);
        buffer.as_mut_ptr()
    })
}

/// The arguments of a call that are still to be read.
pub struct Arguments<'a>(&'a [u8]);

impl Arguments<'_> {
    pub fn take<T: Argument>(&mut self) -> Result<T> {
        T::read(self.take_bytes().ok_or("an argument is missing")?)
    }

    fn take_bytes(&mut self) -> Option<&[u8]> {
        let (length, rest) = self.0.split_first_chunk()?;
        let (bytes, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        self.0 = rest;
        Some(bytes)
    }
}

/// Replaces the arguments in the buffer with the function's answer.
pub fn answer<T: Json>(function: impl FnOnce(&mut Arguments) -> Result<T>) -> isize {
    let arguments = BUFFER.take();
    write(function(&mut Arguments(&arguments)).map(|answer| {
        let mut json = String::new();
        answer.write(&mut json);
        json
    }))
}

fn write(answer: Result<String>) -> isize {
    let (text, sign) = answer.map_or_else(|error| (error.to_string(), -1), |json| (json, 1));
    let length = text.len().cast_signed();
    BUFFER.set(text.into_bytes());
    sign * length
}
