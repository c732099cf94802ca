import type { Figure } from "../../../referee/model/figure";
import { LIMITS } from "../../../referee/model/limits";
import type { StandOff } from "../../../referee/model/prepared";
import { isOver } from "../../../rules/staredown/actions";
import { STAKES } from "../../../rules/staredown/stakes";
import { t } from "../../base/i18n";
import { refusalText } from "../../base/notify";
import { pickWeapon } from "../../host/weapon-picker";
import { isCodeSaved } from "../../ports/key-names";
import { findPrepared } from "../../ports/prepared";
import { closestTo } from "../../ui/gestures";
import { memoryOf } from "../../ui/memory";
import type { Widget } from "../../ui/widget";
import { withSides } from "../display/sides";
import type { Draft } from "./draft";
import { figuresAround } from "./entrants";
import { openRehearsal } from "./rehearsal";
import { barToSaving, save, usualName } from "./saving";
import { type BackView, backView, type SideView, sidesView } from "./sides-view";
import { entrantsNow, isLeftOut, start, troublesOf } from "./starting";
import { faultIn, outOfReach, reachNotices, scratchNotices, troubleNotices } from "./warnings";
import template from "../../../../templates/staredown/setup.hbs";

/** On a fuller map, nobody means everyone. */
const MOST_ADDED_AT_ONCE = 12;

/** What the widget needs of its window. */
export interface Frame {
  /** Another set-up that the GM may have meant, and a way to it. */
  readonly instead: { readonly note: string; readonly label: string; open(): void } | null;
  redraw(): void;
  started(): void;
}

interface SetupView {
  readonly instead: Frame["instead"];
  readonly stakes: readonly { readonly value: string; readonly label: string; readonly pressed: boolean }[];
  readonly stakesHint: string;
  readonly sides: readonly SideView[];
  /** It takes the place of the people to add. */
  readonly back: BackView | null;
  readonly toAdd: {
    readonly here: readonly Figure[];
    readonly offersAll: boolean;
    /** Null without a map, and empty while it is folded away. */
    readonly offMap: { readonly figures: readonly Figure[] } | null;
  };
  readonly notices: readonly string[];
  readonly hunches: boolean;
  readonly save: { readonly label: string; readonly placeholder: string; readonly isBarred: boolean };
  readonly asksToSaveCode: boolean;
  readonly start: { readonly label: string; readonly why: string };
  readonly limits: typeof LIMITS;
}

export function setupWidget(draft: Draft, frame: Frame): Widget<SetupView> {
  let isStarting = false;
  return {
    key: draft.key,
    template,
    view: () => setupView(draft, frame),
    watches: ({ kind }) => kind === "world" || kind === "encounter",
    async entered(name, fields) {
      draft.entered(name);
      if (name.endsWith(".hostage")) frame.redraw();
      await pickWeapon(name, fields);
    },
    drawn: (root) => allowDragging(root, draft, frame),
    actions: {
      instead: () => frame.instead?.open(),
      stakes: ({ dataset }, fields) => (fields.stakes = dataset.value),
      add: ({ dataset: { uuid = "" } }) => draft.add(uuid),
      addAll: () => addable(draft).forEach(({ uuid, hidden }) => hidden || draft.add(uuid)),
      remove: ({ dataset: { uuid = "" } }) => draft.remove(uuid),
      move: ({ dataset: { uuid = "", to } }) => draft.move(uuid, to || null),
      turn: ({ dataset: { uuid = "" } }) => (draft.turned = draft.turned === uuid ? "" : uuid),
      save: () => save(draft),
      showCode: async () => (await import("../../settings/recovery")).openRecovery(),
      rehearse: () => openRehearsal(entrantsNow(draft.standOff()), draft.standOff().stakes),
      async start() {
        if (isStarting) return;
        isStarting = true;
        if (await start(draft.standOff()).finally(() => (isStarting = false))) frame.started();
      },
    },
  };
}

function setupView(draft: Draft, { instead }: Frame): SetupView {
  const standOff = draft.standOff();
  const { stakes, hunches } = standOff;
  const entrants = entrantsNow(standOff);
  const stranded = outOfReach(entrants, stakes);
  const fault = faultIn(draft, standOff);
  const unsavable = barToSaving(draft);
  const stored = findPrepared(draft.prepared ?? "");
  const isSaved = stored?.state === "ok" && !draft.isChanged;
  return {
    instead,
    stakes: STAKES.map((value) => ({ value, label: t(`Setup.Stakes.${value}.label`), pressed: value === stakes })),
    stakesHint: t(`Setup.Stakes.${stakes}.hint`),
    sides: sidesView(
      draft,
      standOff,
      stranded.map(({ figure }) => figure.uuid),
    ),
    back: backView(draft, standOff),
    toAdd: toAddView(draft),
    notices: [
      ...troubleNotices(standOff),
      ...reachNotices(stranded),
      ...scratchNotices(entrants, stakes),
      ...(unsavable ? [unsavable] : []),
    ],
    hunches,
    save: {
      label: t(isSaved ? "Prepared.saved" : "Prepared.save"),
      placeholder: usualName(draft, standOff),
      isBarred: isSaved || fault !== "" || unsavable !== "",
    },
    asksToSaveCode: stored?.state === "ok" && !isCodeSaved(stored.seal.key),
    start: {
      label: startLabel(standOff),
      why: fault || (isOver(withSides(entrants)) ? refusalText("needsTwoSides") : ""),
    },
    limits: LIMITS,
  };
}

/** The button says what it will do about those who are not as planned. */
function startLabel(standOff: StandOff): string {
  const troubles = [...troublesOf(standOff).values()];
  const leavesOut = troubles.some(isLeftOut);
  if (troubles.includes("hidden")) return t(leavesOut ? "Setup.revealAndStartWithout" : "Setup.revealAndStart");
  return t(leavesOut ? "Setup.startWithout" : "Setup.start");
}

/** The hidden are offered too, since an ambush is planned before it is seen. */
function addable(draft: Draft, offMap?: boolean): Figure[] {
  return figuresAround(offMap).filter(({ uuid, defeated }) => !defeated && !draft.includes(uuid));
}

function toAddView(draft: Draft): SetupView["toAdd"] {
  const here = addable(draft);
  const inSight = here.filter(({ hidden }) => !hidden).length;
  const everywhere = memoryOf(draft.key).isUnfolded("offMap") ? addable(draft, true) : [];
  const figures = everywhere.filter(({ uuid }) => !here.some((other) => other.uuid === uuid));
  return {
    here,
    offersAll: inSight > 1 && inSight <= MOST_ADDED_AT_ONCE,
    offMap: game.scenes.current?.tokens.size ? { figures } : null,
  };
}

const DRAGGED = "application/x-staredown-face";

/** A face is dropped on anything with `data-side`, which is empty for a new side. Setting these again does no harm. */
function allowDragging(root: HTMLElement, draft: Draft, frame: Frame): void {
  root.ondragstart = (event) => {
    const uuid = closestTo(event, "[draggable=true]")?.dataset.uuid;
    if (uuid) event.dataTransfer?.setData(DRAGGED, uuid);
  };
  root.ondragover = (event) => {
    if (event.dataTransfer?.types.includes(DRAGGED) && closestTo(event, "[data-side]")) event.preventDefault();
  };
  root.ondrop = (event) => {
    const [uuid, side] = [event.dataTransfer?.getData(DRAGGED), closestTo(event, "[data-side]")];
    if (!uuid || !side) return;
    event.preventDefault();
    draft.add(uuid);
    draft.move(uuid, side.dataset.side || null);
    frame.redraw();
  };
}
