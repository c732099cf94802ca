import { expect, test } from "vitest";
import { TagIndex } from "../../src/referee/storage/tag-index";
import { isUnsettled } from "../../src/referee/storage/tags";

test("of a long log, only the latest cards, the unsettled and those that change are read and found", () => {
  const tags = new Map(Array.from({ length: 5000 }, (_, place) => [`${place}`, ["actor:vera"]]));
  tags.set("7", ["unfinished", "actor:vera"]);
  const read = new Set();
  const index = new TagIndex(
    () => [...tags.keys()],
    () => [...tags.keys()].filter((id) => tags.get(id).some(isUnsettled)),
    (id) => (read.add(id), tags.get(id)),
  );
  expect(index.find("unfinished")).toEqual(["7"]);
  expect(read.size).toBe(1001);

  index.noteChange("20");
  expect(index.find("actor:vera").slice(0, 3)).toEqual(["7", "20", "4000"]);
  expect(index.find("actor:vera", 1)).toEqual(["4999"]);
});
