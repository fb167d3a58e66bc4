// Calls the functions of web/calls.py.

import { lang, say } from "./setup.js";
import { failure, send } from "./transport.js";

/** Resolves to the call's result, or rejects with an Error that a moderator can read. */
export async function call(name, fields) {
  let answer;
  try {
    answer = await send(name, JSON.stringify({ ...fields, lang: lang() }));
  } catch {
    throw new Error(say(failure));
  }
  if (answer.crash) throw new Error(say("crashed", { cause: answer.crash }));
  const result = JSON.parse(answer.body);
  if (answer.status !== 200) throw new Error(result.error);
  return result;
}
