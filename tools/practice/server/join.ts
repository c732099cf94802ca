import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import Handlebars from "handlebars";
import { asText, randomID, type Data } from "../common/objects";
import { userAt } from "./origins";
import type { World } from "./world";

export interface JoinOptions {
  /** What the join page asks of each user, by name. A user's own host name needs no password. */
  passwords?: Readonly<Record<string, string>>;
  /** The name is typed, as it is from Foundry 14.366 on, and not picked from a list. */
  typedNames?: boolean;
}

/** The controls are named as on Foundry's page. Like Foundry's, it does not offer a user who is connected. */
const PAGE = Handlebars.compile(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<link rel="icon" href="data:,">
<title>Join the practice table</title>
<form>
  <h1>Join the practice table</h1>
  <label>User
    {{#if typedNames}}
      <input id="join-username" name="username">
    {{else}}
      <select name="userid">
        <option value=""></option>
        {{#each users}}<option value="{{id}}"{{#if isConnected}} disabled{{/if}}>{{name}}</option>{{/each}}
      </select>
    {{/if}}
  </label>
  <label>Password <input type="password" name="password"></label>
  <button name="join">Join</button>
  <p role="alert"></p>
</form>
<script>
  document.querySelector("form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const response = await fetch("join", { method: "POST", body: new URLSearchParams(new FormData(event.target)) });
    if (response.ok) location.assign("game");
    else document.querySelector("[role=alert]").textContent = await response.text();
  });
</script>
</html>`);

/** A second way in, for a tool that knows only Foundry's: a form at /join, and a cookie that leads to /game. */
export class JoinPage {
  readonly #sessions = new Map<string, string>();

  constructor(
    private readonly world: World,
    private readonly options: JoinOptions,
    private readonly isConnected: (userId: string) => boolean,
  ) {}

  /** Whose request this is, by its host name or else by its cookie. */
  userOf({ host, cookie = "" }: IncomingHttpHeaders): Data | undefined {
    const userId = this.#sessions.get(/(?:^|; )session=(\w+)/.exec(cookie)?.[1] ?? "");
    return userAt(this.world, host) ?? this.#users.find(({ _id }) => _id === userId);
  }

  async respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method === "POST") return this.#admit(new URLSearchParams(await text(request)), response);
    const users = this.#users.map(({ _id, name }) => ({ id: _id, name, isConnected: this.isConnected(asText(_id)) }));
    const page = PAGE({ users, typedNames: this.options.typedNames });
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
  }

  get #users(): Data[] {
    return this.world.documents.User ?? [];
  }

  #admit(form: URLSearchParams, response: ServerResponse): void {
    const user = this.#users.find(({ _id, name }) => _id === form.get("userid") || name === form.get("username"));
    if (!user || form.get("password") !== (this.options.passwords?.[asText(user.name)] ?? ""))
      return void response.writeHead(401).end("That user and password do not match.");
    const session = randomID();
    this.#sessions.set(session, asText(user._id));
    response.writeHead(204, { "set-cookie": `session=${session}; Path=/; HttpOnly; SameSite=Strict` }).end();
  }
}
