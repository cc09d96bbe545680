//! The rules of T-3 Sholo Guti.
