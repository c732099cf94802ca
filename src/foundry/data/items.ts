import { LIMITS } from "../../referee/model/limits";
import {
  type Bonus,
  type Expertise,
  type Move,
  MOST_TRAIT_LEVERAGE,
  MOVES,
  type Score,
  type Skill,
  SKILLS,
  type Trait,
  TRAIT_GRADES,
  TRAIT_KINDS,
  TRAITS,
} from "../../rules/character";
import { DAMAGE_LIMITS, type DamageFault, readDamage } from "../../rules/damage-text";
import { t } from "../base/i18n";
import { packagePath } from "../base/package";
import {
  choiceField,
  type ChoiceField,
  fields,
  formatField,
  MAX_SCORE,
  optionalWholeField,
  type OptionalWholeField,
  scoreField,
  textField,
  type TextField,
  wholeField,
  type WholeField,
} from "./fields";
import { upgradeField, type UpgradeField, upgradeSource } from "./upgrade";

type ItemSchema = { format: WholeField; unsavedUpgrade: UpgradeField; description: foundry.data.fields.HTMLField };

abstract class ItemData<Schema extends ItemSchema> extends foundry.abstract.TypeDataModel<Schema, Item> {
  static override LOCALIZATION_PREFIXES = ["STAREDOWN.Item"];

  static override defineSchema(): ItemSchema {
    return { format: formatField(), unsavedUpgrade: upgradeField(), description: new fields.HTMLField() };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(upgradeSource("item", source));
  }

  /** The bare name of the type, which is the same in both packages. */
  abstract get itemType(): string;

  /** How the rules and the cards know this item. */
  protected get identity(): { id: string; name: string } {
    return { id: this.parent.id ?? "", name: this.parent.name.slice(0, LIMITS.nameLength) };
  }

  /** For one that was made without a picture. */
  protected get usualIcon(): string {
    return packagePath(`icons/${this.itemType}.svg`);
  }

  protected override async _preCreate(): Promise<void> {
    if (this.parent.img !== Item.DEFAULT_ICON) return;
    this.parent.updateSource({ img: this.usualIcon });
  }
}

type WeaponSchema = ItemSchema & {
  damage: foundry.data.fields.StringField<{ required: true; initial: string }>;
  ranged: foundry.data.fields.BooleanField;
  imprecise: foundry.data.fields.BooleanField;
};

type WeaponChanges = { img?: string | null; system?: { damage?: string; ranged?: boolean } };

export class WeaponData extends ItemData<WeaponSchema> {
  static override defineSchema(): WeaponSchema {
    return {
      ...super.defineSchema(),
      damage: new fields.StringField({ required: true, initial: "Str+2" }),
      ranged: new fields.BooleanField(),
      imprecise: new fields.BooleanField(),
    };
  }

  get itemType(): "weapon" {
    return "weapon";
  }

  protected override get usualIcon(): string {
    return weaponIcon(this.ranged);
  }

  // Not a field validator, which would make Foundry hide an imported weapon whose damage we cannot read.
  protected override async _preUpdate(changes: WeaponChanges): Promise<false | void> {
    const { damage = this.damage, ranged = this.ranged } = changes.system ?? {};
    const reading = readDamage(String(damage));
    if (damage !== this.damage && !reading.ok) {
      ui.notifications.warn(damageRefusal(reading.fault));
      return false;
    }
    if (ranged !== this.ranged && this.parent.img === this.usualIcon) changes.img ??= weaponIcon(ranged);
  }
}

function weaponIcon(ranged: boolean): string {
  return packagePath(ranged ? "icons/weapon.svg" : "icons/sword.svg");
}

export function damageRefusal(fault: DamageFault): string {
  return t(`Sheet.DamageRefused.${fault}`, { ...DAMAGE_LIMITS, forms: t("Item.FIELDS.damage.hint") });
}

type ArmourSchema = ItemSchema & { armour: WholeField };

export class ArmourData extends ItemData<ArmourSchema> {
  static override defineSchema(): ArmourSchema {
    return { ...super.defineSchema(), armour: wholeField(1) };
  }

  get itemType(): "armour" {
    return "armour";
  }
}

