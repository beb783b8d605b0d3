//! What an answer rests on that is not known.

use strum::VariantArray;

use super::engine::PlacedTick;
use super::scene::{Flags, HitBox, Status, UNKNOWN_PART, stand_in};
use super::{Missing, Reason, Replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Caveat {
    Dummy,
    StandInBody,
    DamageUnknown,
    FlagsUnknown,
    UnknownFlag,
    UnknownBodyPart,
    NeverLive,
    StillFlying,
    CutShort,
    Stun,
    StunUnknown,
    GuardInMove,
}

impl Caveat {
    pub fn label(self) -> &'static str {
        self.words().0
    }

    pub fn sentence(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Dummy => {
                ("dummy", "Every box counts as reaching the dummy, wherever it is drawn.")
            }
            Self::StandInBody => {
                ("stand-in body", "Positions are on a stand-in body, which is from no game.")
            }
            Self::DamageUnknown => (
                "damage unknown",
                "A box names a row that is not in the attack table. Its damage is unknown, and it \
                 neither pushes nor launches.",
            ),
            Self::FlagsUnknown => {
                ("flags unknown", "A box's flags are unknown. It runs as if it had none.")
            }
            Self::UnknownFlag => (
                "unknown flag",
                "A box has a flag whose meaning is unknown. It is kept, and has no effect.",
            ),
            Self::UnknownBodyPart => (
                "unknown body part",
                "A box follows a body part that is not documented. It is placed on the first bone.",
            ),
            Self::NeverLive => {
                ("box never live", "A box does not end later than it starts, so it is never live.")
            }
            Self::StillFlying => {
                ("still flying", "The scene ends with a projectile still on its way to someone.")
            }
            Self::Stun => (
                "stun rules assumed",
                "A stun starts once the hit stop ends, and a move that falls due in either waits for it. Games differ in this.",
            ),
            Self::StunUnknown => (
                "stun unknown",
                "A fighter acts or defends after a stun whose length is unknown, and might not be \
                 free in time. Give the attack row its hit stun and block stun.",
            ),
            Self::GuardInMove => (
                "guards in a move",
                "A guard holds on all its ticks here, even during the fighter's own move. To try a punish, start the guard when that move ends.",
            ),
            Self::CutShort => ("ends early", "The scene ends before a move's last box does."),
        }
    }
}

fn is_on_its_way(placed_tick: &PlacedTick) -> bool {
    let mut shots = placed_tick.boxes.iter().filter(|live| live.shot.is_some() && !live.stopped);
    shots.any(|live| {
        let others =
            placed_tick.fighters.iter().enumerate().filter(|(index, _)| *index != live.owner);
        let mut bodies =
            others.filter_map(|(_, placed)| placed.hurt_bounds().zip(live.coverage.bounds()));
        bodies.any(|(body, own)| {
            body.gap_across(own) > 0 && (body.centre().x - own.centre().x) * live.sign > 0
        })
    })
}

impl Replay {
    #[doc(hidden)]
    pub fn caveats(&self) -> Vec<Caveat> {
        Caveat::VARIANTS.iter().copied().filter(|&caveat| self.has(caveat)).collect()
    }

    /// Whether someone does something that an earlier stun of unknown length could have prevented.
    fn depends_on_unknown_stun(&self) -> bool {
        self.scene.fighters.iter().any(|fighter| {
            let mut met = self.entries.iter().filter(|entry| entry.first.defender == fighter.name);
            let last_move = fighter.acts.last().map(|act| act.planned);
            let defended = met.clone().filter(|entry| match entry.first.reason {
                Reason::Guarded | Reason::BlockBox | Reason::Parried | Reason::Countered => true,
                Reason::Off(status) => status.is_deliberate(),
                _ => false,
            });
            let last_defence = defended.map(|entry| i64::from(entry.last_tick)).max();
            met.any(|entry| {
                let last_prevented = match self.scene.missing_stun(&entry.first) {
                    Some(Missing::HitStun(_)) => last_move.max(last_defence),
                    Some(_) => last_move,
                    None => None,
                };
                last_prevented.is_some_and(|tick| tick > entry.first.tick.into())
            })
        })
    }

    pub(super) fn has(&self, caveat: Caveat) -> bool {
        let scene = &self.scene;
        let mut fighters = scene.fighters.iter();
        let mut boxes = scene.performed().into_iter().flat_map(|action| &scene.moves[action].boxes);
        let has_unknown_part = |own: &HitBox| {
            own.bone.starts_with(UNKNOWN_PART) || own.second_bone.starts_with(UNKNOWN_PART)
        };
        match caveat {
            Caveat::Dummy => fighters.any(|fighter| fighter.dummy),
            Caveat::StandInBody => fighters.any(|fighter| fighter.body.bones == stand_in().bones),
            Caveat::DamageUnknown => {
                boxes.any(|own| own.kind().can_hit() && scene.attack(own).is_none())
            }
            Caveat::Stun => boxes
                .filter_map(|own| scene.attack(own))
                .any(|row| row.has_stun() || row.hit_stop > 0),
            Caveat::StunUnknown => self.depends_on_unknown_stun(),
            Caveat::GuardInMove => self.placed_ticks.iter().any(|placed_tick| {
                let mut moments =
                    placed_tick.fighters.iter().map(|placed| placed.now).zip(&scene.fighters);
                moments.any(|(now, fighter)| now.act.is_some() && now.is(fighter, Status::Guard))
            }),
            Caveat::FlagsUnknown => boxes.any(|own| own.flags.is_none()),
            Caveat::UnknownFlag => boxes.any(|own| own.has(!Flags::KNOWN)),
            Caveat::UnknownBodyPart => boxes.any(has_unknown_part),
            Caveat::NeverLive => boxes.any(|own| own.start >= own.end),
            Caveat::StillFlying | Caveat::CutShort if self.is_unfinished => false,
            Caveat::StillFlying => self.placed_ticks.last().is_some_and(is_on_its_way),
            Caveat::CutShort => fighters.flat_map(|fighter| &fighter.acts).any(|act| {
                let active = scene.moves[act.action].active();
                active
                    .is_some_and(|active| act.tick + active.until > self.placed_ticks.len() as i64)
            }),
        }
    }
}
