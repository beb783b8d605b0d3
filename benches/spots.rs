//! Where to stand, beside the plain engine at every position. `browser.js` builds this for the
//! browser and runs it there.

use hitlens::Scenario;
use hitlens::geometry::{Facing, Stance};
use js_sys::Date;
use serde_json::Value;
use wasm_bindgen::prelude::*;

/// Every place to stand on a scenario's footholds.
fn places(file: &Value) -> Vec<(i32, i32)> {
    let on = |piece: &Value| {
        let [ax, ay, bx, by] = [("from", 0), ("from", 1), ("to", 0), ("to", 1)]
            .map(|(end, axis)| piece[end][axis].as_i64().unwrap_or(0) as i32);
        (ax..=bx)
            .filter(move |_| ax < bx)
            .map(move |x| (x, ay + ((by - ay) * (x - ax)).div_euclid(bx - ax)))
    };
    file["terrain"].as_array().into_iter().flatten().flat_map(on).collect()
}

/// The number of positions, and the milliseconds that the search and the plain loop take.
#[wasm_bindgen]
pub fn measure(file: &str) -> Result<Vec<f64>, JsError> {
    let (scene, places) =
        (Scenario::from_file(file.as_bytes())?.scene()?, places(&serde_json::from_str(file)?));
    let start = Date::now();
    let spots = scene.spots()?;
    let middle = Date::now();
    let stances = places
        .iter()
        .flat_map(|&(x, y)| [Facing::Left, Facing::Right].map(|facing| Stance::new(x, y, facing)));
    let best = stances.map(|stance| scene.hits_from(stance).len()).max();
    assert_eq!((best, places.len()), (Some(spots.best), spots.positions));
    Ok(vec![places.len() as f64, middle - start, Date::now() - middle])
}
