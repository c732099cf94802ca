import Handlebars from "handlebars";
import { DomUtils, parseDocument } from "htmlparser2";
import { expect } from "vitest";
import type { Widget } from "../../../src/foundry/ui/widget";
import { i18n } from "./game";
import type { Viewer } from "./table";

Handlebars.registerHelper("localize", (key, { hash }) => i18n.format(String(key), hash));

type Name = string | RegExp;

const CONTROLS = ["input", "select", "textarea"];

/** One widget on one user's screen. It is drawn afresh whenever it is read, so there is nothing to wait for. */
export class Screen {
  constructor(
    private readonly viewer: Viewer,
    private readonly widget: Widget,
    private readonly narrow = (root) => root,
  ) {}

  /** The view model. */
  get view() {
    this.viewer.sit();
    return this.widget.view(this.#memory.fields);
  }

  /** All of it, folded or not. */
  get html() {
    return DomUtils.getOuterHTML(this.#draw(), { encodeEntities: "utf8" });
  }

  /** What the user reads, which leaves out what is folded away. */
  get text() {
    return textOf(this.#draw());
  }

  shows(...texts: Name[]) {
    const { text } = this;
    for (const wanted of texts) expect(text).toMatch(wanted);
  }

  /** The part that has this `aria-label`, such as a seat, or these attributes. */
  within(what: string | Record<string, string>) {
    const wanted = Object.entries(typeof what === "string" ? { "aria-label": what } : what);
    const matches = ({ attribs }) => wanted.every(([name, value]) => attribs[name] === value);
    const narrow = (root) => theOne(DomUtils.findAll(matches, this.narrow(root).children), JSON.stringify(what), root);
    return new Screen(this.viewer, this.widget, narrow);
  }

  /** The text of each element that has all these classes, folded or not. */
  texts(...classes: string[]) {
    const matches = ({ attribs }) => classes.every((name) => attribs.class?.split(" ").includes(name));
    return DomUtils.findAll(matches, this.#draw().children).map(textOf);
  }

  /** The name of every button and field that the user could reach, folded or not. */
  get controls() {
    return DomUtils.findAll(({ name }) => ["button", ...CONTROLS].includes(name), this.#draw().children).map(nameOf);
  }

  /** The attributes of each button in sight whose whole name this is. */
  buttons(name: Name) {
    const isNamed = (one) => (typeof name === "string" ? nameOf(one) === name : name.test(nameOf(one)));
    return inSight(this.#draw(), ["button"])
      .filter(isNamed)
      .map(({ attribs }) => attribs);
  }

  /** Presses a button, whose command must be obeyed. */
  async click(name: Name) {
    const button = theOne(this.buttons(name), name, this.#draw());
    if (button["aria-disabled"] === "true") throw new Error(`The button ${name} is barred.`);
    const command = JSON.parse(button["data-command"]);
    await this.viewer.tab.does(command);
    this.viewer.sit();
    await this.widget.sent?.(command, this.#memory.fields);
  }

  /** Opens the fold whose heading has these words. */
  unfold(words: Name) {
    const { parent } = this.#find(["summary"], words);
    this.#memory.unfolded[parent.attribs["data-key"]] = true;
  }

  /** Types in a box, ticks one, or picks from a list by an option's words. */
  async enter(label: Name, entry: string | boolean) {
    const control = this.#find(CONTROLS, label);
    const options = DomUtils.getElementsByTagName("option", control).filter((option) => textOf(option) === entry);
    const { fields } = this.#memory;
    fields[control.attribs.name] = control.name === "select" ? theOne(options, entry, control).attribs.value : entry;
    await Promise.all([this.widget.entered?.(control.attribs.name, fields), this.viewer.table.wait()]);
  }

  options(label: Name) {
    return DomUtils.getElementsByTagName("option", this.#find(["select"], label)).map(textOf);
  }

  get #memory() {
    return this.viewer.memoryOf(this.widget.key);
  }

  #find(tags: string[], words: Name) {
    const root = this.#draw();
    const hasWords = (one) => (typeof words === "string" ? nameOf(one).includes(words) : words.test(nameOf(one)));
    return theOne(inSight(root, tags).filter(hasWords), words, root);
  }

  #draw() {
    const { unfolded } = this.#memory;
    const root = parseDocument(this.widget.template({ ...this.view, unfolded }));
    expect(DomUtils.textContent(root)).not.toMatch(/STAREDOWN\.|undefined/);
    for (const { attribs } of DomUtils.getElementsByTagName("details", root)) {
      if (unfolded[attribs["data-key"]]) attribs.open = "";
    }
    return this.narrow(root);
  }
}

function theOne(found, what, root) {
  if (found.length !== 1) throw new Error(`${found.length} things match ${what} in: ${textOf(root)}`);
  return found[0];
}

function shownChildren({ name, attribs, children = [] }) {
  const isFolded = name === "details" && !("open" in attribs);
  return children.filter(
    (child) => !(child.attribs && "hidden" in child.attribs) && (!isFolded || child.name === "summary"),
  );
}

function inSight(node, tags: string[]) {
  return tags.includes(node.name) ? [node] : shownChildren(node).flatMap((child) => inSight(child, tags));
}

function textOf(node): string {
  const words = (one) => (one.type === "text" ? one.data : ` ${shownChildren(one).map(words).join("")} `);
  return words(node).replace(/\s+/g, " ").trim();
}

function nameOf(element): string {
  if (element.attribs["aria-label"]) return element.attribs["aria-label"];
  if (!CONTROLS.includes(element.name)) return textOf(element);
  let label = element.parent;
  while (label && label.name !== "label") label = label.parent;
  return label ? textOf({ children: label.children.filter((child) => child !== element) }) : "";
}
