//! The guides' scenes, under the page's rules.

use leptos::prelude::*;

use super::live_scene::LiveScene;
use super::versions::Versions;
use crate::common::Verdict;
use crate::interaction::attack_form::{attack_label, attack_param, read_attack};
use crate::maple::diagram::framing;
use crate::maple::scenario::guides::{Guide, guides};
use crate::maple::{Answer, Scenario};
use crate::web::ui::*;

fn miss_of(guide: &Guide) -> Answer {
    let rules = Viewer::get().settings.read().rules;
    Answer::new(Scenario { rules, ..guide.scenario.clone() }).expect("every guide is tested")
}

/// A card for each guide.
#[component]
pub fn GuideCards() -> impl IntoView {
    let card = |guide: &'static Guide| {
        let answer = miss_of(guide);
        let view = framing(&answer);
        view! {
            <li>
                <a class="card" href=dom::href(&guide.path())>
                    <Thumbnail answer view />
                    <strong>{guide.title.as_str()}</strong>
                </a>
            </li>
        }
    };
    view! { <ul class="cards thirds">{move || guides().iter().map(card).collect_view()}</ul> }
}

/// A guide's miss and its fix.
#[component]
pub fn GuideScene(
    /// The page's guide.
    guide: &'static Guide,
) -> impl IntoView {
    let settings = Viewer::get().settings;
    let param = address::checked_signal("attack", "", |text| {
        read_attack(text, &settings.read_untracked().character).map(|attack| attack_param(&attack))
    });
    let attack = Memo::new(move |_| read_attack(&param.read(), &settings.read().character).ok());
    let retold = Memo::new(move |_| guide.retold(&attack.get()?, settings.read().rules));
    let remark = move || {
        let Some(name) = attack.read().as_ref().map(attack_label) else { return String::new() };
        match retold.get().map(|retold| retold.other_fix) {
            None => format!("{name} does not miss in this way, so the scene shows another attack."),
            Some(Some(fix)) => format!("The fix with {name}: {fix}"),
            Some(None) => String::new(),
        }
    };
    let is_hit = move || {
        retold.read().is_none()
            && miss_of(guide).trace.monsters[guide.missed].verdict == Verdict::Hit
    };
    view! {
        <Paragraph class="findings retold" text=remark />
        <LiveScene versions=Versions::of_guide(guide, retold) for_reader=true />
        <Show when=is_hit>
            <p class="try no-miss">
                "Under the rules that this page uses, this monster is hit even before the fix."
            </p>
        </Show>
    }
}
