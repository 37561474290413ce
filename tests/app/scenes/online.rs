use crate::harness::*;

pub fn tour(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    look(app, "home");
}
