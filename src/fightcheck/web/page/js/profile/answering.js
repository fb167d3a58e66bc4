// A place where the profile is changed, and where a refusal is shown.

import { outcomeArea, showOutcome } from "../notices.js";
import { changeProfile } from "./store.js";

/** `build` gets the function that saves a change, and gives the controls. */
export function answerable(build, afterwards) {
  const output = outcomeArea();
  const save = (change, label) =>
    showOutcome(output, async () => {
      await changeProfile(change, label);
      afterwards?.();
    });
  return [build(save), output];
}
