//! Flags and wiring.

mod advise;
mod arena;
mod choices;
mod flags;
mod operator;
mod records;
mod replay;
mod server;
mod setup;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

/// A move makes a few hundred small allocations, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A self-hostable online hex strategy game. With no command, it serves.
#[derive(Parser)]
#[command(name = "hexmoot", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: flags::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Run the whole game in one process
    Serve(flags::Serve),
    /// Run a cluster's gateway: the pages, the HTTP API and the WebSockets
    Gateway(flags::Gateway),
    /// Run a cluster's room node, which holds rooms and plays their bots
    RoomNode(flags::RoomNode),
    /// Run a cluster's matchmaker, which lists rooms, runs the queue and feeds spectators
    Matchmaker(flags::Matchmaker),
    /// Let an account read reports, ban accounts, remove maps and close rooms
    Operator(operator::Flags),
    /// Check match records against the rules
    Replay(replay::Flags),
    /// Deal balanced boards and fair starts
    Setup(setup::Flags),
    /// Play bots against each other
    Arena(arena::Flags),
    /// Print a bot's next move for each match record
    Advise(advise::Flags),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(flags) => server::serve(flags),
        Command::Gateway(flags) => server::gateway(flags),
        Command::RoomNode(flags) => server::room_node(flags),
        Command::Matchmaker(flags) => server::matchmaker(flags),
        Command::Operator(flags) => operator::run(flags),
        Command::Replay(flags) => replay::run(flags),
        Command::Setup(flags) => setup::run(flags),
        Command::Advise(flags) => advise::run(flags),
        Command::Arena(flags) => arena::run(flags),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("hexmoot: {error:#}");
            ExitCode::FAILURE
        }
    }
}
