// Stock Firefox, through geckodriver. Playwright drives only its own patched build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { firefox, geckodriver } from "../../scripts/setup/browsers.mjs";

const PATIENCE_MS = 120_000;

/** Starts a server, and waits for the line in which it says its port. */
export async function startServer(program, args) {
  const server = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
  const origin = await new Promise((resolve, reject) => {
    server.on("error", reject).on("exit", (status) => reject(new Error(`${program} ended with ${status}`)));
    createInterface(server.stdout).on("line", (line) => {
      const port = /(?:127\.0\.0\.1|localhost):(\d+)/.exec(line)?.[1];
      if (port) resolve(`http://127.0.0.1:${port}`);
    });
  });
  return { origin, stop: () => server.kill() && once(server, "exit") };
}

export async function startFirefox() {
  const driver = await startServer(geckodriver(), ["--port=0", "--websocket-port=0"]);
  async function request(method, path, body) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(driver.origin + path, {
      method,
      headers,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const options = {
    binary: firefox(),
    args: ["-headless", "--width=1366", "--height=900"],
    prefs: { "intl.accept_languages": "en" },
  };
  const capabilities = {
    alwaysMatch: { "moz:firefoxOptions": options, timeouts: { implicit: PATIENCE_MS } },
  };
  const { sessionId } = await request("POST", "/session", { capabilities }).catch(async (error) => {
    await driver.stop();
    throw error;
  });
  const send = (path, body = {}) => request("POST", `/session/${sessionId}/${path}`, body);
  const find = async (xpath) => Object.values(await send("element", { using: "xpath", value: xpath }))[0];
  const evaluate = (script) => send("execute/sync", { script: `return (${script})()`, args: [] });

  return {
    async visit(url) {
      await send("url", { url: "about:blank" });
      await send("url", { url });
    },
    click: async (xpath) => send(`element/${await find(xpath)}/click`),
    type: async (xpath, text) => send(`element/${await find(xpath)}/value`, { text }),
    /** Runs a function in the page until `check` passes on its result. */
    async eventually(script, check) {
      for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
        try {
          return check(await evaluate(script));
        } catch (error) {
          if (Date.now() > deadline) throw error;
        }
      }
    },
    async quit() {
      await request("DELETE", `/session/${sessionId}`).finally(driver.stop);
    },
  };
}
