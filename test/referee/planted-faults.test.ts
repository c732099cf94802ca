import { afterEach, expect, test, vi } from "vitest";
import { hasSeen } from "../../src/referee/model/command-ids";
import { ownersIn } from "../../src/referee/secrets/view";
import { playNight } from "../../tools/simulation/night";
import type { Conditions } from "../../tools/simulation/server";
import { UNPROTECTED } from "../../tools/simulation/unprotected";

// These stay the real thing until a test puts a fault in.
vi.mock("../../src/referee/model/command-ids", { spy: true });
vi.mock("../../src/referee/secrets/view", { spy: true });
afterEach(() => void vi.resetAllMocks());

/** A fault shows in many ways, so nights are played until one fails in the way that is looked for. */
async function expectCaught(symptom: RegExp, fault?: Conditions["ports"]) {
  let failure = "";
  for (let seed = 1; seed <= 200 && !symptom.test(failure); seed++) {
    failure = await playNight(seed, fault).then(() => failure, String);
  }
  expect(failure).toMatch(symptom);
}

const SLOW = { tags: "release" };

test("the simulation catches a referee that does not check for repeats, and names the seed", SLOW, async () => {
  vi.mocked(hasSeen).mockReturnValue(false);
  await expectCaught(/--seed \d+.*(carried out again|exactly once|two records)/);
});

test("the simulation catches a referee that acknowledges before it has saved", SLOW, async () => {
  const hasty: Conditions["ports"] = (ports, { documents }) => {
    async function saveEncounter(id: string, copy) {
      ports.writer.saveEncounter(id, copy).catch(() => {});
      documents.combats.set(id, { round: 1, members: [], ...documents.combats.get(id), ...copy });
    }
    return { ...ports, writer: { ...ports.writer, saveEncounter } };
  };
  await expectCaught(/acknowledged before it was saved/, hasty);
});

test("the simulation catches an effect that is applied without its id", SLOW, async () => {
  const forgetful: Conditions["ports"] = (ports) => {
    let made = 0;
    const addEntry = (actor, entry) =>
      ports.writer.addEntry(actor, entry.charge ? { charge: { ...entry.charge, id: `new${made++}` } } : entry);
    return { ...ports, writer: { ...ports.writer, addEntry } };
  };
  await expectCaught(/does not add up/, forgetful);
});

test.each([
  ["records", /rolled again|turn was lost|two records|does not add up/],
  ["actors", /does not add up|does not fit/],
])(
  "the simulation fails when %s are not protected from a deposed referee's late write",
  async (kind, failure) => {
    await expectCaught(failure, UNPROTECTED[kind]);
  },
  600_000,
);

test("the simulation catches a secret that goes to the wrong player", SLOW, async () => {
  vi.mocked(ownersIn).mockReturnValue(() => ["cy"]);
  await expectCaught(/cy was sent another's/);
});
