// TestFirefox in e2e serves the site, and runs this with the browser's path and a share link.
import { expect, test } from "vitest";
import { Firefox, patience } from "./firefox";

const { FIREFOX = "", SHARE_LINK = "" } = process.env;

const card = (name: string): string => `[data-node="${name}"]`;

test("a blueprint from a link is edited, saved, exported and reloaded", { timeout: 10 * patience.timeout }, async () => {
  const firefox = await Firefox.start(FIREFOX);
  const { page } = firefox;
  const textOf = (selector: string): Promise<string> => page.$eval(selector, (element) => (element as HTMLElement).innerText);
  const expectText = (part: string): Promise<void> => expect.poll(() => textOf("[data-text] .cm-content"), patience).toContain(part);
  const placeOf = (name: string): Promise<string | undefined> => page.$eval(card(name), (element) => element.parentElement?.style.transform);
  const exportAs = async (title: string, suffix: string): Promise<Buffer> => {
    await firefox.click("[data-export-menu]");
    await firefox.click(`.menu-item ::-p-text(${title})`);
    await firefox.click("[data-export-download]:enabled");
    const bytes = await firefox.downloaded(suffix);
    await page.keyboard.press("Escape");
    return bytes;
  };

  // The VPC's type is in a plugin that the worker downloads.
  await page.goto(SHARE_LINK);
  await firefox.settle();
  await page.waitForSelector(`${card("vpc")}:not([data-unchecked])`);

  await firefox.click("[data-palette-search]");
  await page.keyboard.type("Database");
  const middle = await firefox.centre("[data-canvas]");
  await firefox.drag(await firefox.centre('[data-type="cloudify.nodes.Database"]'), { x: middle.x - 150, y: middle.y + 250 });
  await expectText("type: cloudify.nodes.Database");

  const dropped = await placeOf("database");
  await firefox.drag(await firefox.centre(card("database")), { x: middle.x + 150, y: middle.y - 250 });
  const moved = await placeOf("database");
  expect(moved).not.toBe(dropped);

  await firefox.drag(await firefox.centre(`${card("database")} [data-port="req:out"]`), await firefox.centre(card("app")));
  await expectText("target: app");

  await firefox.click(card("app"));
  await firefox.click("[data-inspector=node] [data-name]");
  await firefox.pressWithControl("a");
  await page.keyboard.type("shop\n");
  await expectText("target: shop");

  await firefox.click("[data-text] .cm-content");
  await firefox.pressWithControl("Home");
  await page.keyboard.type("# Typed in Firefox\n");
  await expectText("# Typed in Firefox\ntosca_definitions_version");

  // The caret was last in the text, but these keys are for the card.
  await firefox.click(card("shop"));
  await firefox.pressWithControl("c");
  await page.waitForSelector(".toast ::-p-text(Copied)");
  await firefox.pressWithControl("v");
  await expect.poll(() => page.$$eval("[data-node]", (cards) => cards.length), patience).toBe(4);

  await firefox.settle();
  await firefox.pressWithControl("s");
  const saved = String(await firefox.downloaded(".yaml"));
  expect(saved).toMatch(/^# Typed in Firefox\n[^]*target: shop\n/);

  const png = await exportAs("PNG picture", ".png");
  const colours = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context?.drawImage(picture, 0, 0);
    return new Set(new Uint32Array(context?.getImageData(0, 0, picture.width, picture.height).data.buffer ?? new ArrayBuffer())).size;
  }, [...png]);
  expect(colours, "the colours of the PNG").toBeGreaterThan(50);

  // Only the full engine converts.
  expect(String(await exportAs("TOSCA 2.0", ".zip"))).toContain("blueprint.yaml");

  await firefox.settle();
  await page.reload();
  await firefox.settle();
  await expectText("target: shop");
  expect(await placeOf("database")).toBe(moved);
  expect(firefox.errors).toEqual([]);
});
