import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths";
import { type Assumption, type Findings, messageOf, type Verdict, within } from "./findings";
import { type Probe, PROBES } from "./probes";
import type { Party } from "./visitor";

/** The rows of the manual's table, so that the report always has the same ones. None is tested yet. */
export function readAssumptions(): Assumption[] {
  const manual = readFileSync(join(ROOT, "docs/foundry.md"), "utf8");
  const section = manual.split(/^## /m).find((one) => one.startsWith("What is unconfirmed")) ?? "";
  const lines = section.split("\n").filter((line) => line.startsWith("|"));
  // The first two are the heading and its rule.
  return lines.slice(2).map((row) => {
    const [, claim = "", ifWrong = ""] = row.split("|").map((cell) => cell.trim());
    return { claim, ifWrong, holds: null, detail: probeOf(claim) ? "The run did not get this far." : "" };
  });
}

const probeOf = (claim: string): Probe | undefined => PROBES.find(({ row }) => claim.includes(row));

/** Play goes on if any of these is wrong, so a verdict does not fail the run. */
export async function testAssumptions(party: Party, { assumptions }: Findings): Promise<string> {
  for (const [index, row] of assumptions.entries()) {
    const probe = probeOf(row.claim);
    if (probe) assumptions[index] = { ...row, ...(await verdictOf(probe, party)) };
  }
  const count = (verdict: boolean | null): number => assumptions.filter(({ holds }) => holds === verdict).length;
  return `Hold: ${count(true)}. Do not hold: ${count(false)}. Not tested: ${count(null)}.`;
}

async function verdictOf(probe: Probe, party: Party): Promise<Verdict> {
  try {
    const result = await within(30, probe.test(party));
    if (typeof result === "boolean") return { holds: result, detail: "" };
    return typeof result === "string" ? { holds: null, detail: result } : result;
  } catch (error) {
    return { holds: null, detail: `The test broke: ${messageOf(error)}` };
  }
}
