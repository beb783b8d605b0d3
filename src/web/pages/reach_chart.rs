//! One bar for each weapon type and box set.

use std::sync::OnceLock;

use leptos::prelude::*;

use crate::catalog::{BoxSet, PRONE, Weapon, catalog};
use crate::geometry::{Ahead, Rect};
use crate::web::ui::{badge, dom};

#[derive(Clone, Copy)]
pub struct Armament {
    pub weapon: &'static Weapon,
    pub set: &'static BoxSet,
    pub items: &'static [String],
}

impl Armament {
    /// Longest reach first.
    pub fn all() -> &'static [Self] {
        static ALL: OnceLock<Vec<Armament>> = OnceLock::new();
        let of = |weapon: &'static Weapon| {
            weapon.items.iter().filter_map(move |(key, items)| Some(Self { weapon, set: catalog().figures.set(key)?, items }))
        };
        ALL.get_or_init(|| {
            crate::sort::by_key(catalog().weapons.iter().flat_map(of), |one| -i64::from(1000 * one.reach().0 + one.reach().1))
        })
    }

    pub fn key(self) -> String {
        format!("{}.{}", self.weapon.key, self.set.key)
    }

    pub fn name(self) -> String {
        crate::words::weapon(self.weapon, &self.set.key)
    }

    pub fn boxes(self, actions: &[String]) -> Vec<Rect<Ahead>> {
        actions.iter().filter_map(|action| self.set.area(action, false)).map(Rect::ahead).collect()
    }

    /// The front edges of the farthest and of the shortest ordinary animation.
    pub fn reach(self) -> (i32, i32) {
        let edges = self.boxes(&self.weapon.actions).into_iter().map(|area| area.right);
        (edges.clone().max().unwrap_or(0), edges.min().unwrap_or(0))
    }

    /// The reaches that stand apart from the ordinary ones.
    pub fn special(self) -> String {
        let farthest = |actions: &[String]| self.boxes(actions).into_iter().map(|area| area.right).max();
        let figures = [
            ("Shot", self.weapon.range),
            ("Lying down", farthest(&[PRONE.into()])),
            ("Final Attack", farthest(&self.weapon.final_attack_actions)),
        ];
        figures.into_iter().filter_map(|(name, reach)| Some(format!("{name} {}", reach?))).collect::<Vec<_>>().join(" · ")
    }

    /// A row of the chart, with `detail` under its name and `aside` at its end.
    pub fn row(self, detail: String, aside: AnyView) -> AnyView {
        let ((farthest, shortest), longest) = (self.reach(), Self::all()[0].reach().0);
        let query = if self.set.key == self.weapon.set { String::new() } else { format!("?set={}", self.set.key) };
        let from_beta = self.weapon.actions.iter().any(|action| self.set.is_beta_only(action));
        view! {
            <div class="who">
                <a href=dom::href(&format!("weapons/{}/{query}", self.weapon.page))>{self.weapon.name.as_str()}</a>
                {from_beta.then(|| badge("", "beta only"))}
                <small>{detail}</small>
            </div>
            <svg class="bar" viewBox=format!("0 0 {longest} 1") preserveAspectRatio="none" aria-hidden="true">
                <rect class="farthest" width=farthest.to_string() height="1"></rect>
                <rect class="shortest" width=shortest.to_string() height="1"></rect>
            </svg>
            <div class="amount"><strong>{format!("{farthest} px")}</strong><small>{format!("shortest {shortest}")}</small></div>
            {aside}
        }
        .into_any()
    }
}

/// The short form, with a few items for each row.
pub fn reach_chart() -> AnyView {
    let row = |one: Armament| {
        let items =
            one.items.iter().take(3).cloned().collect::<Vec<_>>().join(", ") + if one.items.len() > 3 { "…" } else { "" };
        view! { <li>{one.row(items, ().into_any())}</li> }
    };
    view! { <ol class="reach">{Armament::all().iter().copied().map(row).collect::<Vec<_>>()}</ol> }.into_any()
}
