import type { Figure, Stats } from "../../src/referee/model/figure";
import {
  ATTRIBUTES,
  type Attributes,
  mentalStrength,
  SKILLS,
  STARTING_STORY_POINTS,
  UNARMED,
  type Weapon,
} from "../../src/rules/character";
import { NO_LOSS } from "../../src/rules/injury";
import { recordOf } from "../../src/rules/lists";
import type { Nerve } from "../../src/rules/staredown/defence";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import type { Actor, Change, Token } from "./documents";

/** What sets a figure apart from an unarmed, average person with no skills. One with owners is a player character. */
export type Traits = Partial<
  Attributes &
    Stats["skills"] &
    Nerve &
    Token &
    Pick<Figure, "owners" | "mind" | "temperament" | "lines" | "leverage" | "original" | "hostArmour"> &
    Pick<Stats, "pc" | "armour" | "expertise" | "bonuses" | "usualStoryPoints" | "stance"> & {
      storyPoints: number;
      weapon: Partial<Weapon>;
      /** An actor of another game system. */
      foreign: boolean;
      hitPoints: number;
    }
>;

/** Adds a token, and an actor for it unless `traits.actor` names one that exists. */
export function addFigure(uuid: string, traits: Traits = {}): Change {
  const { actor = `Actor.${uuid}`, name = uuid, img = `${uuid}.svg`, hidden = false } = traits;
  const token: Token = {
    actor,
    name,
    img,
    hidden,
    at: traits.at ?? null,
    behindWall: traits.behindWall ?? false,
    scene: traits.scene,
  };
  return ({ actors, tokens }) => {
    if (!actors.has(actor)) actors.set(actor, actorWith(traits));
    tokens.set(uuid, token);
  };
}

function actorWith(given: Traits): Actor {
  const { owners = [], mind = "person", temperament = null, traits = [], traitModifier = 0, woundLines = 0 } = given;
  const { pc = owners.length > 0, armour = 0, expertise = [], stance = pc ? "ask" : "attack" } = given;
  const full = recordOf(ATTRIBUTES, (attribute) => given[attribute] ?? 3);
  const storyPoints = given.storyPoints ?? STARTING_STORY_POINTS[pc ? "character" : "npc"];
  const stats: Stats = {
    pc,
    full,
    skills: recordOf(SKILLS, (skill) => given[skill] ?? 0),
    armour,
    expertise,
    mentalStrengthOverride: given.mentalStrength ?? null,
    bonuses: given.bonuses ?? [],
    usualStoryPoints: given.usualStoryPoints ?? storyPoints,
    stance,
    readied: given.weapon ? "weapon" : null,
    vitals: { lost: NO_LOSS, lethal: 0, stun: 0, storyPoints, ledger: [] },
  };
  const strength = mentalStrength(full, given.mentalStrength ?? null, DEFAULT_TUNING);
  return {
    owners,
    mind,
    temperament,
    lines: given.lines,
    leverage: given.leverage ?? 0,
    original: given.original,
    hostArmour: given.hostArmour,
    nerve: { mentalStrength: strength, traits, traitModifier, woundLines },
    weapon: given.weapon ? { ...UNARMED, name: "Weapon", ...given.weapon } : UNARMED,
    stats: given.foreign ? null : stats,
    statuses: [],
    bar: given.hitPoints ? { value: given.hitPoints, max: given.hitPoints } : undefined,
  };
}
