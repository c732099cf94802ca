import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import * as v from "valibot";
import { ACTIONS, barTo } from "../../src/rules/staredown/actions";
import { barToLeverage } from "../../src/rules/staredown/leverage";
import type { Move } from "../../src/rules/staredown/temperament";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import type { Player, View } from "./duels";
import { HERO, RIVAL } from "./games";
import { seededDie } from "./seeded-die";

/** Something that the author of a player's file has to mend. */
export class PlayerError extends Error {}

const whole = (least: number, most: number): v.GenericSchema<number> => {
  const why = `must be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(why), v.integer(why), v.minValue(least, why), v.maxValue(most, why));
};

const Duellist = v.optional(
  v.strictObject(
    {
      mentalStrength: v.optional(whole(1, 99)),
      cool: v.optional(v.boolean("must be true or false")),
      leverage: v.optional(whole(0, DEFAULT_TUNING.leverageLimit)),
    },
    "is not understood: give an object with any of mentalStrength, cool and leverage",
  ),
  {},
);

const Exports = v.object({ choose: v.function("must be a function"), hero: Duellist, rival: Duellist }, "is missing");

const Answer = v.object({ action: v.picklist(ACTIONS), leverage: v.optional(v.unknown()) });

const FACING = { [HERO]: { target: RIVAL, hostage: null }, [RIVAL]: { target: HERO, hostage: null } };

const BARS = {
  firstTurn: "nobody may attack on the first turn",
  threatened: "nobody may leave while threatened, as both always are in a duel",
  noWayOut: "there is no way out",
};

export async function loadPlayer(path: string): Promise<Player> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new PlayerError(`There is no file at ${path}.`);
  seedMathRandom();
  const exported: unknown = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw new PlayerError(`${path} could not be loaded as an ES module: ${String(error)}`);
  });
  const parsed = v.safeParse(Exports, exported);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new PlayerError(`In ${path}, the export ${v.getDotPath(issue) ?? ""} ${issue.message}.`);
  }
  const { choose, hero, rival } = parsed.output;
  return { hero, rival, choose: async (view) => moveFrom(await ask(choose, view), view) };
}

/** So that a player who picks at random also gets the same figures from every run. */
function seedMathRandom(): void {
  const die = seededDie("Math.random");
  const faces = 2 ** 32;
  Math.random = () => (die(faces) - 1) / faces;
}

/** It is given a copy, so that a player who sorts or reverses the history does not spoil their next view. */
async function ask(choose: (view: View) => unknown, view: View): Promise<unknown> {
  try {
    return await choose({ ...view, history: view.history.map((past) => ({ ...past })) });
  } catch (error) {
    const where = error instanceof Error ? error.stack?.split("\n", 2).join("\n") : inspect(error);
    throw new PlayerError(`choose threw on turn ${view.turn}: ${where}\nIts view was ${JSON.stringify(view)}`);
  }
}

/** Leverage is played when it can be. A player may ask for it on every turn, without counting what is left. */
function moveFrom(answer: unknown, { turn, leverage: held }: View): Move {
  const parsed = v.safeParse(Answer, typeof answer === "string" ? { action: answer } : answer);
  if (!parsed.success) {
    const wanted = `one of ${ACTIONS.join(", ")}, or { action, leverage }`;
    throw new PlayerError(`choose gave ${inspect(answer)} on turn ${turn}. It must give ${wanted}.`);
  }
  const { action, leverage } = parsed.output;
  const bar = barTo(action, { id: HERO, firstTurn: 1, mayLeave: true }, turn, FACING);
  if (bar) throw new PlayerError(`choose gave "${action}" on turn ${turn}, but ${BARS[bar]}.`);
  return { action, leverage: Boolean(leverage) && !barToLeverage(action, held) };
}
