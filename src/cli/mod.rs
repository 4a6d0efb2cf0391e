//! The command line. Each subcommand is a module with its `Args`.

mod attack;
mod backup;
pub mod config;
mod database;
mod discord;
mod doctor;
mod karma;
mod odds;
mod playground;
mod process;
mod registration;
mod restore;
mod roll;
mod serve;
mod setup;
mod sheet;
mod user_data;
mod verify;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "tablekeep", version, about)]
enum Subcommand {
    /// Migrate the database, then answer Discord
    Serve(serve::Args),
    /// Try everything in a browser, against a local stand-in for Discord
    Playground(playground::Args),
    /// Register the commands and the address with Discord, and print the invite link
    Setup(setup::Args),
    /// Check the settings, the database and Discord, and say how to mend what is wrong
    Doctor(doctor::Args),
    /// Save all data in a dated file
    Backup(backup::Args),
    /// Replace all data with that of a backup
    Restore(restore::Args),
    /// Delete all that is stored about a user, as their /forget would
    Forget(user_data::Args),
    /// Print the copy of a user's data that /forget offers them
    Export(user_data::Args),
    /// Print the JSON with which the commands are registered
    Commands,
    /// Simulate what each default of karma does to a player's dice
    Karma(karma::Args),
    /// Roll dice
    Roll(roll::Args),
    /// Work out the chances of a roll
    Odds(odds::Args),
    /// Settle attacks between two sheets
    Attack(attack::Args),
    /// Show what a character file imports as
    Sheet(sheet::Args),
    /// Check the proof of a sealed table
    Verify(verify::Args),
}

/// Runs the subcommand that the process was started with.
pub fn run() -> ExitCode {
    let result = match Subcommand::parse() {
        Subcommand::Serve(args) => args.run(),
        Subcommand::Playground(args) => args.run(),
        Subcommand::Attack(args) => args.run(),
        Subcommand::Karma(args) => args.run(),
        Subcommand::Setup(args) => args.run(),
        Subcommand::Doctor(args) => args.run(),
        Subcommand::Backup(args) => args.run(),
        Subcommand::Restore(args) => args.run(),
        Subcommand::Forget(args) => args.forget(),
        Subcommand::Export(args) => args.export(),
        Subcommand::Commands => {
            print(format!("{:#}", discord::registration(Default::default(), None)))
        }
        Subcommand::Roll(args) => args.run(),
        Subcommand::Odds(args) => args.run(),
        Subcommand::Sheet(args) => args.run(),
        Subcommand::Verify(args) => args.run(),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    writeln!(std::io::stderr(), "error: {error:#}").ok();
    ExitCode::FAILURE
}

/// Fails unless the answer is yes.
fn confirm(warning: String) -> anyhow::Result<()> {
    write!(std::io::stderr(), "{warning}\nGo on? [y/N] ")?;
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer)?;
    let agrees = ["y", "yes", "j", "ja"].contains(&answer.trim().to_lowercase().as_str());
    anyhow::ensure!(agrees, "nothing was changed. Answer yes, or pass --yes");
    Ok(())
}

/// Like `println!`, which would panic when the reader of a pipe has had enough.
fn print(text: impl std::fmt::Display) -> anyhow::Result<()> {
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
