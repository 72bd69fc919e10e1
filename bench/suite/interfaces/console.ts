import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { launchChromium } from "../../../scripts/chromium.ts";
import { repeat, type Timed } from "../../measure.ts";
import type { Site } from "../site.ts";

/** From the event of this type that `act` causes, until the frame after nothing on the page matches `pending`. */
async function timeAnswer(page: Page, type: string, pending: string, act: () => Promise<void>): Promise<number> {
  const timer = await page.evaluateHandle(
    ([type, pending]) => ({
      done: new Promise<number>((resolve) => {
        addEventListener(
          type,
          async ({ timeStamp }) => {
            do await new Promise(requestAnimationFrame);
            while (document.querySelector(pending));
            window.setTimeout(() => resolve(performance.now() - timeStamp));
          },
          { once: true },
        );
      }),
    }),
    [type, pending] as const,
  );
  await act();
  return timer.evaluate(({ done }) => done);
}

/** The console in headless Chromium. Each visit is signed in, and has nothing in its cache. */
export class Console {
  #signedIn: BrowserContextOptions | undefined;

  constructor(
    private readonly site: Site,
    private readonly browser: Browser,
  ) {}

  /** From the start of the navigation to the frame that shows `selector`. The result is the kB of script fetched. */
  load(path: string, selector: string): Promise<Timed<number>> {
    return this.#visit(path, selector, async (page, ms) => {
      const files = await page.evaluate(() => JSON.stringify(performance.getEntriesByType("resource")));
      const scripts = (JSON.parse(files) as PerformanceResourceTiming[]).filter(({ name }) => name.endsWith(".js"));
      return { ms, result: scripts.reduce((kb, file) => kb + file.encodedBodySize / 1000, 0) };
    });
  }

  /** The time of each key typed into the page's search box. */
  type(path: string, selector: string, phrase: string): Promise<number[]> {
    const busy = "[aria-busy=true]";
    return this.#visit(path, selector, async (page) => {
      await page.getByRole("searchbox").focus();
      const times = await repeat(phrase.length, async (index) => {
        await page.locator(busy).waitFor({ state: "detached" });
        return timeAnswer(page, "input", busy, () => page.keyboard.type(phrase.charAt(index)));
      });
      // A space changes no search of memory.
      return times.filter((_, index) => phrase[index] !== " ");
    });
  }

  /** Presses a button, and times its dialog's button of the same name until that dialog has gone. */
  confirm(path: string, name: string): Promise<Timed> {
    return this.#visit(path, "a.row", async (page) => {
      await page.getByRole("button", { name }).click();
      const submit = (): Promise<void> => page.getByRole("dialog").getByRole("button", { name }).click();
      return { ms: await timeAnswer(page, "click", "dialog[open] .danger", submit), result: undefined };
    });
  }

  close(): Promise<void> {
    return this.browser.close();
  }

  async #signIn(baseURL: string): Promise<BrowserContextOptions> {
    const page = await this.browser.newPage({ baseURL });
    await page.goto((await this.site.http("/v1/console/invite", {})).result.url);
    await page.waitForURL("/");
    const storageState = await page.context().storageState();
    await page.close();
    return { baseURL, storageState };
  }

  async #visit<T>(path: string, selector: string, use: (page: Page, loadMs: number) => Promise<T>): Promise<T> {
    const baseURL = (await this.site.client()).endpoint.url;
    if (this.#signedIn?.baseURL !== baseURL) this.#signedIn = await this.#signIn(baseURL);
    const context = await this.browser.newContext({ ...this.#signedIn, viewport: { width: 1440, height: 900 } });
    try {
      const page = await context.newPage();
      await page.goto(path, { waitUntil: "commit" });
      const shown = await page.waitForFunction((css) => document.querySelector(css) && performance.now(), selector);
      return await use(page, Number(await shown.jsonValue()));
    } finally {
      await context.close();
    }
  }
}

export const openConsole = async (site: Site): Promise<Console> => site.keep(new Console(site, await launchChromium()));
