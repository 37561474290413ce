//! A player who does anything at all to their games and analyses, and keeps a ledger of it.

use qbf::{
    app::{
        platform::Device,
        session::{GameId, Lineup, LiveGame, PlayMove, Players},
    },
    engine::{Level, Random},
    rules::{Game, Move, Size, clock::TimeControl},
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};

use super::{
    ledger::Ledger,
    window::{Line, Tag, Window, nodes},
};

pub struct Player {
    random: Random,
    last_tag: Tag,
    pub ledger: Ledger,
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::seed_from_u64(seed), last_tag: 0, ledger: Ledger::default() }
    }

    pub fn do_anything(&mut self, window: &mut Window) {
        let game = window.live().into_iter().choose(&mut self.random);
        let analysis = window.kept_analyses().into_iter().choose(&mut self.random);
        match (self.random.random_range(0..30), game, analysis) {
            (0..=16, Some((line, id)), _) => self.change_a_game(window, id, &line),
            (0..=18, ..) => self.start_a_game(window),
            (19, ..) => self.delete_from_the_grove(window),
            (20..=28, _, Some((lines, id))) => self.change_an_analysis(window, id, &lines),
            _ => self.start_an_analysis(window),
        }
        window.app.update();
    }

    fn next_tag(&mut self) -> Tag {
        self.last_tag += 1;
        self.last_tag
    }

    /// One of two, so that windows often make the same move. There is none once the game is over.
    fn any_move(&mut self, game: &Game) -> Option<Move> {
        let squares = game.position().legal_squares().iter().take(2);
        squares.map(Move::Place).choose(&mut self.random).filter(|_| !game.is_over())
    }

    fn start_a_game(&mut self, window: &mut Window) {
        let control = TimeControl { base_seconds: self.next_tag(), increment_seconds: 0 };
        let id =
            window.games().start(LiveGame::new(Size::Seven, Players::against(Level::GENTLEST)).timed(Some(control)));
        self.ledger.note_change(self.last_tag, window.name);
        self.play(window, id, Move::Place("d4".parse().unwrap()));
    }

    fn change_a_game(&mut self, window: &mut Window, id: GameId, line: &Line) {
        let mut games = window.games();
        let live = games.live.get_mut(&id).unwrap();
        let next = self.any_move(live.game());
        match self.random.random_range(0..14) {
            0 | 1 => live.undo(),
            2 => live.redo(),
            3 => return live.timing_mut().unwrap().thinking[0] += std::time::Duration::from_millis(1),
            4 => {
                self.ledger.ended.extend(games.discard_is_a_loss(id).then_some(line.tag));
                games.discard(id, line.tag);
                self.ledger.moves.retain(|played| !played.leads_to(line));
                return self.ledger.note_deletion(line.tag, window.name);
            }
            5 if next.is_some() => self.play(window, id, Move::Resign),
            _ => next.into_iter().for_each(|played| self.play(window, id, played)),
        }
        self.ledger.note_change(line.tag, window.name);
    }

    fn play(&mut self, window: &mut Window, id: GameId, played: Move) {
        let before = Line::of_game(&window.games().live[&id]);
        let mut game = window.games().live[&id].game().clone();
        game.play(played).unwrap();
        let now = Line::of(before.tag, game.moves());
        let world = window.app.world_mut();
        world.resource_mut::<Device>().today = now.tag;
        world.trigger(PlayMove { game: id, played });
        world.flush();
        if !now.leads_to(&before) {
            self.ledger.moves.retain(|old| !old.leads_to(&before) || old.leads_to(&now));
        }
        self.ledger.ended.extend(game.is_over().then_some(now.tag));
        self.ledger.moves.insert(now);
    }

    fn delete_from_the_grove(&mut self, window: &mut Window) {
        let Some(line) = window.view().grove.into_iter().choose(&mut self.random) else { return };
        let mut games = window.games();
        let is_it = |past: qbf::app::session::PastGame| Line::of(past.day, past.game.moves()) == line;
        let id = games.endings().find(|ending| ending.unpack().is_some_and(is_it)).unwrap().id();
        games.delete([id]);
        self.ledger.deleted_from_the_grove.push(line);
    }

    fn start_an_analysis(&mut self, window: &mut Window) {
        let lineup = Lineup::online([Some(self.next_tag().to_string()), None], None);
        let mut analyses = window.analyses();
        let id = analyses.open(&Game::new(Size::Seven), &lineup, None).unwrap();
        let analysis = analyses.get_mut(id).unwrap();
        analysis.tree.play(analysis.tree.start(), "d4".parse().unwrap()).unwrap();
        self.ledger.work.extend(Line::all_in(analysis));
        self.ledger.note_change(self.last_tag, window.name);
    }

    fn change_an_analysis(&mut self, window: &mut Window, id: GameId, before: &[Line]) {
        let name = window.name;
        let mut analyses = window.analyses();
        let analysis = analyses.get_mut(id).unwrap();
        let node = nodes(analysis).into_iter().skip(1).choose(&mut self.random).unwrap();
        let tree = &mut analysis.tree;
        match self.random.random_range(0..10) {
            0 => {
                analyses.delete(id);
                self.ledger.work.retain(|line| !before.contains(line));
                return self.ledger.note_deletion(before[0].tag, name);
            }
            1 if tree.parent(node) != Some(tree.start()) => _ = tree.remove(node),
            2..=4 => tree.set_note(node, &format!("note {}.", self.next_tag())),
            _ => self.any_move(&tree.game(node)).into_iter().for_each(|played| _ = tree.play(node, played)),
        }
        let after = Line::all_in(analysis);
        self.ledger.work.retain(|line| !before.contains(line) || after.contains(line));
        self.ledger.work.extend(after.into_iter().filter(|line| !before.contains(line)));
        self.ledger.note_change(before[0].tag, name);
    }
}
