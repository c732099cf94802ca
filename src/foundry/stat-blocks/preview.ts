import { ATTRIBUTES, SKILLS, STARTING_STORY_POINTS } from "../../rules/character";
import type { BlockGear, BlockTrait, StatBlock } from "../../rules/stat-block/block";
import type { Assumption, Completed } from "../../rules/stat-block/complete";
import { AVERAGE_ATTRIBUTE } from "../data/actors";
import { t } from "../base/i18n";
import { bonusText, signed } from "../words/scores";
import { shownDamage } from "../words/typed";
import { type ActorType, unreadIn } from "./to-documents";

export interface BlockPreview {
  readonly name: string;
  readonly type: ActorType;
  readonly attributes: { readonly label: string; readonly value: number; readonly missing: boolean }[];
  readonly understood: { readonly label: string; readonly text: string }[];
  readonly missing: string[];
  /** Doubts and assumptions, which the GM should check. */
  readonly checks: string[];
  readonly unread: string[];
}

export function previewOf({ block, assumptions }: Completed, type: ActorType): BlockPreview {
  const attributes = ATTRIBUTES.map((key) => ({
    label: t(`Attribute.${key}`),
    value: block.attributes[key] ?? AVERAGE_ATTRIBUTE,
    missing: block.attributes[key] === undefined,
  }));
  const absent = attributes.filter(({ missing }) => missing).map(({ label }) => label);
  const isNamesake = actorNames().has(block.name);
  return {
    name: block.name || t("StatBlock.unnamed"),
    type,
    attributes,
    understood: understoodIn(block, type),
    missing: [
      !block.name && t("StatBlock.missing.name"),
      absent.length > 0 && t("StatBlock.missing.attributes", { names: absent, value: AVERAGE_ATTRIBUTE }),
      Object.keys(block.skills).length === 0 && t("StatBlock.missing.skills"),
      block.storyPoints === null && t("StatBlock.missing.storyPoints", { value: STARTING_STORY_POINTS[type] }),
    ].flatMap((text) => text || []),
    checks: [
      ...block.doubts.map(({ kind, text }) => t(`StatBlock.doubt.${kind}`, { text })),
      ...assumptionLines(assumptions),
      ...(isNamesake ? [t("StatBlock.namesake")] : []),
    ],
    unread: unreadIn(block, type),
  };
}

/** Empty if nothing was left out. */
export function leftOutText(rows: readonly string[]): string {
  return rows.length > 0 ? t("StatBlock.leftOut", { rows: rows.join(" · ") }) : "";
}

function actorNames(): Set<string> {
  return new Set(game.actors.map(({ name }) => name));
}

/** Nearly every paste has these, so they come after whatever may be a mistake. */
const ROUTINE: readonly Assumption["kind"][] = ["known", "described", "noRule", "ranged", "melee"];

function assumptionLines(assumptions: readonly Assumption[]): string[] {
  const kinds = [...new Set(assumptions.map(({ kind }) => kind))];
  kinds.sort((a, b) => Number(ROUTINE.includes(a)) - Number(ROUTINE.includes(b)));
  return kinds.map((kind) => {
    const names = [...new Set(assumptions.filter((one) => one.kind === kind).map(({ name }) => name))];
    return t(`StatBlock.assumed.${kind}`, { names });
  });
}

function understoodIn(block: StatBlock, type: ActorType): BlockPreview["understood"] {
  const skills = SKILLS.filter((key) => block.skills[key]).map((key) => `${t(`Skill.${key}`)} ${block.skills[key]}`);
  const rows = {
    skills,
    expertise: block.expertise.map(({ name, skill }) => described(name, [t(`Skill.${skill}`)])),
    traits: block.traits.map(traitText),
    weapons: block.weapons.map(({ name, damage }) => described(name, [damage && shownDamage(damage)])),
    gear: block.gear.map(gearText),
    storyPoints: [block.storyPoints],
    techLevel: [block.techLevel],
    mentalStrength: [block.mentalStrength],
    goal: [block.fields.goal || null],
    lines: type === "npc" ? block.lines : [],
    biography: [block.biography.join(" ") || null],
  };
  return Object.entries(rows).flatMap(([key, values]) => {
    const text = values.filter((value) => value !== null).join(" · ");
    return text ? { label: t(`StatBlock.row.${key}`), text } : [];
  });
}

function traitText(trait: BlockTrait): string {
  const { name, kind, grade, rating, rule, armour, defenceModifier, leverage, bonus } = trait;
  const rank = [grade && t(`TraitGrade.${grade}`), kind && t(`TraitKind.${kind}`)];
  return described(name, [
    ...rank,
    rating?.toString(),
    rule && t(`Sheet.Rule.${rule}`),
    defenceModifier ? t("Sheet.defenceOf", { value: signed(defenceModifier) }) : "",
    leverage ? t("Sheet.leverageOf", { value: leverage }) : "",
    armourText(armour),
    bonusOf(bonus),
  ]);
}

function gearText({ name, quantity, storyPoints, armour, bonus }: BlockGear): string {
  const points = storyPoints !== null && t("StatBlock.points", { points: storyPoints });
  return described(name, [quantity !== null && `×${quantity}`, points, armourText(armour), bonusOf(bonus)]);
}

const armourText = (points: number | null): string => (points ? t("StatBlock.armour", { points }) : "");
const bonusOf = (bonus: BlockGear["bonus"]): string => (bonus ? bonusText(bonus.value, bonus.to) : "");

function described(name: string, details: readonly (string | false | null | undefined)[]): string {
  const given = details.filter(Boolean);
  return given.length > 0 ? `${name} (${given.join(", ")})` : name;
}
