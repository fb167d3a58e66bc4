// Calls the functions of web/calls.

import { lang, say } from "./setup.js";
import { failure, send } from "./transport.js";

/** Resolves to the result, or rejects with an Error that she can read. `signal` gives it up. */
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
  throw new Error(typeof result?.error === "string" ? result.error : say("strange_answer", answer));
}

/** What stands between the page and the server, such as a proxy, answers in its own way. */
function parsed(body) {
  try {
    return JSON.parse(body);
  } catch {
    return null;
  }
}
