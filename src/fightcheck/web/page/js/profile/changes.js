// Changes to a profile. Each gets the profile and gives the next. A null takes an entry out.

import { isSame } from "../storage/timeline.js";

export const isMapping = (value) => value?.constructor === Object;

const get = (mapping, key) => (Object.hasOwn(mapping ?? {}, key) ? mapping[key] : undefined);

export function patched(mapping, patch) {
  const isKept = ([key, value]) => !Object.hasOwn(patch, key) || (value ?? null) !== null;
  return Object.fromEntries(Object.entries({ ...mapping, ...patch }).filter(isKept));
}

export const emptied = () => ({ format: 1 });

export const withSettings = (settings) => (profile) => patched(profile, settings);

const withEntry = (section) => (key, value) => (profile) =>
  patched(profile, { [section]: patched(profile[section], { [key]: value }) });

export const withRuling = withEntry("rulings");

export const withFighter = withEntry("fighters");

/** Sets these lines of a sheet, and leaves its others. */
export const withLines = (name, lines) => (profile) =>
  withFighter(name, patched(get(profile.fighters, name), lines))(profile);

/** Makes `alias` another name of a fighter. An entry of its own is merged into his. */
export const withAlias = (name, alias) => (profile) => {
  const [entry, other] = [name, alias].map((each) => get(profile.fighters, each) ?? {});
  const aliases = new Set([...(entry.aliases ?? []), alias, ...(other.aliases ?? [])]);
  const merged = { ...other, ...entry, aliases: [...aliases] };
  return withFighter(name, merged)(withFighter(alias, null)(profile));
};

/** The system is left for Python to name, by the spec's own id. */
export const withSpec = (spec) => withSettings({ spec, system: null });

export const withHistory = (entries) => (profile) =>
  patched(profile, { history: [...(profile.history ?? []), ...without(entries, profile.history)] });

/** Changes one entry of the history, or each of them. One that is left empty goes. */
const inHistory = (change, only) => (profile) => {
  const changed = (entry) => (!only || isSame(entry, only) ? change(entry) : entry);
  const says = ({ system, rulings, fighters = {} }) =>
    system || rulings || Object.keys(fighters).length;
  return patched(profile, { history: profile.history?.map(changed).filter(says) });
};

export const withoutLinesOf = (name, entry) => inHistory(withFighter(name, null), entry);

export const withoutRulesOf = (entry) =>
  inHistory(withSettings({ system: null, rulings: null }), entry);

export const inOrder =
  (...changes) =>
  (profile) =>
    changes.reduce((now, change) => change(now), profile);

/** Does to `now` what turned `from` into `to`, and leaves the rest of it as it is. */
export function replayed(from, to, now) {
  if (isSame(from, to)) return now;
  if (isSame(from, now)) return to;
  if (isMapping(now)) {
    const keys = Object.keys({ ...from, ...to });
    const each = (key) => [key, replayed(get(from, key), get(to, key), get(now, key))];
    return patched(now, Object.fromEntries(keys.map(each)));
  }
  if (!Array.isArray(now)) return to;
  return [...without(now, without(from, to)), ...without(without(to, from), now)];
}

export const without = (list = [], others = []) =>
  list.filter((item) => !others.some((other) => isSame(item, other)));
