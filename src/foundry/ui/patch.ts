import { Idiomorph } from "idiomorph";

/** Once one of these has been used, its attributes do not say what it shows. */
const CONTROLS = "input, select, textarea";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const KEYED = ":is([data-key], [name]):not([id])";

/** Making a document costs more than parsing a panel, so one is kept for the purpose. */
let offPage: Document | undefined;

/** A template's output as elements that are on no page, so that no picture in them loads. */
export function parse(html: string): DocumentFragment {
  offPage ??= document.implementation.createHTMLDocument();
  const range = offPage.createRange();
  range.selectNodeContents(offPage.body);
  return range.createContextualFragment(html);
}

/** What names a control or a fold from one drawing to the next. */
export function keyOf(element: Element): string {
  return element.getAttribute("data-key") ?? element.getAttribute("name") ?? "";
}

/**
 * Makes the children of `parent` like those of `model`, which it uses up. An element that is still wanted stays where
 * it is, and so keeps its focus, its scrolling and a click that is under way. One that `isBusy` is left as it is.
 */
export function patchChildren(parent: Element, model: ParentNode, isBusy?: (element: Element) => boolean): void {
  const isSettled = (old: Node, wanted: Node): boolean =>
    isElement(old) ? (old.isEqualNode(wanted) && !hasEntries(old)) || Boolean(isBusy?.(old)) : old.isEqualNode(wanted);
  const branches = branchesToPatch(parent, model, isSettled);
  if (branches) for (const [old, wanted] of branches) patchChildren(old, wanted, isBusy);
  else morph(parent, model, isSettled);
}

type Comparison = (old: Node, wanted: Node) => boolean;

/** The children that differ, if each does so only within. Most changes lie deep, and morphing all above them is costly. */
function branchesToPatch(parent: Element, model: ParentNode, isSettled: Comparison): [Element, Element][] | null {
  if (parent.childNodes.length !== model.childNodes.length) return null;
  const branches: [Element, Element][] = [];
  for (
    let old = parent.firstChild, wanted = model.firstChild;
    old && wanted;
    old = old.nextSibling, wanted = wanted.nextSibling
  ) {
    if (isSettled(old, wanted)) continue;
    if (!isElement(old) || !isElement(wanted) || old.matches(CONTROLS) || !hasSameTag(old, wanted)) return null;
    branches.push([old, wanted]);
  }
  return branches;
}

function hasSameTag(old: Element, wanted: Element): boolean {
  const names = old.getAttributeNames();
  if (old.tagName !== wanted.tagName || names.length !== wanted.getAttributeNames().length) return false;
  return names.every((name) => old.getAttribute(name) === wanted.getAttribute(name));
}

/** In a detached window, `instanceof Element` is false. */
function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

function morph(parent: Element, model: ParentNode, isSettled: Comparison): void {
  lendIds(parent);
  lendIds(model);
  void Idiomorph.morph(parent, [...model.childNodes], {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed: (old, wanted) => !isSettled(old, wanted) },
  });
  for (const element of parent.querySelectorAll("[id^='sd-lent.']")) element.removeAttribute("id");
}

/** Idiomorph matches elements by id. A widget can be on the page twice, so its keys are ids only while it is patched. */
function lendIds(tree: ParentNode): void {
  const counts = new Map<string, number>();
  for (const element of tree.querySelectorAll(KEYED)) {
    const key = keyOf(element);
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    element.id = `sd-lent.${key}.${count}`;
  }
}

function hasEntries(element: Element): boolean {
  // The selector has checked that it is a control.
  const controls = element.matches(CONTROLS) ? [element as Control] : element.querySelectorAll<Control>(CONTROLS);
  return [...controls].some(differsFromMarkup);
}

function differsFromMarkup(control: Control): boolean {
  if ("options" in control) return [...control.options].some((option) => option.selected !== option.defaultSelected);
  if ("checked" in control && control.type === "checkbox") return control.checked !== control.defaultChecked;
  return control.value !== control.defaultValue;
}
