import type { Figure } from "../../referee/model/figure";
import { isManoeuvre } from "../../rules/staredown/actions";
import { t } from "../base/i18n";
import { refusalText } from "../base/notify";
import type { Declaration } from "../staredown/seats/declarations";
import type { Moves } from "./moves";
import type { Situation } from "./situation";

/** What someone would most likely do now. */
export interface Leading {
  /** The keys of buttons, likeliest first. One that is not on offer is passed over. */
  readonly keys: readonly string[];
  /** The line under them. */
  readonly note: string;
}

export interface Circumstances {
  readonly leader: Figure;
  readonly foes: readonly Figure[];
  /** There is someone in the list of opponents. */
  readonly canPick: boolean;
  readonly situation: Situation;
  readonly moves: Moves;
}

export function leadingInAFight({ leader, foes, canPick, situation, moves }: Circumstances): Leading {
  const { weapon, stats } = leader;
  if (leader.defeated) return { keys: ["surrender"], note: refusalText("defeated") };
  if (leader.surrendered) return { keys: ["surrender", "help"], note: t("Act.surrendered") };

  const answers = (["melee", "clash"] as const).find((kind) => situation.answer(kind, { stance: "defend" }));
  const mustDefend = situation.barTo(answers ?? "melee", "attack") === "mustDefend";
  if (mustDefend) return { keys: [`${answers ?? "melee"}.defend`, "evade"], note: refusalText("mustDefend") };
  if (answers)
    return { keys: ["attack", "defend", "trick"].map((one) => `${answers}.${one}`), note: t("Act.attacked") };

  if (foes.length === 0 && !canPick) return { keys: ["help", "whoIsThere", "evade", "setup"], note: t("Act.nobody") };
  if (foes.length > 0 && foes.every(({ defeated, surrendered }) => defeated || surrendered))
    return { keys: ["help", "evade"], note: t("Act.beaten", { names: foes.map(({ name }) => name) }) };

  const note =
    foes.length === 0 ? t("Act.noTarget") : stats ? t("Act.inHand", { name: weapon.name || t("unarmed") }) : "";
  if (!stats || foes.some((foe) => !foe.stats)) return { keys: ["help", "start", "setup", "ask"], note };
  const asArmed = weapon.ranged ? ["shot.attack", "evade"] : ["melee.attack", "melee.defend"];
  const lastly = foes.length === 0 ? ["whoIsThere"] : [];
  return { keys: [...moves.joins.map(({ key }) => key), "help", ...asArmed, ...lastly, "start", "setup"], note };
}

/** The ways out and the attack cannot be taken back, so they never stand where a manoeuvre is expected. */
export function leadingInAStaredown(declarations: readonly Declaration[]): Leading {
  const isRoutine = ({ sends }: Declaration): boolean =>
    sends.kind !== "declare" || sends.choice.kind !== "action" || isManoeuvre(sends.choice.action);
  const routine = declarations.filter(isRoutine);
  const allowed = routine.filter(({ why }) => !why);
  const keep = allowed.filter(({ name }) => name === "keep");
  const others = allowed.filter(({ command }) => command !== keep[0]?.command);
  const chosen = declarations.find(({ pressed }) => pressed);
  return {
    keys: [...keep, ...others].map(({ key }) => key),
    note: chosen ? t("Act.chosen", { choice: chosen.label }) : allowed.length > 0 ? "" : (routine[0]?.why ?? ""),
  };
}
