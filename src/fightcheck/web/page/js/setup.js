// What Python wrote down for the page: its words, the samples, and the systems' sheets and rulings.

export const setup = await (await fetch("setup.json")).json();

/** The language of the page is the one that <html> declares. */
export const lang = () => document.documentElement.lang;

/** An entry of messages/web.yaml. `{count:раунд|раунда|раундов}` agrees with its number. */
export function say(key, values = {}) {
  return setup.words[lang()][key].replace(/\{(\w+)(?::([^}]+))?\}/g, (_, name, forms) =>
    forms ? plural(values[name], forms.split("|")) : values[name],
  );
}

function plural(count, forms) {
  const form = ["one", "few"].indexOf(new Intl.PluralRules(lang()).select(count));
  return forms.at(form);
}

/** «2026-04-01 15:30:07» as «01.04.2026 15:30». */
export const dateInWords = (moment) =>
  `${new Date(`${moment.slice(0, 10)}T12:00`).toLocaleDateString(lang())}${moment.slice(10, 16)}`;

export const today = () => new Date().toLocaleDateString("sv"); // Sweden writes 2026-04-01.

export const number = (value, options) => value.toLocaleString(lang(), options).replace("-", "−");

/** A sentence of the report with true minus signs, and no dash at the start of a line. */
export const typeset = (text) => text.replace(/(^|\s)-(?=\d)/g, "$1−").replaceAll(" —", "\u00a0—");

export const unbroken = (text) => text.replaceAll(" ", "\u00a0");
