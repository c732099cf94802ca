const TAB_NAVIGATION = `<nav class="sheet-tabs tabs" aria-label="Tabs">
  {{#each tabs}}
  <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} {{#if label}}<span>{{localize label}}</span>{{/if}}
  </a>
  {{/each}}
</nav>`;

const FORM_FOOTER = `<footer class="form-footer">
  {{#each buttons}}
  <button type="{{ifThen type type 'button'}}" class="{{cssClass}}" {{#if name}}name="{{name}}"{{/if}}
    {{#if action}}data-action="{{action}}"{{/if}} {{disabled disabled}}>
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span>
  </button>
  {{/each}}
</footer>`;

function control(action: string, glyph: string, label: string, classes = "combat-control"): string {
  return `<button type="button" class="inline-control ${classes} icon fa-solid ${glyph}" data-action="${action}"
    data-tooltip aria-label="${label}"></button>`;
}

function wideControl(action: string, label: string): string {
  return `<button type="button" class="combat-control combat-control-lg" data-action="${action}">${label}</button>`;
}

const COMBAT_HEADER = `<header class="combat-tracker-header">
  {{#if user.isGM}}
  <div class="encounters">
    {{#if hasCombat}}
    ${control("createCombat", "fa-plus", "Create Encounter")}
    {{#each combats}}
    <button type="button" class="icon {{#if active}}active{{/if}}" data-action="cycleCombat" data-combat-id="{{id}}"
      aria-label="Encounter {{label}}" aria-pressed="{{active}}">{{label}}</button>
    {{/each}}
    {{else}}
    <button type="button" data-action="createCombat"><i class="fa-solid fa-plus" inert></i> Create Encounter</button>
    {{/if}}
  </div>
  {{/if}}
  <div class="encounter-controls {{#if hasCombat}}combat{{/if}}">
    {{#if (and user.isGM hasCombat)}}${control("rollAll", "fa-users", "Roll All")}{{/if}}
    <strong class="encounter-title">
      {{#if combat.round}}Round {{combat.round}}{{else if hasCombat}}Not Started{{else}}No Encounter{{/if}}
    </strong>
    {{#if (and user.isGM hasCombat)}}
    <button type="button" class="encounter-context-menu icon fa-solid fa-ellipsis-vertical" aria-label="Encounter Menu"></button>
    {{/if}}
  </div>
</header>`;

const COMBAT_TRACKER = `<ol class="combat-tracker plain">
  {{#each turns}}
  <li class="combatant {{css}}" data-combatant-id="{{id}}" data-action="activateCombatant">
    <img class="token-image" src="{{img}}" alt="">
    <div class="token-name">
      <strong class="name">{{name}}</strong>
      <div class="combatant-controls">
        {{#if @root.user.isGM}}
        ${control("toggleHidden", "fa-eye-slash", "Toggle Visibility", "combatant-control {{#if hidden}}active{{/if}}")}
        ${control("toggleDefeated", "fa-skull", "Mark Defeated", "combatant-control {{#if isDefeated}}active{{/if}}")}
        {{/if}}
        <div class="token-effects">
          {{#each effects.icons}}<img class="token-effect" src="{{img}}" alt="{{name}}">{{/each}}
        </div>
      </div>
    </div>
    <div class="token-initiative">
      {{#if (ne initiative null)}}<span>{{initiative}}</span>
      {{else if isOwner}}${control("rollInitiative", "fa-dice-d20", "Roll Initiative", "combatant-control roll")}{{/if}}
    </div>
  </li>
  {{/each}}
</ol>`;

const COMBAT_FOOTER = `<nav class="combat-controls" aria-label="Encounter controls{{#if isPopout}} (popout){{/if}}">
  {{#if (and hasCombat user.isGM)}}
    {{#if combat.round}}
    ${control("previousRound", "fa-backward-step", "Previous Round")}
    ${control("previousTurn", "fa-arrow-left", "Previous Turn")}
    ${wideControl("endCombat", "End Combat")}
    ${control("nextTurn", "fa-arrow-right", "Next Turn")}
    ${control("nextRound", "fa-forward-step", "Next Round")}
    {{else}}${wideControl("startCombat", "Begin Combat")}{{/if}}
  {{else if control}}${wideControl("nextTurn", "End Turn")}{{/if}}
</nav>`;

/** Templates that packages may name by their path in Foundry. */
export const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": TAB_NAVIGATION,
  "templates/generic/form-footer.hbs": FORM_FOOTER,
  "templates/sidebar/tabs/combat/header.hbs": COMBAT_HEADER,
  "templates/sidebar/tabs/combat/tracker.hbs": COMBAT_TRACKER,
  "templates/sidebar/tabs/combat/footer.hbs": COMBAT_FOOTER,
};
