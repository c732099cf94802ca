import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Command } from "../../src/referee/model/commands";

/** The little of Foundry that is used in the page. */
declare const game: { staredown: { send(command: Command): Promise<unknown> } };

/** Sends a command as that page's user, and throws if it is refused. */
export async function send(page: Page, command: Command): Promise<void> {
  assert.deepEqual(await page.evaluate((sent) => game.staredown.send(sent), command), { ok: true });
}
