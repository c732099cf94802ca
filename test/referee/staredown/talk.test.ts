import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/referee/model/limits";
import { OK, refusal } from "../table";
import { actions, duel, FAILS, lastReport, playerOf, quietTurn, standOff, threats, threeWay } from "./scenes";

const by = (table, uuid: string, command: object) => playerOf(table, uuid).send({ ...table.at(uuid), ...command });
const say = (table, uuid: string, line: string) => by(table, uuid, { kind: "say", line });
const wordsOn = (report) => report.moments.map(({ who, words }) => `${who.name}: ${words}`);

describe("talk", () => {
  test("a speech of 500 characters is heard at once, whole, and stays on that turn's card alone", async () => {
    const table = await duel();
    const speech = "Do I feel lucky? ".repeat(30).slice(0, 500);
    expect(await say(table, "vera", speech)).toEqual(OK);
    expect(await say(table, "vera", `${speech}!`)).toEqual(refusal("tooLarge"));
    expect(wordsOn(table.staredown())).toEqual([`vera: ${speech}`]);
    await quietTurn(table);
    expect(wordsOn(lastReport(table))).toEqual([`vera: ${speech}`]);
    await quietTurn(table);
    expect(wordsOn(lastReport(table))).toEqual([]);
  });

  test("nothing that is said makes a lock-in late, or undoes one", async () => {
    const table = await duel();
    const onItsWay = { kind: "declare", ...table.at("mags"), choice: { kind: "action", action: "tactical", line: "" } };
    await table.as("ana").act("vera", "offensive");
    for (const command of [
      { kind: "say", line: "Easy." },
      { kind: "tell", manoeuvre: "defensive" },
      { kind: "demand", words: "Drop it" },
      { kind: "offer", terms: "Walk away" },
      { kind: "giveLeverage" },
    ]) {
      await table.gm.does({ ...table.at("mags"), ...command });
    }
    await table.gm.does(onItsWay);
    expect(lastReport(table).turn.actions).toEqual({ p1: "offensive", p2: "tactical" });
  });

  test("a line that was on its way as the turn resolved is heard in the next", async () => {
    const table = await duel();
    const line = { kind: "say", ...table.at("vera"), line: "Wait." };
    await quietTurn(table);
    await table.as("ana").does(line);
    expect(table.staredown().moments).toMatchObject([{ words: "Wait.", turn: 2 }]);
  });

  test.each([
    ["the GM ends it", { kind: "end" }],
    ["the last opponent is removed", { kind: "remove" }],
    ["an adjustment breaks someone", { kind: "adjust", by: -20 }],
  ])("is kept on the closing card when %s in mid-turn", async (_, command) => {
    const table = await duel();
    await say(table, "mags", "Last words.");
    await table.gm.does({ ...table.at("mags"), ...command });
    expect(wordsOn(lastReport(table))).toEqual(["mags: Last words."]);
    expect(await say(table, "vera", "Hello?")).toEqual(refusal("ended"));
  });

  test("nobody speaks for another's character, or says nothing", async () => {
    const table = await duel();
    expect(await table.as("ana").send({ kind: "say", ...table.at("mags"), line: "I quit" })).toEqual(
      refusal("notYours"),
    );
    expect(await say(table, "vera", " \n ")).toEqual(refusal("nothingSaid"));
  });

  test("however much is said, the record stops growing, and someone who is talked out can still offer terms", async () => {
    const table = await duel();
    const sizes = [];
    for (let turn = 0; turn < 4; turn++) {
      for (let line = 0; line < LIMITS.talkEach; line++) await say(table, "vera", "x".repeat(500));
      expect(await say(table, "vera", "And another thing")).toEqual(refusal("talkedOut"));
      expect(await by(table, "vera", { kind: "offer", terms: "Enough" })).toEqual(OK);
      await quietTurn(table);
      sizes.push(JSON.stringify(table.staredown()).split("x".repeat(500)).length - 1);
    }
    expect(sizes).toEqual(Array(4).fill(LIMITS.talkEach));
  });
});

describe("a tell", () => {
  const tell = (table, manoeuvre: string) => by(table, "vera", { kind: "tell", manoeuvre });

  test("is shown once a turn, locks nothing in, and stays beside what was really chosen", async () => {
    const table = await duel();
    expect(await tell(table, "offensive")).toEqual(OK);
    expect(await tell(table, "tactical")).toEqual(refusal("tellShown"));
    expect(table.staredown().locked).toEqual({});
    await actions(table, { vera: "defensive", mags: "defensive" }, FAILS, FAILS);
    expect(table.staredown().history).toMatchObject([{ tells: { p1: "offensive" }, actions: { p1: "defensive" } }]);
    expect(await tell(table, "tactical")).toEqual(OK);
  });

  test("cannot be shown while threats are named, or of anything but a manoeuvre", async () => {
    expect(await tell(await threeWay(), "offensive")).toEqual(refusal("tellNotNow"));
    expect(await tell(await duel(), "attack")).toEqual(refusal("malformed"));
  });
});

