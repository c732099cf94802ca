const STYLE = `
  * { box-sizing: border-box }
  body { margin: 0; min-height: 100vh; font: 16px/1.5 system-ui, sans-serif; color: #eee8dc;
    background: radial-gradient(circle at 50% 0, #332c38, #121016 70%) fixed }
  main { max-width: 1900px; margin: auto; padding: 2.5rem 1.5rem; text-align: center }
  h1 { margin: 0; font: 600 2.5rem Georgia, serif }
  p { max-width: 38rem; margin: .5rem auto 2rem; color: #c4bcb0 }
  ul { display: flex; flex-wrap: wrap; justify-content: center; gap: 1rem; margin: 0 0 2rem; padding: 0; list-style: none }
  a { color: inherit }
  li a { display: grid; justify-items: center; gap: .5rem; min-width: 9rem; padding: 1.25rem; text-decoration: none;
    border: 1px solid #4d4557; border-radius: .6rem; background: #211d28 }
  li span { display: grid; place-items: center; width: 3rem; height: 3rem; border-radius: 50%;
    font: 600 1.5rem Georgia, serif; color: #1a1408; background: #e2b96b }
  button { padding: .6rem 1.25rem; font: inherit; color: inherit; cursor: pointer;
    border: 1px solid #e2b96b; border-radius: .4rem; background: none }
  li a:hover, button:hover { border-color: #e2b96b; background: #2f2938 }
  #views { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, max(30rem, 40%)), 1fr)); gap: 1rem; margin-top: 1.5rem }
  #views[hidden] { display: none }
  figure { margin: 0; text-align: left }
  .screen { position: relative; aspect-ratio: 1280 / 800; overflow: hidden; border-radius: .4rem; outline: 1px solid #4d4557 }
  iframe { position: absolute; width: 1280px; height: 800px; border: 0; transform-origin: 0 0 }
`;

// A frame from another site is denied its storage or given a separate one, so the page moves to the domain above the
// users' own. The frames load on request, since loading one logs its user in.
const SCRIPT = `
  const site = document.querySelector("li a")?.hostname.split(".").slice(1).join(".");
  if (site && site !== location.hostname) location.replace("//" + site + ":" + location.port);
  const button = document.querySelector("button");
  const views = document.querySelector("#views");
  const fit = new ResizeObserver((screens) => {
    for (const { target } of screens) target.firstElementChild.style.scale = target.clientWidth / 1280;
  });
  for (const screen of views.querySelectorAll(".screen")) fit.observe(screen);
  button.addEventListener("click", () => {
    views.hidden = !views.hidden;
    button.ariaExpanded = String(!views.hidden);
    for (const frame of views.querySelectorAll("iframe")) frame.src = views.hidden ? "about:blank" : frame.dataset.url;
    button.scrollIntoView({ behavior: "smooth" });
  });
`;

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function firstPage(users: readonly { name: string; url: string }[]): string {
  const seats = users.map(({ name, url }) => ({
    initial: escape(Array.from(name)[0] ?? ""),
    name: escape(name),
    url: escape(url),
  }));
  const links = seats.map(
    ({ initial, name, url }) =>
      `<li><a href="${url}" target="_blank"><span aria-hidden="true">${initial}</span>${name}</a></li>`,
  );
  const frames = seats.map(
    ({ name, url }) => `<figure><figcaption>${name}</figcaption>
      <div class="screen"><iframe title="${name}'s view" data-url="${url}"></iframe></div></figure>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<title>Practice table</title>
<style>${STYLE}</style>
<main>
  <h1>Practice table</h1>
  <p>Take a seat. Each one opens in its own tab and shows only what that user sees.
    This is a stand-in for Foundry VTT, made for trying a package out.</p>
  <ul>${links.join("")}</ul>
  <button type="button" aria-expanded="false" aria-controls="views">Show everyone side by side</button>
  <div id="views" hidden>${frames.join("")}</div>
</main>
<script>${SCRIPT}</script>
</html>`;
}
