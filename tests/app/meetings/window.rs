//! A tab or a program with no screens: only the games, the analyses and their saving.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*, time::TimePlugin};
use qbf::{
    app::{
        frame,
        platform::{self, Device, PlatformEvent, Store},
        save::{self, Backup, SaveStatus},
        session::{self, Analyses, Analysis, GameId, Games, LiveGame},
    },
    record::NodeId,
    rules::Move,
};

/// Each game and analysis has a number of its own, in a place that saving does not look at.
pub type Tag = u32;

/// A line of play, with the note at its end.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub tag: Tag,
    pub text: String,
}

/// All that the player can see, in an order that is the same on every device.
#[derive(Debug, PartialEq)]
pub struct View {
    pub live: Vec<Line>,
    pub grove: Vec<Line>,
    /// Each game's tag, with whether it was won and whether it counts.
    pub results: Vec<(Tag, bool, bool)>,
    pub analyses: Vec<Vec<Line>>,
}

pub struct Window {
    pub name: usize,
    pub app: App,
}

impl Line {
    pub fn of(tag: Tag, moves: &[Move]) -> Self {
        Self { tag, text: moves.iter().map(|played| format!("{played} ")).collect() }
    }

    /// With the moves that have been taken back.
    pub fn of_game(live: &LiveGame) -> Self {
        let mut live = live.clone();
        while live.can_redo() {
            live.redo();
        }
        Self::of(live.time_control.unwrap().base_seconds, live.game().moves())
    }

    /// One for each position, and another for each note.
    pub fn all_in(analysis: &Analysis) -> Vec<Self> {
        let tag = analysis.lineup.record(&analysis.game).players[0].as_ref().unwrap().parse().unwrap();
        let lines = |node| {
            let line = Self::of(tag, analysis.tree.game(node).moves());
            [Self { tag, text: format!("{}{}", line.text, analysis.tree.note(node)) }, line]
        };
        sorted(nodes(analysis).into_iter().skip(1).flat_map(lines))
    }

    pub fn leads_to(&self, other: &Self) -> bool {
        self.tag == other.tag && other.text.starts_with(&self.text)
    }
}

pub fn nodes(analysis: &Analysis) -> Vec<NodeId> {
    let mut nodes = vec![analysis.tree.start()];
    let mut next = 0;
    while let Some(&node) = nodes.get(next) {
        nodes.extend(analysis.tree.children(node));
        next += 1;
    }
    nodes
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items
}

impl Window {
    pub fn open(name: usize, store: Store) -> Self {
        let mut app = App::new();
        app.insert_resource(store).init_resource::<Device>();
        app.add_plugins((TimePlugin, frame::plugin, platform::plugin, save::plugin, session::plugin));
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        app.update();
        Self { name, app }
    }

    pub fn games(&mut self) -> Mut<'_, Games> {
        self.app.world_mut().resource_mut()
    }

    pub fn analyses(&mut self) -> Mut<'_, Analyses> {
        self.app.world_mut().resource_mut()
    }

    pub fn is_saving(&self) -> bool {
        self.app.world().resource::<SaveStatus>().troubles().is_empty()
    }

    pub fn hear(&mut self) {
        self.app.world_mut().write_message(PlatformEvent::StoreChanged);
        self.app.update();
    }

    pub fn back_up(&self) -> String {
        serde_json::to_string(&Backup::of(self.app.world())).unwrap()
    }

    pub fn load(&mut self, backup: &str) {
        serde_json::from_str::<Backup>(backup).unwrap().merge_into(self.app.world_mut()).unwrap();
        self.app.update();
    }

    /// In an order that does not depend on their random ids.
    pub fn live(&self) -> Vec<(Line, GameId)> {
        sorted(self.app.world().resource::<Games>().live.iter().map(|(&id, live)| (Line::of_game(live), id)))
    }

    pub fn kept_analyses(&self) -> Vec<(Vec<Line>, GameId)> {
        let analyses = self.app.world().resource::<Analyses>();
        sorted(analyses.kept().map(|summary| (Line::all_in(analyses.get(summary.id).unwrap()), summary.id)))
    }

    /// A game's tag is the day of its result.
    pub fn view(&self) -> View {
        let games = self.app.world().resource::<Games>();
        View {
            live: self.live().into_iter().map(|(line, _)| line).collect(),
            grove: sorted(games.past().map(|past| Line::of(past.day, past.game.moves()))),
            results: sorted(games.results().map(|result| (result.day, result.won, result.counts))),
            analyses: self.kept_analyses().into_iter().map(|(lines, _)| lines).collect(),
        }
    }
}
