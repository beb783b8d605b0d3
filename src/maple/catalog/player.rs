//! What the player's character can do, from `data/player.json`. `docs/rules.md` says how sure each
//! figure is. Distances are in pixels, and times in seconds.

use std::sync::LazyLock;

use serde::Deserialize;

/// The highest character level that Hitlens takes. It is a limit on input, and no game figure.
pub const MOST_LEVEL: u32 = 200;

/// The figures of the player's character.
#[derive(Debug, Deserialize)]
pub struct PlayerFigures {
    pub movement: Movement,
    pub haste: Haste,
    pub teleport: Teleport,
    skill_points: Vec<SkillPoints>,
    pub screen: Screen,
}

#[derive(Debug, Deserialize)]
pub struct Movement {
    pub gravity: f64,
    pub top_fall_speed: f64,
    pub take_off_speed_per_jump_point: f64,
    /// The Jump stat with no buff.
    pub jump: u32,
    pub most_jump: u32,
    pub walking_speed: f64,
    pub walking_speed_per_speed_point: f64,
    /// The Speed stat with no buff.
    pub speed: u32,
    pub most_speed: u32,
    pub drop_through_at_most: i32,
    pub rope_catch: RopeCatch,
    pub rope_leap: RopeLeap,
    pub portal_catch: PortalCatch,
}

#[derive(Debug, Deserialize)]
pub struct RopeCatch {
    pub sideways: i32,
    pub above_feet: i32,
    pub below_feet: i32,
}

/// A leap from a rope, as multiples of the speeds of a jump and of walking.
#[derive(Debug, Deserialize)]
pub struct RopeLeap {
    pub up: f64,
    pub sideways: f64,
}

#[derive(Debug, Deserialize)]
pub struct PortalCatch {
    pub sideways: i32,
    pub vertical: i32,
}

/// What Haste adds to each stat, by skill level from 1.
#[derive(Debug, Deserialize)]
pub struct Haste {
    pub ids: Vec<u32>,
    pub speed: Vec<u32>,
    pub jump: Vec<u32>,
}

#[derive(Debug, Deserialize)]
pub struct Teleport {
    pub ids: Vec<u32>,
    pub sideways_needs_a_floor_within: i32,
    /// By skill level from 1.
    pub distance: Vec<i32>,
}

/// The points of one advancement, which can be spent only on its own skills.
#[derive(Debug, Deserialize)]
struct SkillPoints {
    job: u32,
    from_level: u32,
    at_first: u32,
    per_level: u32,
    last_level: u32,
}

#[derive(Debug, Deserialize)]
pub struct Screen {
    pub unscaled_height: u32,
    /// Its width and its height.
    pub ground_tile: [i32; 2],
    pub feet_to_scalp: i32,
    /// The least, the median and the most.
    pub feet_to_top_of_hair: [i32; 3],
    pub seen: Vec<SeenScreen>,
}

/// A window whose scale has been measured in the game.
#[derive(Debug, Deserialize)]
pub struct SeenScreen {
    pub size: [u32; 2],
    pub scale: f64,
}

/// The one set of the player's figures, which is read on first use.
pub fn player_figures() -> &'static PlayerFigures {
    static FIGURES: LazyLock<PlayerFigures> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../data/player.json")).expect("the data is tested")
    });
    &FIGURES
}

impl PlayerFigures {
    /// How high a jump rises with this Jump stat.
    pub fn jump_height(&self, stat: u32) -> u32 {
        let take_off = self.movement.take_off_speed_per_jump_point * f64::from(stat);
        (take_off * take_off / (2.0 * self.movement.gravity)) as u32
    }

    /// How high a jump rises with no buff.
    pub fn plain_jump(&self) -> u32 {
        self.jump_height(self.movement.jump)
    }

    /// How high a jump rises with Haste at its highest level.
    pub fn hasted_jump(&self) -> u32 {
        self.jump_height(self.movement.jump + self.haste.jump.last().unwrap_or(&0))
    }

    /// How high a jump rises with the most Jump that the game allows.
    pub fn highest_jump(&self) -> u32 {
        self.jump_height(self.movement.most_jump)
    }

    /// The height of a ground tile, which is the usual step from one ledge to the next.
    pub fn ledge(&self) -> i32 {
        self.screen.ground_tile[1]
    }

    /// The level at which an advancement is made, if that is known.
    pub fn first_level(&self, job: u32) -> Option<u32> {
        self.skill_points.iter().find(|points| points.job == job).map(|points| points.from_level)
    }

    /// The points that a character of this level has earned for the skills of an advancement.
    /// Nothing is known of the third.
    pub fn skill_points(&self, job: u32, level: u32) -> Option<u32> {
        let points = self.skill_points.iter().find(|points| points.job == job)?;
        let levels = level.min(points.last_level).checked_sub(points.from_level);
        Some(levels.map_or(0, |levels| points.at_first + levels * points.per_level))
    }
}
