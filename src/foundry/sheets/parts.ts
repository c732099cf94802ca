import { parse, patchChildren } from "../ui/patch";
import type { Template } from "../ui/templates";

export type Parts = Record<string, HTMLElement>;

/** Each template is one element. Foundry's Handlebars mixin is of no use, since it takes only a template's address. */
export function drawParts(templates: Record<string, Template>, context: object): Parts {
  const parts: Parts = {};
  for (const [id, template] of Object.entries(templates)) {
    const part = document.adoptNode(parse(template(context))).firstElementChild;
    if (!(part instanceof HTMLElement)) throw new Error(`The sheet's part "${id}" is empty.`);
    // A detached window does not know Foundry's own elements, such as the rich-text editor.
    customElements.upgrade(part);
    part.dataset.applicationPart = id;
    parts[id] = part;
  }
  return parts;
}

export function patchParts(parts: Parts, content: HTMLElement): void {
  const focused = content.querySelector<HTMLInputElement>("input:focus");
  const wasSelected = focused?.selectionStart === 0 && focused.selectionEnd === focused.value.length;
  for (const [id, fresh] of Object.entries(parts)) {
    const shown = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
    if (!shown) content.append(fresh);
    else if (id !== "prose") {
      shown.hidden = fresh.hidden;
      patchChildren(shown, fresh, isBusy);
    }
    // The rich-text editor builds its own children, so it can only be replaced whole.
    else if (!isBeingWritten(shown)) shown.replaceWith(fresh);
  }
  // A new value loses the selection that Tab made, and the next digit would join it.
  if (wasSelected) focused.select();
}

function isBeingWritten(prose: HTMLElement): boolean {
  return prose.querySelector("prose-mirror.active, [contenteditable=true]:focus") !== null;
}

/** A half-typed box is the user's, as is an entry that has yet to be saved, and a widget keeps itself drawn. */
function isBusy(element: Element): boolean {
  if (element.matches("[data-saving], [data-widget].staredown")) return true;
  // The selector has checked that it is a box for text.
  const box = element as HTMLInputElement;
  return element.matches(":is([type=text], textarea):focus") && box.value !== box.defaultValue;
}
