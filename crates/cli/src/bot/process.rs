//! An engine's process, as lines in and lines out.

use std::{
    ffi::OsString,
    io::{self, BufRead, BufReader, Read, Write},
    iter,
    process::{Child, Command, Stdio},
    thread,
};

use tokio::sync::mpsc;

use super::TOKEN_VARIABLE;

/// In bytes. A longer line is read in parts, so that an engine cannot fill the memory.
const LONGEST_LINE: u64 = 1 << 16;

/// Dropping it kills the process, and on Unix whatever that has started.
pub struct Process {
    child: Child,
    input: mpsc::UnboundedSender<String>,
    output: mpsc::Receiver<String>,
}

impl Process {
    pub fn spawn(program: &OsString, arguments: &[OsString]) -> io::Result<Process> {
        let mut command = Command::new(program);
        command.args(arguments).env_remove(TOKEN_VARIABLE);
        // In a group of its own, it does not get the terminal's Ctrl-C before the bot does.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut stdin, stdout) = pipes.expect("both are piped");

        // Either pipe can block for as long as the engine likes, so each has a thread.
        let (input, mut to_write) = mpsc::unbounded_channel::<String>();
        thread::spawn(move || {
            iter::from_fn(|| to_write.blocking_recv())
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (read, output) = mpsc::channel(64);
        thread::spawn(move || lines(stdout).try_for_each(|line| read.blocking_send(line)));
        Ok(Process { child, input, output })
    }

    /// A process that has ended is noticed by [`Process::read_line`].
    pub fn write_line(&self, line: impl ToString) {
        let _ = self.input.send(line.to_string() + "\n");
    }

    /// Returns None once the process has closed its output.
    pub async fn read_line(&mut self) -> Option<String> {
        self.output.recv().await
    }
}

fn lines(output: impl Read) -> impl Iterator<Item = String> {
    let mut output = BufReader::new(output);
    iter::from_fn(move || {
        let mut line = Vec::new();
        let length = output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned())
    })
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
