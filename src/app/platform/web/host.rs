//! What the page does for the game. `web/page/host.js` is the other side.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = qbfHost)]
extern "C" {
    /// The page calls `receiver` with the kind of an event and its bytes.
    pub fn listen(receiver: &Closure<dyn Fn(String, Vec<u8>)>);
    pub fn ready();
    pub fn fail(reason: &str);
    /// Shows screen readers what the canvas shows, given as JSON.
    pub fn mirror(screen: &str);
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(id: &str);

    #[wasm_bindgen(js_name = preferredLanguages)]
    pub fn preferred_languages() -> Vec<String>;
    /// What `?lang=` gives.
    #[wasm_bindgen(js_name = languageInAddress)]
    pub fn language_in_address() -> Option<String>;
    #[wasm_bindgen(js_name = dropLanguageFromAddress)]
    pub fn drop_language_from_address();
    /// A language's Fluent file, once that and its font have come.
    pub fn translation(tag: &str) -> Option<String>;
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(shown: &str, saved: Option<String>);
    #[wasm_bindgen(js_name = fetchLanguage)]
    pub fn fetch_language(tag: &str);
    #[wasm_bindgen(js_name = fetchFont)]
    pub fn fetch_font(piece: &str);

    #[wasm_bindgen(js_name = isTouch)]
    pub fn is_touch() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = isReload)]
    pub fn is_reload() -> bool;
    #[wasm_bindgen(js_name = isApple)]
    pub fn is_apple() -> bool;
    pub fn today() -> u32;
    pub fn date(day: u32) -> String;

    #[wasm_bindgen(js_name = hasStorage)]
    pub fn has_storage() -> bool;
    /// How long storage outlasts a visit, in a browser that clears it.
    #[wasm_bindgen(js_name = daysKept)]
    pub fn days_kept() -> Option<u32>;
    #[wasm_bindgen(js_name = storageRoom)]
    pub fn storage_room() -> Option<u32>;
    #[wasm_bindgen(js_name = mayHaveChanged)]
    pub fn may_have_changed(key: &str) -> bool;
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();
    /// Copies some keys, with spaces between them, to one that the game never writes, and returns that key.
    #[wasm_bindgen(js_name = setAside)]
    pub fn set_aside(keys: &str) -> Option<String>;
    #[wasm_bindgen(js_name = readForTab)]
    pub fn read_for_tab(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = writeForTab)]
    pub fn write_for_tab(key: &str, text: &str);

    /// The fragment that the page was opened with.
    pub fn link() -> Option<String>;
    #[wasm_bindgen(js_name = keepLink)]
    pub fn keep_link(fragment: Option<String>);
    #[wasm_bindgen(js_name = setBackSteps)]
    pub fn set_back_steps(steps: usize);

    /// Where a link should point, unless the game is in a frame and its build was told of no address.
    #[wasm_bindgen(js_name = publicAddress)]
    pub fn public_address() -> Option<String>;
    /// What `?relay=` gives.
    #[wasm_bindgen(js_name = relaysInAddress)]
    pub fn relays_in_address() -> Option<String>;
    /// The page tells of each socket with its id and a space, before any text.
    #[wasm_bindgen(js_name = openSocket)]
    pub fn open_socket(id: u32, url: &str);
    #[wasm_bindgen(js_name = sendText)]
    pub fn send_text(id: u32, text: &str);
    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close_socket(id: u32);
    #[wasm_bindgen(js_name = callPlayer)]
    pub fn call_player(text: &str, link: Option<String>);
    #[wasm_bindgen(js_name = canNotify)]
    pub fn can_notify() -> bool;
    #[wasm_bindgen(js_name = stayAwake)]
    pub fn stay_awake(is_needed: bool);
    #[wasm_bindgen(js_name = askToNotify)]
    pub fn ask_to_notify();

    pub fn copy(text: &str);
    pub fn share(fragment: Option<String>, text: &str);
    #[wasm_bindgen(js_name = sharePicture)]
    pub fn share_picture(name: &str, png: &[u8]);
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = askForRecord)]
    pub fn ask_for_record();
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(title: &str, text: &str, limit: usize);
    pub fn visit(url: &str);
    pub fn print(text: &str);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32);

    /// Resolves to the answer as JSON, or to nothing if there is no worker.
    pub fn think(job: &str) -> Promise;
    #[wasm_bindgen(js_name = dropSearch)]
    pub fn drop_search();
    pub fn pause(millis: f64) -> Promise;
    #[wasm_bindgen(js_name = fetchBytes)]
    fn fetch_bytes(path: &str) -> Promise;
}

pub async fn settled(promise: Promise) -> Option<JsValue> {
    JsFuture::from(promise).await.ok()
}

pub async fn fetch(path: &str) -> Option<Vec<u8>> {
    Some(settled(fetch_bytes(path)).await?.dyn_into::<Uint8Array>().ok()?.to_vec())
}
