//! What each gate means for the game, from the mover's side.

use crate::engine::state::{DEAD, MOST_GATES, State, TOP};

const OPPONENT: usize = 0;
const MOVER: usize = 1;
const NEVER: u8 = 100;

#[derive(Clone, Copy, Default)]
pub struct Role {
    /// The side whose colour the gate has, as an index.
    pub side: usize,
    pub parent: u8,
    pub depth: u8,
    pub squares: u8,
    pub gates: u8,
    /// For each side, the fewest moves that make it the gate's owner.
    pub flips_inside: [u8; 2],
    /// For each side, the fewest moves elsewhere after which owning the gate means owning the root.
    pub flips_outside: [u8; 2],
    /// A bit for this gate and each above it.
    line: u128,
}

impl Role {
    /// For each side, the fewest moves elsewhere after which owning one of the gate's squares means owning the root.
    #[inline(always)]
    pub fn flips_outside_square(&self) -> [u8; 2] {
        let own = self.flips_inside[self.side % 2];
        let [opponent, mover] = self.flips_outside;
        if self.side == MOVER { [opponent, mover + own] } else { [opponent + own, mover] }
    }
}

pub struct Roles {
    roles: [Role; MOST_GATES],
    /// For each gate, the kind of its squares: 0 if dead, else by side and by whether they can flip the root.
    kinds: [u8; MOST_GATES],
}

impl Default for Roles {
    fn default() -> Self {
        Self { roles: [Role::default(); MOST_GATES], kinds: [0; MOST_GATES] }
    }
}

impl Roles {
    #[inline(always)]
    pub fn read(&mut self, state: &State) {
        *self.of_mut(DEAD) = Role::default();
        for gate in state.gates() {
            let parent = state.gate(gate).parent;
            let side = usize::from(state.gate(gate).colour == state.turn);
            let depth = self.of(parent).depth + 1;
            let line = self.of(parent).line | 1 << gate;
            let flips_inside = if side == OPPONENT { [0, NEVER] } else { [NEVER, 0] };
            *self.of_mut(gate) = Role { side, parent, depth, line, flips_inside, ..Role::default() };
        }
        for place in state.space.open {
            self.of_mut(state.holder(place)).squares += 1;
        }
        for gate in state.gates().rev() {
            let own = self.of_mut(gate);
            let side = own.side % 2;
            let other = 1 - side;
            own.flips_inside[other] = own.flips_inside[other].min(if own.squares > 0 { 1 } else { NEVER });
            let flips = own.flips_inside;
            let parent = own.parent;
            let parent = self.of_mut(parent);
            parent.gates += 1;
            parent.flips_inside[other] += flips[other];
            parent.flips_inside[side] = parent.flips_inside[side].min(flips[side]);
        }
        for gate in state.gates() {
            let own = *self.of(gate);
            let other = 1 - own.side % 2;
            let mut outside = [0; 2];
            if gate != TOP {
                let parent = self.of(own.parent);
                outside = parent.flips_outside;
                outside[other] += parent.flips_inside[other] - own.flips_inside[other];
            }
            self.of_mut(gate).flips_outside = outside;
            self.kinds[usize::from(gate) % MOST_GATES] = 1 + 2 * own.side as u8 + u8::from(outside[other] == 0);
        }
    }

    #[inline(always)]
    pub fn of(&self, gate: u8) -> &Role {
        &self.roles[usize::from(gate) % MOST_GATES]
    }

    #[inline(always)]
    fn of_mut(&mut self, gate: u8) -> &mut Role {
        &mut self.roles[usize::from(gate) % MOST_GATES]
    }

    #[inline(always)]
    pub fn kind(&self, gate: u8) -> usize {
        self.kinds[usize::from(gate) % MOST_GATES].into()
    }

    /// How two gates lie in the formula, from 0 to 7: which is above the other and whether closely,
    /// or else the side of the gate where their lines meet.
    #[inline(always)]
    pub fn relation(&self, first: u8, second: u8) -> usize {
        let (one, other) = (self.of(first), self.of(second));
        let meeting = (one.line & other.line | 1).ilog2() as u8;
        let is_close = one.depth + other.depth <= 2 * self.of(meeting).depth + 2;
        let shape = usize::from(meeting == first) + 2 * usize::from(meeting == second);
        if shape == 0 { 6 + self.of(meeting).side } else { 2 * (shape - 1) + usize::from(is_close) }
    }
}
