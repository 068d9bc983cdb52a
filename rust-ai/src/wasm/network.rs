//! Supplying networks to the page's module, which has none of its own.

use wasm_bindgen::prelude::*;

use crate::board::Rule;
use crate::eval::Weights;

/// The file of the network that plays `rule`, from the module's folder. Rules may share one.
#[wasm_bindgen]
pub fn network_path(
    #[wasm_bindgen(unchecked_param_type = "Rule")] rule: &str,
) -> Result<String, JsError> {
    Ok(Weights::built_in_path(rule.parse()?))
}

/// Whether this instance can search under `rule`.
#[wasm_bindgen]
pub fn has_network(
    #[wasm_bindgen(unchecked_param_type = "Rule")] rule: &str,
) -> Result<bool, JsError> {
    Ok(Weights::try_built_in(rule.parse()?).is_some())
}

/// Takes the file that `network_path` names. It throws if that is damaged or for another rule.
#[wasm_bindgen]
pub fn add_network(
    #[wasm_bindgen(unchecked_param_type = "Rule")] rule: &str,
    file: &[u8],
) -> Result<(), JsError> {
    let (rule, weights) = (rule.parse()?, Weights::from_bytes(file)?);
    if weights.rule() != Weights::rule_for(rule) {
        let message = format!("the weights are for {}, not {rule}", weights.rule());
        return Err(JsError::new(&message));
    }
    weights.supply();
    Ok(())
}

/// Every export that may search calls this first.
pub(super) fn require(rule: Rule) -> Result<(), JsError> {
    let missing = || JsError::new(&format!("the network for {rule} has not been added"));
    Weights::try_built_in(rule).map(drop).ok_or_else(missing)
}
