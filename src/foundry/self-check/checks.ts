import { includes, takeSoundings } from "./probe";

/** Null when the check could not be run. */
type Verdict = boolean | null;

export async function runChecks(): Promise<Record<string, Verdict>> {
  const players = game.users.filter(({ active, isGM }) => active && !isGM).map(({ id }) => id);
  const [addressee = "", ...bystanders] = players;
  const { whisper, rollCall, hasTwin } = await takeSoundings(players);
  const answered = (id: string): boolean => includes(rollCall, id);
  const leaked = whisper.some(({ user }) => user !== addressee);
  return {
    delivery: addressee ? includes(whisper, addressee) && players.every(answered) : null,
    bystander: leaked ? false : bystanders.some(answered) || null,
    sender: rollCall.length > 0 ? rollCall.every(({ signed }) => signed) : null,
    secondTab: answered(game.user.id) || (hasTwin ? false : null),
    tracker: await checkTracker(),
    tokenMenu: await checkTokenMenu(),
  };
}

async function checkTracker(): Promise<Verdict> {
  await ui.combat.render();
  return isMounted(ui.combat.element);
}

/** Opens a token's menu, and puts back whichever was open before. */
async function checkTokenMenu(): Promise<Verdict> {
  const token = canvas.ready && canvas.tokens?.placeables.find(({ actor }) => actor);
  const hud = token && canvas.tokens?.hud;
  if (!token || !hud) return null;
  const before = hud.rendered && hud.object;
  await hud.bind(token);
  const found = isMounted(hud.element);
  await (before ? hud.bind(before) : hud.close());
  return found;
}

function isMounted(element: HTMLElement | undefined): boolean {
  return Boolean(element?.querySelector(".staredown"));
}
