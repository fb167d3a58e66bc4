// The journal: its fights in the order of their dates, what they call for, and the standings.

import { call } from "../api.js";
import { bullets, button, fill, h, icon, on } from "../dom.js";
import { copy, download, pickFile, readFile, tooLarge } from "../files.js";
import {
  closeDialog,
  openDialog,
  outcomeArea,
  problem,
  progressOf,
  showOutcome,
  toast,
} from "../notices.js";
import { answerable } from "../profile/answering.js";
import { withHistory } from "../profile/changes.js";
import { sheetInWords } from "../profile/sheet.js";
import { profile, profileTimeline } from "../profile/store.js";
import { allLines, loadOwnSystem } from "../profile/systems.js";
import { LOOKS, resultLine } from "../report/verdict.js";
import { dateInWords, say, typeset } from "../setup.js";
import { openThread } from "../thread/store.js";
import * as store from "./store.js";

const body = h("div.stack");
let drawings = 0;

const redrawIfOpen = () => body.closest("dialog[open]") && redraw();
on("journal", redrawIfOpen);
profileTimeline.addEventListener("change", redrawIfOpen);

export function openJournal() {
  const output = outcomeArea();
  const save = async () => download("journal.json", await store.journalFile());
  const load = (file) =>
    showOutcome(output, async () => {
      const text = tooLarge(file) ? file.text() : readFile(file);
      toast(say("journal_imported", { count: await store.importJournal(await text) }));
    });
  openDialog(
    say("journal_title"),
    h("p.hint", say("journal_hint")),
    h(
      "div.row",
      button(say("export"), () => showOutcome(output, save)),
      button(say("import"), () => pickFile(load)),
    ),
    output,
    fill(body),
  );
  redraw();
}

/** An entry that cannot be checked is listed with the cause, and counts for nothing. */
async function redraw() {
  const drawing = (drawings += 1);
  const isWanted = () => drawing === drawings && body.closest("dialog[open]");
  await loadOwnSystem().catch(() => {}); // The entries' own checks will tell of the fault.
  const [all, checked, failed] = [await store.journalEntries(), [], []];
  for (const [done, entry] of all.entries()) {
    if (!isWanted()) return;
    if (store.isStale(entry)) fill(body, progressOf(say("rechecking"), done, all.length));
    try {
      checked.push(store.isStale(entry) ? await store.refreshed(entry) : entry);
    } catch (error) {
      failed.push(item(entry, entry.fight, problem(error.message)));
    }
  }
  const fields = { journal: checked.map(({ fight }) => fight), profile: profile() };
  const season = all.length ? await call("season", fields).catch((error) => error) : null;
  if (!isWanted()) return;
  if (!season) return fill(body, h("p", say("journal_empty")));
  const items = checked
    .map((entry, index) => [entry, season.fights?.[index] ?? entry.fight])
    .reverse()
    .sort(([, one], [, other]) => `${other.started}`.localeCompare(one.started))
    .map(([entry, fight]) => item(entry, fight));
  fill(
    body,
    season instanceof Error ? problem(season.message) : [standings(season), proposals(season)],
    h("h3", say("journal_fights")),
    h("ul.entries.journal", failed, items),
  );
}

function standings({ standings, bbcode }) {
  const counts = ["wins", "losses", "draws", "unfinished", "apart"];
  const row = (each) => {
    const dates = [...new Set([each.dates.at(0), each.dates.at(-1)])].filter(Boolean);
    const facts = [
      ...counts.filter((key) => each[key]).map((key) => `${say(`season.${key}`)}: ${each[key]}`),
      each.opponents.length > 0 && `${say("season.opponents")}: ${each.opponents.join(", ")}`,
      dates.map(dateInWords).join(" — "),
    ];
    const fights = `${say("season.fights")}: ${each.fights}`;
    return h(
      "li",
      h("div", h("b", each.name), h("p.hint", facts.filter(Boolean).join(" · "))),
      fights,
    );
  };
  return [
    h("h3", say("season.standings")),
    h("ul.entries.standings", standings.map(row)),
    standings.some(({ apart }) => apart) && h("p.hint", say("season.apart_means")),
    h(
      "div.row",
      button(say("copy_table"), () => copy(bbcode, say("copied_it"))),
    ),
  ];
}

function proposals({ history }) {
  const lines = history.flatMap(({ since, fighters }) =>
    Object.entries(fighters).map(([name, sheet]) => [
      say("proposal", { name, date: dateInWords(since) }),
      h("p.hint", sheetInWords(sheet, allLines())),
    ]),
  );
  const enter = (save) =>
    h(
      "div.row",
      button(say("enter_updates"), () => save(withHistory(history), "step_updated")),
    );
  return history.length > 0 && [h("h3", say("proposed")), bullets(lines), answerable(enter)];
}

function item(entry, fight, failure) {
  const [tone, sign] = LOOKS[fight.verdict] ?? LOOKS.unsure;
  const doubts = fight.findings?.filter(({ code }) => code === "not-carried") ?? [];
  const open = () => {
    const { text, ...rest } = entry.thread;
    closeDialog();
    openThread({ ...rest, parts: text.map((each) => ({ text: each })) });
  };
  const remove = () => store.removeEntry(entry).catch((error) => toast(error.message));
  return h(
    `li.${tone}`,
    h(
      "div",
      h("p.titled", icon(sign), h("b", fight.line_up)),
      h(
        "p.hint",
        [fight.started && dateInWords(fight.started), fight.brief].filter(Boolean).join(" · "),
      ),
      failure ?? resultLine(fight),
      doubts.map(({ message }) => h("p.uncarried", typeset(message))),
      h("div.row", button(say("open"), open, "quiet"), button(say("remove"), remove, "quiet")),
    ),
  );
}
