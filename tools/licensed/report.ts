import Handlebars from "handlebars";
import type { Findings } from "./findings";

const PAGE = Handlebars.compile(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Staredown on Foundry: {{outcome}}</title>
<style>
  body { max-width: 70rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif }
  table { width: 100%; border-collapse: collapse }
  th, td { padding: .4rem .6rem; border-bottom: 1px solid #ccc; text-align: left; vertical-align: top }
  td, pre { white-space: pre-wrap; overflow-wrap: anywhere }
  th { white-space: nowrap }
  .bad { color: #b00020 }
  figure { margin: 1.5rem 0 }
  img { max-width: 100% }
</style>
<h1>Staredown on Foundry: {{outcome}}</h1>
<p>{{setting}}. {{date}}.</p>
<table>
  {{#each steps}}
    <tr{{#unless passed}} class="bad"{{/unless}}>
      <th>{{#if passed}}Passed{{else}}Failed{{/if}}</th><th>{{name}}</th><td>{{detail}}</td>
    </tr>
  {{/each}}
</table>
<h2>What is unconfirmed</h2>
<table>
  <tr><th>Verdict</th><th>We assume</th><th>If that is wrong</th><th>Notes</th></tr>
  {{#each assumptions}}
    <tr{{#if isWrong}} class="bad"{{/if}}><th>{{verdict}}</th><td>{{claim}}</td><td>{{ifWrong}}</td><td>{{detail}}</td></tr>
  {{/each}}
</table>
<h2>Console errors</h2>
<p>The experiments for "What is unconfirmed" cause a few on purpose.</p>
{{#each errors}}<h3>{{user}}: {{during}}</h3><pre>{{text}}</pre>{{else}}<p>There were none.</p>{{/each}}
<h2>Screenshots</h2>
{{#each pictures}}
  <figure><figcaption>{{caption}}</figcaption><img alt="{{caption}}" src="data:image/jpeg;base64,{{{base64}}}"></figure>
{{/each}}
</html>
`);

/** One file, pictures included. It leaves out the server's address, except where a console error quotes it. */
export function reportOf({ passed, setting, steps, assumptions, errors, pictures }: Findings): string {
  return PAGE({
    outcome: passed ? "passed" : "failed",
    date: new Date().toUTCString(),
    setting,
    steps,
    assumptions: assumptions.map((row) => ({
      ...row,
      verdict: row.holds === null ? "Not tested" : row.holds ? "Holds" : "Does not hold",
      isWrong: row.holds === false,
    })),
    errors,
    pictures,
  });
}
