import type { LazySketchWriter } from "../../foundry/sketch/lazy-sketch-writer";
import type { Session } from "../session";

/** Starts to keep the players' maps up to date. */
export function startSketch(session: Session, writer: LazySketchWriter): void {
  writer.watch();
  session.watch(() => writer.update());
  session.clock.onAdvance(() => writer.update());
}
