//! A monster's poses and their boxes.

use serde::{Deserialize, Serialize};

use super::ImportError;
use super::tree::{Imported, Node};
use crate::common::text::{counted, one_line, same_keyword, shortened};
use crate::common::{check_limit, limits};
use crate::maple::catalog::{Boxes, MonsterKind};

/// More than any real monster has, and few enough for a scenario file to hold.
const MOST_POSES: usize = 200;
/// Over all of one monster's frames.
const MOST_BOXES: usize = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct MonsterExport {
    /// A JSON export has an id only in its file name.
    pub id: Option<u32>,
    pub image_name: String,
    /// The monster whose frames it borrows, as the export writes it.
    pub link: Option<String>,
    /// With no id or name yet, and no poses if it is only a link.
    pub kind: MonsterKind,
    boxless_frames: usize,
    /// Frames with more boxes than a scenario can hold.
    crowded_frames: usize,
}

impl MonsterExport {
    /// Nothing if the image is not a monster's.
    pub(super) fn read(image: Node, name: &str) -> Imported<Option<Self>> {
        let mut poses = Vec::<(String, Vec<Boxes>)>::new();
        let (mut boxless_frames, mut crowded_frames, mut box_count) = (0, 0, 0);
        for (pose, node) in image.children()?.into_iter().filter(|(pose, _)| *pose != "info") {
            let frames = node.numbered()?.into_iter().map(|(_, frame)| boxes(frame));
            let mut frames = frames.collect::<Imported<Vec<_>>>()?;
            boxless_frames += frames.iter().filter(|frame| frame.is_empty()).count();
            crowded_frames += frames.iter().filter(|frame| frame.len() > limits::BOXES).count();
            frames.retain(|frame| (1..=limits::BOXES).contains(&frame.len()));
            box_count += frames.iter().map(Vec::len).sum::<usize>();
            check_limit("the monster", box_count, MOST_BOXES, "boxes")?;
            check_limit(&node.path(), frames.len(), MonsterKind::MOST_FRAMES, "frames")?;
            let pose = one_line(&shortened(pose, limits::NAME_CHARS)).trim().to_owned();
            if !frames.is_empty() && !poses.iter().any(|(held, _)| same_keyword(held, &pose)) {
                poses.push((pose, frames));
                check_limit("the monster", poses.len(), MOST_POSES, "poses")?;
            }
        }
        let link = image.text("info/link")?;
        if poses.is_empty() && link.is_none() {
            if crowded_frames > 0 {
                check_limit("each frame", usize::MAX, limits::BOXES, "boxes")?;
            }
            if image.has("info/level")? {
                let cause = if image.has_anywhere("lt")? {
                    "this monster's boxes are laid out in a form that Hitlens does not read"
                } else {
                    "this monster has no frame with a box (lt and rb), so nothing can hit it"
                };
                return Err(ImportError::unrecognised(cause));
            }
            return Ok(None);
        }
        let has = |name: &str| poses.iter().any(|(pose, _)| pose == name);
        let usual = ["stand", "fly", "move"].into_iter().find(|name| has(name));
        let idle = usual.or(poses.first().map(|(pose, _)| pose.as_str()));
        let kind = MonsterKind {
            level: image.count("info/level")?.unwrap_or(0),
            undead: image.count("info/undead")?.unwrap_or(0) != 0,
            boss: image.count("info/boss")?.unwrap_or(0) != 0,
            flying: has("fly") && !has("stand"),
            idle: idle.unwrap_or("").into(),
            poses,
            ..MonsterKind::default()
        };
        let id = name.parse().ok();
        Ok(Some(Self { id, image_name: name.into(), link, kind, boxless_frames, crowded_frames }))
    }

    pub(super) fn skipped(&self) -> Vec<String> {
        let notes = [
            (self.boxless_frames > 0)
                .then(|| format!("{} with no box", counted(self.boxless_frames, "frame"))),
            (self.crowded_frames > 0).then(|| {
                format!(
                    "{} with more than {} boxes",
                    counted(self.crowded_frames, "frame"),
                    limits::BOXES
                )
            }),
            self.id.is_none().then(|| {
                "matching it to spawns, as the file's name holds no id: name it like \
                    0000002.img.json"
                    .into()
            }),
        ];
        notes.into_iter().flatten().collect()
    }
}

fn boxes(frame: Node) -> Imported<Boxes> {
    let mut boxes: Boxes = frame.area()?.into_iter().collect();
    for (_, extra) in frame.get("rect")?.map_or(Ok(Vec::new()), Node::numbered)? {
        boxes.extend(extra.area()?);
    }
    boxes.retain(|area| !area.is_empty());

    Ok(boxes)
}
