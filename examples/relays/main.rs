//! Checks relays for what online play needs, or measures one on this machine. See `docs/online.md`.

#[cfg(not(target_arch = "wasm32"))]
mod device;
#[cfg(not(target_arch = "wasm32"))]
mod trials;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use clap::Parser;
    use qbf::online::{RelayUrl, Relays};

    /// Tries Nostr relays with QBF's own client.
    #[derive(Parser)]
    enum Command {
        /// Play two moves through each relay, and say whether it passes them on and keeps them.
        Check {
            /// The relays, or else those of assets/relays.txt.
            relays: Vec<RelayUrl>,
        },
        /// Play random 9×9 games at once through a relay on this machine, and count the traffic.
        Load {
            /// The port of `scripts/relay`.
            port: u16,
            #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=200))]
            games: u16,
        },
    }

    let results = match Command::parse() {
        Command::Check { relays } => {
            let urls = if relays.is_empty() { Relays::public().urls().to_vec() } else { relays };
            urls.iter().map(|url| trials::print(url.as_str(), trials::check(url))).collect()
        }
        Command::Load { port, games } => vec![trials::print("load", trials::load(port, games.into()))],
    };
    u8::from(results.contains(&false)).into()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
