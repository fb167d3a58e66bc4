// Carries calls to `fightcheck serve`. The static site has another file in place of this one.

export const privacy = "privacy_server";

/** The server is up as soon as the page is, so there is no progress to report. */
export async function whenReady() {}

export async function send(name, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/${name}`, { method: "POST", headers, body });
  return { status: response.status, body: await response.text() };
}

export const failure = "server_gone";
