//! The actions that an open analysis offers.

use super::{
    dialogs::{EditNote, PlayOnDialog},
    editing::{DeleteLine, GoTo, MakeMainLine, ToggleValues, TryMove},
    evaluation::Evaluation,
    moment::Moment,
    retry::StartRetry,
    shown::Shown,
    summary::SummaryDialog,
};
use crate::{
    app::{
        navigation::Leave,
        ui::{Action, Icon, Key},
    },
    record::NodeId,
    rules::Move,
    teaching::review::{Mark, Review},
    words::say,
};

/// To the start, back one, on one, and to the end of the line.
pub fn arrows(shown: &Shown) -> [Action; 4] {
    let tree = &shown.analysis.tree;
    let arrow = |label, icon, key: Key, target: Option<NodeId>| {
        let target = target.unwrap_or(shown.node);
        Action::new(label, GoTo(target)).icon(icon).key(key).enabled_if(target != shown.node)
    };
    [
        arrow(say!("analysis-first"), Icon::First, Key::Home, Some(tree.start())),
        arrow(say!("analysis-previous"), Icon::Previous, Key::Left, tree.parent(shown.node)),
        arrow(say!("analysis-next"), Icon::Next, Key::Right, tree.children(shown.node).first().copied()),
        arrow(say!("analysis-last"), Icon::Last, Key::End, Some(tree.end_of_line(shown.node))),
    ]
}

/// A review's main button.
pub fn next_step(shown: &Shown, evaluation: &Evaluation, moment: &Moment) -> Action {
    let after = |count| GoTo(shown.analysis.node_after(count));
    if shown.is_variation() {
        return Action::new(say!("analysis-as-played"), after(shown.shared_moves)).key('x');
    }
    if let Some(better) = moment.better_move() {
        let label = say!("analysis-try", better = better, switch = better == Move::Swap);
        return Action::new(label, TryMove(better)).key('c');
    }
    // That an opponent made it easy is no lesson for the player.
    let yours = shown.analysis.lineup.your_seat();
    let is_lesson = |&(index, mark): &(usize, Mark)| match mark {
        Mark::Fault(_) => true,
        // The seats take turns, and the switch is one.
        Mark::MadeItEasy => yours.is_none_or(|seat| index % 2 == seat as usize),
        Mark::OnlyWin => false,
    };
    let marked = || evaluation.marks().filter(is_lesson).map(|(index, _)| index);
    let defence = evaluation.review().and_then(Review::key_defence).filter(|&index| index != shown.shared_moves);
    if let Some(index) = defence.filter(|_| matches!(moment, Moment::DecisiveRoot(_)) || marked().next().is_none()) {
        return Action::new(say!("analysis-best-defence"), after(index));
    }
    let next = marked().find(|&index| index > shown.shared_moves).or(marked().next());
    Action::new(say!("analysis-next-mistake"), after(next.unwrap_or_default())).enabled_if(next.is_some())
}

pub fn tools(shown: &Shown, evaluation: &Evaluation) -> Vec<Action> {
    let mut tools = vec![Action::new(say!("analysis-exit"), Leave).icon(Icon::Left).key('q')];
    if shown.analysis.is_review() {
        tools.push(Action::open(say!("analysis-summary"), SummaryDialog).icon(Icon::Praise).key('y'));
        let may_have_mistakes = !evaluation.has_every_verdict() || evaluation.mistakes(shown).next().is_some();
        tools.push(Action::new(say!("retry"), StartRetry).icon(Icon::Target).key('a').enabled_if(may_have_mistakes));
    }
    tools.extend([
        Action::new(say!("analysis-values"), ToggleValues).icon(Icon::Eye).key('h').on(shown.shows_values),
        Action::new(say!("analysis-note"), EditNote).icon(Icon::Note).key('w'),
        Action::open(say!("analysis-play-on"), PlayOnDialog)
            .icon(Icon::Play)
            .key('p')
            .enabled_if(!shown.game.is_over()),
    ]);
    tools
}

/// More lists only what can be done here.
pub fn in_more(shown: &Shown, evaluation: &Evaluation) -> Vec<Action> {
    let mut actions = Vec::new();
    if let Some(count) = evaluation.key_position() {
        let go = GoTo(shown.analysis.node_after(count));
        actions.push(Action::new(say!("analysis-turning-point"), go).icon(Icon::Graph).key('v'));
    }
    if !shown.is_on_main_line {
        actions.push(Action::new(say!("analysis-promote"), MakeMainLine(shown.node)).icon(Icon::Promote).key('g'));
    }
    // The game as it was played stays in the tree.
    if let Some(played) = shown.analysis.tree.played(shown.node).filter(|_| shown.is_variation()) {
        let delete = Action::new(say!("analysis-delete-line"), DeleteLine(shown.node)).icon(Icon::Delete).key('d');
        let warning = say!("analysis-delete-line-text", played = played, switch = played == Move::Swap);
        actions.push(delete.destroying(say!("analysis-delete-line-title"), warning));
    }
    actions
}
