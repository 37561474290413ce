//! Describing a simplified state as rows of the weights: some for each open square, each gate, and the whole.

use super::layout::{AREA, ARM, EFFECT, GATE_ROLE, GATE_SHAPE, HEAP, PAIR, REGION, RING, ROLE, ROOM, TEMPO};
use super::patterns::{BLOCKED, OPEN, PATTERNS, Patterns, UNTOUCHED};
use super::roles::Roles;
use crate::engine::state::{STEPS, Space, State, TOP};

/// The largest live region whose nimber is a feature.
const SMALL_REGION: usize = 8;

/// Each bit of the index as a byte.
static BYTES: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits / 2] << 8 | (bits % 2) as u64;
        bits += 1;
    }
    table
};

/// What lies further from an open square than its patterns show.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    room: u8,
    rivals: u8,
    region_size: u8,
    region_open: u8,
    region_nimber: u8,
}

pub struct Features {
    pub roles: Roles,
    /// The rows of all open squares, in order.
    pub square_rows: Vec<u16>,
    /// Each open square, and where its rows end.
    pub squares: Vec<(u8, usize)>,
    pub whole_rows: [u16; 3],
    surroundings: [Surroundings; 256],
    grid: [u8; 256],
}

impl Default for Features {
    fn default() -> Self {
        Self {
            roles: Roles::default(),
            square_rows: Vec::new(),
            squares: Vec::new(),
            whole_rows: [0; 3],
            surroundings: [Surroundings::default(); 256],
            grid: [BLOCKED; 256],
        }
    }
}

impl Features {
    #[inline(always)]
    pub fn read(&mut self, state: &State) {
        self.roles.read(state);
        self.draw_grid(state.space);
        let tempo = self.survey_regions(state);
        self.survey_rooms(state.space);
        let heap = HEAP.at([state.heap.into(), self.roles.of(TOP).side]);
        self.whole_rows = [heap, AREA.at([state.space.area().len() / 4]), tempo];
        self.square_rows.clear();
        self.squares.clear();
        let patterns = &*PATTERNS;
        for place in state.space.open {
            self.describe_square(state, patterns, place);
            self.squares.push((place, self.square_rows.len()));
        }
    }

    #[inline(always)]
    pub fn gate_rows(&self, gate: u8) -> [u16; 2] {
        let role = self.roles.of(gate);
        let [opponent, mover] = role.flips_outside;
        [
            GATE_ROLE.at([role.side, opponent.into(), mover.into(), role.flips_inside[role.side % 2].into()]),
            GATE_SHAPE.at([role.side, usize::from(role.depth) - 1, role.squares.into(), role.gates.into()]),
        ]
    }

    #[inline(always)]
    fn draw_grid(&mut self, space: Space) {
        for (at, eight) in self.grid.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let untouched = BYTES[usize::from((space.untouched.0[at / 8] >> (at % 8 * 8)) as u8)];
            let open = BYTES[usize::from((space.open.0[at / 8] >> (at % 8 * 8)) as u8)];
            *eight = (untouched * u64::from(UNTOUCHED) + open * u64::from(OPEN)).to_le_bytes();
        }
    }

    /// Returns the row for the tempo of the whole state.
    #[inline(always)]
    fn survey_regions(&mut self, state: &State) -> u16 {
        let (mut rest, mut sum, mut large) = (state.space.area(), state.heap, 0);
        while let Some(region) = rest.pop_region() {
            let (space, size) = (state.space.within(region), region.len());
            let nimber = if size <= SMALL_REGION { space.nimber() } else { 0 };
            sum ^= nimber;
            large += usize::from(size > SMALL_REGION);
            let shared = Surroundings {
                region_size: coarsely(size - 1, 8) as u8,
                region_open: space.open.len() as u8 - 1,
                region_nimber: nimber,
                ..Surroundings::default()
            };
            for place in space.open {
                self.surroundings[usize::from(place)] = shared;
            }
        }
        TEMPO.at([sum.into(), large])
    }

    #[inline(always)]
    fn survey_rooms(&mut self, space: Space) {
        let mut rest = space.untouched;
        while let Some(room) = rest.pop_region() {
            let doors = room.beside() & space.open;
            let (size, door_count) = (room.len() as u8, doors.len() as u8);
            for door in doors {
                let own = &mut self.surroundings[usize::from(door)];
                own.room += size;
                own.rivals = own.rivals.saturating_add(door_count - 1);
            }
        }
    }

    #[inline(always)]
    fn describe_square(&mut self, state: &State, patterns: &Patterns, place: u8) {
        let gate = state.holder(place);
        let (kind, role) = (self.roles.kind(gate), self.roles.of(gate));
        let look = |step: i8| self.grid[usize::from(place.wrapping_add_signed(step))];
        let mut ring = [BLOCKED; 8];
        let (mut opens, mut closes) = (0, 0);
        for (turn, ahead) in STEPS.into_iter().enumerate() {
            let aside = STEPS[(turn + 1) % 4];
            let near = look(ahead);
            (ring[2 * turn], ring[2 * turn + 1]) = (near, look(ahead + aside));
            if near == BLOCKED {
                continue;
            }
            opens += usize::from(near == UNTOUCHED);
            closes += usize::from(near == OPEN);
            let far = 2 * ahead;
            let (left, right) = (look(ahead - aside), look(ahead + aside));
            let arm = [near, left, look(far), right, look(far - aside), look(far + ahead), look(far + aside)];
            self.square_rows.push(ARM.at([kind, patterns.arm(arm)]));
            let mut open_ones = near >> 1 | left & OPEN | (look(far) & OPEN) << 1 | (right & OPEN) << 2;
            while open_ones != 0 {
                let which = open_ones.trailing_zeros() as usize % 4;
                open_ones &= open_ones - 1;
                let other = state.holder(place.wrapping_add_signed([ahead, ahead - aside, far, ahead + aside][which]));
                let lie = [0, 1, 2, 1][which] + 2 * usize::from(which != 0 && near == OPEN);
                self.square_rows.push(PAIR.at([kind, self.roles.kind(other), lie, self.roles.relation(gate, other)]));
            }
        }
        let side = kind.div_ceil(2);
        let [opponent, mover] = if kind == 0 { [0; 2] } else { role.flips_outside_square() };
        let around = self.surroundings[usize::from(place)];
        self.square_rows.extend_from_slice(&[
            RING.at([kind, patterns.ring(ring)]),
            ROLE.at([side, opponent.into(), mover.into(), opens]),
            EFFECT.at([kind, opens, closes, usize::from(role.squares) - 1]),
            ROOM.at([kind, coarsely(around.room.into(), 12), coarsely(around.rivals.into(), 3)]),
            REGION.at([side, around.region_size.into(), around.region_open.into(), around.region_nimber.into()]),
        ]);
    }
}

/// Counts in ones up to `exact`, and beyond that by doublings of the excess.
#[inline(always)]
fn coarsely(count: usize, exact: usize) -> usize {
    count.min(exact) + (count.saturating_sub(exact) + 1).ilog2() as usize
}
