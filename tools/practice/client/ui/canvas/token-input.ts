import { game } from "../../game";
import { followPointer } from "../dom";
import { openSheet } from "../sheets/registry";
import { canvas } from "./canvas";
import type { Token } from "./token";

const DRAG_THRESHOLD = 5;
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function moveSelected(columns: number, rows: number): void {
  const { size = 0, width = 0, height = 0 } = canvas.dimensions ?? {};
  const within = (value: number, limit: number): number => Math.max(0, Math.min(value, limit));
  for (const { document, x, y, w, h } of canvas.tokens?.controlled ?? []) {
    void document.update({ x: within(x + columns * size, width - w), y: within(y + rows * size, height - h) });
  }
}

function select(token: Token, additive: boolean): void {
  if (!token.isOwner) return;
  if (additive && token.controlled) token.release();
  else token.control({ releaseOthers: !additive });
}

function drag(token: Token, start: PointerEvent): void {
  const { element } = token;
  const cell = element.offsetWidth / token.document.width;
  followPointer(
    start,
    (dx, dy) => (element.style.translate = `${dx}px ${dy}px`),
    (dx, dy) => {
      element.style.translate = "";
      if (Math.hypot(dx, dy) < DRAG_THRESHOLD) return select(token, start.shiftKey);
      if (!token.controlled) token.control();
      moveSelected(Math.round(dx / cell), Math.round(dy / cell));
    },
  );
}

function toggleTarget(token: Token, additive: boolean): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !additive });
}

export function listenToToken(token: Token): void {
  const { element } = token;
  const hover = (over: Token | null): void => void (canvas.tokens && (canvas.tokens.hover = over));
  element.addEventListener("pointerenter", () => hover(token));
  element.addEventListener("pointerleave", () => hover(null));
  element.addEventListener("pointerdown", (event) => event.button === 0 && token.isOwner && drag(token, event));
  element.addEventListener("dblclick", () => token.actor?.visible && void openSheet(token.actor));
  element.addEventListener("mousedown", (event) => {
    if (event.button === 2 && event.detail === 2 && !token.isOwner) toggleTarget(token, event.shiftKey);
  });
  element.addEventListener("contextmenu", (event) => {
    const hud = canvas.hud?.token;
    if (!hud || !token.isOwner) return;
    token.control({ releaseOthers: !token.controlled && !event.shiftKey });
    void (hud.object === token ? hud.close() : hud.bind(token));
  });
  element.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (step) moveSelected(...step);
    else if (event.key === "Enter" || event.key === " ") select(token, event.shiftKey);
    else return;
    event.preventDefault();
  });
}

/** T targets the token under the pointer or with the focus; Delete removes the GM's selected tokens. */
export function onCanvasKey(event: KeyboardEvent): void {
  const { tokens } = canvas;
  const token = tokens?.hover ?? tokens?.placeables.find(({ element }) => element === event.target);
  if (event.code === "KeyT" && token) toggleTarget(token, event.shiftKey);
  if (event.key !== "Delete" || !game.user.isGM || !token?.controlled) return;
  for (const { document } of tokens?.controlled ?? []) void document.delete();
}
