import { temperaments } from "../../referee/model/temperaments";
import { ATTRIBUTES, MOVES, STARTING_STORY_POINTS, STANDING_STANCES } from "../../rules/character";
import { pick, recordOf } from "../../rules/lists";
import { MINDS } from "../../rules/staredown/possible";
import type { StatBlock } from "../../rules/stat-block/block";
import { keyNamed } from "../../rules/stat-block/words";
import { AVERAGE_ATTRIBUTE } from "../data/actors";
import type { ITEM_MODELS } from "../data/items";
import { t } from "../base/i18n";
import { subType } from "../base/package";
import type { KnownItems } from "./catalogue";

export const ACTOR_TYPES = ["npc", "character"] as const;
export type ActorType = (typeof ACTOR_TYPES)[number];

/** Foundry leaves as much between neighbours, so that an item can be dragged between them. */
const SORT_GAP = 100_000;

const CHOICE_FIELDS = ["type", "mind", "temperament", "stance"] as const;

export function typeIn({ fields }: StatBlock): ActorType | undefined {
  return keyNamed(ACTOR_TYPES, fields.type ?? "");
}

/** What was not understood, with each field whose value is none of its choices, and the lines that only an NPC can have. */
export function unreadIn({ unread, fields, lines }: StatBlock, type: ActorType): string[] {
  const choices = { type: ACTOR_TYPES, mind: MINDS, temperament: temperaments(), stance: STANDING_STANCES };
  const strange = CHOICE_FIELDS.filter((key) => fields[key] && !keyNamed<string>(choices[key], fields[key]));
  return [
    ...strange.map((key) => `${t(`StatBlock.field.${key}`)}: ${fields[key]}`),
    ...unread,
    ...(type === "npc" ? [] : lines),
  ];
}

/** The data for `Actor.create`. The first weapon is readied, unless the block is one of ours and names none. */
export function actorDataOf(block: StatBlock, type: ActorType, known: KnownItems): Actor.CreateData {
  const { fields, weapons } = block;
  const items = itemsOf(block, known);
  const marked = weapons.findIndex(({ readied }) => readied);
  const readied = weapons.length === 0 ? undefined : items[marked >= 0 || typeIn(block) ? marked : 0];
  const storyPoints = block.storyPoints ?? STARTING_STORY_POINTS[type];
  const system: object = {
    attributes: recordOf(ATTRIBUTES, (key) => ({ full: block.attributes[key] ?? AVERAGE_ATTRIBUTE })),
    skills: block.skills,
    storyPoints,
    usualStoryPoints: storyPoints,
    techLevel: block.techLevel,
    mentalStrengthOverride: block.mentalStrength,
    goal: fields.goal ?? "",
    readied: readied?._id ?? "",
    biography: htmlOf([...block.biography, ...unreadIn(block, type)]),
    ...(type === "npc" && {
      mind: keyNamed(MINDS, fields.mind ?? "") ?? "person",
      temperament: keyNamed(temperaments(), fields.temperament ?? "") ?? "none",
      stance: keyNamed(STANDING_STANCES, fields.stance ?? "") ?? "attack",
      lines: block.lines,
    }),
  };
  return { name: block.name || t("StatBlock.unnamed"), type: subType(type), system, items };
}

/** Weapons come first. */
function itemsOf({ weapons, traits, expertise, gear }: StatBlock, known: KnownItems): Item.CreateData[] {
  const item = (
    type: keyof typeof ITEM_MODELS,
    from: { name: string; note: string },
    system: object,
  ): Item.CreateData => {
    const namesake = known.named(from.name);
    return {
      _id: foundry.utils.randomID(),
      name: from.name,
      type: subType(type),
      img: namesake?.type === subType(type) ? namesake.img : undefined,
      system: { ...system, description: htmlOf([from.note]) },
    };
  };
  const given = (values: Record<string, unknown>): object => pick(values, (_key, value) => value !== null);
  return [
    ...weapons.map(({ damage, ranged, imprecise, ...rest }) => item("weapon", rest, { damage, ranged, imprecise })),
    ...traits.map(({ name, note, asWritten, ...rules }) => item("trait", { name, note }, given(rules))),
    ...expertise.map(({ skill, covers, ...rest }) =>
      item("expertise", rest, {
        skill,
        moves: covers.flatMap((name) => keyNamed(MOVES, name) ?? []),
        tricks: covers.filter((name) => !keyNamed(MOVES, name)),
      }),
    ),
    // An armour item holds nothing but armour, so a helmet that also dulls the hearing becomes two items.
    ...gear.flatMap(({ armour, quantity, storyPoints, bonus, ...rest }) => [
      ...(armour === null ? [] : [item("armour", rest, { armour })]),
      ...(armour === null || (quantity ?? storyPoints ?? bonus) !== null
        ? [item("gear", rest, given({ quantity, storyPoints, bonus }))]
        : []),
    ]),
  ].map((data, index) => ({ ...data, sort: (index + 1) * SORT_GAP }));
}

function htmlOf(paragraphs: readonly string[]): string {
  return paragraphs.flatMap((text) => (text ? `<p>${foundry.utils.escapeHTML(text)}</p>` : [])).join("");
}
