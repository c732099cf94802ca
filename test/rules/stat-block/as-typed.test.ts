import { expect, test } from "vitest";
import { emptyBlock } from "../../../src/rules/stat-block/block";
import { complete, withRuleTraits } from "../../../src/rules/stat-block/complete";
import { readStatBlocks } from "../../../src/rules/stat-block/read";
import { vocabularies } from "../../../tools/content/vocabulary";

const KNOWN = vocabularies();
const SCORES = {
  en: "Awareness 3, Coordination 4, Ingenuity 2, Presence 1, Resolve 5, Strength 6",
  fr: "Perception\u00A0: 3 ; Coordination\u00A0: 4 ; Ingeniosite : 2 ; Presence : 1 ; Volonte : 5 ; Force : 6",
  de: "WAH 3 KOO 4 SCH 2 AUS 1 WIL 5 Staerke 6",
  es: "PER: 3 | COO: 4 | ING: 2 | PRE: 1 | VOL: 5 | FUE: 6",
  pt: "Percepcao 3, Coordenacao 4, Engenho 2, Presenca 1, Determinacao 5 e Forca 6,0",
  ja: "知覚：３　敏捷：４　機知：２　存在感：１　意志：５　筋力：６",
};

/** All that was read below the attributes, with what was left unread or in doubt. */
function told(language, text) {
  const [read, ...more] = readStatBlocks(`Ida\n${SCORES[language]}\n${text}`, KNOWN).blocks;
  expect([read.attributes, more]).toEqual([
    { awareness: 3, coordination: 4, ingenuity: 2, presence: 1, resolve: 5, strength: 6 },
    [],
  ]);
  const { block } = complete(read, withRuleTraits(emptyBlock(""), KNOWN));
  const words = (...parts) => parts.filter(Boolean).join(" ");
  return [
    ...Object.entries({ ...block.skills, points: block.storyPoints }).flatMap(([key, n]) => (n ? `${key} ${n}` : [])),
    ...block.traits.map(({ name, rule, grade, kind }) => words(rule ?? name, grade, kind)),
    ...block.weapons.map(({ name, damage, ranged, note }) => words(`${name}=${damage}`, !ranged && "melee", note)),
    ...block.gear.map(({ name, armour, quantity, note }) => words(`[${name}]`, armour, quantity, note)),
    ...block.lines.map((line) => `<${line}>`),
    ...block.unread.map((unread) => `unread ${unread}`),
    ...block.doubts.map(({ kind }) => `${kind}?`),
  ].join("; ");
}

// prettier-ignore
test.each([
  ["fr", "Armes : Couteau (For.+2), Fusil (4/M/M), Taser KO/KO/KO", "Couteau=Str+2 melee; Fusil=4/L/L; Taser=S/S/S"],
  ["fr", "Armes :\n- Colt : 5 points de dégâts\n- Poing : +2 en Force\n- Laser : mortel", "Colt=5; Poing=Str+2 melee; Laser=Lethal"],
  ["fr", "Armes :\n- Lance — dégâts : 7, corps à corps\n- Canon 2D6+1 dégâts", "Lance=7 melee; Canon=2D6+1"],
  ["fr", "Armes : Pistolet 7,65 mm (5), Rayon mortel (7), Pic et pioche 4", "Pistolet 7,65 mm=5; Rayon mortel=7; Pic et pioche=4"],
  ["fr", "Comp. : Tir 3,0, Savoir 2,5\nPH : 3 à 5", "marksman 3; points 5; unread Savoir 2,5; unclear?; range?"],
  ["fr", "Avantages : Intrépide et Sang froid", "fearless good; cool good"],
  ["fr", "Répliques :\nattaque\u00A0: Dégaine !\nCeder : Pitié.\nÉcoute : non.", "<attack: Dégaine !>; <yield: Pitié.>; <Écoute : non.>"],
  ["de", "Waffen: Pistole 2W6, Flinte (2w6+2), Axt (KK+3), Gewehr (4/T/T)", "Pistole=2d6; Flinte=2d6+2; Axt=Str+3 melee; Gewehr=4/L/L"],
  ["de", "Waffen:\nMesser: Stä+1 Schaden\nBogen: Schaden W6\nDolch 1W6+1 TP, Nahkampf", "Messer=Str+1 melee; Bogen=d6; Dolch=1d6+1 melee"],
  ["de", "Waffen: Walther W4 (5), Gewehr G36 7", "Walther W4=5; Gewehr G36=7"],
  ["de", "Ausrüstung: 2,5 m Seil, Funkgerät W48, Weste (RS 2)", "[2,5 m Seil]; [Funkgerät W48]; [Weste] 2"],
  ["de", "Merkmale: Feige (gering, negativ), Flug (bedeutend, speziell)", "coward minor bad; Flug major special"],
  ["de", "Sprüche:\nAngriff: Zieh!\nWaffen: Colt 5", "Colt=5; <attack: Zieh!>"],
  ["es", "Armas: Porra (A/A/A), Revólver (daño 2D6), Machete Fue+3 y Pistola 5", "Porra=S/S/S; Revólver=2D6; Machete=Str+3 melee; Pistola=5"],
  ["es", "Weapons:\n• Rayo: 4/Letal/Letal\n• Colt: 5 puntos de daño\nArmadura: cota 3 puntos", "Rayo=4/L/L; Colt=5; [cota] 3"],
  ["es", "Hab.: Punteria 3, Fighting 1\nRasgos: Cobarde y Sin miedo", "marksman 3; fighting 1; coward; fearless"],
  ["pt", "Armas: Revólver 2D6 de dano, Soco (FOR) e Taser (atordoante)", "Revólver=2D6; Soco=Str melee; Taser=Stun"],
  ["pt", "Equipamento: corda 1,5 m, R$ 2,50\nFalas:\n- Atacar: Saque!", "[corda 1,5 m]; [R$ 2,50]; <attack: Saque!>"],
  ["ja", "技能：射撃Lv２／説得３\nストーリー・ポイント：４点", "marksman 2; convince 3; points 4"],
  ["ja", "武器：光線銃（４／致死／致死）、棍棒（筋力ー１）、弓（ダメージ５点）", "光線銃=4/L/L; 棍棒=Str-1 melee; 弓=5"],
  ["ja", "■武器\n・短筒：ダメージ２Ｄ６\n・毒針：致死", "短筒=2D6; 毒針=Lethal"],
  ["ja", "セリフ：\nattack: 抜け！\n降参：まいった", "<attack: 抜け!>; <yield: まいった>"],
  ["en", "Compétences : Tir 2, Fighting 3\nArmes : Couteau For+2", "marksman 2; fighting 3; Couteau=Str+2 melee"],
  ["en", "Weapons: Spear 4, melee, Knife Str+2 and Pistol 5", "Spear=4 melee; Knife=Str+2 melee; Pistol=5"],
  ["en", "Lines:\nattack: Draw!\nyield: Enough.\nWeapons: Pistol 5", "Pistol=5; <attack: Draw!>; <yield: Enough.>"],
  ["en", "Lines:\nAttack: Pistol 5", "<Attack: Pistol 5>; weaponAsLine?"],
])("under attributes in %s, %j is read as it was meant", (language, text, expected) => {
  expect(told(language, text)).toBe(expected);
});
