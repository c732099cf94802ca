import { temperamentCalled, temperaments } from "../../referee/model/temperaments";
import { recordOf } from "../../rules/lists";
import type { Temperament } from "../../rules/staredown/sight";
import { t } from "./i18n";

export function temperamentLabel(id: Temperament): string {
  const known = temperamentCalled(id);
  return known ? game.i18n.localize(known.label) : t("Registry.gone", { id });
}

/** Labels by id, for a list. One that has gone is listed while it is the choice, or saving the form would lose it. */
export function temperamentChoices(chosen: Temperament | null): Record<Temperament, string> {
  return recordOf(chosen ? [...temperaments(), chosen] : temperaments(), temperamentLabel);
}
