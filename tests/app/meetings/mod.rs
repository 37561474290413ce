//! Random moves, undos, endings, edits and deletions on several tabs, programs and devices, with backups loaded in
//! any order and more than once. `SEEDS=500` runs more of them.

mod ledger;
mod player;
mod window;

use qbf::{
    app::platform::{self, SharedMemory, Store},
    engine::Random,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use tempfile::TempDir;

use self::{player::Player, window::Window};

const ROUNDS: usize = 3;
const STEPS_IN_A_ROUND: usize = 70;
const MOST_WINDOWS: usize = 3;

enum Storage {
    Browser(SharedMemory),
    /// Only one program at a time can write to it.
    Desktop(TempDir),
}

struct Device {
    windows: Vec<Window>,
    storage: Storage,
}

impl Device {
    fn open_a_window(&mut self, name: usize) {
        let store = match &self.storage {
            Storage::Browser(memory) => Store::in_memory(memory),
            Storage::Desktop(folder) => Store::open(Some(folder.path())),
        };
        self.windows.push(Window::open(name, store));
    }

    /// The oldest is the one that can save, once it has looked.
    fn close_a_window(&mut self) {
        self.windows.iter_mut().for_each(Window::hear);
        let saving = self.windows.iter().position(Window::is_saving).unwrap();
        self.windows.remove(saving);
    }

    fn settle(&mut self) {
        while matches!(self.storage, Storage::Desktop(_)) && self.windows.len() > 1 {
            self.close_a_window();
        }
        for _ in 0..2 {
            self.windows.iter_mut().for_each(Window::hear);
        }
    }
}

fn run(seed: u64) {
    platform::make_repeatable(seed);
    let browser = || Storage::Browser(SharedMemory::new(usize::MAX));
    // A real database is slow to open.
    let third = if seed.is_multiple_of(4) { Storage::Desktop(TempDir::new().unwrap()) } else { browser() };
    let mut devices = [browser(), browser(), third].map(|storage| Device { windows: Vec::new(), storage });
    let mut player = Player::new(seed);
    let mut random = Random::seed_from_u64(!seed);
    let mut backups = Vec::new();
    let mut names = 0..;
    devices.iter_mut().for_each(|device| device.open_a_window(names.next().unwrap()));

    for _ in 0..ROUNDS {
        for _ in 0..STEPS_IN_A_ROUND {
            let device = &mut devices[random.random_range(0..3)];
            let index = random.random_range(0..device.windows.len());
            match random.random_range(0..20) {
                0 if device.windows.len() < MOST_WINDOWS => device.open_a_window(names.next().unwrap()),
                0 => device.close_a_window(),
                1 | 2 => backups.push(device.windows[index].back_up()),
                3 | 4 => backups.choose(&mut random).into_iter().for_each(|file| device.windows[index].load(file)),
                5 | 6 => device.windows[index].hear(),
                _ => player.do_anything(&mut device.windows[index]),
            }
        }
        // Twice round the ring, and once more for whatever the meetings themselves have joined.
        for step in 0..9 {
            devices[step % 3].settle();
            let file = devices[step % 3].windows[0].back_up();
            devices[(step + 1) % 3].windows[0].load(&file);
        }
        devices.iter_mut().for_each(Device::settle);
        let agreed = devices[0].windows[0].view();
        backups.iter().for_each(|file| devices[1].windows[0].load(file));
        for window in devices.iter().flat_map(|device| &device.windows) {
            assert_eq!(window.view(), agreed);
        }
        player.ledger.check(&agreed);
    }
    let agreed = devices[0].windows[0].view();
    for mut device in devices {
        device.windows.clear();
        device.open_a_window(0);
        assert_eq!(device.windows[0].view(), agreed, "after a restart");
    }
}

#[test]
fn all_copies_agree_in_the_end_and_nothing_is_lost_doubled_or_brought_back() {
    for seed in 0..std::env::var("SEEDS").map_or(8, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        run(seed);
    }
}
