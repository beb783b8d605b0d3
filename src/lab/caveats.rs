use super::Replay;
use super::engine::Frame;
use super::scene::{Flags, UNKNOWN_PART, stand_in};

pub(super) const CUT_SHORT: &str = "cut short";
pub(super) const NEVER_LIVE: &str = "box never live";

fn is_on_its_way(frame: &Frame) -> bool {
    let mut shots = frame.boxes.iter().filter(|live| live.shot.is_some() && !live.stopped);
    shots.any(|live| {
        let others = frame.figures.iter().enumerate().filter(|(index, _)| *index != live.owner);
        let mut bodies = others.filter_map(|(_, figure)| figure.hurt_bounds().zip(live.reach.bounds()));
        bodies.any(|(body, own)| body.gap_across(own) > 0 && (body.centre().x - own.centre().x) * live.sign > 0)
    })
}

impl Replay {
    /// What this answer rests on that is not known, each as a short label and a sentence.
    pub(crate) fn caveats(&self) -> Vec<(&'static str, &'static str)> {
        let scene = &self.scene;
        let boxes: Vec<_> = scene.performed().into_iter().flat_map(|action| &scene.moves[action].boxes).collect();
        let is_cut_short =
            scene.fighters.iter().flat_map(|fighter| &fighter.acts).any(|act| {
                scene.moves[act.action].active().is_some_and(|active| act.tick + active.until > self.frames.len() as i64)
            });
        let caveats = [
            (
                scene.fighters.iter().any(|fighter| fighter.dummy),
                "dummy",
                "Every box counts as reaching the dummy, wherever it is drawn. Only the rules are tested.",
            ),
            (
                scene.fighters.iter().any(|fighter| fighter.body.bones == stand_in().bones),
                "stand-in body",
                "Positions are on a stand-in body, which is from no game.",
            ),
            (
                boxes.iter().any(|own| own.kind.can_hit() && scene.attack(own).is_none()),
                "damage unknown",
                "A box names a row that is not in the attack table. Its damage is unknown, and it neither pushes nor launches.",
            ),
            (
                boxes.iter().any(|own| own.flags.is_none()),
                "flags unknown",
                "A box's flags are unknown. It runs as if it had none.",
            ),
            (
                boxes.iter().any(|own| own.flags.is_some_and(|flags| flags.0 & !Flags::KNOWN != 0)),
                "unknown flag",
                "A box has a flag whose meaning is unknown. It is kept, and has no effect.",
            ),
            (
                boxes.iter().any(|own| own.bone.starts_with(UNKNOWN_PART) || own.second_bone.starts_with(UNKNOWN_PART)),
                "unknown body part",
                "A box follows a body part that is not documented. It is placed on the first bone.",
            ),
            (
                boxes.iter().any(|own| own.start >= own.end),
                NEVER_LIVE,
                "A box does not end later than it starts, so it is never live.",
            ),
            (
                self.frames.last().is_some_and(is_on_its_way),
                "still flying",
                "The scene ends with a projectile still on its way to someone.",
            ),
            (is_cut_short, CUT_SHORT, "The scene ends before a move's last box does."),
        ];
        caveats.into_iter().filter(|(applies, ..)| *applies).map(|(_, label, text)| (label, text)).collect()
    }
}
