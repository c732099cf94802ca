import { ATTRIBUTES, SKILLS, STARTING_STORY_POINTS } from "../../rules/character";
import type { BlockGear, BlockTrait, StatBlock } from "../../rules/stat-block/block";
import type { Assumption, Completed } from "../../rules/stat-block/complete";
import { AVERAGE_ATTRIBUTE } from "../data/actors";
import { listed, t } from "../base/i18n";
import { signed } from "../words/scores";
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
    understood: understoodIn(block),
    missing: [
      !block.name && t("StatBlock.missing.name"),
      absent.length > 0 && t("StatBlock.missing.attributes", { names: listed(absent), value: AVERAGE_ATTRIBUTE }),
      Object.keys(block.skills).length === 0 && t("StatBlock.missing.skills"),
      block.storyPoints === null && t("StatBlock.missing.storyPoints", { value: STARTING_STORY_POINTS[type] }),
    ].flatMap((text) => text || []),
    checks: [
      ...block.doubts.map(({ kind, text }) => t(`StatBlock.doubt.${kind}`, { text })),
      ...assumptionLines(assumptions),
      ...(isNamesake ? [t("StatBlock.namesake")] : []),
    ],
    unread: unreadIn(block),
  };
}

function actorNames(): Set<string> {
  return new Set(game.actors.map(({ name }) => name));
}

function assumptionLines(assumptions: readonly Assumption[]): string[] {
  return [...new Set(assumptions.map(({ kind }) => kind))].map((kind) => {
    const names = assumptions.filter((one) => one.kind === kind).map(({ name }) => name);
    return t(`StatBlock.assumed.${kind}`, { names: listed(names) });
  });
}

function understoodIn(block: StatBlock): BlockPreview["understood"] {
  const skills = SKILLS.filter((key) => block.skills[key]).map((key) => `${t(`Skill.${key}`)} ${block.skills[key]}`);
  const rows = {
    skills,
    expertise: block.expertise.map(({ name, skill }) => described(name, [t(`Skill.${skill}`)])),
    traits: block.traits.map(traitText),
    weapons: block.weapons.map(({ name, damage }) => described(name, [damage])),
    gear: block.gear.map(gearText),
    storyPoints: [block.storyPoints],
    techLevel: [block.techLevel],
    mentalStrength: [block.mentalStrength],
    goal: [block.fields.goal || null],
    biography: [block.biography.join(" ") || null],
  };
  return Object.entries(rows).flatMap(([key, values]) => {
    const text = values.filter((value) => value !== null).join(" · ");
    return text ? { label: t(`StatBlock.row.${key}`), text } : [];
  });
}

function traitText({ name, kind, grade, rating, armour, bonus }: BlockTrait): string {
  const rank = [grade && t(`TraitGrade.${grade}`), kind && t(`TraitKind.${kind}`)];
  return described(name, [...rank, rating?.toString(), armourText(armour), bonusText(bonus)]);
}

function gearText({ name, quantity, storyPoints, armour, bonus }: BlockGear): string {
  const points = storyPoints !== null && t("StatBlock.points", { points: storyPoints });
  return described(name, [quantity !== null && `×${quantity}`, points, armourText(armour), bonusText(bonus)]);
}

const armourText = (points: number | null): string => (points ? t("StatBlock.armour", { points }) : "");
const bonusText = (bonus: BlockGear["bonus"]): string => (bonus ? signed(bonus.value) : "");

function described(name: string, details: readonly (string | false | null | undefined)[]): string {
  const given = details.filter(Boolean);
  return given.length > 0 ? `${name} (${given.join(", ")})` : name;
}
