//! Lists the themes, the languages and the fonts, and adds what the Windows and Mac programs need.

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

fn main() -> Result<(), Box<dyn Error>> {
    list_themes()?;
    list_languages()?;
    list_fonts()?;
    println!("cargo::rerun-if-changed=assets/icon/icon.ico");
    // cpal names two functions that came with macOS 14.2, and calls them only to record. Linked weakly, they do not
    // stop an older Mac from starting the game.
    if cfg!(feature = "app") && env::var("CARGO_CFG_TARGET_OS")? == "macos" {
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }
    #[cfg(feature = "app")]
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("assets/icon/icon.ico")
            .set("ProductName", "QBF")
            .set("FileDescription", "QBF, a game by Mark Steere")
            .compile()?;
    }
    Ok(())
}

/// So that a new theme needs only its file.
fn list_themes() -> Result<(), Box<dyn Error>> {
    write("themes.rs", &format!("&{:?}", files("assets/themes", "json")?))
}

/// The same for a language. The comments are for translators, and are left out of the program.
fn list_languages() -> Result<(), Box<dyn Error>> {
    let mut names = Vec::new();
    let mut translations = Vec::new();
    for (tag, text) in files("assets/words", "ftl")? {
        let name = text.lines().find_map(|line| line.strip_prefix("language-name")?.trim().strip_prefix('='));
        names.push((name.unwrap_or(&tag).trim().to_owned(), tag.clone()));
        let fluent: String = text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]).collect();
        if tag == "en" {
            write("en.ftl", &fluent)?;
        } else {
            translations.push((tag, fluent));
        }
    }
    names.sort();
    let listed: Vec<_> = names.iter().map(|(name, tag)| format!("Listed {{ tag: {tag:?}, name: {name:?} }}")).collect();
    write("languages.rs", &format!("&[{}]", listed.join(",")))?;
    write("translations.rs", &format!("&{translations:?}"))
}

/// The desktop carries every piece of the fonts.
fn list_fonts() -> Result<(), Box<dyn Error>> {
    let mut list = String::new();
    for path in paths("assets/fonts/pieces", "otf")? {
        let name = path.file_name().unwrap_or_default();
        list += &format!(r#"({name:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))),"#);
    }
    write("font_pieces.rs", &format!("&[{list}]"))
}

/// The name and text of each such file in a folder.
fn files(folder: &str, extension: &str) -> Result<Vec<(String, String)>, Box<dyn Error>> {
    let mut found = Vec::new();
    for path in paths(folder, extension)? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        found.push((name, fs::read_to_string(&path)?));
    }
    Ok(found)
}

fn paths(folder: &str, extension: &str) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        found.push(entry?.path());
    }
    found.retain(|path| path.extension().is_some_and(|its| its == extension));
    found.sort();
    Ok(found)
}

fn write(name: &str, text: &str) -> Result<(), Box<dyn Error>> {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), text)?)
}
