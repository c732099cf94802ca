import { numberOf } from "../../data/names";
import { guarded } from "../../base/guard";
import { PACKAGE_ID } from "../../base/package";

const root = Object.assign(document.createElement("div"), {
  className: "staredown-part sd-map sd-numbers",
  ariaHidden: "true",
});
const badges = new Map<Token, HTMLElement>();

/** Shows on the map which guard is "Guard (2)", in Foundry's heads-up layer. */
export function showNamesakeNumbers(): void {
  const redraw = guarded("map", drawAll);
  const hooks = ["canvasReady", "renderHeadsUpDisplayContainer", "createToken", "updateToken", "deleteToken"] as const;
  for (const hook of hooks) Hooks.on(hook, () => void queueMicrotask(redraw));
  Hooks.on("refreshToken", guarded("map", place));
  Hooks.on(
    "sightRefresh",
    guarded("map", () => badges.forEach((_badge, token) => place(token))),
  );
  redraw();
}

function drawAll(): void {
  const layer = canvas.ready && game.settings.get(PACKAGE_ID, "map") ? canvas.hud?.element : null;
  badges.clear();
  for (const token of (layer && canvas.tokens?.placeables) ?? []) {
    const number = numberOf(token.document);
    if (number === null) continue;
    badges.set(token, Object.assign(document.createElement("b"), { textContent: String(number) }));
    place(token);
  }
  root.replaceChildren(...badges.values());
  if (badges.size === 0) root.remove();
  // First, so that Foundry's token menu lies over it.
  else if (root.parentElement !== layer) layer?.prepend(root);
}

/** Nothing says where a token is that this user cannot see. */
function place(token: Token): void {
  const badge = badges.get(token);
  if (!badge) return;
  const { center, w, h, visible } = token;
  badge.hidden = !visible;
  badge.style.cssText = visible ? `left: ${center.x + w / 2}px; top: ${center.y - h / 2}px; font-size: ${h / 5}px` : "";
}
