import { type Participant, type Staredown, stillIn } from "../../../referee/model/staredown";
import type { Deal } from "../../../referee/model/staredown-moments";
import { demandsOf, outcomesOf } from "../../../referee/model/staredown-outcomes";
import { inSentences, listed, t } from "../../base/i18n";
import { demandText } from "../../words/sentences";
import { worded, wordingOf } from "../../words/wording";
import type { Cut } from "./cut";
import { faceOf, lineUp } from "./faces";

/** With more losers than this, the caption only lists them. */
const MOST_TOLD = 3;
/** The time to read whose demand stands. */
const VERDICT_MS = 1000;

export function surrenderCut(losers: readonly Participant[], { stakes }: Staredown): Cut {
  const wording = wordingOf(stakes, losers);
  const sentences = losers.flatMap(({ name, out, hostage }) => [
    worded(wording, out?.how === "yielded" ? "Scene.yields" : "Scene.breaks", { name }),
    ...(hostage ? [t("Scene.free", { name: hostage.name })] : []),
  ]);
  return {
    kind: "surrender",
    ms: 2800,
    faces: losers.map((who) => ({ ...faceOf(who), look: "broken" })),
    heading: "",
    title: worded(wording, "Scene.surrender"),
    caption: losers.length > MOST_TOLD ? listed(losers.map(({ name }) => name)) : inSentences(sentences),
    sound: "surrender",
  };
}

export function calledOffCut(staredown: Staredown): Cut {
  const faces = lineUp(staredown, ({ out }) => !out).map(faceOf);
  return { kind: "aftermath", ms: 1500, faces, heading: "", title: t("Scene.calledOff"), sound: "reveal" };
}

export function dealCut({ terms }: Deal, staredown: Staredown): Cut {
  const parties = stillIn(staredown);
  return {
    kind: "deal",
    ms: 4000,
    faces: lineUp(staredown, (who) => parties.includes(who)).map((who) => ({ ...faceOf(who), look: "warm" })),
    heading: "",
    emblem: "fa-handshake",
    title: t("Scene.deal"),
    caption: t("Panel.quoted", { line: terms }),
    sound: "deal",
  };
}

/** The last picture of an ending says whose demand stands. If none does, it says what became of them. */
export function withVerdict(cuts: readonly Cut[], staredown: Staredown): Cut[] {
  const demands = demandsOf(staredown).filter(({ verdict }) => verdict !== null);
  const standing = demands.filter(({ verdict }) => verdict === "stands");
  const cast = outcomesOf(staredown);
  const verdicts = (standing.length > 0 ? standing : demands).map((demand) => demandText(demand, cast));
  const last = cuts.at(-1);
  if (!last || verdicts.length === 0) return [...cuts];
  return [...cuts.slice(0, -1), { ...last, verdicts, ms: last.ms + VERDICT_MS }];
}
