//! What a session needs of the engine behind it.

use std::sync::atomic::AtomicBool;

use sholo_guti_rules::{Game, Move};

use super::{Go, Info, OptionSpec, OptionValue};

/// An engine behind UGI. It chooses moves, and the session does the rest of the protocol.
pub trait Player: Send {
    fn name(&self) -> String;

    fn options(&self) -> Vec<OptionSpec> {
        Vec::new()
    }

    /// Sets an option, or changes nothing and returns the reason. The name is spelled as in
    /// [`Player::options`], and the value is one that the option allows.
    fn set_option(&mut self, _name: &str, _value: OptionValue) -> Result<(), String> {
        Ok(())
    }

    /// Clears whatever earlier searches left behind.
    fn new_game(&mut self) {}

    /// Returns a legal move in a game that is not over, however soon a limit is reached or `stop`
    /// is set.
    fn search(
        &mut self,
        game: &Game,
        go: &Go,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move>;
}
