// Changes to a profile. Each gets the profile and gives the next. A null takes an entry out.

import { isSame } from "../storage/timeline.js";

export const isMapping = (value) => value?.constructor === Object;

const get = (mapping, key) => (Object.hasOwn(mapping ?? {}, key) ? mapping[key] : undefined);

export function patched(mapping, patch) {
  const entries = Object.entries({ ...mapping, ...patch });
  return Object.fromEntries(entries.filter(([, value]) => value !== null && value !== undefined));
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
