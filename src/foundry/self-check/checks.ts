import { guard } from "../base/guard";
import { places } from "../base/places";
import { fetchAll, fetchUsers, listMessages } from "../ports/database";
import { changedActors } from "../ports/missed";
import { isTrusted } from "../ports/trust";
import { includes, takeSoundings } from "./probe";

/** Null when the check could not be run. */
type Verdict = boolean | null;

export async function runChecks(): Promise<Record<string, Verdict>> {
  const players = game.users.filter(({ active, isGM }) => active && !isGM).map(({ id }) => id);
  const [addressee = "", ...bystanders] = players;
  const { whisper, rollCall, hasTwin } = await takeSoundings(players);
  const answered = (id: string): boolean => includes(rollCall, id);
  const leaked = whisper.some(({ user }) => user !== addressee);
  const posted = game.messages.contents.findLast(({ author }) => author?.isGM);
  await guard("tracker", () => ui.combat.render());
  return {
    delivery: addressee ? includes(whisper, addressee) && players.every(answered) : null,
    bystander: leaked ? false : bystanders.some(answered) || null,
    sender: rollCall.length > 0 ? rollCall.every(({ signed }) => signed) : null,
    secondTab: answered(game.user.id) || (hasTwin ? false : null),
    lastWriter: posted ? isTrusted(posted) : null,
    catchUp: await checkCatchUp(),
    tracker: places.tracker,
    trackerMenu: places.trackerMenu,
    tokenMenu: await checkTokenMenu(),
  };
}

/** Asks the kinds of question that a tab asks after a lost connection, and puts none of the answers to use. */
async function checkCatchUp(): Promise<Verdict> {
  const ids = game.messages.contents.slice(-1).map(({ id }) => id);
  if (ids.length === 0) return null;
  try {
    await fetchUsers();
    const listed = await listMessages();
    const fetched = await fetchAll(ChatMessage.implementation, { query: { _id__in: ids } });
    // This tab has missed nothing, so the server's actors should be just like its own.
    if ((await changedActors()).length > 0) return false;
    return ids.every((id) => listed.some(({ _id }) => _id === id) && fetched.some((message) => message.id === id));
  } catch (error) {
    console.warn(error);
    return false;
  }
}

/** Opens a token's menu, and puts back whichever was open before. */
async function checkTokenMenu(): Promise<Verdict> {
  const token = canvas.ready && canvas.tokens?.placeables.find(({ actor }) => actor);
  if (!token) return null;
  // The Foundry types leave out the HUD's `bind`.
  const hud = canvas.tokens?.hud as foundry.applications.hud.TokenHUD & { bind(token: object): Promise<void> };
  const before = hud.rendered && hud.object;
  places.tokenMenu = false;
  await guard("tokenMenu", async () => {
    await hud.bind(token);
    await (before ? hud.bind(before) : hud.close());
  });
  return places.tokenMenu;
}
