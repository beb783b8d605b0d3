use super::Scenario;
use crate::common::Result;
use crate::maple::geometry::Rect;
use crate::maple::targeting::{Relevant, Rules, Strike};

/// Pixels around what is kept within which floors stay too, so that the picture still reads.
const MARGIN: i32 = 40;

impl Scenario {
    /// Only the part that can affect its attacks, under any animation and any switches. Every monster
    /// that remains keeps its verdict, its disputes and its place in the arrival order. Of a story, it
    /// keeps the slide that is shown. All that the author drew is kept too, with any monster that a
    /// label points at.
    ///
    /// # Errors
    /// As for [`Scenario::scene`].
    pub fn cropped(&self) -> Result<Self> {
        let scene = self.scene()?;
        let feet = Rect::spanning(self.player.feet, self.player.feet);
        let mut kept = Relevant::default();
        for choice in self.attacks() {
            let loadout = choice.loadout(&self.imported)?;
            let strike = Strike { player: self.player_using(&loadout), ..scene.strike() };
            for rules in Rules::all_for(&loadout.attack()) {
                let variants = loadout.variants_under(rules).into_iter().map(|(_, attack)| attack);
                for attack in variants.chain([loadout.attack()]) {
                    kept.add(Strike { rules, attack: &attack, ..strike }.relevant(feet));
                }
            }
        }
        let bodies = kept.monsters.iter();
        let shown = bodies
            .fold(feet.moved(0, -(self.player.jump as i32)).union(feet), |area, &monster| {
                area.union(scene.world.bodies[monster].bounds())
            })
            .grown(MARGIN, MARGIN);
        let scenery =
            (0..self.terrain.len()).filter(|&index| self.terrain[index].bounds().touches(shown));
        kept.add(Relevant { pieces: scenery.collect(), ..Relevant::default() });
        let pointed_at = self.labels.iter().filter_map(|label| label.monster);
        kept.add(Relevant { monsters: pointed_at.collect(), ..Relevant::default() });
        let mut cropped = Self {
            slides: Vec::new(),
            slide: 0,
            terrain: Relevant::pick(&kept.pieces, &self.terrain),
            drops: Relevant::pick(&kept.drops, &self.drops),
            alive: None,
            joints: Vec::new(),
            entrances: Vec::new(),
            passages: Vec::new(),
            bounds: None,
            aid: None,
            view: None,
            thinning: None,
            ..self.clone()
        };
        cropped.keep_monsters(&kept.monsters);
        // A patrol means nothing without the rest of its floor.
        for monster in &mut cropped.monsters {
            (monster.patrol, monster.paused_patrol, monster.floor) = (None, None, None);
            monster.occasional = false;
        }
        for piece in &mut cropped.terrain {
            piece.no_drop = false;
        }
        cropped.ropes.retain(|rope| rope.bounds().touches(shown));
        cropped.portals.retain(|&portal| shown.contains(portal));
        if !cropped.portals.is_empty() {
            // The way from those portals to the player may have been cut off.
            cropped.entrances = vec![self.player.feet];
        }
        cropped.drop_unused_imports();
        Ok(cropped)
    }
}
