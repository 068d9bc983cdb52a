//! A child process that cannot block us and cannot outlive us.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::lines::{self, excerpt};

/// A process that prints more than this ahead of us is made to wait.
const QUEUED_LINES: usize = 256;
/// How long a process gets to exit by itself.
const EXIT_GRACE: Duration = Duration::from_millis(500);

pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    last_error_line: Arc<Mutex<Option<String>>>,
    #[cfg(unix)]
    _group: group::Group,
}

impl Process {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        let group = group::Group::around(&mut command)?;
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn()?;
        let mut stdin = child.stdin.take().expect("stdin is piped");
        let stdout = child.stdout.take().expect("stdout is piped");
        let stderr = child.stderr.take().expect("stderr is piped");

        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write
                .iter()
                .try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        let (read, output) = mpsc::sync_channel(QUEUED_LINES);
        thread::spawn(move || lines::read(stdout).try_for_each(|line| read.send(line)));
        let last_error_line = Arc::new(Mutex::new(None));
        let slot = Arc::clone(&last_error_line);
        thread::spawn(move || {
            lines::read(stderr).for_each(|line| *slot.lock().unwrap() = Some(line))
        });
        Ok(Self {
            child,
            input,
            output,
            last_error_line,
            #[cfg(unix)]
            _group: group,
        })
    }

    /// Never blocks or fails: a process that does not listen shows it by not answering.
    pub fn send(&self, lines: String) {
        let _ = self.input.send(lines);
    }

    /// The next line. Past the deadline there is none, however much the process prints.
    pub fn receive(&self, deadline: Instant) -> Result<String, RecvTimeoutError> {
        let wait = deadline.checked_duration_since(Instant::now());
        self.output
            .recv_timeout(wait.ok_or(RecvTimeoutError::Timeout)?)
    }

    /// Gives the process a moment to close its output, as it does when it exits.
    pub fn await_exit(&self) {
        let deadline = Instant::now() + EXIT_GRACE;
        while self.receive(deadline).is_ok() {}
    }

    /// How a process that has closed its output ended, with its last words.
    pub fn describe_exit(&mut self) -> String {
        let deadline = Instant::now() + EXIT_GRACE;
        let status = loop {
            let status = self.child.try_wait().ok().flatten();
            let stderr_is_read = Arc::strong_count(&self.last_error_line) == 1;
            if status.is_some() && stderr_is_read || Instant::now() > deadline {
                break status;
            }
            thread::sleep(Duration::from_millis(2));
        };
        let how = status.map_or("it closed its output".into(), |status| status.to_string());
        match &*self.last_error_line.lock().unwrap() {
            Some(line) => format!("{how}, after printing {}", excerpt(line)),
            None => how,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
mod group {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// A process group led by a shell that kills the group when its input closes.
    ///
    /// The system closes that pipe however we end, SIGKILL included, and the group takes in
    /// whatever a wrapper script starts.
    pub struct Group(Child);

    impl Group {
        pub fn around(command: &mut Command) -> io::Result<Self> {
            let leader = Command::new("/bin/sh")
                .args(["-c", "read -r line; kill -s KILL 0"])
                .process_group(0)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?;
            command.process_group(leader.id() as i32);
            Ok(Self(leader))
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // Waiting closes the leader's input first.
            let _ = self.0.wait();
        }
    }
}
