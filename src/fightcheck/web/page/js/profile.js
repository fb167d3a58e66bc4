// The forum profile, held in the form of its file. Python checks every change before it is kept.

import { call } from "./api.js";
import { download, readFile } from "./files.js";
import { Saved } from "./saved.js";

const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const fits = (value) => isMapping(value) && Object.values(value.fighters ?? {}).every(isMapping);

const saved = new Saved("profile", { format: 1 }, fits);
let changed;
let lastChange = Promise.resolve();

export function loadProfile(onChange) {
  changed = onChange;
  saved.load();
  saved.watch(onChange);
}

export const profile = () => saved.value;

/**
 * `change` gets the profile and gives the next, as an object or as a file's text. A faulty one
 * rejects and changes nothing. Changes take turns, so a slow one is not lost under the next.
 * Resolves to the change that undoes it.
 */
export function changeProfile(change) {
  const done = lastChange.then(async () => {
    const before = profile();
    saved.save((await call("profile", { profile: await change(before) })).profile);
    changed();
    return () => before;
  });
  lastChange = done.catch(() => {});
  return done;
}

export async function exportProfile() {
  download("profile.yaml", (await call("profile", { profile: profile() })).file);
}

// Changes for `changeProfile`. A null takes an entry out.

export const fromFile = (file) => () => readFile(file);

export const emptied = () => ({ format: 1 });

export const withSetting = (key, value) => (profile) => put(profile, key, value);

const withEntry = (section) => (key, value) => (profile) =>
  put(profile, section, put(profile[section], key, value));

export const withRuling = withEntry("rulings");

export const withFighter = withEntry("fighters");

/** Makes `alias` another name of a fighter. An entry of its own is merged into his. */
export const withAlias = (name, alias) => (profile) => {
  const [entry, other] = [entryOf(name), entryOf(alias)];
  const aliases = new Set([...(entry.aliases ?? []), alias, ...(other.aliases ?? [])]);
  const merged = { ...other, ...entry, aliases: [...aliases] };
  return withFighter(name, merged)(withFighter(alias, null)(profile));
};

export const entryOf = (name) => new Map(Object.entries(profile().fighters ?? {})).get(name) ?? {};

export function put(mapping, key, value) {
  const entries = Object.entries({ ...mapping, [key]: value });
  return Object.fromEntries(entries.filter(([, each]) => each !== null));
}
