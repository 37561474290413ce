//! The score against each opponent. A phone has no room beside the trees, so there it is a dialog.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use crate::{
    app::{
        common::{Career, NewGame, level_key},
        session::{Games, Score},
        ui::{Action, Dialog, Draw, Gui, Icon, Open, widgets::*},
    },
    engine::Level,
    words::{Message, say},
};

#[derive(Component, Clone)]
#[require(Dialog)]
struct ScoresDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

fn draw(open: Open<ScoresDialog>, gui: Res<Gui>, games: Res<Games>, career: Res<Career>) {
    let (dialog, _) = *open;
    let body = |ui: &mut Ui| list(ui, &games, &career, Some(dialog));
    gui.dialog(dialog, &say!("grove-record"), &[Action::close(say!("close"))], body);
}

/// The card that opens the dialog.
pub fn summary(games: &Games) -> Card {
    let open = Action::open(say!("grove-record"), ScoresDialog).icon(Icon::Trophy);
    Card::new(open, tally(total(|level| games.score(level))))
}

/// Each opponent's card offers a new game, which closes the `dialog` if they are in one.
pub fn list(ui: &mut Ui, games: &Games, career: &Career, dialog: Option<Entity>) {
    let earlier = total(|level| games.earlier_score(level));
    let count = earlier.won.saturating_add(earlier.lost);
    let also = (count > 0).then(|| say!("grove-earlier-games", count = count));
    ui.caption(&Message::sentences([say!("grove-what-counts")].into_iter().chain(also)));
    let next = career.journey.opponent();
    for level in Level::all() {
        let score = games.score(level);
        let card = Card::new(Action::open(level.into(), NewGame::against(level)).closing(dialog), tally(score));
        let badge = (level == next && score.won == 0).then(|| say!("grove-next"));
        ui.card(&Card { picture: Some(Picture::Opponent(level)), badge, ..card });
    }
}

/// 1 to 8 offer a game against each opponent, whether or not the cards are on screen.
pub fn offer_keys(ui: &Ui) {
    for level in Level::all() {
        let play = Action::open(say!("grove-play", opponent = level), NewGame::against(level));
        ui.offer_key(play.key(level_key(level)));
    }
}

fn total(score: impl Fn(Level) -> Score) -> Score {
    Level::all().map(score).fold(Score::default(), Score::plus)
}

fn tally(score: Score) -> Message {
    if score == Score::default() {
        say!("grove-no-score")
    } else {
        say!("grove-tally", won = score.won, lost = score.lost)
    }
}
