use super::{AttackChoice, Monster, MonsterBody, Scenario, VERSION};
use crate::json::Json;
use crate::targeting::{Piece, PieceKind};

impl Scenario {
    /// The scenario as a file that [`Scenario::from_file`] reads back the same.
    pub fn to_file(&self) -> String {
        self.json().pretty()
    }

    pub(crate) fn json(&self) -> Json<'_> {
        let player = self.player;
        let labels = self
            .labels
            .iter()
            .map(|label| Json::object(vec![("x", label.at.x.into()), ("y", label.at.y.into()), ("text", (&label.text).into())]));
        let rulers = self.rulers.iter().map(|ruler| Json::object(vec![("from", ruler.from.into()), ("to", ruler.to.into())]));
        Json::object(vec![
            ("version", VERSION.into()),
            ("title", Some(&self.title).filter(|title| !title.is_empty()).into()),
            ("note", Some(&self.note).filter(|note| !note.is_empty()).into()),
            ("rules", self.reading.keyword().into()),
            (
                "player",
                Json::object(vec![
                    ("x", player.feet.x.into()),
                    ("y", player.feet.y.into()),
                    ("facing", player.facing.keyword().into()),
                ]),
            ),
            ("attack", attack(&self.attack)),
            ("compare", Json::list(self.compare.iter().map(attack))),
            ("monsters", Json::List(self.monsters.iter().map(monster).collect())),
            ("terrain", Json::List(self.terrain.iter().map(piece).collect())),
            ("drops", Json::list(self.drops.iter().copied())),
            ("labels", Json::list(labels)),
            ("rulers", Json::list(rulers)),
            ("view", self.view.into()),
            ("imported", (!self.imported.is_empty()).then(|| self.imported.json()).into()),
        ])
    }
}

fn unless_zero(number: u32) -> Json<'static> {
    Some(number).filter(|&number| number != 0).into()
}

fn attack(attack: &AttackChoice) -> Json<'_> {
    Json::object(vec![
        ("skill", attack.skill.into()),
        ("level", attack.level.into()),
        ("weapon", attack.weapon.as_ref().into()),
        ("set", attack.set.as_ref().into()),
        ("action", attack.action.as_ref().into()),
        ("level_100", Json::flag(attack.level_100)),
        ("ammo", attack.no_ammo.then_some(Json::Bool(false)).into()),
        ("range_passive", unless_zero(attack.range_passive)),
        ("imported_skill", Json::flag(attack.imported_skill)),
        ("imported_set", Json::flag(attack.imported_set)),
    ])
}

fn monster(monster: &Monster) -> Json<'_> {
    let mut members = vec![("name", monster.name.as_ref().into())];
    match &monster.body {
        MonsterBody::Known { id, imported, pose, frame } => {
            members.extend([
                ("monster", (*id).into()),
                ("imported", Json::flag(*imported)),
                ("pose", pose.as_ref().into()),
                ("frame", unless_zero(*frame)),
            ]);
        }
        MonsterBody::Custom { boxes, undead } => {
            members.extend([("boxes", Json::list(boxes.iter().copied())), ("undead", Json::flag(*undead))])
        }
    }
    members.extend([
        ("x", monster.stance.feet.x.into()),
        ("y", monster.stance.feet.y.into()),
        ("facing", monster.stance.facing.keyword().into()),
        ("spawn", monster.spawn.into()),
        ("assumed", Json::flag(monster.assumed)),
    ]);
    Json::object(members)
}

fn piece(piece: &Piece) -> Json<'_> {
    let group = (piece.kind == PieceKind::Foothold).then_some(piece.group);
    Json::object(vec![
        ("kind", piece.kind.keyword().into()),
        ("from", piece.from.into()),
        ("to", piece.to.into()),
        ("group", group.into()),
    ])
}
