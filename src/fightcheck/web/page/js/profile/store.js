// The forum profile, held in the form of its file. Python checks every change before it is kept.

import { call } from "../api.js";
import { download } from "../files.js";
import { Saved } from "../storage/saved.js";
import { Timeline } from "../storage/timeline.js";
import { askToKeepStorage } from "../storage/trouble.js";
import { offerUndo } from "../undo.js";
import { isMapping, replayed } from "./changes.js";

const fits = (value) => isMapping(value) && Object.values(value.fighters ?? {}).every(isMapping);
const saved = new Saved("profile", { format: 1 }, fits);

export const profile = () => saved.value;

export const entryOf = (name) => new Map(Object.entries(profile().fighters ?? {})).get(name) ?? {};

/** Another tab may have changed the profile since a step, so only the step's own part is undone. */
export const profileTimeline = new Timeline("profile", {
  read: profile,
  async write(to, from) {
    saved.save(await accepted(from ? replayed(from, to, profile()) : to));
    askToKeepStorage();
  },
});

export function loadProfile() {
  saved.load();
  saved.watch(() => profileTimeline.dispatchEvent(new Event("change")));
}

/** A profile, given as an object or as a file's text, as Python reads it. Rejects a faulty one. */
export const accepted = async (profile) => (await call("profile", { profile })).profile;

/** `change` is one of changes.js. A faulty one rejects and changes nothing. */
export async function changeProfile(change, label = "step_remembered") {
  offerUndo(profileTimeline, await profileTimeline.change(label, change));
}

export async function exportProfile() {
  download("profile.yaml", (await call("profile", { profile: profile() })).file);
}
