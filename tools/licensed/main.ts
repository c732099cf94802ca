import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { chromium } from "playwright-core";
import { findBrowser } from "../browser.mjs";
import { messageOf } from "./findings";
import { reportOf } from "./report";
import { readRequest, USAGE } from "./request";
import { type Operator, testWorld } from "./run";

const stopping = new AbortController();

/** npm passes on a signal that the terminal has also sent, so a second one must not cut the clearing up short. */
function stop(): void {
  stopping.abort(new Error("The run was interrupted."));
}

async function ask(question: string, { hidden = false } = {}): Promise<string> {
  const output = hidden ? new Writable({ write: (_text, _encoding, done) => done() }) : process.stdout;
  const terminal = createInterface({ input: process.stdin, output, terminal: true });
  // Ctrl+C and Ctrl+D both close it.
  terminal.on("close", stop);
  if (hidden) process.stdout.write(question);
  try {
    return await terminal.question(question, { signal: stopping.signal });
  } catch (error) {
    throw stopping.signal.reason ?? error;
  } finally {
    terminal.off("close", stop).close();
    if (hidden) console.log();
  }
}

async function run(args: string[]): Promise<void> {
  if (args.includes("--help") || args.includes("-h")) return console.log(USAGE);
  const request = readRequest(args, process.env);
  mkdirSync(dirname(request.report), { recursive: true });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);

  const canAsk = process.stdin.isTTY;
  for (const account of [request.gm, ...request.players]) {
    if (canAsk && process.env[account.variable] === undefined)
      account.password = await ask(`Password for ${account.name} (Enter for none): `, { hidden: true });
  }
  const operator: Operator = {
    signal: stopping.signal,
    tell: console.log,
    agrees: canAsk ? async (question) => /^y(es)?$/i.test((await ask(`${question} [y/N] `)).trim()) : undefined,
  };

  // The browser has to outlive a signal, since it does the clearing up.
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  const browser = await chromium.launch({ executablePath: findBrowser(), ...signals });
  const findings = await testWorld(browser, request, operator).finally(() => browser.close());
  writeFileSync(request.report, reportOf(findings));
  console.log(`${findings.passed ? "Passed" : "Failed"}. The report is ${request.report}`);
  if (!findings.passed) process.exitCode = 1;
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
