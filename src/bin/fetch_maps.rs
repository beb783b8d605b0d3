//! The publisher's command, which `scripts/fetch-maps` runs.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

/// Saves the listed maps from HITLENS_MAP_SERVICE, one at a time, for HITLENS_MAP_EXPORTS.
#[derive(Parser)]
#[command(name = "scripts/fetch-maps", bin_name = "scripts/fetch-maps")]
struct Arguments {
    /// Where to save them. The maps that it has are skipped
    folder: PathBuf,
    /// How long to wait for one map
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 3600.0);
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, up to 3600")
}

fn main() -> ExitCode {
    let Arguments { folder, timeout } = Arguments::parse();
    match hitlens::web::site::fetch_maps(&folder, timeout) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("fetch-maps: {error}");
            ExitCode::FAILURE
        }
    }
}
