import type { CDPSession, Page } from "playwright-core";
import { sum } from "../../src/rules/lists";
import { writeFolder } from "../files";
import { DIST } from "../paths";

const SAMPLE_MICROSECONDS = 500;
const OUR_SCRIPTS = "/staredown/scripts/";

/**
 * Returns a way to stop, which gives our CPU time in these pages in milliseconds: each main thread's CPU time, by the
 * share of the profiler's busy samples that have our script anywhere on the stack.
 * Each profile is left in dist/profiles, for a browser's developer tools.
 */
export async function startProfile(name: string, pages: readonly Page[]): Promise<() => Promise<number>> {
  const sessions = await Promise.all(pages.map((page) => page.context().newCDPSession(page)));
  for (const session of sessions) {
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
    await session.send("Profiler.start");
  }
  const before = await Promise.all(sessions.map(threadTime));
  return () => stopProfile(name, sessions, before);
}

async function stopProfile(name: string, sessions: readonly CDPSession[], before: readonly number[]): Promise<number> {
  const after = await Promise.all(sessions.map(threadTime));
  const times = sessions.map(async (session, index) => {
    const { profile } = await session.send("Profiler.stop");
    await session.detach();
    writeFolder(DIST, { [`profiles/${name} ${index}.cpuprofile`]: Buffer.from(JSON.stringify(profile)) });
    const ours = new Set<number>();
    // A node comes before its children.
    for (const { id, callFrame, children = [] } of profile.nodes) {
      if (ours.has(id) || callFrame.url.includes(OUR_SCRIPTS)) for (const one of [id, ...children]) ours.add(one);
    }
    const idle = profile.nodes.find(({ callFrame }) => callFrame.functionName === "(idle)");
    const busy = (profile.samples ?? []).filter((id) => id !== idle?.id);
    const share = busy.filter((id) => ours.has(id)).length / busy.length;
    return share * ((after[index] ?? NaN) - (before[index] ?? NaN));
  });
  return sum(await Promise.all(times));
}

/** The CPU time in milliseconds that a page's main thread has used since this session was first asked. */
export async function threadTime(session: CDPSession): Promise<number> {
  await session.send("Performance.enable");
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
}
