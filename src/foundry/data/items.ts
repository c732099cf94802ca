import { EXPERTISE_SKILLS, type Move, MOVES, type Trait, TRAITS } from "../../rules/character";
import { parseDamage } from "../../rules/damage-text";
import { t } from "../i18n";
import { packagePath } from "../package";
import { choiceField, type ChoiceField, fields, formatField, MAX_SCORE, wholeField, type WholeField } from "./fields";

type ItemSchema = { format: WholeField; description: foundry.data.fields.HTMLField };

abstract class ItemData<Schema extends ItemSchema> extends foundry.abstract.TypeDataModel<Schema, Item> {
  static override defineSchema(): ItemSchema {
    return { format: formatField(), description: new fields.HTMLField() };
  }

  /** The bare name of the type, which is the same in both packages. */
  abstract get kind(): string;

  protected override async _preCreate(): Promise<void> {
    if (this.parent.img !== Item.DEFAULT_ICON) return;
    this.parent.updateSource({ img: packagePath(`icons/${this.kind}.svg`) });
  }
}

type WeaponSchema = ItemSchema & {
  damage: foundry.data.fields.StringField<{ required: true; initial: string }>;
  ranged: foundry.data.fields.BooleanField;
  imprecise: foundry.data.fields.BooleanField;
};

export class WeaponData extends ItemData<WeaponSchema> {
  static override defineSchema(): WeaponSchema {
    return {
      ...super.defineSchema(),
      damage: new fields.StringField({ required: true, initial: "Str+2" }),
      ranged: new fields.BooleanField(),
      imprecise: new fields.BooleanField(),
    };
  }

  get kind(): "weapon" {
    return "weapon";
  }

  // Not a field validator, which would make Foundry hide an imported weapon whose damage we cannot read.
  protected override async _preUpdate(changes: { system?: { damage?: string } }): Promise<false | void> {
    const damage = changes.system?.damage;
    if (damage === undefined || parseDamage(String(damage))) return;
    ui.notifications.warn(`${t("Sheet.damageRefused")} ${t("Sheet.damageForms")}`);
    return false;
  }
}

type ArmourSchema = ItemSchema & { armour: WholeField };

export class ArmourData extends ItemData<ArmourSchema> {
  static override defineSchema(): ArmourSchema {
    return { ...super.defineSchema(), armour: wholeField(1) };
  }

  get kind(): "armour" {
    return "armour";
  }
}

type TraitSchema = ArmourSchema & { rule: ChoiceField<"none" | Trait>; defenceModifier: WholeField };

export class TraitData extends ItemData<TraitSchema> {
  static override defineSchema(): TraitSchema {
    return {
      ...super.defineSchema(),
      rule: choiceField("Trait", ["none", ...TRAITS]),
      armour: wholeField(0),
      defenceModifier: wholeField(0, -MAX_SCORE),
    };
  }

  get kind(): "trait" {
    return "trait";
  }
}

type ExpertiseSchema = ItemSchema & {
  skill: ChoiceField<(typeof EXPERTISE_SKILLS)[number]>;
  moves: foundry.data.fields.ArrayField<ChoiceField<Move>>;
};

export class ExpertiseData extends ItemData<ExpertiseSchema> {
  static override defineSchema(): ExpertiseSchema {
    return {
      ...super.defineSchema(),
      skill: choiceField("Skill", EXPERTISE_SKILLS),
      moves: new fields.ArrayField(choiceField("Move", MOVES)),
    };
  }

  get kind(): "expertise" {
    return "expertise";
  }
}

export const ITEM_MODELS = { weapon: WeaponData, armour: ArmourData, trait: TraitData, expertise: ExpertiseData };

/** An actor's items of one of our types. Under a host system it may hold others too. */
export function itemsOf<Data>(actor: Actor, model: abstract new (...args: never) => Data): Data[] {
  const items = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  return items.map((item): unknown => item.system).filter((data): data is Data => data instanceof model);
}

export type OwnItemData = WeaponData | ArmourData | TraitData | ExpertiseData;

/** Null for an item of a host system's type. */
export function itemDataOf(item: Item): OwnItemData | null {
  const data: unknown = item.system;
  // ItemData has no subclasses but these four.
  return data instanceof ItemData ? (data as OwnItemData) : null;
}
