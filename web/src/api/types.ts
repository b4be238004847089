import type { components } from "./schema";

type Schemas = components["schemas"];

export type Attempt = Schemas["Attempt"];
export type Call = Schemas["Call"];
export type Deal = Schemas["Deal"];
export type Message = Schemas["Message"];
export type NewTable = Schemas["NewTable"];
export type Notice = Schemas["Notice"];
export type Options = Schemas["Options"];
export type PastMove = Schemas["Move"];
export type Presence = Schemas["Presence"];
export type Refusal = Schemas["Refusal"];
export type ListedTable = Schemas["ListedTable"];
export type SeatRequest = Schemas["SeatRequest"];
export type Server = Schemas["Server"];
export type Setup = Schemas["Setup"];
export type Sharing = Schemas["Sharing"];
export type SharingChange = Schemas["ChangeSharing"];
export type Table = Schemas["Table"];
export type TableSize = Schemas["TableSize"];
export type View = Schemas["View"];
export type Vote = Schemas["Vote"];

export type Bot = Server["bots"][number];
export type Colour = Table["colours"][number];
export type Occupant = Schemas["Assign"]["occupant"];
export type Reaction = Schemas["React"]["reaction"];

export type HeldPlayer = Schemas["HeldPlayer"];
export type Membership = Schemas["Membership"];
export type OwnGame = Schemas["PastGame"];
export type Player = Schemas["Player"];
export type TableSummary = Schemas["TableSummary"];
