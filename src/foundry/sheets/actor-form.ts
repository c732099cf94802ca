import { actionsKey } from "../actions/options";
import { actionWidget } from "../actions/widget";
import { figureDocument } from "../base/documents";
import { pointsWidget } from "../story-points/forms";
import { memoryOf } from "../ui/memory";
import { t } from "../base/i18n";
import { mount, type Widget } from "../ui/widget";
import { ACTOR_ACTIONS } from "./actor-actions";
import { saveActorEntry } from "./actor-entries";
import { type ActorView, actorView, sheetData } from "./actor-view";
import { AttributeBoxes } from "./attribute-boxes";
import { Saves, takeEntry } from "./entries";
import { withStatuses } from "./healing";
import { isUnderTheSkills, NextTest } from "./next-test";
import { actionsView } from "../actions/view";
import { actionButtons } from "../hotbar/calls";
import { draggedAction, startDrag } from "../hotbar/drag";
import { closestTo } from "../ui/gestures";
import { scoreName } from "../words/scores";
import template from "../../../templates/actions/options.hbs";
import headerPart from "../../../templates/sheets/header.hbs";
import actionsPart from "../../../templates/sheets/actions.hbs";
import scoresPart from "../../../templates/sheets/scores.hbs";
import itemsPart from "../../../templates/sheets/items.hbs";
import listsPart from "../../../templates/sheets/lists.hbs";
import prosePart from "../../../templates/sheets/prose.hbs";

export const PARTS = {
  header: headerPart,
  actions: actionsPart,
  scores: scoresPart,
  items: itemsPart,
  lists: listsPart,
  prose: prosePart,
};

interface Sheet {
  readonly actor: Actor;
  readonly rendered: boolean;
  readonly element: HTMLElement;
  render(): Promise<unknown>;
}

/** What an open actor sheet shows and does. Foundry needs the sheet's class at start, but this can wait until then. */
export class ActorForm {
  readonly nextTest: NextTest;
  readonly saves: Saves;
  readonly #attributes = new AttributeBoxes();
  /** The next roll's options as the sheet shows them. */
  #shown = "";

  constructor(private readonly sheet: Sheet) {
    this.saves = new Saves(sheet);
    this.nextTest = new NextTest(sheet.actor, () => {
      const isTyping = sheet.rendered && sheet.element.querySelector('[name="test.modifier"]:focus');
      // A sheet that is being drawn does not count as rendered, and a closed one ignores this.
      if (!isTyping && JSON.stringify(this.nextTest.options) !== this.#shown) void this.render();
    });
  }

  get actor(): Actor {
    return this.sheet.actor;
  }

  get biography(): string {
    return sheetData(this.actor)._source.biography;
  }

  render(): Promise<unknown> {
    return this.sheet.render();
  }

  view(): ActorView {
    this.#shown = JSON.stringify(this.nextTest.options);
    return actorView(this.actor, this.nextTest);
  }

  listenTo(root: HTMLElement): void {
    dragButtons(root, this.actor, this.nextTest);
    // An action's button carries its modifier, so it must have it before the click that ends the typing.
    root.addEventListener("input", (event) => {
      const box = closestTo(event, '[name="test.modifier"]');
      if (box && "value" in box) this.nextTest.note("modifier", { text: String(box.value), checked: null });
    });
  }

  mountWidgets(root: HTMLElement): void {
    const uuid = (): string => figureDocument(this.actor).uuid;
    for (const slot of root.querySelectorAll<HTMLElement>("[data-widget]:not(.staredown)")) {
      if (slot.dataset.widget === "points") mount(slot, pointsWidget((this.actor.token ?? this.actor).uuid));
      else if (slot.dataset.widget === "options") mount(slot, fightOptions(uuid));
      else mount(slot, sheetActions(uuid, this.actor));
    }
  }

  clicked(event: MouseEvent, button: HTMLElement): void {
    void ACTOR_ACTIONS[button.dataset.action ?? ""]?.call(this, event, button);
  }

  changed(event: Event): void {
    const { actor } = this;
    const entry = takeEntry(event);
    if (!entry.name) return;
    const [, option] = /^test\.(\w+)$/.exec(entry.name) ?? [];
    if (option) {
      this.nextTest.note(option, entry);
      void this.render();
    } else this.saves.add(() => withStatuses(actor, () => saveActorEntry(actor, this.#attributes, entry)), event);
  }
}

function sheetActions(uuid: () => string, actor: Actor): Widget {
  const widget = actionWidget(uuid);
  return {
    ...widget,
    view: (fields) => ({ ...widget.view(fields), onSheet: true }),
    drawn(root) {
      widget.drawn?.(root);
      makeActionsDraggable(root, actor);
    },
  };
}

/** The options that only an action has. They join those of every roll, in the panel under the skills. */
function fightOptions(uuid: () => string): Widget {
  return {
    key: actionsKey(uuid()),
    template,
    view(fields) {
      const options = actionsView(uuid(), fields)?.options;
      if (!options) return {};
      const controls = options.controls.filter(({ name }) => !isUnderTheSkills(name));
      const changed = controls.some(({ name }) => fields[name]);
      return { options: { title: t("Act.fightOptions"), changed, controls } };
    },
  };
}

/** Lets the sheet's rolls and actions be dragged to the hotbar. Foundry drags the items itself. */
function dragButtons(root: HTMLElement, actor: Actor, nextTest: NextTest): void {
  root.addEventListener("dragstart", (event) => {
    const dataset = closestTo(event, "button[draggable=true]")?.dataset ?? {};
    const who = (actor.token ?? actor).uuid;
    const action = actionsOf(actor).find(({ key }) => key === dataset.key);
    if (action) startDrag(event, draggedAction(who, action));
    if (dataset.action !== "rollTest") return;
    const using = nextTest.pairOf(dataset);
    const options = nextTest.keptOptions();
    if (options)
      startDrag(event, { type: "StaredownRoll", who, name: using.map(scoreName).join(" + "), using, options });
    else event.preventDefault();
  });
}

function makeActionsDraggable(root: HTMLElement, actor: Actor): void {
  const keys = actionsOf(actor).map(({ key }) => key);
  for (const button of root.querySelectorAll("button")) button.draggable = keys.includes(button.dataset.key ?? "");
}

function actionsOf(actor: Actor): ReturnType<typeof actionButtons> {
  return actionButtons(actionsView(figureDocument(actor).uuid, memoryOf(actionsKey(actor.uuid)).fields));
}
