import {
  fighterRules,
  hasShown,
  type JourneyFight,
  type RaidEvent,
  type RaidView,
  type Rules,
  TICKS_PER_SECOND,
} from "@matchblade/sim";
import { markSeen, tips } from "../codex/tip-store.ts";
import { type Mistake, MistakeWatch } from "./mistakes.ts";
import { type Demo, type Moment, SKILLS, type Skill } from "./skills.ts";

/** A fight shows its own new move until the player has made it this often. */
const PRACTICE = 2;
/** A player who puts off a needed move for this long is shown it again. */
export const STUCK_TICKS = 4 * TICKS_PER_SECOND;
const ANSWER_TICKS = 2 * TICKS_PER_SECOND;

interface Lesson {
  id: string;
  skill: Skill;
  /** Whether this fight is the one that brings the move. */
  isNew: boolean;
  /** Whether the move is shown again to a player who puts it off. */
  reminds: boolean;
  /** How many more times the move is shown. */
  timesLeft: number;
  /** How long the move has been called for, and not made. */
  dueTicks: number;
}

/**
 * Teaches by showing: it picks the one move to act out, and answers mistakes. In the journey it answers every mistake.
 * In any other raid it shows the basic moves that this browser has never made, and gives each answer once.
 */
export class Coach {
  demo: Demo | undefined;
  answer: (Mistake & { tick: number }) | undefined;
  private readonly rules: Rules;
  private readonly seat: number;
  private readonly isJourney: boolean;
  private readonly lessons: Lesson[];
  private readonly mistakes = new MistakeWatch();

  constructor(rules: Rules, seat: number, fight: JourneyFight | undefined) {
    this.rules = rules;
    this.seat = seat;
    this.isJourney = fight !== undefined;
    // Until the loop of swap, bomb and guard is whole, a player who forgets a part of it is shown that part again.
    const isEarly = fight !== undefined && !hasShown(fight, "tumors");
    this.lessons = Object.entries<Skill>(SKILLS).map(([name, skill]) => {
      const id = `move:${name}`;
      const isNew = skill.idea === fight?.idea;
      const isInUse = skill.isBasic && (!fight || hasShown(fight, skill.idea));
      const isUnknown = isInUse && !tips.peek().seen.includes(id);
      const reminds = Boolean(skill.isNeeded && (isNew || (isInUse && isEarly)));
      return { id, skill, isNew, reminds, timesLeft: isNew ? PRACTICE : Number(Boolean(isUnknown)), dueTicks: 0 };
    });
  }

  /** Call with every snapshot in which the player has their fighter. */
  watch(view: RaidView, events: readonly RaidEvent[]): void {
    const fighter = view.fighters[this.seat];
    const moment = { view, fighter, rules: fighterRules(this.rules, fighter), events };
    const mistake = this.mistakes.watch(moment);
    if (this.answer && view.tick - this.answer.tick >= ANSWER_TICKS) this.answer = undefined;
    if (mistake) this.respond(mistake, view.tick);
    const demos = this.lessons.map((lesson) => this.follow(lesson, moment));
    this.demo = fighter.downed ? undefined : demos.find(Boolean);
  }

  private respond(mistake: Mistake, tick: number): void {
    const id = `answer:${mistake.id}`;
    if (!this.isJourney && tips.peek().seen.includes(id)) return;
    markSeen(id);
    this.answer = { ...mistake, tick };
    for (const lesson of this.lessons) if (lesson.isNew) lesson.timesLeft ||= 1;
  }

  /** Returns the lesson's demo, if it is wanted now. */
  private follow(lesson: Lesson, moment: Moment): Demo | undefined {
    const { skill } = lesson;
    if (lesson.timesLeft === 0 && !lesson.reminds) return undefined;
    // One leap is over its wave for several ticks, and must count once.
    if (lesson.dueTicks >= 0 && skill.isMade(moment)) {
      if (!tips.peek().seen.includes(lesson.id)) markSeen(lesson.id);
      lesson.timesLeft = Math.max(0, lesson.timesLeft - 1);
      lesson.dueTicks = -TICKS_PER_SECOND / 2;
    }
    const demo = skill.demo(moment);
    lesson.dueTicks = demo || lesson.dueTicks < 0 ? lesson.dueTicks + 1 : 0;
    return lesson.timesLeft > 0 || lesson.dueTicks > STUCK_TICKS ? demo : undefined;
  }
}
