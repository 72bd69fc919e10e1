import axe from "axe-core";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import type { Client } from "../../src/client/client.ts";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** One Chromium for the tests of a file. Call it at the top level. */
export function sharedBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** A signed-in page. The test fails on any error in its console but `expected`, and any request to another host. */
  return async (client: Client, path = "/", options: BrowserContextOptions & { expected?: RegExp } = {}) => {
    const { baseURL = client.endpoint.url } = options;
    const context = await browser.newContext({ baseURL, locale: "en-GB", ...DESKTOP, ...options });
    context.setDefaultTimeout(50_000);
    const faults: string[] = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
    context.on("request", (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
    onTestFinished(async () => {
      const found = faults.filter((fault) => !options.expected?.test(fault));
      await context.close();
      expect(found).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto((await client.asOperator().call("/v1/console/invite", { url: baseURL })).url);
    await page.waitForURL("/");
    if (path !== "/") await page.goto(path);
    return page;
  };
}

export const button = (within: Pick<Page, "getByRole">, name: string) =>
  within.getByRole("button", { name, exact: true });

export const shows = (within: Pick<Page, "getByText">, text: string | RegExp) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();

export const loses = (within: Pick<Page, "getByText">, text: string | RegExp) =>
  within.getByText(text).first().waitFor({ state: "detached" });

/** Waits until what `read` gives is as expected. */
export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: 50_000, interval: 25 });

export const hasFocus = (element: Locator) => element.and(element.page().locator(":focus")).waitFor();

/** Moves a task's card from To do to Running by keyboard. */
export async function moveToRunning(page: Page, title: string) {
  await button(page, `Move ${title}`).press("Space");
  await page.getByText("Over To do").waitFor({ state: "attached" });
  // A lifted card starts to listen for keys in a timer, which this one follows.
  await page.evaluate("new Promise((resolve) => setTimeout(resolve))");
  await page.keyboard.press("ArrowRight");
  await page.getByText("Over Running").waitFor({ state: "attached" });
  await page.keyboard.press("Space");
}

/** The controls that are too small for a finger. Links within text are exempt, as are a diff's line numbers. */
export const smallTargetsOn = (page: Page) =>
  page.evaluate<string[]>(`[...document.querySelectorAll("a, button, select, summary, input:not([type=checkbox])")]
    .filter((e) => e.checkVisibility({ visibilityProperty: true }) && getComputedStyle(e).display !== "inline")
    .filter((e) => !e.matches(".line-number, .task-title") && Math.min(e.offsetWidth, e.offsetHeight) < 44)
    .map((e) => e.outerHTML.slice(0, 120))`);

/** What axe finds serious on a page, and whatever makes it wider than the screen. */
export async function faultsOn(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = (await page.evaluate("axe.run({ resultTypes: ['violations'] })")) as axe.AxeResults;
  const overflows = await page.evaluate(
    "[...document.querySelectorAll('html, main, .scroll')].filter((e) => e.scrollWidth > e.clientWidth + 1).length",
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
    .concat(overflows ? ["It scrolls sideways."] : []);
}
