//! All that can be checked of the Mac's download without a Mac.

use std::os::unix::fs::PermissionsExt;

use super::*;

#[test]
#[ignore = "needs icnsutils"]
fn the_bundle_holds_what_its_property_list_names() {
    let folder = TempDir::new().unwrap();
    let mut lay_out = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/lay-out"));
    lay_out.args(["macos", "aarch64-apple-darwin"]).arg(folder.path()).args(["/bin/true"; 2]);
    assert!(lay_out.status().unwrap().success());

    let contents = folder.path().join("QBF.app/Contents");
    let to_json = "import json, plistlib; print(json.dumps(plistlib.load(open('Info.plist', 'rb'))))";
    let list = output(Command::new("python3").args(["-c", to_json]).current_dir(&contents));
    let list: serde_json::Value = serde_json::from_str(&list).unwrap();
    let named = |folder, key| contents.join(folder).join(list[key].as_str().unwrap());
    assert_eq!(list["CFBundleShortVersionString"], env!("CARGO_PKG_VERSION"));
    assert_eq!(fs::metadata(named("MacOS", "CFBundleExecutable")).unwrap().permissions().mode() & 0o111, 0o111);
    assert!(output(Command::new("icns2png").arg("-l").arg(named("Resources", "CFBundleIconFile"))).contains("512x512"));
    assert!(fs::read_to_string(folder.path().join(".itch.toml")).unwrap().contains(r#"path = "QBF.app""#));
}
