//! The `hitlens` command: the site's engine for scripts and bots.

mod input;
mod lab;
mod list;
mod patrol;
mod picture;
mod train;

use hitlens::import::{Library, SkillRule};
use hitlens::internal::check_range;
use hitlens::internal::file::check_written;
use hitlens::targeting::Rules;
use hitlens::{Answer, limits, link, words};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, Subcommand};
use serde_json::to_string;

use input::Source;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// How far does this reach, and why didn't that hit? Targeting for MapleStory Classic World, and a
/// lab for timed hit boxes.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Args)]
struct Input {
    /// A scenario file, a share link, or - for standard input
    input: String,
}

#[derive(clap::Args)]
struct Question {
    #[command(flatten)]
    input: Input,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
    /// In place of the scenario's: release, bands, or switches such as shot=cone,too_close=swings
    #[arg(long, value_parser = input::rules)]
    rules: Option<Rules>,
    /// The slide of a story, counted from 1
    #[arg(long, value_name = "NUMBER")]
    slide: Option<usize>,
}

impl Question {
    fn answer(&self) -> Fallible<Answer> {
        let mut scenario = Source::open(&self.input.input)?.scenario()?;
        if let Some(number) = self.slide {
            check_range("--slide", number as i64, 1..=scenario.slide_count() as i64)?;
            scenario = scenario.at_slide(number - 1);
        }
        scenario.rules = self.rules.unwrap_or(scenario.rules);
        Ok(Answer::new(scenario)?)
    }
}

#[derive(Subcommand)]
enum Command {
    /// Print each monster's verdict and the reason for it
    Explain(Question),
    /// Run a move lab scene, or Street Fighter IV rows, and print the log
    Lab(lab::Arguments),
    /// Print the share link of a scenario or a lab scene
    Link {
        #[command(flatten)]
        input: Input,
        /// The site's address
        #[arg(long, value_name = "URL", default_value = link::LOCAL_SITE)]
        base: String,
        /// Keep only the part of the scene that can affect the attack
        #[arg(long)]
        crop: bool,
    },
    /// Print a scene, or a whole story, as an SVG picture
    Picture(picture::Arguments),
    /// Print a scenario or a lab scene as a file
    Scenario(Input),
    /// Print each monster's chance of being hit, over all animations and arrival orders
    Odds(Question),
    /// Print how far ahead, behind, above and below the attack hits the first monster
    Reach(Question),
    /// Print the places to stand that hit the most monsters
    Spots(Question),
    /// Print the hits per attack among monsters that walk, and whether the player is safe
    Patrol {
        #[command(flatten)]
        question: Question,
        /// Also print the best places, and the best of those that are safe
        #[arg(long)]
        spots: bool,
    },
    /// Print the maps that suit a level, ranked for one attack
    Train(train::Arguments),
    /// Print the names and ids that a scenario can use
    List {
        kind: list::Kind,
        /// Print every figure as JSON, in place of a table
        #[arg(long)]
        json: bool,
    },
    /// Print a map export as a scenario, or other exports as catalogue entries
    Import {
        /// XML or JSON exports, or folders of them; monster exports and a name table complete a map
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        /// The share of a map's spawns to keep
        #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u32).range(0..=100))]
        spawns: u32,
        /// The shape of skills that the catalogue lacks, such as own_box or cone
        #[arg(long)]
        shape: Option<String>,
        /// Those skills check terrain
        #[arg(long, requires = "shape")]
        checks_terrain: bool,
    },
    /// Print what exports add to or change in the catalogue
    Diff {
        /// XML or JSON exports of skills, afterimages or monsters, or folders of them
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        /// Print JSON in place of a list
        #[arg(long)]
        json: bool,
    },
}

