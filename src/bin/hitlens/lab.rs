//! `hitlens lab`.

use clap::ValueEnum;
use hitlens::InputError;
use hitlens::lab::window::Defence;
use hitlens::lab::{Opponent, Replay, Rows, limits};
use hitlens::open::{Kind, Product};

use crate::Fallible;
use crate::input::Source;

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Tab-separated, as the editor's grid has them
    Tsv,
    /// Script names to rows
    Json,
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
    /// Which script of the rows to run, if they have several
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
    /// Print the hit box rows, and run nothing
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

fn export(rows: &Rows, script: Option<&str>, format: Format) -> Fallible<String> {
    // The grid has no column for a script's name, so it holds one.
    let rows = if script.is_some() || matches!(format, Format::Tsv) {
        chosen(rows, script)?
    } else {
        rows.clone()
    };
    let text = match format {
        Format::Tsv => rows.to_grid(),
        Format::Json => rows.to_json(),
    };
    if text.len() > limits::FILE_BYTES {
        eprintln!("warning: these rows are too many to be read back at once. Use --script.");
    }
    Ok(text)
}

pub fn run(arguments: &Arguments) -> Fallible<String> {
    let source = Source::open(&arguments.input)?;
    let script = arguments.script.as_deref();
    let wants_rows =
        arguments.dummy || arguments.armed || script.is_some() && arguments.export.is_none();
    let is_rows = match source.kind {
        Kind::Scene(Product::Lab) | Kind::Link(Product::Lab) if wants_rows => {
            return Err(
                "--script, --dummy and --armed are for rows, and this is a whole scene".into()
            );
        }
        kind => wants_rows || kind == Kind::Rows,
    };
    let scene = match (is_rows, arguments.export) {
        (true, Some(format)) => return export(&source.rows()?, script, format),
        (false, Some(format)) => {
            let rows = Rows::of(&source.lab_scene()?);
            rows.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
            return export(&rows, script, format);
        }
        (true, None) => {
            let rows = chosen(&source.rows()?, script)?;
            let opponent = if arguments.dummy { Opponent::Dummy } else { Opponent::StandIn };
            rows.scene(opponent, arguments.armed)?
        }
        (false, None) => source.lab_scene()?,
    };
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
