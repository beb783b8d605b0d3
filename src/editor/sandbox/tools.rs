//! The sandbox's tools and panels, and what each tool adds to a scenario.

use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use super::flow::Flow;
use crate::interaction::picture::PictureChoices;
use crate::maple::Scenario;
use crate::maple::catalog::{MonsterKind, catalog};
use crate::maple::geometry::Point;
use crate::maple::import::{Library, Report};
use crate::maple::scenario::presets::presets;
use crate::maple::scenario::{Item, Label, Monster, Ruler};
use crate::maple::targeting::{Piece, PieceKind, Step};

/// Pixels between the monsters of a crowd that is placed with one click.
const CROWD_SPACING: i32 = 30;

#[derive(Clone)]
pub struct Tools {
    pub tool: Tool,
    pub brush: Brush,
    pub crowd_size: i32,
    pub snaps: bool,
    pub hovered: Option<usize>,
    pub panel: Panel,

    pub step: Step,
    /// While the steps are being played, the percent of this one that is still to come.
    pub to_come: u8,
    pub is_simple: bool,
    pub shows_other_rules: bool,
    pub shows_zone: bool,
    pub lists_only_in_reach: bool,
    /// Nothing until the user changes them on this visit.
    pub picture: Option<PictureChoices>,
    pub imports: Arc<Imports>,
    /// While there is one, the page asks its questions in place of showing the editor.
    pub flow: Option<Flow>,
}

/// The exports that the user has brought.
#[derive(Clone, Default)]
pub struct Imports {
    pub library: Library,
    /// The latest batch first.
    pub reports: Vec<Report>,
    /// How many batches have come, by which a page knows that the library has changed.
    pub batches: usize,
}

impl Default for Tools {
    fn default() -> Self {
        let first = presets()[0].scenario.monsters[0].id.and_then(|id| catalog().monster(id));
        Self {
            tool: Tool::Select,
            brush: first.map_or_else(Brush::custom, |kind| Brush::of(kind, false)),
            crowd_size: 6,
            snaps: true,
            hovered: None,
            panel: Panel::Why,

            step: Step::Terrain,
            to_come: 0,
            is_simple: false,
            shows_other_rules: false,
            shows_zone: false,
            lists_only_in_reach: false,
            picture: None,
            imports: Arc::default(),
            flow: None,
        }
    }
}

impl Tools {
    /// Only the first panel steps through. The others are about the outcome.
    pub fn step_shown(&self) -> Step {
        if self.panel == Panel::Why { self.step } else { Step::Terrain }
    }
}

/// The questions that the explanation answers. Their keywords go in addresses, and are permanent.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Panel {
    Why,
    Odds,
    Spots,
    Compare,
    Sure,
}

impl Panel {
    pub fn name(self) -> &'static str {
        match self {
            Self::Why => "Why",
            Self::Odds => "Odds",
            Self::Spots => "Where to stand",
            Self::Compare => "Compare",
            Self::Sure => "How sure",
        }
    }
}

/// The monster that the monster and crowd tools place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brush {
    pub name: String,
    monster: Monster,
    /// Its figures, if a scenario has to carry them.
    imported: Option<MonsterKind>,
}

impl Brush {
    pub fn of(kind: &MonsterKind, imported: bool) -> Self {
        let monster = Monster { imported, ..Monster::new(kind.id, 0, 0) };
        Self { name: kind.name.clone(), monster, imported: imported.then(|| kind.clone()) }
    }

    pub fn custom() -> Self {
        Self { name: "Custom monster".into(), monster: Monster::stand_in(), imported: None }
    }

    /// Takes the latest figures of its monster, if that is an imported one.
    pub(super) fn update(&mut self, imported: &[MonsterKind]) {
        let id = self.imported.as_ref().map(|kind| kind.id);
        if let Some(kind) = imported.iter().find(|kind| Some(kind.id) == id) {
            *self = Self::of(kind, true);
        }
    }

