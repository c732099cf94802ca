import { LIMITS } from "../../referee/model/limits";
import { conditionOf } from "../../referee/model/vitals";
import { type Attribute, ATTRIBUTES, mentalStrength, type Skill, SKILLS } from "../../rules/character";
import { isOutOfTheFight } from "../../rules/injury";
import { type ActorData, NpcData } from "../data/actors";
import { hasStatus, isMarkedDefeated } from "../data/status";
import { t } from "../base/i18n";
import { temperamentChoices } from "../base/temperaments";
import { currentTuning } from "../base/settings";
import { scoreName } from "../words/scores";
import { type BelongingsView, belongingsView } from "./belongings-view";
import type { NextTest, NextTestView } from "./next-test";

export function sheetData(actor: Actor): ActorData {
  // The actor sheet is registered for our own types only.
  return actor.system as ActorData;
}

/** What can be cleared with one button. The last three are statuses that may have been set by hand. */
export const AFFLICTIONS = ["lethal", "stun", "defeated", "stunned", "surrendered"] as const;
export type Affliction = (typeof AFFLICTIONS)[number];

/** A box edits the stored value. What Active Effects make of it is shown beside it. */
interface ScoreView<Key> {
  readonly key: Key;
  readonly label: string;
  readonly stored: number;
  readonly withEffects: string;
  /** The name of the roll that its button makes. */
  readonly roll: string;
}

interface AttributeView extends ScoreView<Attribute> {
  readonly current: number;
  readonly hurt: boolean;
  readonly picked: boolean;
}

export interface ActorView extends BelongingsView {
  /** The schema's fields, from which Foundry draws labelled inputs, and their stored values. */
  readonly fields: ActorData["schema"]["fields"];
  readonly stored: ActorData["_source"];
  /** `tooMuch` names the limit that its lines pass, or is blank. */
  readonly npc: {
    readonly lines: string;
    readonly tooMuch: string;
    readonly temperaments: Record<string, string>;
  } | null;
  readonly attributes: readonly AttributeView[];
  readonly skills: readonly ScoreView<Skill>[];
  readonly mentalStrength: number;
  readonly usualMentalStrength: number;
  readonly woundLines: number;
  readonly armour: number;
  readonly weapon: string;
  /** Why they are out of the fight, or blank. */
  readonly out: string;
  readonly afflictions: readonly Affliction[];
  readonly test: NextTestView;
}

export function actorView(actor: Actor, nextTest: NextTest): ActorView {
  const data = sheetData(actor);
  const { body, nerve, _source: stored } = data;
  const [first, second] = nextTest.using;
  return {
    fields: data.schema.fields,
    stored: { ...stored, storyPoints: data.vitals.storyPoints },
    npc: data instanceof NpcData ? npcView(data) : null,
    attributes: ATTRIBUTES.map((key) => ({
      ...scoreView(key, stored.attributes[key].full, body.full[key]),
      roll: t("Sheet.rollWith", { attribute: scoreName(key), skill: scoreName(second) }),
      current: body.current[key],
      hurt: body.current[key] < body.full[key],
      picked: key === first,
    })),
    skills: SKILLS.map((key) => ({
      ...scoreView(key, stored.skills[key], data.skills[key]),
      roll: t("Sheet.rollWith", { attribute: scoreName(first), skill: scoreName(key) }),
    })),
    mentalStrength: nerve.mentalStrength,
    usualMentalStrength: mentalStrength(body.full, null, currentTuning()),
    woundLines: nerve.woundLines,
    armour: data.armour,
    weapon: data.weapon?.parent.name ?? t("unarmed"),
    out: whyOut(data),
    afflictions: afflictionsOf(data),
    test: nextTest.view(actor),
    ...belongingsView(data),
  };
}

function scoreView<Key extends Attribute | Skill>(
  key: Key,
  stored: number,
  effective: number,
): Omit<ScoreView<Key>, "roll"> {
  const withEffects = stored === effective ? "" : t("Sheet.withEffects", { value: effective });
  return { key, label: scoreName(key), stored, withEffects };
}

function npcView({ lines, temperament }: NpcData): ActorView["npc"] {
  const fits = lines.length <= LIMITS.npcLines && lines.every((line) => line.length <= LIMITS.lineLength);
  const temperaments = {
    none: t("Temperament.none"),
    ...temperamentChoices(temperament === "none" ? null : temperament),
  };
  return { temperaments, lines: lines.join("\n"), tooMuch: fits ? "" : t("Sheet.tooManyLines", LIMITS) };
}

function whyOut({ vitals, body, parent }: ActorData): string {
  if (vitals.lethal > 0) return t("Sheet.Out.lethal");
  if (isOutOfTheFight(body.current)) return t("Sheet.Out.attributes");
  if (vitals.stun > 0) return t("Sheet.Out.stun");
  return isMarkedDefeated(parent) || hasStatus(parent, "stunned") ? t("Sheet.Out.marked") : "";
}

function afflictionsOf({ vitals, body, parent }: ActorData): Affliction[] {
  const injured = conditionOf(body.full, vitals);
  const has: Record<Affliction, boolean> = {
    lethal: vitals.lethal > 0,
    stun: vitals.stun > 0,
    defeated: !injured.defeated && isMarkedDefeated(parent),
    stunned: !injured.stunned && hasStatus(parent, "stunned"),
    surrendered: hasStatus(parent, "surrendered"),
  };
  return AFFLICTIONS.filter((affliction) => has[affliction]);
}
