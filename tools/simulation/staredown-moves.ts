import { randomId } from "../../src/referee/ports/chance";
import type { Entrant } from "../../src/referee/model/staredown-commands";
import type { Choice } from "../../src/referee/model/staredown-secrets";
import {
  awaited,
  choosers,
  isRunning,
  present,
  returnable,
  type Staredown,
  stillIn,
} from "../../src/referee/model/staredown";
import type { Bot, Move } from "./bot";
import { talkMoves } from "./talk-moves";

/** Every spoken line starts so, and is unlike any other, so that one can be searched for. */
export const LINE_MARK = "line:";

export function startingMoves(bot: Bot): Move[] {
  const { free } = bot;
  if (!bot.isGm || free.length < 2) return [];
  const entrants = free.slice(0, bot.oneOf(2, 2, 3, 4)).map((uuid) => entrant(bot, uuid));
  const pace = bot.oneOf("free", "free", "rounds");
  const stakes = bot.oneOf("wounds", "wounds", "wounds", "lives", "words");
  return [
    [free.length > 6 ? 30 : 3, { kind: "start", combat: null, entrants, pace, stakes, hunches: bot.chance.oneIn(2) }],
  ];
}

export function staredownMoves(bot: Bot): Move[] {
  return bot.browser.tab.views.records
    .encounters()
    .flatMap(({ id, body }) => body.staredowns.flatMap((staredown) => movesIn(bot, id, staredown)));
}

function movesIn(bot: Bot, combat: string, staredown: Staredown): Move[] {
  const { chance } = bot;
  const at = { combat, staredown: staredown.id, phase: staredown.phase.id };
  if (!isRunning(staredown)) {
    const afterwards: Move[] = [
      [3, { kind: "stepBack", ...at }],
      [5, { kind: "showCourse", ...at }],
      ...returnable(staredown).map(({ id: who }): Move => [20, { kind: "putBack", ...at, who }]),
    ];
    return bot.isGm ? afterwards : [];
  }

  const isAwaited = (id: string): boolean => !staredown.locked[id];
  const moves = choosers(staredown)
    .filter(({ uuid }) => bot.owns(uuid))
    .flatMap(({ id: who }): Move[] => [
      [isAwaited(who) ? 40 : 2, { kind: "declare", ...at, who, choice: choiceFor(bot, staredown, who) }],
      [
        staredown.hunches && staredown.turn > 1 ? 30 : 0,
        { kind: "hunch", ...at, who, about: chance.pick(present(staredown))?.id ?? "" },
      ],
      [2, { kind: "chooseThreats", ...at, who, on: chance.oneIn(2) }],
    ]);
  moves.push(...talkMoves(bot, combat, staredown));
  if (!bot.isGm) return moves;

  const about = { ...at, who: chance.pick(stillIn(staredown))?.id ?? "" };
  const defences = Object.fromEntries(stillIn(staredown).map(({ id }) => [id, 9]));
  const { side, hostage, temperament } = entrant(bot, "");
  const { keyMissing } = bot.browser.tab.views.ofStaredown(combat, staredown);
  return [
    ...moves,
    [10, { kind: "adjust", ...about, by: bot.oneOf(-6, -2, 1, 3) }],
    [2, { kind: "arrange", ...about, side, hostage, temperament }],
    [5, { kind: "remove", ...about }],
    [6, { kind: "keepIn", ...about }],
    [
      returnable(staredown).length > 0 ? 20 : 0,
      { kind: "putBack", ...at, who: chance.pick(returnable(staredown))?.id ?? "" },
    ],
    [2, { kind: "look", ...at }],
    [staredown.history.length > 0 ? 6 : 1, { kind: "stepBack", ...at }],
    [awaited(staredown).length === 0 ? 40 : 0, { kind: "proceed", ...at }],
    [staredown.interruption === "asking" ? 40 : 0, { kind: "resume", ...at, volley: chance.oneIn(2) }],
    [2, { kind: "pace", ...at, pace: bot.oneOf("free", "free", "rounds") }],
    [3, { kind: "join", ...at, entrant: entrant(bot, bot.free[0] ?? "nobody") }],
    [3, { kind: "hunches", ...at, on: chance.oneIn(2) }],
    [1, { kind: "end", ...at }],
    [keyMissing ? 60 : 0, { kind: "afresh", ...at, defences }],
  ];
}

function entrant(bot: Bot, uuid: string): Entrant {
  return {
    uuid,
    side: bot.oneOf(undefined, undefined, "law", "Law", "gang"),
    situation: bot.oneOf(undefined, "roll", 0, -3),
    leverage: bot.oneOf(0, 0, 1),
    hostage: bot.oneOf(undefined, undefined, undefined, { name: "The teller" }, { uuid: "guard" }),
    temperament: bot.oneOf(undefined, undefined, undefined, "cautious"),
    lines: bot.chance.oneIn(2) ? [LINE_MARK + randomId(bot.chance)] : undefined,
  };
}

export function choiceFor(bot: Bot, staredown: Staredown, who: string): Choice {
  const { chance } = bot;
  if (staredown.phase.kind === "holdFire") return { kind: "holdFire", hold: chance.oneIn(2) };
  if (staredown.phase.kind === "threats") {
    const target = chance.pick(present(staredown).filter(({ id }) => id !== who))?.id ?? "";
    const holdsOne = present(staredown).some(({ id, hostage }) => id === who && hostage);
    return { kind: "threat", target, throughHostage: holdsOne && chance.oneIn(2) };
  }
  const bold = chance.oneIn(staredown.turn > 1 ? 3 : 12);
  const action = bold
    ? bot.oneOf("attack", "attack", "attack", "leave", "yield")
    : bot.oneOf("offensive", "tactical", "defensive");
  const holds = present(staredown).some(({ id, leverage }) => id === who && leverage.length > 0);
  return { kind: "action", action, line: LINE_MARK + randomId(chance), leverage: holds && !bold && chance.oneIn(2) };
}