fn print(text: &str) -> Fallible<()> {
    match writeln!(std::io::stdout(), "{}", text.trim_end_matches(['\n', ' '])) {
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    match run(Arguments::parse().command).and_then(|text| print(&text)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("hitlens: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Fallible<String> {
    Ok(match command {
        Command::Explain(question) if question.json => to_string(&question.answer()?)?,
        Command::Explain(question) => words::explanation(&question.answer()?),
        Command::Lab(arguments) => lab::run(&arguments)?,
        Command::Picture(arguments) => picture::run(arguments)?,
        Command::List { kind, json } => list::run(kind, json)?,
        Command::Link { input, base, crop } => share(&input, &base, crop)?,
        Command::Scenario(Input { input }) => match Source::open(&input)? {
            source if source.is_lab() => {
                written(source.lab_scene()?.to_file(), hitlens::lab::limits::FILE_BYTES)?
            }
            source => written(source.scenario()?.to_file(), limits::FILE_BYTES)?,
        },
        Command::Odds(question) => {
            let answer = question.answer()?;
            let odds = answer.odds();
            if question.json { to_string(&odds)? } else { words::odds_table(&answer, &odds) }
        }
        Command::Reach(question) => {
            let answer = question.answer()?;
            if question.json {
                to_string(&answer.scenario().reach()?)?
            } else {
                words::reach_report(&answer.scenario().on_endless_floor()?)
            }
        }
        Command::Spots(question) => {
            let answer = question.answer()?;
            let scene = answer.scenario().scene()?;
            let spots = scene.spots_with_progress(progress())?;
            if answer.scenario().has_patrols() {
                eprintln!(
                    "note: these monsters walk, and this holds them still. Try `hitlens patrol --spots`."
                );
            }
            if question.json { to_string(&spots)? } else { words::spots_table(&answer, &spots) }
        }
        Command::Patrol { question, spots } => {
            patrol::run(question.answer()?.scenario(), spots, question.json)?
        }
        Command::Train(arguments) => train::run(&arguments)?,
        Command::Import { files, spawns, shape, checks_terrain } => {
            let rule = shape.map(|shape| SkillRule::new(&shape, checks_terrain)).transpose()?;
            import(&input::exports(&files)?, spawns, rule)?
        }
        Command::Diff { files, json } => diff(&input::exports(&files)?, json)?,
    })
}

/// Checks a file's size together with the line break that printing adds.
fn written(file: String, limit: usize) -> Fallible<String> {
    Ok(check_written(file.trim_end().to_owned() + "\n", limit)?)
}

/// Says how far a search has got, once a second.
fn progress() -> impl FnMut(u32) {
    let mut told = Instant::now();
    move |percent| {
        if told.elapsed().as_secs() >= 1 {
            eprintln!("searching: {percent}%");
            told = Instant::now();
        }
    }
}

fn share(input: &Input, base: &str, crop: bool) -> Fallible<String> {
    let link = match Source::open(&input.input)? {
        source if source.is_lab() => hitlens::lab::link::write(
            &if crop { source.lab_scene()?.cropped() } else { source.lab_scene()? },
            base,
        )?,
        source => {
            let scenario = source.scenario()?;
            if scenario.has_picture() {
                eprintln!("note: a link holds the scene without its screenshot.");
            }
            link::write(&if crop { scenario.cropped()? } else { scenario }, base)?
        }
    };
    if link.len() > link::CHAT_CHARS {
        eprintln!(
            "note: this link has {} characters, and Discord takes {}. Try --crop, or share the \
             file.",
            link.len(),
            link::CHAT_CHARS
        );
    }
    Ok(link)
}

fn import(library: &Library, spawns: u32, rule: Option<SkillRule>) -> Fallible<String> {
    let maps = library.map_titles().len();
    if maps > 1 {
        return Err(format!(
            "a scenario holds one map, and these files hold {maps}. Import one at a time"
        )
        .into());
    }
    if let Some(scenario) = library.scenario(0, spawns) {
        if library.diff().differences.iter().any(|difference| difference.kind != "monster") {
            eprintln!(
                "note: a map's scenario holds no skill or weapon exports. Import those without \
                 the map."
            );
        }
        return Ok(scenario.to_file());
    }
    let unknown: Vec<_> = library.unknown_skills().iter().map(u32::to_string).collect();
    if rule.is_none() && !unknown.is_empty() {
        eprintln!(
            "note: an export does not say a skill's shape, and the catalogue lacks {}. Give \
             --shape, or add it by hand.",
            unknown.join(", ")
        );
    }
    Ok(library.entries(rule))
}

fn diff(library: &Library, as_json: bool) -> Fallible<String> {
    let diff = library.diff();
    if diff.added + diff.changed + diff.unchanged == 0 && !library.map_titles().is_empty() {
        return Err("the catalogue holds no maps, so there is nothing to compare. Use `hitlens \
            import` for a map"
            .into());
    }
    Ok(if as_json { to_string(&diff)? } else { diff.report() })
}
