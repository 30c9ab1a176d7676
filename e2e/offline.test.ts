import { expect, test } from "vitest";
import { entry, file, pdfText } from "./errata.ts";
import { buildSite, button, downloaded, link, shows, withBrowser } from "./harness.ts";

const visit = withBrowser();
const isKept = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), { timeout: 60_000 }).toBe(true);

test("after one visit, reading, search and printing work with the host gone", async () => {
  const page = await visit("", { serviceWorkers: "allow" });
  await isKept(page);
  page.server.close();
  await page.reload();
  await link(page, "The Salt Road").click();
  await page.getByRole("searchbox").fill("2 5 4");
  await page.locator(".results a", { hasText: "Mirages" }).click();
  await link(page, "Print 17 slips").click();
  expect(await pdfText(await downloaded(page, button(page, "Download the PDF")))).toContain("five camels");
});

test("a new release reaches a returning visitor, with a notice", async () => {
  const release = (name) => ({
    [`${name}.md`]: file(entry(`Page ${name}`, "Add:", { text: `Rule ${name}.` }), `release: ${name}`),
  });
  const site = await buildSite(release(1));
  const page = await visit("", { site, serviceWorkers: "allow" });
  await isKept(page);
  await buildSite({ ...release(1), ...release(2) }, site);
  await page.reload();
  await shows(page.getByLabel("What is new"), "Test has a new release, 2");
  await link(page, "See what is new").click();
  await expect.poll(() => page.locator("article ins").allTextContents()).toEqual(["[added: Rule 2.]"]);

  await expect
    .poll(() =>
      page.evaluate(async () => {
        const { installing, waiting } = await navigator.serviceWorker.ready;
        return !installing && !waiting && (await caches.keys()).filter((name) => !name.endsWith("demand")).length;
      }),
    )
    .toBe(2);
  page.server.close();
  await page.reload();
  await shows(page.locator(".subtitle"), "release 2");
});
