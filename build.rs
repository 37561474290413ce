//! Gives the Windows programs their icon and version details.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon/icon.ico");
    #[cfg(feature = "app")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("assets/icon/icon.ico")
            .set("ProductName", "QBF")
            .set("FileDescription", "QBF, a game by Mark Steere")
            .compile()?;
    }
    Ok(())
}
