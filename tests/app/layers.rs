//! No import in `app` or `record` runs upward or in a circle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// Lowest first. Each may use only those before it.
const LAYERS: [&str; 16] = [
    "frame",
    "language",
    "platform",
    "save",
    "settings",
    "theme",
    "audio",
    "ui",
    "session",
    "navigation",
    "board",
    "computer",
    "remote",
    "common",
    "screens",
    "launch",
];

/// A module's path from the crate's root.
type Module = Vec<String>;

fn modules(path: PathBuf, found: &mut BTreeMap<Module, String>) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| modules(entry.unwrap().path(), found));
    }
    let source = fs::read_to_string(&path).unwrap();
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join(" ");
    let relative = path.strip_prefix(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap().with_extension("");
    found.insert(
        relative.iter().map(|part| part.to_string_lossy().into_owned()).filter(|part| part != "mod").collect(),
        code,
    );
}

/// Every path in the code that starts with `crate` or `super`, with its braces multiplied out.
fn paths(code: &str) -> Vec<Module> {
    let spaced =
        code.replace("::", " :: ").replace(|mark: char| !mark.is_alphanumeric() && !"_:{},".contains(mark), " ");
    let spaced = spaced.replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let mut tokens = spaced.split_whitespace().peekable();
    let mut found = Vec::new();
    while let Some(&token) = tokens.peek() {
        if token == "crate" || token == "super" {
            expand(&mut tokens, Vec::new(), &mut found);
        } else {
            tokens.next();
        }
    }
    found.retain(|path| path.len() > 1);
    found
}

fn expand<'a>(
    tokens: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
    mut path: Module,
    found: &mut Vec<Module>,
) {
    if tokens.next_if_eq(&"{").is_some() {
        while tokens.next_if_eq(&"}").is_none() {
            expand(tokens, path.clone(), found);
            tokens.next_if_eq(&",");
        }
        return;
    }
    path.extend(tokens.next_if(|&token| token != "," && token != "}").map(str::to_owned));
    if tokens.next_if_eq(&"::").is_some() { expand(tokens, path, found) } else { found.push(path) }
}

/// What each module imports, as the deepest modules that the paths name.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut sources = BTreeMap::new();
    ["app", "record"]
        .into_iter()
        .for_each(|top| modules(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(top), &mut sources));
    let resolve = |from: &Module, path: Module| {
        let ups = path.iter().take_while(|&part| part == "super").count();
        let whole = if ups == 0 { path[1..].to_vec() } else { [&from[..from.len() - ups], &path[ups..]].concat() };
        (1..=whole.len()).rev().map(|length| whole[..length].to_vec()).find(|module| sources.contains_key(module))
    };
    sources
        .iter()
        .map(|(module, code)| {
            (module.clone(), paths(code).into_iter().filter_map(|path| resolve(module, path)).collect())
        })
        .collect()
}

fn faults(imports: &BTreeMap<Module, BTreeSet<Module>>) -> Vec<String> {
    let mut faults = Vec::new();
    // Between two modules, what counts is the edge between their ancestors that are siblings.
    let mut edges = BTreeSet::new();
    for (from, to) in imports
        .iter()
        .flat_map(|(from, all)| all.iter().map(move |to| (from, to)))
        .filter(|(from, to)| !to.starts_with(from))
    {
        let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let layer = |module: &Module| LAYERS.iter().position(|&layer| layer == module[1]);
        let is_upward = shared == to.len() || from[0] == "app" && shared == 1 && layer(from) < layer(to);
        if is_upward || from[0] == "app" && shared == 2 && from[1] == "screens" {
            faults.push(format!("{} imports {}", from.join("::"), to.join("::")));
        } else {
            edges.insert((from[..=shared].join("::"), to[..=shared].join("::")));
        }
    }
    // What is left, once every module that imports nothing has been peeled away, is in a circle.
    while let Some(leaf) = edges.iter().map(|(_, to)| to).find(|&to| edges.iter().all(|(from, _)| from != to)).cloned()
    {
        edges.retain(|(_, to)| *to != leaf);
    }
    faults.extend(edges.iter().map(|(from, to)| format!("{from} imports {to}, and that leads to a circle")));
    faults
}

#[test]
fn no_import_runs_upward_or_in_a_circle_or_between_screens() {
    assert_eq!(faults(&imports()), [""; 0]);
}

#[test]
fn each_kind_of_bad_import_is_caught() {
    let module = |name: &str| name.split("::").map(str::to_owned).collect::<Module>();
    for (from, to) in [
        ("app::screens::home::panel", "app::screens::puzzles"),
        ("app::board::view", "app::board::diagram"),
        ("record::token", "record"),
    ] {
        let mut imports = imports();
        imports.get_mut(&module(from)).unwrap().insert(module(to));
        assert!(!faults(&imports).is_empty(), "{from} to {to}");
    }
}
