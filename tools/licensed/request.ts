import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../paths";

export const USAGE = `Usage: npm run test:foundry -- ADDRESS --gm NAME --player NAME --player NAME [--yes] [--report FILE]

Plays Staredown in your own running test world, reports what it saw, and clears up.
  ADDRESS        where the world is running, as in your browser's address bar
  --gm, --player its users, who must not be connected
  --yes          goes ahead in a world that is not empty, without asking
  --report FILE  where the report goes (default: test-results/foundry.html)

It asks for each password that is not in FOUNDRY_GM_PASSWORD, FOUNDRY_PLAYER1_PASSWORD or FOUNDRY_PLAYER2_PASSWORD.`;

export interface Account {
  readonly name: string;
  /** The environment variable that may hold the password. */
  readonly variable: string;
  password: string;
}

export interface Request {
  /** It ends in a slash, so that Foundry's pages can be named relative to it. */
  readonly address: string;
  readonly gm: Account;
  readonly players: readonly [Account, Account];
  readonly yes: boolean;
  readonly report: string;
}

const OPTIONS = {
  gm: { type: "string" },
  player: { type: "string", multiple: true },
  yes: { type: "boolean", default: false },
  report: { type: "string" },
} as const;

export function readRequest(args: string[], env: NodeJS.ProcessEnv): Request {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [typed, extra] = positionals;
  if (!typed?.trim()) throw new Error(`Give the address of your test world. There is no default.\n\n${USAGE}`);
  if (extra) throw new Error(`Give one address. Put "--" before it, and quotes round a name that has a space.`);
  const gm = values.gm?.trim();
  const [first, second, third] = (values.player ?? []).map((name) => name.trim());
  if (!gm) throw new Error("Name the world's GM with --gm.");
  if (!first || !second || third) throw new Error("Name two of the world's players, each with --player.");
  if (first.toLowerCase() === second.toLowerCase()) throw new Error("Name two different players.");

  const account = (name: string, variable: string): Account => ({ name, variable, password: env[variable] ?? "" });
  return {
    address: addressOf(typed.trim()),
    gm: account(gm, "FOUNDRY_GM_PASSWORD"),
    players: [account(first, "FOUNDRY_PLAYER1_PASSWORD"), account(second, "FOUNDRY_PLAYER2_PASSWORD")],
    yes: values.yes,
    // npm runs a script in the project's root, wherever it was typed.
    report: values.report ? resolve(env.INIT_CWD ?? "", values.report) : resolve(ROOT, "test-results/foundry.html"),
  };
}

/** Takes any of Foundry's pages, with or without "http://". A route prefix is kept. */
function addressOf(typed: string): string {
  const whole = typed.includes("://") ? typed : `http://${typed}`;
  const url = URL.canParse(whole) ? new URL(whole) : null;
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw new Error("That is not a web address. Copy it from the browser in which you open the world.");
  if (url.username || url.password) throw new Error("Leave the user and password out of the address.");
  return `${url.origin}${url.pathname.replace(/(\/(join|game|setup|auth|players))?\/*$/, "")}/`;
}

/** The one whose name this is. Capitals matter only where they tell two users apart. */
export function findNamed<User extends { name: string }>(users: readonly User[], typed: string): User {
  const found =
    users.find(({ name }) => name === typed) ?? users.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (found) return found;
  throw new Error(`The world has no user named "${typed}". It has: ${users.map(({ name }) => name).join(", ")}.`);
}
