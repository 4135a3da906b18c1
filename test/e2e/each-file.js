import { afterAll } from "vitest";
import { closeBrowser } from "./browser.js";

// A worker imports the harness only once, but runs this for every file. No page outlives the file that opened it.
afterAll(closeBrowser);
