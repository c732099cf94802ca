import type { Moment } from "../../referee/model/staredown-moments";
import { t } from "../base/i18n";

/** Something that was heard between two reveals. */
export interface MomentWords {
  /** Who spoke, or a whole sentence about what happened. */
  readonly text: string;
  /** Their own words, if any. */
  readonly speech: string;
}

export function momentWords(moment: Moment): MomentWords {
  const { name } = moment.who;
  switch (moment.kind) {
    case "line":
      return { text: t(moment.byGm ? "Talk.saysByGm" : "Talk.says", { name }), speech: moment.words };
    case "demand":
      return { text: t(moment.words ? "Talk.demands" : "Talk.dropsDemand", { name }), speech: moment.words };
    case "offer":
      return { text: t("Talk.offers", { name }), speech: moment.words };
    case "refusal":
      return { text: t(moment.withdrawn ? "Talk.withdraws" : "Talk.refuses", { name }), speech: "" };
    case "help": {
      const text = t(`Talk.Help.${moment.state}`, { name, friend: moment.friend.name });
      return { text, speech: moment.state === "trying" ? moment.how : "" };
    }
    case "leverage": {
      const { source, name: what } = moment.leverage;
      const text =
        what && source !== "friend" ? t("Talk.gainsNamed", { name, what }) : t(`Talk.Gains.${source}`, { name });
      return { text, speech: "" };
    }
  }
}
