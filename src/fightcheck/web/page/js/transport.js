// Carries calls to `fightcheck serve`. The static site has another file in place of this one.

export const privacy = "privacy_server";
export const failure = "server_gone";

/** The server is up as soon as the page is, so there is no loading to report or to start again. */
export function start() {}

export async function send(name, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/${name}`, { method: "POST", headers, body, signal });
  return { status: response.status, body: await response.text() };
}
