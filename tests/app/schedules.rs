//! No two systems touch the same data in an order that is left to chance.

use bevy::prelude::*;

use crate::harness::*;

#[test]
fn no_schedule_is_ambiguous() {
    let app = TestApp::humans("d4");
    let world = app.app.world();
    let mut faults = Vec::new();
    for (label, schedule) in app.get::<Schedules>().iter() {
        let name = |key| schedule.systems().unwrap().find(|&(other, _)| other == key).unwrap().1.name();
        for (first, second, data) in schedule.graph().conflicting_systems().iter() {
            let data: Vec<_> = data.iter().filter_map(|&id| world.components().get_name(id)).collect();
            let names = [*first, *second].map(|system| name(system).to_string());
            // Bevy's own systems are for Bevy to order.
            if names.iter().any(|name| !name.starts_with("bevy") && !name.starts_with("Pipe(bevy")) {
                faults.push(format!("{label:?}: {names:?} on {data:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
