import { COVERS, INTENTS } from "../../rules/exchange/intents";
import { totalOf } from "../../rules/injury";
import { repeatFor } from "../actions/again";
import { openActions } from "../actions/mounting";
import { reportFailure } from "../base/guard";
import { inCommas, t } from "../base/i18n";
import { actorOf } from "../base/documents";
import { records } from "../session/session";
import { changed } from "../base/changes";
import { closestTo } from "../ui/gestures";
import { sendPressed } from "../session/send";
import { mount, type Widget } from "../ui/widget";
import { signed } from "../words/scores";
import { type Order, type Placed, sharedOrderOf } from "./order";
import rankTemplate from "../../../templates/tracker/rank.hbs";
import rowTemplate from "../../../templates/tracker/row.hbs";

interface Choice {
  readonly value: string | number;
  readonly label: string;
  readonly selected: boolean;
}

/** A picture on the row's first line. Its words are in a tooltip, and in the row once that is opened. */
interface Badge {
  readonly text: string;
  readonly icon?: string;
  /** What is written beside the picture, or in its place. */
  readonly brief?: string;
}

interface RowView {
  readonly name: string;
  /** Why they stand where they do in the order. */
  readonly speed: string;
  readonly wounds: Badge | null;
  readonly badges: readonly Badge[];
  /** For the owners of someone who can still act. */
  readonly controls: {
    readonly intents: readonly Choice[];
    readonly covers: readonly Choice[];
    readonly again: { readonly command: string; readonly what: string; readonly why: string } | null;
  } | null;
}

/** Nobody rolls initiative or takes turns: the GM ends the round. */
const TURN_CONTROLS = ["rollAll", "rollNPC", "previousTurn", "nextTurn"].map((action) => `[data-action=${action}]`);

/** Writes into the tracker's own rows, so that their controls and other modules' additions stay. */
export function markRows(tracker: HTMLElement, combat: string, { rows, placed }: Order): void {
  for (const control of tracker.querySelectorAll(TURN_CONTROLS.join())) control.remove();
  for (const { id } of rows) {
    const element = tracker.querySelector(`.combatant[data-combatant-id="${id}"]`);
    if (!element || element.querySelector(".sd-rank")) continue;
    element.classList.remove("active");
    element.classList.add("staredown-part", "sd-combatant");
    const actor = placed.find((one) => one.id === id);
    const [rank, marks] = [tracker.ownerDocument.createElement("div"), tracker.ownerDocument.createElement("div")];
    rank.className = "sd-rank";
    element.querySelector(".token-initiative")?.replaceChildren(rank);
    if (!actor) continue;
    // Foundry's tracker takes any click in a row to mean the token, and pans to it.
    marks.addEventListener("click", (event) => void (closestTo(event, "select") && event.stopPropagation()));
    marks.className = "sd-standing";
    element.querySelector(".token-name")?.append(marks);
    const failed = (error: unknown): void => reportFailure("tracker", error);
    mount(rank, { ...rankWidget(actor), failed });
    mount(marks, { ...rowWidget(combat, actor), failed });
  }
}

function rankWidget({ id, figure, place, owned }: Placed): Widget<{ name: string; place: number; owned: boolean }> {
  return {
    key: `rank.${id}`,
    template: rankTemplate,
    view: () => ({ name: figure.name, place, owned }),
    watches: () => false,
    actions: { act: () => openActions(figure.uuid) },
  };
}

export function rowWidget(
  combat: string,
  { id, figure: { uuid: who } }: Placed,
): Widget<{ row: RowView | null; isOpen: boolean }> {
  let shown = "";
  const view = (): RowView | null => {
    const actor = sharedOrderOf(combat)?.placed.find((one) => one.id === id);
    return actor ? rowView(combat, actor) : null;
  };
  return {
    key: `row.${id}`,
    template: rowTemplate,
    view(fields) {
      const row = view();
      shown = JSON.stringify(row);
      return { row, isOpen: fields.isOpen === true };
    },
    actions: { toggle: (_button, fields) => (fields.isOpen = !fields.isOpen) },
    watches: ({ kind }) => kind !== "aim" && kind !== "lockIn" && JSON.stringify(view()) !== shown,
    async entered(name, fields) {
      const chosen = fields[name];
      const intent = INTENTS.find((one) => one === chosen);
      await sendPressed(
        intent ? { kind: "intend", combat, who, intent } : { kind: "takeCover", combat, who, cover: Number(chosen) },
      );
      // From here on the list follows the encounter.
      if (fields[name] === chosen) fields[name] = undefined;
      shown = "";
      changed({ kind: "outbox" });
    },
  };
}

function rowView(combat: string, actor: Placed): RowView {
  const { figure, intent, cover, owned } = actor;
  const controlled = owned && !figure.defeated && records().staredownOf(figure.uuid) === null;
  const speed = [
    actor.quickReflexes && t("Trait.quickReflexes"),
    `${t("Attribute.coordination")} ${actor.coordination}`,
    actor.byAwareness && `${t("Attribute.awareness")} ${actor.awareness}`,
  ];
  const intentText = t(`Round.intent.${intent}`);
  const badges = [
    !controlled && intent !== "fight" && { text: intentText, brief: intentText },
    cover > 0 && { text: coverText(cover), icon: "cubes-stacked", brief: signed(cover) },
    actor.together && { text: t("Tracker.together"), icon: "stopwatch" },
    actor.edge && { text: t("Tracker.edge"), icon: "angles-up" },
    actor.mustDefend && { text: t("Tracker.mustDefend"), icon: "shield-halved" },
    actor.inClash.edge && { text: t("Round.clashEdge"), icon: "brain" },
    actor.inClash.mustDefend && { text: t("Round.clashMustDefend"), icon: "user-shield" },
    ...figure.marks.map((mark) => ({ text: t(`Mark.${mark}`), icon: "triangle-exclamation" })),
    actor.evading && { text: t("Tracker.evading"), icon: "person-running" },
    actor.acted && { text: t("Tracker.acted"), icon: "check" },
  ];
  return {
    name: figure.name,
    speed: inCommas(speed),
    wounds: woundsOf(actor),
    badges: badges.filter((badge) => badge !== false),
    controls: controlled ? controlsOf(combat, actor) : null,
  };
}

function controlsOf(combat: string, { figure, intent, cover }: Placed): RowView["controls"] {
  const repeat = repeatFor(figure, combat);
  return {
    intents: INTENTS.map((value) => ({ value, label: t(`Round.intent.${value}`), selected: value === intent })),
    covers: [...new Set([...COVERS, cover])].map((value) => ({
      value,
      label: coverText(value),
      selected: value === cover,
    })),
    again: repeat && { ...repeat, command: JSON.stringify(repeat.command) },
  };
}

function coverText(cover: number): string {
  return cover > 0 ? t("Round.cover", { cover }) : t("Round.noCover");
}

/** Anyone can see that someone is hurt. How much they can still take is for those who may read their sheet. */
function woundsOf({ figure: { uuid, stats } }: Placed): Badge | null {
  const lost = stats ? totalOf(stats.vitals.lost) : 0;
  if (!stats || lost === 0) return null;
  if (!actorOf(uuid)?.testUserPermission(game.user, "OBSERVER")) return { text: t("Round.wounded"), icon: "droplet" };
  return { text: t("Round.wounds", { lost, full: totalOf(stats.full) }), icon: "droplet", brief: signed(-lost) };
}
