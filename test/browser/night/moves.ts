/** What the tests of a bad night share. */
import type { Page } from "playwright-core";
import { notifications } from "../support/foundry";
import { eventually, panel } from "../support/staredown";
import { recordIn } from "../support/records";
import type { TestTable } from "../support/table";

/** Nobody breaks within a few turns, so no test hangs on the secret dice. */
export const STEADY = { situation: 40 };

export const isTold = (page: Page, words: string) =>
  eventually(async () => (await notifications(page)).join("\n")).toContain(words);

export const noNotice = (page: Page) => eventually(() => panel(page).locator(".sd-notice").allInnerTexts()).toEqual([]);

/** What each stored card reports, such as "opening" or "turn 2". */
export function reports(table: TestTable) {
  return table.server.documents.ChatMessage.map(({ flags }) => {
    const { report } = recordIn(flags).body;
    return report?.kind === "turn" ? `turn ${report.turn.turn}` : report?.kind;
  });
}
