import { LIMITS } from "../../referee/model/limits";
import {
  append,
  editByCopy,
  editOf,
  type Entry,
  type NewTotals,
  summaryOf,
  type Totals,
  totalsOf,
} from "../../referee/model/journal";
import { deletionOf } from "../base/version";
import {
  type Attribute,
  ATTRIBUTES,
  type Body,
  type Bonus,
  type Expertise,
  mentalStrength,
  type Skill,
  SKILLS,
  STARTING_STORY_POINTS,
  TRAITS,
  woundLines,
  STANDING_STANCES,
  type StandingStance,
} from "../../rules/character";
import { totalOf } from "../../rules/injury";
import { pick, recordOf, sum } from "../../rules/lists";
import type { Nerve } from "../../rules/staredown/defence";
import { type Mind, MINDS } from "../../rules/staredown/possible";
import type { Temperament } from "../../rules/staredown/sight";
import { HURTS, type Hurt } from "../../rules/wounds";
import { currentTuning } from "../base/settings";
import {
  choiceField,
  type ChoiceField,
  fields,
  formatField,
  optionalWholeField,
  type OptionalWholeField,
  temperamentField,
  textField,
  type TextField,
  wholeField,
  type WholeField,
} from "./fields";
import { ArmourData, ExpertiseData, GearData, itemsOf, TraitData, WeaponData } from "./items";
import { upgradeField, type UpgradeField, upgradeSource } from "./upgrade";
import { newFaceFor } from "./own-faces";
import { faceKindOf } from "../base/stock-faces";

import Fields = foundry.data.fields;

export const AVERAGE_ATTRIBUTE = 3;
const JOURNALS = ["journal", "tokenJournal"] as const;

type ActorSchema = {
  format: WholeField;
  unsavedUpgrade: UpgradeField;
  attributes: Fields.SchemaField<Record<Attribute, Fields.SchemaField<{ full: WholeField; lost: WholeField }>>>;
  skills: Fields.SchemaField<Record<Skill, WholeField>>;
  lethal: WholeField;
  stun: WholeField;
  storyPoints: WholeField;
  usualStoryPoints: WholeField;
  /** A list, because an update replaces a list whole but cannot leave a key out of an object. */
  drained: Fields.ArrayField<Fields.SchemaField<{ gadget: TextField; points: WholeField }>>;
  wounds: Fields.ArrayField<Fields.SchemaField<{ id: TextField } & Record<keyof Hurt, WholeField>>>;
  ledger: Fields.ArrayField<TextField>;
  /** What has happened to the fields above and to `readied`, which are stored only as they were last entered by hand. */
  journal: Fields.ObjectField;
  /** An unlinked token's own, which follows its actor's. */
  tokenJournal: Fields.ObjectField;
  mentalStrengthOverride: OptionalWholeField;
  /** The readied weapon's item id, or blank. */
  readied: TextField;
  goal: TextField;
  techLevel: OptionalWholeField;
  biography: Fields.HTMLField;
};

function actorSchema(storyPoints: number): ActorSchema {
  return {
    format: formatField(),
    unsavedUpgrade: upgradeField(),
    attributes: new fields.SchemaField(
      recordOf(ATTRIBUTES, () => new fields.SchemaField({ full: wholeField(AVERAGE_ATTRIBUTE), lost: wholeField(0) })),
    ),
    skills: new fields.SchemaField(recordOf(SKILLS, () => wholeField(0))),
    lethal: wholeField(0),
    stun: wholeField(0),
    storyPoints: wholeField(storyPoints, 0, LIMITS.number),
    usualStoryPoints: wholeField(storyPoints, 0, LIMITS.number),
    drained: new fields.ArrayField(new fields.SchemaField({ gadget: textField(), points: wholeField(0) })),
    wounds: new fields.ArrayField(new fields.SchemaField({ id: textField(), ...recordOf(HURTS, () => wholeField(0)) })),
    ledger: new fields.ArrayField(textField()),
    journal: new fields.ObjectField(),
    tokenJournal: new fields.ObjectField(),
    mentalStrengthOverride: optionalWholeField(),
    readied: textField(),
    goal: textField(),
    techLevel: optionalWholeField(),
    biography: new fields.HTMLField(),
  };
}

