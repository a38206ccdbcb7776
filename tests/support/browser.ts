/** Real Chromium, found on the PATH. Without it the browser tests skip, unless REQUIRE_BROWSER is set. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, expect, it, onTestFinished } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const executablePath = NAMES.flatMap((name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
).find((path) => existsSync(path));

/** Call it once in a file. Gives that file's `it`, and the way to open a page in a test. */
export function useBrowser() {
  const isSkipped = !executablePath && !process.env.REQUIRE_BROWSER;
  if (isSkipped) process.stderr.write('Skipping browser tests: Chromium is not on the PATH.\n');
  let browser: Promise<Browser> | undefined;
  afterAll(async () => (await browser)?.close());

  async function open(url: string, options: BrowserContextOptions = {}) {
    if (!executablePath) throw new Error('REQUIRE_BROWSER is set, but Chromium is not on the PATH');
    browser ??= chromium.launch({ executablePath });
    const viewport = { width: 1366, height: 768 };
    const page = await (await browser).newPage({ viewport, ...options });
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  }
  return { it: it.skipIf(isSkipped), open };
}
