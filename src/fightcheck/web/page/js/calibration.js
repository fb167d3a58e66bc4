// Finds the forum's dice-code scheme from a few codes and the faces that it showed.

import { call } from "./api.js";
import { field, form, h } from "./dom.js";
import { outcomeArea, showOutcome } from "./notices.js";
import { withSetting } from "./profile.js";
import { say } from "./setup.js";

export const schemeInWords = (scheme) => say(`scheme_${scheme}`);

/** `save` gets the change to the profile, once the samples name a scheme. */
export function calibration(save) {
  const placeholder = say("calibration_sample");
  const samples = h("textarea", { name: "samples", rows: 4, required: true, placeholder });
  const output = outcomeArea();
  const submit = () =>
    showOutcome(output, async () => {
      const { scheme, message } = await call("calibrate", { text: samples.value });
      if (!scheme) return h("p", message);
      save(withSetting("dice_codes", scheme));
      return h("p", schemeInWords(scheme));
    });
  return form(
    submit,
    h("p.hint", say("calibration_hint")),
    field(say("calibration_label"), samples),
    h("div.row", h("button.primary", say("calibrate"))),
    output,
  );
}