/** Active Effects are applied after Foundry has cleaned the fields, so they can leave any number behind. */
const score = (value: number): number => Math.max(0, Math.round(value) || 0);

export abstract class ActorData extends foundry.abstract.TypeDataModel<ActorSchema, Actor> {
  static override LOCALIZATION_PREFIXES = ["STAREDOWN.Actor"];

  /** The token bar: attribute points left, out of the full total. */
  declare condition: { value: number; max: number };

  /** As the journals have them, so without any Active Effect. */
  declare vitals: Totals;

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(upgradeSource("actor", source));
  }

  override prepareBaseData(): void {
    const totals = totalsOf(openingOf(this._source), this._source.journal);
    this.vitals = this.parent.isToken ? totalsOf(totals, this._source.tokenJournal) : totals;
    const { lost, drained = {}, readied, resets: _resets, ...sameShape } = this.vitals;
    for (const key of ATTRIBUTES) this.attributes[key].lost = lost[key];
    Object.assign(this, sameShape, { drained: drainedList(drained), readied: readied ?? "" });
  }

  override prepareDerivedData(): void {
    const { full, current } = this.body;
    for (const key of ATTRIBUTES) Object.assign(this.attributes[key], { full: full[key], current: current[key] });
    for (const key of SKILLS) this.skills[key] = score(this.skills[key]);
    this.condition = { value: totalOf(current), max: totalOf(full) };
  }

  get body(): Body {
    const full = recordOf(ATTRIBUTES, (key) => score(this.attributes[key].full));
    return { full, current: recordOf(ATTRIBUTES, (key) => score(full[key] - this.vitals.lost[key])) };
  }

  /** A gadget is listed with all its Story Points, whatever has been drained from it. */
  get bonuses(): Bonus[] {
    const items = [...itemsOf(this.parent, TraitData), ...itemsOf(this.parent, GearData)];
    return items.map((item) => item.asBonus()).filter((bonus) => bonus.value !== 0 || bonus.storyPoints > 0);
  }

  get expertise(): Expertise[] {
    return itemsOf(this.parent, ExpertiseData).map((item) => item.asExpertise());
  }

  get nerve(): Nerve {
    const tuning = currentTuning();
    const traits = itemsOf(this.parent, TraitData);
    return {
      mentalStrength: score(mentalStrength(this.body.full, this.mentalStrengthOverride, tuning)),
      traits: TRAITS.filter((rule) => traits.some((trait) => trait.rule === rule)),
      traitModifier: sum(traits.map((trait) => trait.defenceModifier)),
      woundLines: woundLines(this.body, tuning),
    };
  }

  get leverage(): number {
    return sum(itemsOf(this.parent, TraitData).map((trait) => trait.leverage));
  }

  get armour(): number {
    return sum([...itemsOf(this.parent, ArmourData), ...itemsOf(this.parent, TraitData)].map((item) => item.armour));
  }

  /** Undefined when unarmed, which includes a readied weapon that has been deleted. */
  get weapon(): WeaponData | undefined {
    return itemsOf(this.parent, WeaponData).find((weapon) => weapon.parent.id === this.readied);
  }

  /** The changes to `system` that add an entry to its journal. */
  withEntry(entry: Entry): object {
    const { journal, tokenJournal } = this._source;
    const [opening, id] = [openingOf(this._source), foundry.utils.randomID(6)];
    const { added, dropped } = this.parent.isToken
      ? append(totalsOf(opening, journal), tokenJournal, entry, id)
      : append(opening, journal, entry, id);
    return { [this.parent.isToken ? "tokenJournal" : "journal"]: { ...deletionOf(dropped), ...added } };
  }

  /** A sheet or a macro writes a total as if it were stored, and the same write enters it in the journal. */
  protected override async _preUpdate(
    { system }: { system?: Record<string, unknown> },
    { recursive }: { recursive?: boolean },
  ): Promise<void> {
    const entry = system && this.#entryFor(system, recursive === false);
    if (!entry) return;
    // The entry stands for any journals that came with the changes.
    for (const name of JOURNALS) if (name in system) system[name] = {};
    Object.assign(system, this.withEntry(entry));
  }

  /** Null if these changes edit no total. An import `replaces` all of an actor's data. */
  #entryFor(changes: Record<string, unknown>, replaces: boolean): Entry | null {
    if (Object.keys(changes).every((key) => JOURNALS.some((name) => name === key))) return null;
    // With the defaults that cleaning fills in, it is whole.
    const given = this.schema.clean(foundry.utils.deepClone(changes)) as ActorData["_source"];
    const set = totalsNamedIn(changes, openingOf(given));
    if (foundry.utils.isEmpty(set)) return null;

    const areKnown = JOURNALS.flatMap((name) => Object.keys(given[name]).map((key) => key in this._source[name]));
    if (areKnown.length === 0) return editOf(this.vitals, set);
    const isOwnCopy = !replaces && areKnown.every(Boolean);
    return isOwnCopy ? editByCopy(this.vitals, openingOf(this._source), set) : summaryOfAll(given);
  }

  /** A copied or imported actor arrives with token settings and art of its own, and keeps them. */
  protected override async _preCreate(data: { img?: unknown; prototypeToken?: object }): Promise<void> {
    const kind = faceKindOf(this instanceof NpcData ? this.mind : "person");
    const img = data.img ? null : newFaceFor(this.parent.name, kind);
    const defaults = {
      prototypeToken: { actorLink: this instanceof CharacterData, bar1: { attribute: "condition" } },
      ...(img && { img }),
    };
    if (img) Object.assign(defaults.prototypeToken, { texture: { src: img } });
    const given = { prototypeToken: data.prototypeToken ?? {} };
    this.parent.updateSource(foundry.utils.mergeObject(defaults, given));

    // One that is made from an unlinked token takes over its entries, which would otherwise pass to every new token.
    const inherited = Object.keys(this._source.tokenJournal);
    if (inherited.length === 0) return;
    const system = { ...this.withEntry(summaryOfAll(this._source)), tokenJournal: deletionOf(inherited) };
    this.parent.updateSource({ system });
  }
}

