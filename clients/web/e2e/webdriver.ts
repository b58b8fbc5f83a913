// Firefox and WebKit as Debian ships them. Playwright drives only its own patched builds of these, and Debian
// has no geckodriver, so each is sent WebDriver's commands directly.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, onPath } from "./harness";
import { until } from "./steps";

/** Each command's path in WebDriver, and its name in Firefox's Marionette. */
const COMMANDS = {
  open: ["url", "WebDriver:Navigate"],
  run: ["execute/sync", "WebDriver:ExecuteScript"],
  wait: ["execute/async", "WebDriver:ExecuteAsyncScript"],
  act: ["actions", "WebDriver:PerformActions"],
  resize: ["window/rect", "WebDriver:SetWindowRect"],
} as const;

export type Driver = (command: keyof typeof COMMANDS, body: object) => Promise<unknown>;
type Defer = (close: () => unknown) => void;

interface Engine {
  name: string;
  /** The programs that it needs and that are not on PATH. */
  missing: string[];
  start(defer: Defer): Promise<Driver>;
}

function emptyHome(defer: Defer): string {
  const home = mkdtempSync(join(tmpdir(), "teahouse-browser-"));
  defer(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
  return home;
}

/** Runs a program in a group of its own, so that its children end with it. */
function launch(defer: Defer, home: string, program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const child = spawn(program, args, {
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env },
  });
  defer(async () => {
    if (!child.pid || child.exitCode !== null) return;
    process.kill(-child.pid, "SIGTERM");
    await once(child, "exit");
  });
}

/** Marionette's frames are a length in bytes, a colon, and that much JSON. */
async function* frames(bytes: AsyncIterable<Buffer>) {
  let unread = "";
  for await (const chunk of bytes) {
    unread += chunk.toString("latin1");
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + Number.parseInt(unread, 10);
      if (start === 0 || end > unread.length) break;
      yield JSON.parse(Buffer.from(unread.slice(start, end), "latin1").toString());
      unread = unread.slice(end);
    }
  }
}

const firefoxPath = onPath("firefox-esr", "firefox");

const firefox: Engine = {
  name: "Firefox",
  missing: firefoxPath ? [] : ["firefox-esr"],
  async start(defer) {
    const [home, port] = [emptyHome(defer), await freePort()];
    writeFileSync(join(home, "user.js"), `user_pref("marionette.port", ${port});\n`);
    launch(defer, home, firefoxPath ?? "", ["--headless", "--marionette", "--no-remote", "--profile", home]);
    const socket = await until("Firefox to listen", () => {
      const attempt = connect(port, "127.0.0.1");
      return once(attempt, "connect").then(
        () => attempt,
        () => undefined,
      );
    });
    defer(() => socket.destroy());
    const replies = frames(socket);
    await replies.next();
    async function send(name: string, body: object) {
      const text = JSON.stringify([0, 1, name, body]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , fault, result] = (await replies.next()).value;
      assert.ifError(fault);
      return result?.value;
    }
    await send("WebDriver:NewSession", {});
    return (command, body) => send(COMMANDS[command][1], body);
  },
};

const webKit: Engine = {
  name: "WebKit",
  missing: ["WebKitWebDriver", "xvfb-run"].filter((program) => !onPath(program)),
  async start(defer) {
    const port = await freePort();
    const args = ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
    launch(defer, emptyHome(defer), "xvfb-run", args, { WEBKIT_DISABLE_COMPOSITING_MODE: "1" });
    const root = `http://127.0.0.1:${port}`;
    await until("WebKit's driver to listen", () => fetch(`${root}/status`).catch(() => undefined));
    async function post(path: string, body: object) {
      const response = await fetch(`${root}/${path}`, { method: "POST", body: JSON.stringify(body) });
      const { value } = await response.json();
      assert.ok(response.ok, JSON.stringify(value));
      return value;
    }
    const { sessionId } = await post("session", { capabilities: {} });
    return (command, body) => post(`session/${sessionId}/${COMMANDS[command][0]}`, body);
  },
};

export const ENGINES = [firefox, webKit];
