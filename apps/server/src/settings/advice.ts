/** Warnings about content and dailies that are valid, but probably not what their author meant. */
import { isDeepStrictEqual } from "node:util";
import {
  type AttackRules,
  type BossRules,
  DIFFICULTIES,
  defaultRules,
  type MinionRules,
  type Rules,
} from "@matchblade/sim";
import { originOf } from "./issues.ts";
import type { Loaded } from "./load.ts";
import { isOpaque } from "./opaque.ts";
import { CATALOGUES, ENEMY_CATALOGUES } from "./packs.ts";
import { problemLine } from "./problems.ts";
import { type Path, shapeAt, valueAt } from "./shape.ts";

/** A warning, and the path below `rules` of the setting that it is about. */
type Note = [path: Path, message: string];

/** Warns only about values that the host changed, so the stock rules get no warning. */
export function adviceOn({ settings, origins, file = "settings" }: Loaded): string[] {
  const { rules, pictures } = settings;
  const notes = [
    ...Object.entries(rules.bosses).flatMap(([id, boss]) => below(["bosses", id], bossNotes(id, boss, rules))),
    ...Object.entries(rules.minions).flatMap(([id, kind]) => below(["minions", id], minionNotes(id, kind, rules))),
    ...ENEMY_CATALOGUES.flatMap((catalogue) =>
      Object.entries<BossRules | MinionRules>(rules[catalogue]).flatMap(([id, { picture }]) =>
        below([catalogue, id, "picture"], pictureNotes(pictures.get(picture))),
      ),
    ),
    ...CATALOGUES.flatMap((catalogue) =>
      Object.entries<{ name: string }>(rules[catalogue])
        .filter(([, { name }]) => /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(name))
        .map(([id]): Note => [[catalogue, id, "name"], "This is empty, so players see no name."]),
    ),
    ...below(["daily", "rota"], rotaNotes(rules)),
  ].filter(([path]) => isChanged(path, rules));
  return [...notes].map(([path, message]) =>
    problemLine({ where: originOf(["rules", ...path], origins) ?? file, path: ["rules", ...path], message }),
  );
}

/** Whether a value differs both from the stock one and from the default for a new entry. */
function isChanged(path: Path, rules: Rules): boolean {
  const value = valueAt(rules, path);
  if (isDeepStrictEqual(value, valueAt(defaultRules, path))) return false;
  const shape = shapeAt(["rules", ...path]);
  return shape?.properties !== undefined || !isDeepStrictEqual(value, shape?.default);
}

function below(start: Path, notes: Note[]): Note[] {
  return notes.map(([path, message]) => [[...start, ...path], message]);
}

function idle(isIdle: boolean, keys: Path[], reason: string): Note[] {
  return isIdle ? keys.map((path) => [path, `This does nothing: ${reason}.`]) : [];
}

function pictureNotes(picture: Uint8Array | undefined): Note[] {
  if (!picture) return idle(true, [[]], "only a pack can bring a picture");
  return isOpaque(picture)
    ? [[[], "This picture is opaque, so it shows as a rectangle. Give it a transparent background."]]
    : [];
}

/** The reason that a boss can never use this attack, if there is one. */
function obstacleTo(attack: AttackRules, boss: BossRules, rules: Rules): string | undefined {
  if (attack.form > 0 && boss.form.regenAmount === 0) return "it costs form, and the boss's form.regenAmount is 0";
  if (attack.range < rules.fighter.width / 2) {
    return `its range is under ${rules.fighter.width / 2}, which is as near as a fighter can stand`;
  }
  return attack.pattern === "summon" && rules.bossFight.maxMinions === 0 ? "bossFight.maxMinions is 0" : undefined;
}

function attackNotes(attack: AttackRules, bodyWidth: number): Note[] {
  const { pattern } = attack;
  const isAroundBody = pattern === "sweep" || pattern === "wave" || (pattern === "slam" && attack.at === "self");
  const isSingle = pattern === "spikes" && attack.count + attack.countPerTeammate * 3 < 2;
  const notes = idle(isSingle, [["arcDegrees"]], "one spike makes no fan");
  if (isAroundBody && attack.size < bodyWidth / 2) {
    notes.push([[], `Its size, ${attack.size}, is measured from the attacker's middle, and ends inside its body.`]);
  }
  return notes;
}

