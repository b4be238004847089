import { answer, api, attemptId, bearer, insist } from "../../api/client";
import type { components } from "../../api/schema";
import type { HeldPlayer, NewTable } from "../../api/types";

type Schemas = components["schemas"];

export type Group = Schemas["GroupPage"];
export type Lineup = Schemas["Lineup"];
export type Meeting = Schemas["Meeting"];
export type Member = Schemas["GroupMember"];
export type RatingPath = Schemas["RatingPath"];
export type Result = Schemas["GroupResult"];
export type Season = Schemas["Season"];
export type GroupApi = ReturnType<typeof groupApi>;

const G = "/api/groups/{code}";

let lastAttempt = { request: "", id: "" };

/** Sends with an id that a second press reuses, if the first got no answer. */
export async function once<T>(request: unknown, send: (id: string) => Promise<T>): Promise<T> {
  const text = JSON.stringify(request);
  if (lastAttempt.request !== text) lastAttempt = { request: text, id: attemptId() };
  const answered = await send(lastAttempt.id);
  lastAttempt = { request: "", id: "" };
  return answered;
}

export const fetchInvitation = (code: string) =>
  answer(api.GET(`${G}/invitation`, { params: { path: { code } } }));

/** All that a player can ask of a group, given its code or, for a member, its id. */
export function groupApi(code: string, player: HeldPlayer) {
  const headers = bearer(player.token);
  const at = <Path extends object>(path: Path) => ({
    headers,
    params: { path: { code, ...path } },
  });
  const asking = <Query extends object>(query: Query) => ({
    headers,
    params: { path: { code }, query },
  });
  const group = at({});
  return {
    page: (season?: string) => answer(api.GET(G, asking({ season }))),
    log: () => answer(api.GET(`${G}/log`, group)),
    paths: (season?: string) => answer(api.GET(`${G}/ratings`, asking({ season }))),
    form: (season?: string) => answer(api.GET(`${G}/form`, asking({ season }))),
    results: (query: { season?: string; skip: number; limit: number }) =>
      answer(api.GET(`${G}/results`, asking(query))),
    result: (result: string) => answer(api.GET(`${G}/results/{result}`, at({ result }))),
    csv: (season?: string) =>
      answer(api.GET(`${G}/standings.csv`, { ...asking({ season }), parseAs: "blob" })),
    headToHead: (member: string, season?: string) =>
      answer(
        api.GET(`${G}/members/{member}/head-to-head`, {
          headers,
          params: { path: { code, member }, query: { season } },
        }),
      ),
    teams: (players: string[], sides: number) =>
      answer(api.POST(`${G}/teams`, { ...group, body: { players, sides } })),

    join: () => insist((again) => api.POST(`${G}/members`, { ...group, ...again })),
    openTable: (plan: NewTable) =>
      once(plan, (id) =>
        insist((again) =>
          api.POST("/api/tables", { headers, body: { ...plan, group: code, id }, ...again }),
        ),
      ),
    enter: (result: Schemas["HandResult"]) =>
      once(result, (id) => answer(api.POST(`${G}/results`, { ...group, body: { ...result, id } }))),
    addName: (name: string) =>
      once(name, (id) => answer(api.POST(`${G}/names`, { ...group, body: { name, id } }))),
    allowScreen: (screen: string) => answer(api.PUT(`${G}/screens/{screen}`, at({ screen }))),
    removeScreen: (screen: string) => answer(api.DELETE(`${G}/screens/{screen}`, at({ screen }))),

    strike: (result: string, struck: boolean) =>
      answer(api.PATCH(`${G}/results/{result}`, { ...at({ result }), body: { struck } })),
    appoint: (member: string, organiser: boolean) =>
      answer(api.PATCH(`${G}/members/{member}`, { ...at({ member }), body: { organiser } })),
    remove: (member: string) => answer(api.DELETE(`${G}/members/{member}`, at({ member }))),
    merge: (member: string, into: string) =>
      answer(api.POST(`${G}/members/{member}/merge`, { ...at({ member }), body: { into } })),
    returnLink: (member: string) =>
      answer(api.POST(`${G}/members/{member}/return-link`, { ...at({ member }), body: {} })),
    change: (body: Schemas["ChangeGroup"]) => answer(api.PATCH(G, { ...group, body })),
    replaceLink: () => answer(api.POST(`${G}/link`, { ...group, body: {} })),
    closeSeason: (season: string, closed: boolean) =>
      answer(api.PATCH(`${G}/seasons/{season}`, { ...at({ season }), body: { closed } })),
  };
}
