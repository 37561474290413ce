//! Tries Nostr relays with QBF's own client. See `docs/relays.md`.

#[cfg(not(target_arch = "wasm32"))]
mod check;
#[cfg(not(target_arch = "wasm32"))]
mod device;
#[cfg(not(target_arch = "wasm32"))]
mod pair;
#[cfg(not(target_arch = "wasm32"))]
mod trials;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use clap::Parser;
    use qbf::online::{Invitation, RelayUrl, Relays};

    /// Tries Nostr relays with QBF's own client.
    #[derive(Parser)]
    enum Command {
        /// Try each relay's lobby, play a whole 3+2 game through it at a player's pace, and print its invitation.
        Check {
            /// The relays, or else those of assets/relays.txt.
            relays: Vec<RelayUrl>,
        },
        /// Say whether each relay still has the game that `check` played.
        Read {
            /// A file with what `check` printed.
            report: std::path::PathBuf,
        },
        /// Play through the relays that `scripts/trials` has started.
        Trials {
            pace: trials::Pace,
            /// Each relay's address by its name, as JSON.
            relays: String,
        },
    }

    let results = match Command::parse() {
        Command::Check { relays } => {
            let urls = if relays.is_empty() { Relays::public().urls().to_vec() } else { relays };
            side_by_side(&urls, RelayUrl::to_string, check::play)
        }
        Command::Read { report } => {
            let text = std::fs::read_to_string(report).inspect_err(|cause| eprintln!("{cause}")).unwrap_or_default();
            let invitations: Vec<Invitation> = text.lines().filter_map(|line| line.parse().ok()).collect();
            side_by_side(&invitations, |invitation| invitation.relays().to_string(), check::read)
        }
        Command::Trials { pace, relays } => {
            let urls = serde_json::from_str(&relays).inspect_err(|cause| eprintln!("{cause}")).unwrap_or_default();
            side_by_side(&trials::TRIALS, |(name, _)| name.to_string(), |(name, _)| trials::trial(name, &urls, pace))
        }
    };
    if results.is_empty() {
        eprintln!("There is no invitation to read.");
    }
    u8::from(results.is_empty() || results.contains(&false)).into()
}

/// Tries every item at once, prints a line for each, and returns whether each passed.
#[cfg(not(target_arch = "wasm32"))]
fn side_by_side<T: Sync>(
    items: &[T],
    name: impl Fn(&T) -> String,
    attempt: impl Fn(&T) -> Result<String, String> + Sync,
) -> Vec<bool> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(|| attempt(item))).collect();
        let results = threads.into_iter().map(|thread| thread.join().unwrap_or(Err("it panicked".into())));
        let report = |(item, result): (&T, Result<String, String>)| {
            match &result {
                Ok(figures) => println!("{}: ok, {figures}", name(item)),
                Err(fault) => println!("{}: FAILED, {fault}", name(item)),
            }
            result.is_ok()
        };
        items.iter().zip(results).map(report).collect()
    })
}

#[cfg(target_arch = "wasm32")]
fn main() {}
