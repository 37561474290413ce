//! Describing a simplified state as rows of the weights: some for each open square, each gate, and the whole.

use std::ops::Range;

use super::layout::{
    AREA, ARM, EFFECT, GATE_ROLE, GATE_SHAPE, HEAP, LONG_TEMPO, PAIR, REGION, RING, ROLE, ROOM, STAIRCASE, Shape, TEMPO,
};
use super::patterns::{BLOCKED, OPEN, PATTERNS, Patterns, UNTOUCHED};
use super::roles::Roles;
use crate::engine::state::{LARGEST_HEAPED, STEPS, Space, State, TOP};

/// The largest live region whose nimber is a feature.
const SMALL_REGION: usize = 8;
/// A staircase with fewer steps shows in the patterns. From the longest on, only odd and even are told apart.
const SHORTEST_STAIRCASE: usize = 2;
const LONGEST_STAIRCASE: usize = 20;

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

/// The regions as if all their moves only passed the turn.
#[derive(Clone, Copy)]
struct Tempo {
    /// Of the nimbers of the heap and the small regions.
    sum: u8,
    others: usize,
}

impl Tempo {
    /// Returns the nimber of a small region, and 0 for another.
    #[inline(always)]
    fn count(&mut self, region: Space, is_small: bool) -> u8 {
        let nimber = if is_small { region.nimber() } else { 0 };
        self.sum ^= nimber;
        self.others += usize::from(!is_small);
        nimber
    }
}

/// An open square, and its parts of the lists in [`Features`].
pub struct OpenSquare {
    pub place: u8,
    pub rows: Range<usize>,
    pub nearby: Range<usize>,
}

pub struct Features {
    pub roles: Roles,
    pub squares: Vec<OpenSquare>,
    pub square_rows: Vec<u16>,
    /// The places of the open squares within two steps, once for each way there.
    pub nearby: Vec<u8>,
    pub whole_rows: Vec<u16>,
    numbers: [u8; 256],
    surroundings: [Surroundings; 256],
    grid: [u8; 256],
}

impl Default for Features {
    fn default() -> Self {
        Self {
            roles: Roles::default(),
            squares: Vec::new(),
            square_rows: Vec::new(),
            nearby: Vec::new(),
            whole_rows: Vec::new(),
            numbers: [0; 256],
            surroundings: [Surroundings::default(); 256],
            grid: [BLOCKED; 256],
        }
    }
}

impl Features {
    #[inline(always)]
    pub fn read(&mut self, state: &State, shape: Shape) {
        self.squares.clear();
        self.square_rows.clear();
        self.nearby.clear();
        self.whole_rows.clear();
        self.roles.read(state);
        self.draw_grid(state.space);
        self.whole_rows.push(HEAP.at([state.heap.into(), self.roles.of(TOP).side]));
        self.whole_rows.push(AREA.at([state.space.area().len() / 4]));
        self.survey_regions(state, shape);
        self.survey_rooms(state.space);
        let patterns = &*PATTERNS;
        for place in state.space.open {
            let first_row = self.square_rows.len();
            let first_nearby = self.nearby.len();
            self.describe_square(state, patterns, place);
            if shape == Shape::Full {
                self.describe_staircases(state, place);
            }
            self.numbers[usize::from(place)] = self.squares.len() as u8;
            let rows = first_row..self.square_rows.len();
            self.squares.push(OpenSquare { place, rows, nearby: first_nearby..self.nearby.len() });
        }
    }

    /// Where an open square is in `squares`.
    #[inline(always)]
    pub fn number_of(&self, place: u8) -> usize {
        self.numbers[usize::from(place)].into()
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

    #[inline(always)]
    fn survey_regions(&mut self, state: &State, shape: Shape) {
        let is_full = shape == Shape::Full;
        let mut tempo = Tempo { sum: state.heap, others: 0 };
        let mut long_tempo = tempo;
        let mut rest = state.space.area();
        while let Some(region) = rest.pop_region() {
            let space = state.space.within(region);
            let size = region.len();
            let nimber = tempo.count(space, size <= SMALL_REGION);
            long_tempo.count(space, is_full && size <= LARGEST_HEAPED);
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
        self.whole_rows.push(TEMPO.at([tempo.sum.into(), tempo.others]));
        if is_full {
            self.whole_rows.push(LONG_TEMPO.at([long_tempo.sum.into(), long_tempo.others, self.roles.of(TOP).side]));
        }
    }

    #[inline(always)]
    fn survey_rooms(&mut self, space: Space) {
        let mut rest = space.untouched;
        while let Some(room) = rest.pop_region() {
            let doors = room.beside() & space.open;
            let size = room.len() as u8;
            let door_count = doors.len() as u8;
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
        let kind = self.roles.kind(gate);
        let role = self.roles.of(gate);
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
            // A bit for each of the four nearest that is open.
            let mut open_ones = near >> 1 | left & OPEN | (look(far) & OPEN) << 1 | (right & OPEN) << 2;
            while open_ones != 0 {
                let which = open_ones.trailing_zeros() as usize % 4;
                open_ones &= open_ones - 1;
                let nearby = place.wrapping_add_signed([ahead, ahead - aside, far, ahead + aside][which]);
                self.nearby.push(nearby);
                let other = state.holder(nearby);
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

    /// Follows each zigzag of untouched squares from a live one, to see who would have its last step.
    #[inline(always)]
    fn describe_staircases(&mut self, state: &State, place: u8) {
        let Some(kind) = self.roles.kind(state.holder(place)).checked_sub(1) else { return };
        let look = |from: u8, step: i8| self.grid[usize::from(from.wrapping_add_signed(step))];
        for (turn, ahead) in STEPS.into_iter().enumerate() {
            if look(place, ahead) != UNTOUCHED {
                continue;
            }
            for aside in [STEPS[(turn + 1) % 4], STEPS[(turn + 3) % 4]] {
                let mut top = place.wrapping_add_signed(ahead);
                let mut ways = [aside, ahead];
                let mut steps = 0;
                while look(top, ways[0]) == UNTOUCHED {
                    top = top.wrapping_add_signed(ways[0]);
                    ways.reverse();
                    steps += 1;
                }
                if steps >= SHORTEST_STAIRCASE {
                    let length = steps.min(LONGEST_STAIRCASE + steps % 2) - SHORTEST_STAIRCASE;
                    let ends_open = usize::from(look(top, ways[0]) == OPEN);
                    self.square_rows.push(STAIRCASE.at([kind, length, ends_open, look(top, ways[1]).into()]));
                }
            }
        }
    }
}

/// Counts in ones up to `exact`, and beyond that by doublings of the excess.
#[inline(always)]
fn coarsely(count: usize, exact: usize) -> usize {
    count.min(exact) + (count.saturating_sub(exact) + 1).ilog2() as usize
}
