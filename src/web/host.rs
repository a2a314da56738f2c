//! What `web/host.js` does for the program.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn play(samples: &[f32], rate: u32, pan: f32);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(wanted: bool);
    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files();
    pub fn download(name: &str, bytes: &[u8]);
    /// The page's address, without its fragment.
    pub fn address() -> String;
}
