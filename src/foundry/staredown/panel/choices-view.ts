import { MANOEUVRES } from "../../../rules/staredown/actions";
import { BEATS } from "../../../rules/staredown/manoeuvres";
import { t } from "../../base/i18n";
import { type Declaration, declarations, choiceExtras } from "../seats/declarations";
import { ICONS } from "../display/icons";
import type { Seat } from "../seats/seats";

interface ChoiceButton extends Declaration {
  readonly icon?: string;
  /** For a manoeuvre, "Beats Tactical." */
  readonly beats?: string;
}

/** The view model of the "staredown/choices" partial. */
export interface ChoicesView {
  readonly phase: string;
  /** In the order in which each beats the next. */
  readonly manoeuvres: readonly ChoiceButton[];
  readonly others: readonly ChoiceButton[];
  /** All are barred for one reason, which the panel gives once. */
  readonly paused: boolean;
  /** A box to threaten through a hostage. */
  readonly through: { readonly name: string; readonly hostage: string; readonly isChecked: boolean } | null;
}

export function choicesView(seat: Seat): ChoicesView {
  const { staredown, who, key } = seat;
  const icons: Readonly<Record<string, string>> = ICONS;
  const offered = declarations(seat).map((one) => ({ ...one, icon: icons[one.name] }));
  const manoeuvres = MANOEUVRES.flatMap((manoeuvre) => {
    const beats = t("Choice.beats", { beaten: t(`Choice.${BEATS[manoeuvre]}.label`) });
    return offered.filter(({ name }) => name === manoeuvre).map((one) => ({ ...one, beats }));
  });
  const hostage = staredown.phase.kind === "threats" && offered.length > 0 ? who.hostage?.name : undefined;
  const isChecked = choiceExtras(seat).throughHostage;
  return {
    phase: staredown.phase.kind,
    manoeuvres,
    others: offered.filter(({ name }) => !manoeuvres.some((manoeuvre) => manoeuvre.name === name)),
    paused: offered.every(({ why }) => why),
    through: hostage ? { name: `${key}.through.${staredown.turn}`, hostage, isChecked } : null,
  };
}