type BonusField = foundry.data.fields.SchemaField<{
  value: WholeField;
  to: foundry.data.fields.ArrayField<ChoiceField<Score>>;
  always: foundry.data.fields.BooleanField;
}>;

function bonusField(): BonusField {
  return new fields.SchemaField({
    value: wholeField(0, -MAX_SCORE),
    to: new fields.ArrayField(scoreField()),
    always: new fields.BooleanField(),
  });
}

type TraitSchema = ArmourSchema & {
  kind: ChoiceField<"none" | (typeof TRAIT_KINDS)[number]>;
  grade: ChoiceField<"none" | (typeof TRAIT_GRADES)[number]>;
  rating: OptionalWholeField;
  rule: ChoiceField<"none" | Trait>;
  defenceModifier: WholeField;
  leverage: WholeField;
  bonus: BonusField;
};

export class TraitData extends ItemData<TraitSchema> {
  static override defineSchema(): TraitSchema {
    return {
      ...super.defineSchema(),
      kind: choiceField("TraitKind", ["none", ...TRAIT_KINDS]),
      grade: choiceField("TraitGrade", ["none", ...TRAIT_GRADES]),
      rating: optionalWholeField(),
      rule: choiceField("Trait", ["none", ...TRAITS]),
      armour: wholeField(0),
      defenceModifier: wholeField(0, -MAX_SCORE),
      leverage: wholeField(0, 0, MOST_TRAIT_LEVERAGE),
      bonus: bonusField(),
    };
  }

  get itemType(): "trait" {
    return "trait";
  }

  asBonus(): Bonus {
    return { ...this.identity, ...this.bonus, storyPoints: 0 };
  }
}

type GearSchema = ItemSchema & { quantity: WholeField; storyPoints: WholeField; bonus: BonusField };

/** Anything carried that is neither weapon nor armour. With Story Points of its own it is a gadget. */
export class GearData extends ItemData<GearSchema> {
  static override defineSchema(): GearSchema {
    return {
      ...super.defineSchema(),
      quantity: wholeField(1, 0, LIMITS.number),
      storyPoints: wholeField(0),
      bonus: bonusField(),
    };
  }

  get itemType(): "gear" {
    return "gear";
  }

  asBonus(): Bonus {
    const bonus = { ...this.identity, ...this.bonus, storyPoints: this.storyPoints };
    return this.quantity > 0 ? bonus : { ...bonus, value: 0, storyPoints: 0 };
  }
}

type ExpertiseSchema = ItemSchema & {
  skill: ChoiceField<Skill>;
  moves: foundry.data.fields.ArrayField<ChoiceField<Move>>;
  tricks: foundry.data.fields.ArrayField<TextField>;
};

export class ExpertiseData extends ItemData<ExpertiseSchema> {
  static override defineSchema(): ExpertiseSchema {
    return {
      ...super.defineSchema(),
      skill: choiceField("Skill", SKILLS, "fighting"),
      moves: new fields.ArrayField(choiceField("Move", MOVES)),
      tricks: new fields.ArrayField(textField()),
    };
  }

  get itemType(): "expertise" {
    return "expertise";
  }

  asExpertise(): Expertise {
    const tricks = this.tricks.filter(Boolean).map((trick) => trick.slice(0, LIMITS.nameLength));
    return { ...this.identity, skill: this.skill, moves: [...this.moves], tricks };
  }
}

export const ITEM_MODELS = {
  weapon: WeaponData,
  armour: ArmourData,
  trait: TraitData,
  expertise: ExpertiseData,
  gear: GearData,
};

/** An actor's items of one of our types. Under a host system it may hold others too. */
export function itemsOf<Data>(actor: Actor, model: abstract new (...args: never) => Data): Data[] {
  const items = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  return items.map((item): unknown => item.system).filter((data): data is Data => data instanceof model);
}

export type OwnItemData = WeaponData | ArmourData | TraitData | ExpertiseData | GearData;

/** Null for an item of a host system's type. */
export function itemDataOf(item: Item): OwnItemData | null {
  const data: unknown = item.system;
  // ItemData has no subclasses but these.
  return data instanceof ItemData ? (data as OwnItemData) : null;
}
