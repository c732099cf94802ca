import type { Figure } from "../../../referee/model/figure";
import type { StandOff } from "../../../referee/model/prepared";
import type { Entrant } from "../../../referee/model/staredown-commands";
import { openingDefence } from "../../../rules/staredown/defence";
import { openingLeverage } from "../../../rules/staredown/leverage";
import { t } from "../../base/i18n";
import { currentTuning } from "../../base/settings";
import { type WeaponPicker, weaponPicker } from "../../host/weapon-picker";
import { world } from "../../session/world";
import { type Draft, heldBy, type Side } from "./draft";
import { type EntrantForm, entrantForm, figuresAround, thoseRolledFor } from "./entrants";
import { temperamentLabel } from "../../base/temperaments";
import { entrantsNow, isLeftOut, troublesOf } from "./starting";

export interface SideView {
  readonly key: string;
  readonly name: string;
  /** Its name, or else what it is called for want of one. */
  readonly label: string;
  readonly faces: readonly FaceView[];
}

interface FaceView {
  readonly uuid: string;
  readonly name: string;
  /** Empty for someone who has gone. */
  readonly img: string;
  /** Their opening Defence, or the range of it. */
  readonly defence: string;
  readonly billing: readonly string[];
  readonly hostageImg: string;
  /** What is amiss, or else empty. */
  readonly mark: string;
  readonly isLeftOut: boolean;
  readonly isTurned: boolean;
  /** To the next side. Null for the only person there is. */
  readonly move: Move | null;
}

interface Move {
  /** Empty for a side of their own. */
  readonly to: string;
  readonly label: string;
}

/** All else that the GM decides about the one whose face is turned over. */
export interface BackView {
  readonly uuid: string;
  readonly name: string;
  readonly moves: readonly Move[];
  /** Null for someone who has gone. */
  readonly form: EntrantForm | null;
  readonly weapon: WeaponPicker | null;
}

export function sidesView(draft: Draft, standOff: StandOff, stranded: readonly string[]): SideView[] {
  const troubles = troublesOf(standOff);
  const rolled = thoseRolledFor(entrantsNow(standOff));
  const faceOf = (entrant: Entrant): FaceView => {
    const { uuid } = entrant;
    const figure = world.figure(uuid);
    const mark = troubles.get(uuid) ?? (stranded.includes(uuid) ? "outOfReach" : null);
    const moves = movesOf(draft, uuid);
    return {
      uuid,
      name: draft.someone(uuid).name,
      img: figure?.img ?? "",
      defence: figure ? defenceText(figure, entrant.situation ?? (rolled.includes(uuid) ? "roll" : 0)) : "",
      billing: figure ? billingOf(draft, entrant, figure) : [],
      hostageImg: world.figure(heldBy(entrant) ?? "")?.img ?? "",
      mark: mark ? t(`Setup.Mark.${mark}`) : "",
      isLeftOut: isLeftOut(troubles.get(uuid)),
      isTurned: draft.turned === uuid,
      move: moves[0] ?? null,
    };
  };
  return draft.sides.map((side) => ({
    key: side.key,
    name: side.name,
    label: labelOf(draft, side),
    faces: standOff.entrants.filter(({ uuid }) => side.uuids.includes(uuid)).map(faceOf),
  }));
}

function labelOf(draft: Draft, side: Side): string {
  return draft.nameOf(side) || t("Panel.sideOf", { name: draft.someone(side.uuids[0] ?? "").name });
}

/** To each other side, starting with the next, and last to one of their own. */
function movesOf(draft: Draft, uuid: string): Move[] {
  const { sides } = draft;
  const { name } = draft.someone(uuid);
  const at = sides.findIndex(({ uuids }) => uuids.includes(uuid));
  const moves = [...sides.slice(at + 1), ...sides.slice(0, at)].map((side) => ({
    to: side.key,
    label: t("Setup.moveTo", { name, side: labelOf(draft, side) }),
  }));
  return sides[at]?.uuids.length === 1 ? moves : [...moves, { to: "", label: t("Setup.moveAlone", { name }) }];
}

function defenceText({ nerve }: Figure, situation: number | "roll"): string {
  const swing = currentTuning().situationDie - 1;
  const least = openingDefence(nerve, situation === "roll" ? -swing : situation).defence;
  const most = openingDefence(nerve, situation === "roll" ? swing : situation).defence;
  return least === most ? String(most) : t("Setup.range", { least, most });
}

function billingOf(draft: Draft, entrant: Entrant, figure: Figure): string[] {
  const { hostage, leverage = 0, temperament = figure.owners.length > 0 ? null : figure.temperament } = entrant;
  const given = typeof leverage === "number" ? leverage : leverage.length;
  const count = openingLeverage(given + figure.leverage, currentTuning());
  const billing = temperament ? [temperamentLabel(temperament)] : [];
  if (hostage) {
    billing.push(t("Setup.holds", { hostage: "name" in hostage ? hostage.name : draft.someone(hostage.uuid).name }));
  }
  if (count > 0) billing.push(t("Setup.leverageHeld", { count }));
  return billing;
}

export function backView(draft: Draft, standOff: StandOff): BackView | null {
  const entrant = standOff.entrants.find(({ uuid }) => uuid === draft.turned);
  if (!entrant) return null;
  const { uuid, name } = draft.someone(entrant.uuid);
  const figure = world.figure(uuid);
  return {
    uuid,
    name,
    moves: movesOf(draft, uuid),
    form: figure && formOf(draft, standOff, entrant, figure),
    weapon: weaponPicker(uuid, name),
  };
}

function formOf(draft: Draft, standOff: StandOff, entrant: Entrant, figure: Figure): EntrantForm {
  const { uuid, temperament, lines = [], owners } = figure;
  const held = heldBy(entrant);
  const others = figuresAround(true).filter((other) => world.personOf(other.uuid) !== world.personOf(uuid));
  const particulars = {
    side: "",
    hostage: held ? draft.someone(held) : null,
    temperament,
    lines,
    isNpc: owners.length === 0,
    modifier: { rolled: thoseRolledFor(entrantsNow(standOff)).includes(uuid) },
  };
  return entrantForm(uuid, particulars, others);
}
