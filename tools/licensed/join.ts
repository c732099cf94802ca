import type { Page } from "playwright-core";
import { messageOf } from "./findings";
import { type Account, findNamed } from "./request";

const LIST = 'select[name="userid"]';
/** Foundry 14.366 has this in place of the list. */
const NAME_BOX = "#join-username";

/** Fills in Foundry's join page, and returns once it has led to the game's. */
export async function join(page: Page, address: string, { name, password, variable }: Account): Promise<void> {
  await openForm(page, address);
  const isListed = (await page.locator(LIST).count()) > 0;
  if (isListed) await pickUser(page, name);
  else await page.locator(NAME_BOX).fill(name);
  try {
    await page.locator('input[name="password"]').fill(password);
  } catch {
    // Playwright's own error would quote the password.
    throw new Error("The join page has no box for a password.");
  }

  const admitted = page.waitForURL(/\/game\b[^/]*$/, { waitUntil: "commit" }).then(() => true);
  const refused = page.waitForResponse((answer) => answer.request().method() === "POST" && answer.status() >= 400);
  const outcome = Promise.race([admitted, refused.then(() => false)]).catch(() => false);
  // A notification may lie over the button.
  await page.locator('button[name="join"]').press("Enter");
  if (await outcome) return;
  const suspect = isListed ? "password" : "name and the password";
  throw new Error(`Foundry did not let ${name} in. Check the ${suspect}. A password can be given in ${variable}.`);
}

async function openForm(page: Page, address: string): Promise<void> {
  const response = await page.goto(`${address}join`, { waitUntil: "domcontentloaded" }).catch((error: unknown) => {
    const cause = /net::\w+/.exec(messageOf(error))?.[0] ?? "no answer";
    throw new Error(`Could not reach ${address} (${cause}). Check the address, and that Foundry is running.`);
  });
  const { hostname, pathname } = new URL(page.url());
  if (hostname !== new URL(address).hostname)
    throw new Error(
      `${address} leads to ${hostname}, which has not been given any password. Give Foundry's own address.`,
    );
  if (/\/(setup|auth|license)$/.test(pathname))
    throw new Error(`Foundry is at ${address}, but no world is running. Launch your test world first.`);

  const noForm = `There is no join page at ${address}join. Check the address, and that a world is launched.`;
  if (!response?.ok()) throw new Error(`${noForm} The server answered ${response?.status()}.`);
  try {
    await page.locator(`${LIST}, ${NAME_BOX}`).first().waitFor();
  } catch {
    throw new Error(noForm);
  }
}

async function pickUser(page: Page, typed: string): Promise<void> {
  const options = await page
    .locator(`${LIST} option`)
    .evaluateAll((all: HTMLOptionElement[]) =>
      all.map(({ text, value, disabled }) => ({ name: text, value, disabled })),
    );
  const users = options.filter(({ value }) => value);
  const { name, value, disabled } = findNamed(users, typed);
  if (disabled) throw new Error(`${name} is connected to the world. Have everyone log out first.`);
  await page.locator(LIST).selectOption({ value });
}
