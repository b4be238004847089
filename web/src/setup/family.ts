import type { Bot, Options } from "../api/types";
import { stored } from "../app/stored";

/** What a table agrees before the deal. */
export interface Terms {
  rules: Options;
  turn_seconds: number | null;
  hints: boolean;
}

/** Remembered for next time. */
export const family = stored<Terms>("family", { rules: {}, turn_seconds: null, hints: false });
export const me = stored<{ name: string; bot: Bot }>("me", { name: "", bot: "medium" });

export function changeMe(change: Partial<typeof me.value>): void {
  me.value = { ...me.value, ...change };
}