describe("a demand", () => {
  const verdicts = (table) => lastReport(table).demands.map(({ words, verdict }) => [words, verdict]);
  const withDemands = () => standOff({ vera: { demand: "Let her go" }, mags: { demand: "A car" } });

  test("of the side that is left standing stands", async () => {
    const table = await withDemands();
    await by(table, "vera", { kind: "demand", words: "Drop the gun" });
    await actions(table, { vera: "defensive", mags: "yield" }, FAILS);
    expect(verdicts(table)).toEqual([
      ["A car", "fails"],
      ["Drop the gun", "stands"],
    ]);
  });

  test("is left open when the GM calls it off", async () => {
    const table = await withDemands();
    await table.gm.does({ kind: "end", ...table.at() });
    expect(verdicts(table).map(([, verdict]) => verdict)).toEqual(["open", "open"]);
  });
});

describe("a deal", () => {
  const offer = (table, uuid: string, terms = "We all walk away") => by(table, uuid, { kind: "offer", terms });
  const answer = (table, uuid: string, accept: boolean, id = table.staredown().offer.id) =>
    by(table, uuid, { kind: "answerOffer", offer: id, accept });

  test("ends it once everyone else has accepted, with nobody hit or surrendered, and can be stepped back", async () => {
    const table = await standOff({ vera: {}, jonah: {}, mags: { hostage: { name: "the teller" } } });
    await offer(table, "vera");
    expect(await answer(table, "vera", true)).toEqual(refusal("ownOffer"));
    await answer(table, "mags", true);
    expect(table.staredown().phase.kind).toBe("threats");
    await answer(table, "jonah", true);
    expect(lastReport(table)).toMatchObject({
      ended: "deal",
      deal: { by: "p1", terms: "We all walk away" },
      outcomes: [{ fate: "standing" }, { fate: "standing" }, { fate: "standing", hostage: { fate: "bargained" } }],
    });
    expect(["vera", "jonah", "mags"].flatMap((uuid) => table.statuses(uuid))).toEqual([]);

    await table.gm.does({ kind: "stepBack", ...table.at() });
    expect(table.staredown()).toMatchObject({ turn: 1, phase: { kind: "threats" }, offer: null });
  });

  test("that is refused costs nothing, and leaves every lock as it was", async () => {
    const table = await duel();
    await table.as("ana").act("vera", "offensive");
    await offer(table, "vera");
    await answer(table, "mags", false);
    expect(table.staredown()).toMatchObject({ offer: null, locked: { p1: "own" } });
    expect(table.as("ana").knows("vera")).toMatchObject({ defence: 10, choice: { action: "offensive" } });
  });

  test("is never accepted on terms that were changed, or once the turn has resolved", async () => {
    const table = await duel();
    await offer(table, "mags", "Half each");
    const seen = table.staredown().offer.id;
    await offer(table, "mags", "All mine");
    expect(await answer(table, "vera", true, seen)).toEqual(refusal("noOffer"));
    const latest = table.staredown().offer.id;
    await quietTurn(table);
    expect(await answer(table, "vera", true, latest)).toEqual(refusal("noOffer"));
  });

  test("is struck when the last to hold out is removed, and goes when its maker is", async () => {
    const endingWithout = async (uuid: string) => {
      const table = await threeWay();
      await offer(table, "vera");
      await answer(table, "mags", true);
      await table.gm.does({ kind: "remove", ...table.at(uuid) });
      return [table.staredown().phase.by, table.staredown().offer];
    };
    expect(await endingWithout("jonah")).toEqual(["deal", null]);
    expect(await endingWithout("vera")).toEqual([undefined, null]);
  });

  test("is no way out of a revealed attack", async () => {
    const table = await threeWay();
    const targets = { vera: "mags", jonah: "mags", mags: "vera" };
    await quietTurn(table, targets);
    await threats(table, targets);
    await offer(table, "mags");
    await actions(table, { vera: "attack", jonah: "defensive", mags: "defensive" });
    expect(table.staredown()).toMatchObject({ phase: { kind: "holdFire" }, offer: null });
    expect(await offer(table, "mags")).toEqual(refusal("attackRevealed"));
    expect(await say(table, "mags", "Don't!")).toEqual(OK);
  });
});

describe("someone who joins", () => {
  const join = (table, entrant = {}) =>
    table.gm.does({ kind: "join", ...table.at("vera"), entrant: { uuid: "lenny", situation: 0, ...entrant } });

  test("leaves the tells that have been shown as they are", async () => {
    const table = await standOff({ vera: {}, mags: { temperament: "bully" } });
    expect(await by(table, "vera", { kind: "tell", manoeuvre: "tactical" })).toEqual(OK);
    const tells = () =>
      table
        .staredown()
        .participants.slice(0, 2)
        .map(({ tell }) => tell);
    const shown = tells();
    await join(table);
    await threats(table, { vera: "mags", lenny: "vera" });
    expect(tells()).toEqual(shown);
    expect(await by(table, "vera", { kind: "tell", manoeuvre: "offensive" })).toEqual(refusal("tellShown"));
  });

  test("can offer no deal while still waiting to enter", async () => {
    const table = await duel();
    await table.as("ana").act("vera", "offensive");
    await join(table);
    expect(await by(table, "lenny", { kind: "offer", terms: "Split it." })).toEqual(refusal("notAwaited"));
  });

  test("brings their leverage once, if their joining is stepped back over and done again", async () => {
    const table = await duel();
    await quietTurn(table);
    await join(table, { leverage: 1 });
    await table.gm.does({ kind: "stepBack", ...table.at("vera") });
    await join(table, { leverage: 1 });
    expect(table.staredown().participants.at(-1).leverage).toHaveLength(1);
  });
});
