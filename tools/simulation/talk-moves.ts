import { type Staredown, stillIn, yetToAccept } from "../../src/referee/model/staredown";
import { helpsToJudge } from "../../src/referee/model/staredown-talk";
import { MANOEUVRES } from "../../src/rules/staredown/actions";
import type { Bot, Move } from "./bot";
import { CAST } from "./cast";

/** Words, friends and deals in a running staredown. */
export function talkMoves(bot: Bot, combat: string, staredown: Staredown): Move[] {
  const { chance } = bot;
  const at = { combat, staredown: staredown.id };
  const anyone = chance.pick(stillIn(staredown))?.id ?? "";
  const friends = bot.free.filter((uuid) => bot.owns(uuid));
  // Only a friend from another game system needs the GM's word, and there is one such in the cast.
  const stranger = friends.find((uuid) => CAST[uuid]?.foreign);
  const friend = stranger ?? chance.pick(friends) ?? "nobody";
  const moves: Move[] = [
    [
      stranger ? 8 : 3,
      { kind: "help", ...at, friend, helps: anyone, how: "A distraction", using: ["presence", "convince"] },
    ],
  ];

  const own = stillIn(staredown).filter(({ uuid }) => bot.owns(uuid));
  const speaker = own.find((who) => yetToAccept(staredown).includes(who)) ?? chance.pick(own);
  if (speaker) {
    const by = { ...at, who: speaker.id };
    const offer = staredown.offer?.id ?? staredown.id;
    moves.push(
      [3, { kind: "say", ...by, line: "Do you feel lucky?" }],
      [3, { kind: "tell", ...by, phase: staredown.phase.id, manoeuvre: bot.oneOf(...MANOEUVRES) }],
      [2, { kind: "demand", ...by, words: bot.oneOf("Drop it", "Walk away", "") }],
      [2, { kind: "offer", ...by, terms: bot.oneOf("Half each", "We both leave") }],
      [
        yetToAccept(staredown).includes(speaker) ? 30 : 0,
        { kind: "answerOffer", ...by, offer, accept: !chance.oneIn(3) },
      ],
      [2, { kind: "buyLeverage", ...by }],
    );
  }
  if (!bot.isGm) return moves;

  const line = chance.pick(staredown.moments.filter(({ kind }) => kind === "line"));
  const [asked] = helpsToJudge(staredown);
  return [
    ...moves,
    [4, { kind: "giveLeverage", ...at, who: line?.who.id ?? anyone, line: line?.id }],
    [asked ? 60 : 0, { kind: "judgeHelp", ...at, help: asked?.id ?? staredown.id, worked: chance.oneIn(2) }],
  ];
}
