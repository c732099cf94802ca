import { rmSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { vocabularies } from "../content/vocabulary";
import { writeDemoWorld } from "../demo/world";
import { faceFiles } from "../faces/faces";
import { jsonFile, readFolder, writeFolder, type Files } from "../files";
import { builtFolder, DEMO_WORLD_ID, DIST, KINDS, ROOT, zipName } from "../paths";
import { soundFiles } from "../sounds/cues";
import { bundleLanguages } from "./languages";
import { manifestFor, type Release } from "./manifest";
import { compilePacks, sceneFiles } from "./packs";
import { asKind, bundleScript } from "./script";
import { bundleStyles } from "./styles";

export interface BuildOptions {
  readonly dist?: string;
  readonly release?: Release;
}

/** What the two packages have in common. */
export async function sharedFiles(): Promise<Files> {
  return {
    ...(await bundleScript()),
    ...bundleStyles(),
    ...readFolder(join(ROOT, "icons"), "icons/"),
    ...faceFiles(),
    ...soundFiles(),
    ...bundleLanguages(),
    "stat-blocks/vocabularies.json": jsonFile(vocabularies()),
  };
}

export async function build({ dist = DIST, release }: BuildOptions = {}): Promise<void> {
  const shared = await sharedFiles();
  for (const kind of KINDS) {
    const files = {
      ...asKind(shared, kind),
      ...(await compilePacks(kind)),
      ...sceneFiles(kind),
      [`${kind}.json`]: jsonFile(manifestFor(kind, release)),
    };
    const folder = builtFolder(kind, dist);
    rmSync(folder, { recursive: true, force: true });
    writeFolder(folder, files);
    writeFolder(dist, { [zipName(kind)]: Buffer.from(zipSync(files)) });
  }
  writeDemoWorld(join(dist, DEMO_WORLD_ID));
}