    /// Its monster, once `scenario` has the figures for it.
    pub(super) fn monster_for(&self, scenario: &mut Scenario) -> Monster {
        if let Some(kind) = &self.imported
            && scenario
                .imported
                .monster(kind.id)
                .is_none_or(|held| (&held.poses, held.undead) != (&kind.poses, kind.undead))
        {
            scenario.imported.put_monster(kind.clone());
        }
        self.monster.clone()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Tool {
    Select,
    SelectMany,
    Pan,
    Monster,
    Crowd,
    Platform,
    Wall,
    Meso,
    Label,
    Ruler,
    Arrow,
    Circle,
    /// It moves the backdrop.
    Picture,
}

impl Tool {
    /// Its name, its key, and how it is used.
    pub fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Select => ("Select", "v", ""),
            Self::SelectMany => (
                "Select many",
                "s",
                "Tap things to add them to the selection, or drag a box around them.",
            ),
            Self::Pan => ("Pan", "h", "Drag to move the view."),
            Self::Monster => ("Monster", "m", "Tap where it should stand."),
            Self::Crowd => ("Crowd", "c", "Drag along a floor to spread a crowd over it."),
            Self::Platform => {
                ("Platform", "p", "Drag to draw a platform or a slope. It is solid from above.")
            }
            Self::Wall => ("Wall", "w", "Drag up or down to draw a wall."),
            Self::Meso => ("Meso", "o", "Tap to drop mesos."),
            Self::Label => ("Label", "t", "Tap where the text should go."),
            Self::Ruler => ("Ruler", "r", "Drag between two points to measure."),
            Self::Arrow => ("Arrow", "a", "Drag from its tail to its head."),
            Self::Circle => ("Circle", "e", "Drag across what it should enclose."),
            Self::Picture => ("Picture", "i", "Drag to move it behind the scene."),
        }
    }

    pub fn adds(self) -> bool {
        !matches!(self, Self::Select | Self::SelectMany | Self::Pan | Self::Picture)
    }
}

/// One use of a tool.
#[derive(Clone, Debug)]
pub struct ToolUse {
    pub tool: Tool,
    pub brush: Brush,
    pub crowd_size: i32,
    pub from: Point,
    /// Where a drag ended. Without one, a thing with two ends has a usual length.
    pub to: Option<Point>,
    /// Whatever stands goes on a floor within this many pixels.
    pub snap: i32,
}

impl ToolUse {
    /// Gives what was added.
    pub(super) fn apply(&self, scenario: &mut Scenario) -> Vec<Item> {
        fn push<T>(list: &mut Vec<T>, value: T) -> usize {
            list.push(value);
            list.len() - 1
        }
        let Self { from, to, snap, .. } = *self;
        let here = scenario.grounded(to.unwrap_or(from), snap);
        let far_end = |usual_length| match to {
            Some(to) if (to.y - from.y).abs() <= snap / 2 => Point::new(to.x, from.y),
            Some(to) => to,
            None => from.moved(usual_length, 0),
        };
        vec![match self.tool {
            Tool::Select | Tool::SelectMany | Tool::Pan | Tool::Picture => return Vec::new(),
            Tool::Monster => self.add_monster(scenario, here),
            Tool::Crowd => return self.add_crowd(scenario),
            Tool::Platform => Item::Piece(push(
                &mut scenario.terrain,
                Piece::new(PieceKind::Platform, from, far_end(120)),
            )),
            Tool::Wall => {
                let foot = scenario.grounded(from, snap);
                let top = to.map_or(foot.moved(0, -90), |to| {
                    scenario.grounded(Point::new(from.x, to.y), snap)
                });
                Item::Piece(push(&mut scenario.terrain, Piece::new(PieceKind::Wall, foot, top)))
            }
            Tool::Meso => Item::Drop(push(&mut scenario.drops, here)),
            Tool::Label => {
                Item::Label(push(&mut scenario.labels, Label::new(to.unwrap_or(from), "Label")))
            }
            Tool::Arrow => Item::Arrow(push(&mut scenario.arrows, Ruler { from, to: far_end(70) })),
            Tool::Circle => {
                Item::Circle(push(&mut scenario.circles, Ruler { from, to: far_end(70) }))
            }
            Tool::Ruler => {
                Item::Ruler(push(&mut scenario.rulers, Ruler { from, to: far_end(100) }))
            }
        }]
    }

    fn add_monster(&self, scenario: &mut Scenario, feet: Point) -> Item {
        let monster = Monster { x: feet.x, y: feet.y, ..self.brush.monster_for(scenario) };
        scenario.monsters.push(monster);
        Item::Monster(scenario.monsters.len() - 1)
    }

    fn add_crowd(&self, scenario: &mut Scenario) -> Vec<Item> {
        let gaps = self.crowd_size.max(2) - 1;
        let width = self.to.map_or(gaps * CROWD_SPACING, |to| to.x - self.from.x);
        let mut feet = scenario.grounded(self.from, 5 * self.snap);
        let mut crowd = Vec::new();
        for index in 0..self.crowd_size {
            // Each looks for the floor from where the last stood, so that a crowd follows a slope.
            let next = Point::new(self.from.x + width * index / gaps, feet.y);
            feet = scenario
                .grounded(next, if self.snap > 0 { (next.x - feet.x).abs() + 1 } else { 0 });
            crowd.push(self.add_monster(scenario, feet));
        }
        crowd
    }
}
