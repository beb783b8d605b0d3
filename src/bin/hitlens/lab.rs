//! `hitlens lab`.

use clap::ValueEnum;
use hitlens::InputError;
use hitlens::lab::window::Defence;
use hitlens::lab::{Opponent, Replay, Rows, Scene, limits};
use hitlens::open::{Kind, Product};

use crate::input::Source;
use crate::{Fallible, print};

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Tab-separated, as the editor's grid has them
    Tsv,
    /// Script names to rows
    Json,
    /// Every move as plain shapes for each tick, for a game engine
    Frames,
}

#[derive(Clone, Copy, ValueEnum)]
enum Charted {
    Dodge,
    Parry,
    Guard,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// A lab file, a lab link, Street Fighter IV rows, or - for standard input
    input: String,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
    /// Which script of the rows to run, or which move to check or export
    #[arg(long, value_name = "NAME")]
    script: Option<String>,
    /// Run rows against a standing, unguarding dummy that every box reaches and none launches
    #[arg(long)]
    dummy: bool,
    /// Give the attacker of the rows its weapon
    #[arg(long)]
    armed: bool,
    /// Chart a defence at every start tick and distance, for the first fighter who has it
    #[arg(long, value_name = "DEFENCE", conflicts_with = "export")]
    window: Option<Charted>,
    /// Try the first attacker's first move at every distance and stance, and list its faults
    #[arg(long, conflicts_with_all = ["window", "export", "dummy"])]
    check: bool,
    /// Exit with status 1 if the check finds a fault
    #[arg(long, requires = "check")]
    strict: bool,
    /// The reaction time for --check and --window, in place of the scene's
    #[arg(long, value_name = "MS", conflicts_with = "export", value_parser = clap::value_parser!(i64).range(0..=limits::REACTION))]
    reaction: Option<i64>,
    /// Print the hit box rows, or the moves as frames
    #[arg(long, value_name = "FORMAT", conflicts_with_all = ["json", "dummy", "armed"])]
    export: Option<Format>,
}

/// The rows of `--script`.
fn chosen(rows: &Rows, script: Option<&str>) -> Fallible<Rows> {
    rows.only(script).map_err(|error| match &error {
        InputError::Invalid { place, .. } if place == "script" => format!("--{error}").into(),
        _ => error.into(),
    })
}

fn export(source: &Source, script: Option<&str>, format: Format) -> Fallible<String> {
    let rows = || -> Fallible<Rows> {
        if source.kind == Kind::Rows {
            return source.rows();
        }
        let rows = Rows::of(&source.lab_scene()?);
        rows.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        Ok(rows)
    };
    let text = match format {
        Format::Frames => return Ok(source.lab_scene()?.to_frames(script)?),
        // The grid has no column for a script's name, so it holds one.
        Format::Tsv => chosen(&rows()?, script)?.to_grid(),
        Format::Json if script.is_some() => chosen(&rows()?, script)?.to_json(),
        Format::Json => rows()?.to_json(),
    };
    if text.len() > limits::FILE_BYTES {
        eprintln!("warning: these rows are too many to be read back at once. Use --script.");
    }
    Ok(text)
}

/// The scene that the input holds, or that its rows make.
fn scene_of(source: &Source, arguments: &Arguments) -> Fallible<Scene> {
    let script = arguments.script.as_deref();
    let wants_rows = arguments.dummy || arguments.armed || script.is_some() && !arguments.check;
    match source.kind {
        Kind::Scene(Product::Lab) | Kind::Link(Product::Lab) if wants_rows => {
            Err("--script, --dummy and --armed are for rows, and this is a whole scene".into())
        }
        kind if wants_rows || kind == Kind::Rows => {
            let opponent = if arguments.dummy { Opponent::Dummy } else { Opponent::StandIn };
            Ok(chosen(&source.rows()?, script)?.scene(opponent, arguments.armed)?)
        }
        _ => source.lab_scene(),
    }
}

fn check(scene: &Scene, kind: Kind, arguments: &Arguments) -> Fallible<String> {
    let check = scene.check_move(arguments.script.as_deref())?;
    let report = if arguments.json { check.to_json() } else { check.explanation() };
    if kind == Kind::Rows {
        eprintln!(
            "warning: rows carry no skeleton or animation, so these distances are on a stand-in body that stands still."
        );
    }
    if arguments.strict && !check.findings.is_empty() {
        print(&report)?;
        return Err("the check found faults".into());
    }
    Ok(report)
}

pub fn run(arguments: &Arguments) -> Fallible<String> {
    let source = Source::open(&arguments.input)?;
    if let Some(format) = arguments.export {
        return export(&source, arguments.script.as_deref(), format);
    }
    let mut scene = scene_of(&source, arguments)?;
    if let Some(ms) = arguments.reaction {
        scene = scene.with_reaction_ms(ms)?;
    }
    if arguments.check {
        return check(&scene, source.kind, arguments);
    }
    if let Some(charted) = arguments.window {
        let window = scene.window(match charted {
            Charted::Dodge => Defence::Dodge,
            Charted::Parry => Defence::Parry,
            Charted::Guard => Defence::Guard,
        })?;
        return Ok(if arguments.json { window.to_json() } else { window.explanation() });
    }
    Ok(if arguments.json { scene.run()?.to_json() } else { Replay::new(scene)?.explanation() })
}
