//! One monster that is tried in many places, with the rest of its scene left as it is.

use crate::maple::Answer;
use crate::maple::geometry::{Ahead, Point, Rect, Stance};
use crate::maple::targeting::{Attack, Decision, Relevant, Rules, Scene, Strike, World};

/// The most pixels between the places that are tried first.
pub(super) const COARSEST: i32 = 16;

/// Places are those of the monster's feet, measured from the player's on their floor.
pub(super) struct Probe {
    rules: Rules,
    /// How the player attacks, which may be in a jump.
    pub player: Stance,
    world: World,
    pub monster: usize,
    /// The monster's boxes from its own feet, while it is ahead of the player and while it is behind.
    boxes: [Vec<Rect<Ahead>>; 2],
}

impl Probe {
    /// The monster keeps the way that it faces.
    pub fn as_it_stands(answer: &Answer, monster: usize) -> Self {
        let scene = &answer.scene;
        let body = &scene.world.bodies[monster];
        let own = Stance::at(body.feet, scene.player.facing);
        let boxes: Vec<_> = body.boxes.iter().map(|&area| own.rect_ahead(area)).collect();
        let Scene { rules, player, .. } = *scene;
        Self { rules, player, world: scene.world.clone(), monster, boxes: [boxes.clone(), boxes] }
    }

    /// The monster turns as it passes the player.
    pub fn facing_the_player(answer: &Answer, monster: usize) -> Self {
        let mut probe = Self::as_it_stands(answer, monster);
        let faces_away = answer.scenario.monsters[monster].facing == probe.player.facing;
        for area in &mut probe.boxes[usize::from(!faces_away)] {
            *area = Rect::new(-area.right, area.top, -area.left, area.bottom);
        }
        probe
    }

    /// Takes the other monsters away, and changes the rules.
    pub fn alone_under(mut self, rules: Rules) -> Self {
        let World { terrain, drops, .. } = &self.world;
        let kept = Relevant {
            monsters: vec![self.monster],
            pieces: (0..terrain.pieces.len()).collect(),
            drops: (0..drops.len()).collect(),
        };
        self.world = kept.of(&self.world);
        Self { rules, monster: 0, ..self }
    }

    fn on_floor(&self) -> Stance {
        Stance::at(self.player.feet, self.player.facing)
    }

    fn hull(&self) -> Rect<Ahead> {
        Rect::around(self.boxes.iter().flatten().copied()).expect("a monster has a box")
    }

    /// The shortest side of any of the monster's boxes.
    pub fn thinnest(&self) -> i32 {
        self.boxes[0].iter().map(|area| area.width().min(area.height())).min().unwrap_or(1)
    }

    /// The places from which the monster can meet an area that is measured from the attack. It
    /// meets nothing from the outline.
    pub fn feet_within(&self, area: Rect<Ahead>) -> Rect<Ahead> {
        self.meeting(area, self.hull())
    }

    fn meeting(&self, area: Rect<Ahead>, own: Rect<Ahead>) -> Rect<Ahead> {
        let area = area.moved(0, -(self.player.jump as i32));
        let [left, top] = [area.left - own.right, area.top - own.bottom];
        Rect::new(left, top, area.right - own.left, area.bottom - own.top)
    }

    /// For each stage of an attack, the places from which the monster meets it, facing either way.
    pub fn stage_outlines(&self, attack: &Attack) -> Vec<Rect<Ahead>> {
        let main = attack.method.main_shape(self.rules).bounds();
        let stages = main.into_iter().chain(attack.first_swing(self.rules));
        let bodies = self.boxes.iter().filter_map(|boxes| Rect::around(boxes.iter().copied()));
        stages.flat_map(|stage| bodies.clone().map(move |own| self.meeting(stage, own))).collect()
    }

    /// All that an attack can touch, with a splash around any other monster.
    pub fn touchable(&self, attack: &Attack) -> Option<Rect<Ahead>> {
        let envelope = attack.envelope(self.rules)?;
        let Some(splash) = attack.method.splash() else { return Some(envelope) };
        let bodies = self.world.bodies.iter().enumerate().filter(|&(index, body)| {
            index != self.monster && self.player.rect_ahead(body.bounds()).meets(envelope)
        });
        let feet = bodies.map(|(_, body)| self.player.point_ahead(body.feet));
        Some(feet.fold(envelope, |all, feet| all.union(splash.moved(feet.x, feet.y))))
    }

    /// Drops what is too far from an area of the attack to matter, and gives about how many tests
    /// one run then takes.
    pub fn keep_near(&mut self, attack: &Attack, area: Rect<Ahead>) -> usize {
        let own = self.hull();
        let area = self.player.rect_on_map(area);
        let feet = Rect::spanning(self.player.feet, self.player.origin());
        let World { bodies, drops, .. } = &self.world;
        let is_near = |&index: &usize| index == self.monster || bodies[index].bounds().meets(area);
        let monsters: Vec<_> = (0..bodies.len()).filter(is_near).collect();
        let others = monsters.iter().filter(|&&index| index != self.monster);
        let targets = others.fold(area.grown(own.width(), own.height()), |all, &index| {
            all.union(bodies[index].bounds())
        });
        let strike = Strike { rules: self.rules, player: self.player, attack, world: &self.world };
        let pieces = strike.pieces_between(feet, targets);
        let tests = monsters.len() * (1 + drops.len()) + pieces.len() * attack.slots();
        self.monster = monsters.partition_point(|&index| index < self.monster);
        self.world =
            Relevant { monsters, pieces, drops: (0..drops.len()).collect() }.of(&self.world);
        tests
    }

    /// Runs an attack with the monster's feet at a place.
    pub fn decide(&mut self, attack: &Attack, at: Point<Ahead>) -> Decision {
        let floor = self.on_floor();
        let body = &mut self.world.bodies[self.monster];
        body.feet = floor.point_on_map(at);
        for (placed, own) in body.boxes.iter_mut().zip(&self.boxes[usize::from(at.x < 0)]) {
            *placed = floor.rect_on_map(own.moved(at.x, at.y));
        }
        Strike { rules: self.rules, player: self.player, attack, world: &self.world }.decide()
    }

    /// Whether an attack hits the monster with its feet at a place.
    pub fn is_hit(&mut self, attack: &Attack, at: Point<Ahead>) -> bool {
        self.decide(attack, at).hits.contains(&self.monster)
    }
}
