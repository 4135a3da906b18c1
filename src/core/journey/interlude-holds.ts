import type { InterludeSpan } from "../interludes";
import type { World } from "../world";
import type { Party } from "./party";

// A party does not march during an interlude until the GM has said that it does. See ../interludes.ts.

/** Whether a journey with no map was started on this scene. The GM runs it from there, as from a landing page. */
export function isRunFrom({ map, startScene }: Party, scene: string): boolean {
  return !map && startScene === scene;
}

/** Returns the GM's answer to whether the party marches during an interlude, or undefined if there is none. */
export function marchesDuring({ interludeAnswer }: Party, interlude: string | null | undefined): boolean | undefined {
  return interludeAnswer?.interlude === interlude ? interludeAnswer?.isMarching : undefined;
}

/** Returns the spans that end after `time` and hold the party up, because the GM has said so or has yet to answer. */
export function holdsAfter(party: Party, time: number, { interludes }: World): InterludeSpan[] {
  return (interludes?.spans ?? []).filter(
    ({ interlude, scene, until }) => until > time && !isRunFrom(party, scene) && !marchesDuring(party, interlude),
  );
}

/** Whether the GM has said that the party is not marching on the scene that is active now. */
export function isHeldByScene(party: Party, { interludes }: World): boolean {
  return marchesDuring(party, interludes?.current) === false;
}

export function withInterludeAnswer(party: Party, span: InterludeSpan | undefined, isMarching: boolean): Party {
  return span ? { ...party, interludeAnswer: { interlude: span.interlude, isMarching } } : party;
}
