import { formatDate, formatList, formatNumber, isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import type { Group, Member, Result, Season } from "./api";

export const isCurrent = ({ status }: Member): boolean =>
  status === "member" || status === "organiser";

export const shownName = (name: string): string => name || t("group-former-member");

export const memberName = ({ members }: Group, id: string | null): string =>
  shownName(members.find((member) => member.id === id)?.name ?? "");

export const botName = (level: string): string => t("group-bot", { level });

export const entrantName = ({ name, member, bot }: Result["seats"][number]): string =>
  bot ? botName(bot) : member ? shownName(name) : name || t("group-guest");

export const listOf = (names: readonly string[]): string => formatList(names.map(isolated));

export const seasonName = ({ year, number }: Season): string =>
  t("group-season-name", { year: formatNumber(year, { useGrouping: false }), number });

export const dayOf = (seconds: number): string =>
  formatDate(seconds * 1000, { dateStyle: "medium" });
