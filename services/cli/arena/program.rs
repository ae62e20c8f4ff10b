//! An outside program in the arena: it reads a view from each line of its input, and answers with a line.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use anyhow::Context;
use hexmoot_bots::arena::{OutsidePlayer, OutsideSeat, OutsideView};
use hexmoot_rules::Move;
use parking_lot::Mutex;

const ANSWER_BYTES_MAX: u64 = 64 * 1024;
/// How long a program has to save what it has learned, once its input has ended.
const EXIT_WAIT: Duration = Duration::from_secs(10);

/// As `--program` gives it.
#[derive(Clone, Debug)]
pub(super) struct NamedCommand {
    pub(super) name: String,
    words: Vec<String>,
}

pub(super) fn named_command(typed: &str) -> anyhow::Result<NamedCommand> {
    let (name, command) = typed.split_once('=').context("write it as NAME=COMMAND")?;
    let words = shlex::split(command).context("the command has a quote that is not closed")?;
    anyhow::ensure!(!name.trim().is_empty() && !words.is_empty(), "write it as NAME=COMMAND");
    Ok(NamedCommand { name: name.trim().to_lowercase(), words })
}

/// It has a process for each match that is in play at once, and each process plays one match after another.
#[derive(Debug)]
pub(super) struct Program {
    command: NamedCommand,
    patience: Duration,
    idle: Mutex<Vec<Process>>,
}

impl Program {
    pub(super) fn new(command: NamedCommand, patience: Duration) -> Program {
        Program { command, patience, idle: Mutex::default() }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        for mut process in self.idle.lock().drain(..) {
            process.input = None;
            // Its output ends as it exits.
            let _ = process.output.recv_timeout(EXIT_WAIT);
        }
    }
}

/// Threads do its reading and writing, so that a program that does neither cannot hang the arena.
#[derive(Debug)]
struct Process {
    child: Child,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
}

impl Process {
    fn start(words: &[String]) -> io::Result<Process> {
        let mut child = Command::new(&words[0])
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((input, views), (answers, output)) =
            (mpsc::channel::<Vec<u8>>(), mpsc::sync_channel(1));
        thread::spawn(move || views.iter().try_for_each(|line| stdin.write_all(&line)));
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            loop {
                let mut line = Vec::new();
                let length = stdout.by_ref().take(ANSWER_BYTES_MAX).read_until(b'\n', &mut line);
                if length.unwrap_or(0) == 0 || answers.send(line).is_err() {
                    return;
                }
            }
        });
        Ok(Process { child, input: Some(input), output })
    }

    /// If it has exited, the next read says so.
    fn send(&self, view: &OutsideView<'_>) {
        let mut line = serde_json::to_vec(view).expect("plain data, into memory");
        line.push(b'\n');
        let _ = self.input.as_ref().map(|input| input.send(line));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

struct Playing<'a> {
    program: &'a Program,
    process: Process,
}

impl OutsidePlayer for Program {
    fn start_match(&self) -> Result<Box<dyn OutsideSeat + '_>, String> {
        let (idle, words) = (self.idle.lock().pop(), &self.command.words);
        let process = idle.map_or_else(|| Process::start(words), Ok);
        let process =
            process.map_err(|error| format!("cannot be started as {}: {error}", words[0]))?;
        Ok(Box::new(Playing { program: self, process }))
    }
}

impl OutsideSeat for Playing<'_> {
    fn choose(&mut self, view: &OutsideView<'_>) -> Result<Move, String> {
        let patience = self.program.patience;
        self.process.send(view);
        let line = self.process.output.recv_timeout(patience).map_err(|why| match why {
            RecvTimeoutError::Timeout => format!(
                "has not answered in {patience:?}: does it flush its output after each line?"
            ),
            RecvTimeoutError::Disconnected => "has exited".to_owned(),
        })?;
        hexmoot_json::from_slice(&line).map_err(|why| {
            let answer = String::from_utf8_lossy(&line);
            format!("has answered \"{:.80}\", which is not a move: {why}", answer.trim())
        })
    }

    fn end_match(self: Box<Self>, view: &OutsideView<'_>) {
        self.process.send(view);
        self.program.idle.lock().push(self.process);
    }
}
