import { actionWidget } from "../actions/widget";
import { figureDocument } from "../data/figure";
import { pointsWidget } from "../story-points/forms";
import { mount } from "../ui/widget";
import { ACTOR_ACTIONS } from "./actor-actions";
import { saveActorEntry } from "./actor-entries";
import { type ActorView, actorView, sheetData } from "./actor-view";
import { AttributeBoxes } from "./attribute-boxes";
import { Saves, takeEntry } from "./entries";
import { withStatuses } from "./healing";
import { NextTest } from "./next-test";
import { actionsView } from "../actions/view";
import { actionButtons } from "../hotbar/calls";
import { startDrag } from "../hotbar/drag";
import { closestTo } from "../ui/gestures";
import { scoreName } from "../words/scores";

interface Sheet {
  readonly actor: Actor;
  readonly rendered: boolean;
  render(): Promise<unknown>;
}

/** What an open actor sheet shows and does. Foundry needs the sheet's class at start, but this can wait until then. */
export class ActorForm {
  readonly nextTest = new NextTest();
  readonly saves: Saves;
  readonly #attributes = new AttributeBoxes();

  constructor(private readonly sheet: Sheet) {
    this.saves = new Saves(sheet);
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
    return actorView(this.actor, this.nextTest);
  }

  allowDragging(root: HTMLElement): void {
    dragButtons(root, this.actor, this.nextTest);
  }

  mountWidgets(root: HTMLElement): void {
    const uuid = (): string => figureDocument(this.actor).uuid;
    for (const slot of root.querySelectorAll<HTMLElement>("[data-widget]:not(.staredown)")) {
      if (slot.dataset.widget === "points") mount(slot, pointsWidget((this.actor.token ?? this.actor).uuid));
      else mount(slot, { ...actionWidget(uuid), drawn: () => makeActionsDraggable(slot, this.actor) });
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
    } else this.saves.add(() => withStatuses(actor, () => saveActorEntry(actor, this.#attributes, entry)));
  }
}

/** Lets the sheet's rolls and actions be dragged to the hotbar. Foundry drags the items itself. */
function dragButtons(root: HTMLElement, actor: Actor, nextTest: NextTest): void {
  root.addEventListener("dragstart", (event) => {
    const dataset = closestTo(event, "button[draggable=true]")?.dataset ?? {};
    const who = (actor.token ?? actor).uuid;
    const action = actionsOf(actor).find(({ key }) => key === dataset.key);
    if (action) startDrag(event, { type: "StaredownAction", who, name: action.label, action: action.key });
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
  return actionButtons(actionsView(figureDocument(actor).uuid, {}));
}
