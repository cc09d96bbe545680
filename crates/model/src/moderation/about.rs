//! Who runs the site, as its pages tell everybody.

const LONGEST: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    pub operator: Option<String>,
    /// How to reach them.
    pub contact: Option<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name and a contact have at most {LONGEST} characters each, and no control characters")]
pub struct AboutFault;

impl About {
    /// Reads both with single spaces. An empty one stands for none.
    pub fn typed(operator: &str, contact: &str) -> Result<About, AboutFault> {
        let read = |typed| super::one_line(typed, LONGEST).ok_or(AboutFault);
        let given = |text: String| Some(text).filter(|text| !text.is_empty());
        Ok(About { operator: given(read(operator)?), contact: given(read(contact)?) })
    }

    /// This, with `other` for whatever it leaves out.
    pub fn or(self, other: About) -> About {
        About {
            operator: self.operator.or(other.operator),
            contact: self.contact.or(other.contact),
        }
    }
}
