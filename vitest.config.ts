import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";
import { QUICK_IN_A_BROWSER, RUNS } from "./test/runs.ts";
import { compileTemplates } from "./tools/build/templates.ts";

const IN_A_BROWSER = ["test/browser/**/*.test.ts", "test/practice/**/*.browser.test.ts"];

/** These replace a module or set Foundry's globals, so each needs a process of its own. Other files share one. */
const ALONE = ["test/referee/planted-faults.test.ts", "test/foundry/**/*.test.ts"];

/** These all set Foundry's globals in the same way, so they can share a process with each other. */
const SCREENS = ["test/screens/**/*.test.ts"];

const IN_NODE = { testTimeout: 180_000, hookTimeout: 180_000 };

const SKIP_OTHER_RUN = "test/skip-other-run.ts";

/** `--mode quick` and `--mode release` each run their share. Without either, every test that is asked for runs. */
export default defineConfig(({ mode }) => {
  const run = RUNS.find((name) => name === mode);
  const project = (name: string, include: string[], options: object, exclude: string[] = []) => ({
    plugins: [compileTemplates],
    test: {
      name,
      include,
      exclude: [...defaultExclude, ...exclude],
      setupFiles: [SKIP_OTHER_RUN],
      provide: { run },
      tags: [{ name: "release" }],
      ...options,
    },
  });
  return {
    test: {
      // A browser test often waits for a frame or a timer, so one worker to a core would leave the cores idle.
      maxWorkers: Math.min(availableParallelism() + 1, 6),
      projects: [
        project("unit", ["test/**/*.test.ts"], { ...IN_NODE, isolate: false }, [...IN_A_BROWSER, ...ALONE, ...SCREENS]),
        project("unit-alone", ALONE, IN_NODE),
        project("screens", SCREENS, {
          ...IN_NODE,
          isolate: false,
          setupFiles: [SKIP_OTHER_RUN, "test/screens/support/setup.ts"],
        }),
        project("browser", run === "quick" ? QUICK_IN_A_BROWSER : IN_A_BROWSER, {
          // What these tests change lives in a page, so their files can share one process and its browser.
          isolate: false,
          globalSetup: "test/build-first.ts",
          testTimeout: 180_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 20_000 } },
        }),
      ],
    },
  };
});
