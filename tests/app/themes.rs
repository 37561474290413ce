//! Every theme can be read.

use bevy::color::{Color, Luminance};
use qbf::{
    app::theme::{Rgb, Theme},
    words::Words,
};

/// As WCAG 2 defines it.
fn contrast(first: Rgb, second: Rgb) -> f32 {
    let [first, second] = [first, second].map(|rgb| Color::srgb_u8(rgb.r(), rgb.g(), rgb.b()).luminance() + 0.05);
    first.max(second) / first.min(second)
}

#[test]
fn text_stands_out_from_whatever_it_lies_on() {
    assert!(Theme::all().len() >= 3);
    for theme in Theme::all() {
        let grounds = [theme.page, theme.page_light, theme.card, theme.raised];
        let mut pairs = vec![(theme.on_accent, theme.accent), (theme.coordinates, theme.frame)];
        pairs.extend([theme.danger, theme.red_chip, theme.blue_chip].map(|fill| (theme.on_chip, fill)));
        for ink in [theme.text, theme.muted, theme.accent, theme.good] {
            pairs.extend(grounds.map(|ground| (ink, ground)));
        }
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground) >= 4.5, "{}: {ink:?} on {ground:?}", theme.id);
        }
    }
}

#[test]
fn a_name_that_is_a_messages_id_has_its_message() {
    for name in Theme::all().iter().map(Theme::name).filter(|name| name.id().starts_with("theme-")) {
        assert!(Words::english().has(name.id()), "{name}");
    }
}
