//! The game.

#![windows_subsystem = "windows"]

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
        fs::{self, File},
        io::{self, Read},
        path::{Path, PathBuf},
        process::ExitCode,
    };

    use clap::Parser;
    use qbf::{
        app::{
            self, Launch,
            common::{Archive, AskedLanguage},
            platform,
            save::Backup,
            session::Player,
        },
        online::{Invitation, RelayUrl, Relays},
        record,
        rules::Size,
        words::{Listed, Words, proofreading},
    };

    /// QBF, a board game by Mark Steere. Each finished game's record is printed on standard output.
    #[derive(Parser)]
    #[command(name = "qbf", version)]
    struct Args {
        /// A game, an invitation or a backup to open: a file, `-` for standard input, a link, or an invitation's text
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
        /// The language, as a tag such as `de`, or a Fluent file such as `de.ftl` to try out
        #[arg(long, value_name = "TAG|FILE")]
        lang: Option<PathBuf>,
        /// Where settings and games are kept
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
        /// A relay for new invitations, in place of the usual ones. Give it up to five times
        #[arg(long, value_name = "URL")]
        relay: Vec<RelayUrl>,
    }

    pub fn main() -> ExitCode {
        platform::join_terminal();
        match launch(Args::parse()).map(app::run) {
            Ok(exit) if exit.is_success() => ExitCode::SUCCESS,
            Ok(_) => ExitCode::FAILURE,
            Err(fault) => {
                platform::refuse(&fault);
                ExitCode::FAILURE
            }
        }
    }

    fn launch(Args { record, size, red, blue, lang, data_dir, relay }: Args) -> Result<Launch, String> {
        let mut bytes = record.map(read).transpose()?;
        let backup = bytes.take_if(|bytes| Backup::find(bytes).is_some() || Archive::find(bytes).is_some());
        let invitation = bytes.as_ref().and_then(|bytes| Invitation::find(&String::from_utf8_lossy(bytes)));
        let invitation = invitation.transpose().map_err(|fault| fault.to_string())?;
        let record = bytes.filter(|_| invitation.is_none()).map(|bytes| record::read(&bytes, size));
        let record = record.transpose().map_err(|fault| fault.to_string())?;
        let relays = relay.iter().map(|url| format!("{url} ")).reduce(|list, url| list + &url);
        relays.as_deref().map(str::parse::<Relays>).transpose().map_err(|fault| fault.to_string())?;
        let language = lang.as_deref().map(language).transpose()?.unwrap_or_default();
        Ok(Launch { record, invitation, backup, size, red, blue, data_dir, relays, language })
    }

    fn language(source: &Path) -> Result<AskedLanguage, String> {
        let name = source.to_string_lossy();
        if name.ends_with(".ftl") {
            return try_out(source).map(AskedLanguage::File).map_err(|cause| format!("{name}: {cause}"));
        }
        let tags: Vec<_> = Listed::ALL.iter().map(|language| language.tag).collect();
        let unknown = || format!("there is no language \"{name}\": give one of {}, or a .ftl file", tags.join(", "));
        Ok(AskedLanguage::Tag(Listed::nearest(&name).ok_or_else(unknown)?.tag.into()))
    }

    /// A fault in a message is told, and the game goes on with the English for it.
    fn try_out(file: &Path) -> Result<Words, String> {
        let fluent = fs::read_to_string(file).map_err(|cause| cause.to_string())?;
        // Some editors begin a file with a byte order mark.
        let fluent = fluent.trim_start_matches('\u{feff}');
        let words = Words::new(&file.file_stem().unwrap_or_default().to_string_lossy(), fluent);
        if !words.has_a_language() {
            return Err("name the file after its language's tag, as in de.ftl or pt-BR.ftl".into());
        }
        for fault in proofreading::faults(fluent) {
            eprintln!("{}:{fault}", file.display());
        }
        if let missing @ [first, ..] = &proofreading::missing(fluent)[..] {
            eprintln!("{}: missing messages show in English: {}, starting with {first}", file.display(), missing.len());
        }
        Ok(words)
    }

    fn read(source: PathBuf) -> Result<Vec<u8>, String> {
        let name = source.to_string_lossy();
        let input: Box<dyn Read> = match File::open(&source) {
            _ if name == "-" => Box::new(io::stdin()),
            Ok(file) => Box::new(file),
            Err(_) if name.contains('#') || Invitation::find(&name).is_some() => Box::new(name.as_bytes()),
            Err(cause) => return Err(format!("{name}: {cause}")),
        };
        platform::take_in(input).map_err(|cause| format!("{name}: {cause}"))
    }
}
