import { gzipSync } from "node:zlib";
import { sum } from "../../src/rules/lists";
import { driveTable } from "../driver/table";
import { readFolder } from "../files";
import { builtFolder, type Kind, KINDS, packagePath } from "../paths";
import { type Figure, figure, KB } from "./figure";
import { HOST } from "./load";
import { untilStill } from "./moves";

const SCRIPT = /\.m?js$/;
const AT_START = "JavaScript that a player loads with no staredown in";
const USERS = [
  { name: "GM", role: 4 },
  { name: "Ana", role: 1 },
];

/** The CSS and the sounds are those of the larger of the two packages. */
export async function shippedSizes(): Promise<Figure[]> {
  const [asGuest, atHome] = [await loadedAtStart("module"), await loadedAtStart("system")];
  const [scripts, styles] = [largest(SCRIPT, gzipped), largest(/\.css$/, gzipped)];
  const sounds = largest(/^sounds\//, ({ length }) => length);
  return [
    figure(`${AT_START} another system, gzipped (KB)`, asGuest / KB, 30, `${asGuest} bytes of ${scripts}`),
    figure(`${AT_START} our own system, gzipped (KB)`, atHome / KB, 90, `${atHome} bytes of ${scripts}`),
    figure("Shipped CSS, gzipped (KB)", styles / KB, 12, `${styles} bytes`),
    figure("Shipped sounds (KB)", sounds / KB, 200, `${sounds} bytes`),
  ];
}

const gzipped = (data: Buffer): number => gzipSync(data).length;

function largest(paths: RegExp, sizeOf: (data: Buffer) => number): number {
  const packages = KINDS.map((kind) => Object.entries(readFolder(builtFolder(kind))));
  return Math.max(...packages.map((files) => sum(files.map(([path, data]) => (paths.test(path) ? sizeOf(data) : 0)))));
}

/** Every script of ours that a player's browser asks for until it has drawn the game, whatever imports it. */
async function loadedAtStart(kind: Kind): Promise<number> {
  const table = await driveTable({ package: kind, host: kind === "module" ? HOST : undefined, users: USERS });
  const requested = new Set<string>();
  try {
    await table.join("GM");
    const page = await table.join("Ana", {
      beforeLoad: async (fresh) => fresh.on("request", (request) => requested.add(new URL(request.url()).pathname)),
    });
    await untilStill([page]);
  } finally {
    await table.close();
  }
  const files = Object.entries(readFolder(builtFolder(kind), `/${packagePath(kind)}/`));
  return sum(files.map(([path, data]) => (SCRIPT.test(path) && requested.has(path) ? gzipped(data) : 0)));
}
