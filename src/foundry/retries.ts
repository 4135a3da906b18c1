import { Retries } from "../service/retries";

export const retries = new Retries((milliseconds, run) => void setTimeout(run, milliseconds));
