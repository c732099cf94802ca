import { LIMITS } from "../../../referee/model/limits";
import { barToTell, barToWords } from "../../../referee/model/staredown-talk";
import { type Manoeuvre, MANOEUVRES } from "../../../rules/staredown/actions";
import { t } from "../../base/i18n";
import { refusalText } from "../../base/notify";
import { type Button, button } from "../../ui/button";
import { ICONS } from "../display/icons";
import { choiceExtras, typedWords, wordsBox } from "../seats/declarations";
import type { Seat } from "../seats/seats";

/** The view model of the "staredown/voice" partial: all that someone can do besides choosing. */
export interface VoiceView {
  readonly box: { readonly name: string; readonly placeholder: string };
  /** Say and Offer. There are none until something is typed. */
  readonly verbs: readonly Button[];
  readonly tells: readonly (Button & { readonly icon: string })[];
  readonly leverage: { readonly name: string; readonly isPlayed: boolean; readonly hint: string } | null;
  /** What they will say at the reveal, and a button that takes it back. */
  readonly lockedLine: { readonly line: string; readonly drop: Button } | null;
  /** Why what is typed cannot be said. */
  readonly fault: string;
}

export function voiceView(seat: Seat): VoiceView {
  const { staredown, at, who, key } = seat;
  const words = typedWords(seat);
  const by = { combat: at.combat, staredown: at.staredown, who: who.id };
  const say = button(`${key}.say`, t("Talk.say"), { kind: "say", ...by, line: words }, { primary: true });
  const offer = button(`${key}.offer`, t("Talk.offer"), { kind: "offer", ...by, terms: words });
  const excess = words.length - LIMITS.speechLength;
  const isChoosing = staredown.phase.kind === "actions";
  const [next] = who.leverage;
  const leverage = {
    name: `${key}.leverage.${staredown.turn}`,
    isPlayed: choiceExtras(seat).leverage,
    hint: next?.name ? t("Talk.playNamedHint", { what: next.name }) : t("Talk.playHint"),
  };
  const silenced = barToWords(staredown, who, "line");
  const verbs = [...(silenced ? [] : [say]), ...(barToWords(staredown, who, "offer") ? [] : [offer])];
  return {
    box: { name: wordsBox(seat), placeholder: t("Talk.placeholder") },
    verbs: words && excess <= 0 ? verbs : [],
    tells: isChoosing ? MANOEUVRES.map((manoeuvre) => tellButton(seat, manoeuvre)) : [],
    leverage: isChoosing && next ? leverage : null,
    lockedLine: lockedLineOf(seat),
    fault:
      excess > 0
        ? t("Talk.tooLong", { count: excess, most: LIMITS.speechLength })
        : words && silenced
          ? refusalText(silenced)
          : "",
  };
}

function tellButton({ staredown, at, who, key }: Seat, manoeuvre: Manoeuvre): VoiceView["tells"][number] {
  const label = t("Talk.showTell", { manoeuvre: t(`Choice.${manoeuvre}.label`) });
  const looks = { refusal: barToTell(staredown, who), pressed: who.tell === manoeuvre, hint: t("Talk.tellHint") };
  const command = { kind: "tell", ...at, who: who.id, manoeuvre } as const;
  return { ...button(`${key}.tell.${manoeuvre}`, label, command, looks), icon: ICONS[manoeuvre] };
}

function lockedLineOf({ at, who, key, own, mine }: Seat): VoiceView["lockedLine"] {
  const choice = own?.choice;
  if (!mine || choice?.kind !== "action" || !choice.line) return null;
  const silent = { kind: "declare", ...at, who: who.id, choice: { ...choice, line: "" } } as const;
  return { line: choice.line, drop: button(`${key}.dropLine`, t("Talk.dropLine"), silent) };
}
