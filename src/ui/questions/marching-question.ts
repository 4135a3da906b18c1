import { holdsAfter } from "../../core/journey/interlude-holds";
import type { Question } from "../../core/journey/questions";
import { entryAt } from "../../core/ledger/ledger";
import type { JourneyView } from "../session";
import { dateAndTime } from "../text/formatter";

/** Asks whether the party went on marching while a scene that is not overland was active. */
export function askIfMarching({ ledger, formatter, world, question }: JourneyView & { question: Question }): string {
  const [span] = holdsAfter(entryAt(ledger).party, question.time, world);
  return formatter.t("Question.marching", {
    moment: dateAndTime(formatter, question.time),
    scene: game.scenes.get(span?.scene ?? "")?.name ?? formatter.t("Question.deletedScene"),
  });
}
