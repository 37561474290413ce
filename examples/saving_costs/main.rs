//! What a long history costs: `cargo run --example saving_costs`.

#[cfg(not(target_arch = "wasm32"))]
#[allow(dead_code)]
#[path = "../../tests/app/harness/mod.rs"]
mod harness;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../../tests/app/large_profile.rs"]
mod large_profile;
#[cfg(not(target_arch = "wasm32"))]
mod measure;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    measure::print_the_costs();
}