function bossNotes(id: string, boss: BossRules, rules: Rules): Note[] {
  const added = boss.phases.flatMap(({ adds }) => adds);
  const usable = added.map((each) => boss.attacks[each]).filter((attack) => !obstacleTo(attack, boss, rules));
  const peaceful = DIFFICULTIES.filter((_, rank) => usable.every(({ from }) => DIFFICULTIES.indexOf(from) > rank));
  const notes: Note[] = [];
  if (usable.length === 0) {
    const reason = added.length === 0 ? 'no phase lists an attack under "adds"' : "none of its attacks can be used";
    notes.push([[], `This boss can never attack: ${reason}.`]);
  } else if (peaceful.length > 0) {
    notes.push([[], `This boss can never attack on ${peaceful.join(" or ")}: each attack's "from" is above that.`]);
  }

  const addedByFights = Object.values(rules.journey).flatMap((fight) =>
    fight.boss === id ? (fight.bossChanges.phases ?? []).flatMap(({ adds }) => adds) : [],
  );
  for (const [attackId, attack] of Object.entries(boss.attacks)) {
    const obstacle = obstacleTo(attack, boss, rules);
    const own = [
      ...attackNotes(attack, boss.width),
      ...idle(attack.form > 0, [["weight"]], "it comes once it is paid"),
    ];
    // The stock practice boss has a spare attack, for a host to add.
    const isSpare = boss.practice && valueAt(defaultRules, ["bosses", id, "attacks", attackId]);
    if (![...added, ...addedByFights].includes(attackId) && !isSpare) {
      own.push([[], 'No phase adds this attack, so it is never used. List it under a phase\'s "adds".']);
    } else if (obstacle) own.push([[], `This attack is never used: ${obstacle}.`]);
    notes.push(...below(["attacks", attackId], own));
  }

  boss.phases.forEach(({ adds, heartShare }, index) => {
    const earlier = boss.phases.slice(0, index).flatMap((phase) => phase.adds);
    const sows = [...earlier, ...adds].some((each) => boss.attacks[each].pattern === "sow");
    const own = [
      ...adds.flatMap((each, at) =>
        idle([...earlier, ...adds.slice(0, at)].includes(each), [["adds", at]], `"${each}" was added before`),
      ),
      ...idle(!sows, [["sowTiers"]], "the boss has no sow attack in this phase"),
    ];
    if (heartShare === 0) own.push([["heartShare"], "This phase never begins: at 0 the boss is beaten."]);
    notes.push(...below(["phases", index], own));
  });
  return notes;
}

function minionNotes(id: string, kind: MinionRules, rules: Rules): Note[] {
  const { attack } = kind;
  const isEgg = kind.hatchTicks > 0;
  const ofAttack = (keys: string[]): Path[] => keys.map((key) => ["attack", key]);
  const notes = [
    ...idle(!isEgg, [["hatchesInto"], ["hatchHeal"]], "with hatchTicks at 0 it is no egg"),
    ...idle(kind.feedsBoss && !kind.stealsBombs && !kind.robsSatchels, [["feedsBoss"]], "it takes no loot to carry"),
    ...(isEgg
      ? idle(
          true,
          [["keepAway"], ["stealsBombs"], ["robsSatchels"], ...ofAttack(Object.keys(attack))],
          "an egg neither moves nor attacks",
        )
      : [
          ...idle(true, ofAttack(["weight", "from", "form", "breaksTumors"]), "only a boss's attack uses it"),
          ...below(["attack"], attackNotes(attack, kind.width)),
        ]),
  ];
  if (!isEgg && kind.keepAway > attack.range) {
    notes.push([["keepAway"], `This is above its attack's range, ${attack.range}, so it never walks near enough.`]);
  }
  const isSummoned = [
    ...Object.values(rules.bosses),
    ...Object.values(rules.journey).map((fight) => fight.bossChanges),
  ].some(({ attacks = {} }) => Object.values(attacks).some((each) => each && "minion" in each && each.minion === id));
  const isHatched = Object.values(rules.minions).some((egg) => egg.hatchTicks > 0 && egg.hatchesInto === id);
  if (!isSummoned && !isHatched) notes.push([[], "No attack summons this minion, so it never appears."]);
  return notes;
}

function rotaNotes({ daily, bosses, pacts }: Rules): Note[] {
  const unknown = (path: Path, what: string, id: string, catalogue: object): Note[] =>
    idle(!Object.hasOwn(catalogue, id), [path], `no ${what} is called "${id}"`);
  return daily.rota.flatMap((day, at) => [
    ...unknown([at, "boss"], "boss", day.boss, bosses),
    ...day.pacts.flatMap((id, index) => unknown([at, "pacts", index], "pact", id, pacts)),
  ]);
}
