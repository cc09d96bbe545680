//! Whether a person has started the program at a desktop, and what they then need: a browser, and
//! a window that stays until they have read it.

use std::{
    env,
    io::{self, IsTerminal, Write},
    path::Path,
};

/// macOS and Windows have a desktop wherever they have a terminal that is not remote.
const HAS_DISPLAY_SERVER: bool = cfg!(all(unix, not(target_os = "macos")));

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Whether this machine's screen is in front of whoever started the program.
fn has_screen() -> bool {
    let is_remote = ["SSH_CONNECTION", "SSH_TTY", "CI"].into_iter().any(is_set);
    // Whatever a service starts inherits the variable, so only its value tells.
    let is_service = env::var("SYSTEMD_EXEC_PID") == Ok(std::process::id().to_string());
    let is_marked =
        ["/.dockerenv", "/run/.containerenv"].iter().any(|mark| Path::new(mark).exists());
    // A container may be lent a display. It has a browser only if it holds a whole desktop.
    let is_container = (is_marked || is_set("container")) && !is_set("XDG_CURRENT_DESKTOP");
    let has_display = !HAS_DISPLAY_SERVER || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    has_display && !is_remote && !is_service && !is_container
}

/// Scripts, tests and services have no terminal.
pub fn is_present() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && has_screen()
}

/// Typing the program's name alone counts too.
pub fn is_double_click() -> bool {
    env::args_os().len() == 1 && is_present()
}

/// Opens a page in a browser that outlives the program's window. Returns whether that seems to have worked.
pub fn open(page: &str) -> bool {
    let opened = open::that_detached(page);
    // The error is left out, since it quotes the page, which may be the secret link.
    opened.inspect_err(|_| tracing::warn!("no browser could be opened")).is_ok()
}

/// Linux's file managers run a program with no window, where it could be neither read nor stopped.
/// So it starts again in a terminal, if there is one.
pub fn move_to_a_window() {
    #[cfg(all(unix, not(target_os = "macos")))]
    {
        use std::{os::unix::process::CommandExt, process::Command};

        /// Each with what comes before the program to run.
        const TERMINALS: [&[&str]; 7] = [
            &["xdg-terminal-exec"],
            &["x-terminal-emulator", "-e"],
            &["ptyxis", "--"],
            &["gnome-terminal", "--"],
            &["konsole", "-e"],
            &["xfce4-terminal", "-x"],
            &["xterm", "-e"],
        ];
        // A shell in a terminal leaves TERM to what it starts, with `nohup` or a pipe too.
        let is_from_shell = env::var("TERM").is_ok_and(|term| term != "dumb");
        let has_settings = env::args_os().len() > 1
            || env::vars_os().any(|(name, _)| name.as_encoded_bytes().starts_with(b"GUTI_"));
        let is_from_file_manager = is_set("XDG_CURRENT_DESKTOP") && !is_from_shell && !has_settings;
        if is_from_file_manager
            && !io::stdout().is_terminal()
            && has_screen()
            && let Ok(program) = env::current_exe()
        {
            for words in TERMINALS {
                // It returns only if there is no such terminal.
                let _ = Command::new(words[0]).args(&words[1..]).arg(&program).exec();
            }
        }
    }
}

/// Waits for Enter, if the window would close with the program and take its last words along.
pub fn keep_window_open() {
    // With a shell in the window, the shell leads the session. In a container the leader may be
    // outside, and its id is then 0, which rustix cannot hold.
    #[cfg(unix)]
    let is_own_window = nix::unistd::getsid(None) == Ok(nix::unistd::getpid());
    #[cfg(not(unix))]
    let is_own_window = true;
    if is_own_window && is_double_click() {
        let _ = writeln!(io::stderr(), "Press Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
