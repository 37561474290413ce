//! Lists the themes, and gives the Windows programs their icon and version details.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    list_themes()?;
    println!("cargo::rerun-if-changed=assets/icon/icon.ico");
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
    println!("cargo::rerun-if-changed=assets/themes");
    let mut list = String::new();
    for entry in fs::read_dir("assets/themes")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "json") {
            let id = path.file_stem().unwrap_or_default();
            list += &format!("({id:?}, {:?}),", fs::read_to_string(&path)?);
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("themes.rs"), format!("&[{list}]"))?)
}
