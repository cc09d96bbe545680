//! The options that an engine offers, and the values that they allow.

use std::fmt;

use super::words::{BadLine, Words, quoted};

/// An option as an engine announces it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub name: String,
    pub kind: OptionKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Spin {
        default: i64,
        min: i64,
        max: i64,
    },
    Combo {
        default: String,
        choices: Vec<String>,
    },
    /// A type that only other engines use, with their description of it. It allows any text.
    Other(String),
}

/// A value that its option allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValue {
    Number(i64),
    Text(String),
}

impl OptionSpec {
    /// The name of the option that makes an engine's random choices reproducible.
    pub const SEED: &str = "Seed";

    pub fn spin(name: &str, default: i64, min: i64, max: i64) -> OptionSpec {
        OptionSpec { name: name.to_owned(), kind: OptionKind::Spin { default, min, max } }
    }

    pub fn combo(name: &str, default: &str, choices: &[&str]) -> OptionSpec {
        let (default, choices) =
            (default.into(), choices.iter().map(ToString::to_string).collect());
        OptionSpec { name: name.to_owned(), kind: OptionKind::Combo { default, choices } }
    }

    /// The `Seed` option, where 0 asks for fresh randomness. Other programs hold a spin in 32 bits.
    pub fn seed() -> OptionSpec {
        OptionSpec::spin(OptionSpec::SEED, 0, 0, i32::MAX.into())
    }

    /// Checks a setting against the options offered, and gives the name as the engine spells it.
    /// Letter case matters in neither name nor value.
    pub fn check<'spec>(
        offered: &'spec [OptionSpec],
        name: &str,
        value: &str,
    ) -> Result<(&'spec str, OptionValue), BadLine> {
        let spec = offered.iter().find(|spec| spec.name.eq_ignore_ascii_case(name));
        let OptionSpec { name, kind } =
            spec.ok_or_else(|| BadLine(format!("there is no option {}", quoted(name))))?;
        let allowed = match kind {
            OptionKind::Spin { min, max, .. } => {
                let number = value.parse().ok().filter(|number| (min..=max).contains(&number));
                number.map(OptionValue::Number).ok_or(format!("a whole number from {min} to {max}"))
            }
            OptionKind::Combo { choices, .. } => {
                let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(value));
                choice.cloned().map(OptionValue::Text).ok_or(choices.join(" or "))
            }
            OptionKind::Other(_) => Ok(OptionValue::Text(value.to_owned())),
        };
        let refused = |wanted| BadLine(format!("{name} is {wanted}, not {}", quoted(value)));
        Ok((name, allowed.map_err(refused)?))
    }

    pub(super) fn read(words: &mut Words) -> Result<OptionSpec, BadLine> {
        let name = if words.eat("name") { words.until("type") } else { String::new() };
        if name.is_empty() || !words.eat("type") {
            return Err(BadLine("an option needs a name and a type".into()));
        }
        let description = words.rest();
        Ok(OptionSpec {
            name,
            kind: OptionKind::read(&description).unwrap_or(OptionKind::Other(description)),
        })
    }
}

impl OptionKind {
    fn read(description: &str) -> Option<OptionKind> {
        let mut words = Words::new(description);
        if words.eat("combo") && words.eat("default") {
            let default = words.until("var");
            let choices = std::iter::from_fn(|| words.eat("var").then(|| words.until("var")));
            let choices: Vec<String> = choices.collect();
            // With no choices, it could be set to nothing at all.
            return (!choices.is_empty()).then_some(OptionKind::Combo { default, choices });
        }
        match description.split(' ').collect::<Vec<_>>()[..] {
            ["spin", "default", default, "min", min, "max", max] => {
                let [default, min, max] = [default, min, max].map(|number| number.parse().ok());
                Some(OptionKind::Spin { default: default?, min: min?, max: max? })
            }
            _ => None,
        }
    }
}

impl fmt::Display for OptionSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "name {} type ", self.name)?;
        match &self.kind {
            OptionKind::Spin { default, min, max } => {
                write!(f, "spin default {default} min {min} max {max}")
            }
            OptionKind::Combo { default, choices } => {
                write!(f, "combo default {default} var {}", choices.join(" var "))
            }
            OptionKind::Other(description) => f.write_str(description),
        }
    }
}
