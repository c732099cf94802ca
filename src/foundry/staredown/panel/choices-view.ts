import { ACTIONS, MANOEUVRES } from "../../../rules/staredown/actions";
import { BEATS } from "../../../rules/staredown/manoeuvres";
import { t } from "../../base/i18n";
import { alliesBox, choiceExtras, type Declaration, declarations } from "../seats/declarations";
import type { Seat } from "../seats/seats";
import { wordingOf } from "../../words/wording";
import { iconOf } from "../display/icons";
import { present } from "../../../referee/model/staredown";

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
  /** The name of a box that offers their allies too, or else empty. */
  readonly allies: string;
}

export function choicesView(seat: Seat): ChoicesView {
  const { staredown, who, key } = seat;
  const wording = wordingOf(staredown.stakes, [who]);
  const offered = declarations(seat).map((one) => {
    const pictured = [...ACTIONS, "hold" as const, "fire" as const].find((name) => name === one.name);
    return { ...one, icon: pictured && iconOf(pictured, wording) };
  });
  const isAiming = staredown.phase.kind === "threats" && offered.length > 0;
  const hasAllies = present(staredown).some((other) => other !== who && other.side === who.side);
  const manoeuvres = MANOEUVRES.flatMap((manoeuvre) => {
    const beats = t("Choice.beats", { beaten: t(`Choice.${BEATS[manoeuvre]}.label`) });
    return offered.filter(({ name }) => name === manoeuvre).map((one) => ({ ...one, beats }));
  });
  const hostage = isAiming ? who.hostage?.name : undefined;
  const isChecked = choiceExtras(seat).throughHostage;
  return {
    phase: staredown.phase.kind,
    manoeuvres,
    others: offered.filter(({ name }) => !manoeuvres.some((manoeuvre) => manoeuvre.name === name)),
    paused: offered.every(({ why }) => why),
    through: hostage ? { name: `${key}.through.${staredown.turn}`, hostage, isChecked } : null,
    allies: isAiming && hasAllies ? alliesBox(seat) : "",
  };
}
