import { Showpiece } from "../home/Showpiece";
import { Roster } from "../lobby/Roster";
import { StartBar } from "../lobby/StartBar";
import { sizeName } from "../setup/sizes";
import { TermsList } from "../setup/TermsList";
import { useTable } from "../table/context";
import { LocalOnlyNote } from "../table/Invite";
import { TvJoin } from "./TvJoin";

export function TvLobby() {
  const { table } = useTable();
  return (
    <>
      <div class="tv-welcome">
        <Showpiece />
        <TvJoin title="Scan to take a seat" />
        <LocalOnlyNote />
      </div>
      <div class="tv-roster stack">
        <h2>{sizeName(table)}</h2>
        <Roster />
        <TermsList table={table} />
        <StartBar />
      </div>
    </>
  );
}
