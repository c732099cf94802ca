import type { GearData, OwnItemData, TraitData } from "../data/items";
import { t } from "../base/i18n";
import { bonusText, signed } from "../words/scores";
import { shownDamage } from "../words/typed";

type Phrase = string | false;

/** All that an item does, in one line. */
export function itemSummary(item: OwnItemData): string {
  return joined(phrasesOf(item));
}

/** The few characters that fit beside a name in a list. */
export function itemNote(item: TraitData | GearData): string {
  const own = item.itemType === "trait" ? gradeAndRating(item) : quantityText(item);
  return joined([own, item.bonus.value !== 0 && signed(item.bonus.value)]);
}

function phrasesOf(item: OwnItemData): Phrase[] {
  switch (item.itemType) {
    case "weapon":
      return [
        shownDamage(item.damage),
        t(item.ranged ? "Sheet.ranged" : "Sheet.melee"),
        item.imprecise && t("Sheet.imprecise"),
      ];
    case "armour":
      return [t("Sheet.armourOf", { value: item.armour })];
    case "trait":
      return [
        item.kind !== "none" && t(`TraitKind.${item.kind}`),
        gradeAndRating(item),
        item.rule !== "none" && t(`Sheet.Rule.${item.rule}`),
        item.armour > 0 && t("Sheet.armourOf", { value: item.armour }),
        item.defenceModifier !== 0 && t("Sheet.defenceOf", { value: signed(item.defenceModifier) }),
        item.leverage > 0 && t("Sheet.leverageOf", { value: item.leverage }),
        bonusPhrase(item),
      ];
    case "gear":
      return [quantityText(item), item.storyPoints > 0 && t("Sheet.gadget"), bonusPhrase(item)];
    case "expertise":
      return [t(`Skill.${item.skill}`), ...item.moves.map((move) => t(`Move.${move}`)), ...item.tricks];
  }
}

function gradeAndRating({ grade, rating }: TraitData): string {
  return [grade === "none" ? "" : t(`TraitGrade.${grade}`), rating ?? ""].join(" ").trim();
}

function quantityText({ quantity }: GearData): Phrase {
  return quantity !== 1 && `×${quantity}`;
}

function bonusPhrase({ bonus }: TraitData | GearData): Phrase {
  return bonus.value !== 0 && bonusText(bonus.value, bonus.to);
}

function joined(phrases: readonly Phrase[]): string {
  return phrases.filter(Boolean).join(" · ");
}
