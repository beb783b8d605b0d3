//! The bundles that have a part which loads later. Trunk cannot split one, so this does for them
//! what Trunk does for the others.

use std::path::Path;
use std::process::Command;
use std::{env, fs, thread};

use wasm_split_cli_support::{Options, transform};

use super::Built;

/// `build.rs` lists these too.
const SPLIT_BUNDLES: [&str; 5] =
    ["hitlens-weapon", "hitlens-lab", "hitlens-sandbox", "hitlens-attack", "hitlens-map"];
/// The same as in `index.html`, which says why.
const OPTIMISING: &str = "-Oz --skip-pass=inlining-optimizing --skip-pass=merge-similar-functions \
    --skip-pass=code-folding --skip-pass=local-cse --low-memory-unused --zero-filled-memory \
    --strip-producers --reorder-functions-by-name";

fn run(command: &mut Command) -> Built<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{program} failed: {status}").into()),
        Err(error) => {
            Err(format!("cannot run {program}: {error}. scripts/build installs it").into())
        }
    }
}

/// Gives the names of the files that it adds besides the bundle's usual two.
fn split(folder: &Path, bundle: &str) -> Built<Vec<String>> {
    let target = env::var("CARGO_TARGET_DIR").unwrap_or("target".into());
    let built = fs::read(format!("{target}/wasm32-unknown-unknown/web/{bundle}.wasm"))?;
    let (main, loader) = (folder.join(format!("{bundle}.wasm")), format!("{bundle}-loader.js"));
    let (script, loader_address) = (format!("./{bundle}.js"), format!("./{loader}"));
    let mut options = Options::new(&built);
    (options.output_dir, options.main_out_path) = (folder, &main);
    (options.main_module, options.link_name) = (&script, &loader_address);
    let parts = transform(options)?.split_modules;

    let binding = "--target web --no-typescript --keep-lld-exports --no-demangle --out-dir";
    run(Command::new("wasm-bindgen").args(binding.split(' ')).arg(folder).arg(&main))?;
    fs::remove_file(main)?;
    for file in parts.iter().chain([&folder.join(format!("{bundle}_bg.wasm"))]) {
        run(Command::new("wasm-opt").args(OPTIMISING.split(' ')).arg(file).arg("-o").arg(file))?;
    }
    // Taking the bytes first, and not streaming them, works whatever content type the host gives.
    let streaming = fs::read_to_string(folder.join(&loader))?;
    let whole = streaming
        .replace("instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),");
    fs::write(folder.join(&loader), whole)?;
    let names = parts.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()));
    Ok(names.chain([loader]).collect())
}

pub(super) fn split_all(folder: &Path) -> Built<Vec<String>> {
    let outcomes = thread::scope(|scope| {
        let start = |bundle| {
            scope.spawn(move || split(folder, bundle).map_err(|error| format!("{bundle}: {error}")))
        };
        SPLIT_BUNDLES.map(start).map(|running| running.join().expect("splitting does not panic"))
    });
    Ok(outcomes.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
}
