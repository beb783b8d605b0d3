//! The generator needs a bundle's relocations to split it. They would double the size of any other.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_FEATURE_BROWSER").is_some()
        && std::env::var("TARGET").is_ok_and(|target| target.starts_with("wasm32"))
    {
        for bundle in ["weapon", "lab", "sandbox", "attack", "map"] {
            println!("cargo::rustc-link-arg-bin=hitlens-{bundle}=--emit-relocs");
        }
    }
}
