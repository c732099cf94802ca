import { clamp } from "../../rules/lists";
import { closestTo } from "../ui/gestures";

/** In screen pixels: the margin kept to the screen's edge and to Foundry's buttons, and how far above them it starts. */
const MARGIN = 8;
const RISE = 40;
/** In screen pixels: Foundry's scene navigation above, and its hotbar and list of players below, lie over the menu. */
const KEPT_CLEAR = { top: 56, bottom: 96 };
/** In screen pixels: the height that it is placed for. Beyond that it scrolls, as moving up would move its buttons. */
const ROOM = 440;

/** Keeps a panel of the token menu in its place for as long as it is there, through panning and zoom. */
export function keepBesideToken(panel: HTMLElement, menu: HTMLElement): void {
  const page = panel.ownerDocument;
  const ourWindow = page.querySelector(".sd-staredown-window")?.getBoundingClientRect();
  const observer = new ResizeObserver(update);
  const hook = Hooks.on("canvasPan", update);
  observer.observe(panel);
  if (ourWindow && panel.isConnected) {
    // Foundry's menu lies under every window. Only the browser's top layer can lift our part of it alone.
    panel.popover = "manual";
    panel.showPopover();
    page.addEventListener("click", lower, true);
  }

  /** Whatever the user turns to next, or opens from here, must not be covered. */
  function lower(event: Event): void {
    if (closestTo(event, ".sd-hud") && !closestTo(event, "[data-do]:not([data-do=pick])")) return;
    page.removeEventListener("click", lower, true);
    panel.popover = null;
    update();
  }

  function update(): void {
    // Foundry may tell of a pan before it has moved the layer that the menu is in.
    if (panel.isConnected) return queueMicrotask(() => place(panel, menu, ourWindow));
    observer.disconnect();
    Hooks.off("canvasPan", hook);
    page.removeEventListener("click", lower, true);
  }
}

/** The panel goes left of Foundry's own buttons if there is room, and the staredown's window is not there. */
function place(panel: HTMLElement, menu: HTMLElement, ourWindow?: DOMRect): void {
  const token = menu.getBoundingClientRect();
  if (token.width === 0) return;
  const width = panel.offsetWidth;
  const taken = [token, ...[...menu.querySelectorAll(".col")].map((column) => column.getBoundingClientRect())];
  const onLeft = Math.min(...taken.map(({ left }) => left)) - MARGIN - width;
  const onRight = Math.max(...taken.map(({ right }) => right)) + MARGIN;
  const meetsWindow = ourWindow && onLeft < ourWindow.right && onLeft + width > ourWindow.left;
  const goesRight = onLeft < MARGIN || (meetsWindow && onRight + width + MARGIN <= innerWidth);
  const left = clamp(goesRight ? onRight : onLeft, MARGIN, innerWidth - MARGIN - width);
  const top = clamp(token.top - RISE, KEPT_CLEAR.top, innerHeight - KEPT_CLEAR.bottom - ROOM);
  // The menu scales with the map, and the panel undoes that. The top layer is measured from the screen's corner.
  const { scale, x, y } = panel.popover
    ? { scale: 1, x: 0, y: 0 }
    : { scale: menu.offsetWidth / token.width, x: token.left, y: token.top };
  Object.assign(panel.style, {
    scale,
    left: `${(left - x) * scale}px`,
    top: `${(top - y) * scale}px`,
    maxHeight: `${innerHeight - KEPT_CLEAR.bottom - top}px`,
  });
}
