//! Flags and wiring.

mod advise;
mod arena;
mod choices;
mod data;
mod flags;
mod operator;
mod ports;
mod readiness;
mod records;
mod replay;
mod server;
mod setup;
mod signals;
mod verify;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

/// A move makes a few hundred small allocations, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "\
Examples:
  hexmoot                               Play at http://127.0.0.1:8080
  hexmoot --listen 0.0.0.0:8080         Let others on your network in
  hexmoot --domain hexmoot.example.org  Open to the public, over HTTPS
  hexmoot setup --seats 4 --seed owl    Deal a fair setup for your own table
  hexmoot serve --help                  List a command's flags

Every flag of serve also works with no command, and has a variable: --listen is HEXMOOT_LISTEN.";

/// A self-hostable online hex strategy game. With no command, it serves.
#[derive(Parser)]
#[command(name = "hexmoot", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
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
    /// Let an account run the site and name moderators
    Operator(operator::RoleFlags),
    /// Print a one-time link with which an account can set a new password
    ResetPassword(operator::ResetFlags),
    /// Print a link with which people can sign up, where that needs an invitation
    Invite(operator::InviteFlags),
    /// Save the data of `serve` in one file, while it runs or not
    Backup(data::backup::Flags),
    /// Make a data folder from a backup
    Restore(data::restore::Flags),
    /// Copy the accounts, matches and live rooms of a stopped `serve` into a cluster
    Transfer(data::transfer::Flags),
    /// Check match records against the rules
    Replay(replay::Flags),
    /// Work out again all that chance decided in match records, from their secrets
    Verify(verify::Flags),
    /// Deal balanced boards and fair starts
    Setup(setup::Flags),
    /// Play bots against each other
    Arena(arena::Flags),
    /// Print a bot's next move for each match record
    Advise(advise::Flags),
    /// Print the completions for a shell
    #[command(
        after_help = "For bash: hexmoot completions bash > ~/.local/share/bash-completion/completions/hexmoot"
    )]
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

fn main() -> ExitCode {
    let cli = Cli::from_arg_matches(&with_short_help().get_matches())
        .unwrap_or_else(|error| error.exit());
    // For Redis, the collector and the provider. The HTTP client would panic without one.
    #[expect(deprecated, reason = "the other provider is a large build of C code")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(flags) => server::serve(flags),
        Command::Gateway(flags) => server::gateway(flags),
        Command::RoomNode(flags) => server::room_node(flags),
        Command::Matchmaker(flags) => server::matchmaker(flags),
        Command::Operator(flags) => operator::set_role(flags),
        Command::ResetPassword(flags) => operator::print_reset_link(flags),
        Command::Invite(flags) => operator::print_invitation(flags),
        Command::Backup(flags) => data::backup::run(flags),
        Command::Restore(flags) => data::restore::run(flags),
        Command::Transfer(flags) => data::transfer::run(flags),
        Command::Replay(flags) => replay::run(flags),
        Command::Verify(flags) => verify::run(flags),
        Command::Setup(flags) => setup::run(flags),
        Command::Advise(flags) => advise::run(flags),
        Command::Arena(flags) => arena::run(flags),
        Command::Completions { shell } => print_completions(shell),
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

/// The first page of help leaves most of `serve`'s fifty flags to that command's own.
fn with_short_help() -> clap::Command {
    Cli::command().mut_args(|flag| {
        let is_everyday = matches!(flag.get_id().as_str(), "listen" | "domain" | "data" | "dev");
        flag.hide(!is_everyday).help_heading(None)
    })
}

fn print_completions(shell: Shell) -> anyhow::Result<()> {
    // Through memory, because the library panics at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "hexmoot", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
