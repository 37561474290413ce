//! The game.

#[cfg(target_arch = "wasm32")]
fn main() {
    qbf::app::run(qbf::app::Launch::default());
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    desktop::main()
}

#[cfg(not(target_arch = "wasm32"))]
mod desktop {
    use std::{
        fs::File,
        io::{self, Read},
        path::PathBuf,
        process::ExitCode,
    };

    use clap::Parser;
    use qbf::{
        app::{self, Launch, session::Player},
        record::{self, Record},
        rules::Size,
    };

    /// QBF, a board game by Mark Steere. Each finished game's record is printed on standard output.
    #[derive(Parser)]
    #[command(name = "qbf", version)]
    struct Args {
        /// A game to open: a file, `-` for standard input, or a link
        record: Option<PathBuf>,
        /// The board: 7, 9, 11 or 13
        #[arg(long, value_name = "N")]
        size: Option<Size>,
        /// Who places the root: `human`, or a level from 1 to 8 or its name
        #[arg(long, value_name = "WHO")]
        red: Option<Player>,
        /// Who moves second, and may switch
        #[arg(long, value_name = "WHO")]
        blue: Option<Player>,
        /// Where settings and games are kept
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
    }

    pub fn main() -> ExitCode {
        match launch(Args::parse()) {
            Ok(launch) if app::run(launch.clone()).is_success() => ExitCode::SUCCESS,
            Ok(_) => ExitCode::FAILURE,
            Err(fault) => {
                eprintln!("qbf: {fault}");
                ExitCode::FAILURE
            }
        }
    }

    fn launch(Args { record, size, red, blue, data_dir }: Args) -> Result<Launch, String> {
        let record = record.map(|source| read(source, size)).transpose()?;
        let has_display =
            ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(|name| std::env::var_os(name).is_some());
        if cfg!(target_os = "linux") && !has_display {
            return Err("there is no display to open a window on (qbf-engine needs none)".into());
        }
        Ok(Launch { record, size, red, blue, data_dir })
    }

    fn read(source: PathBuf, size: Option<Size>) -> Result<Record, String> {
        let name = source.to_string_lossy();
        let input: Box<dyn Read> = match File::open(&source) {
            _ if name == "-" => Box::new(io::stdin()),
            Ok(file) => Box::new(file),
            Err(_) if name.contains('#') => Box::new(name.as_bytes()),
            Err(cause) => return Err(format!("{name}: {cause}")),
        };
        let bytes = record::take_in(input).map_err(|cause| format!("{name}: {cause}"))?;
        record::read(&bytes, size).map_err(|fault| fault.to_string())
    }
}
