import type { Command } from "../../referee/model/commands";
import type { Template } from "./templates";
import { type Change, onChange } from "../base/changes";
import { confirm } from "./confirm";
import { drawInTurn } from "./draw-queue";
import { guardGestures, onEnter, onPress, type Pressed } from "./gestures";
import { type Fields, memoryOf } from "./memory";
import { parse, patchChildren } from "./patch";
import { preparePictures } from "./pictures";
import { hasStaleMark, markUnsaved, sendPressed } from "../session/send";

/** A widget is made before Foundry puts its host on the page, so once the game is ready it has this long to get there. */
const GRACE_MS = 5000;

/** A piece of interface that keeps itself up to date wherever it is put: tracker, card, window, sheet or token menu. */
export interface Widget<View extends object = object> {
  /** Widgets with one key share what has been typed, opened and focused in them. */
  readonly key: string;
  /** Besides its view it is given `unfolded`, by the key of each `<details>`, to leave out what is folded away. */
  readonly template: Template;
  /** `fields` holds what the user has entered in named controls. */
  view(fields: Fields): View;
  /** By default it is redrawn on every change. */
  watches?(change: Change): boolean;
  /** It is costly to draw, so in a closed tab it is left as it is until that tab is opened. */
  readonly restsOutOfSight?: boolean;
  /** For clicks on `data-do="name"`. Foundry's applications keep `data-action` for themselves. */
  readonly actions?: Readonly<Record<string, (target: HTMLElement | SVGElement, fields: Fields) => unknown>>;
  /** A named control was changed. */
  entered?(name: string, fields: Fields): unknown;
  /** One of its `data-command` buttons was obeyed. */
  sent?(command: Command, fields: Fields): unknown;
  drawn?(root: HTMLElement): void;
  /** Takes the error when it cannot be drawn, which otherwise goes to the console. The next change tries again. */
  failed?(error: unknown): void;
}

/** Draws a widget into `root`, and keeps it drawn for as long as `root` is on the page. Returns a way to redraw it. */
export function mount<View extends object>(root: HTMLElement, widget: Widget<View>): () => void {
  const memory = memoryOf(widget.key);
  /** From this time on, a root that is off the page is left alone until it returns. */
  let deadline = root.isConnected ? 0 : Infinity;
  let queued = false;
  let isBehind = false;
  /** What was last patched in, or empty once the user has changed the page since. */
  let shown = "";
  let drawing = Promise.resolve();

  const draw = (): void => {
    queued = false;
    const unfolded = memory.unfoldedIn(root);
    const html = widget.template({ ...widget.view(memory.fields), unfolded });
    const wanted = JSON.stringify([html, memory.fields]);
    if (wanted !== shown || hasStaleMark(root)) {
      const model = parse(html);
      memory.restoreControls(model, unfolded);
      markUnsaved(model);
      preparePictures(model, root);
      patchChildren(root, model);
      shown = wanted;
    } else markUnsaved(root);
    memory.restoreFocus(root);
    widget.drawn?.(root);
  };
  const redraw = (): void => {
    // The observer below may not follow an element into a detached window.
    isBehind = Boolean(widget.restsOutOfSight) && root.ownerDocument === document && !root.checkVisibility();
    if (queued || isBehind) return;
    queued = true;
    // While it waited its turn to take the focus back, a key would go nowhere.
    drawing = (memory.hasLostFocus ? Promise.resolve().then(draw) : drawInTurn(draw)).catch(
      widget.failed ?? reportError,
    );
  };
  // An element gets a size as it comes into sight, and this is told before the frame is painted.
  if (widget.restsOutOfSight) new ResizeObserver(() => isBehind && redraw()).observe(root);

  // Buttons carry what has been entered, so a copy that is left undrawn would send the old values.
  const redrawCopies = (): void => memory.redraws.forEach((redrawCopy) => redrawCopy());

  const follow = (): void => {
    memory.redraws.add(redraw);
    const stop = onChange((change) => {
      if (root.isConnected) deadline = 0;
      else if (game.ready) deadline = Math.min(deadline, Date.now() + GRACE_MS);
      if (!root.isConnected && Date.now() > deadline) {
        stop();
        memory.redraws.delete(redraw);
        whenOnPage(root, follow);
      } else if (!root.hasChildNodes() || (widget.watches?.(change) ?? true)) redraw();
    });
    redraw();
  };
  root.classList.add("staredown");
  memory.watch(root, (name, committed) => {
    shown = "";
    // An entry is committed as Tab leaves it, when a drawing would take the focus back.
    if (committed) void widget.entered?.(name, memory.fields);
    else redrawCopies();
  });

  const press = async (target: HTMLElement | SVGElement, pressed: Pressed): Promise<void> => {
    if (pressed.confirm && !(await confirm(pressed.confirm, target))) return;
    if (!pressed.command) return void (await widget.actions?.[pressed.do ?? ""]?.(target, memory.fields));
    // It was written by button(), and the referee checks it again.
    const command = JSON.parse(pressed.command) as Command;
    const answer = sendPressed(command);
    markUnsaved(root);
    if ((await answer).ok) await widget.sent?.(command, memory.fields);
  };
  guardGestures(root);
  onPress(root, "[data-command], [data-do]", (target, pressed) => void press(target, pressed).then(redrawCopies));
  // A button carries what has been typed only once it is drawn again.
  onEnter(root, () => drawing);
  root.addEventListener("toggle", redraw, true);
  follow();
  return redraw;
}

/** An element gets a size as it is put on the page. Being observed does not keep it from being collected. */
function whenOnPage(root: HTMLElement, run: () => void): void {
  const observer = new ResizeObserver(() => {
    if (!root.isConnected) return;
    observer.disconnect();
    run();
  });
  observer.observe(root);
}
