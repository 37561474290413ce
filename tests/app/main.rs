//! The app. One test program, since each links Bevy anew.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod analysis;
mod backups;
mod board;
mod board_input;
mod clocks;
mod copies;
mod custom_clocks;
#[cfg(target_os = "linux")]
mod desktop;
mod double_taps;
mod every_scene;
mod finale;
mod fonts;
#[path = "../../.fuzz/src/saves.rs"]
mod fuzzed_saves;
mod grove;
mod harness;
mod help;
mod home;
mod journey;
mod keys;
mod languages;
mod large_profile;
mod layers;
mod layout;
mod lessons;
mod lobby;
mod long_history;
mod meetings;
mod monkey;
mod net;
#[path = "../online/network.rs"]
mod network;
mod online;
mod online_game;
mod online_queue;
mod online_score;
mod online_seats;
mod online_slow;
mod play;
mod prompt;
mod puzzle_habits;
mod puzzles;
mod records;
mod samples;
mod saving;
mod scenes;
mod schedules;
mod themes;
