import { answer, api, bearer } from "../../../api/client";
import type { components } from "../../../api/schema";
import type { Bot } from "../../../api/types";
import type { Duel } from "./levels";

type PastGame = components["schemas"]["PastGame"];
export type PlayedDuel = Duel & PastGame;

/** The games that show how well someone plays: their own moves against one bot, none undone. */
const duelsIn = (games: readonly PastGame[]): PlayedDuel[] =>
  games.flatMap((game) => {
    const level = game.seats.length === 2 && game.seats[1 - game.seat]?.bot;
    return level && !game.stood_in && !game.irregular.length
      ? { ...game, level: level as Bot }
      : [];
  });

/** Those among a player's last so many games, the latest first. */
export async function fetchDuels(token: string, limit: number): Promise<PlayedDuel[]> {
  const request = { headers: bearer(token), params: { query: { limit } } };
  return duelsIn(await answer(api.GET("/api/players/me/games", request)));
}

export type ReviewedDuel = PlayedDuel & { figures: NonNullable<PastGame["figures"]> };
