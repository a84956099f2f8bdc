// Drives a stock Firefox over WebDriver BiDi, with real input events.
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type KeyInput, launch, type Page, type Point } from "puppeteer-core";
import { onTestFinished, vi } from "vitest";

/** How long any one step may take, on a machine that is busy with other tests. */
export const patience = { timeout: 60_000, interval: 50 };

/** What Puppeteer's own profile leaves on of Firefox's background connections. */
const noBackgroundConnections = {
  "app.normandy.enabled": false,
  "browser.newtab.preload": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.safebrowsing.update.enabled": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "messaging-system.rsexperimentloader.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  // The site's address is a number, so no name need be looked up.
  "network.dns.disabled": true,
};

/** One tab, in a new profile that goes when the test ends. */
export class Firefox {
  /** The page's console errors and uncaught exceptions so far. */
  readonly errors: string[] = [];

  private constructor(
    readonly page: Page,
    private readonly downloads: string,
  ) {
    page.setDefaultTimeout(patience.timeout);
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  static async start(executablePath: string): Promise<Firefox> {
    const downloads = await mkdtemp(join(tmpdir(), "toscanvas-downloads-"));
    onTestFinished(() => rm(downloads, { recursive: true }));
    const browser = await launch({
      browser: "firefox",
      executablePath,
      timeout: patience.timeout,
      defaultViewport: { width: 1440, height: 900 },
      // Without this, a release of Firefox ignores services.settings.server.
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
      extraPrefsFirefox: {
        ...noBackgroundConnections,
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
        // Optimising the wasm anew for one short visit costs more than it saves.
        "javascript.options.wasm_optimizingjit": false,
      },
    });
    onTestFinished(() => browser.close(), patience.timeout);
    const page = await browser.newPage();
    onTestFinished(async ({ task }) => {
      if (task.result?.state !== "fail") return;
      const path = `${downloads}.png` as const;
      await page.screenshot({ path });
      console.error(`the page looked like ${path}`);
    }, patience.timeout);
    return new Firefox(page, downloads);
  }

  /** Waits until the draft is checked, drawn and saved. An answer of the engine often leads to the next question. */
  async settle(): Promise<void> {
    await this.page.waitForSelector("[data-status]");
    const isAtRest = async (): Promise<boolean> => {
      for (let frame = 0; frame < 3; frame++) {
        await new Promise(requestAnimationFrame);
        if (document.documentElement.dataset.engine !== "idle") return false;
      }
      return !document.querySelector("[data-saved=saving]");
    };
    await vi.waitUntil(() => this.page.evaluate(isAtRest), patience);
  }

  async centre(selector: string): Promise<Point> {
    await this.settle();
    const element = await this.page.locator(selector).waitHandle();
    return element.clickablePoint();
  }

  async click(selector: string): Promise<void> {
    const { x, y } = await this.centre(selector);
    await this.page.mouse.click(x, y);
  }

  async drag(from: Point, to: Point): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 5 });
    await mouse.up();
    await this.settle();
  }

  async pressWithControl(key: KeyInput): Promise<void> {
    const { keyboard } = this.page;
    await keyboard.down("Control");
    await keyboard.press(key);
    await keyboard.up("Control");
  }

  /** Waits for the download whose name ends like this, and returns its bytes. */
  async downloaded(suffix: string): Promise<Buffer> {
    return vi.waitUntil(async () => {
      // Until a download is whole, its file is empty.
      const name = (await readdir(this.downloads)).find((other) => other.endsWith(suffix));
      const bytes = name === undefined ? undefined : await readFile(join(this.downloads, name));
      return bytes?.length ? bytes : undefined;
    }, patience);
  }
}
