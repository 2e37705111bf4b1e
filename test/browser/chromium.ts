// One server and one Chromium for all the browser tests, and a fresh profile for each test.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium } from "playwright-core";
import { type ServedPage, servePage } from "../../tools/page/serve";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export function launchOptions() {
  const onPath = process.env
    .PATH!.split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  assert.ok(executablePath, "Install Chromium, or set CHROMIUM to the path of Chromium or Chrome.");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

let served: ServedPage | undefined;
let browser: Browser | undefined;
const profiles: BrowserContext[] = [];
const errors: unknown[] = [];

export function address(query = "") {
  return served!.url + query;
}

/** It is closed after the test, which fails if one of its pages has thrown or logged an error. */
export function adopt(profile: BrowserContext) {
  profiles.push(profile);
  profile.on("weberror", (event) => errors.push(event.error()));
  profile.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return profile;
}

export async function newProfile(options: BrowserContextOptions = {}) {
  return adopt(await browser!.newContext(options));
}

export const mochaHooks = {
  async beforeAll() {
    served = await servePage({ port: 0 });
    browser = await chromium.launch(launchOptions());
  },
  async afterEach() {
    for (const profile of profiles.splice(0)) await profile.close();
    assert.deepEqual(errors.splice(0), []);
  },
  async afterAll() {
    await browser?.close();
    await served?.close();
  },
};
