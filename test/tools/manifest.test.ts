import { expect, test } from "vitest";
import lock from "../../package-lock.json";
import npmPackage from "../../package.json";
import { manifestFor } from "../../tools/build/manifest";
import { KINDS } from "../../tools/paths";

const repository = "https://example.test/owner/name";
const tag = `v${npmPackage.version}`;

test.each(KINDS)("a released %s updates from the latest release and downloads from its own", (kind) => {
  expect(manifestFor(kind, { repository, tag })).toMatchObject({
    version: npmPackage.version,
    url: repository,
    manifest: `${repository}/releases/latest/download/${kind}.json`,
    download: `${repository}/releases/download/${tag}/staredown-${kind}.zip`,
  });
});

test("a tag that disagrees with the manifest stops the release", () => {
  expect(() => manifestFor("system", { repository, tag: "v99.0.0" })).toThrow(`use ${tag}`);
});

test.each(KINDS)("an unreleased %s names no address and claims no verified Foundry", (kind) => {
  expect(JSON.stringify(manifestFor(kind))).not.toMatch(/https?:/);
  expect(manifestFor(kind).compatibility).toEqual({ minimum: "13" });
});

test("the module ships only the journal, and the system's Actor and Item packs name their system", () => {
  expect(manifestFor("module").packs.map((pack) => [pack.type, pack.system])).toEqual([["JournalEntry", undefined]]);
  const bound = manifestFor("system").packs.filter((pack) => pack.type !== "JournalEntry");
  expect(new Set(bound.map((pack) => pack.system))).toEqual(new Set(["staredown"]));
});

test("the lockfile ties nobody to a registry", () => {
  expect(Object.values(lock.packages).filter((entry) => entry.resolved)).toEqual([]);
});
