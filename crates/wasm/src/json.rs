//! Writes answers as JSON. A serialiser would double the download of the rules.

use std::fmt::Write;

use sholo_guti_rules::{Move, Point, Position, Reason, Side};

pub trait Json {
    fn write(&self, json: &mut String);
}

/// Declares structs that are written as objects, with their fields' names in camel case. In
/// tests, `types` gives their TypeScript.
macro_rules! objects {
    ($(
        $(#[doc = $doc:literal])*
        struct $name:ident { $($(#[doc = $field_doc:literal])* $field:ident: $type:ty,)* }
    )*) => {
        $(
            $(#[doc = $doc])*
            #[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
            pub struct $name { $($(#[doc = $field_doc])* pub $field: $type,)* }

            impl crate::json::Json for $name {
                fn write(&self, json: &mut String) {
                    crate::json::write_object(&[$((stringify!($field), &self.$field)),*], json);
                }
            }
        )*

        #[cfg(test)]
        pub fn types() -> String {
            [$(crate::typescript::declaration::<$name>()),*].concat()
        }
    };
}

pub fn write_object(fields: &[(&str, &dyn Json)], json: &mut String) {
    json.push('{');
    for (index, (name, value)) in fields.iter().enumerate() {
        json.push_str(if index == 0 { "\"" } else { ",\"" });
        let mut capital = false;
        for letter in name.strip_prefix("r#").unwrap_or(name).bytes() {
            if letter != b'_' {
                json.push(char::from(if capital { letter.to_ascii_uppercase() } else { letter }));
            }
            capital = letter == b'_';
        }
        json.push_str("\":");
        value.write(json);
    }
    json.push('}');
}

/// A value that passes to or from the client as a string: its notation, or its code.
#[derive(Clone, Copy)]
pub struct Text<T>(pub T);

/// Wraps each item in [`Text`].
pub fn texts<T: Copy>(items: &[T]) -> Vec<Text<T>> {
    items.iter().copied().map(Text).collect()
}

/// For values whose text needs no escaping.
macro_rules! json_by_format {
    ($($type:ty: |$value:ident| $($format:expr),+;)*) => {$(
        impl Json for $type {
            fn write(&self, json: &mut String) {
                let $value = self;
                // Writing to a string cannot fail.
                let _ = write!(json, $($format),+);
            }
        }
    )*};
}

json_by_format! {
    bool: |value| "{}", value;
    i32: |value| "{}", value;
    u32: |value| "{}", value;
    Text<Move>: |text| "\"{}\"", text.0;
    Text<Point>: |text| "\"{}\"", text.0;
    Text<Position>: |text| "\"{}\"", text.0;
    Text<Reason>: |text| "\"{}\"", text.0.code();
    Text<Side>: |text| "\"{}\"", text.0.code();
}

impl Json for str {
    fn write(&self, json: &mut String) {
        json.push('"');
        for c in self.chars() {
            match c {
                '"' | '\\' | ..' ' => json.push_str(&format!("\\u{:04x}", u32::from(c))),
                _ => json.push(c),
            }
        }
        json.push('"');
    }
}

impl Json for String {
    fn write(&self, json: &mut String) {
        self.as_str().write(json);
    }
}

impl Json for () {
    fn write(&self, json: &mut String) {
        json.push_str("null");
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, json: &mut String) {
        match self {
            Some(value) => value.write(json),
            None => ().write(json),
        }
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, json: &mut String) {
        json.push('[');
        for (index, item) in self.iter().enumerate() {
            json.push_str(if index == 0 { "" } else { "," });
            item.write(json);
        }
        json.push(']');
    }
}
