// Bundles main.js of the working folder in each way, and opens the result in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { launch } from "../js/browser.mjs";

const BUNDLERS = "../../build/bundlers/node_modules";
const browser = await launch();
after(() => browser.close());

async function assertRuns(address) {
  const page = await browser.newPage();
  const outcome = new Promise((done) => {
    page.on("console", (line) => line.type() === "log" && done(line.text()));
    page.on("pageerror", (error) => done(error.message));
  });
  await page.goto(address);
  assert.equal(await outcome, "unique");
  await page.close();
}

async function assertScriptRuns(script) {
  writeFileSync("page.html", `<script src="${script}"></script>`);
  await assertRuns(pathToFileURL("page.html").href);
}

async function assertServes(server) {
  try {
    await assertRuns(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
}

for (const name of ["vite6", "vite7"]) {
  const vite = () => import(`${BUNDLERS}/${name}/dist/node/index.js`);
  const anyPort = { host: "127.0.0.1", port: 0 };
  const options = () => ({ logLevel: "error", server: { ...anyPort }, preview: { ...anyPort } });
  writeFileSync("index.html", '<script type="module" src="/main.js"></script>');

  test(`${name}'s development server`, async () => {
    await assertServes(await (await (await vite()).createServer(options())).listen());
  });

  test(`${name}'s build`, async () => {
    const { build, preview } = await vite();
    await build(options());
    await assertServes(await preview(options()));
  });
}

test("webpack", async () => {
  const webpack = promisify(createRequire(import.meta.url)(`${BUNDLERS}/webpack`));
  const result = await webpack({ mode: "production", entry: resolve("main.js") });
  assert.deepEqual(result.compilation.errors, []);
  await assertScriptRuns("dist/main.js");
});

test("esbuild", async () => {
  execFileSync("esbuild", ["main.js", "--bundle", "--log-level=error", "--outfile=bundle.js"]);
  await assertScriptRuns("bundle.js");
});
