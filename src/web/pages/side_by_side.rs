//! Any two weapons or skills on one picture.

use std::sync::Arc;

use leptos::prelude::*;

use super::poster::poster;
use crate::common::picture::ViewArea;
use crate::maple::catalog::catalog;
use crate::maple::geometry::Rect;
use crate::maple::scenario::AttackChoice;
use crate::maple::side_by_side::{self, Contender};
use crate::maple::{Answer, words};
use crate::web::ui::*;

const USUAL_PAIR: &str = "spear.spear-1h_sword.swordOL";

fn choices() -> Vec<Choice<Option<Contender>>> {
    let choice = |one: Contender| match one {
        Contender::Weapon(_) => Choice::new(Some(one), one.name()).under("Weapons"),
        Contender::Skill(skill) if skill.is_cot2() => {
            Choice::new(Some(one), format!("{} (beta only)", skill.name)).under(&skill.class)
        }
        Contender::Skill(skill) => Choice::new(Some(one), one.name()).under(&skill.class),
    };
    [Choice::new(None, "None")].into_iter().chain(Contender::all().map(choice)).collect()
}

/// The picture, its sentence and the lists that choose what is in it.
#[component]
pub fn SideBySide() -> impl IntoView {
    let settings = Viewer::get().settings;
    let keys = address::checked_signal("overlay", USUAL_PAIR, |text| {
        side_by_side::read(text).map(|_| text.into())
    });
    let chosen = Memo::new(move |_| side_by_side::read(&keys.read()).unwrap_or_default());
    let attacks = move || {
        let settings = settings.read();
        let named =
            |one: &Contender| (one.name(), one.summary(&settings.character, settings.rules));
        chosen.read().iter().map(named).collect::<Vec<_>>()
    };
    let sentence = move || match chosen.read()[..] {
        [first, second, ..] => {
            let settings = settings.read();
            side_by_side::sentence([first, second], &settings.character, settings.rules)
        }
        _ => "Choose two to compare.".into(),
    };
    let picker = move |slot: usize| {
        let choose = move |choice: Option<Contender>| {
            let mut all = chosen.get_untracked();
            all.splice(slot.min(all.len())..(slot + 1).min(all.len()), choice);
            let text = all.into_iter().map(Contender::key).collect::<Vec<_>>().join("-");
            // An empty value would mean the usual pair, and not none.
            keys.set(if text.is_empty() { "-".into() } else { text });
        };
        let control = Control::new(move || chosen.read().get(slot).copied(), choose);
        view! {
            <div class=format!("tinted tint-{}", side_by_side::TINT_OF[slot])>
                <SelectField
                    label=format!("Attack {}", words::letter(slot))
                    control
                    choices=choices()
                />
            </div>
        }
    };
    let answer = Arc::new(Answer::bare_demo(AttackChoice::basic(&catalog().weapons()[0].key)));
    let player = answer.scene.player;
    let answer = Signal::stored(answer);
    let view = Memo::new(move |_| {
        let areas = attacks().into_iter().map(|(_, summary)| summary.area);
        let room = areas.fold(Rect::new(-25, -62, 130, 8), Rect::union);
        ViewArea::framing(player.rect_on_map(room))
    });
    let options = move || side_by_side::draw_options(&attacks());
    let draw =
        move |choices, headline| poster(&answer.read().scenario, options(), (choices, headline));
    view! {
        <p class="ledges" role="status">
            <b>{sentence}</b>
        </p>
        <div class="attack-figure">
            <div class="plate">
                <Figure answer view options />
            </div>
            <div class="settings">
                <For each=move || 0..chosen.read().len().max(2) key=|slot| *slot children=picker />
                <div class="exports">
                    <PictureDialog headline=sentence draw />
                </div>
                <WhoseFigures has_scale=false />
            </div>
        </div>
    }
}
