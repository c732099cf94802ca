import { beforeEach, inject } from "vitest";
import { runOf } from "./runs";

beforeEach(({ task, skip }) => {
  const run = inject("run");
  if (run && runOf(task.file.name, task.fullTestName, task.tags) !== run) skip();
});
