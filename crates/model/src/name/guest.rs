//! A guest's name as the screens show it.

use super::{NameKey, tidy};
use crate::paper_code::latin_digit;

/// The word for a guest in each of the site's languages.
const GUEST: [&str; 3] = ["guest", "অতিথি", "मेहमान"];

/// The stored name of the guest who is shown as `typed`, in any language.
pub fn guest_name(typed: &str) -> Option<String> {
    let key = NameKey::of(&tidy(typed));
    let number = GUEST.iter().find_map(|word| key.as_str().strip_prefix(word))?;
    let digits: String = number.chars().filter(|c| !" #".contains(*c)).map(latin_digit).collect();
    digits.parse::<u32>().ok().map(|number| format!("Guest #{number}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_is_known_as_each_language_shows_them() {
        for shown in
            ["Guest 2219257", " guest #2219257", "অতিথি ২২১৯২৫৭", "অতিথি 2219257", "मेहमान 2219257"]
        {
            assert_eq!(guest_name(shown).unwrap(), "Guest #2219257", "{shown}");
        }
        assert_eq!(["Guest", "Mita 2219257", "Guests 1"].map(guest_name), [None, None, None]);
    }
}