function openingOf(source: ActorData["_source"]): Totals {
  const { attributes, lethal, stun, storyPoints, wounds, ledger } = source;
  const lost = recordOf(ATTRIBUTES, (key) => attributes[key].lost);
  const drained = Object.fromEntries(source.drained.map(({ gadget, points }) => [gadget, points]));
  return { lost, lethal, stun, storyPoints, drained, wounds, ledger, readied: source.readied || null };
}

function summaryOfAll(source: ActorData["_source"]): Entry {
  return summaryOf(JOURNALS.reduce((totals, name) => totalsOf(totals, source[name]), openingOf(source)));
}

function totalsNamedIn(changes: object, { lost, ...rest }: Totals): NewTotals {
  const has = (path: string): boolean => foundry.utils.hasProperty(changes, path);
  const hurt = pick(lost, (key) => has(`attributes.${key}.lost`));
  const named = Object.fromEntries(Object.entries(rest).filter(([name]) => has(name)));
  return { ...named, ...(!foundry.utils.isEmpty(hurt) && { lost: hurt }) };
}

export function drainedList(drained: Readonly<Record<string, number>>): { gadget: string; points: number }[] {
  return Object.entries(drained).map(([gadget, points]) => ({ gadget, points }));
}

export class CharacterData extends ActorData {
  static override defineSchema(): ActorSchema {
    return actorSchema(STARTING_STORY_POINTS.character);
  }
}

type NpcSchema = ActorSchema &
  Record<"stance" | "mind" | "temperament", ChoiceField<string>> & { lines: Fields.ArrayField<TextField> };

export class NpcData extends ActorData {
  declare stance: StandingStance;
  declare mind: Mind;
  /** With "none", or one that has gone, the GM plays it by hand. */
  declare temperament: Temperament;
  /** What it says when it plays itself. */
  declare lines: string[];

  static override defineSchema(): NpcSchema {
    return {
      ...actorSchema(STARTING_STORY_POINTS.npc),
      stance: choiceField<string>("Stance", STANDING_STANCES),
      mind: choiceField<string>("Mind", MINDS),
      temperament: temperamentField(),
      lines: new fields.ArrayField(textField()),
    };
  }
}

export const ACTOR_MODELS = { character: CharacterData, npc: NpcData };

/** Null for an actor of a host system's type. */
export function dataOf(actor: Actor): ActorData | null {
  const data: unknown = actor.system;
  return data instanceof ActorData ? data : null;
}
