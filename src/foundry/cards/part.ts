import type { Part } from "../../referee/exchange/card";
import { resultOf } from "../../referee/exchange/result";
import { totalOf } from "../../referee/exchange/rolling";
import { sum } from "../../rules/lists";
import { sumTerms } from "../../rules/terms";
import { tab } from "../session";
import { currentTuning } from "../settings";
import { accountOf } from "./account";
import { checksView } from "./checks";
import type { Seat } from "./seat";
import { windowView } from "./spends";
import { alliesView, isAsked, stancesView } from "./stances";
import { toolsView } from "./tools";
import { namesOf, termTexts } from "./words";

/** `live` says that the part can still change with the game around it: its round, or someone's Story Points. */
export function partView(seat: Seat): Pick<Part, "status"> & { live: boolean } & Record<string, unknown> {
  const { id, part, index } = seat;
  const tuning = currentTuning();
  const account = accountOf(part);
  const outcome = resultOf(part, tuning);
  const secrets = index === 0 ? tab().views.privateView({ kind: "card", id })?.sides : undefined;
  const spending = account && windowView(seat, outcome);
  const sides = ([0, 1] as const).map((at) => {
    const side = part.sides[at];
    const secret = secrets?.[at];
    const nerve = secret?.nerve;
    return {
      ...side,
      at,
      name: namesOf(side.members),
      won: account && outcome.winner === at,
      asked: isAsked(part, at),
      chosen: secret?.plan,
      modifier: sumTerms(side.terms.filter(([key]) => key === "modifier")),
      nerve,
      dice: nerve?.dice ?? side.dice,
      terms: termTexts(nerve ? [["mentalStrength", nerve.mentalStrength], ...side.terms] : side.terms),
      total: totalOf(side) + (nerve ? sum(nerve.dice) + nerve.mentalStrength : 0),
      against: nerve ? tuning.nerveDifficulty : sumTerms(side.difficulty),
      difficulty: termTexts(side.difficulty),
      stances: stancesView(seat, at, secret?.plan),
    };
  });
  return {
    ...part,
    index,
    sides,
    account,
    spending,
    allies: alliesView(seat),
    checks: checksView(seat),
    tools: toolsView(seat, outcome),
    live: ["checks", "open", "waiting"].includes(part.status) || Boolean(spending?.live),
  };
}
