import type { PastTurn, Staredown } from "../../../referee/model/staredown";
import { inSentences, t } from "../../base/i18n";
import { playedText } from "../../words/sentences";
import { momentWords } from "../../words/moments";
import type { Gain } from "../beats/beats";
import type { Cut } from "./cut";
import { faceOf, lineUp } from "./faces";

const LEVERAGE = { kind: "leverage", heading: "", emblem: "fa-star", sound: "leverage" } as const;

export function gainCut(gains: readonly Gain[], staredown: Staredown): Cut {
  const gainers = lineUp(staredown, ({ id }) => gains.some(({ who }) => who.id === id));
  return {
    ...LEVERAGE,
    ms: 2000,
    faces: gainers.map((who) => ({ ...faceOf(who), look: "warm" })),
    title: t("Scene.leverage"),
    caption: inSentences(gains.map((gain) => momentWords(gain).text)),
  };
}

/** A glimpse of those who play theirs, before the choices turn over. */
export function playingCuts({ spent }: PastTurn, staredown: Staredown): Cut[] {
  const players = lineUp(staredown, ({ id }) => id in spent);
  if (players.length === 0) return [];
  const caption = inSentences(players.map(({ id, name }) => playedText(name, spent[id])));
  const faces = players.map((who) => ({ ...faceOf(who), look: "warm" as const }));
  return [{ ...LEVERAGE, ms: 1150, faces, title: t("Scene.leverage"), caption }];
}
