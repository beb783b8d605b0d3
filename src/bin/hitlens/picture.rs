//! `hitlens picture`.

use hitlens::link;
use hitlens::picture::{self, Options};

use crate::input::Source;
use crate::{Fallible, Input};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// In pixels, from 320 to 2400
    #[arg(long, default_value_t = Options::default().width)]
    width: u32,
    /// Use colours for a white page
    #[arg(long)]
    light: bool,
    /// Add check lines, measures and each monster's place in the queue
    #[arg(long)]
    full: bool,
    /// Show the scenario's own view, and not just the action. It widens to hold every drawing and tag
    #[arg(long)]
    view: bool,
    /// Draw one slide of a story, counted from 1, and not all of them
    #[arg(long, value_name = "NUMBER")]
    slide: Option<std::num::NonZeroUsize>,
    /// The site's address, for the credit
    #[arg(long, value_name = "URL", default_value = link::LOCAL_SITE)]
    base: String,
}

pub fn run(arguments: Arguments) -> Fallible<String> {
    let mut options = Options::default();
    options.width = arguments.width;
    options.light = arguments.light;
    options.full = arguments.full;
    options.own_view = arguments.view;
    options.site = arguments.base;
    options.slide = arguments.slide.map(|number| number.get() - 1);
    let scenario = Source::open(&arguments.input.input)?.scenario()?;
    if scenario.has_picture() {
        eprintln!(
            "note: the SVG leaves out the screenshot. Share, on the site, saves a PNG with it"
        );
    }
    Ok(picture::svg(&scenario, &options)?)
}
