// Finds the forum's dice-code scheme from a few codes and the faces that it showed.

import { call } from "../api.js";
import { h } from "../dom.js";
import { disclosure, field, form } from "../forms.js";
import { outcomeArea, showOutcome } from "../notices.js";
import { say } from "../setup.js";
import { withSettings } from "./changes.js";
import { changeProfile } from "./store.js";

export const schemeInWords = (scheme) => say(`scheme_${scheme}`);

export function calibration(place, afterwards) {
  const key = `${place} calibration`;
  return disclosure("ask", say("ask_dice_codes"), () => samplesForm(key, afterwards), { key });
}

function samplesForm(key, afterwards) {
  const placeholder = say("calibration_sample");
  const samples = h("textarea", { name: "samples", rows: 4, required: true, placeholder });
  const output = outcomeArea();
  const calibrate = async () => {
    const { scheme, message } = await call("calibrate", { text: samples.value });
    if (!scheme) return h("p", message);
    await changeProfile(withSettings({ dice_codes: scheme }));
    afterwards?.();
    return h("p", schemeInWords(scheme));
  };
  return form(
    key,
    () => void showOutcome(output, calibrate), // The samples stay, as more may be needed.
    h("p.hint", say("calibration_hint")),
    field(say("calibration_label"), samples),
    h("div.row", h("button.primary", say("calibrate"))),
    output,
  );
}
