import type { FinalOutcome } from "../../../referee/model/staredown-outcomes";
import { t } from "../../base/i18n";
import { records } from "../../session/session";
import { type Close, outcomeText } from "../../words/sentences";
import { worded, wordingOf } from "../../words/wording";
import { longestWord } from "./short-names";
import { waitsOn } from "../seats/waiting-cards";

/** How it ended for one participant. The window and the closing card both show it. */
export interface OutcomeView {
  readonly name: string;
  readonly letters: number;
  readonly img: string;
  /** One word, stamped on their face. */
  readonly stamp: string;
  readonly isDown: boolean;
  readonly sentences: readonly string[];
  /** While the volley's card waits for their Story Points. */
  readonly awaited: {
    readonly card: string;
    readonly uuid: string;
    readonly mine: boolean;
    readonly text: string;
  } | null;
}

/** `turn` is the id of the last turn, whose card may be waiting. `told` has the ids of those whose fate goes without saying. */
export function outcomeViews(
  outcomes: readonly FinalOutcome[],
  turn: string,
  close: Close,
  told: readonly string[] = [],
): OutcomeView[] {
  if (outcomes.length === 0) return [];
  const waits = waitsOn(records().cardMadeFor(turn)?.id ?? "").filter(({ need }) => need === "points");
  return outcomes.map((outcome) => {
    const { name, img, fate, uuid, hostage } = outcome;
    const wait = waits.find((one) => one.uuid === uuid) ?? waits.find((one) => one.uuid === hostage?.uuid);
    const words = { name: wait?.name ?? "" };
    const text = wait?.mine ? t("Panel.spendPoints", words) : t("Panel.awaitsPoints", words);
    return {
      name,
      letters: longestWord(name),
      img,
      stamp:
        close.deal && fate === "standing"
          ? t("Told.agreed")
          : worded(wordingOf(close.stakes, [outcome]), `Panel.Stamp.${fate}`),
      isDown: fate !== "standing" && fate !== "left",
      sentences: outcomeText(outcome, outcomes, close, told.includes(outcome.id)),
      awaited: wait ? { ...wait, text } : null,
    };
  });
}
