// Calls the functions of web/calls.py.

import { lang, say } from "./setup.js";
import { failure, send } from "./transport.js";

/**
 * Resolves to the call's result, or rejects with an Error that a moderator can read. If Python
 * refused the input, the error has its answer as `refusal`. `signal` gives the call up.
 */
export async function call(name, fields, signal) {
  let answer;
  try {
    answer = await send(name, JSON.stringify({ ...fields, lang: lang() }), signal);
  } catch {
    throw new Error(say(failure));
  }
  if (answer.crash) throw new Error(say("crashed", { cause: answer.crash }));
  const result = parsed(answer.body);
  if (answer.status === 200 && result) return result;
  if (typeof result?.error !== "string") throw new Error(say("strange_answer", answer));
  throw Object.assign(new Error(result.error), { refusal: answer.status === 400 && result });
}

/** What stands between the page and the server, such as a proxy, answers in its own way. */
function parsed(body) {
  try {
    return JSON.parse(body);
  } catch {
    return null;
  }
}
